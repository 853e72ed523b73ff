/* The kernels that need only these of an instruction set:
 *
 *   bit_in(x, row)        each byte's bit in row 0 or 1 of its unit
 *   in_unit(x, unit)      all ones where a byte is in this unit, and else 0. For a byte from
 *                         NIM_PAGE up, it is enough that one of these two gives 0
 *   bit_in_first(x, row)  as bit_in for the first unit, and 0 for the others
 *   or_both(a, b, c)      a | (b & c)
 *   lesser(a, b)          of two bytes
 *   nonzero(x)            a bit for each byte that is not 0
 *   reversed(x)           its 16-bit numbers, last first
 *   REGISTERS             how many vectors it has
 *   FEW_UNITS             up to which it is quicker to use bit_in_first on each
 *   SHARING               how many witnesses should share one bit_in_first, if that is dear */

INLINE bytes fetch(const uint8_t *base, const nim_source *source)
{
    return (bytes)((quads)load(base + source->at) ^ source->key);
}

/* A byte sets one bit among many rows. Each row is the AND of one vector that tells the place in a
 * unit and one that tells the unit, so that few lookups serve them all. */
INLINE void gather_units(uint8_t *rows, const uint8_t *base, const nim_source *sources,
                         size_t count, size_t first, size_t units)
{
    rows += 2 * first * NIM_BLOCK;
    const size_t abreast = units * 2 * NIM_BLOCK / WIDTH <= REGISTERS / 2 ? NIM_BLOCK / WIDTH : 1;
    for (size_t at = 0; at < NIM_BLOCK; at += abreast * WIDTH) {
        bytes sums[NIM_BLOCK / WIDTH][2 * NIM_PAGE / NIM_UNIT];
        NIM_UNROLLED (size_t v = 0; v < abreast; v++)
            NIM_UNROLLED (size_t r = 0; r < 2 * units; r++)
                sums[v][r] = load(rows + r * NIM_BLOCK + at + v * WIDTH);
        for (const nim_source *source = sources; source < sources + count; source++)
            NIM_UNROLLED (size_t v = 0; v < abreast; v++) {
                const bytes x = fetch(base + at + v * WIDTH, source);
                NIM_UNROLLED (size_t r = 0; r < 2 * units; r++) {
                    if (units <= FEW_UNITS)
                        sums[v][r] |=
                            bit_in_first(x ^ (uint8_t)((first + r / 2) * NIM_UNIT), r % 2);
                    else
                        sums[v][r] =
                            or_both(sums[v][r], bit_in(x, r % 2), in_unit(x, first + r / 2));
                }
            }
        NIM_UNROLLED (size_t v = 0; v < abreast; v++)
            NIM_UNROLLED (size_t r = 0; r < 2 * units; r++)
                *(bytes *)(rows + r * NIM_BLOCK + at + v * WIDTH) = sums[v][r];
    }
}

