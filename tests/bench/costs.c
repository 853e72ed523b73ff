/* Measures the nim_costs of each set of kernels. */
#include <stdio.h>
#include <time.h>

#include "core/mix.h"
#include "heap/sequence/kernels/kernels.h"

enum { HEAPS = 8192, SOURCES = 1024, SPAN = 1024, TURN = NIM_TURN * NIM_RUN, TRIES = 2000 };
enum { ONE_UNIT, FOUR_UNITS, SIFT, FIND, MARK, JOBS };

static uint8_t digits[2][HEAPS], seen[SPAN + 256];
static uint16_t values[HEAPS];
static nim_source sources[SOURCES];

static void run(const nim_kernels *kernels, int job)
{
    static nim_reach reach;
    const nim_watchlist watchlist = {{0}};
    const nim_splits splits = {values + TURN,          values,   {digits[0], digits[1]},
                               {digits[1], digits[0]}, NIM_TURN, NIM_RUN};
    if (job == SIFT) kernels->sift(&watchlist, &splits, seen);
    else if (job == FIND) kernels->find_split(values, values + HEAPS - 1, TURN, SPAN);
    else if (job != MARK)
        kernels->gather(reach.rows[0], digits[0], sources, SOURCES, job == ONE_UNIT ? 1 : 4);
    for (size_t i = 0; job == MARK && i < TURN; i += (size_t)32 * NIM_MARKS)
        kernels->mark_runs(seen, values + i, values + HEAPS - 1 - i, 32, NIM_MARKS);
}

/* The least of many tries, in picoseconds. */
static double time_of(const nim_kernels *kernels, int job)
{
    double least = 1e18;
    for (int try = 0; try < TRIES; try++) {
        struct timespec start, end;
        timespec_get(&start, TIME_UTC);
        for (int i = 0; i < 10; i++) run(kernels, job);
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
        digits[0][i] = digits[1][i] = (uint8_t)(values[i] % 8);
        sources[i % SOURCES] = (nim_source){(int32_t)(nim_random(&seed) % (HEAPS - NIM_BLOCK)), 0};
    }
    for (size_t rank = 0; nim_kernels_at(rank); rank++) {
        double ps[JOBS];
        for (int job = 0; job < JOBS; job++) ps[job] = time_of(nim_kernels_at(rank), job);
        double unit = (ps[FOUR_UNITS] - ps[ONE_UNIT]) / 3 / SOURCES;
        printf("%s: source %.0f, unit %.0f, sift %.0f, find %.0f, split %.0f\n",
               nim_kernels_at(rank)->name, ps[ONE_UNIT] / SOURCES - unit, unit,
               ps[SIFT] * 64 / TURN, ps[FIND] * 64 / TURN, ps[MARK] / TURN);
    }
    return 0;
}
