/* The inner loops, once for each instruction set. The other headers here write them, and a file for
 * each set compiles those with its own few operations. */
#ifndef LIBNIM_HEAP_SEQUENCE_KERNELS_KERNELS_H
#define LIBNIM_HEAP_SEQUENCE_KERNELS_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A line has a bit for each heap of a tile: bit j of byte i stands for heap 256j + i, so that
 * moving along by any number of heaps is a change of address and never a shift. */
enum { NIM_LINE = 256, NIM_TILE = 8 * NIM_LINE };

enum { NIM_MERGED = NIM_LINE + 64 }; /* bytes */

/* Octal games are worked on in blocks of heaps, and by numbers, which count the values of one class
 * in order. A block's reach has a byte for each heap in each of its rows: bit b in row r says that
 * the heap reaches the number 8r + b. Two rows make a unit. */
enum {
    NIM_BLOCK = 64,
    NIM_STRIPE = 4 * NIM_BLOCK, /* heaps that are proved together */
    NIM_UNIT = 16,              /* numbers */
    NIM_PAGE = 128, /* numbers; a page has a byte for each heap, NIM_PAGE if it has none of them */
    NIM_MOST_UNITS = 15,
    NIM_AHEAD = 512,     /* heaps, whose lines are fetched early */
    NIM_LONG_LIST = 192, /* sources */
    NIM_RUN = 64,        /* splits */
    NIM_NARROW = 2       /* the most units that are decided in vectors */
};

/* A for loop of a few turns, known once it is inlined. Given a count, Clang would unroll it in part
 * before that, and then keep its vectors in memory. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed" /* in builds that hardly optimize */
#define NIM_UNROLLED(...) _Pragma("clang loop unroll(full)") for (__VA_ARGS__)
#else
#define NIM_UNROLLED(...) _Pragma("GCC unroll 32") for (__VA_ARGS__)
#endif

/* Sets `seen` for NIM_MARKS values. They are all loaded first, because a processor may not let a
 * load pass a store whose address it has yet to learn. */
enum { NIM_MARKS = 32 };
static inline __attribute__((always_inline)) void nim_mark(uint8_t *seen, const uint16_t *values)
{
    uint64_t fours[NIM_MARKS / 4];
    NIM_UNROLLED (size_t w = 0; w < NIM_MARKS / 4; w++) {
        memcpy(&fours[w], values + 4 * w, sizeof *fours);
        __asm__("" : "+r"(fours[w]));
    }
    NIM_UNROLLED (size_t i = 0; i < NIM_MARKS; i++)
        seen[(uint16_t)(fours[i / 4] >> i % 4 * 16)] = 1;
}

/* The start of the first whole cache line in a block, which must have 63 bytes to spare. A vector
 * that crosses two lines takes up to three times as long to load. */
static inline void *nim_aligned(void *block)
{
    return (uint8_t *)block + -(uintptr_t)block % 64;
}

typedef struct nim_reach {
    uint8_t rows[2 * NIM_MOST_UNITS][NIM_BLOCK];
} nim_reach;

/* The numbers of one unit that a stripe of heaps have yet to be shown to reach. */
typedef struct nim_lacks {
    _Alignas(64) uint8_t rows[2][NIM_STRIPE];
    uint64_t heaps[NIM_STRIPE / 64]; /* a bit for each that has any */
} nim_lacks;

/* A place in the pages, and what to XOR its numbers with, in each of four bytes. */
typedef struct nim_source {
    int32_t at;
    uint32_t key;
} nim_source;

/* The moves from one heap of a block to another. */
typedef struct nim_near {
    size_t units;
    /* Gives the number of heap i, which reaches all that the units have. */
    unsigned (*beyond)(void *user, const uint16_t *numbers, size_t i);
    void *user;

    /* Each move is back * 2^`shift` + number, ascending; 4 zeros follow. 2^`shift` is above all
     * numbers. */
    uint32_t *moves;
    size_t counts[8]; /* of those that stay in the block from each eighth's first heap */
    unsigned shift;

    /* With NIM_NARROW units at most, a word holds what is open to a group of 4 / units heaps. For
     * each number and each place in a group, this has the 16 * units words that a heap leaves open:
     * those of the groups that follow, and last its own.
     *
     * With more units, it is room for 2^`shift` bits for each heap of two blocks. */
    uint64_t *table;
} nim_near;

/* How values map to numbers: bit `dropped` goes, and follows from the rest by the mask's parity. */
typedef struct nim_numbering {
    unsigned mask, dropped, largest;
    uint32_t flips; /* as two 16-bit numbers: the parity wanted at a block's even and odd heaps */
} nim_numbering;

