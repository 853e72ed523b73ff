/* A lazy cursor over moves and the configurations that they lead to. */
#ifndef LIBNIM_MOVES_H
#define LIBNIM_MOVES_H

#include <nim/rules.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Yields each move once: by row, then by amount taken, then by number of parts, then by the parts
 * in dictionary order, all ascending. That order is fixed for good. A cursor holds one copy of the
 * configuration and constant memory besides, so it starts at once on any heap. */
typedef struct nim_moves nim_moves;

/* Makes a cursor over all legal moves. Fails with NIM_NO_MEMORY, NIM_LIMIT, or NIM_BAD_INPUT for
 * bad options. nim_winning_moves makes a cursor too. */
LIBNIM_API nim_status nim_moves_new(const nim_rules *rules, nim_config config,
                                    const nim_options *options, nim_moves **moves);

/* Gives the next move, or NIM_NO_MOVE from the end on:
 *
 *     while ((status = nim_moves_next(moves, &move, NULL)) == NIM_OK) ...
 *
 * Unless `successor` is NULL it receives the configuration after the move, as nim_config_apply
 * lays it out, valid until the cursor's next call; that takes time linear in the rows for a split.
 * After any other failure the cursor has not advanced, and the call may be repeated. */
LIBNIM_API nim_status nim_moves_next(nim_moves *moves, nim_move *move, nim_config *successor);

LIBNIM_API void nim_moves_free(nim_moves *moves);

#ifdef __cplusplus
}
#endif
#endif
