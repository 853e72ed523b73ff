/* Cram as the search sees it. A component lies in the corner of a box whose rows have `stride`
 * cells, and cell (row, column) is bit row * stride + column. It is written after its length, as
 * one of:
 *
 *     cells * 8 + stride - 1     if that fits a word
 *     stride, cells              if the box has at most 64 cells
 *     stride, and 4 words        otherwise */
#ifndef LIBNIM_RULESETS_BOARDS_CRAM_TREE_H
#define LIBNIM_RULESETS_BOARDS_CRAM_TREE_H

#include "rulesets/boards/board.h"

typedef struct nim_cram_game {
    nim_board_game board;
    const struct nim_word_kernels *kernels;
} nim_cram_game;

/* The graph of a box of so many cells, with `words` words to a set. */
void nim_build_grid(uint64_t *graph, size_t words, size_t stride, size_t cells);

/* Hands over the components of some cells of a board, as one option. They are NIM_MOST_WORDS words.
 */
nim_status nim_cram_split(size_t rows, size_t columns, const uint64_t *cells, nim_choices *choices);

/* As a tree's. */
nim_status nim_cram_list(void *user, nim_config component, nim_choices *choices);
uint32_t nim_cram_weigh(void *user, nim_config component);
size_t nim_cram_alias(void *user, nim_config component, nim_heap *key, bool *lost);
size_t nim_cram_size(void *user, nim_config component);

/* cram_word.c: for cells that fit a word, in a box of at most 64 with a stride of at most 8. */

typedef struct nim_word_kernels {
    nim_status (*list)(unsigned stride, uint64_t cells, nim_choices *choices);
    uint32_t (*weigh)(unsigned stride, uint64_t cells);
} nim_word_kernels;

/* Those that the processor can run, from the fastest; NULL past the last. */
const nim_word_kernels *nim_word_kernels_at(size_t rank);

/* Writes a component as the least of its mirror images, after its length. Returns the words. */
size_t nim_write_in_word(unsigned stride, uint64_t cells, nim_heap *out);

#endif
