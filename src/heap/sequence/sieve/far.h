/* What the losing heaps before a block do to it: each, plus any amount, wins.
 *
 * Losing heaps tend to crowd into a few residue classes. So each crowded class has a bitmap of its
 * own, which is shifted by each amount, a vector at a time. The other losing heaps mark singly. */
#ifndef LIBNIM_HEAP_SEQUENCE_SIEVE_FAR_H
#define LIBNIM_HEAP_SEQUENCE_SIEVE_FAR_H

#include "core/context.h"
#include "heap/sequence/kernels/kernels.h"

enum { NIM_MOST_CLASSES = 96 };

/* Ascending. */
typedef struct nim_numbers {
    uint64_t *at;
    size_t count;
} nim_numbers;

static inline nim_status nim_add_number(nim_numbers *list, nim_context *context, uint64_t number)
{
    NIM_TRY(NIM_RESERVE(context, list->at, list->count + 1));
    list->at[list->count++] = number;
    return NIM_OK;
}

/* Zero it at first. */
typedef struct nim_far {
    size_t modulus;
    size_t lines;    /* of each class in a block */
    uint64_t offset; /* is added to each heap, so that blocks begin with class 0 of a byte */
    size_t crowded_count;
    size_t crowded[NIM_MOST_CLASSES];
    uint8_t *bitmaps[NIM_MOST_CLASSES]; /* NULL for the other classes */
    size_t mapped;                      /* bytes in each */
    nim_numbers strays;

    /* The amounts that have each remainder by 8 * modulus, as their quotients. */
    nim_numbers shifts[8 * NIM_MOST_CLASSES];
    size_t sorted; /* amounts */
} nim_far;

static inline size_t nim_far_block(const nim_far *far)
{
    return NIM_TILE * far->modulus * far->lines;
}

/* Starts afresh, with the classes that suit the latest losing heaps, for blocks from `start` on. */
void nim_far_plan(nim_far *far, nim_context *context, const uint64_t *latest, size_t count,
                  size_t amounts, uint64_t start);

/* Makes room for the heaps below `end`. */
nim_status nim_far_reserve(nim_far *far, nim_context *context, uint64_t end);

/* Losing heaps come in order. */
nim_status nim_far_add(nim_far *far, nim_context *context, uint64_t loss);

/* Writes a bit for each heap of the block: 1 if it wins. Adds its cost to `*work`. */
nim_status nim_far_mark(nim_far *far, nim_context *context, const nim_kernels *kernels,
                        nim_numbers amounts, uint64_t start, uint8_t *won, uint64_t *work);

void nim_far_release(nim_far *far, nim_context *context);

static inline void nim_put_bit(uint8_t *bitmap, uint64_t number)
{
    bitmap[number / 8] |= (uint8_t)(1U << number % 8);
}

/* The first bit from `from` on that is set, after an XOR with `flip`; or `end`. */
static inline uint64_t nim_next_bit(const uint8_t *bitmap, uint64_t from, uint64_t end,
                                    uint8_t flip)
{
    for (uint64_t word; from < end; from = (from | 7) + 1) {
        for (; from % 8 == 0 && from + 64 < end; from += 64) {
            memcpy(&word, bitmap + from / 8, sizeof word);
            if (word != flip * 0x0101010101010101U) break;
        }
        const unsigned bits = (unsigned)(bitmap[from / 8] ^ flip) >> from % 8;
        if (bits) return NIM_MIN(from + (unsigned)__builtin_ctz(bits), end);
    }
    return end;
}

#endif
