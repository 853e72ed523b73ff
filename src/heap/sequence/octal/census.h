/* The census. In: the values. Out: the classes under which the fewest heaps are rare, and the list
 * of those heaps. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_CENSUS_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_CENSUS_H

#include "heap/sequence/octal/game.h"

/* A value is common for a heap if its masked bits have odd parity, counting the heap's own parity
 * in with them if `by_position` is 1. The XOR of two common parts, or of two rare ones, is rare. */
typedef struct nim_classes {
    unsigned mask;
    unsigned by_position;
    unsigned phase; /* the parity of all amounts that split, if `by_position` is 1 */
} nim_classes;

static inline bool nim_is_common(nim_classes classes, size_t value, size_t heap)
{
    return (size_t)__builtin_parity((unsigned)value & classes.mask) !=
           ((heap ^ classes.phase) & classes.by_position);
}

/* Numbers the values of one class in order, by dropping the mask's lowest bit. It is linear. */
static inline size_t nim_number_of(nim_classes classes, size_t value)
{
    size_t low = (classes.mask & -classes.mask) - 1;
    return (value & low) | (value >> 1 & ~low);
}

static inline size_t nim_value_of(nim_classes classes, size_t number, size_t heap, bool common)
{
    size_t bit = classes.mask & -classes.mask, value = number + (number & -bit);
    return nim_is_common(classes, value, heap) == common ? value : value | bit;
}

/* All zeros to begin with. */
typedef struct nim_census {
    nim_classes classes;
    bool sparse;  /* whether few enough heaps are rare for the list to be kept */
    size_t *rare; /* ascending, without heap 0 */
    size_t rare_count;
    size_t variety;   /* the number of values in use, if all were equally frequent */
    uint64_t choices; /* counts the times that the classes were chosen */

    /* Its own: */
    size_t listed;    /* the list covers the heaps below this */
    uint64_t *counts; /* [2 * value + parity of heap], for the heaps below `counted` */
    size_t counted, span;
    size_t chosen_at, rare_when_chosen;
} nim_census;

static inline size_t nim_last_rare(const nim_census *census)
{
    return census->rare_count > 0 ? census->rare[census->rare_count - 1] : 0;
}

/* Does a piece of the work that brings the census up to date, and gives its cost for nim_tick: 0
 * once there is none left. Only then may the other stages read it. */
nim_status nim_census_step(nim_census *census, const nim_octal_game *game, uint64_t *work);

/* Lists the rare heaps under classes that were chosen before. */
nim_status nim_census_adopt(nim_census *census, const nim_octal_game *game, nim_classes classes);

/* Spares the census a look at the heaps below `end`, which are known to be common. */
void nim_census_pass(nim_census *census, size_t end);

void nim_census_release(nim_census *census, nim_context *context);

#endif
