/* The inner loops, once for each instruction set. loops.h writes them; a file for each set
 * compiles it with that set's vectors, and adds the two loops that need the set's own shuffles. */
#ifndef LIBNIM_SEQUENCE_KERNELS_KERNELS_H
#define LIBNIM_SEQUENCE_KERNELS_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Kernels work on lines of 256 bytes. A line has a byte for each of 256 heaps, or a bit for each
 * heap of a tile: bit j of byte i then stands for heap 256j + i, so that moving along by any number
 * of heaps is a change of address and never a shift. */
enum { NIM_LINE = 256, NIM_TILE = 8 * NIM_LINE, NIM_STEP = 32, NIM_MOST_SLICES = 128 };

/* A for loop of a few turns, known when it is compiled. */
#define NIM_UNROLLED(...) _Pragma("GCC unroll 32") for (__VA_ARGS__)

/* The order in which gather takes its eight groups: each differs from the last in one bit. */
#define NIM_GROUP_ORDER        \
    {                          \
        4, 5, 7, 6, 2, 3, 1, 0 \
    }

/* A move from the heap being decided to a heap less than NIM_STEP back. */
typedef struct nim_near {
    uint16_t back, number;
} nim_near;

typedef struct nim_kernels {
    const char *name;
    size_t window;      /* how many values sift is best asked about at once */
    unsigned sift_cost; /* in 32nds of a cycle for each split, roughly */

    /* Sets `line` to the OR of the lines at base + offset. Group g of the offsets runs from
     * bounds[g] to bounds[g + 1], and has the bit numbers in each byte XORed with its number. */
    void (*gather_line)(uint8_t *line, const uint8_t *base, const int32_t *offsets,
                        const uint32_t *bounds);

    /* The same for NIM_STEP bytes, ORed into `step`. */
    void (*gather_step)(uint8_t *step, const uint8_t *base, const int32_t *offsets,
                        const uint32_t *bounds);

    /* Sets numbers[i], for `from` <= i < NIM_STEP, to the least that is neither marked for heap i
     * in the `slices` lines at `reach`, nor numbers[i - back] ^ number for a near move. The moves
     * ascend, and end with one NIM_STEP back. Returns the first i that has no such number in those
     * lines, or NIM_STEP. */
    size_t (*decide)(uint16_t *numbers, size_t from, const uint8_t *reach, size_t slices,
                     const nim_near *near);

    /* Sets bit j of plane[i] if values[i + 256j] == value, for whole lines of `plane`. It reads
     * lines + 7 lines of values. */
    void (*spread)(uint8_t *plane, const uint16_t *values, size_t lines, uint16_t value);

    /* ORs the lines at base + offset into `tile`, and returns how many of its bits are still 0. */
    unsigned (*cover)(uint8_t *tile, const uint8_t *base, const int32_t *offsets, size_t count);

    /* ORs the line at table - i into line values[i] of `tiles`, for each i < count. */
    void (*push)(uint8_t *tiles, const uint8_t *table, const uint16_t *values, size_t count);

    /* The first i < count with (low[i] ^ high[-i]) == value, or `count`. */
    size_t (*find_split)(const uint16_t *low, const uint16_t *high, size_t count, uint16_t value);

    /* Sets seen[low[i] ^ high[-i]] to 1 for `runs` runs of NIM_RUN values of i, which start
     * `stride` apart. It may leave out values outside `least` to `most`, which span no more than
     * the window. Values are below 2^15. It may read 1024 bytes of `seen` from `least` on. */
    void (*sift)(const uint16_t *low, const uint16_t *high, size_t runs, size_t stride,
                 uint8_t *seen, size_t least, size_t most);
} nim_kernels;

enum { NIM_RUN = 256 };

/* The sets that this processor has, fastest first; NULL past the last, which is portable C. */
const nim_kernels *nim_kernels_at(size_t rank);

extern const nim_kernels nim_portable_kernels, nim_avx2_kernels, nim_avx512_kernels;

#endif
