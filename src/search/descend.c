/* Depth-first search for any rules, on stacks of its own. */
#include <string.h>

#include "core/mix.h"
#include "search/search.h"

enum { MOST_MOVES = 1 << 24 };

typedef struct frame {
    uint64_t hash;
    size_t key;        /* its offset in the table's keys */
    size_t first_word; /* where its untried moves start */
} frame;

typedef struct descent {
    nim_search *search;
    frame *frames;
    size_t depth;
    nim_heap *words; /* untried moves: the parts, their number, then the row */
    size_t word_count;
    nim_heap *heaps; /* the top frame's position */
    size_t count;
    uint64_t moves_seen, budget;
} descent;

static nim_status unpack(descent *d)
{
    const char *key = d->search->table.keys + d->frames[d->depth - 1].key;
    NIM_TRY(NIM_RESERVE(d->search->context, d->heaps, strlen(key) + 1));
    for (d->count = 0; *key; d->count++) key = nim_key_get(key, &d->heaps[d->count]);
    return NIM_OK;
}

/* Writes the key of `position`, with the parts in place of its row, just past the table's keys. */
static nim_status write_key(nim_search *search, nim_config position, size_t row, nim_config parts)
{
    nim_table *table = &search->table;
    uint64_t longest = (uint64_t)(position.count + parts.count) * NIM_KEY_BYTES_A_HEAP + 1;
    NIM_TRY(NIM_RESERVE(search->context, table->keys, table->key_bytes + longest));
    char *key = table->keys + table->key_bytes;
    size_t part = 0;
    for (size_t i = 0; i < position.count; i++) {
        /* A part is smaller than the row that it replaces, so none is left over. */
        for (; part < parts.count && parts.heaps[part] <= position.heaps[i]; part++)
            key = nim_key_put(key, parts.heaps[part]);
        if (i != row) key = nim_key_put(key, position.heaps[i]);
    }
    *key = '\0';
    return nim_tick(search->context, 50 + 4 * position.count, search->positions, 0);
}

static uint64_t hash_of(nim_config heaps)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < heaps.count; i++) hash += nim_mix(heaps.heaps[i]);
    return hash;
}

static uint64_t hash_after(const descent *d, size_t row, nim_config parts)
{
    return d->frames[d->depth - 1].hash - nim_mix(d->heaps[row]) + hash_of(parts);
}

static nim_verdict find_written(nim_search *search, uint64_t hash)
{
    nim_table *table = &search->table;
    nim_verdict verdict = nim_table_find(table, hash, table->keys + table->key_bytes);
    search->hits += verdict != NIM_UNKNOWN;
    return verdict;
}

/* Stacks a row's moves, but stops with NIM_WON at one that leads to a known loss. */
static nim_status list_row(descent *d, size_t row, nim_verdict *verdict)
{
    nim_search *search = d->search;
    nim_walk *walk = &search->walk;
    NIM_TRY(nim_walk_start(walk, d->heaps[row]));
    for (size_t listed = 0; d->moves_seen <= d->budget && nim_walk_next(walk); d->moves_seen++) {
        nim_config parts = {walk->option.parts, walk->option.part_count};
        uint64_t hash = hash_after(d, row, parts);
        if (nim_table_may_hold_loss(&search->table, hash)) {
            NIM_TRY(write_key(search, (nim_config){d->heaps, d->count}, row, parts));
            if (find_written(search, hash) == NIM_LOST) {
                *verdict = NIM_WON;
                break;
            }
        }
        if (++listed > MOST_MOVES) return NIM_LIMIT;
        NIM_TRY(NIM_RESERVE(search->context, d->words, d->word_count + parts.count + 2));
        for (size_t i = 0; i < parts.count; i++) d->words[d->word_count++] = parts.heaps[i];
        d->words[d->word_count++] = parts.count;
        d->words[d->word_count++] = row;
        NIM_TRY(nim_tick(search->context, 1000, search->positions, 0));
    }
    return NIM_OK;
}

/* Makes a frame for the key just written. The verdict is set if no successor need be entered. */
static nim_status enter(descent *d, uint64_t hash, nim_verdict *verdict)
{
    nim_table *table = &d->search->table;
    size_t first_word = d->word_count;
    NIM_TRY(NIM_RESERVE(d->search->context, d->frames, d->depth + 1));
    d->frames[d->depth++] = (frame){hash, table->key_bytes, first_word};
    table->key_bytes += strlen(table->keys + table->key_bytes) + 1;
    NIM_TRY(unpack(d));

    *verdict = NIM_UNKNOWN;
    for (size_t row = 0; row < d->count && *verdict == NIM_UNKNOWN; row++)
        if (row == 0 || d->heaps[row] != d->heaps[row - 1]) NIM_TRY(list_row(d, row, verdict));
    if (*verdict == NIM_UNKNOWN && d->word_count == first_word)
        *verdict = nim_rules_convention(d->search->rules) == NIM_MISERE ? NIM_WON : NIM_LOST;
    return NIM_OK;
}

/* Tries the top frame's last untried move, which leads to the smallest successor. */
static nim_status try_move(descent *d, nim_verdict *verdict)
{
    size_t row = (size_t)d->words[--d->word_count], count = (size_t)d->words[--d->word_count];
    d->word_count -= count;
    nim_config parts = {d->words + d->word_count, count};
    uint64_t hash = hash_after(d, row, parts);
    NIM_TRY(write_key(d->search, (nim_config){d->heaps, d->count}, row, parts));
    nim_verdict known = find_written(d->search, hash);
    if (known == NIM_UNKNOWN) return enter(d, hash, verdict);
    if (known == NIM_LOST) *verdict = NIM_WON;
    return NIM_OK;
}

/* Records the top frame's verdict, and turns it into what it says of the frame below. */
static nim_status leave(descent *d, nim_verdict *verdict)
{
    nim_search *search = d->search;
    frame top = d->frames[--d->depth];
    NIM_TRY(nim_table_add(&search->table, search->context, top.hash, top.key, *verdict));
    search->positions++;
    d->word_count = top.first_word;
    if (d->depth == 0) return NIM_OK;
    *verdict = *verdict == NIM_LOST ? NIM_WON : NIM_UNKNOWN;
    return *verdict == NIM_UNKNOWN ? unpack(d) : NIM_OK;
}

static nim_status run(descent *d, nim_config position, nim_verdict *verdict)
{
    uint64_t hash = hash_of(position);
    NIM_TRY(write_key(d->search, position, position.count, (nim_config){NULL, 0}));
    *verdict = find_written(d->search, hash);
    if (*verdict == NIM_UNKNOWN) NIM_TRY(enter(d, hash, verdict));
    while (d->depth > 0 && d->moves_seen <= d->budget) {
        if (*verdict != NIM_UNKNOWN) NIM_TRY(leave(d, verdict));
        else if (d->word_count == d->frames[d->depth - 1].first_word) *verdict = NIM_LOST;
        else NIM_TRY(try_move(d, verdict));
    }
    if (d->depth > 0) *verdict = NIM_UNKNOWN;
    return NIM_OK;
}

nim_status nim_descend(nim_search *search, nim_config position, uint64_t budget,
                       nim_verdict *verdict)
{
    descent d = {.search = search, .budget = budget};
    nim_status status = run(&d, position, verdict);
    nim_free(search->context, d.frames);
    nim_free(search->context, d.words);
    nim_free(search->context, d.heaps);
    return status;
}
