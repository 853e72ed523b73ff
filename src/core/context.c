/* Options, and allocation under the memory limit. */
#include "core/context.h"

#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

typedef nim_block_header header;

static void *allocate_with_libc(void *user, void *block, size_t old_size, size_t new_size)
{
    (void)user;
    (void)old_size;
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

bool nim_copy_sized(void *own, size_t own_size, const void *given)
{
    const size_t size = *(const size_t *)given;
    /* Every field is one word, so any other size was never a version's. */
    if (size == 0 || size % sizeof(size_t) != 0) return false;
    for (size_t i = own_size; i < size; i++)
        if (((const unsigned char *)given)[i] != 0) return false;
    memcpy(own, given, NIM_MIN(size, own_size));
    return true;
}

nim_status nim_context_init(nim_context *context, const nim_options *options)
{
    *context = (nim_context){0};
    nim_options *own = &context->options;
    if (options && !nim_copy_sized(own, sizeof *own, options)) return NIM_BAD_INPUT;
    own->size = sizeof *own;
    if (own->memory_limit == 0) own->memory_limit = (size_t)1 << (sizeof(size_t) > 4 ? 31 : 30);
    own->memory_limit = NIM_MIN(own->memory_limit, SIZE_MAX / 2);
    own->threads = NIM_MIN(NIM_MAX(own->threads, 1), NIM_MAX_THREADS);
    if (!own->allocate) own->allocate = allocate_with_libc;
    return NIM_OK;
}

static header *header_of(const void *pointer)
{
    header *items;
    memcpy(&items, pointer, sizeof(void *));
    return items ? items - 1 : NULL;
}

static nim_status resize(nim_context *context, void *pointer, size_t size)
{
    header *block = header_of(pointer);
    size_t old_size = block ? block->size : 0;
    block = context->options.allocate(context->options.allocate_user, block, old_size, size);
    if (!block) return NIM_NO_MEMORY;
    context->held += size - old_size;
    (block++)->size = size;
    memcpy(pointer, &block, sizeof(void *));
    return NIM_OK;
}

nim_status nim_enlarge(nim_context *context, void *pointer, uint64_t count, size_t item_size)
{
    const header *block = header_of(pointer);
    size_t size, old_size = block ? block->size : 0, limit = context->options.memory_limit;
    if (__builtin_mul_overflow(count, item_size, &size) ||
        __builtin_add_overflow(size, sizeof *block, &size) || size > limit)
        return nim_exceed(context, NIM_LIMIT_MEMORY);

    size_t room = limit - (context->held - old_size);
    if (size > room) return nim_exceed(context, NIM_LIMIT_MEMORY);
    /* Slack of an eighth keeps growth amortized and 2-byte values under 2.5 bytes a heap. It
     * never takes more than half of what the limit leaves, which other blocks may need. */
    size_t roomy = old_size + (old_size < 65536 ? old_size : old_size / 8);
    if (roomy > size && !(context->frugal && context->doing == NIM_COMPUTING))
        size += NIM_MIN(roomy - size, (room - size) / 2);
    nim_status status = resize(context, pointer, size);
    if (status != NIM_OK) context->stopped = context->doing;
    return status;
}

void nim_use_huge_pages(void *array)
{
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 1 << 21 };
    const size_t size = nim_room_in(array), before = (size_t)(-(uintptr_t)array % HUGE_PAGE);
    if (size > HUGE_PAGE)
        madvise((char *)array + before, (size - before) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
    (void)array;
#endif
}

void nim_trim(nim_context *context, void *pointer, size_t count, size_t item_size)
{
    const header *block = header_of(pointer);
    size_t size = sizeof *block + count * item_size;
    if (block && size < block->size) resize(context, pointer, size);
}

nim_status nim_zeroed(nim_context *context, void *pointer, uint64_t count, size_t item_size)
{
    void *items;
    memcpy(&items, pointer, sizeof items);
    NIM_TRY(NIM_RESERVE_SIZED(context, items, count, item_size));
    memcpy(pointer, &items, sizeof items);
    memset(items, 0, (size_t)count * item_size);
    return NIM_OK;
}

void nim_free(nim_context *context, void *block)
{
    if (!block) return;
    header *start = (header *)block - 1;
    context->held -= start->size;
    context->options.allocate(context->options.allocate_user, start, start->size, 0);
}

bool nim_has_made_room(nim_context *context, nim_status status)
{
    context->first_status = status;
    if (status != NIM_LIMIT || context->limit != NIM_LIMIT_MEMORY || context->depth > 1 ||
        context->reclaimed)
        return false;
    const size_t held = context->held;
    if (context->reclaim) context->reclaim(context);
    context->reclaimed = true;
    return context->held < held || context->wants_retry;
}

nim_status nim_tick_due(nim_context *context, uint64_t done, uint64_t total)
{
    enum { BETWEEN_CALLS = 1 << 22 };
    const nim_options *options = &context->options;
    bool allowed = true;
    if (context->work - context->called_at >= BETWEEN_CALLS) {
        context->called_at = context->work;
        allowed = !options->progress || options->progress(options->progress_user, done, total);
    }
    const uint64_t turn_end = context->turn_end > 0 ? context->turn_end : UINT64_MAX;
    context->due_at = NIM_MIN(context->called_at + BETWEEN_CALLS, turn_end);
    context->ran_out = allowed && context->work >= turn_end;
    if (allowed && !context->ran_out) return NIM_OK;
    context->stopped = context->doing;
    return NIM_CANCELLED;
}

nim_turn nim_begin_turn(nim_context *context, uint64_t cycles)
{
    const nim_turn turn = {context->work, context->work + cycles, context->turn_end};
    context->turn_end = turn.outer_end > 0 ? NIM_MIN(turn.end, turn.outer_end) : turn.end;
    context->due_at = NIM_MIN(context->due_at, turn.end);
    context->ran_out = false;
    return turn;
}

bool nim_end_turn(nim_context *context, nim_turn turn, nim_status status)
{
    context->turn_end = turn.outer_end;
    return status == NIM_CANCELLED && context->ran_out && context->work >= turn.end;
}

nim_status nim_clear(nim_context *context, void *block, size_t size, size_t *cleared, uint64_t done)
{
    while (*cleared < size) {
        size_t bytes = NIM_MIN(size - *cleared, (size_t)1 << 18);
        memset((char *)block + *cleared, 0, bytes);
        *cleared += bytes;
        NIM_TRY(nim_tick(context, 2 * bytes, done, 0));
    }
    return NIM_OK;
}
