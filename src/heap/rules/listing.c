/* Collecting, checking and ordering what a rules callback lists. */
#include "heap/rules/listing.h"

#include <stdlib.h>

#include "core/config.h"
#include "heap/rules/kind.h"

static nim_status add(nim_listing *listing, const nim_heap *parts, size_t count)
{
    nim_move move = {0};
    for (size_t i = 0; i < count; i++) {
        if (parts[i] == 0) continue;
        if (parts[i] >= listing->heap || move.part_count == LIBNIM_MAX_PARTS)
            return NIM_BAD_LISTING;
        move.parts[move.part_count++] = parts[i];
    }
    nim_sort_heaps(move.parts, move.part_count);
    NIM_TRY(NIM_RESERVE(listing->context, listing->moves, listing->count + 1));
    listing->moves[listing->count++] = move;
    return NIM_OK;
}

nim_status nim_listing_add(nim_listing *listing, const nim_heap *parts, size_t count)
{
    if (listing->status == NIM_OK) listing->status = add(listing, parts, count);
    return listing->status;
}

nim_status nim_listing_fill(nim_listing *listing, const nim_rules *rules, nim_heap heap)
{
    listing->heap = heap;
    listing->count = 0;
    listing->status = NIM_OK;
    nim_status status = heap > 0 ? rules->list(rules->user, heap, listing) : NIM_OK;
    NIM_TRY(listing->status);
    if (status != NIM_OK) nim_exceed(listing->context, NIM_LIMIT_NONE); /* the callback's own */
    /* Callers read NIM_NO_MOVE as an answer, so a callback may not fail with it. */
    return status == NIM_NO_MOVE ? NIM_BAD_INPUT : status;
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* Returns the carries: a callback's parts may add up to more than 64 bits. */
static unsigned add_parts(const nim_move *move, uint64_t *sum)
{
    unsigned carries = 0;
    *sum = 0;
    for (size_t i = 0; i < move->part_count; i++)
        carries += __builtin_add_overflow(*sum, move->parts[i], sum);
    return carries;
}

int nim_compare_moves(const void *left, const void *right)
{
    const nim_move *a = left, *b = right;
    uint64_t a_left, b_left;
    int order = compare(add_parts(b, &b_left), add_parts(a, &a_left));
    if (order == 0) order = compare(b_left, a_left);
    if (order == 0) order = compare(a->part_count, b->part_count);
    for (size_t i = 0; order == 0 && i < a->part_count; i++)
        order = compare(a->parts[i], b->parts[i]);
    return order;
}

void nim_listing_sort(nim_listing *listing)
{
    if (listing->count < 2) return;
    nim_move *moves = listing->moves, *last = moves;
    qsort(moves, listing->count, sizeof *moves, nim_compare_moves);
    for (size_t i = 1; i < listing->count; i++)
        if (nim_compare_moves(last, &moves[i]) != 0) *++last = moves[i];
    listing->count = (size_t)(last - moves) + 1;
}
