/* Marienbad against the computer: take any number from one row; whoever moves last wins. In the
 * film that player loses: for its game, make the rules with NIM_MISERE. */
#include <nim/nim.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Asks until a move is legal, and plays it. Gives NIM_NO_MOVE at the end of input. */
static nim_status ask(nim_match *match)
{
    nim_config rows = nim_match_config(match);
    char line[100], *rest;
    nim_config_format(rows, line, sizeof line);
    printf("The rows are %s. Which row, and how many? ", line);
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        size_t row = strtoul(line, &rest, 10) - 1;
        nim_heap take = strtoull(rest, NULL, 10);
        nim_move move = {row, 1, {row < rows.count ? rows.heaps[row] - take : 0}};
        nim_error error;
        nim_status status = nim_match_play(match, &move, &error);
        if (status != NIM_ILLEGAL_MOVE) return status;
        printf("No: %s. Again? ", error.message);
    }
    return NIM_NO_MOVE;
}

static nim_status reply(nim_match *match)
{
    nim_move move;
    nim_status status = nim_match_choose(match, NIM_LEVEL_PERFECT, (uint64_t)time(NULL), &move);
    if (status != NIM_OK) return status;
    printf("I leave %d in row %zu.\n", (int)move.parts[0], move.index + 1);
    return nim_match_play(match, &move, NULL);
}

int main(void)
{
    const nim_heap heaps[] = {1, 3, 5, 7};
    nim_rules *rules;
    nim_solver *solver = NULL;
    nim_match *match = NULL;
    nim_status status = nim_rules_parse("nim", NIM_NORMAL, NULL, &rules, NULL);
    if (status == NIM_OK) status = nim_solver_new(rules, NULL, &solver);
    if (status == NIM_OK) status = nim_match_new(solver, (nim_config){heaps, 4}, &match);

    while (status == NIM_OK && nim_match_winner(match) < 0)
        status = nim_match_turn(match) == 0 ? ask(match) : reply(match);
    if (status == NIM_OK) puts(nim_match_winner(match) == 0 ? "You win!" : "I win.");
    else puts(status == NIM_NO_MOVE ? "Goodbye." : nim_status_text(status));

    nim_match_free(match);
    nim_solver_free(solver);
    nim_rules_free(rules);
    return status > NIM_NO_MOVE;
}
