/* The components of Cram. One that is too large for a word is played as Arc Kayles on its grid. */
#include "rulesets/boards/cram_tree.h"

typedef struct box {
    size_t stride;
    uint64_t cells[NIM_MOST_WORDS];
} box;

static box box_of(nim_config component)
{
    const nim_heap *key = component.heaps;
    if (component.count == 1) return (box){(size_t)(key[0] % 8 + 1), {key[0] / 8}};
    box b = {(size_t)key[0], {0}};
    for (size_t i = 1; i < NIM_MIN(component.count, 1 + NIM_MOST_WORDS); i++)
        b.cells[i - 1] = key[i];
    return b;
}

static bool fits_word(nim_config component)
{
    return component.count <= 2;
}

void nim_build_grid(uint64_t *graph, size_t words, size_t stride, size_t cells)
{
    memset(graph, 0, cells * words * sizeof *graph);
    for (size_t row = 0; row < cells; row += stride)
        for (size_t cell = row; cell < NIM_MIN(row + stride, cells); cell++) {
            if (cell > row) nim_add_edge(graph, words, cell - 1, cell);
            if (row > 0) nim_add_edge(graph, words, cell - stride, cell);
        }
}

/* Moves a component to the corner. It keeps its stride if it then fits a word, so that it has the
 * key which a search gives it. Otherwise it gets the least box that is no wider than it is high. */
static size_t write_component(size_t stride, const uint64_t *cells, nim_heap *out)
{
    uint8_t rows[NIM_MOST_VERTICES], columns[NIM_MOST_VERTICES];
    size_t count = 0, left = stride, right = 0, top = NIM_MOST_VERTICES, bottom = 0;
    for (size_t word = 0; word < NIM_MOST_WORDS; word++)
        for (uint64_t rest = cells[word]; rest; rest &= rest - 1, count++) {
            const size_t cell = 64 * word + (size_t)__builtin_ctzll(rest);
            bottom = rows[count] = (uint8_t)(cell / stride);
            columns[count] = (uint8_t)(cell % stride);
            top = NIM_MIN(top, bottom);
            left = NIM_MIN(left, cell % stride);
            right = NIM_MAX(right, cell % stride);
        }
    const size_t width = right - left + 1, height = bottom - top + 1;
    const bool keeps = stride <= 8 && stride * height <= 64 && count > 2;
    box b = {keeps ? stride : NIM_MIN(width, height), {0}};
    for (size_t i = 0; i < count; i++) {
        const size_t row = rows[i] - top, column = columns[i] - left;
        nim_flip_vertex(b.cells, keeps || width <= height ? row * b.stride + column
                                                          : column * b.stride + row);
    }
    if (width * height <= 64) return nim_write_in_word((unsigned)b.stride, b.cells[0], out);
    out[0] = 1 + NIM_MOST_WORDS;
    out[1] = b.stride;
    memcpy(out + 2, b.cells, sizeof b.cells);
    return 2 + NIM_MOST_WORDS;
}

/* Takes the options of Arc Kayles, and passes them on as Cram's. */
typedef struct translator {
    nim_choices choices; /* first, so that it leads to the whole */
    size_t stride;
    nim_choices *outer;
} translator;

static nim_status translate(nim_choices *choices, nim_config option)
{
    const translator *t = (translator *)choices;
    nim_heap heaps[NIM_MOST_VERTICES + 8]; /* a component has more cells than words */
    size_t count = 0;
    for (size_t at = 0; at < option.count; at += NIM_MOST_WORDS)
        count += write_component(t->stride, option.heaps + at, heaps + count);
    return nim_choices_add(t->outer, heaps, count);
}

typedef nim_status (*lister)(nim_kayles game, const uint64_t *vertices, nim_choices *choices);

static nim_status on_grid(lister list, size_t stride, const uint64_t *cells, nim_choices *choices)
{
    uint64_t graph[NIM_MOST_VERTICES * NIM_MOST_WORDS];
    translator t = {{.add = translate}, stride, choices};
    nim_build_grid(graph, NIM_MOST_WORDS, stride, NIM_MOST_VERTICES);
    return list((nim_kayles){graph, true}, cells, &t.choices);
}

nim_status nim_cram_split(size_t rows, size_t columns, const uint64_t *cells, nim_choices *choices)
{
    uint64_t turned[NIM_MOST_WORDS] = {0};
    for (size_t cell = 0; rows < columns && cell < rows * columns; cell++)
        if (nim_has_vertex(cells, cell))
            nim_flip_vertex(turned, cell % columns * rows + cell / columns);
    return on_grid(nim_kernels_of_256.split, NIM_MAX(NIM_MIN(rows, columns), 1),
                   rows < columns ? turned : cells, choices);
}

nim_status nim_cram_list(void *user, nim_config component, nim_choices *choices)
{
    const box b = box_of(component);
    return fits_word(component)
               ? ((nim_cram_game *)user)->kernels->list((unsigned)b.stride, b.cells[0], choices)
               : on_grid(nim_kernels_of_256.list, b.stride, b.cells, choices);
}

size_t nim_cram_size(void *user, nim_config component)
{
    (void)user;
    if (component.count == 1) return (size_t)__builtin_popcountll(component.heaps[0] / 8);
    size_t size = 0;
    for (size_t i = 1; i < component.count; i++)
        size += (size_t)__builtin_popcountll(component.heaps[i]);
    return size;
}

__attribute__((noinline)) static uint32_t weigh_on_grid(const box *b)
{
    uint64_t graph[NIM_MOST_VERTICES * NIM_MOST_WORDS];
    nim_build_grid(graph, NIM_MOST_WORDS, b->stride, NIM_MOST_VERTICES);
    return nim_kernels_of_256.weigh((nim_kayles){graph, true}, b->cells);
}

uint32_t nim_cram_weigh(void *user, nim_config component)
{
    const box b = box_of(component);
    return fits_word(component)
               ? ((nim_cram_game *)user)->kernels->weigh((unsigned)b.stride, b.cells[0])
               : weigh_on_grid(&b);
}

size_t nim_cram_alias(void *user, nim_config component, nim_heap *key, bool *lost)
{
    const size_t size = nim_cram_size(user, component);
    /* Small shapes are often isomorphic, and large ones are few. Between them it does not pay. */
    if (size > 16 && size < 28) return 0;
    uint64_t graph[NIM_MOST_VERTICES * NIM_MOST_WORDS];
    const box b = box_of(component);
    const nim_kayles_kernels *kernels =
        fits_word(component) ? &nim_kernels_of_64 : &nim_kernels_of_256;
    nim_build_grid(graph, kernels->words, b.stride,
                   fits_word(component) ? 64 - (size_t)__builtin_clzll(b.cells[0])
                                        : NIM_MOST_VERTICES);
    return kernels->alias(graph, b.cells, key, lost);
}
