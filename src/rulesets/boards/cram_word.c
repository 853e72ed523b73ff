/* Cram on a board that fits one word. Options are made four at a time, in a vector, by code that is
 * compiled for each stride. */
#include "core/processor.h"
#include "rulesets/boards/cram_tree.h"

#define INLINE __attribute__((always_inline)) static inline

enum { LANES = 4, MOST_COMPONENTS = 16 }; /* each has 4 cells or more, but for one domino */
typedef uint64_t boards __attribute__((vector_size(8 * LANES)));

INLINE uint64_t first_column(unsigned stride)
{
    static const uint64_t columns[] = {0xFFFFFFFFFFFFFFFF, 0x5555555555555555, 0x9249249249249249,
                                       0x1111111111111111, 0x1084210842108421, 0x1041041041041041,
                                       0x8102040810204081, 0x0101010101010101};
    return columns[stride - 1];
}

/* These move every cell one step, for a word or a vector. */
#define WEST(cells) (((cells) & ~first_column(stride)) >> 1)
#define EAST(cells) ((cells) << 1 & ~first_column(stride))
#define NORTH(cells) ((cells) >> stride)
#define SOUTH(cells) ((cells) << stride)
#define AROUND(cells) (WEST(cells) | EAST(cells) | NORTH(cells) | SOUTH(cells))

