/* Measures the nim_costs of each set of kernels. */
#include <stdio.h>
#include <time.h>

#include "core/mix.h"
#include "heap/sequence/kernels/kernels.h"

enum { HEAPS = 8192, SOURCES = 1024, SPAN = 1024, TURN = NIM_TURN * NIM_TEETH, TRIES = 2000 };
enum { ONE_UNIT, FOUR_UNITS, EIGHT_UNITS, SIFT, FIND, MARK, JOBS };

static uint8_t page[HEAPS], seen[SPAN + 256];
static uint16_t values[HEAPS];
static nim_source sources[SOURCES];
static _Alignas(64) nim_comb combs[2 * NIM_TURN];

static void run(const nim_kernels *kernels, const nim_watchlist *watchlist, int job)
{
    static nim_reach reach;
    const size_t units[] = {1, 4, 8};
    if (job == SIFT) kernels->sift(seen, combs, &combs[2 * NIM_TURN - 1], NIM_TURN, watchlist);
    else if (job == FIND) kernels->find_run(values, values + HEAPS - 1, TURN, SPAN);
    else if (job != MARK) kernels->gather(reach.rows[0], page, sources, SOURCES, units[job]);
    for (size_t i = 0; job == MARK && i < TURN; i += (size_t)32 * NIM_MARKS)
        kernels->mark_runs(seen, values + i, values + HEAPS - 1 - i, 32, NIM_MARKS);
}

/* The least of many tries, in picoseconds. */
static double time_of(const nim_kernels *kernels, int job)
{
    nim_watchlist watchlist = {0};
    memset(seen, 1, sizeof seen);
    seen[SPAN] = 0;
    kernels->aim(&watchlist, seen, SPAN, SPAN + 1);
    double least = 1e18;
    for (int try = 0; try < TRIES; try++) {
        struct timespec start, end;
        timespec_get(&start, TIME_UTC);
        for (int i = 0; i < 10; i++) run(kernels, &watchlist, job);
        timespec_get(&end, TIME_UTC);
        double each = (double)(end.tv_sec - start.tv_sec) * 1e11 +
                      (double)(end.tv_nsec - start.tv_nsec) * 100;
        if (each < least) least = each;
    }
    return least;
}

int main(void)
{
    uint64_t seed = 1;
    for (size_t i = 0; i < HEAPS; i++) {
        values[i] = (uint16_t)(nim_random(&seed) % SPAN);
        page[i] = (uint8_t)(values[i] % 8);
        sources[i % SOURCES] = (nim_source){(int32_t)(nim_random(&seed) % (HEAPS - NIM_BLOCK)), 0};
    }
    for (size_t rank = 0; nim_kernels_at(rank); rank++) {
        double ps[JOBS];
        for (int job = 0; job < JOBS; job++) ps[job] = time_of(nim_kernels_at(rank), job);
        double unit = (ps[EIGHT_UNITS] - ps[FOUR_UNITS]) / 4 / SOURCES;
        printf("%s: source %.0f, unit %.0f, alone %.0f, sift %.0f, find %.0f, split %.0f\n",
               nim_kernels_at(rank)->name, ps[FOUR_UNITS] / SOURCES - 4 * unit, unit,
               ps[ONE_UNIT] / SOURCES, ps[SIFT] * 64 / TURN, ps[FIND] * 64 / TURN, ps[MARK] / TURN);
    }
    return 0;
}
