/* The match game: take 1 or 2 matches in turn; whoever takes the last one wins. */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>
#include <string.h>

/* Asks until it gets a number from 1 to `most`. Gives 0 at the end of input. */
static nim_heap ask(const char *question, nim_heap most)
{
    char line[100];
    nim_heap number;
    size_t count;
    while (printf("%s ", question) > 0 && fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        nim_status status = nim_config_parse(line, strlen(line), &number, 1, &count, NULL);
        if (status == NIM_OK && count == 1 && number >= 1 && number <= most) return number;
        printf("Type a number from 1 to %" PRIu64 ".\n", most);
    }
    return 0;
}

static nim_status play(nim_solver *solver)
{
    nim_heap matches = ask("How many matches?", UINT64_MAX);
    bool yours = matches > 0 && ask("Who starts, you (1) or I (2)?", 2) == 1;
    for (; matches > 0 && !feof(stdin); yours = !yours) {
        printf("%" PRIu64 " left. ", matches);
        if (yours) {
            matches -= ask("How many do you take?", matches > 1 ? 2 : 1);
            continue;
        }
        nim_move move;
        nim_status status = nim_optimal_move(solver, (nim_config){&matches, 1}, &move, NULL);
        if (status != NIM_OK) return status;
        printf("I take %" PRIu64 ".\n", matches - move.parts[0]);
        matches = move.parts[0];
    }
    puts(matches > 0 || feof(stdin) ? "Goodbye." : yours ? "I win." : "You win!");
    return NIM_OK;
}

int main(void)
{
    nim_rules *rules;
    nim_solver *solver = NULL;
    nim_status status = nim_rules_parse("take:1-2", NIM_NORMAL, NULL, &rules, NULL);
    if (status == NIM_OK) status = nim_solver_new(rules, NULL, &solver);
    if (status == NIM_OK) status = play(solver);
    if (status != NIM_OK) fprintf(stderr, "%s\n", nim_status_text(status));
    nim_solver_free(solver);
    nim_rules_free(rules);
    return status != NIM_OK;
}
