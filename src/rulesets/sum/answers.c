/* A sum's values and outcomes, from those of its parts where that can be. */
#include "game/answers.h"
#include "game/moves.h"
#include "rulesets/sum/sum.h"

/* A game that is several parts may keep its work on only one of them, so a cancel must not cost the
 * values of those before. */
nim_status nim_sum_value(nim_game *sum, nim_config position, uint64_t *value)
{
    nim_partial_sum *last = &((nim_sum_game *)sum)->last;
    if (!nim_same_config(position, (nim_config){last->heaps, last->count})) {
        NIM_TRY(NIM_RESERVE(sum->context, last->values, sum->part_count));
        NIM_TRY(nim_config_copy(sum->context, position, &last->heaps));
        last->count = position.count;
        last->total = last->parts = 0;
    }
    for (nim_part part = {0}; nim_next_part(sum, position, &part);) {
        if (part.number <= last->parts) continue;
        uint64_t *found = &last->values[last->parts];
        *found = 0;
        if (!nim_is_loopy(part.game))
            NIM_TRY(nim_blame(sum, part.number, nim_game_value(part.game, part.position, found)));
        last->total ^= *found;
        last->parts++;
    }
    *value = last->total;
    return NIM_OK;
}

nim_status nim_part_total(const nim_part *part, uint64_t beside, nim_need need, nim_total *total)
{
    nim_game *game = part->game;
    *total = (nim_total){0};
    if (!nim_is_loopy(game)) return nim_game_value(game, part->position, &total->value);
    nim_game_forget_failure(game);
    return NIM_WITH_ROOM(game->context,
                         nim_search_total(game->search, part->position, beside, need, total));
}

/* Whoever gets the total will want its exits. They take memory of the part's, so they are first
 * found here, where that can make room and take the blame. */
static nim_status total_with_exits(const nim_part *part, uint64_t beside, nim_need need,
                                   nim_total *total)
{
    NIM_TRY(nim_part_total(part, beside, need, total));
    return need == NIM_AS_KNOWN ? NIM_OK : nim_find_exits(*total, &(nim_config){0});
}

/* One part with cycles is asked last, beside the value of all others, so that it need not have a
 * value of its own. That is the first that is not finite, or else the last. Any but the last has
 * had its value, and is asked for that again, since making room for a later part may have dropped
 * it. */
nim_status nim_sum_total(nim_game *sum, nim_config position, nim_need need, nim_total *total)
{
    nim_total others = {0};
    nim_part open = {0};
    const nim_need value_need = NIM_MIN(need, NIM_VALUE_NEEDED);
    size_t last = sum->part_count;
    while (!nim_is_loopy(sum->parts[last - 1])) last--;
    NIM_TRY(nim_sum_value(sum, position, &others.value));
    for (nim_part part = {0}; nim_next_part(sum, position, &part);) {
        if (!nim_is_loopy(part.game)) continue;
        nim_total own = {.unlabelled = 1};
        if (open.game || part.number < last)
            NIM_TRY(nim_blame(sum, part.number, nim_part_total(&part, 0, value_need, &own)));
        if (!open.game && own.unlabelled > 0) {
            open = part;
            continue;
        }
        others.value ^= own.value;
        others.unlabelled += own.unlabelled;
        others.infinite += own.infinite;
    }
    if (!open.game) __builtin_unreachable(); /* the last part with cycles is open at the latest */
    if (open.number < last) need = value_need;
    NIM_TRY(nim_blame(
        sum, open.number,
        NIM_WITH_ROOM(open.game->context, total_with_exits(&open, others.value, need, total))));
    total->unlabelled += others.unlabelled;
    total->infinite += others.infinite;
    return NIM_OK;
}

static bool deputizes(const nim_game *sum, const nim_part *deputy, const nim_part *part)
{
    return part->number == deputy->number ||
           (deputy->game->is_rows && nim_kind_of(sum, part) == nim_kind_of(sum, deputy));
}

static nim_status find_deputy(nim_game *sum, nim_config position, nim_part *deputy)
{
    nim_part first = *deputy = (nim_part){0};
    for (nim_part part = {0}; nim_next_part(sum, position, &part);) {
        bool moves = sum->part_count == 1;
        if (first.game && deputizes(sum, &first, &part)) continue;
        if (!moves)
            NIM_TRY(nim_blame(
                sum, part.number,
                NIM_WITH_ROOM(part.game->context, nim_has_move(part.game, part.position, &moves))));
        if (moves && first.game) return NIM_OK;
        if (moves) first = part;
    }
    if (!first.game || first.game->convention != sum->convention) return NIM_OK;

    nim_heap **joined = &((nim_sum_game *)sum)->joined;
    size_t count = 0;
    NIM_TRY(NIM_RESERVE(sum->context, *joined, position.count));
    for (nim_part part = {0}; nim_next_part(sum, position, &part);)
        if (deputizes(sum, &first, &part))
            nim_replace(*joined, &count, (nim_splice){count, count, part.position});
    *deputy = first;
    deputy->position = (nim_config){*joined, count};
    return NIM_OK;
}

nim_status nim_find_deputy(nim_game *sum, nim_config position, nim_part *deputy)
{
    *deputy = (nim_part){0};
    if (nim_is_loopy(sum) || sum->by_search ||
        (sum->method == NIM_BY_VALUES && sum->part_count > 1))
        return NIM_OK;
    return find_deputy(sum, position, deputy);
}

nim_part nim_part_with_row(const nim_game *sum, nim_config position, const nim_part *deputy,
                           size_t end, size_t *offset)
{
    nim_part part = {0};
    *offset = 0;
    while (nim_next_part(sum, position, &part)) {
        if (!deputizes(sum, deputy, &part)) continue;
        if (end <= *offset + part.position.count) break;
        *offset += part.position.count;
    }
    return part;
}

nim_status nim_sum_best_play(nim_game *sum, nim_remoteness_table *table, nim_config position,
                             nim_best_play *play)
{
    nim_part deputy;
    NIM_TRY(find_deputy(sum, position, &deputy));
    if (!deputy.game || !deputy.game->ruleset->best_play) return NIM_OK;
    NIM_TRY(deputy.game->ruleset->best_play(deputy.game, table, deputy.position, play));
    size_t offset;
    const nim_part part = nim_part_with_row(sum, position, &deputy, play->row + 1, &offset);
    play->row += part.start + 1 - offset;
    return NIM_OK;
}

nim_status nim_sum_wins(nim_game *sum, nim_config position, bool *wins)
{
    nim_part deputy;
    NIM_TRY(nim_find_deputy(sum, position, &deputy));
    if (deputy.game)
        return nim_blame(sum, deputy.number, nim_game_wins(deputy.game, deputy.position, wins));
    if (sum->method == NIM_BY_SEARCH) return nim_decide_by_search(sum, position, wins);
    uint64_t value;
    NIM_TRY(nim_sum_value(sum, position, &value));
    *wins = value != 0;
    return NIM_OK;
}
