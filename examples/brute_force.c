/* Solves rows 1,3,5,... by search and by Bouton's theorem. They agree, but only one stays cheap. */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>
#include <time.h>

int main(void)
{
    const nim_heap heaps[] = {1, 3, 5, 7, 9, 11, 13, 15, 17, 19};
    nim_rules *rules;
    nim_status status = nim_rules_parse("nim", NIM_NORMAL, NULL, &rules, NULL);
    bool agree = true;

    puts("rows  Bouton  search  positions  seconds");
    for (size_t rows = 1; rows <= 10 && status == NIM_OK; rows++) {
        nim_config config = {heaps, rows};
        nim_solver *solver; /* a new one, so that each search starts from nothing */
        bool wins = false;
        clock_t start = clock();
        status = nim_solver_new(rules, NULL, &solver);
        if (status == NIM_OK) status = nim_wins_bruteforce(solver, config, &wins);
        if (status == NIM_OK)
            printf("%4zu  %6s  %6s  %9" PRIu64 "  %7.3f\n", rows,
                   nim_bouton_wins(config) ? "win" : "loss", wins ? "win" : "loss",
                   nim_solver_statistic(solver, NIM_STAT_POSITIONS),
                   (double)(clock() - start) / CLOCKS_PER_SEC);
        agree = agree && wins == nim_bouton_wins(config);
        nim_solver_free(solver);
    }
    puts(status != NIM_OK ? nim_status_text(status) : agree ? "They agree." : "They differ!");
    nim_rules_free(rules);
    return status != NIM_OK || !agree;
}
