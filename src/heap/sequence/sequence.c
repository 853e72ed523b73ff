/* Extending the sequence: choosing an engine, and stopping once a period is proved. */
#include "heap/sequence/sequence.h"

#include "core/pool/pool.h"

enum { FIRST_LOOK = 256 }; /* heaps */

/* The first that suits is used. The plain definition suits everything. */
static const nim_engine *const engines[] = {&nim_octal_engine, &nim_window_engine,
                                            &nim_amounts_engine, &nim_parts_engine,
                                            &nim_plain_engine};

void nim_sequence_init(nim_sequence *sequence, nim_context *context, const nim_rules *rules)
{
    *sequence = (nim_sequence){.context = context,
                               .rules = rules,
                               .kernels = nim_kernels_at(0),
                               .tuning = &nim_default_tuning,
                               .threads = nim_useful_threads(context->options.threads),
                               .formula = nim_formula_for(rules),
                               .fits_to = UINT64_MAX,
                               .store.narrow_most = UINT16_MAX,
                               .divisions.most = nim_parts_kept(rules)};
}

void nim_sequence_drop_engine(nim_sequence *sequence)
{
    if (sequence->state && sequence->engine->release) sequence->engine->release(sequence);
    NIM_FREE(sequence->context, sequence->state);
}

void nim_sequence_reclaim(nim_sequence *sequence)
{
    nim_sequence_drop_engine(sequence);
    nim_divisions_release(&sequence->divisions, sequence->context);
    nim_store_trim(&sequence->store, sequence->context);
}

static nim_status extend(nim_sequence *sequence, uint64_t end)
{
    nim_store *store = &sequence->store;
    /* Near the memory limit a step leaves half of the room to the engine; at the limit, all. */
    size_t room = sequence->context->options.memory_limit - sequence->context->held;
    if (sequence->context->frugal && sequence->starved == store->count) room = 0;
    end = NIM_MIN(end, (uint64_t)store->reserved + room / 2 / nim_store_width(store) + 1);
    NIM_TRY(nim_store_reserve(store, sequence->context, end));

    if (store->count == 0) return nim_store_push(store, sequence->context, 0); /* has no moves */

    const nim_engine *const *engine = engines;
    while (!(*engine)->suits(sequence)) engine++;
    if (*engine != sequence->engine) nim_sequence_drop_engine(sequence);
    sequence->engine = *engine;
    nim_status status = (*engine)->extend(sequence, (size_t)end);
    /* A failed allocation can leave the state half made. */
    if (status != NIM_OK && status != NIM_CANCELLED) nim_sequence_drop_engine(sequence);
    return status;
}

static nim_status look(nim_sequence *sequence)
{
    if (sequence->period.period > 0 || sequence->looked == sequence->store.count) return NIM_OK;
    NIM_TRY(nim_period_look(sequence));
    sequence->looked = sequence->store.count;
    if (sequence->period.period > 0) {
        nim_sequence_drop_engine(sequence);
        nim_divisions_release(&sequence->divisions, sequence->context);
    }
    return NIM_OK;
}

/* Looking after each growth by a quarter keeps the total cost of looking linear. */
static nim_status advance(nim_sequence *sequence)
{
    size_t count = sequence->store.count;
    uint64_t next_look = NIM_MAX(FIRST_LOOK, (uint64_t)sequence->looked + sequence->looked / 4);
    bool cancelled_look = sequence->repeat.count == count && sequence->looked < count;
    if (count >= next_look || cancelled_look) return look(sequence);
    return extend(sequence, NIM_MIN(next_look, sequence->wanted));
}

/* At the memory limit, gives up the other threads, and then the tables that only buy speed, for
 * good. Returns false if trying again would be the same as the last try. */
static bool economize(nim_sequence *sequence)
{
    nim_sequence_drop_engine(sequence);
    nim_store_trim(&sequence->store, sequence->context);
    bool hope = !sequence->context->frugal || sequence->starved != sequence->store.count;
    sequence->context->frugal |= sequence->threads == 1;
    sequence->threads = 1;
    sequence->starved = sequence->store.count;
    return hope;
}

static nim_status reach(nim_sequence *sequence, nim_heap last)
{
    const nim_store *store = &sequence->store;
    nim_context *context = sequence->context;
    if (last >= context->options.memory_limit / nim_store_width(store) &&
        !nim_period_is_provable(sequence->rules))
        return nim_exceed(context, NIM_LIMIT_MEMORY);

    sequence->wanted = NIM_MIN(last, UINT64_MAX - 1) + 1;
    while (sequence->period.period == 0 && store->count < sequence->wanted) {
        nim_status status = advance(sequence);
        if (status == NIM_LIMIT && context->limit == NIM_LIMIT_MEMORY) {
            NIM_TRY(look(sequence));
            if (sequence->period.period > 0) continue;
            if (nim_must_economize(context) && economize(sequence)) continue;
        }
        NIM_TRY(status);
    }
    return NIM_OK;
}

nim_status nim_sequence_compute(nim_sequence *sequence, nim_heap last)
{
    if (sequence->formula || sequence->period.period > 0 || last < sequence->store.count)
        return NIM_OK;
    nim_activity before = nim_start(sequence->context, NIM_COMPUTING);
    nim_status status = reach(sequence, last);
    sequence->context->doing = before;
    return status;
}

nim_status nim_sequence_reach(nim_sequence *sequence, nim_heap last)
{
    NIM_TRY(nim_sequence_compute(sequence, last));
    return last > sequence->fits_to ? NIM_OVERFLOW : NIM_OK;
}

nim_status nim_sequence_period(nim_sequence *sequence, nim_heap last, nim_period *period)
{
    nim_status status = NIM_OK;
    bool provable = nim_period_is_provable(sequence->rules);
    if (sequence->formula) {
        *period = (nim_period){0};
        status = sequence->formula->period(sequence->rules, period);
    } else {
        if (last > 0 && provable) status = nim_sequence_compute(sequence, last);
        nim_activity before = nim_start(sequence->context, NIM_COMPUTING);
        if (status == NIM_OK) status = look(sequence);
        sequence->context->doing = before;
        *period = sequence->period;
        period->checked_to = NIM_MAX(sequence->store.count, 1) - 1;
    }
    period->provable = provable || period->period > 0;
    return status;
}

nim_status nim_sequence_conjecture(nim_sequence *sequence, nim_heap last, nim_period *period)
{
    nim_period proved = {0};
    nim_status status = last > 0 ? nim_sequence_compute(sequence, last) : NIM_OK;
    if (status == NIM_OK) status = nim_sequence_period(sequence, 0, &proved);
    *period = (nim_period){0};
    nim_activity before = nim_start(sequence->context, NIM_COMPUTING);
    if (status == NIM_OK && proved.period == 0)
        status = nim_guess_pattern(&sequence->store, sequence->context, &sequence->guess,
                                   sequence->wanted, period);
    sequence->context->doing = before;
    period->checked_to = NIM_MAX(sequence->store.count, 1) - 1;
    period->provable = proved.provable || nim_period_is_provable(sequence->rules);
    return status;
}
