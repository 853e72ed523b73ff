/* Laying a vector game's table out, and going through its runs. */
#include "rulesets/vectors/table.h"

static bool fits_grid(const nim_vector *vector, const nim_grid *grid)
{
    return nim_grid_holds(grid, (nim_config){vector->amounts, grid->count});
}

static uint64_t lines_of(const nim_vector_table *t, const nim_grid *grid, const nim_vector *vector)
{
    if (!vector->has_multiples || !fits_grid(vector, grid)) return 0;
    return t->method->count_lines(grid, nim_grid_run(grid, vector->amounts),
                                  vector->amounts[grid->along]);
}

static uint64_t bytes_for(const void *table, const nim_grid *grid)
{
    const nim_vector_table *t = table;
    uint64_t lines = 1, bytes;
    for (size_t i = 0; i < t->vectors.count; i++) lines += lines_of(t, grid, &t->vectors.at[i]);
    if (__builtin_mul_overflow(lines, t->method->line_size(t->vectors, grid), &bytes) ||
        __builtin_add_overflow(bytes, grid->runs * t->method->run_size(t->vectors, grid), &bytes))
        return UINT64_MAX;
    return bytes;
}

void nim_vector_release(nim_vector_table *t)
{
    nim_free(t->context, t->cells);
    nim_free(t->context, t->lines);
    nim_free(t->context, t->shifts);
    *t = (nim_vector_table){
        .context = t->context, .method = t->method, .vectors = t->vectors, .misere = t->misere};
}

static nim_status lay_out(nim_vector_table *t, const nim_grid *grid)
{
    size_t lines = 1;
    NIM_TRY(NIM_RESERVE(t->context, t->shifts, t->vectors.count));
    for (const nim_vector *v = t->vectors.at; v < t->vectors.at + t->vectors.count; v++) {
        if (!fits_grid(v, grid)) continue;
        t->shifts[t->shift_count] = (nim_shift){.vector = v,
                                                .runs = (size_t)nim_grid_run(grid, v->amounts),
                                                .along = (size_t)v->amounts[grid->along],
                                                .ring = lines,
                                                .lines = (size_t)lines_of(t, grid, v)};
        t->moves_within |= t->shifts[t->shift_count].runs == 0;
        lines += t->shifts[t->shift_count++].lines;
        t->margin = NIM_MAX(t->margin, v->amounts[grid->across[0]]);
    }
    t->run_size = (size_t)t->method->run_size(t->vectors, grid);
    t->line_size = (size_t)t->method->line_size(t->vectors, grid);
    t->lines_size = lines * t->line_size;
    NIM_TRY(NIM_RESERVE(t->context, t->lines, t->lines_size));
    NIM_TRY(NIM_RESERVE(t->context, t->cells, grid->runs * t->run_size));
    nim_use_huge_pages(t->lines);
    nim_use_huge_pages(t->cells);
    t->grid = *grid;
    return NIM_OK;
}

bool nim_reaches_few(nim_vectors vectors, nim_config position)
{
    double under = 1, reached = 1;
    for (size_t i = 0; i < position.count; i++) under *= (double)position.heaps[i] + 1;
    if (under <= 0x1p28) return false;
    /* A position that is reached is given by how often each vector has been taken. */
    for (size_t i = 0; i < vectors.count && reached <= 0x1p20; i++) {
        nim_vector repeated = vectors.at[i];
        repeated.has_multiples = true;
        reached *= (double)nim_moves_by(&repeated, position.heaps, position.count) + 1;
    }
    return reached <= 0x1p20;
}

nim_status nim_vector_cover(nim_vector_table *t, nim_config position, bool *fits)
{
    *fits = true;
    if (nim_grid_holds(&t->grid, position)) return NIM_OK;
    nim_grid grid = t->grid;
    *fits = nim_grid_grow(&grid, position, (nim_grid_needs){t->method->short_runs, bytes_for, t},
                          t->context);
    if (!*fits) return NIM_OK;
    nim_vector_release(t);
    const nim_activity before = nim_start(t->context, NIM_TABULATING);
    const nim_status status = lay_out(t, &grid);
    t->context->doing = before;
    if (status != NIM_OK) nim_vector_release(t);
    return status;
}

static void see_what_fits(nim_vector_table *t)
{
    const nim_grid *grid = &t->grid;
    for (nim_shift *s = t->shifts; s < t->shifts + t->shift_count; s++) {
        s->fits = true;
        for (const size_t *i = grid->across; i + 1 < grid->across + grid->count; i++)
            s->fits &= t->heaps[*i] >= s->vector->amounts[*i];
    }
}

static nim_status sweep_to(nim_vector_table *t, size_t end)
{
    const nim_grid *grid = &t->grid;
    NIM_TRY(nim_clear(t->context, t->lines, t->lines_size, &t->cleared, 0));
    while (t->swept < end) {
        if (t->heaps[grid->across[0]] <= t->margin) see_what_fits(t);
        const uint64_t work = t->method->settle(t);
        if (t->filled >= grid->length) {
            nim_grid_advance(grid, grid->corner, t->heaps);
            t->swept++;
            t->filled = 0;
        }
        NIM_TRY(nim_tick(t->context, work, (uint64_t)t->swept * grid->length + t->filled, 0));
    }
    return NIM_OK;
}

nim_status nim_vector_sweep(nim_vector_table *t, const nim_heap *heaps, const void **run)
{
    const size_t wanted = (size_t)nim_grid_run(&t->grid, heaps);
    *run = t->cells + wanted * t->run_size;
    if (wanted < t->swept) return NIM_OK;
    const nim_activity before = nim_start(t->context, NIM_TABULATING);
    const nim_status status = sweep_to(t, wanted + 1);
    t->context->doing = before;
    return status;
}
