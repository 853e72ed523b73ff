/* Extending the sequence: choosing an engine, and stopping once a period is proved. */
#include "sequence/sequence.h"

#include "sequence/pool/pool.h"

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
                               .store.narrow_most = UINT16_MAX};
}

void nim_sequence_drop_engine(nim_sequence *sequence)
{
    if (sequence->state) sequence->engine->release(sequence);
    NIM_FREE(sequence->context, sequence->state);
}

void nim_sequence_release(nim_sequence *sequence)
{
    nim_sequence_drop_engine(sequence);
    nim_free(sequence->context, sequence->store.values);
}

static nim_status extend(nim_sequence *sequence, uint64_t end)
{
    nim_store *store = &sequence->store;
    /* Near the memory limit a shorter step may still fit, and may prove the period. */
    nim_status status;
    while ((status = nim_store_reserve(store, sequence->context, end)) == NIM_LIMIT &&
           end - store->count > 4096)
        end -= (end - store->count) / 2;
    NIM_TRY(status);

    if (store->count == 0) return nim_store_push(store, sequence->context, 0); /* has no moves */

    const nim_engine *const *engine = engines;
    while (!(*engine)->suits(sequence)) engine++;
    if (*engine != sequence->engine) nim_sequence_drop_engine(sequence);
    sequence->engine = *engine;
    status = (*engine)->extend(sequence, (size_t)end);
    /* A failed allocation can leave the state half made. */
    if (status != NIM_OK && status != NIM_CANCELLED) nim_sequence_drop_engine(sequence);
    return status;
}

static nim_status look(nim_sequence *sequence)
{
    if (sequence->period.period > 0 || sequence->looked == sequence->store.count) return NIM_OK;
    NIM_TRY(nim_period_look(sequence));
    sequence->looked = sequence->store.count;
    if (sequence->period.period > 0) nim_sequence_drop_engine(sequence);
    return NIM_OK;
}

nim_status nim_sequence_reach(nim_sequence *sequence, nim_heap last)
{
    const nim_store *store = &sequence->store;
    if (sequence->formula || sequence->period.period > 0 || last < store->count) return NIM_OK;
    if (last >= sequence->context->options.memory_limit / nim_store_width(store) &&
        !nim_period_is_provable(sequence->rules))
        return NIM_LIMIT;

    sequence->wanted = NIM_MIN(last, UINT64_MAX - 1) + 1;
    while (sequence->period.period == 0 && store->count < sequence->wanted) {
        /* Looking after each growth by a quarter keeps the total cost of looking linear. */
        uint64_t next_look = NIM_MAX(256, (uint64_t)sequence->looked + sequence->looked / 4);
        nim_status status = store->count < next_look
                                ? extend(sequence, NIM_MIN(next_look, sequence->wanted))
                                : look(sequence);
        if (status == NIM_LIMIT && look(sequence) == NIM_OK && sequence->period.period > 0) break;
        NIM_TRY(status);
    }
    return NIM_OK;
}

nim_status nim_sequence_period(nim_sequence *sequence, nim_heap last, nim_period *period)
{
    nim_status status = NIM_OK;
    bool provable = nim_period_is_provable(sequence->rules);
    if (sequence->formula) {
        *period = (nim_period){0};
        status = sequence->formula->period(sequence->rules, period);
    } else {
        if (last > 0 && provable) status = nim_sequence_reach(sequence, last);
        if (status == NIM_OK) status = look(sequence);
        *period = sequence->period;
        period->checked_to = NIM_MAX(sequence->store.count, 1) - 1;
    }
    period->provable = provable || period->period > 0;
    return status;
}
