/* The octal engine's thresholds. */
#include "sequence/octal/tuning.h"

const nim_tuning nim_default_tuning = {
    .census_piece = 1 << 20,
    .threads_from = 1024,
    .share_scan_from = 4096,
    .share_rows_from = 1024,
    .guess_from = 16384,
    .most_variety = 300,
    .learning_heaps = 2,
    .heaps_a_row = 80,
    .gap_a_variety = 4,
    .batch_work = 1 << 26,
    .row_bytes = 1 << 24,
    .witness_bytes = 12 << 20,
    .relearn_at = 64,
};
