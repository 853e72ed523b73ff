/* What the table knows of a component: its value, or some small values that it does not have. */
#ifndef LIBNIM_SEARCH_NOTE_H
#define LIBNIM_SEARCH_NOTE_H

#include <stdbool.h>
#include <stdint.h>

/* A set of values below NIM_LARGE, as bits. */
typedef uint32_t nim_value_set;
enum { NIM_LARGE = 27, NIM_ALL_SMALL = (1 << NIM_LARGE) - 1 };

/* The set of one value, or the empty set if that is not small. */
static inline nim_value_set nim_only(uint64_t value)
{
    return value < NIM_LARGE ? 1U << value : 0;
}

static inline nim_value_set nim_above(uint64_t value)
{
    return value < NIM_LARGE ? NIM_ALL_SMALL & ~((2U << value) - 1) : 0;
}

/* NIM_LARGE if the set has all small values. */
static inline unsigned nim_least_outside(nim_value_set set)
{
    return (unsigned)__builtin_ctz(~set);
}

/* Either NIM_KNOWN plus a value below it, or the set of the values that are ruled out. So the note
 * 0 says nothing. */
typedef uint32_t nim_note;
enum { NIM_KNOWN = 1 << NIM_LARGE, NIM_NOTE_BITS = NIM_KNOWN | NIM_ALL_SMALL };

static inline bool nim_is_known(nim_note note)
{
    return note & NIM_KNOWN;
}

static inline uint32_t nim_value_in(nim_note note)
{
    return note & NIM_ALL_SMALL;
}

/* A table's entry has its cost above the note. */
static inline nim_note nim_note_in(uint32_t stored)
{
    return stored & NIM_NOTE_BITS;
}

/* All that two true notes on one component say. */
static inline nim_note nim_merged(nim_note a, nim_note b)
{
    return nim_is_known(a) ? a : nim_is_known(b) ? b : a | b;
}

/* Whether the note tells if the value is `asked`. */
static inline bool nim_settles(nim_note note, uint64_t asked)
{
    return nim_is_known(note) || note & nim_only(asked);
}

#endif
