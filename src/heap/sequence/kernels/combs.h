/* Values into combs, and out again. The including file defines LOW_BITS: a comb's high byte holds
 * the eight bits of a value above those, and its low byte holds the rest. */

enum { LOW_MASK = (1 << LOW_BITS) - 1 };

INLINE uint16_t joined(uint8_t low, uint8_t high)
{
    return (uint16_t)((low & LOW_MASK) | high << LOW_BITS | (low & ~LOW_MASK) << 8);
}

static TARGET void fill_combs(nim_comb *restrict combs, size_t count, const uint16_t *values,
                              ptrdiff_t spacing)
{
    uint16_t groups[NIM_TURN / NIM_GROUP][NIM_TEETH][NIM_GROUP];
    for (size_t j = 0; j < NIM_TEETH; j++)
        for (size_t g = 0; g < count / NIM_GROUP; g++)
            memcpy(groups[g][j], values + (ptrdiff_t)j * spacing + g * NIM_GROUP, sizeof **groups);
    for (size_t g = 0; g < count / NIM_GROUP; g++, combs += NIM_GROUP)
        for (size_t j = 0; j < NIM_TEETH; j++)
            NIM_UNROLLED (size_t i = 0; i < NIM_GROUP; i++) {
                const uint16_t value = groups[g][j][i];
                combs[i].low[j] = (uint8_t)((value & LOW_MASK) | (value >> 8 & ~LOW_MASK));
                combs[i].high[j] = (uint8_t)(value >> LOW_BITS);
            }
}

/* The values of two combs' splits, in no order. */
INLINE void join_combs(uint16_t *values, const nim_comb *a, const nim_comb *b)
{
    const uint16_t ends = (uint16_t) ~(0xFF << LOW_BITS);
    NIM_UNROLLED (size_t at = 0; at < NIM_TEETH; at += WIDTH) {
        const halves low = (halves)(load(a->low + at) ^ load(b->low + at)),
                     high = (halves)(load(a->high + at) ^ load(b->high + at));
        const halves swapped = low << 8 | low >> 8;
        halves *out = (halves *)(values + at);
        out[0] = (low & LOW_MASK) | (swapped & ends & 0xFF00) | (high & 0xFF) << LOW_BITS;
        out[1] = (swapped & LOW_MASK) | (low & ends & 0xFF00) | (high >> 8) << LOW_BITS;
    }
}

static TARGET void mark_combs(uint8_t *seen, const nim_comb *up, const nim_comb *down, size_t count)
{
    uint16_t found[NIM_TURN * NIM_TEETH];
    for (size_t i = 0; i < count; i++) join_combs(found + i * NIM_TEETH, up + i, down - i);
    for (size_t i = 0; i < count * NIM_TEETH; i += NIM_MARKS) nim_mark(seen, found + i);
}
