/* What Node Kayles, Arc Kayles and Cram share. Each position is seen as a set of vertices of a
 * graph, and Cram is Arc Kayles on a grid. */
#ifndef LIBNIM_RULESETS_BOARDS_BOARD_H
#define LIBNIM_RULESETS_BOARDS_BOARD_H

#include "game/ruleset.h"
#include "rulesets/boards/kernels.h"

enum { NIM_LONGEST_POSITION = NIM_MOST_VERTICES + 3 };

/* A position as a graph. It must not move. */
typedef struct nim_board {
    const nim_kayles_kernels *kernels;
    nim_kayles kayles;
    size_t count; /* of the graph's vertices */
    uint64_t left[NIM_MOST_WORDS];
    uint64_t grid[NIM_MOST_VERTICES * NIM_MOST_WORDS]; /* room for a graph that is not kept */
} nim_board;

/* The vertices that a move picks: the ends of an edge, or one vertex twice. */
typedef struct nim_pick {
    size_t a, b;
} nim_pick;

typedef struct nim_board_game {
    nim_game game;
    void (*view)(const nim_game *game, nim_config position, nim_board *board);
    /* Writes the position that has only these vertices left of `from`, and returns its count. */
    size_t (*write)(const nim_game *game, nim_config from, const uint64_t *left, nim_heap *to);
    nim_heap *components; /* of the position that was last asked about */
} nim_board_game;

static inline void nim_view(const nim_game *game, nim_config position, nim_board *board)
{
    ((const nim_board_game *)game)->view(game, position, board);
}

static inline const uint64_t *nim_neighbours(const nim_board *board, size_t vertex)
{
    return board->kayles.graph + vertex * board->kernels->words;
}

/* board.c */

/* Steps through the moves, of which no two leave the same. `*pick` starts as NIM_NO_PICK. */
#define NIM_NO_PICK ((nim_pick){0, SIZE_MAX})
bool nim_next_pick(const nim_board *board, nim_pick *pick);

/* The vertices that a move leaves. */
void nim_leave_after(const nim_board *board, nim_pick pick, uint64_t *left);

/* Finds the move between two positions that have the same graph. */
bool nim_find_pick(const nim_game *game, nim_config from, nim_config to, nim_pick *pick);

/* Puts what a move leaves in the game's `read`. */
nim_status nim_read_pick(nim_game *game, nim_config from, nim_pick pick, size_t *count,
                         nim_error *error);

/* answers.c: the parts of a ruleset. */

extern const nim_stepper nim_board_stepper;
nim_status nim_board_wins(nim_game *game, nim_config position, bool *wins);
nim_status nim_board_value(nim_game *game, nim_config position, uint64_t *value);
nim_status nim_board_explain(nim_game *game, nim_config position, nim_text *out);

#endif
