/* Saving and loading what a game's searches have found. docs/formats.md has the format. */
#include "search/checkpoint.h"

#include "game/ruleset.h"

enum { FORMAT = 1 };

/* A game has its own search and its rival, and then those of each part. NULL if it lacks this one.
 */
static nim_search *search_at(const nim_game *game, uint64_t number)
{
    const uint64_t part = (number - 1) / 2;
    if (part > game->part_count) return NULL;
    if (part > 0) game = game->parts[part - 1];
    return number % 2 ? game->search : game->rival;
}

static bool is_written(const nim_game *game)
{
    for (size_t i = 0; i < game->part_count; i++)
        if (!game->parts[i]->written) return false;
    return game->written || game->part_count > 0;
}

nim_status nim_game_save(const nim_game *game, nim_write_fn write, void *user)
{
    if (!is_written(game)) return NIM_BAD_INPUT;
    nim_wire wire;
    nim_wire_open(&wire, write, NULL, user);
    nim_put_magic(&wire, NIM_OF_SEARCH, FORMAT);
    nim_put_text(&wire, game->text);
    for (uint64_t number = 1; number <= 2 * (1 + (uint64_t)game->part_count); number++)
        if (search_at(game, number)) nim_put_search(search_at(game, number), number, &wire);
    nim_put_number(&wire, 4, 0);
    nim_put_crc(&wire);
    return wire.status;
}

/* A cancelled load starts again from the first byte, so it ticks patiently. */
static nim_status take_blocks(nim_game *game, nim_wire *wire, nim_error *error)
{
    nim_block block;
    uint64_t refills = 2; /* so that a full table fits the limit that it was saved under */
    for (uint64_t words = 0;; words += block.count) {
        NIM_TRY(nim_get_block(wire, &block, error));
        if (block.search == 0) return NIM_OK;
        nim_search *search = search_at(game, block.search);
        nim_status status = search ? nim_take_block(search, &block, &refills) : NIM_CORRUPT;
        if (status == NIM_CORRUPT)
            return NIM_FAIL(error, status, 0, "the checkpoint is damaged: a block is invalid");
        if (status == NIM_OK)
            status = nim_tick_patiently(game->context, &game->loading, 100 * (uint64_t)block.count,
                                        words / 2, 0);
        NIM_TRY(nim_plain_error(error, status));
    }
}

nim_status nim_game_load(nim_game *game, nim_read_fn read, void *user, nim_error *error)
{
    nim_game_forget_failure(game);
    if (!is_written(game))
        return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                        "a game by callback, or of tokens, has no checkpoints");
    nim_wire wire;
    uint64_t format;
    nim_wire_open(&wire, NULL, read, user);
    NIM_TRY(nim_get_magic(&wire, NIM_OF_SEARCH, FORMAT, &format, error));
    NIM_TRY(nim_get_text(&wire, game->text, error));
    const nim_activity before = nim_start(game->context, NIM_LOADING);
    const nim_status status = nim_end_try(&game->loading, take_blocks(game, &wire, error));
    game->context->doing = before;
    return status == NIM_OK ? nim_get_end(&wire, error) : status;
}
