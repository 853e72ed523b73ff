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

/* Two names that are no header of edges may be one of the counts, or a title. */
static bool may_be_edge(const header *h)
{
    size_t named = 0;
    for (const column *c = h->columns; c < h->columns + h->count; c++) {
        if (has_word(c->name, "graph edges list game")) return false;
        named += c->name.length > 0;
    }
    return named == 2 &&
           !(is_among(h->columns[0].name, "n v") && is_among(h->columns[1].name, "m e"));
}

bool plan_edges(header *h, nim_error *why)
{
    const column *source = NULL, *target = NULL, *first_other = NULL, *last_other = NULL;
    size_t others = 0;
    for (column *c = h->columns; c < h->columns + h->count; c++) {
        if (!source && has_word(c->name, source_words)) {
            source = c;
        } else if (!target && has_word(c->name, target_words)) {
            target = c;
        } else if (c->kind == ID || c->kind == LABEL) {
            c->skipped = true;
        } else if (c->kind != UNNAMED) {
            if (others++ == 0) first_other = c;
            last_other = c;
        }
    }
    if (source && target) {
        h->reversed = target < source;
        if (others > 0 && h->separator == ' ' && !h->reversed) return true; /* "From A to B" */
        if (others > 0)
            return refuse_column(why, first_other, "is neither end of an edge; remove that column");
        h->is_plain = true;
    } else {
        h->is_plain = others == 2 && are_in_order(first_other, last_other);
    }
    h->selects = h->is_plain && h->count > 2;
    if (h->is_plain || !may_be_edge(h)) return true;
    return refuse_column(
        why, &h->columns[h->count - 1],
        "may be a vertex, or head the sources or the targets; vertices are numbers, and "
        "a header is from,to or to,from");
}
