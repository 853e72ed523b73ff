/* Outcomes, 64 positions at a time. A position is won if a move leaves a loss, so the wins of a run
 * are shifted copies of earlier runs' losses. A line needs one bit: whether it has had a loss. Here
 * the bits of a whole run's lines count as one line.
 *
 * A run keeps a bit for each position, which is set if that is lost. But where a move may take any
 * amount from the heap along the runs, each has at most one loss. Such a table is *sparse*: a run
 * keeps only the place of its loss, or one past its end. */
#include "rulesets/vectors/table.h"

static uint64_t count_lines(const nim_grid *grid, uint64_t runs, uint64_t along)
{
    (void)grid, (void)along;
    return runs;
}

static uint64_t line_size(nim_vectors vectors, const nim_grid *grid)
{
    (void)vectors;
    return (grid->length + 63) / 64 * sizeof(uint64_t);
}

static uint64_t run_size(nim_vectors vectors, const nim_grid *grid)
{
    nim_heap unit[NIM_GRID_HEAPS] = {0};
    unit[grid->along] = 1;
    for (const nim_vector *v = vectors.at; v < vectors.at + vectors.count; v++)
        if (v->has_multiples && nim_vector_gives(v, unit)) return sizeof(uint32_t);
    return line_size(vectors, grid);
}

static bool is_sparse(const nim_vector_table *t)
{
    return t->run_size == sizeof(uint32_t);
}

static inline void add_place(uint64_t *bits, size_t place)
{
    bits[place / 64] |= (uint64_t)1 << place % 64;
}

/* Adds the bits of `from` to `to`, so many places further on. */
static inline void add_shifted(uint64_t *restrict to, const uint64_t *restrict from, size_t words,
                               size_t places)
{
    const unsigned up = places % 64;
    to += places / 64;
    words -= places / 64;
    if (up == 0) {
        for (size_t i = 0; i < words; i++) to[i] |= from[i];
        return;
    }
    to[0] |= from[0] << up;
    for (size_t i = 1; i < words; i++) to[i] |= from[i] << up | from[i - 1] >> (64 - up);
}

/* Takes a run's lines on to the present run, and adds the positions on those that have had a loss.
 */
static inline void follow_lines(uint64_t *restrict won, uint64_t *restrict lines, size_t words,
                                const nim_shift *s)
{
    const size_t emptied = s->fits ? s->along / 64 : words;
    const unsigned up = s->along % 64;
    if (emptied > 0) {
        memmove(lines + emptied, lines, (words - emptied) * sizeof *lines);
        memset(lines, 0, emptied * sizeof *lines);
    }
    if (up == 0) {
        add_shifted(won, lines, words, 0);
        return;
    }
    for (size_t i = words - 1; i > 0; i--)
        won[i] |= lines[i] = lines[i] << up | lines[i - 1] >> (64 - up);
    won[0] |= lines[0] <<= up;
}

static void add_first(uint64_t *bits, size_t count)
{
    memset(bits, 0xFF, count / 64 * sizeof *bits);
    if (count % 64) bits[count / 64] |= UINT64_MAX >> (64 - count % 64);
}

/* Moves within the run depend on its own losses, which are therefore found one by one. */
static uint64_t move_within(nim_vector_table *t, uint64_t *won)
{
    const size_t length = t->grid.length;
    uint64_t work = 0;
    for (size_t word = t->filled / 64; t->filled < length && work < NIM_WORK_AT_ONCE;
         word++, t->filled += 64)
        for (uint64_t open = ~won[word]; open; open &= (open - 1) & ~won[word]) {
            const size_t loss = 64 * word + (size_t)__builtin_ctzll(open);
            for (const nim_shift *s = t->shifts; s < t->shifts + t->shift_count; s++) {
                if (s->runs > 0) continue;
                const size_t end =
                    s->vector->has_multiples ? length : NIM_MIN(length, loss + s->along + 1);
                for (size_t at = loss + s->along; at < end; at += s->along) add_place(won, at);
            }
            work += 5 * t->shift_count;
        }
    return work;
}

