/* A heap wins if it is a losing heap plus an amount. Heaps go in blocks, which are first marked
 * from afar, and then decided in order. */
#include "heap/sequence/sieve/sieve.h"

#include "heap/sequence/sieve/far.h"

enum {
    LEAST = 1 << 14, /* With fewer heaps than this, nim values are as cheap as the sieve. */
    SHARE = 64,      /* First a period is sought, in the values of one heap in this many. */
    SAMPLE = 1024    /* The classes are chosen by this many of the latest losing heaps. */
};

typedef struct nim_sieve {
    uint8_t *lost;
    uint64_t done, total; /* heaps that are decided, and how many of them lose */
    uint64_t latest[SAMPLE];
    nim_numbers amounts;
    uint64_t listed; /* all amounts below this */
    nim_far far;
    /* `far` was last planned when `done` was `planned`. It has the losing heaps below `told`. */
    uint64_t planned, told;
} nim_sieve;

nim_status nim_sieve_suits(nim_sequence *sequence, nim_heap last, bool *suit)
{
    *suit = false;
    if (last < LEAST || last < sequence->store.count || !nim_is_subtraction(sequence->rules) ||
        sequence->formula || sequence->period.period > 0)
        return NIM_OK;
    if (nim_period_is_provable(sequence->rules)) {
        /* For long ranges of amounts the values have a faster engine. */
        const nim_ranges ranges = nim_ranges_of(sequence->rules);
        uint64_t room = SHARE * (uint64_t)ranges.count;
        for (size_t i = 0; i < ranges.count; i++)
            room -= NIM_MIN(room, ranges.at[i].high - ranges.at[i].low + 1);
        if (room == 0 || last / 2 > sequence->context->options.memory_limit) return NIM_OK;
        NIM_TRY(nim_sequence_reach(sequence, last / SHARE));
    }
    *suit = sequence->period.period == 0;
    return NIM_OK;
}

/* Gets ready for the next block. */
static nim_status prepare(nim_sequence *sequence, nim_sieve *s, uint64_t *work)
{
    nim_context *context = sequence->context;
    if (s->far.modulus == 0 || s->done / 4 > s->planned) {
        nim_far_plan(&s->far, context, s->latest, (size_t)NIM_MIN(s->total, SAMPLE),
                     s->amounts.count, s->done);
        s->planned = s->done;
        s->told = 0;
    }
    const uint64_t end = s->done + nim_far_block(&s->far);
    NIM_TRY(NIM_RESERVE(context, s->lost, end / 8));
    NIM_TRY(nim_far_reserve(&s->far, context, end));
    for (; (s->told = nim_next_bit(s->lost, s->told, s->done, 0)) < s->done; s->told++)
        NIM_TRY(nim_far_add(&s->far, context, s->told));
    for (nim_heap take;
         s->listed < end && nim_next_take(sequence->rules, end - 1, NIM_MAX(s->listed, 1), &take);
         s->listed = take + 1, *work += 2000)
        NIM_TRY(nim_add_number(&s->amounts, context, take));
    s->listed = NIM_MAX(s->listed, end);
    return NIM_OK;
}

/* Turns the block's bits from the heaps known to win into all that lose. Returns the work. */
static uint64_t decide(nim_sieve *s, uint8_t *bits, size_t block)
{
    const uint64_t *amounts = s->amounts.at;
    size_t near = 0; /* amounts that stay inside the block */
    while (near < s->amounts.count && amounts[near] < block) near++;
    uint64_t work = 0;
    for (uint64_t at = 0; (at = nim_next_bit(bits, at, block, 0xFF)) < block; at++) {
        s->latest[s->total++ % SAMPLE] = s->done + at;
        while (near > 0 && at + amounts[near - 1] >= block) near--;
        for (size_t i = 0; i < near; i++) nim_put_bit(bits, at + amounts[i]);
        work += 3 * near + 50;
    }
    for (size_t i = 0; i < block / 8; i++) bits[i] ^= 0xFF;
    return work;
}

static nim_status run(nim_sequence *sequence, nim_heap heap, nim_heap last)
{
    nim_context *context = sequence->context;
    if (last / 8 >= context->options.memory_limit) return nim_exceed(context, NIM_LIMIT_MEMORY);
    if (!sequence->sieve) NIM_TRY(NIM_ZEROED(context, sequence->sieve, 1));
    for (nim_sieve *s = sequence->sieve; s->done <= heap;) {
        uint64_t work = 0;
        NIM_TRY(prepare(sequence, s, &work));
        uint8_t *bits = s->lost + s->done / 8;
        NIM_TRY(
            nim_far_mark(&s->far, context, sequence->kernels, s->amounts, s->done, bits, &work));
        work += decide(s, bits, nim_far_block(&s->far));
        s->done += nim_far_block(&s->far);
        NIM_TRY(nim_tick(context, work, NIM_MIN(s->done, last), last));
    }
    return NIM_OK;
}

/* Decides the heaps up to `heap`, on the way to `last`. */
static nim_status reach(nim_sequence *sequence, nim_heap heap, nim_heap last)
{
    if (sequence->sieve && heap < sequence->sieve->done) return NIM_OK;
    const nim_activity before = nim_start(sequence->context, NIM_SIEVING);
    const nim_status status = run(sequence, heap, last);
    sequence->context->doing = before;
    return status;
}

nim_status nim_sieve_next(nim_sequence *sequence, nim_heap *heap, nim_heap last)
{
    for (;;) {
        NIM_TRY(reach(sequence, *heap, last));
        const uint64_t end = NIM_MIN(sequence->sieve->done - 1, last) + 1;
        const uint64_t found = nim_next_bit(sequence->sieve->lost, *heap, end, 0);
        if (found > last) return NIM_NO_MOVE;
        *heap = found;
        if (found < end) return NIM_OK;
    }
}

nim_status nim_sieve_count(nim_sequence *sequence, nim_heap first, nim_heap last, uint64_t *count)
{
    NIM_TRY(reach(sequence, last, last));
    const uint8_t *bitmap = sequence->sieve->lost;
    for (*count = 0; (first = nim_next_bit(bitmap, first, last + 1, 0)) <= last; first++) ++*count;
    return NIM_OK;
}

void nim_sieve_free(nim_sequence *sequence)
{
    nim_sieve *s = sequence->sieve;
    if (!s) return;
    nim_far_release(&s->far, sequence->context);
    nim_free(sequence->context, s->lost);
    nim_free(sequence->context, s->amounts.at);
    nim_free(sequence->context, s);
    sequence->sieve = NULL;
}
