/* The moves on a board, one by one. */
#include "rulesets/boards/board.h"

void nim_leave_after(const nim_board *board, nim_pick pick, uint64_t *left)
{
    memcpy(left, board->left, sizeof board->left);
    nim_flip_vertex(left, pick.a);
    if (board->kayles.arcs) nim_flip_vertex(left, pick.b);
    else
        for (size_t i = 0; i < board->kernels->words; i++)
            left[i] &= ~nim_neighbours(board, pick.a)[i];
}

/* In Node Kayles, two neighbours with the same other neighbours are one move. */
static bool has_earlier_twin(const nim_board *board, size_t vertex)
{
    uint64_t left[NIM_MOST_WORDS], other[NIM_MOST_WORDS];
    nim_leave_after(board, (nim_pick){vertex, vertex}, left);
    for (size_t twin = 0; twin < vertex; twin++) {
        if (!nim_has_vertex(nim_neighbours(board, vertex), twin) ||
            !nim_has_vertex(board->left, twin))
            continue;
        nim_leave_after(board, (nim_pick){twin, twin}, other);
        if (memcmp(left, other, sizeof left) == 0) return true;
    }
    return false;
}

bool nim_next_pick(const nim_board *board, nim_pick *pick)
{
    for (size_t a = pick->a, b = pick->b + 1; a < board->count; b = ++a) {
        if (!nim_has_vertex(board->left, a)) continue;
        if (!board->kayles.arcs && (b != a || has_earlier_twin(board, a))) continue;
        while (board->kayles.arcs && b < board->count &&
               !(nim_has_vertex(nim_neighbours(board, a), b) && nim_has_vertex(board->left, b)))
            b++;
        *pick = (nim_pick){a, b};
        if (b < board->count) return true;
    }
    *pick = (nim_pick){board->count, 0};
    return false;
}

bool nim_find_pick(const nim_game *game, nim_config from, nim_config to, nim_pick *pick)
{
    nim_board board;
    uint64_t wanted[NIM_MOST_WORDS], left[NIM_MOST_WORDS];
    nim_view(game, to, &board);
    memcpy(wanted, board.left, sizeof wanted);
    nim_view(game, from, &board);
    for (*pick = NIM_NO_PICK; nim_next_pick(&board, pick);) {
        nim_leave_after(&board, *pick, left);
        if (memcmp(left, wanted, sizeof left) == 0) return true;
    }
    return false;
}

nim_status nim_read_pick(nim_game *game, nim_config from, nim_pick pick, size_t *count,
                         nim_error *error)
{
    nim_board board;
    uint64_t left[NIM_MOST_WORDS];
    NIM_TRY(nim_plain_error(error, NIM_RESERVE(&game->own, game->read, NIM_LONGEST_POSITION)));
    nim_view(game, from, &board);
    nim_leave_after(&board, pick, left);
    *count = ((nim_board_game *)game)->write(game, from, left, game->read);
    return NIM_OK;
}
