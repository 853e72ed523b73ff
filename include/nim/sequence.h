/* The nim values of single heaps: in bulk, their period, and checkpoints.
 * They are those of normal play. These calls fail as nim_solver says, and as their comments add. */
#ifndef LIBNIM_SEQUENCE_H
#define LIBNIM_SEQUENCE_H

#include <nim/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Stores the values of the `count` heaps from `first` on. It computes those of all smaller heaps
 * too, and holds 2 bytes for each, or 4 once a value passes 65535; none past a proved period.
 * The engine's own memory comes on top: see the limits in docs/api.md.
 * Fails with NIM_OVERFLOW if the heaps run past 2^64 - 1, or any value up to the last does. */
LIBNIM_API nim_status nim_heap_values(nim_solver *solver, nim_heap first, size_t count,
                                      uint64_t *values);

/* A line of English for the closed form that gives the values, in terms of the heap n, or NULL if
 * they are computed. The text lives as long as the solver. */
LIBNIM_API const char *nim_values_formula(const nim_solver *solver);

/* value(n + period) = value(n) + saltus for every n >= preperiod. Both are the least such. */
typedef struct nim_period {
    uint64_t period; /* 0 if none is proved; `preperiod` and `saltus` are then 0 too */
    uint64_t preperiod;
    uint64_t saltus;
    nim_heap checked_to; /* the last heap whose value is held; 0 if none is */
    bool provable; /* false if no theorem covers the rules, so that looking further is futile */
} nim_period;

/* Computes values until a theorem proves a period, but not past heap `last`; with 0 it only looks
 * at what is held. Finding none is NIM_OK with a period of 0. That comes at once, nothing computed,
 * unless the rules are provable: a finite set, an all-but set, a code that demands nothing of
 * the parts' sizes, or Lasker's Nim. `*period` is set on failure too. Fails with NIM_OVERFLOW if
 * the period passes 2^64 - 1. */
LIBNIM_API nim_status nim_find_period(nim_solver *solver, nim_heap last, nim_period *period);

/* Gives a period that is not proved and may be false; no answer ever rests on it. It is the least
 * by which each step in the last half of the values held repeats an earlier one, if those are 64 or
 * more and span it three times. It first computes up to `last`, also for rules that are not
 * provable; with 0 it only looks. The period is 0 if none is seen, if one is proved, under a closed
 * form, and on failure. Since 1.1. */
LIBNIM_API nim_status nim_conjecture_period(nim_solver *solver, nim_heap last, nim_period *period);

/* Writes all `size` bytes and returns true, or returns false. */
typedef bool (*nim_write_fn)(void *user, const void *bytes, size_t size);

/* Reads at most `*size` bytes, sets `*size` to their number, which is 0 only at the end, and
 * returns true; or returns false on failure. */
typedef bool (*nim_read_fn)(void *user, void *bytes, size_t *size);

/* Writes the values held, and how far the calls of stream.h have come, as a checkpoint, which every
 * later version on any platform can load. Linear time, no allocation. Fails with NIM_IO, or with
 * NIM_BAD_INPUT for rules by callback, which have no name to be checked by. To save during a long
 * call, cancel it from the progress callback, save, and call again. */
LIBNIM_API nim_status nim_checkpoint_save(const nim_solver *solver, nim_write_fn write, void *user);

/* Reads a checkpoint to the end of its input, and keeps the values that go past those held, and its
 * stream and summary if that has come further. The convention need not match. Linear time. A
 * failure changes nothing: NIM_CORRUPT, NIM_MISMATCH, NIM_IO, or NIM_BAD_INPUT for rules by
 * callback. The checksum detects damage, not forgery: values are not computed again. After a
 * cancel, give the input from its start again; that call reads twice as far before it asks the
 * progress callback. */
LIBNIM_API nim_status nim_checkpoint_load(nim_solver *solver, nim_read_fn read, void *user,
                                          nim_error *error);

#ifdef __cplusplus
}
#endif
#endif
