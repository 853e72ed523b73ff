/* The cursor over a configuration's moves. */
#include "heap/rules/moves.h"

#include "core/config.h"

void nim_moves_init(nim_moves *moves, nim_context *context, const nim_rules *rules,
                    nim_config config, nim_find_fn find)
{
    *moves = (nim_moves){.context = context, .config = config, .find = find};
    nim_walk_init(&moves->walk, context, rules);
}

nim_status nim_moves_detach(nim_moves **moves)
{
    nim_moves *cursor = *moves;
    nim_status status =
        cursor->copy ? NIM_OK : nim_config_copy(cursor->context, cursor->config, &cursor->copy);
    cursor->config.heaps = cursor->copy;
    if (status != NIM_OK) {
        nim_moves_free(cursor);
        *moves = NULL;
    }
    return status;
}

static nim_status find_any(nim_moves *moves)
{
    return nim_walk_next(&moves->walk) ? NIM_OK : NIM_NO_MOVE;
}

nim_status nim_moves_new(const nim_rules *rules, nim_config config, const nim_options *options,
                         nim_moves **moves)
{
    *moves = NULL;
    nim_context context;
    NIM_TRY(nim_context_init(&context, options));
    NIM_TRY(NIM_ZEROED(&context, *moves, 1));
    nim_moves_init(*moves, &(*moves)->own, rules, config, find_any);
    (*moves)->own = context;
    return nim_moves_detach(moves);
}

static nim_status advance(nim_moves *moves)
{
    nim_walk *walk = &moves->walk;
    for (size_t *row = &walk->move.index; *row < moves->config.count; ++*row) {
        if (!moves->walking) NIM_TRY(nim_walk_start(walk, moves->config.heaps[*row]));
        moves->walking = true;
        nim_status status = moves->find(moves);
        if (status != NIM_NO_MOVE) return status;
        moves->walking = false;
    }
    return NIM_NO_MOVE;
}

nim_status nim_moves_next(nim_moves *moves, nim_move *move, nim_config *successor)
{
    const nim_move *present = &moves->walk.move;
    nim_config *config = &moves->config;
    if (moves->applied)
        nim_config_revert(moves->copy, &config->count, present->index, present->part_count,
                          moves->walk.heap);
    moves->applied = false;
    NIM_TRY(advance(moves));
    *move = *present;
    if (successor) {
        NIM_TRY(nim_config_apply(*config, present, moves->copy, SIZE_MAX, &config->count));
        moves->applied = true;
        *successor = *config;
    }
    return NIM_OK;
}

void nim_moves_release(nim_moves *moves)
{
    if (moves->release) moves->release(moves);
    nim_walk_release(&moves->walk);
    nim_free(moves->context, moves->copy);
}

void nim_moves_free(nim_moves *moves)
{
    if (!moves) return;
    nim_moves_release(moves);
    nim_free(moves->context, moves);
}
