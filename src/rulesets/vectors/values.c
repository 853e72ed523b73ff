/* Nim values. Each line keeps the set of the values that it has had, so a position's value is the
 * least that is in none of its lines' sets, and is not that of a move by a single vector. */
#include "rulesets/vectors/table.h"

/* A set's values go in blocks of bits. */
enum { WORDS = 4, BLOCK = 64 * WORDS };

/* All zeros is the empty set. Its blocks lie apart from it: the first of all sets, then the second,
 * and so on. Neighbours have like values, so a sweep then goes straight through memory. */
typedef struct set {
    uint32_t full;       /* blocks at its start */
    uint32_t first, end; /* the blocks that may have values */
    uint32_t padding;
} set;

typedef uint64_t block[WORDS];

/* The sets of a table, by number. Set 0 is scratch. */
typedef struct sets {
    set *at;
    block *blocks;
    size_t count;
} sets;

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
    return most < UINT32_MAX ? sizeof(set) + (most / BLOCK + 1) * sizeof(block) : UINT64_MAX;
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

static inline uint64_t *block_of(sets all, size_t number, size_t place)
{
    return all.blocks[place * all.count + number];
}

static inline void clear(sets all, size_t number)
{
    for (size_t b = all.at[number].first; b < all.at[number].end; b++)
        memset(block_of(all, number, b), 0, sizeof(block));
    all.at[number] = (set){0};
}

static inline bool is_full(const uint64_t *words)
{
    return (words[0] & words[1] & words[2] & words[3]) == UINT64_MAX;
}

static inline void add(sets all, size_t number, uint32_t value)
{
    set *s = &all.at[number];
    const uint32_t place = value / BLOCK;
    uint64_t *word = &block_of(all, number, place)[value / 64 % WORDS];
    if (*word == 0) {
        s->first = s->end > 0 ? NIM_MIN(s->first, place) : place;
        s->end = NIM_MAX(s->end, place + 1);
    }
    *word |= (uint64_t)1 << value % 64;
    if (*word != UINT64_MAX) return;
    while (s->full < s->end && is_full(block_of(all, number, s->full))) s->full++;
}

/* A shift's ring of sets, as a run goes through it. */
typedef struct ring {
    size_t at, first, end;
    size_t fresh; /* how many of the run's first positions begin a line */
} ring;

/* A for loop that often has few turns, known when it is compiled. */
#define FOR_FEW(...) _Pragma("GCC unroll 4") for (__VA_ARGS__)

/* The least value that none of the rings' present sets has. It skips the blocks that one of them
 * fills alone. */
__attribute__((always_inline)) static inline uint32_t least_missing(sets all, const ring *rings,
                                                                    size_t count, uint64_t *work)
{
    size_t start = 0;
    FOR_FEW (size_t i = 0; i < count; i++) start = NIM_MAX(start, all.at[rings[i].at].full);
    for (size_t place = start;; place++) {
        *work += 2 * count;
        FOR_FEW (uint32_t w = 0; w < WORDS; w++) {
            uint64_t any = 0;
            FOR_FEW (size_t i = 0; i < count; i++) any |= block_of(all, rings[i].at, place)[w];
            if (~any) return (uint32_t)place * BLOCK + 64 * w + (uint32_t)__builtin_ctzll(~any);
        }
    }
}

/* The first `lines` shifts have multiples. There are rings for those, and one for the scratch set.
 * There is a copy for each common case. */
__attribute__((always_inline)) static inline uint64_t settle_run(nim_vector_table *t, ring *rings,
                                                                 size_t lines, bool any_single)
{
    const size_t length = t->grid.length, count = t->lines_size / t->line_size;
    const sets all = {(void *)t->lines, (void *)(t->lines + count * sizeof(set)), count};
    const bool wide = is_wide(t);
    void *cells = t->cells;
    const size_t each = 5 + 15 * t->shift_count;
    size_t along = t->filled;
    uint64_t work = 20;
    FOR_FEW (size_t i = 0; i < lines; i++) {
        const nim_shift *s = &t->shifts[i];
        rings[i] =
            (ring){s->ring + s->line, s->ring, s->ring + s->lines, s->fits ? s->along : length};
    }
    rings[lines].at = 0;
    for (size_t place = t->swept * length + along; along < length && work < NIM_WORK_AT_ONCE;
         along++, place++, work += each) {
        FOR_FEW (size_t i = 0; i < lines; i++)
            if (along < rings[i].fresh) clear(all, rings[i].at);
        for (size_t i = lines; any_single && i < t->shift_count; i++) {
            const nim_shift *s = &t->shifts[i];
            if (s->fits && along >= s->along)
                add(all, 0, cell_at(cells, place - s->runs * length - s->along, wide));
        }
        const uint32_t value = least_missing(all, rings, lines + any_single, &work);
        if (any_single) clear(all, 0);
        FOR_FEW (size_t i = 0; i < lines; i++) {
            add(all, rings[i].at, value);
            if (++rings[i].at == rings[i].end) rings[i].at = rings[i].first;
        }
        if (wide) ((uint32_t *)cells)[place] = value;
        else ((uint16_t *)cells)[place] = (uint16_t)value;
    }
    FOR_FEW (size_t i = 0; i < lines; i++) t->shifts[i].line = rings[i].at - rings[i].first;
    t->filled = along;
    return work;
}

static uint64_t settle(nim_vector_table *t)
{
    ring few[4], many[NIM_MOST_VECTORS + 1];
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
    bool fits = false;
    const void *run;
    if (!nim_reaches_few(table->vectors, position))
        NIM_TRY(nim_vector_cover(table, position, &fits));
    if (!fits) return nim_search_value(search, position, NIM_ANY_VALUE, value);
    NIM_TRY(nim_vector_sweep(table, position.heaps, &run));
    *value = cell_at(run, (size_t)position.heaps[table->grid.along], is_wide(table));
    return NIM_OK;
}
