/* The definition of nim values, for any rules: a heap's value is the least number that is not the
 * value of one of its options, and an option's value is the XOR of its parts' values. Every other
 * engine is tested against this one. */
#include "heap/sequence/sequence.h"

typedef struct plain {
    nim_walk walk;
    bool *seen;
    bool walking; /* whether the next heap's options have been begun */
} plain;

static nim_status append_value(nim_sequence *sequence, plain *state)
{
    nim_store *store = &sequence->store;
    if (!state->walking) {
        NIM_TRY(NIM_ZEROED(sequence->context, state->seen, nim_store_span(store) + 1));
        NIM_TRY(nim_walk_start(&state->walk, store->count));
    }
    state->walking = true;
    while (nim_walk_next(&state->walk)) {
        state->seen[nim_move_value(sequence, &state->walk.move)] = true;
        NIM_TRY(nim_sequence_tick(sequence, 50));
    }
    state->walking = false;
    size_t value = 0;
    while (state->seen[value]) value++;
    NIM_TRY(nim_store_push(store, sequence->context, value));
    /* Nothing tells how long a callback took, so assume the worst. */
    return nim_sequence_tick(sequence, nim_is_written(sequence->rules) ? 50 + value : 1 << 16);
}

static nim_status extend(nim_sequence *sequence, size_t end)
{
    if (!sequence->state) {
        NIM_TRY(nim_zeroed(sequence->context, (void *)&sequence->state, 1, sizeof(plain)));
        nim_walk_init(&((plain *)sequence->state)->walk, sequence->context, sequence->rules);
    }
    while (sequence->store.count < end) NIM_TRY(append_value(sequence, sequence->state));
    return NIM_OK;
}

static bool suits(const nim_sequence *sequence)
{
    (void)sequence;
    return true;
}

static void release(nim_sequence *sequence)
{
    plain *state = sequence->state;
    nim_walk_release(&state->walk);
    nim_free(sequence->context, state->seen);
}

const nim_engine nim_plain_engine = {suits, extend, release};
