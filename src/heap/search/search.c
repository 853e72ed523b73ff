/* Heap rules as a tree, and the choice between searching that and sweeping a box. */
#include "heap/search/search.h"

static nim_status list(void *user, nim_config row, nim_choices *choices)
{
    nim_heap_search *s = user;
    NIM_TRY(nim_walk_start(&s->walk, row.heaps[0]));
    choices->context->work += nim_walk_cost(&s->walk);
    while (nim_walk_next(&s->walk)) {
        nim_heap rows[NIM_EQUIVALENT_PARTS];
        const nim_config parts = {s->walk.move.parts, s->walk.move.part_count};
        NIM_TRY(nim_choices_add(choices, rows, nim_equivalent_rows(&s->equivalents, parts, rows)));
    }
    return NIM_OK;
}

static nim_status split(void *user, nim_config position, nim_choices *choices)
{
    nim_heap_search *s = user;
    if (nim_most_parts(s->walk.rules) > 1)
        NIM_TRY(nim_equivalents_find(&s->equivalents, s->search.context, &s->search.tree,
                                     nim_largest_heap(position)));
    const size_t count = nim_equivalent_rows(&s->equivalents, position, NULL);
    NIM_TRY(NIM_RESERVE(s->search.context, s->rows, count));
    return nim_choices_add(choices, s->rows,
                           nim_equivalent_rows(&s->equivalents, position, s->rows));
}

static size_t size_of(void *user, nim_config row)
{
    (void)user;
    return (size_t)NIM_MIN(row.heaps[0], NIM_COMPARED_HEAPS);
}

static bool is_star(void *user, nim_config row)
{
    return row.heaps[0] == ((nim_heap_search *)user)->equivalents.star;
}

void nim_heap_search_init(nim_heap_search *s, nim_context *context, const nim_rules *rules)
{
    *s = (nim_heap_search){.search = {.context = context,
                                      .tree = {.user = s,
                                               .width = 1,
                                               .list = list,
                                               .split = split,
                                               .size = size_of,
                                               .small = NIM_COMPARED_HEAPS - 1,
                                               .is_star = is_star,
                                               .may_skip = true,
                                               .ends = true}}};
    nim_walk_init(&s->walk, context, rules);
    nim_heap_sweep_init(&s->sweep, context, rules, &s->search.effort);
}

void nim_heap_search_forget(nim_heap_search *s)
{
    nim_search_forget(&s->search);
    nim_heap_sweep_release(&s->sweep);
    nim_equivalents_release(&s->equivalents);
    nim_walk_release(&s->walk);
    NIM_FREE(s->search.context, s->rows);
}

/* Without empty rows, and ascending. */
static nim_status sort_rows(nim_heap_search *s, nim_config config, nim_config *sorted)
{
    NIM_TRY(nim_config_copy(s->search.context, config, &s->rows));
    *sorted = (nim_config){s->rows, nim_tidy_heaps(s->rows, config.count)};
    return NIM_OK;
}

/* The number of positions in the box under this corner, or 0 if that does not fit the memory. */
static nim_status measure_box(nim_context *context, nim_config corner, uint64_t *size)
{
    nim_box trial = {0};
    const nim_status status = corner.count > 0 ? nim_box_build(&trial, context, corner) : NIM_LIMIT;
    const bool fits = status == NIM_OK && trial.size / 8 <= context->options.memory_limit / 4 * 3;
    *size = fits ? trial.size : 0;
    nim_box_release(&trial, context);
    return status == NIM_LIMIT ? NIM_OK : status;
}

/* A sweep is far quicker for each position, but visits a whole box. Depth-first search wins when
 * little of the box can be reached, or most is known from earlier questions. So it goes first, for
 * a fraction of the time that the sweep would take. */
static nim_status search_or_sweep(nim_heap_search *s, nim_config config, bool *wins)
{
    nim_context *context = s->search.context;
    const nim_convention convention = nim_rules_convention(s->walk.rules);
    nim_config sorted;
    uint64_t size;
    NIM_TRY(sort_rows(s, config, &sorted));
    if (nim_box_holds(&s->sweep.sweep.box, sorted))
        return nim_heap_sweep_wins(&s->sweep, sorted, wins);
    NIM_TRY(measure_box(context, sorted, &size));
    if (size == 0) return nim_search_wins(&s->search, config, convention, wins);

    const uint64_t budget = NIM_MIN(20000 + size / 2, 1 << 27), question = nim_fingerprint(sorted);
    if (s->question != question) s->spent = 0;
    s->question = question;
    const nim_turn turn = nim_begin_turn(context, budget - NIM_MIN(s->spent, budget - 1));
    const nim_status status = nim_search_wins(&s->search, config, convention, wins);
    s->spent += context->work - turn.start;
    if (!nim_end_turn(context, turn, status) && status != NIM_LIMIT) return status;
    if (context->held + size / 8 > context->options.memory_limit / 8 * 7)
        nim_search_forget(&s->search);
    NIM_TRY(sort_rows(s, config, &sorted));
    return nim_heap_sweep_wins(&s->sweep, sorted, wins);
}

nim_status nim_heap_search_wins(nim_heap_search *s, nim_config config, bool *wins)
{
    const nim_rules *rules = s->walk.rules;
    /* A split leaves the box, and the sweep needs the same moves into every heap. */
    const bool sweeps = nim_most_parts(rules) == 1 && nim_has_fixed_amounts(rules);
    const nim_activity before = nim_start(s->search.context, NIM_SEARCHING);
    const nim_status status =
        sweeps ? search_or_sweep(s, config, wins)
               : nim_search_wins(&s->search, config, nim_rules_convention(rules), wins);
    if (status == NIM_LIMIT) nim_heap_search_forget(s);
    s->search.context->doing = before;
    return status;
}