/* Adds the losses of a run that is settled, so many places further on. */
static inline void add_losses(const nim_vector_table *t, uint64_t *bits, size_t run, size_t places)
{
    const void *cells = t->cells + run * t->run_size;
    if (!is_sparse(t)) add_shifted(bits, cells, t->line_size / sizeof *bits, places);
    else if (*(const uint32_t *)cells + places < t->grid.length)
        add_place(bits, *(const uint32_t *)cells + places);
}

static uint32_t first_missing(const uint64_t *bits, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (~bits[i]) return (uint32_t)(64 * i) + (uint32_t)__builtin_ctzll(~bits[i]);
    return (uint32_t)(64 * words);
}

static uint64_t *lines_of(const nim_vector_table *t, const nim_shift *s)
{
    return (void *)(t->lines + (s->ring + s->line) * t->line_size);
}

/* Finds the wins by moves to earlier runs. */
static void move_across(const nim_vector_table *t, uint64_t *won, size_t words)
{
    size_t first_with_a_move = t->grid.length;
    memset(won, 0, t->line_size);
    for (const nim_shift *s = t->shifts; s < t->shifts + t->shift_count; s++) {
        if (s->fits) first_with_a_move = NIM_MIN(first_with_a_move, s->along);
        if (s->lines > 0) follow_lines(won, lines_of(t, s), words, s);
        else if (s->runs > 0 && s->fits) add_losses(t, won, t->swept - s->runs, s->along);
    }
    if (t->misere) add_first(won, first_with_a_move);
}

static void keep_losses(nim_vector_table *t, const uint64_t *won, size_t words)
{
    void *cells = t->cells + t->swept * t->run_size;
    if (is_sparse(t)) *(uint32_t *)cells = first_missing(won, words);
    else
        for (size_t i = 0; i < words; i++) ((uint64_t *)cells)[i] = ~won[i];
    for (nim_shift *s = t->shifts; s < t->shifts + t->shift_count; s++) {
        if (s->lines == 0) continue;
        add_losses(t, lines_of(t, s), t->swept, 0);
        s->line = s->line + 1 < s->lines ? s->line + 1 : 0;
    }
}

static uint64_t settle(nim_vector_table *t)
{
    const size_t words = t->line_size / sizeof(uint64_t);
    uint64_t *won = (void *)t->lines, work = 0;
    if (t->filled == 0) move_across(t, won, words);
    if (t->moves_within && !is_sparse(t)) work = move_within(t, won);
    else t->filled = t->grid.length;
    if (t->filled < t->grid.length) return work;
    keep_losses(t, won, words);
    return work + (20 + 2 * (uint64_t)words) * (t->shift_count + 1);
}

const nim_vector_method nim_vector_outcomes = {false, count_lines, run_size, line_size, settle};

size_t nim_next_loss_in(const nim_vector_table *t, const void *run, size_t first, size_t last)
{
    const uint64_t *words = run;
    const uint32_t *place = run;
    if (is_sparse(t)) return *place >= first ? NIM_MIN(*place, last + 1) : last + 1;
    size_t word = first / 64;
    uint64_t bits = words[word] & UINT64_MAX << first % 64;
    while (!bits && word < last / 64) bits = words[++word];
    return bits ? NIM_MIN(64 * word + (size_t)__builtin_ctzll(bits), last + 1) : last + 1;
}

size_t nim_count_losses_in(const nim_vector_table *t, const void *run, size_t first, size_t last)
{
    if (is_sparse(t)) return nim_next_loss_in(t, run, first, last) <= last;
    const uint64_t *words = run;
    size_t count = 0, word = first / 64;
    uint64_t bits = words[word] & UINT64_MAX << first % 64;
    for (; word < last / 64; bits = words[++word]) count += (size_t)__builtin_popcountll(bits);
    return count + (size_t)__builtin_popcountll(bits << (63 - last % 64));
}
