/* A heap's options, taken one at a time. */
#include "heap/sequence/octal/game.h"

enum { RUNS = 64, FIRST_RUN = 256 }; /* splits */

bool nim_is_octal(const nim_rules *rules)
{
    nim_code code = nim_code_of(rules);
    return code.count > 0 && code.tail == 0 && nim_most_parts(rules) == 2 &&
           !(code.all & nim_demand(2, NIM_EQUAL));
}

nim_status nim_octal_game_init(nim_octal_game *game, const nim_rules *rules)
{
    game->code = nim_code_of(rules);
    NIM_TRY(NIM_RESERVE(game->context, game->splits, game->code.count));
    for (size_t take = 0; take < game->code.count; take++)
        if (game->code.digits[take] & NIM_LEAVE_TWO) game->splits[game->split_count++] = take;
    return NIM_OK;
}

static void mark_runs(const nim_octal_game *game, size_t rest, size_t from, size_t runs,
                      size_t stride, uint8_t *seen)
{
    for (size_t now; runs > 0; runs -= now, from += now * stride)
        game->kernels->mark_runs(seen, game->head + from, game->values + (rest - from),
                                 now = NIM_MIN(runs, 32), stride);
}

void nim_mark_splits(const nim_octal_game *game, size_t heap, size_t take, size_t from, size_t to,
                     uint8_t *seen)
{
    const size_t rest = heap - take, end = NIM_MIN(to, nim_last_part(game, heap, take) + 1);
    if (from + NIM_MARKS <= end) {
        mark_runs(game, rest, from, (end - from) / NIM_MARKS, NIM_MARKS, seen);
        mark_runs(game, rest, end - NIM_MARKS, 1, 0, seen);
    } else {
        for (size_t a = from; a < end; a++) seen[game->head[a] ^ game->values[rest - a]] = 1;
    }
}

/* Neighbouring splits have like values, so spread runs find several times as many. */
void nim_mark_sample(const nim_octal_game *game, size_t heap, size_t from, size_t count,
                     uint8_t *seen)
{
    for (size_t t = 0; t < game->split_count; t++) {
        const size_t take = game->splits[t], end = nim_last_part(game, heap, take) + 1;
        const size_t length = end - NIM_MIN(from, end),
                     runs = NIM_MIN(count / game->split_count + NIM_MARKS, length) / NIM_MARKS;
        if (runs > 0) mark_runs(game, heap - take, from, runs, length / runs, seen);
    }
}

void nim_mark_unsplit(const nim_octal_game *game, size_t heap, uint8_t *seen)
{
    for (size_t take = 0; take < game->code.count && take <= heap; take++)
        if (game->code.digits[take] & (heap > take ? NIM_LEAVE_ONE : NIM_LEAVE_NONE))
            seen[game->values[heap - take]] = 1;
}

/* Tries the splits whose smaller part is among the `length` from `from` on. */
static bool splits_to(const nim_octal_game *game, size_t heap, uint16_t value, size_t from,
                      size_t length)
{
    for (size_t t = 0; t < game->split_count; t++) {
        const size_t take = game->splits[t], end = nim_last_part(game, heap, take) + 1;
        const size_t count = from < end ? NIM_MIN(length, end - from) : 0;
        if (count > 0 &&
            game->kernels->find_run(game->head + from, game->values + (heap - take - from), count,
                                    value) < count)
            return true;
    }
    return false;
}

bool nim_reaches(const nim_octal_game *game, size_t heap, uint16_t value)
{
    const size_t end = (game->window > 0 ? game->window : heap / 2) + 1;
    /* Neighbouring splits have like values, so the runs of a stretch are taken far apart: a step of
     * about 5/8, if it is odd, comes to each of 2^k once. Each stretch is longer than the last. */
    for (size_t first = 1, length = FIRST_RUN; first < end; first += RUNS * length, length *= 2) {
        size_t runs = RUNS;
        while (runs / 2 * length >= end - first) runs /= 2;
        for (size_t i = 1, step = runs * 5 / 8 | 1; i <= runs; i++)
            if (splits_to(game, heap, value, first + (i * step & (runs - 1)) * length, length))
                return true;
    }
    for (size_t take = 1; take < game->code.count && take < heap; take++)
        if ((game->code.digits[take] & NIM_LEAVE_ONE) && game->values[heap - take] == value)
            return true;
    return false;
}
