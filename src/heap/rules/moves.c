/* Stepping through rows, and nim_moves, which shows a cursor's moves as the walk has them. */
#include "heap/rules/moves.h"

nim_status nim_next_in_rows(nim_cursor *cursor, nim_status (*find)(nim_cursor *cursor))
{
    nim_row_walk *rows = cursor->state;
    for (size_t *row = &rows->walk.move.index; *row < cursor->query.from.count; ++*row) {
        if (!rows->walking) NIM_TRY(nim_walk_start(&rows->walk, cursor->query.from.heaps[*row]));
        rows->walking = true;
        const nim_status status = find(cursor);
        cursor->move = nim_splice_of(&rows->walk.move);
        if (status != NIM_NO_MOVE) return status;
        rows->walking = false;
    }
    return NIM_NO_MOVE;
}

nim_status nim_find_any(nim_cursor *cursor)
{
    return nim_walk_next(nim_walk_of(cursor)) ? NIM_OK : NIM_NO_MOVE;
}

static nim_status next(nim_cursor *cursor)
{
    return nim_next_in_rows(cursor, nim_find_any);
}

static void end(nim_cursor *cursor)
{
    nim_walk_release(nim_walk_of(cursor));
}

nim_status nim_moves_new(const nim_rules *rules, nim_config config, const nim_options *options,
                         nim_moves **moves)
{
    static const nim_stepper stepper = {
        .state_size = sizeof(nim_row_walk), .next = next, .end = end};
    nim_moves *made = *moves = NULL;
    nim_context context;
    NIM_TRY(nim_context_init(&context, options));
    NIM_TRY(NIM_ZEROED(&context, made, 1));
    *made = (nim_moves){.context = &made->own, .own = context};
    nim_status status = nim_cursor_open(&made->cursor, made->context,
                                        (nim_query){.stepper = &stepper, .from = config});
    if (status == NIM_OK) {
        nim_walk_init(nim_walk_of(&made->cursor), made->context, rules);
        status = nim_cursor_keep(&made->cursor);
    }
    if (status == NIM_OK) *moves = made;
    else nim_moves_free(made);
    return status;
}

nim_status nim_moves_next(nim_moves *moves, nim_move *move, nim_config *successor)
{
    NIM_TRY(NIM_WITH_ROOM(moves->context, nim_cursor_next(&moves->cursor, successor)));
    *move = nim_walk_of(&moves->cursor)->move;
    return NIM_OK;
}

void nim_moves_free(nim_moves *moves)
{
    if (!moves) return;
    nim_cursor_close(&moves->cursor);
    nim_free(moves->context, moves);
}
