/* Which columns of a header hold heaps. */
#include "input/columns.h"

#include <string.h>

static void skip_kind(header *h, column_kind kind)
{
    for (column *c = h->columns; c < h->columns + h->count; c++) c->skipped |= c->kind == kind;
    h->selects |= count_kind(h, kind) > 0;
}

static bool is_read(const column *c)
{
    return !c->skipped && c->kind != UNNAMED;
}

/* R and pandas may write row numbers under no name at all, and pandas may number the columns. */
static bool check_first_row(const header *h, char *row, nim_error *why)
{
    cell first = {0}, c;
    size_t filled = 0;
    for (size_t i = 0; next_cell(&row, h->separator, &c); i++) {
        if (i == 0) first = trimmed_cell(c);
        if (trimmed_cell(c).length > 0) filled = i + 1;
    }
    if (first.length == 0 && is_among(h->columns[1].name, "0"))
        return refuse_column(why, &h->columns[1],
                             "may be a heap, or name a column; remove empty columns");
    if (!h->selects && filled == h->count + 1 && is_among(first, "0 1") && !ends_in_list(h))
        return refuse_column(
            why, &h->columns[0],
            "may be the second column, after row numbers; if so, put id before it");
    return true;
}

static bool check_heap_names(const header *h, bool ordered, nim_error *why)
{
    const bool numbered = count_kind(h, NUMBERED) > 1;
    const column *before = NULL, *end = h->columns + h->count;
    size_t read = 0;
    for (const column *c = h->columns; c < end; c++) read += is_read(c);
    const bool lettered = read > 2 && count_kind(h, LETTER) == read; /* n,k have no order */
    for (const column *c = h->columns; c < end && read > 1; c++) {
        if (!is_read(c)) continue;
        const bool has_twin = c + 1 < end && has_word(c[1].name, "col column"); /* row,col */
        const bool stands_out = numbered ? c->kind != NUMBERED : c + 1 < end && ends_in_list(h);
        if (stands_out || c->kind == LABEL || (c->kind == DOUBTFUL && !has_twin))
            return refuse_column(why, c,
                                 "may be no column of heaps; name it id to have it skipped");
        if (ordered && before &&
            ((numbered && number_of(c) < number_of(before)) ||
             (lettered && *c->name.text < *before->name.text)))
            return refuse_column(why, c,
                                 "is out of order, and the order of this game's heaps matters");
        before = c;
    }
    return true;
}

/* "Test heaps" is a title, and so is "Date,today" above "3 4". R's "test" "heaps" is a header. */
static bool may_be_header(const header *h, const char *first_row)
{
    const cell first = h->columns[0].name;
    return h->separator == ' ' ? first.text[first.length] == '"'
                               : strchr(first_row, h->separator) != NULL;
}

bool plan_heaps(header *h, bool ordered, char *first_row, nim_error *why)
{
    if (h->count < 2) return true;
    const size_t numbered = count_kind(h, NUMBERED);
    h->is_plain = numbered > 1 || count_kind(h, LETTER) > 1 ||
                  (h->columns[0].kind == ID && !is_among(h->columns[1].name, "of"));
    if (!h->is_plain && !may_be_header(h, first_row)) return true;
    const size_t named = h->count - count_kind(h, UNNAMED), ids = count_kind(h, ID);
    if (ids < named) skip_kind(h, ID);
    /* "Name,Ann" has one column beside the label, and may be a title. */
    const size_t unlabelled = named - ids - count_kind(h, LABEL);
    if (unlabelled > 1 || (unlabelled == 1 && (h->is_plain || ends_in_list(h))))
        skip_kind(h, LABEL);
    if (numbered > 1) skip_kind(h, DOUBTFUL);
    if (!check_first_row(h, first_row, why)) return false;
    h->selects |= named < h->count;
    return check_heap_names(h, ordered, why);
}
