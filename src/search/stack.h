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

    uint32_t left_before; /* the search's `left` when it was entered */
    bool has_alias;       /* whether the entry before its waiting options is that */
    bool in_full;

    /* The rest is the state of pruned.c. */
    uint8_t asked;  /* the value asked about, or NIM_LARGE if the value is to be found */
    uint8_t trying; /* no option before `at` has this value, unless it is ruled out */
    bool bounded;   /* whether it is known that no option has the value `asked` */
    bool begun;
    bool deferred,
        insists;        /* whether it has left options to other threads, and come back to them */
    nim_note ruled_out; /* values that the component does not have, or else its value */
} nim_frame;

/* Gives a component's value from those of all its options. From NIM_KNOWN on it does not fit. */
typedef nim_status (*nim_fold_fn)(void *user, const uint32_t *values, size_t count,
                                  uint32_t *value);

/* Set the fields down to `refills`, and zero the rest. It must not move. */
typedef struct nim_dfs {
    nim_choices choices; /* first, so that it leads to the whole; set its context */
    nim_tree tree;
    nim_effort *effort;
    bool misere;      /* whether a whole position without a move gets an option of value 0 */
    nim_fold_fn fold; /* NULL for the least value that no option has */
    void *fold_user;
    nim_error *cause; /* of a tree that fails on another thread; may be NULL */
    uint64_t refills; /* of the table, for each question */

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
    uint32_t left; /* frames so far, modulo 2^32 */

    /* The option that a lazy listing has looked at in part. */
    uint32_t looked_sum;
    bool looked_at_unknown;

    /* Room for order.c, and for a tree that builds its options, since threads share the tree. */
    uint64_t *ranks;
    nim_config *parts;
    nim_heap *copies, *built;

    struct nim_team *team;
    const uint64_t *busy; /* while threads run: a bit for each component that another is inside */
} nim_dfs;

static inline nim_entry nim_key_at(const nim_dfs *dfs, size_t waiting)
{
    return (nim_entry){dfs->waiting[waiting].bits, dfs->waiting[waiting].shape, 0};
}

static inline nim_frame *nim_top(const nim_dfs *dfs)
{
    return &dfs->frames[dfs->depth - 1];
}

/* What is known by now of a waiting component. It remembers what the table may forget. */
static inline nim_note nim_look(nim_dfs *dfs, size_t waiting)
{
    nim_waiting *own = &dfs->waiting[waiting];
    if (nim_is_known(own->note)) return own->note;
    const nim_entry key = nim_key_at(dfs, waiting);
    const uint32_t stored = nim_table_note(&dfs->table, key, nim_long_position(key, dfs->words));
    const nim_note note = nim_merged(nim_note_in(stored), own->note);
    own->note = note & NIM_NOTE_BITS;
    dfs->effort->hits += nim_is_known(note);
    return note;
}

enum { NIM_BUSY_BITS = 1 << 13 };

static inline unsigned nim_busy_bit(const nim_dfs *dfs, size_t waiting)
{
    const nim_entry key = nim_key_at(dfs, waiting);
    return (unsigned)(nim_mix(key.shape & NIM_LONG ? key.shape : key.bits) % NIM_BUSY_BITS);
}

/* Whether another thread seems to be searching a waiting component. */
static inline bool nim_is_busy(const nim_dfs *dfs, size_t waiting)
{
    const unsigned bit = dfs->busy ? nim_busy_bit(dfs, waiting) : 0;
    return dfs->busy && dfs->busy[bit / 64] >> bit % 64 & 1;
}

/* Whether two waiting components are the same. */
bool nim_same_waiting(const nim_dfs *dfs, size_t a, size_t b);

/* Makes a frame for a waiting component that has just been looked at, and lists its options. After
 * any failure but a cycle, the stack is as it was. */
nim_status nim_enter(nim_dfs *dfs, size_t waiting, uint64_t asked);

/* Adds to what the table knows of a waiting component, which took so many frames to find out. */
nim_status nim_record(nim_dfs *dfs, size_t waiting, nim_note note, uint32_t frames);

void nim_drop_frame(nim_dfs *dfs);

/* Frees all but the table and the team. */
void nim_release_stack(nim_dfs *dfs);

/* Records what the top frame has found, and drops it. */
nim_status nim_leave(nim_dfs *dfs, nim_note note);

#endif