static TARGET void gather(uint8_t *rows, const uint8_t *base, const nim_source *sources,
                          size_t count, size_t units)
{
    /* A copy of the loop for each number of units keeps the sums in registers. Where there are too
     * few, GCC spills some for less than a second pass costs, and Clang for more. */
#ifdef __clang__
    enum { AT_ONCE = REGISTERS > 16 ? 8 : 4 };
#else
    enum { AT_ONCE = 8 };
#endif
    NIM_UNROLLED (size_t copy = 1; copy <= NIM_PAGE / NIM_UNIT; copy++) {
        const size_t some = copy <= AT_ONCE ? copy : 4;
        if (copy == units) gather_units(rows, base, sources, count, 0, some);
        if (copy == units && some < copy)
            gather_units(rows, base, sources, count, some, copy - some);
    }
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

static TARGET bool need(nim_lacks *restrict lacks, const uint16_t *restrict values, size_t unit,
                        unsigned dropped)
{
    /* Each run of 2^dropped values is of one class, and each two runs have one of each. */
    const uint16_t bit = (uint16_t)(1U << dropped), first = (uint16_t)(NIM_UNIT * unit);
    uint8_t counts[NIM_STRIPE];
    for (size_t i = 0; i < NIM_STRIPE; i++) {
        const uint16_t below = (uint16_t)((uint16_t)(values[i] + bit) >> 1) & (uint16_t)-bit;
        const int16_t past = (int16_t)(below - first), none = 0, all = NIM_UNIT,
                      some = NIM_MAX(past, none);
        counts[i] = (uint8_t)NIM_MIN(some, all);
    }
    bytes any = {0};
    for (size_t at = 0; at < NIM_STRIPE; at += WIDTH) {
        const bytes count = load(counts + at), high = (bytes)((signed_bytes)count > 8);
        *(bytes *)(lacks->rows[0] + at) = bit_in_first(count, 0) - 1;
        *(bytes *)(lacks->rows[1] + at) = (bit_in_first(count, 1) - 1) & high;
        any |= count;
    }
    return nonzero(any) != 0;
}

enum { ABREAST = NIM_MIN(REGISTERS / 4, NIM_STRIPE / WIDTH) }; /* vectors of a stripe */

/* Adds `count` bytes for each heap, each the least of `sharing` sources. */
INLINE void add_sources(bytes sums[ABREAST][2], const uint8_t *base, const nim_source *sources,
                        size_t count, size_t sharing)
{
    NIM_UNROLLED (size_t v = 0; v < ABREAST; v++)
        NIM_UNROLLED (size_t i = 0; i < count; i++) {
            bytes x = fetch(base + v * WIDTH, sources + i * sharing);
            NIM_UNROLLED (size_t s = 1; s < sharing; s++)
                x = lesser(x, fetch(base + v * WIDTH, sources + i * sharing + s));
            NIM_UNROLLED (size_t r = 0; r < 2; r++) sums[v][r] |= bit_in_first(x, r);
        }
}

static TARGET void witness(nim_lacks *lacks, const uint8_t *base, const nim_source *sources,
                           size_t count)
{
    /* A list is long when few bytes are in the unit, and then sharing loses few. */
    const size_t shared = SHARING > 1 && count >= NIM_LONG_LIST ? count / SHARING * SHARING : 0;
    memset(lacks->heaps, 0, sizeof lacks->heaps);
    for (size_t first = 0; first < NIM_STRIPE; first += (size_t)ABREAST * WIDTH) {
        bytes sums[ABREAST][2] = {{{0}}};
        size_t s = 0;
        for (; s < shared; s += SHARING) add_sources(sums, base + first, sources + s, 1, SHARING);
        /* AVX-512 can OR two at once. */
        for (; WIDTH == 64 && s + 2 <= count; s += 2)
            add_sources(sums, base + first, sources + s, 2, 1);
        for (; s < count; s++) add_sources(sums, base + first, sources + s, 1, 1);
        NIM_UNROLLED (size_t v = 0; v < ABREAST; v++) {
            const size_t at = first + v * WIDTH;
            bytes *low = (bytes *)(lacks->rows[0] + at), *high = (bytes *)(lacks->rows[1] + at);
            *low &= ~sums[v][0];
            *high &= ~sums[v][1];
            lacks->heaps[at / 64] |= nonzero(*low | *high) << at % 64;
        }
    }
}

static TARGET size_t find_run(const uint16_t *low, const uint16_t *high, size_t count,
                              uint16_t value)
{
    size_t i = 0;
    for (; i + NIM_RUN <= count; i += NIM_RUN) {
        halves found = {0};
        NIM_UNROLLED (size_t at = 0; at < NIM_RUN; at += WIDTH / 2) {
            const halves large = reversed((halves)load(high - (i + at + WIDTH / 2 - 1)));
            found |= (halves)(((halves)load(low + i + at) ^ large) == value);
        }
        if (nonzero((bytes)found)) return i;
    }
    while (i < count && (low[i] ^ *(high - i)) != value) i++;
    return i;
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
