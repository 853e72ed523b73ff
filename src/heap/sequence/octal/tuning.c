/* The octal engine's thresholds. */
#include "heap/sequence/octal/tuning.h"

const nim_tuning nim_default_tuning = {
    .census_piece = 1 << 20,
    .threads_from = 1024,
    .share_scan_from = 4096,
    .share_guess_from = 10000,
    .guess_from = 2048,
    .eagerness = 1,
    .batch_cost = 10000000000,
    .slice_cost = 8000000,
    .page_bytes = 1 << 24,
    .relearn_at = 4,
    .window_a_value = 1024,
    .hold_below = 1 << 22,
    .most_marks = 1024,
};