INLINE uint64_t reversed(uint64_t bits)
{
    bits = (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
    bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
    return __builtin_bswap64((bits >> 4 & 0x0F0F0F0F0F0F0F0F) | (bits & 0x0F0F0F0F0F0F0F0F) << 4);
}

INLINE size_t write_least_image(unsigned stride, uint64_t cells, nim_heap *out)
{
    uint64_t columns = cells, mirrored = cells;
    for (unsigned shift = stride; shift < 64; shift *= 2) columns |= columns >> shift;
    columns &= (1U << stride) - 1;
    for (unsigned column = 0; column < stride / 2; column++) {
        const unsigned apart = stride - 1 - 2 * column;
        const uint64_t differ = (mirrored ^ mirrored >> apart) & first_column(stride) << column;
        mirrored ^= differ | differ << apart;
    }
    const unsigned left = (unsigned)__builtin_ctzll(columns),
                   right = 63 - (unsigned)__builtin_clzll(columns);
    const unsigned top = (unsigned)__builtin_ctzll(cells) / stride * stride;
    const unsigned bottom = (63 - (unsigned)__builtin_clzll(cells)) / stride * stride;
    const uint64_t a = cells >> (top + left), b = mirrored >> (top + stride - 1 - right);
    const uint64_t c = reversed(cells) >> (63 - bottom - right);
    const uint64_t d = reversed(mirrored) >> (63 - bottom - (stride - 1 - left));
    const uint64_t upright = NIM_MIN(a, b), turned = NIM_MIN(c, d),
                   least = NIM_MIN(upright, turned);
    if (least >> 61) return memcpy(out, (nim_heap[]){2, stride, least}, 3 * sizeof *out), 3;
    out[0] = 1;
    out[1] = least << 3 | (stride - 1);
    return 2;
}

size_t nim_write_in_word(unsigned stride, uint64_t cells, nim_heap *out)
{
    return write_least_image(stride, cells, out);
}

/* Drops the spare cells, as options.h does for any graph. Then takes out the components that are
 * one domino, and gives a cell of each. */
INLINE boards reduce(unsigned stride, boards *all)
{
    const boards cells = *all, w = WEST(cells), e = EAST(cells), n = NORTH(cells), s = SOUTH(cells);
    const boards leaves = cells & (w ^ e ^ n ^ s) & ~((w & e) | (n & s));
    const boards first = cells & WEST(leaves), second = cells & EAST(leaves) & ~first;
    const boards third = cells & NORTH(leaves) & ~(first | second);
    const boards fourth = cells & SOUTH(leaves) & ~(first | second | third);
    const boards holders = first | second | third | fourth, free = cells & ~holders;
    const boards held = EAST(first) | WEST(second) | SOUTH(third) | NORTH(fourth);
    const boards others = (holders | (free & AROUND(free))) & ~held;
    const boards alone = holders & ~AROUND(others), dominoes = alone | (held & AROUND(alone));
    *all = (others | held) & ~dominoes;
    return dominoes & (WEST(dominoes) | NORTH(dominoes));
}

INLINE bool is_any(const boards *cells)
{
    return ((*cells)[0] | (*cells)[1] | (*cells)[2] | (*cells)[3]) != 0;
}

INLINE nim_status add_options(unsigned stride, const uint64_t *options, size_t count,
                              nim_choices *choices)
{
    boards rest, components[MOST_COMPONENTS + 1];
    memcpy(&rest, options, sizeof rest);
    const boards dominoes = reduce(stride, &rest);
    size_t most = 0;
    while (is_any(&rest)) {
        boards reached = rest & -rest, grown;
        do {
            reached |= AROUND(reached) & rest;
            reached |= AROUND(reached) & rest;
            grown = AROUND(reached) & rest & ~reached;
            reached |= grown;
        } while (is_any(&grown));
        components[most++] = reached;
        rest ^= reached;
    }
    components[most] = rest;
    for (size_t lane = 0; lane < count; lane++) {
        nim_heap option[3 * MOST_COMPONENTS + 2];
        option[0] = 1;
        option[1] = 3 << 3; /* a domino. Two cancel, in misere play too */
        size_t length = 2 * (size_t)__builtin_parityll(dominoes[lane]);
        for (size_t i = 0; components[i][lane]; i++)
            length += write_least_image(stride, components[i][lane], option + length);
        NIM_TRY(choices->add(choices, (nim_config){option, length}));
    }
    return NIM_OK;
}

INLINE nim_status list(unsigned stride, uint64_t cells, nim_choices *choices)
{
    uint64_t options[2 * 64 + LANES];
    size_t count = 0;
    for (uint64_t starts = cells & NORTH(cells); starts; starts &= starts - 1)
        options[count++] = cells ^ (starts & -starts) ^ SOUTH(starts & -starts);
    for (uint64_t starts = cells & WEST(cells); starts; starts &= starts - 1)
        options[count++] = cells ^ (starts & -starts) * 3;
    memset(options + count, 0, LANES * sizeof *options);
    for (size_t at = 0; at < count; at += LANES)
        NIM_TRY(add_options(stride, options + at, NIM_MIN(count - at, LANES), choices));
    return NIM_OK;
}

INLINE nim_status list_by_stride(unsigned stride, uint64_t cells, nim_choices *choices)
{
    switch (stride) {
    case 3: return list(3, cells, choices);
    case 4: return list(4, cells, choices);
    case 5: return list(5, cells, choices);
    case 6: return list(6, cells, choices);
    case 7: return list(7, cells, choices);
    default: return list(stride, cells, choices);
    }
}

/* The cells with at least so many neighbours. */

INLINE uint64_t has_two(unsigned stride, uint64_t cells)
{
    const uint64_t w = WEST(cells), e = EAST(cells), n = NORTH(cells), s = SOUTH(cells);
    return cells & ((w & e) | (n & s) | ((w | e) & (n | s)));
}

INLINE uint64_t has_three(unsigned stride, uint64_t cells)
{
    const uint64_t w = WEST(cells), e = EAST(cells), n = NORTH(cells), s = SOUTH(cells);
    return cells & ((w & e & (n | s)) | (n & s & (w | e)));
}

/* A holder is next to a leaf, as in options.h. The factors were fitted to the number of positions
 * that boards with random holes take. */
INLINE uint32_t weigh(unsigned stride, uint64_t cells)
{
    const uint64_t two = has_two(stride, cells), three = has_three(stride, cells);
    const uint64_t four = cells & WEST(cells) & EAST(cells) & NORTH(cells) & SOUTH(cells);
    const uint64_t holders = cells & AROUND(cells & ~two), free = two & ~holders;
    const uint64_t pairs = cells & WEST(cells), corners = pairs & NORTH(pairs);
    const uint64_t in_square = (corners | corners << 1) | SOUTH(corners | corners << 1);
#define COUNT __builtin_popcountll
    const int weight = 34 * COUNT(cells) + 6 * COUNT(two) + 32 * COUNT(three) + 24 * COUNT(four) +
                       24 * COUNT(two & ~in_square) - 27 * COUNT(free & ~three & in_square) -
                       7 * COUNT(holders) + 10 * COUNT(holders & AROUND(holders)) -
                       32 * COUNT(free & ~three & AROUND(holders)) +
                       9 * COUNT(has_three(stride, free));
    return (uint32_t)NIM_MAX(weight, 1);
}

static nim_status list_portably(unsigned stride, uint64_t cells, nim_choices *choices)
{
    return list_by_stride(stride, cells, choices);
}

static uint32_t weigh_portably(unsigned stride, uint64_t cells)
{
    return weigh(stride, cells);
}

#ifdef __x86_64__
#define AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))

AVX2 static nim_status list_with_avx2(unsigned stride, uint64_t cells, nim_choices *choices)
{
    return list_by_stride(stride, cells, choices);
}

AVX2 static uint32_t weigh_with_avx2(unsigned stride, uint64_t cells)
{
    return weigh(stride, cells);
}
#endif

const nim_word_kernels *nim_word_kernels_at(size_t rank)
{
    static const nim_word_kernels portable = {list_portably, weigh_portably};
#ifdef __x86_64__
    static const nim_word_kernels avx2 = {list_with_avx2, weigh_with_avx2};
    if (nim_has_avx2() && rank-- == 0) return &avx2;
#endif
    return rank == 0 ? &portable : NULL;
}
