/* The part of a game that one round of work looks at: what its roots reach, breadth first, up to a
 * number of edges. If that does not settle the question, the next round takes four times as many.
 * So a game may be endless, and a question still gets an answer if a finite part decides it. */
#ifndef LIBNIM_SEARCH_LOOPY_SCOPE_H
#define LIBNIM_SEARCH_LOOPY_SCOPE_H

#include "search/components.h"
#include "search/digraph.h"

enum { NIM_FIRST_EDGES = 64 };

/* The members have numbers of the owner's, and are the graph's nodes in order. A member with this
 * bit is a new node each time that it is added. */
#define NIM_UNSHARED 0x80000000U

/* All zeros but for the context to begin with. */
typedef struct nim_scope {
    nim_context *context;
    nim_digraph graph, back;
    uint32_t *members;
    uint32_t *places; /* by number: the node, if that one has this member */
    size_t place_count;

    uint64_t question; /* whose rounds these are, or 0 */
    uint64_t most_edges;
    bool begun;        /* whether a failure has left a round standing */
    uint32_t followed; /* the nodes that have their edges */
    uint32_t edges;
    bool was_cut;          /* whether a member was not followed for want of edges */
    nim_patience patience; /* of whatever labels the graph */
} nim_scope;

/* Adds the edges of a member, or none if it need not be followed. */
typedef nim_status (*nim_follow_fn)(void *user, uint32_t member);

/* Begins a round, unless one for this question stands. The question's first has `first_edges`.
 * Gives NIM_OVERFLOW if the last took in all but components with options past 64 bits. */
nim_status nim_scope_begin(nim_scope *scope, uint64_t question, const uint32_t *roots, size_t count,
                           uint64_t first_edges);

/* Completes the graph, and makes its reverse. */
nim_status nim_scope_explore(nim_scope *scope, nim_follow_fn follow, void *user,
                             uint64_t *followed);

/* Gives the moves of a component that is to be followed, or sets `left_open` if the round has its
 * edges, or an option does not fit 64 bits. */
nim_status nim_scope_list(nim_scope *scope, nim_components *components, uint32_t number,
                          nim_move_range *moves, bool *left_open);

nim_status nim_scope_add_edge(nim_scope *scope, uint32_t member);

/* Passes on the status of labelling the graph. After success the round is over. */
nim_status nim_scope_end(nim_scope *scope, nim_status status);

void nim_scope_release(nim_scope *scope);

#endif
