/* Choosing the mask that makes the fewest heaps rare, and listing those heaps. */
#include <string.h>

#include "sequence/octal/octal.h"

static nim_status count_values(nim_octal *octal)
{
    nim_classes *classes = &octal->classes;
    const nim_store *store = &octal->sequence->store;
    size_t span = (size_t)nim_store_span(store);
    /* The upper half is scratch for the transform. */
    NIM_TRY(NIM_RESERVE(octal->sequence->context, classes->counts, 4 * span));
    uint64_t *counts = classes->counts;
    memset(counts + 2 * classes->span, 0, 2 * (span - classes->span) * sizeof *counts);
    classes->span = span;
    const uint16_t *values = nim_octal_values(octal);
    for (size_t heap = NIM_MAX(classes->counted, 1), end = store->count; heap < end; heap++)
        counts[2 * (size_t)values[heap] + ((heap ^ classes->phase) & 1)]++;
    classes->counted = store->count;

    double alike = 0; /* the chance that two heaps have the same value */
    for (size_t value = 0; value < span; value++) {
        double share = (double)(counts[2 * value] + counts[2 * value + 1]) / (double)store->count;
        alike += share * share;
    }
    classes->variety = alike > 0 ? (size_t)(1 / alike) : 1;
    return NIM_OK;
}

/* The Walsh-Hadamard transform of the counts gives, for every mask at once, the number of rare
 * heaps minus the number of common ones. The lowest bit of its index is `by_position`. */
static void choose_mask(nim_octal *octal)
{
    nim_classes *classes = &octal->classes;
    size_t size = 2 * classes->span;
    uint64_t *excess = memcpy(classes->counts + size, classes->counts, size * sizeof *excess);
    for (size_t bit = 1; bit < size; bit *= 2)
        for (size_t i = 0; i < size; i++)
            if (!(i & bit)) {
                uint64_t with = excess[i | bit];
                excess[i | bit] = excess[i] - with;
                excess[i] += with;
            }

    size_t step = 1; /* position can count only if all splits take amounts of one parity */
    for (size_t s = 0; s < octal->split_count; s++)
        if (octal->splits[s] % 2 != classes->phase) step = 2;
    size_t old = 2 * (size_t)classes->mask + classes->by_position, best = NIM_MAX(old, 2);
    uint64_t heaps = excess[0];
    for (size_t i = 2; i < size; i += step)
        if (heaps + excess[i] < heaps + excess[best]) best = i;

    bool sparse = (heaps + excess[best]) / 2 < heaps / 4;
    if (best != old || !sparse || !classes->sparse) classes->rare_count = classes->listed = 0;
    classes->mask = (unsigned)(best / 2);
    classes->by_position = best % 2;
    classes->sparse = sparse;
}

static nim_status list_rare(nim_octal *octal)
{
    nim_classes *classes = &octal->classes;
    const uint16_t *values = nim_octal_values(octal);
    size_t end = octal->sequence->store.count;
    for (size_t heap = NIM_MAX(classes->listed, 1); classes->sparse && heap < end; heap++) {
        if (nim_is_common(classes, values[heap], heap)) continue;
        NIM_TRY(NIM_RESERVE(octal->sequence->context, classes->rare, classes->rare_count + 1));
        classes->rare[classes->rare_count++] = heap;
        octal->guesser_ready = false;
    }
    classes->listed = end;
    return NIM_OK;
}

/* Rare heaps crowd at the start, where vectors take all splits faster than a loop takes theirs. */
static void choose_prefix(nim_octal *octal)
{
    enum { RARE_COST = 72 };
    nim_classes *classes = &octal->classes;
    uint64_t sift_cost = octal->sequence->kernels->sift_cost;
    uint64_t least = sift_cost * classes->counted * 2 / 5; /* most of a full scan */
    classes->prefix = SIZE_MAX;
    for (size_t i = 0; classes->sparse && i <= classes->rare_count; i++) {
        size_t prefix = i > 0 ? classes->rare[i - 1] + 1 : 1;
        uint64_t cost = sift_cost * prefix + (uint64_t)RARE_COST * (classes->rare_count - i);
        if (cost >= least) continue;
        least = cost;
        classes->prefix = prefix;
        classes->rare_in_prefix = i;
    }
}

nim_status nim_classes_update(nim_octal *octal)
{
    nim_classes *classes = &octal->classes;
    NIM_TRY(list_rare(octal));
    /* A run of new rare heaps can mean that the values have outgrown the mask. */
    bool surprised = classes->rare_count > classes->rare_when_chosen / 8 * 9 + 16;
    if (octal->sequence->store.count < 2 * classes->counted && !surprised) return NIM_OK;
    NIM_TRY(count_values(octal));
    choose_mask(octal);
    NIM_TRY(list_rare(octal));
    choose_prefix(octal);
    classes->rare_when_chosen = classes->rare_count;
    octal->guesser_ready = false;
    return NIM_OK;
}
