/* The inner loops, once for each instruction set. loops.h and decide.h write them; a file for each
 * set compiles those with its vectors, and adds the loops that need its own shuffles. */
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
    NIM_UNIT = 16,  /* numbers */
    NIM_PAGE = 128, /* numbers; a page has a byte for each heap, NIM_PAGE if it has none of them */
    NIM_MOST_UNITS = 15,
    NIM_AHEAD = 512, /* heaps, whose lines are fetched early */
    NIM_NARROW = 2,  /* the most units that are decided in vectors */
    NIM_RUN = 256,   /* splits */
    NIM_TURN = 16    /* the most runs that are sifted at once */
};

/* A for loop of a few turns, known when it is compiled. */
#define NIM_UNROLLED(...) _Pragma("GCC unroll 32") for (__VA_ARGS__)

/* Sets `seen` for NIM_MARKS values. They are all loaded first, because a processor may not let a
 * load pass a store whose address it has yet to learn. */
enum { NIM_MARKS = 32 };
static inline void nim_mark(uint8_t *seen, const uint16_t *values)
{
    uint64_t fours[NIM_MARKS / 4];
    NIM_UNROLLED (size_t w = 0; w < NIM_MARKS / 4; w++) {
        memcpy(&fours[w], values + 4 * w, sizeof *fours);
        __asm__("" : "+r"(fours[w]));
    }
    NIM_UNROLLED (size_t i = 0; i < NIM_MARKS; i++)
        seen[(uint16_t)(fours[i / 4] >> i % 4 * 16)] = 1;
}

typedef struct nim_reach {
    uint8_t rows[2 * NIM_MOST_UNITS][NIM_BLOCK];
} nim_reach;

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

    /* Each move is back * 2^`shift` + number, ascending; 8 zeros follow. 2^`shift` is above all
     * numbers, and `marks` has that many bits for each heap of two blocks. */
    uint32_t *moves;
    size_t counts[4]; /* of those that stay in the block from each quarter's first heap */
    unsigned shift;
    uint64_t *marks;

    /* With NIM_NARROW units at most, a word holds the reach of a group of 4 / units heaps. For each
     * number and each place in a group, this has the 16 * units words that a heap adds to: those of
     * the groups that follow, and last its own. */
    uint64_t *pushes;
} nim_near;

/* How values map to numbers: bit `dropped` goes, and follows from the rest by the mask's parity. */
typedef struct nim_numbering {
    unsigned mask, dropped, largest;
    uint32_t flips; /* as two 16-bit numbers: the parity wanted at a block's even and odd heaps */
} nim_numbering;

/* Splits of one heap. Its small parts' digits are held in reverse, so that both sides run up. */
typedef struct nim_splits {
    const uint16_t *small, *large; /* split i has the parts small[-i] and large[i] */
    const uint8_t *small_digits[2], *large_digits[2];
    size_t runs, stride;
} nim_splits;

/* The values that a sift looks out for, in the kernels' own form. */
typedef struct nim_watchlist {
    uint8_t tables[192];
} nim_watchlist;

/* Picoseconds, as `./dev bench costs` measures them on a processor that uses the set. */
typedef struct nim_costs {
    unsigned source, unit; /* to gather one source for a block, and for each unit besides */
    unsigned sift, find;   /* for 64 splits */
    unsigned split;        /* to mark one without vectors */
} nim_costs;

typedef struct nim_kernels {
    const char *name;
    nim_costs costs;
    unsigned sample;     /* splits to mark before a sift, in quarters of the largest value */
    unsigned patience;   /* the catches after which a watchlist is aimed again */
    unsigned digit_bits; /* a value has two digits of a byte each; these are in the low one */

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

    /* Turns the reach into the numbers of the rare values that each heap lacks below its own value.
     * Returns a bit for each heap that lacks one, or needs more than the units have. */
    uint64_t (*lack)(nim_reach *reach, size_t units, const uint16_t *values, unsigned dropped);

    /* The first i < count with (low[i] ^ high[-i]) == value, or `count`. */
    size_t (*find_split)(const uint16_t *low, const uint16_t *high, size_t count, uint16_t value);

    /* Sets seen[low[i] ^ high[-i]] for up to 32 runs of NIM_MARKS values of i, `stride` apart. */
    void (*mark_runs)(uint8_t *seen, const uint16_t *low, const uint16_t *high, size_t runs,
                      size_t stride);

    /* Makes the watchlist catch the values not `seen`, from `least` up, as far as it can and at
     * most to `end`. Returns how far. `seen` can be read for 128 bytes past `end`. */
    size_t (*aim)(nim_watchlist *watchlist, const uint8_t *seen, size_t least, size_t end);

    /* Sets `seen` for the splits that the watchlist catches, and perhaps others, in runs that start
     * `stride` apart. Returns how many it caught. */
    size_t (*sift)(const nim_watchlist *watchlist, const nim_splits *splits, uint8_t *seen);

    /* ORs the line at table - i into line values[i] of `tiles`, for each i < count. */
    void (*push)(uint8_t *tiles, const uint8_t *table, const uint16_t *values, size_t count);

    /* ORs into `sum` the NIM_MERGED bytes at base - backs[i], for each i < count. */
    void (*merge)(uint8_t *sum, const uint8_t *base, const uint64_t *backs, size_t count);
} nim_kernels;

/* The sets that this processor has, fastest first; NULL past the last, which is portable C. */
const nim_kernels *nim_kernels_at(size_t rank);

extern const nim_kernels nim_portable_kernels, nim_avx2_kernels, nim_avx512_kernels;

#endif
