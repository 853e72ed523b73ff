/* Holding the rows of a file against the shapes that contests give their input. */
#include "input/contest.h"

#include <stdio.h>

#include "result.h"

#define MISFIT(f, ...) snprintf((f)->misfit, sizeof(f)->misfit, __VA_ARGS__)

bool fits(const fit *f)
{
    return f->misfit[0] == '\0';
}

/* Whether all counts have their own rows, or all lead the rows of their heaps. */
static bool is_regular(const fit *f)
{
    return !f->untidy && (f->alone == 0 || f->alone == f->cases);
}

static void expect_tidy(fit *f, bool tidy, size_t line)
{
    if (!tidy && f->untidy == 0) f->untidy = line;
}

static void begin_case(fit *f, uint64_t count, bool alone)
{
    if (f->cases++ == 0) {
        f->first_alone = alone;
        f->least = count;
    }
    f->alone += alone;
    f->count = f->wanted = count;
    f->least = MIN(f->least, count);
    f->largest = MAX(f->largest, count);
}

/* The total allows any layout: several cases on a row, or one on several. */
static void see_with_total(fit *f, nim_config row, bool is_first, size_t line)
{
    size_t at = 0;
    if (is_first) {
        f->total = row.heaps[at++];
        expect_tidy(f, row.count == 1, line);
    }
    while (at < row.count) {
        if (f->wanted == 0) {
            if (f->cases == f->total) {
                MISFIT(f, "line %zu goes on after the %" PRIu64 " case%s announced", line, f->total,
                       plural(f->total));
                return;
            }
            begin_case(f, row.heaps[at++], row.count == 1);
            if (row.count == 1) return;
        }
        expect_tidy(f, row.count - at == f->wanted, line);
        const size_t taken = (size_t)MIN(row.count - at, f->wanted);
        f->wanted -= taken;
        at += taken;
    }
}

/* With no total to check them, a case's heaps must be on one row, and all cases alike. */
static void see_no_total(fit *f, nim_config row, size_t line)
{
    if (f->closed) {
        MISFIT(f, "line %zu goes on after the closing 0", line);
        return;
    }
    size_t heaps = row.count;
    if (f->wanted == 0) {
        f->closed = row.count == 1 && row.heaps[0] == 0;
        if (f->closed) return;
        begin_case(f, row.heaps[0], row.count == 1);
        if (!is_regular(f)) {
            MISFIT(f, "line %zu is not laid out like the first case", line);
            return;
        }
        if (--heaps == 0) return;
    }
    if (heaps != f->wanted)
        MISFIT(f, "line %zu has %zu heap%s where the count is %" PRIu64, line, heaps, plural(heaps),
               f->wanted);
    f->wanted = 0;
}

void see_row(contest *c, nim_config row, size_t line)
{
    if (c->rows == 0) c->first_width = row.count;
    else c->width = c->rows == 1 || row.count == c->width ? row.count : 0;
    if (fits(&c->with_total)) see_with_total(&c->with_total, row, c->rows == 0, line);
    if (fits(&c->no_total)) see_no_total(&c->no_total, row, line);
    c->rows++;
    c->numbers += row.count;
}

static void end_with_total(const contest *c, fit *f)
{
    /* A wrong count shifts all that follows, and the totals may still happen to fit. Then the file
     * has just the rows that a tidy one would. */
    const bool rows_are_cases =
        c->first_width == 1 && c->rows == 1 + f->total * (f->first_alone ? 2 : 1);
    if (f->wanted > 0 || f->cases < f->total)
        MISFIT(f, "it ends %s case %" PRIu64 " of %" PRIu64,
               f->wanted > 0 ? "in the middle of" : "before", f->cases + (f->wanted == 0),
               f->total);
    else if (f->untidy && rows_are_cases)
        MISFIT(f, "line %zu has more or fewer heaps than its count", f->untidy);
}

void see_end(contest *c)
{
    if (fits(&c->with_total)) end_with_total(c, &c->with_total);
    if (fits(&c->no_total) && c->no_total.wanted > 0)
        MISFIT(&c->no_total, "the last count has no heaps");
}

static bool may_be_only_total(const contest *c)
{
    return c->first_width == 1 && c->width > 1 && c->rows - 1 <= c->with_total.total;
}

bool may_have_counts(const contest *c)
{
    return (fits(&c->with_total) && !c->with_total.untidy) || fits(&c->no_total) ||
           may_be_only_total(c);
}

/* A few short positions, such as "2 3 4" or "1" and "5", have a shape by chance. */
shape exact_shape(const contest *c)
{
    const fit *with = &c->with_total, *no = &c->no_total;
    if (fits(with) && !with->untidy && with->largest > 0) return WITH_TOTAL;
    if (fits(no) && no->largest > 1 &&
        (no->first_alone || no->closed || no->least < no->largest || no->cases > 2))
        return NO_TOTAL;
    return may_be_only_total(c) && c->rows - 1 == with->total && with->total > 1 ? ONLY_TOTAL
                                                                                 : NO_COUNTS;
}

shape counted_shape(const contest *c)
{
    if (!fits(&c->no_total)) return fits(&c->with_total) ? WITH_TOTAL : NO_SHAPE;
    if (!fits(&c->with_total)) return NO_TOTAL;
    /* The rows "2", "1 1", "3", "2 1 3" fit both, but with a total the two cases would differ in
     * layout. One number on each row is a layout too. */
    return is_regular(&c->with_total) || c->numbers == c->rows ? WITH_TOTAL : NO_TOTAL;
}
