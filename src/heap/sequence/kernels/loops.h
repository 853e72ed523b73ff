/* The kernels that need only these of an instruction set:
 *
 *   bit_in(x, row)    each byte's bit in row 0 or 1 of its unit; 0 for a byte from NIM_PAGE up
 *   in_unit(x, unit)  all ones where a byte below NIM_PAGE is in this unit, and else 0
 *   or_both(a, b, c)  a | (b & c)
 *   nonzero(x)        a bit for each byte that is not 0 */

/* A byte sets one bit among many rows. Each row is the AND of one vector that tells the place in a
 * unit and one that tells the unit, so that few lookups serve them all. */
INLINE void gather_units(uint8_t *rows, const uint8_t *base, const nim_source *sources,
                         size_t count, size_t units)
{
    for (size_t at = 0; at < NIM_BLOCK; at += WIDTH) {
        uint8_t *out = rows + at;
        bytes sum[2 * NIM_PAGE / NIM_UNIT];
        NIM_UNROLLED (size_t r = 0; r < 2 * units; r++) sum[r] = load(out + r * NIM_BLOCK);
        for (const nim_source *source = sources; source < sources + count; source++) {
            bytes x = (bytes)((quads)load(base + at + source->at) ^ source->key);
            bytes low = bit_in(x, 0), high = bit_in(x, 1);
            NIM_UNROLLED (size_t u = 0; u < units; u++) {
                bytes here = in_unit(x, u);
                sum[2 * u] = or_both(sum[2 * u], low, here);
                sum[2 * u + 1] = or_both(sum[2 * u + 1], high, here);
            }
        }
        NIM_UNROLLED (size_t r = 0; r < 2 * units; r++) *(bytes *)(out + r * NIM_BLOCK) = sum[r];
    }
}

static TARGET void gather(uint8_t *rows, const uint8_t *base, const nim_source *sources,
                          size_t count, size_t units)
{
    /* A copy of the loop for each number of units keeps the sums in registers. Where there are too
     * few, spilling some costs less than a second pass. */
    NIM_UNROLLED (size_t copy = 1; copy <= NIM_PAGE / NIM_UNIT; copy++)
        if (copy == units) gather_units(rows, base, sources, count, copy);
}

/* A line that another thread has read is slow to get back, so it is asked for early. */
INLINE void claim(const void *near, size_t ahead)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it may be past the end. */
    __builtin_prefetch((const void *)((uintptr_t)near + ahead), 1);
}

static TARGET bool publish(uint16_t *restrict values, uint8_t *restrict page, size_t pages,
                           size_t stride, const uint16_t *restrict numbers,
                           const nim_numbering *numbering)
{
    const uint16_t bit = (uint16_t)(1U << numbering->dropped), mask = (uint16_t)numbering->mask;
    const halves flip = (halves)((quads){0} + numbering->flips);
    halves all = {0};
    NIM_UNROLLED (size_t at = 0; at < NIM_BLOCK; at += WIDTH / 2) {
        halves number = (halves)load(numbers + at), value = number + (number & (uint16_t)-bit);
        halves parity = value & mask;
        NIM_UNROLLED (unsigned by = 8; by > 0; by /= 2) parity ^= parity >> by;
        value |= -((parity ^ flip) & 1) & bit;
        *(halves *)(values + at) = value;
        all |= (uint16_t)numbering->largest - value;
    }
    claim(values, NIM_AHEAD * sizeof *values);
    claim(values + NIM_BLOCK / 2, NIM_AHEAD * sizeof *values);
    for (uint16_t first = 0; pages-- > 0; first += NIM_PAGE, page += stride) {
        claim(page, NIM_AHEAD);
        for (size_t i = 0; i < NIM_BLOCK; i++) {
            uint16_t place = (uint16_t)(numbers[i] - first);
            page[i] = (uint8_t)(place < NIM_PAGE ? place : NIM_PAGE);
        }
    }
    return nonzero((bytes)(all >> 15)) != 0;
}

static TARGET uint64_t lack(nim_reach *restrict reach, size_t units,
                            const uint16_t *restrict values, unsigned dropped)
{
    /* Each run of 2^dropped values is of one class, and each two runs have one of each. */
    uint8_t needed[NIM_BLOCK];
    const uint16_t bit = (uint16_t)(1U << dropped);
    for (size_t i = 0; i < NIM_BLOCK; i++) {
        uint16_t count = (uint16_t)((uint16_t)(values[i] + bit) >> 1) & (uint16_t)-bit;
        needed[i] = (uint8_t)(count < UINT8_MAX ? count : UINT8_MAX);
    }
    uint64_t found = 0;
    for (size_t at = 0; at < NIM_BLOCK; at += WIDTH) {
        bytes left = load(needed + at), any = {0};
        for (size_t r = 0; r < 2 * units; r++) {
            bytes few = (bytes)(left < 8), now = (left & few) | (8 & ~few);
            bytes *row = (bytes *)(reach->rows[r] + at);
            *row = (bit_in(now, 0) - 1) & ~*row;
            any |= *row;
            left -= now;
        }
        found |= nonzero(any | left) << at;
    }
    return found;
}

static TARGET void mark_runs(uint8_t *seen, const uint16_t *low, const uint16_t *high, size_t runs,
                             size_t stride)
{
    uint16_t found[32][NIM_MARKS];
    for (size_t r = 0; r < runs; r++, low += stride, high -= stride)
        for (size_t i = 0; i < NIM_MARKS; i++) found[r][i] = low[i] ^ *(high - i);
    for (size_t r = 0; r < runs; r++) nim_mark(seen, found[r]);
}

static TARGET void push(uint8_t *tiles, const uint8_t *table, const uint16_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        words *tile = (words *)(tiles + (size_t)values[i] * NIM_LINE);
        const words *source = (const words *)(table - i);
        NIM_UNROLLED (size_t v = 0; v < NIM_LINE / WIDTH; v++) tile[v] |= source[v];
    }
}

static TARGET void merge(uint8_t *sum, const uint8_t *base, const uint64_t *backs, size_t count)
{
    enum { VECTORS = WIDTH > 16 ? NIM_MERGED / WIDTH : 10 }; /* that fit the registers */
    for (size_t at = 0; at < NIM_MERGED; at += (size_t)VECTORS * WIDTH) {
        bytes all[VECTORS];
        NIM_UNROLLED (size_t v = 0; v < VECTORS; v++) all[v] = load(sum + at + v * WIDTH);
        for (size_t i = 0; i < count; i++)
            NIM_UNROLLED (size_t v = 0; v < VECTORS; v++)
                all[v] |= load(base - backs[i] + at + v * WIDTH);
        NIM_UNROLLED (size_t v = 0; v < VECTORS; v++) *(bytes *)(sum + at + v * WIDTH) = all[v];
    }
}
