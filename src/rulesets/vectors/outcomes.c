/* Outcomes, 64 positions at a time. A position is won if a move leaves a loss, so the wins of a run
 * are shifted copies of earlier runs' losses. A line needs one bit: whether it has had a loss. Here
 * the bits of a whole run's lines count as one line. */
#include "rulesets/vectors/table.h"

static uint64_t count_lines(const nim_grid *grid, uint64_t runs, uint64_t along)
{
    (void)grid, (void)along;
    return runs;
}

static uint64_t run_size(nim_vectors vectors, const nim_grid *grid)
{
    (void)vectors;
    return (grid->length + 63) / 64 * sizeof(uint64_t);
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
 * `spare` is a run's worth of room. */
static void follow_lines(uint64_t *won, uint64_t *lines, uint64_t *spare, size_t words,
                         const nim_shift *s)
{
    if (!s->fits || s->along > 0) {
        memcpy(spare, lines, words * sizeof *lines);
        memset(lines, 0, words * sizeof *lines);
        if (s->fits) add_shifted(lines, spare, words, s->along);
    }
    add_shifted(won, lines, words, 0);
}

static void add_first(uint64_t *bits, size_t count)
{
    memset(bits, 0xFF, count / 64 * sizeof *bits);
    if (count % 64) bits[count / 64] |= UINT64_MAX >> (64 - count % 64);
}

/* Moves within the run depend on its own losses, which are therefore found one by one. */
static void move_within(const nim_vector_table *t, uint64_t *won)
{
    const size_t length = t->grid.length, words = t->run_size / sizeof *won;
    for (size_t word = 0; word < words; word++)
        for (uint64_t open = ~won[word]; open; open &= (open - 1) & ~won[word]) {
            const size_t loss = 64 * word + (size_t)__builtin_ctzll(open);
            for (const nim_shift *s = t->shifts; s < t->shifts + t->shift_count; s++) {
                if (s->runs > 0) continue;
                if (s->along == 1 && s->vector->has_multiples) { /* then all later ones are won */
                    won[word] |= open & (open - 1);
                    memset(won + word + 1, 0xFF, (words - word - 1) * sizeof *won);
                    return;
                }
                const size_t end =
                    s->vector->has_multiples ? length : NIM_MIN(length, loss + s->along + 1);
                for (size_t at = loss + s->along; at < end; at += s->along)
                    won[at / 64] |= (uint64_t)1 << at % 64;
            }
        }
}

static uint64_t *lines_of(const nim_vector_table *t, const nim_shift *s)
{
    return (void *)(t->lines + (s->ring + s->line) * t->line_size);
}

static uint64_t settle(nim_vector_table *t)
{
    const size_t words = t->run_size / sizeof(uint64_t);
    uint64_t *won = memset(t->lines, 0, t->run_size);
    uint64_t *lost = (uint64_t *)(void *)t->cells + t->swept * words;
    nim_shift *const end = t->shifts + t->shift_count;
    size_t first_with_a_move = t->grid.length;
    bool any_within = false;
    for (const nim_shift *s = t->shifts; s < end; s++) {
        if (s->fits) first_with_a_move = NIM_MIN(first_with_a_move, s->along);
        if (s->runs == 0) any_within = true;
        else if (s->lines > 0) follow_lines(won, lines_of(t, s), lost, words, s);
        else if (s->fits) add_shifted(won, lost - s->runs * words, words, s->along);
    }
    if (t->misere) add_first(won, first_with_a_move);
    if (any_within) move_within(t, won);
    for (size_t i = 0; i < words; i++) lost[i] = ~won[i];
    for (nim_shift *s = t->shifts; s < end; s++) {
        if (s->lines == 0) continue;
        add_shifted(lines_of(t, s), lost, words, 0);
        s->line = s->line + 1 < s->lines ? s->line + 1 : 0;
    }
    return (20 + (any_within ? 16 : 2) * (uint64_t)words) * (t->shift_count + 1);
}

const nim_vector_method nim_vector_outcomes = {false, count_lines, run_size, run_size, settle};

size_t nim_next_loss_in(const uint64_t *run, size_t first, size_t last)
{
    size_t word = first / 64;
    uint64_t bits = run[word] & UINT64_MAX << first % 64;
    while (!bits && word < last / 64) bits = run[++word];
    return bits ? NIM_MIN(64 * word + (size_t)__builtin_ctzll(bits), last) : last;
}
