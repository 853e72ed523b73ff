/* Saying whether a move is legal, and why not. */
#include <inttypes.h>

#include "core/config.h"
#include "heap/rules/kind.h"
#include "heap/rules/listing.h"

#define ILLEGAL(...) NIM_FAIL(error, NIM_ILLEGAL_MOVE, 0, __VA_ARGS__)

static nim_status check_listed(const nim_rules *rules, nim_heap heap, const nim_move *move,
                               nim_error *error)
{
    nim_context context = rules->context; /* a copy, because threads share the rules */
    nim_listing listing = {.context = &context};
    nim_status status = nim_plain_error(error, nim_listing_fill(&listing, rules, heap));
    bool found = false;
    for (size_t i = 0; i < listing.count && !found; i++)
        found = nim_compare_moves(&listing.moves[i], move) == 0;
    nim_free(&context, listing.moves);
    if (status != NIM_OK || found) return status;
    return ILLEGAL("the rules list no such move for a row of %" PRIu64, heap);
}

static nim_status check_written(const nim_rules *rules, nim_heap heap, const nim_move *move,
                                nim_error *error)
{
    size_t count = move->part_count;
    nim_heap take = heap;
    size_t repeats = 0;
    for (size_t i = 0; i < count; i++) {
        if (move->parts[i] > take) return ILLEGAL("the row has only %" PRIu64, heap);
        take -= move->parts[i];
        repeats += i > 0 && move->parts[i] == move->parts[i - 1];
    }
    unsigned digit = nim_allowed(rules, heap, take);
    if (count > 1 && nim_most_parts(rules) == 1) return ILLEGAL("the rules never split a row");
    if (take == 0 && (count == 1 || digit == 0)) return ILLEGAL("a move must take something");
    if (digit == 0)
        return ILLEGAL("the rules do not allow taking %" PRIu64 " from a row of %" PRIu64, take,
                       heap);
    if (!((digit & NIM_LEAVE_ANY) >> count & 1)) {
        if (count == 0) return ILLEGAL("taking %" PRIu64 " may not empty the row", take);
        return ILLEGAL("taking %" PRIu64 " may not leave %zu part%s", take, count,
                       count == 1 ? "" : "s");
    }
    const nim_sizes sizes = nim_sizes_of(digit, count);
    if (sizes == NIM_UNEQUAL && repeats > 0) return ILLEGAL("the parts must differ in size");
    if (sizes == NIM_EQUAL && repeats + 1 < count) return ILLEGAL("the parts must be equal");
    if (sizes == NIM_NOT_ALL_EQUAL && repeats + 1 == count)
        return ILLEGAL("the parts may not all be equal");
    return NIM_OK;
}

nim_status nim_check_move(const nim_rules *rules, nim_config config, const nim_move *move,
                          nim_error *error)
{
    if (move->index >= config.count) return ILLEGAL("there is no such row");
    nim_heap heap = config.heaps[move->index];
    if (heap == 0) return ILLEGAL("that row is empty");
    if (move->part_count > LIBNIM_MAX_PARTS)
        return ILLEGAL("no move leaves more than %d parts", LIBNIM_MAX_PARTS);
    nim_move tidy = nim_tidy_move(move);
    return (rules->list ? check_listed : check_written)(rules, heap, &tidy, error);
}
