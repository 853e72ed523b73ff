/* Only a split with a rare part reaches a common value. So where the rare heaps are listed, a look
 * at those splits and a witness for each lower rare value settle a common heap. */
#include "heap/sequence/octal/settle.h"

#include <string.h>

enum {
    SAMPLE = 6, /* splits for each value, which leave few to be sought singly */
    SOUGHT = 64 /* splits that are looked through for each value, in all */
};

static void mark_rare_splits(const nim_octal_game *game, const nim_census *census, uint8_t *seen)
{
    const uint16_t *head = game->head, *values = game->values;
    const size_t *rare = census->rare;
    for (size_t t = 0; t < game->split_count; t++) {
        size_t take = game->splits[t], rest = game->count - NIM_MIN(take, game->count);
        size_t end = census->rare_count;
        while (end > 0 && rare[end - 1] >= rest) end--;
        /* Where equal parts are illegal, skip the part that is half of this. 0 skips none. */
        size_t equal =
            nim_sizes_of(game->code.digits[take], 2) == NIM_UNEQUAL && game->window == 0 ? rest : 0;
        for (size_t i = 0; i < end; i++)
            if (2 * rare[i] != equal) seen[head[rare[i]] ^ values[rest - rare[i]]] = 1;
    }
}

size_t nim_settle(const nim_octal_game *game, const nim_census *census, uint8_t *seen)
{
    const size_t heap = game->count;
    memset(seen, 0, game->span + 1);
    nim_mark_unsplit(game, heap, seen);
    nim_mark_sample(game, heap, 1, SAMPLE * game->largest, seen);
    if (census->sparse) mark_rare_splits(game, census, seen);
    for (size_t value = 0;; value++) {
        value += strlen((const char *)seen + value);
        if (value == game->span ||
            (census->sparse && nim_is_common(census->classes, value, heap)) ||
            !nim_reaches(game, heap, (uint16_t)value))
            return value;
    }
}

uint64_t nim_settle_cost(const nim_octal_game *game, const nim_census *census)
{
    const uint64_t find = game->kernels->costs.find,
                   rare = census->sparse ? census->rare_count : game->count;
    return (2 * rare * game->split_count + SAMPLE * game->largest + 200) *
               game->kernels->costs.split +
           SOUGHT * game->largest * find / 64;
}
