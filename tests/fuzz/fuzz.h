/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <nim/nim.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition)
{
    if (!condition) abort();
}

static inline bool stop_soon(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    (void)done;
    (void)total;
    return false;
}

static const nim_options frugal = {
    .size = sizeof frugal, .memory_limit = 1 << 22, .progress = stop_soon};

/* If the solver answers, its move must be legal and must turn the outcome. */
static inline void require_sound_move(const nim_rules *rules, nim_solver *solver, nim_heap heap)
{
    nim_heap heaps[2 + LIBNIM_MAX_PARTS] = {heap, 5};
    nim_config config = {heaps, 2};
    nim_move move;
    bool wins, reply_wins;
    if (nim_optimal_move(solver, config, &move, &wins) != NIM_OK) return;
    require(nim_check_move(rules, config, &move, NULL) == NIM_OK);
    require(nim_config_apply(config, &move, heaps, 2 + LIBNIM_MAX_PARTS, &config.count) == NIM_OK);
    require(nim_wins(solver, config, &reply_wins) != NIM_OK || reply_wins != wins);
}

#endif
