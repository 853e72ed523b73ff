/* Misere quotients (Plambeck and Siegel), and misere nim values. Since 1.1.
 *
 * These calls speak of misere play, whatever the convention of the solver's rules. What they point
 * to is valid until the next call that may change the solver, which includes calls on its cursors
 * and matches. */
#ifndef LIBNIM_QUOTIENT_H
#define LIBNIM_QUOTIENT_H

#include <nim/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Positions of heaps up to `last_heap` are alike if they have the same outcome beside every such
 * position. Their classes are the elements of the quotient, numbered from 0, which is the class of
 * the empty position. A position's element is the product of its heaps' elements.
 *
 * Only the library makes one, and later versions add fields: pass its pointer, never a copy's. */
typedef struct nim_quotient {
    nim_heap last_heap;
    /* Unless `period` is 0 the game is solved: the quotient holds for all heaps, and n + period has
     * the element of n from the preperiod on. Both are the least. */
    nim_heap period, preperiod;
    size_t order;  /* the number of elements */
    size_t losing; /* how many of them lose for the player to move */

    /* Heaps, ascending, whose elements generate all. None can be left out. */
    size_t generator_count;
    const nim_heap *generators;
    /* A word is `generator_count` exponents. Here is one for each element, in order. */
    const uint32_t *words;
    /* Each relation is two words of one element. Replacing first words by second ones, in any
     * order, turns every word into that of its element. */
    size_t relation_count;
    const uint32_t *relations;
} nim_quotient;

/* Extends the solver's quotient to heap `last`, stopping early if it proves a period; only finite
 * sets, and finite codes without the marks '!', '=' and '?', can have one. It may have come further
 * already, through other questions. Extending can split elements and number them anew.
 *
 * Some quotients are infinite, and the cost has no bound but the memory limit, the progress
 * callback and NIM_LIMIT_ORDER. A failure, as nim_solver lists them, still gives the last quotient
 * that was verified, or NULL if there was no memory for any. It uses one thread. */
LIBNIM_API nim_status nim_find_quotient(nim_solver *solver, nim_heap last,
                                        const nim_quotient **quotient);

/* The product of the heaps' elements, in time linear in the rows. Fails with NIM_BAD_INPUT if a
 * heap is past the last and there is no period. */
LIBNIM_API nim_status nim_quotient_element(const nim_quotient *quotient, nim_config config,
                                           size_t *element);

/* The element of two positions side by side, and whether the player to move loses in an element's
 * positions. Elements must be below the order. Constant time. */
LIBNIM_API size_t nim_quotient_product(const nim_quotient *quotient, size_t a, size_t b);
LIBNIM_API bool nim_quotient_loses(const nim_quotient *quotient, size_t element);

/* Writes a word such as "ab^2", or "1", as snprintf would. The generators are a to z, and then a1
 * to z1, and so on. `text` may be NULL if `size` is 0. */
LIBNIM_API size_t nim_quotient_format(const nim_quotient *quotient, const uint32_t *word,
                                      char *text, size_t size);

/* The size of the one Nim heap beside which this heap loses: 1 if it has no move, and otherwise the
 * least number that is not the misere value of an option. These values do not add up by XOR.
 *
 * In a subtraction game it costs what nim_value does. Otherwise it decides the heap beside Nim
 * heaps of 0, 1, 2... by a quotient or a search, and a huge heap may give NIM_LIMIT even in a
 * solved game. */
LIBNIM_API nim_status nim_misere_value(nim_solver *solver, nim_heap heap, uint64_t *value);

/* The exponents of the heap's genus, whose base is its nim value: its misere values beside 0,
 * 1, 2... Nim heaps of 2. They are the fewest after which the last two alternate for ever. It costs
 * and fails as nim_misere_value does, but its search visits every position that can be reached. */
LIBNIM_API nim_status nim_genus(nim_solver *solver, nim_heap heap, const uint64_t **values,
                                size_t *count);

#ifdef __cplusplus
}
#endif
#endif
