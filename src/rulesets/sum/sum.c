/* Making a sum. */
#include "rulesets/sum/sum.h"

static size_t tidy(nim_game *sum, nim_heap *heaps, size_t count)
{
    size_t kept = 0;
    for (nim_part part = {0}; nim_next_part(sum, (nim_config){heaps, count}, &part);) {
        const size_t length = part.position.count;
        nim_heap *own = memmove(heaps + kept + 1, part.position.heaps, length * sizeof *heaps);
        heaps[kept] = nim_tidy(part.game, own, length);
        kept += 1 + (size_t)heaps[kept];
    }
    return kept;
}

static nim_status lay_out(nim_game *sum, size_t rows, nim_odometer *o)
{
    for (size_t i = 0; i < sum->part_count; i++) {
        const size_t length_at = o->region.rows;
        NIM_TRY(nim_add_wheel(o, NIM_FIXED, 0));
        NIM_TRY(nim_lay_out(sum->parts[i], rows, o));
        o->heaps[length_at] = o->region.rows - length_at - 1;
    }
    return NIM_OK;
}

static void release(nim_game *game)
{
    nim_sum_game *sum = (nim_sum_game *)game;
    for (size_t i = 0; sum->owns_parts && i < game->part_count; i++) nim_game_free(game->parts[i]);
    void *blocks[] = {(void *)game->parts, sum->kinds,  sum->last.heaps,
                      sum->last.values,    sum->joined, sum->tagged};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(&game->own, blocks[i]);
}

static const nim_ruleset ruleset = {.size = sizeof(nim_sum_game),
                                    .tree = {.width = LIBNIM_COUNTED,
                                             .list = nim_sum_list,
                                             .split = nim_sum_split,
                                             .is_star = nim_sum_is_star,
                                             .may_skip = true,
                                             .ends = true},
                                    .stepper = &nim_sum_stepper,
                                    .check = nim_sum_check,
                                    .tidy = tidy,
                                    .lay_out = lay_out,
                                    .wins = nim_sum_wins,
                                    .value = nim_sum_value,
                                    .best_play = nim_sum_best_play,
                                    .total = nim_sum_total,
                                    .progress = nim_sum_progress,
                                    .check_move = nim_sum_check_move,
                                    .show_position = nim_sum_show_position,
                                    .show_move = nim_sum_show_move,
                                    .read_position = nim_sum_read_position,
                                    .read_move = nim_sum_read_move,
                                    .explain = nim_sum_explain,
                                    .release = release};

static bool is_same_game(const nim_game *a, const nim_game *b)
{
    return a == b || (a->written && b->written && strcmp(a->text, b->text) == 0);
}

static nim_status add_parts(nim_sum_game *sum, nim_game *const *parts, size_t count)
{
    enum { MOST_COMPARED = 1024 }; /* parts; that only saves work, and takes quadratic time */
    nim_game *game = &sum->game;
    NIM_TRY(NIM_RESERVE_SIZED(&game->own, game->parts, count, sizeof(nim_game *)));
    NIM_TRY(NIM_RESERVE(&game->own, sum->kinds, count));
    nim_text text = {.context = &game->own, .chars = &game->names};
    game->finite = true;
    for (size_t i = 0; i < count; i++) {
        const nim_game *part = game->parts[i] = parts[i]->as_part ? parts[i]->as_part : parts[i];
        sum->kinds[i] = i < MOST_COMPARED ? 0 : i;
        while (!is_same_game(game->parts[sum->kinds[i]], part)) sum->kinds[i]++;
        game->search->tree.may_skip &= part->search->tree.may_skip;
        game->search->tree.ends &= part->search->tree.ends;
        if (part->search->tree.weigh) game->search->tree.weigh = nim_sum_weigh;
        game->search->tree.prunes |= part->search->tree.prunes;
        game->finite &= part->finite;
        game->draws |= part->draws;
        /* Moves round a loop in two parts leave the same position. */
        game->may_repeat |= part->may_repeat || (nim_is_loopy(part) && nim_is_loopy(game));
        game->search->tree.loopy |= nim_is_loopy(part);
        if (nim_is_loopy(part) && part->method != NIM_BY_VALUES) game->method = NIM_BY_SEARCH;
        game->names_fingerprint = nim_mix(game->names_fingerprint) + part->names_fingerprint;
        nim_append(&text, "%s%s%s", i > 0 ? "; " : "", part->text, count == 1 ? ";" : "");
    }
    game->part_count = count;
    game->text = game->names;
    game->description = "move in any one part";
    if (count == 1 && parts[0]->convention == game->convention)
        game->method = nim_game_method(parts[0]);
    return text.status;
}

nim_status nim_game_sum(nim_game *const *parts, size_t count, nim_convention convention,
                        const nim_options *options, nim_game **game)
{
    *game = NULL;
    if (count == 0) return NIM_BAD_INPUT;
    for (size_t i = 0; i < count; i++)
        if (parts[i]->part_count > 0) return NIM_BAD_INPUT;
    NIM_TRY(nim_game_begin(&ruleset, convention, options, game));
    return nim_game_end(add_parts((nim_sum_game *)*game, parts, count), game);
}
