/* Nim values. Each line keeps the set of the values that it has had, so a position's value is the
 * least that is in none of its lines' sets, and is not that of a move by a single vector. */
#include "rulesets/vectors/table.h"

/* A set's values go in blocks, which are searched at once. */
enum { WORDS = 4, BLOCK = 64 * WORDS };

/* All zeros is the empty set. */
typedef struct set {
    uint32_t full;       /* blocks at its start */
    uint32_t first, end; /* the blocks that may have values */
    uint64_t blocks[][WORDS];
} set;

/* No value is above the number of moves from the corner. */
static uint64_t most_value(nim_vectors vectors, const nim_grid *grid)
{
    uint64_t moves = 0;
    for (size_t i = 0; i < vectors.count; i++)
        moves += nim_moves_by(&vectors.at[i], grid->corner, grid->count);
    return moves;
}

static uint64_t count_lines(const nim_grid *grid, uint64_t runs, uint64_t along)
{
    return runs * grid->length + along;
}

/* Values past 32 bits would need more memory than there is. */
static uint64_t line_size(nim_vectors vectors, const nim_grid *grid)
{
    const uint64_t most = most_value(vectors, grid);
    return most < UINT32_MAX ? sizeof(set) + (most / BLOCK + 1) * (BLOCK / 8) : UINT64_MAX;
}

static uint64_t run_size(nim_vectors vectors, const nim_grid *grid)
{
    return grid->length * (most_value(vectors, grid) > UINT16_MAX ? 4 : 2);
}

static inline bool is_wide(const nim_vector_table *t)
{
    return t->run_size == t->grid.length * sizeof(uint32_t);
}

static inline uint32_t cell_at(const void *cells, size_t place, bool wide)
{
    return wide ? ((const uint32_t *)cells)[place] : ((const uint16_t *)cells)[place];
}

static inline void clear(set *s)
{
    for (size_t b = s->first; b < s->end; b++) memset(s->blocks[b], 0, sizeof s->blocks[b]);
    s->full = s->first = s->end = 0;
}

static inline void add(set *s, uint32_t value)
{
    const uint32_t block = value / BLOCK;
    s->first = s->end > 0 ? NIM_MIN(s->first, block) : block;
    s->end = NIM_MAX(s->end, block + 1);
    s->blocks[block][value / 64 % WORDS] |= (uint64_t)1 << value % 64;
}

/* The least value that is in none of the sets. It skips the blocks that one of them fills alone. */
static inline uint32_t least_missing(set *const *sets, size_t count, uint64_t *work)
{
    size_t start = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t *words = sets[i]->blocks[sets[i]->full];
        sets[i]->full += (words[0] & words[1] & words[2] & words[3]) == UINT64_MAX;
        start = NIM_MAX(start, sets[i]->full);
    }
    for (size_t block = start;; block++) {
        uint64_t all[WORDS] = {0};
        for (size_t i = 0; i < count; i++)
            for (size_t w = 0; w < WORDS; w++) all[w] |= sets[i]->blocks[block][w];
        if ((all[0] & all[1] & all[2] & all[3]) == UINT64_MAX) continue;
        size_t word = all[0] == UINT64_MAX;
        for (size_t w = 1; w + 1 < WORDS; w++) word += word == w && all[w] == UINT64_MAX;
        *work += (10 + 2 * (block - start)) * count;
        return (uint32_t)(block * BLOCK + 64 * word) + (uint32_t)__builtin_ctzll(~all[word]);
    }
}

/* The first `lines` shifts have multiples. There is a copy for each common case. */
__attribute__((always_inline)) static inline uint64_t settle_run(nim_vector_table *t, set **sets,
                                                                 size_t lines, bool any_single)
{
    const size_t length = t->grid.length;
    const bool wide = is_wide(t);
    set *singles = sets[lines] = (void *)t->lines;
    uint64_t work = 20 + 5 * (uint64_t)length * t->shift_count;
    for (size_t along = 0, place = t->swept * length; along < length; along++, place++) {
        for (size_t i = 0; i < lines; i++) {
            nim_shift *s = &t->shifts[i];
            sets[i] = (void *)(t->lines + (s->ring + s->line) * t->line_size);
            s->line = s->line + 1 < s->lines ? s->line + 1 : 0;
            if (!s->fits || along < s->along) clear(sets[i]);
        }
        for (size_t i = lines; any_single && i < t->shift_count; i++) {
            const nim_shift *s = &t->shifts[i];
            if (s->fits && along >= s->along)
                add(singles, cell_at(t->cells, place - s->runs * length - s->along, wide));
        }
        const uint32_t value = least_missing(sets, lines + any_single, &work);
        if (any_single) clear(singles);
        for (size_t i = 0; i < lines; i++) add(sets[i], value);
        if (wide) ((uint32_t *)(void *)t->cells)[place] = value;
        else ((uint16_t *)(void *)t->cells)[place] = (uint16_t)value;
    }
    return work;
}

static uint64_t settle(nim_vector_table *t)
{
    set *few[4], *many[NIM_MOST_VECTORS + 1];
    size_t lines = 0;
    while (lines < t->shift_count && t->shifts[lines].lines > 0) lines++;
    if (lines == 0) return settle_run(t, few, 0, true);
    if (lines != 3) return settle_run(t, many, lines, true);
    return t->shift_count == 3 ? settle_run(t, few, 3, false) : settle_run(t, few, 3, true);
}

const nim_vector_method nim_vector_values = {true, count_lines, run_size, line_size, settle};

nim_status nim_vector_value(nim_vector_table *table, nim_search *search, nim_config position,
                            uint64_t *value)
{
    bool fits;
    const void *run;
    NIM_TRY(nim_vector_cover(table, position, &fits));
    if (!fits) return nim_search_value(search, position, NIM_ANY_VALUE, value);
    NIM_TRY(nim_vector_sweep(table, position.heaps, &run));
    *value = cell_at(run, (size_t)position.heaps[table->grid.along], is_wide(table));
    return NIM_OK;
}
