/* A match's text is refused with a cause, or gives a match whose own text reads back the same. */
#include "fuzz.h"

static void require_round_trip(nim_game *game, nim_match *match, nim_seating seating)
{
    const char *text, *again;
    nim_match *twin;
    if (nim_match_format(match, &seating, &text) != NIM_OK) return;
    require(!strpbrk(text, " \"<>#\\"));
    const nim_status status = nim_match_parse(text, game, &seating, &twin, NULL);
    require(status == NIM_OK || status == NIM_LIMIT);
    if (twin && nim_match_format(twin, &seating, &again) == NIM_OK)
        require(strcmp(text, again) == 0);
    nim_match_free(twin);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    nim_seating seating = {.size = sizeof seating};
    nim_error error = {0};
    nim_game *game;
    nim_match *match = NULL;
    nim_status status = nim_match_parse_game(text, &frugal, &game, &error);
    if (status == NIM_OK) status = nim_match_parse(text, game, &seating, &match, &error);
    if (status == NIM_OK) require_round_trip(game, match, seating);
    else require(!match && error.message[0]);
    nim_match_free(match);
    nim_game_free(game);
    free(text);
    return 0;
}
