/* A nim_game of your own, by a callback or a graph. docs/games.md is the guide. Since 1.1. */
#ifndef LIBNIM_CUSTOM_H
#define LIBNIM_CUSTOM_H

#include <nim/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Collects the options of one component. It is valid only until the callback returns. */
typedef struct nim_choices nim_choices;

/* Widths for components that differ in length. */
#define LIBNIM_WHOLE ((size_t)0) /* a position is one component */
#define LIBNIM_COUNTED SIZE_MAX  /* each component comes after its length: {2, 3, 5, 1, 7} */

/* A position is a list of independent components, and a move is made in one of them. Set `list`,
 * set `size` to the struct's size, and leave the rest zero unless you need it. Later versions add
 * fields at the end. */
typedef struct nim_definition {
    size_t size;

    /* Calls nim_choices_add for each option of one component, which comes without its length, and
     * may or may not be canonical. It must list the same options each time. Any status but NIM_OK
     * becomes the result of the call that asked, and NIM_NO_MOVE becomes NIM_BAD_INPUT: if there is
     * no move, list nothing. After NIM_CANCELLED the search goes on from this component. */
    nim_status (*list)(void *user, nim_config component, nim_choices *choices);
    void *user;

    /* The heaps in each component, or one of the two widths above. */
    size_t width;

    /* Turns a component into the one that stands for all that play like it, such as the least of
     * its mirror images, so that they are solved once. Returns the new count, which may be lower
     * unless the width is fixed. Moves that the library gives are never changed by this. It also
     * gets the components that the caller asks about, unchecked. */
    size_t (*canonical)(void *user, nim_heap *heaps, size_t count);

    /* 0 or 1. With 1 the search skips options that cannot change the answer, so list the promising
     * ones first, and an option's hardest component last. That is often far quicker for outcomes
     * and for small nim values, and slower for large ones. Answers are as exact, but a cycle or an
     * endless line of play among the skipped options goes unreported. */
    size_t prune;

    /* 0 or 1. With 1 the game may have cycles, and endless play is a draw; `prune` has no effect,
     * and a canonical form must have the same moves, as a mirror image has. Positions are explored
     * breadth first, until they decide the question, so they may be endless. `list` may give
     * NIM_OVERFLOW where an option does not fit. All options of that component then count as
     * unknown, and the call fails only if the other components do not decide it. Since 1.2. */
    size_t draws;

    /* 0 or 1. With 1 you state that play always ends, so `draws` must be 0. A search whose table is
     * full then forgets its cheapest entries and goes on: with `prune` for as long as it takes, and
     * otherwise, or for a genus, eight times a question. If play does not end, answers are still
     * exact, but a call may run for ever. Since 1.2. */
    size_t ends;

    /* 0 or 1. With 1, these functions may be called on several threads at once, and for
     * components that the answer turns out not to need. A search with `prune` then uses the
     * options' `threads`, of which the default is one. Since 1.2. */
    size_t thread_safe;

    /* 0 or 1. With 1 you state that moves only lower heaps: each component of an option has as many
     * as the one moved in, none larger and at least one smaller. That implies `ends`, and the width
     * must not be LIBNIM_COUNTED. With LIBNIM_WHOLE an option is one component, and so never empty.
     *
     * A table of 4 bytes a position then takes the place of search, wherever it fits the memory
     * limit and a component has at most 8 heaps; in misere play, only with LIBNIM_WHOLE. It makes
     * no use of `prune` or `canonical`. It calls `list` for every position under the one asked
     * about, so leave this 0 if few of those can be reached. An option that is not lower is
     * NIM_BAD_LISTING. Since 1.2. */
    size_t lowers;

    /* Writes a component as your users know it, for moves, explanations, pictures and messages:
     * UTF-8 of at most `size` bytes with the NUL. Only the first 60 are shown, with '?' for a
     * control character. If you write nothing, its numbers are shown. Since 1.2. */
    void (*format)(void *user, nim_config component, char *text, size_t size);
} nim_definition;

/* Lists an option: a position, with any number of components, that takes the place of the one that
 * is moved in. `heaps` may be NULL if `count` is 0. Repeated options are dropped.
 *
 * Fails with NIM_BAD_LISTING if `count` does not suit the width, NIM_LIMIT past 2^24 options or the
 * memory limit, NIM_NO_MEMORY, or NIM_CANCELLED if the listing is called off. With `prune` that is
 * common: no more options are wanted once the table refutes one. The library remembers a failure,
 * so a callback need look at it only to stop early. */
LIBNIM_API nim_status nim_choices_add(nim_choices *choices, const nim_heap *heaps, size_t count);

/* Makes a game from a copy of the definition, whose `user` must outlive it. In normal play the
 * components' values are remembered apart; misere play needs whole positions. Fails with
 * NIM_BAD_INPUT, NIM_NO_MEMORY or NIM_LIMIT. */
LIBNIM_API nim_status nim_game_from_callback(const nim_definition *definition,
                                             nim_convention convention, const nim_options *options,
                                             nim_game **game);

/* A graph. Set `size`, and leave zero what you do not need. Later versions add fields at
 * the end. Since 1.2. */
typedef struct nim_graph {
    size_t size;

    /* Edge i leads from the vertex ends[2 * i] to ends[2 * i + 1]. Any numbers serve as vertices.
     */
    const nim_heap *ends;
    size_t edge_count;

    /* More vertices, which need no edge. */
    const nim_heap *lone;
    size_t lone_count;

    /* With names, the vertices are 0 to name_count - 1. Moves, explanations and pictures then show
     * the names, which are UTF-8, cut at 60 bytes and with '?' for a control character.
     * nim_game_parse_move reads a name as it is shown, but uncut. */
    const char *const *names;
    size_t name_count;

    /* 0 or 1. With 1 the graph may have cycles, and endless play is a draw. */
    size_t draws;

    /* NULL for tokens that move along the edges; or "node-kayles" or "arc-kayles". */
    const char *rules;
} nim_graph;

/* Makes the game of tokens on a copy of the graph. A position lists the tokens' vertices, which
 * they may share, and a move takes one along an edge.
 *
 * Without a cycle, all values are computed now, in time and memory linear in the edges. With one,
 * that waits for the first question: it is linear for one token, and for several the time is that
 * of the edges times the number of values. Misere play with several tokens needs a search.
 *
 * With `rules` it makes that game instead, whose positions are the vertices that are left. Edges
 * then have no direction. A loop or `draws` is NIM_BAD_INPUT, and over 256 vertices are NIM_LIMIT.
 *
 * Fails with NIM_CYCLE, naming a vertex on it, if the graph has one anywhere and no `draws`;
 * NIM_LIMIT from 2^30 edges, 2^29 lone vertices or 2^29 names on, or at the memory limit;
 * NIM_NO_MEMORY, NIM_CANCELLED or NIM_BAD_INPUT. */
LIBNIM_API nim_status nim_game_from_graph(const nim_graph *graph, nim_convention convention,
                                          const nim_options *options, nim_game **game,
                                          nim_error *error);

/* The same, for a graph that is only its edges. */
LIBNIM_API nim_status nim_game_from_edges(const nim_heap *ends, size_t edge_count,
                                          nim_convention convention, const nim_options *options,
                                          nim_game **game, nim_error *error);

#ifdef __cplusplus
}
#endif
#endif
