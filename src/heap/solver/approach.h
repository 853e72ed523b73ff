/* What a method of deciding games must offer. Each is a file in methods/, and a row in solver.c. */
#ifndef LIBNIM_HEAP_SOLVER_APPROACH_H
#define LIBNIM_HEAP_SOLVER_APPROACH_H

#include "core/text.h"
#include "heap/rules/moves.h"
#include "heap/solver/solver.h"
#include "heap/solver/tally.h"

enum { NIM_NOTES = 26 };

/* What a method has learned of one configuration. */
typedef struct nim_findings {
    bool wins;
    nim_tally tally;         /* if it goes by nim values */
    nim_heap largest;        /* if it goes by the quotient */
    size_t notes[NIM_NOTES]; /* its own */
} nim_findings;

/* A solver's cursor has this as its state, to filter the moves of one row after another. */
typedef struct nim_filtering {
    nim_row_walk rows;
    nim_solver *solver;
    nim_findings found; /* of the cursor's position */

    /* Kept from call to call, for whoever finds: */
    nim_heap since[NIM_MOST_PARTS]; /* as nim_walk_lap needs */
    bool pending;                   /* whether the walk's move has yet to be judged */
    nim_element *others;            /* for each row, the product of the other rows' elements */
    uint64_t version;               /* of the quotient that those belong to, or 0 */
} nim_filtering;

/* Steps the walk to the row's next wanted move, or gives NIM_NO_MOVE. After any other failure, the
 * next call goes on. */
typedef nim_status (*nim_find_fn)(nim_cursor *cursor);

typedef struct nim_approach {
    nim_method method;
    bool (*suits)(const nim_rules *rules); /* whether it is right for every position of these */
    nim_status (*judge)(nim_solver *solver, nim_config config, nim_findings *found);
    nim_find_fn find_winning; /* in a position that was judged won */

    /* For explanations: */
    bool by_values;
    /* Says how it departs from normal play. NULL if it does not. */
    void (*explain_rule)(nim_text *text, const nim_findings *found, bool is_nim);
    const char *odd_aim; /* why a winning move may leave an XOR other than 0 */
} nim_approach;

extern const nim_approach nim_by_values, nim_by_misere_values, nim_by_misere_kayles,
    nim_by_quotient, nim_by_search;

/* For methods that go by nim values. */

/* The tally without the present row. */
nim_tally nim_other_rows(const nim_filtering *filtering);

/* Finds the next move after which the configuration has this nim value. */
nim_status nim_find_leaving(nim_filtering *filtering, uint64_t value);

#endif
