/* The state of a depth-first search: its table, and a stack of the components that it is inside.
 * Every step leaves them whole, so a cancel may come between any two. */
#ifndef LIBNIM_SEARCH_STACK_H
#define LIBNIM_SEARCH_STACK_H

#include "search/note.h"
#include "search/tree.h"
#include "table/table.h"

/* NIM_STAT_POSITIONS and NIM_STAT_HITS. */
typedef struct nim_effort {
    uint64_t positions, hits;
} nim_effort;

/* A component whose value is still wanted: the question's, or one in an option. */
typedef struct nim_waiting {
    uint64_t bits; /* of its key; a long one has an offset in the search's words */
    uint32_t shape;
    unsigned note : 31; /* at the last look */
    unsigned ends_option : 1;
} nim_waiting;

/* A component that is being searched. Its options lie at the ends of the search's three arrays. */
typedef struct nim_frame {
    size_t own; /* its place among the waiting */
    size_t first_waiting, first_word, first_value;
    size_t at; /* how far it has gone through the waiting */

    bool in_full;

    /* The rest is the state of pruned.c. */
    nim_value_set ruled_out; /* values that the component does not have */
    uint8_t asked;           /* the value asked about, or NIM_LARGE if the value is to be found */
    uint8_t trying;          /* no option before `at` has this value, unless it is ruled out */
    bool bounded;            /* whether it is known that no option has the value `asked` */
    bool begun;
} nim_frame;

/* Gives a component's value, below NIM_KNOWN, from those of all its options. */
typedef nim_status (*nim_fold_fn)(void *user, const uint32_t *values, size_t count,
                                  uint32_t *value);

/* Set the fields down to `fold_user`, and zero the rest. It must not move. */
typedef struct nim_dfs {
    nim_choices choices; /* first, so that it leads to the whole; set its context */
    nim_tree tree;
    nim_effort *effort;
    bool misere;      /* whether a whole position without a move gets an option of value 0 */
    nim_fold_fn fold; /* NULL for the least value that no option has */
    void *fold_user;

    nim_table table;
    nim_note *dense; /* a copy of the notes on solved components of one small heap, by that heap */
    size_t dense_count;

    /* The question, which a cancel leaves standing. Its component is the first that waits. */
    bool standing, prunes;
    bool inherits; /* whether the table held anything before it */
    bool on_cycle; /* whether it failed because the last component that waits is on one */
    uint8_t asked;
    nim_patience patience;

    nim_frame *frames;
    size_t depth;
    nim_waiting *waiting;
    size_t waiting_count;
    uint64_t *words; /* of their long keys */
    size_t word_count;
    uint32_t *values; /* of the options that did not have to wait */
    size_t value_count, value_room;
    size_t values_admitted; /* those before this one are in the count of `choices` */
    nim_heap *scratch;
} nim_dfs;

static inline nim_entry nim_key_at(const nim_dfs *dfs, size_t waiting)
{
    return (nim_entry){dfs->waiting[waiting].bits, dfs->waiting[waiting].shape, 0};
}

static inline nim_frame *nim_top(const nim_dfs *dfs)
{
    return &dfs->frames[dfs->depth - 1];
}

/* What is known by now of a waiting component. */
static inline nim_note nim_look(nim_dfs *dfs, size_t waiting)
{
    nim_waiting *own = &dfs->waiting[waiting];
    if (nim_is_known(own->note)) return own->note;
    const nim_entry key = nim_key_at(dfs, waiting);
    const nim_note note =
        nim_table_find(&dfs->table, key, nim_long_position(key, dfs->words))->note;
    own->note = note & (NIM_KNOWN | NIM_ALL_SMALL);
    dfs->effort->hits += nim_is_known(note);
    return note;
}

/* Whether two waiting components are the same. */
bool nim_same_waiting(const nim_dfs *dfs, size_t a, size_t b);

/* Makes a frame for a waiting component that has just been looked at, and lists its options. After
 * any failure but a cycle, the stack is as it was. */
nim_status nim_enter(nim_dfs *dfs, size_t waiting, uint64_t asked);

/* Records what the top frame has found, and drops it. */
nim_status nim_leave(nim_dfs *dfs, nim_note note);

#endif
