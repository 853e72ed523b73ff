/* The one kernel that goes heap by heap. Once a heap has its number, its near moves are pushed
 * forward into the reach of the heaps after it. The including file defines:
 *
 *   slide(a, b)   the words of a but the first, and then the first of b */

/* Turns 8 rows, or the first `count` and zeros, on their side: a word for each heap. */
INLINE void stand_up(uint64_t *restrict out, const uint8_t *restrict rows, size_t count)
{
    uint16_t units[4][NIM_BLOCK] = {{0}};
    for (size_t u = 0; 2 * u < count && u < 4; u++, rows += (size_t)2 * NIM_BLOCK)
        for (size_t i = 0; i < NIM_BLOCK; i++)
            units[u][i] = (uint16_t)(rows[i] | rows[NIM_BLOCK + i] << 8);
    for (size_t i = 0; i < NIM_BLOCK; i++)
        out[i] = (units[0][i] | (uint32_t)units[1][i] << 16) |
                 (uint64_t)(units[2][i] | (uint32_t)units[3][i] << 16) << 32;
}

INLINE void decide_wide(uint16_t *restrict numbers, const nim_reach *reach, const nim_near *near,
                        size_t count)
{
    uint64_t far[4][NIM_BLOCK], *restrict marks = near->table;
    const size_t width = (size_t)1 << (near->shift - 6), most = NIM_UNIT * near->units;
    for (size_t w = 0; w < count; w++)
        stand_up(far[w], reach->rows[8 * w], 2 * near->units - 8 * w);
    memset(marks, 0, NIM_BLOCK * width * sizeof *marks);
    for (size_t i = 0; i < NIM_BLOCK; i++, marks += width) {
        /* Which word has the number cannot be predicted, so no branch depends on it. */
        size_t number = 0, full = SIZE_MAX;
        NIM_UNROLLED (size_t w = 0; w < count; w++) {
            uint64_t open = ~(far[w][i] | marks[w]);
            number += full & (open ? (size_t)__builtin_ctzll(open) : 64);
            full &= (size_t)0 - (open == 0);
        }
        if (__builtin_expect(number >= most, 0)) number = near->beyond(near->user, numbers, i);
        numbers[i] = (uint16_t)number;
        for (size_t m = 0, end = near->counts[i / 8]; m < end; m += 4) {
            /* Loads come first, as in nim_mark. */
            size_t bits[4];
            NIM_UNROLLED (size_t k = 0; k < 4; k++) bits[k] = near->moves[m + k] ^ number;
            NIM_UNROLLED (size_t k = 0; k < 4; k++)
                marks[bits[k] / 64] |= (uint64_t)1 << bits[k] % 64;
        }
    }
}

/* Each heap closes the numbers that it lets later ones reach. What is open to the rest of the block
 * stays in vectors. They are slow to read, so this group and the next are also kept in plain words.
 * No move is shorter than `gap`, so that many heaps are decided side by side.
 *
 * Returns the first heap from `known` on that has nothing open, or NIM_BLOCK. */
INLINE size_t try_narrow(uint16_t *restrict numbers, size_t known, const uint8_t *lanes,
                         const uint64_t *table, size_t units, size_t gap)
{
    enum { MOST = NIM_NARROW * 2 * NIM_BLOCK / WIDTH, QUARTER = NIM_BLOCK / 4 };
    const size_t group = 4 / units, bits = NIM_UNIT * units, count = MOST / NIM_NARROW * units;
    words ahead[MOST + 1] = {{0}};
    NIM_UNROLLED (size_t v = 0; v < count; v++) ahead[v] = ~(words)load(lanes + v * WIDTH);

    uint64_t now = ahead[0][0];
    NIM_UNROLLED (size_t quarter = 0; quarter < 4; quarter++) {
        const size_t left = (count * (4 - quarter) + 3) / 4; /* vectors */
        for (size_t first = quarter * QUARTER; first < (quarter + 1) * QUARTER; first += group) {
            NIM_UNROLLED (size_t v = 0; v < left; v++) ahead[v] = slide(ahead[v], ahead[v + 1]);
            uint64_t next = ahead[0][0], open = now;
            NIM_UNROLLED (size_t j = 0; j < group; j++) {
                if (j % gap == 0) open = now;
                size_t number;
                if (__builtin_expect((open >> bits * j << (64 - bits)) != 0, 1))
                    number = (size_t)__builtin_ctzll(open >> bits * j);
                else if (first + j < known) number = numbers[first + j];
                else return first + j;
                numbers[first + j] = (uint16_t)number;
                const uint64_t *leaves = table + j * bits + number * group * bits;
                now &= leaves[bits - 1];
                next &= leaves[0];
                NIM_UNROLLED (size_t v = 0; v < left; v++) ahead[v] &= ((const words *)leaves)[v];
            }
            now = next;
        }
    }
    return NIM_BLOCK;
}

/* A call from inside the loop would drive its vectors out of the registers, so it starts again. */
INLINE void decide_narrow(uint16_t *restrict numbers, const nim_reach *reach, const nim_near *near,
                          size_t units, size_t gap)
{
    _Alignas(64) uint8_t lanes[NIM_NARROW * 2 * NIM_BLOCK];
    for (size_t i = 0; i < NIM_BLOCK; i++)
        NIM_UNROLLED (size_t r = 0; r < 2 * units; r++)
            lanes[(2 * units * i + r) ^ (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 7 : 0)] =
                reach->rows[r][i];
    for (size_t i = 0; (i = try_narrow(numbers, i, lanes, near->table, units, gap)) < NIM_BLOCK;
         i++)
        numbers[i] = (uint16_t)near->beyond(near->user, numbers, i);
}

static TARGET void decide(uint16_t *numbers, const nim_reach *reach, const nim_near *near)
{
    const size_t gap = near->counts[0] > 0 ? near->moves[0] >> near->shift : NIM_BLOCK;
    if (near->units == 1 && gap >= 4) decide_narrow(numbers, reach, near, 1, 4);
    else if (near->units == 1 && gap >= 2) decide_narrow(numbers, reach, near, 1, 2);
    else if (near->units == 1) decide_narrow(numbers, reach, near, 1, 1);
    else if (near->units == 2 && gap >= 2) decide_narrow(numbers, reach, near, 2, 2);
    else if (near->units == 2) decide_narrow(numbers, reach, near, 2, 1);
    else
        NIM_UNROLLED (size_t count = 1; count <= 4; count++)
            if (count == (near->units + 3) / 4) decide_wide(numbers, reach, near, count);
}
