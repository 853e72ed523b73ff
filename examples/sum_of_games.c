/* A table with other rules on each row: a sum of games, and all its winning moves. */
#include <nim/nim.h>
#include <stdio.h>

int main(void)
{
    /* Each part's heaps come after their number. */
    const nim_heap heaps[] = {1, 9, 1, 14, 2, 3, 4};
    const nim_config position = {heaps, 7};
    nim_game *game;
    nim_error error;
    if (nim_game_parse("take:1-3; kayles; wythoff", NIM_NORMAL, NULL, &game, &error) != NIM_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    nim_successors *moves;
    nim_config after;
    nim_status status = nim_game_winning_moves(game, position, &moves);
    while (status == NIM_OK && (status = nim_successors_next(moves, &after)) == NIM_OK) {
        char text[512];
        nim_game_format_move(game, position, after, text, sizeof text);
        printf("win by %s\n", text);
    }
    if (status != NIM_NO_MOVE) fprintf(stderr, "%s\n", nim_status_text(status));
    nim_successors_free(moves);
    nim_game_free(game);
    return status != NIM_NO_MOVE;
}