enum {
    NIM_TEETH = 64,
    NIM_GROUP = 4, /* combs; the kernels take whole groups */
    NIM_TURN = 64  /* the most combs that they take at once */
};

/* The values of NIM_TEETH heaps. Each is cut into two bytes, so that XOR works on either alone.
 * Two combs make that many splits. */
typedef struct nim_comb {
    uint8_t low[NIM_TEETH], high[NIM_TEETH];
} nim_comb;

/* The values that a sift looks out for, in the kernels' own form. */
typedef struct nim_watchlist {
    uint8_t tables[192];
    bool wide; /* the kernels' own too */
    bool late; /* Set this before aiming, once few of the low values can be missing. */
} nim_watchlist;

/* Picoseconds, as `./dev bench costs` measures them on a processor that uses the set. */
typedef struct nim_costs {
    unsigned source, unit; /* to gather one source for a block, and for each unit besides */
    unsigned alone;        /* or for just one unit */
    unsigned sift, find;   /* for 64 splits */
    unsigned split;        /* to mark one without vectors */
} nim_costs;

typedef struct nim_kernels {
    const char *name;
    nim_costs costs;
    unsigned sample;   /* splits to mark before a sift, in quarters of the largest value */
    unsigned patience; /* the catches after which a watchlist is aimed again */

    /* ORs into the rows of up to 8 units what the sources, counted from `base`, reach. */
    void (*gather)(uint8_t *rows, const uint8_t *base, const nim_source *sources, size_t count,
                   size_t units);

    /* Gives each heap of a block, in order, the least number that it reaches neither by `reach` nor
     * by a near move. */
    void (*decide)(uint16_t *numbers, const nim_reach *reach, const nim_near *near);

    /* Writes a block's values, and its bytes in `pages` pages. Returns whether one is past the
     * largest. */
    bool (*publish)(uint16_t *values, uint8_t *bytes, size_t pages, size_t stride,
                    const uint16_t *numbers, const nim_numbering *numbering);

    /* Writes the rows with the rare values of a unit that lie below each heap's own. Returns
     * whether there are any. */
    bool (*need)(nim_lacks *lacks, const uint16_t *values, size_t unit, unsigned dropped);

    /* Takes from the rows what the sources reach in their first unit, and notes who still lacks
     * any. From NIM_LONG_LIST sources on, it may overlook some. */
    void (*witness)(nim_lacks *lacks, const uint8_t *base, const nim_source *sources, size_t count);

    /* Seeks the first i < count with (low[i] ^ high[-i]) == value. Returns the start of some
     * NIM_RUN splits that include it, or `count` if there is none. */
    size_t (*find_run)(const uint16_t *low, const uint16_t *high, size_t count, uint16_t value);

    /* Sets seen[low[i] ^ high[-i]] for up to 32 runs of NIM_MARKS values of i, `stride` apart. */
    void (*mark_runs)(uint8_t *seen, const uint16_t *low, const uint16_t *high, size_t runs,
                      size_t stride);

    /* Gives tooth j of comb i the value values[i + j * spacing], for each i < count. */
    void (*fill_combs)(nim_comb *combs, size_t count, const uint16_t *values, ptrdiff_t spacing);

    /* Sets `seen` for all the splits of up[i] and down[-i], for each i < count. */
    void (*mark_combs)(uint8_t *seen, const nim_comb *up, const nim_comb *down, size_t count);

    /* Makes the watchlist catch the values not `seen`, from `least` up, as far as it can and at
     * most to `end`. Returns how far. `seen` can be read for 128 bytes past `end`. */
    size_t (*aim)(nim_watchlist *watchlist, const uint8_t *seen, size_t least, size_t end);

    /* As mark_combs, but it need mark only what the watchlist catches. Returns how often it did. */
    size_t (*sift)(uint8_t *seen, const nim_comb *up, const nim_comb *down, size_t count,
                   const nim_watchlist *watchlist);

    /* ORs the line at table - i into line values[i] of `tiles`, for each i < count. */
    void (*push)(uint8_t *tiles, const uint8_t *table, const uint16_t *values, size_t count);

    /* ORs into `sum` the NIM_MERGED bytes at base - backs[i], for each i < count. */
    void (*merge)(uint8_t *sum, const uint8_t *base, const uint64_t *backs, size_t count);
} nim_kernels;

/* The sets that this processor has, fastest first; NULL past the last, which is portable C. */
const nim_kernels *nim_kernels_at(size_t rank);

extern const nim_kernels nim_portable_kernels, nim_ssse3_kernels, nim_avx2_kernels,
    nim_avx512_kernels, nim_neon_kernels, nim_wasm_kernels;

#endif
