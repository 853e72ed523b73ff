/* Seeded vector games, and the plain table of one, as the judge of all dense tables. */
#ifndef TESTS_LATTICE_H
#define TESTS_LATTICE_H

#include "support.h"

enum { MOST_HEAPS = 4, MOST_VECTORS = 6 };

typedef struct lattice {
    size_t heaps, count;
    nim_heap vectors[MOST_VECTORS][MOST_HEAPS];
    bool has_multiples[MOST_VECTORS];
    words text;

    nim_heap corner[MOST_HEAPS];
    size_t positions; /* under that, in dictionary order */
    uint32_t *values;
    bool *wins[2]; /* by convention */
} lattice;

lattice random_lattice(uint64_t seed);
void free_lattice(lattice *l);

/* Sets the heaps of the position with this place. */
nim_config position_in(const lattice *l, size_t place, nim_heap *heaps);
size_t place_in(const lattice *l, const nim_heap *heaps);

/* A callback whose user pointer is a lattice. It may list an option twice. */
nim_status list_lattice(void *user, nim_config at, nim_choices *choices);

/* Sets a flag for the place of each option. */
void mark_options(const lattice *l, const nim_heap *heaps, bool *flags);

/* Asks about the corner and other positions, in an order that the seed gives. With `may_refuse`, a
 * limit is no failure. Returns how many were answered. */
size_t expect_table(const lattice *l, nim_game *g, uint64_t seed, bool may_refuse);

#endif
