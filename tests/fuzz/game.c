/* A game, a position and a typed move, a line each, are refused with a cause or play soundly. */
#include "fuzz.h"

static void require_sound_play(nim_game *game, nim_config position, const char *typed)
{
    nim_config after;
    nim_error error;
    bool wins, reply_wins;
    char text[512];
    if (nim_game_parse_move(game, typed, position, &after, &error) != NIM_OK)
        require(error.offset <= strlen(typed) && error.message[0]);
    else if (nim_game_check_move(game, position, after, &error) != NIM_OK)
        require(error.message[0]);
    else require(nim_game_format_move(game, position, after, text, sizeof text) < sizeof text);

    const nim_status status = nim_game_best_move(game, position, &after, &wins);
    nim_game_failure(game, status, &error);
    require(error.message[0]);
    if (status != NIM_OK) return;
    require(nim_game_check_move(game, position, after, NULL) == NIM_OK);
    require(nim_game_wins(game, after, &reply_wins) != NIM_OK || reply_wins != wins);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size), *rest = text;
    const char *rules = strsep(&rest, "\n"), *numbers = strsep(&rest, "\n");
    nim_heap heaps[12] = {3, 5};
    nim_config position = {heaps, 2};
    nim_game *game = NULL;
    if (nim_game_parse(rules, (nim_convention)(size % 2), &frugal, &game, NULL) == NIM_OK) {
        require(!strpbrk(nim_game_text(game), "\"<>&"));
        nim_config read = position;
        if (numbers && nim_game_parse_position(game, numbers, &read, NULL) == NIM_OK) {
            nim_game_format_position(game, read, (char[20]){0}, 20);
            position.count = read.count < 12 ? read.count : 12;
            for (size_t i = 0; i < position.count; i++) heaps[i] = read.heaps[i];
        }
        require_sound_play(game, position, rest ? rest : "1 1");
    }
    nim_game_free(game);
    free(text);
    return 0;
}
