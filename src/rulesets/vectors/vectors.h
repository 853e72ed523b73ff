/* The moves of a vector game: each takes a vector from the heaps, or any multiple of one. */
#ifndef LIBNIM_RULESETS_VECTORS_VECTORS_H
#define LIBNIM_RULESETS_VECTORS_VECTORS_H

#include "core/reader.h"
#include "core/text.h"
#include "table/grid.h"

enum { NIM_MOST_VECTORS = 1024 };

typedef struct nim_vector {
    nim_heap amounts[NIM_GRID_HEAPS]; /* not all 0, but 0 past the game's heaps */
    bool has_multiples;
} nim_vector;

typedef struct nim_vectors {
    const nim_vector *at; /* those with multiples come first */
    size_t count, heaps;
} nim_vectors;

/* How many moves the vector gives from a position of so many heaps. */
static inline uint64_t nim_moves_by(const nim_vector *vector, const nim_heap *heaps, size_t count)
{
    uint64_t most = vector->has_multiples ? UINT64_MAX : 1;
    for (size_t i = 0; i < count; i++)
        if (vector->amounts[i] > 0) most = NIM_MIN(most, heaps[i] / vector->amounts[i]);
    return most;
}

/* Whether a move by the vector can take just these amounts, which are NIM_GRID_HEAPS many. */
static inline bool nim_vector_gives(const nim_vector *vector, const nim_heap *amounts)
{
    const uint64_t times = nim_moves_by(vector, amounts, NIM_GRID_HEAPS);
    bool gives = times > 0;
    for (size_t i = 0; gives && i < NIM_GRID_HEAPS; i++)
        gives = amounts[i] == times * vector->amounts[i];
    return gives;
}

/* notation.c */

/* Reads what follows "vector" into a growing array. The vectors come in one order however they were
 * written, and without those whose moves another gives. */
nim_status nim_read_vectors(nim_reader *reader, nim_context *context, nim_vector **array,
                            nim_vectors *vectors);

void nim_name_vectors(nim_vectors vectors, nim_text *text);
void nim_describe_vectors(nim_vectors vectors, nim_text *words);

/* Writes amounts as in "(2,6)". */
void nim_show_amounts(nim_config amounts, nim_text *text);

#endif
