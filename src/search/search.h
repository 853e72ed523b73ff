/* What a search can tell of any game. Each kind of question has a table of its own, which serves
 * later questions too. After a cancel, the same question goes on where it stopped. */
#ifndef LIBNIM_SEARCH_SEARCH_H
#define LIBNIM_SEARCH_SEARCH_H

#include "search/dfs.h"

typedef enum nim_question {
    NIM_COMPONENT_VALUE,
    NIM_NORMAL_OUTCOME, /* this and the next two are about whole positions */
    NIM_MISERE_VALUE,
    NIM_GENUS,
    NIM_QUESTIONS
} nim_question;

/* A position, and the value of its components before `at`. */
typedef struct nim_partial_value {
    nim_heap *heaps;
    size_t count, at;
    uint64_t value;
} nim_partial_value;

/* All zeros but for the first three fields to begin with. It must not move. */
typedef struct nim_search {
    nim_context *context;
    nim_tree tree;
    nim_error *cause; /* names a position on a cycle; may be NULL */

    struct nim_inquiry *inquiries[NIM_QUESTIONS];
    struct nim_loopy *loopy;
    nim_partial_value partial;
    nim_effort effort;
    uint64_t misere_value; /* the last that was given */
    size_t deepest;        /* the depth of the last search that met a limit */
} nim_search;

/* The XOR of the components' values. Unless `asked` is NIM_ANY_VALUE, any number that is `asked`
 * just if the XOR is. */
nim_status nim_search_value(nim_search *search, nim_config position, uint64_t asked,
                            uint64_t *value);

/* The outcome, with no use of the components' values. */
nim_status nim_search_wins(nim_search *search, nim_config position, nim_convention convention,
                           bool *wins);

/* Gives the genus, or unless `whole` only its first exponent, which is the misere value. They are
 * valid until the search's next call. */
nim_status nim_search_genus(nim_search *search, nim_config position, bool whole,
                            nim_config *exponents);

/* Words the failure of a search of one's own that is `on_cycle`. */
void nim_name_cycle(const nim_search *search, const nim_dfs *dfs);

/* Frees all memory. The search stays usable, and keeps its statistics. */
void nim_search_forget(nim_search *search);

#endif
