/* Which columns of a header hold the ends of edges, and in which order. */
#include "input/columns.h"

static const char source_words[] = "from source src origin start parent";
static const char target_words[] = "to target dst dest destination end child";

/* Whether the two names say, without the words for it, that the source comes first. */
static bool are_in_order(const column *a, const column *b)
{
    if (a->kind == NUMBERED && b->kind == NUMBERED) return number_of(a) + 1 == number_of(b);
    return is_among(a->name, "u") && is_among(b->name, "v");
}

bool plan_edges(header *h, nim_error *why)
{
    const column *source = NULL, *target = NULL, *others[2] = {NULL, NULL};
    size_t other_count = 0, named = 0;
    bool about_graph = false;
    for (column *c = h->columns; c < h->columns + h->count; c++) {
        named += c->name.length > 0;
        about_graph |= has_word(c->name, "graph edges list game m e"); /* "n m" heads the counts */
        if (!source && has_word(c->name, source_words)) source = c;
        else if (!target && has_word(c->name, target_words)) target = c;
        else if (c->kind == ID || c->kind == LABEL) c->skipped = true;
        else if (c->kind != UNNAMED && other_count++ < 2) others[other_count - 1] = c;
    }
    if (source && target && other_count > 0) {
        if (h->separator == ' ' && source < target) return true; /* "Moves from left to right" */
        return refuse_column(why, others[0], "is neither end of an edge; remove that column");
    }
    h->reversed = source && target && target < source;
    h->is_plain = (source && target) ||
                  (!source && !target && other_count == 2 && are_in_order(others[0], others[1]));
    h->selects = h->is_plain && h->count > 2;
    if (h->is_plain || named != 2 || about_graph) return true;
    return refuse_column(
        why, &h->columns[h->count - 1],
        "may be a vertex, or head the sources or the targets; vertices are numbers, and "
        "a header is from,to or to,from");
}
