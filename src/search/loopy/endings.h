/* How whole positions end, in a game that may have cycles: who wins, and in how many moves. */
#ifndef LIBNIM_SEARCH_LOOPY_ENDINGS_H
#define LIBNIM_SEARCH_LOOPY_ENDINGS_H

#include "search/loopy/retrograde.h"
#include "search/loopy/scope.h"

/* Each knows more than the one before. */
typedef enum nim_certainty {
    NIM_UNDECIDED,
    NIM_DECIDED, /* but a line that has not been explored may be quicker */
    NIM_EXACT
} nim_certainty;

typedef struct nim_ending {
    uint32_t remoteness; /* unless it is a draw */
    uint8_t outcome, certainty;
} nim_ending;

/* How much a question wants to know, and when it is to give up with less. */
typedef struct nim_request {
    nim_certainty certainty; /* NIM_UNDECIDED only looks up what is known */
    bool until_split;        /* gives up once the game is seen to split */
    uint64_t most_edges;     /* gives up after a round of so many, unless this is 0 */
} nim_request;

/* All zeros but for the first three fields and the scope's context to begin with. */
typedef struct nim_endings {
    nim_components *components;
    uint64_t *followed; /* counts the positions */
    bool misere;
    nim_scope scope;
    nim_certainty wanted;

    nim_fate *given; /* for each node of the tree's own graph, or NULL */
    nim_patience given_patience;

    nim_index positions; /* each as the numbers of its components, ascending */
    nim_ending *known;   /* by position */
    nim_heap *from, *key;
} nim_endings;

/* Gives NIM_OVERFLOW if all that is left to explore has options past 64 bits. */
nim_status nim_find_ending(nim_endings *e, nim_config position, nim_request request,
                           nim_ending *ending);

void nim_endings_release(nim_endings *e);

#endif
