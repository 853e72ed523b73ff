/* Asking the library what the options call for. */
#include "answer.h"

#include <stdlib.h>

#include "failure.h"

/* What the library gives lasts only until its next call. */
static nim_status keep(heap_list *list, nim_config given)
{
    nim_heap *heaps = realloc(list->heaps, (given.count + 1) * sizeof *heaps);
    if (!heaps) return NIM_NO_MEMORY;
    *list = (heap_list){heaps, given.count, given.count};
    for (size_t i = 0; i < given.count; i++) heaps[i] = given.heaps[i];
    return NIM_OK;
}

static nim_status find_move(const job *j, nim_config position, answer *a)
{
    /* A theorem may give the outcome, where the move needs a search or does not fit. */
    nim_status status = j->solver ? NIM_OK : nim_game_outcome(j->game, position, &a->outcome);
    a->known = !j->solver && status == NIM_OK;
    if (status != NIM_OK) return status;
    nim_config move;
    bool wins = false;
    status = nim_game_best_move(j->game, position, &move, j->solver ? &wins : NULL);
    if (j->solver) a->outcome = wins ? NIM_WIN : NIM_LOSS;
    a->known |= status == NIM_OK || status == NIM_NO_MOVE;
    if (status == NIM_OK) status = keep(&a->move, move);
    a->has_move = status == NIM_OK;
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status find_value(nim_game *game, nim_config position, answer *a)
{
    nim_status status = nim_game_value(game, position, &a->value);
    a->has_value = status == NIM_OK;
    if (status != NIM_INFINITE) return status;
    nim_config exits;
    status = nim_game_exits(game, position, &exits.heaps, &exits.count);
    if (status == NIM_OK) status = keep(&a->exits, exits);
    a->is_infinite = status == NIM_OK;
    return status;
}

static nim_status find_genus(nim_game *game, nim_config position, answer *a)
{
    nim_config genus;
    const nim_status status = nim_game_genus(game, position, &genus.heaps, &genus.count);
    return status == NIM_OK ? keep(&a->genus, genus) : status;
}

/* The game remembers its options' remoteness, so this is quick unless they are very many. Then the
 * move stays as it is. */
static void seek_best_play(nim_game *game, nim_config position, answer *a)
{
    enum { MOST_HEAPS = 1 << 20 };
    nim_successors *moves;
    nim_config after;
    nim_status status =
        (a->outcome == NIM_WIN ? nim_game_winning_moves : nim_game_moves)(game, position, &moves);
    uint64_t found = a->remoteness;
    for (size_t seen = 0; status == NIM_OK && found + 1 != a->remoteness && seen < MOST_HEAPS;
         seen += 1 + position.count) {
        status = nim_successors_next(moves, &after);
        if (status == NIM_OK) status = nim_game_remoteness(game, after, &found);
    }
    a->is_best_play =
        status == NIM_OK && found + 1 == a->remoteness && keep(&a->move, after) == NIM_OK;
    nim_successors_free(moves);
}

static nim_status find_all(const job *j, nim_config position, answer *a)
{
    const bool wants_value = j->set.value || j->set.genus;
    const bool has_values = nim_game_method(j->game) == NIM_BY_VALUES;
    nim_status status = find_move(j, position, a);
    if (status == NIM_OK && (has_values || wants_value)) {
        const nim_status valued = find_value(j->game, position, a);
        if (wants_value) status = valued;
    }
    if (status == NIM_OK && j->set.genus) status = find_genus(j->game, position, a);
    if (status != NIM_OK || !j->set.remoteness || a->outcome == NIM_DRAW) return status;
    status = nim_game_remoteness(j->game, position, &a->remoteness);
    a->has_remoteness = status == NIM_OK;
    if (a->has_remoteness && a->has_move) seek_best_play(j->game, position, a);
    return status;
}

void find_answer(job *j, nim_config position, answer *a)
{
    *a = (answer){0};
    a->status = find_all(j, position, a);
    watch_wipe();
    if (a->status != NIM_OK) a->reason = reason_for(j, a->status);
}

void free_answer(answer *a)
{
    free(a->move.heaps);
    free(a->exits.heaps);
    free(a->genus.heaps);
}
