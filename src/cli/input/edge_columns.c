/* Which columns of a header hold the ends of edges. */
#include "input/columns.h"
#include "result.h"

typedef struct end_words {
    const char *sure, *likely;
} end_words;

static const end_words sources = {"from source src", "origin start parent"},
                       targets = {"to target dst dest destination", "end child"};

/* How well a name says that it is this end: "from" and "FromNodeId" beat "start", which beats
 * "start_time". */
static int score_of(cell name, end_words end)
{
    int score = 0, others = 0;
    for (cell word; next_word(&name, &word);) {
        if (is_among(word, end.sure) || is_among(word, end.likely))
            score = is_among(word, end.sure) ? 4 : 3;
        else others += !is_among(word, "node vertex state position id name");
    }
    return score > 0 && others > 0 ? score - 2 : score;
}

/* Gives the column that scores best, if any does; and another that is as good, if any is. */
static const column *find_end(const header *h, end_words end, const column **rival)
{
    const column *best = NULL;
    int most = 0;
    for (const column *c = h->columns; c < h->columns + h->count; c++) {
        const int score = score_of(c->name, end);
        if (score > 0 && score >= most) *rival = score == most ? c : NULL;
        if (score > most) best = c, most = score;
    }
    return best;
}

/* Such as "node1", R's "V1" or pandas's "0". A name such as "s0" is more likely a vertex. */
static bool is_numbered_end(const column *c)
{
    cell name = c->name, word;
    return c->kind == NUMBERED &&
           (!next_word(&name, &word) ||
            is_among(word, "node vertex state position name column col var v x"));
}

/* Whether the two names say, without the words for it, that the source comes first. */
static bool are_in_order(const column *a, const column *b)
{
    if (is_numbered_end(a) && is_numbered_end(b)) return number_of(a) + 1 == number_of(b);
    return is_among(a->name, "u") && is_among(b->name, "v");
}

static bool only_labels(const column *c)
{
    return c->kind == ID || c->kind == LABEL || c->kind == UNNAMED;
}

bool plan_edges(header *h, nim_error *why)
{
    const column *end = h->columns + h->count, *rivals[2] = {NULL, NULL};
    const column *source = find_end(h, sources, &rivals[0]),
                 *target = find_end(h, targets, &rivals[1]);
    if (!source || !target || source == target) {
        for (source = h->columns; source < end && only_labels(source);) source++;
        target = source + 1;
        if (end - source < 2 || !are_in_order(source, target)) return true;
        if (end - source > 2 && target[1].kind == NUMBERED) rivals[0] = target + 1;
    }
    /* Between spaces, the words may be a sentence, as in "Moves from left to right". */
    for (const column *c = h->columns; h->separator == ' ' && c < MAX(source, target); c++)
        if (c != source && c != target && !only_labels(c))
            return source < target ||
                   refuse_column(why, c, "is neither end of an edge; remove that column");
    if (rivals[0] || rivals[1])
        return refuse_column(why, rivals[0] ? rivals[0] : rivals[1],
                             "may be an end of an edge too; rename that column");
    h->is_plain = true;
    h->selects = h->count > 2;
    h->source = (size_t)(source - h->columns);
    h->target = (size_t)(target - h->columns);
    return true;
}
