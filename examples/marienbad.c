/* Marienbad against the computer: take any number from one row; whoever moves last wins. In the
 * film that player loses: for its game, pass NIM_MISERE. */
#include <nim/nim.h>
#include <stdio.h>
#include <time.h>

/* Asks until a move is legal, and plays it. Gives NIM_NO_MOVE at the end of input. */
static nim_status ask(nim_game *game, nim_match *match)
{
    char line[100];
    nim_config_format(nim_match_config(match), line, sizeof line);
    printf("The rows are %s. Which row, and how many? ", line);
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        nim_config after;
        nim_error error;
        nim_status status =
            nim_game_parse_move(game, line, nim_match_config(match), &after, &error);
        if (status == NIM_OK) status = nim_match_play_to(match, after, &error);
        if (status != NIM_BAD_INPUT && status != NIM_ILLEGAL_MOVE) return status;
        printf("No: %s. Again? ", error.message);
    }
    return NIM_NO_MOVE;
}

static nim_status reply(nim_game *game, nim_match *match)
{
    nim_config after;
    char words[512];
    nim_status status = nim_match_choose_to(match, NIM_LEVEL_PERFECT, (uint64_t)time(NULL), &after);
    if (status != NIM_OK) return status;
    nim_game_format_move(game, nim_match_config(match), after, words, sizeof words);
    printf("I play %s.\n", words);
    return nim_match_play_to(match, after, NULL);
}

int main(void)
{
    const nim_heap heaps[] = {1, 3, 5, 7};
    nim_game *game;
    nim_match *match = NULL;
    nim_status status = nim_game_parse("nim", NIM_NORMAL, NULL, &game, NULL);
    if (status == NIM_OK) status = nim_match_from_game(game, (nim_config){heaps, 4}, &match);

    while (status == NIM_OK && nim_match_winner(match) < 0)
        status = (nim_match_turn(match) == 0 ? ask : reply)(game, match);
    if (status == NIM_OK) puts(nim_match_winner(match) == 0 ? "You win!" : "I win.");
    else puts(status == NIM_NO_MOVE ? "Goodbye." : nim_status_text(status));

    nim_match_free(match);
    nim_game_free(game);
    return status > NIM_NO_MOVE;
}
