/* Configurations: formatting, sorting, and making and reversing moves. */
#include "core/config.h"

#include <stdlib.h>
#include <string.h>

#include "core/mix.h"

static int compare_heaps(const void *left, const void *right)
{
    nim_heap a = *(const nim_heap *)left, b = *(const nim_heap *)right;
    return (a > b) - (a < b);
}

void nim_sort_heaps(nim_heap *heaps, size_t count)
{
    enum { FEW = 64 };
    size_t sorted = 1;
    while (sorted < count && heaps[sorted - 1] <= heaps[sorted]) sorted++;
    if (sorted < count && count > FEW) qsort(heaps, count, sizeof *heaps, compare_heaps);
    for (; sorted < count && count <= FEW; sorted++) {
        const nim_heap heap = heaps[sorted];
        size_t at = sorted;
        for (; at > 0 && heaps[at - 1] > heap; at--) heaps[at] = heaps[at - 1];
        heaps[at] = heap;
    }
}

size_t nim_tidy_heaps(nim_heap *heaps, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (heaps[i] > 0) heaps[kept++] = heaps[i];
    nim_sort_heaps(heaps, kept);
    return kept;
}

uint64_t nim_fingerprint(nim_config config)
{
    uint64_t print = 0;
    for (size_t i = 0; i < config.count; i++) print += nim_mix(config.heaps[i]);
    return print | 1;
}

bool nim_same_config(nim_config a, nim_config b)
{
    return a.count == b.count &&
           (a.count == 0 || memcmp(a.heaps, b.heaps, a.count * sizeof *a.heaps) == 0);
}

nim_move nim_tidy_move(const nim_move *move)
{
    nim_move tidy = {.index = move->index};
    for (size_t i = 0; i < move->part_count; i++)
        if (move->parts[i] > 0) tidy.parts[tidy.part_count++] = move->parts[i];
    nim_sort_heaps(tidy.parts, tidy.part_count);
    return tidy;
}

size_t nim_config_format(nim_config config, char *text, size_t size)
{
    size_t length = 0;
    for (size_t i = 0; i < config.count; i++) {
        char reversed[21];
        size_t used = 0;
        for (nim_heap rest = config.heaps[i]; rest > 0 || used == 0; rest /= 10)
            reversed[used++] = (char)('0' + rest % 10);
        if (i > 0) reversed[used++] = ' ';
        for (; used-- > 0; length++)
            if (length + 1 < size) text[length] = reversed[used];
    }
    if (size > 0) text[NIM_MIN(length, size - 1)] = '\0';
    return length;
}

nim_brief nim_briefly(nim_config config)
{
    nim_brief brief = {"[]"};
    config.count = NIM_MIN(config.count, sizeof brief.text);
    if (config.count > 0 &&
        nim_config_format(config, brief.text, sizeof brief.text - 3) >= sizeof brief.text - 3)
        memcpy(strrchr(brief.text, ' '), " ...", 5);
    return brief;
}

nim_status nim_config_copy(nim_context *context, nim_config config, nim_heap **heaps)
{
    NIM_TRY(NIM_RESERVE(context, *heaps, config.count + LIBNIM_MAX_PARTS));
    if (config.count > 0) memcpy(*heaps, config.heaps, config.count * sizeof **heaps);
    return NIM_OK;
}

nim_status nim_config_apply(nim_config config, const nim_move *move, nim_heap *heaps,
                            size_t capacity, size_t *count)
{
    if (move->index >= config.count || move->part_count > LIBNIM_MAX_PARTS) return NIM_BAD_INPUT;
    nim_move tidy = nim_tidy_move(move);
    size_t rows = NIM_MAX(tidy.part_count, 1);
    if (capacity < config.count + rows - 1) return NIM_LIMIT;

    nim_heap *row = heaps + move->index;
    if (heaps != config.heaps) memcpy(heaps, config.heaps, config.count * sizeof *heaps);
    if (rows > 1) memmove(row + rows, row + 1, (config.count - move->index - 1) * sizeof *row);
    memcpy(row, tidy.parts, rows * sizeof *row);
    *count = config.count + rows - 1;
    return NIM_OK;
}

void nim_replace(nim_heap *heaps, size_t *count, nim_splice change)
{
    const size_t new_end = change.start + change.part.count;
    if (new_end != change.end)
        memmove(heaps + new_end, heaps + change.end, (*count - change.end) * sizeof *heaps);
    for (size_t i = 0; i < change.part.count; i++) heaps[change.start + i] = change.part.heaps[i];
    *count += new_end - change.end;
}

nim_status nim_spliced(nim_context *context, nim_config from, nim_splice change, nim_heap **heaps,
                       size_t *count)
{
    const bool in_place = from.heaps == *heaps;
    const size_t total = from.count - (change.end - change.start) + change.part.count;
    NIM_TRY(NIM_RESERVE(context, *heaps, NIM_MAX(from.count, total)));
    if (!in_place && from.count > 0) memcpy(*heaps, from.heaps, from.count * sizeof **heaps);
    *count = from.count;
    nim_replace(*heaps, count, change);
    return NIM_OK;
}

bool nim_first_change(nim_config config, nim_config after, nim_move *move)
{
    if (after.count < config.count || after.count - config.count >= LIBNIM_MAX_PARTS) return false;
    *move = (nim_move){.part_count = after.count - config.count + 1};
    while (move->index < config.count && config.heaps[move->index] == after.heaps[move->index])
        move->index++;
    if (move->index == config.count) return false;
    memcpy(move->parts, after.heaps + move->index, move->part_count * sizeof *after.heaps);
    if (move->part_count == 1 && move->parts[0] == 0) move->part_count = 0;
    return true;
}

bool nim_keeps_later_rows(nim_config config, nim_config after, size_t row)
{
    const size_t later = config.count - row - 1;
    return nim_same_config((nim_config){config.heaps + row + 1, later},
                           (nim_config){after.heaps + after.count - later, later});
}

bool nim_move_between(nim_config config, nim_config after, nim_move *move)
{
    nim_move found;
    if (!nim_first_change(config, after, &found) ||
        !nim_keeps_later_rows(config, after, found.index))
        return false;
    const nim_move tidy = nim_tidy_move(&found);
    if (tidy.part_count == found.part_count) *move = tidy;
    return tidy.part_count == found.part_count;
}
