/* The stubborn level. A position's remoteness is how many moves the game lasts if the winner
 * hurries and the loser delays (Steinhaus). The theory says who wins, so the search follows only
 * winning moves from a won position. It starts afresh at each move, so that its reach, and with
 * that its choice, does not depend on what was asked before. */
#include "match/match.h"
#include "rulesets/classics/classic.h"

enum { MOST_STEPS = 1 << 20, MOST_DEPTH = 1 << 14 };

typedef struct frame {
    nim_successors *moves; /* which has the position */
    uint32_t best;         /* the remoteness so far; 0 until a move is known */
    bool pending;          /* whether the cursor's move has yet to be weighed */
} frame;

typedef struct nim_delay {
    nim_table known; /* 1 + the remoteness */
    frame *stack;
    size_t depth;
    uint64_t steps;
    nim_heap *key, *choice;
    size_t choice_count;
    bool wins; /* at the root; it alternates from there */
    bool hopeless;
} nim_delay;

static void release_search(nim_delay *d, nim_context *context)
{
    while (d->depth > 0) nim_successors_free(d->stack[--d->depth].moves);
    nim_table_release(&d->known, context);
    NIM_FREE(context, d->stack);
}

void nim_forget_delay(nim_match *match)
{
    nim_delay *d = match->delay;
    if (!d) return;
    release_search(d, match->context);
    nim_free(match->context, d->key);
    nim_free(match->context, d->choice);
    NIM_FREE(match->context, match->delay);
}

static bool is_won(const nim_delay *d, size_t depth)
{
    return d->wins == (depth % 2 == 0);
}

/* Other games' tidy forms may win and lose alike, but last for a different time. */
static nim_status look_up(nim_match *match, nim_config position, nim_entry **entry)
{
    nim_delay *d = match->delay;
    nim_game *game = match->game;
    NIM_TRY(NIM_RESERVE(match->context, d->key, position.count + 1));
    for (size_t i = 0; i < position.count; i++) d->key[i + 1] = position.heaps[i];
    if (game->solver || nim_classic_of(game))
        position.count = game->genre->tidy(game, d->key + 1, position.count);
    position.heaps = d->key + 1;
    d->key[0] = position.count;
    return nim_table_add(&d->known, match->context, nim_key_of(position), position, entry);
}

static nim_status push(nim_match *match, nim_config position)
{
    nim_delay *d = match->delay;
    nim_successors *moves;
    NIM_TRY(NIM_RESERVE(match->context, d->stack, d->depth + 1));
    NIM_TRY(nim_successors_new(match->game, position,
                               is_won(d, d->depth) ? NIM_TO_LOSS : NIM_ALL_MOVES, 0, &moves));
    d->stack[d->depth++] = (frame){.moves = moves};
    d->steps += 4;
    return NIM_OK;
}

static nim_status weigh(nim_match *match, frame *top, uint32_t remoteness)
{
    nim_delay *d = match->delay;
    const bool better = top->best == 0 ||
                        (is_won(d, d->depth - 1) ? remoteness < top->best : remoteness > top->best);
    if (better && d->depth == 1) {
        NIM_TRY(nim_config_copy(match->context, top->moves->after, &d->choice));
        d->choice_count = top->moves->after.count;
    }
    if (better) top->best = remoteness;
    top->pending = false;
    d->steps += 1 + top->moves->after.count / 8;
    return NIM_OK;
}

static nim_status step(nim_match *match)
{
    nim_delay *d = match->delay;
    frame *top = &d->stack[d->depth - 1];
    nim_entry *entry;
    const nim_status status = top->pending ? NIM_OK : nim_successors_step(top->moves);
    if (status == NIM_NO_MOVE) {
        NIM_TRY(look_up(match, top->moves->from, &entry));
        entry->note = top->best + 1;
        nim_successors_free(d->stack[--d->depth].moves);
        return NIM_OK;
    }
    NIM_TRY(status);
    top->pending = true;
    NIM_TRY(look_up(match, top->moves->after, &entry));
    return entry->note ? weigh(match, top, entry->note) : push(match, top->moves->after);
}

static nim_status search(nim_match *match)
{
    if (!match->delay) NIM_TRY(NIM_ZEROED(match->context, match->delay, 1));
    nim_delay *d = match->delay;
    if (d->steps == 0) {
        NIM_TRY(nim_game_wins(match->game, nim_match_config(match), &d->wins));
        NIM_TRY(push(match, nim_match_config(match)));
    }
    while (d->depth > 0) {
        if (d->steps > MOST_STEPS || d->depth > MOST_DEPTH) return NIM_NO_MOVE;
        NIM_TRY(step(match));
        NIM_TRY(nim_tick(match->context, 300, d->known.entries, 0));
    }
    return NIM_OK;
}

nim_status nim_choose_stubbornly(nim_match *match, nim_config *after)
{
    if (match->delay && match->delay->hopeless) return NIM_NO_MOVE;
    nim_status status = search(match);
    nim_delay *d = match->delay;
    if (status == NIM_CANCELLED) return status;
    if (status == NIM_OK) {
        status = nim_config_copy(match->context, (nim_config){d->choice, d->choice_count},
                                 &match->chosen);
        *after = (nim_config){match->chosen, d->choice_count};
    }
    const bool hopeless = status == NIM_NO_MOVE || status == NIM_LIMIT || status == NIM_OVERFLOW;
    if (hopeless && d) {
        /* The perfect level comes next, and may be cancelled too. */
        release_search(d, match->context);
        d->hopeless = true;
    } else {
        nim_forget_delay(match);
    }
    return hopeless ? NIM_NO_MOVE : status;
}
