/* Adding up nim values. */
#include "heap/solver/tally.h"

#include "core/config.h"

void nim_tally_heap(const nim_sequence *sequence, nim_tally *tally, nim_heap heap, int sign)
{
    if (heap == 0) return;
    uint64_t value = nim_sequence_value(sequence, heap);
    tally->value ^= value;
    tally->overflows ^= nim_sequence_overflows(sequence, heap);
    if (value > 1) tally->large += (size_t)sign;
}

nim_status nim_tally_config(nim_sequence *sequence, nim_config config, nim_tally *tally)
{
    const nim_heap largest = nim_largest_heap(config);
    NIM_TRY(nim_sequence_reach(sequence, largest));
    *tally = (nim_tally){0};
    for (size_t i = 0; i < config.count; i++) nim_tally_heap(sequence, tally, config.heaps[i], 1);
    return NIM_OK;
}
