/* A game of one's own, by callback: take a proper divisor of the heap. */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>

static nim_status list_options(void *user, nim_heap heap, nim_listing *listing)
{
    (void)user;
    for (nim_heap divisor = 1; divisor <= heap / 2; divisor++) {
        nim_heap left = heap - divisor;
        if (heap % divisor == 0) nim_listing_add(listing, &left, 1);
    }
    return NIM_OK;
}

int main(void)
{
    const nim_heap heaps[] = {12, 40, 99};
    uint64_t values[16];
    nim_rules *rules;
    nim_solver *solver = NULL;
    nim_move move;
    bool wins = false;

    nim_status status = nim_rules_from_callback(list_options, NULL, NIM_NORMAL, NULL, &rules);
    if (status == NIM_OK) status = nim_solver_new(rules, NULL, &solver);
    if (status == NIM_OK) status = nim_heap_values(solver, 1, 16, values);
    if (status == NIM_OK) status = nim_optimal_move(solver, (nim_config){heaps, 3}, &move, &wins);
    if (status == NIM_OK) {
        printf("values from heap 1:");
        for (size_t i = 0; i < 16; i++) printf(" %" PRIu64, values[i]);
        printf("\n12 40 99 is %s: move %" PRIu64 " to %" PRIu64 "\n", wins ? "won" : "lost",
               heaps[move.index], move.parts[0]);
    } else {
        fprintf(stderr, "%s\n", nim_status_text(status));
    }
    nim_solver_free(solver);
    nim_rules_free(rules);
    return status != NIM_OK;
}
