/* A table with other rules on each row. It is won by making the XOR of the rows' values 0. */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>

enum { ROWS = 3 };

int main(void)
{
    const char *const texts[ROWS] = {"take:1-3", "take:1-5", "take:1-7"};
    const nim_heap heaps[ROWS] = {9, 10, 14};
    nim_rules *rules[ROWS] = {NULL};
    nim_solver *solvers[ROWS] = {NULL};
    uint64_t values[ROWS] = {0}, sum = 0;
    nim_status status = NIM_OK;

    for (size_t i = 0; i < ROWS && status == NIM_OK; i++) {
        status = nim_rules_parse(texts[i], NIM_NORMAL, NULL, &rules[i], NULL);
        if (status == NIM_OK) status = nim_solver_new(rules[i], NULL, &solvers[i]);
        if (status == NIM_OK)
            status = nim_value(solvers[i], (nim_config){&heaps[i], 1}, &values[i]);
        printf("%s on %" PRIu64 " has value %" PRIu64 "\n", texts[i], heaps[i], values[i]);
        sum ^= values[i];
    }
    for (size_t i = 0; i < ROWS && status == NIM_OK; i++) {
        nim_move move;
        status = nim_move_to_value(solvers[i], (nim_config){&heaps[i], 1}, values[i] ^ sum, &move);
        if (status == NIM_OK)
            printf("win by %" PRIu64 " to %" PRIu64 "\n", heaps[i], move.parts[0]);
        if (status == NIM_NO_MOVE) status = NIM_OK;
    }
    if (status != NIM_OK) fprintf(stderr, "%s\n", nim_status_text(status));

    for (size_t i = 0; i < ROWS; i++) {
        nim_solver_free(solvers[i]);
        nim_rules_free(rules[i]);
    }
    return status != NIM_OK;
}
