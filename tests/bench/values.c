/* Computes nim values with chosen kernels, and prints what the yardstick prints.
 *
 *     values best|KERNELS THREADS RULES LAST_HEAP
 *
 * Exits with 77 if the processor lacks the kernels. */
#include <inttypes.h>
#include <nim/stream.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "heap/solver/solver.h"

int main(int argc, char **argv)
{
    if (argc != 5) return 2;
    const nim_kernels *kernels = nim_kernels_at(0);
    for (size_t rank = 1;
         kernels && strcmp(argv[1], "best") != 0 && strcmp(argv[1], kernels->name) != 0; rank++)
        kernels = nim_kernels_at(rank);
    if (!kernels) return 77;

    nim_options options = {.size = sizeof options, .threads = strtoul(argv[2], NULL, 10)};
    nim_heap last = strtoull(argv[4], NULL, 10);
    nim_rules *rules;
    nim_solver *solver;
    if (nim_rules_parse(argv[3], NIM_NORMAL, NULL, &rules, NULL) != NIM_OK) return 2;
    if (nim_solver_new(rules, &options, &solver) != NIM_OK) return 1;
    solver->sequence.kernels = kernels;

    const nim_summary *s;
    uint64_t sum = 0;
    if (nim_summarize(solver, 0, last, &s) != NIM_OK) return 1;
    for (uint64_t value = 0; value <= s->max; value++) sum += value * s->counts[value];
    printf("last %" PRIu64 " max %" PRIu64 " sum %" PRIu64 "\n", s->last_value, s->max, sum);
    nim_solver_free(solver);
    nim_rules_free(rules);
    return 0;
}
