/* Whether the rows of a file are a contest's: cases, each a count n and then n heaps. */
#ifndef NIMBER_CONTEST_H
#define NIMBER_CONTEST_H

#include <nim/config.h>

typedef enum shape {
    NO_COUNTS,  /* each row is a position */
    WITH_TOTAL, /* the number of cases, and then the cases */
    NO_TOTAL,   /* cases up to the end, or up to a count of 0 */
    ONLY_TOTAL, /* the number of rows, and then rows of one length, without counts */
    NO_SHAPE    /* counts are needed, and neither of their shapes fits */
} shape;

/* How the rows so far fit WITH_TOTAL, or NO_TOTAL. */
typedef struct fit {
    uint64_t total;          /* of cases, as the first number states it */
    uint64_t cases, alone;   /* counts so far, and those of them on a row of their own */
    uint64_t count, wanted;  /* the present case's heaps, and those that it still lacks */
    uint64_t least, largest; /* of the counts */
    bool first_alone, closed;
    size_t untidy;    /* the first line that is not a count, a case's heaps or both; 0 if none */
    char misfit[120]; /* why the rows do not fit; empty while they do */
} fit;

/* Starts as zeros. */
typedef struct contest {
    fit with_total, no_total;
    uint64_t rows, numbers;
    size_t first_width, width; /* of the first row, and of all the others, or 0 if they differ */
} contest;

bool fits(const fit *f);

/* Takes the next row, which is not empty. */
void see_row(contest *c, nim_config row, size_t line);
void see_end(contest *c);

/* For a file that may have no counts: whether more rows could give it exactly a contest's shape,
 * and after see_end, the shape that it has. */
bool may_have_counts(const contest *c);
shape exact_shape(const contest *c);

/* For a file that is said to have counts: its shape by the rows so far. */
shape counted_shape(const contest *c);

#endif
