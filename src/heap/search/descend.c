/* The steps of depth-first search. Each leaves the stacks whole, so a cancel may come between. */
#include "heap/search/descend.h"

#include <string.h>

#include "core/mix.h"

enum {
    MOST_MOVES = 1 << 24, /* from one row */
    STACK_WORK = 60,      /* cycles for a move that the filter passes over */
    MOVE_WORK = 300       /* cycles: a probe of the table mostly misses the cache */
};

void nim_descent_init(nim_descent *d, nim_context *context, const nim_rules *rules,
                      nim_effort *effort)
{
    *d = (nim_descent){.context = context, .effort = effort};
    nim_walk_init(&d->walk, context, rules);
}

void nim_descent_release(nim_descent *d)
{
    nim_walk_release(&d->walk);
    nim_table_release(&d->table, d->context);
    NIM_FREE(d->context, d->frames);
    NIM_FREE(d->context, d->words);
    NIM_FREE(d->context, d->piles);
}

static nim_status tick(const nim_descent *d, uint64_t work)
{
    return nim_tick(d->context, work, d->effort->positions, 0);
}

static nim_status unpack(nim_descent *d)
{
    const char *key = d->table.keys + d->frames[d->depth - 1].key;
    NIM_TRY(NIM_RESERVE(d->context, d->piles, strlen(key) + 1));
    for (d->pile_count = 0; *key;) d->piles[d->pile_count++] = nim_key_get(&key);
    return NIM_OK;
}

static nim_verdict consult(const nim_descent *d, size_t moved, nim_config parts)
{
    return d->oracle ? d->oracle(d->oracle_user, d->piles, d->pile_count, moved, parts)
                     : NIM_UNKNOWN;
}

/* Writes the key of the piles, with the parts in place of one row of pile `moved`, just past the
 * table's keys, and looks it up. */
static nim_status find(nim_descent *d, size_t moved, nim_config parts, uint64_t hash,
                       nim_verdict *verdict)
{
    if ((*verdict = consult(d, moved, parts)) != NIM_UNKNOWN) return NIM_OK;
    nim_table *table = &d->table;
    uint64_t longest = (uint64_t)(d->pile_count + parts.count) * NIM_KEY_BYTES_A_PILE + 1;
    NIM_TRY(NIM_RESERVE(d->context, table->keys, table->key_bytes + longest));
    char *key = table->keys + table->key_bytes;
    /* A part is smaller than the row that it replaces, so none is left over. */
    for (size_t i = 0, part = 0; i < d->pile_count;) {
        nim_pile pile = d->piles[i];
        if (part < parts.count && parts.heaps[part] < pile.heap)
            pile = (nim_pile){parts.heaps[part], 0};
        else pile.count -= i++ == moved;
        for (; part < parts.count && parts.heaps[part] == pile.heap; part++) pile.count++;
        if (pile.count > 0) key = nim_key_put(key, pile);
    }
    *key = '\0';
    *verdict = nim_table_find(table, hash, table->keys + table->key_bytes);
    d->effort->hits += *verdict != NIM_UNKNOWN;
    return NIM_OK;
}

static uint64_t hash_of(nim_config heaps)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < heaps.count; i++) hash += nim_mix(heaps.heaps[i]);
    return hash;
}

static uint64_t hash_after(const nim_descent *d, size_t pile, nim_config parts)
{
    return d->frames[d->depth - 1].hash - nim_mix(d->piles[pile].heap) + hash_of(parts);
}

/* Makes a frame for the key just written. */
static nim_status enter(nim_descent *d, uint64_t hash)
{
    nim_table *table = &d->table;
    NIM_TRY(NIM_RESERVE(d->context, d->frames, d->depth + 1));
    d->frames[d->depth++] = (nim_frame){hash, table->key_bytes, d->word_count};
    table->key_bytes += strlen(table->keys + table->key_bytes) + 1;
    NIM_TRY(unpack(d));
    d->piles_left = d->pile_count;
    d->stacked = 0;
    return NIM_OK;
}

/* Stacks one pile's moves, but stops with NIM_WON at one that leads to a known loss. */
static nim_status stack_moves(nim_descent *d, uint64_t budget)
{
    nim_walk *walk = &d->walk;
    const size_t pile = d->pile_count - d->piles_left;
    if (d->stacked == 0) NIM_TRY(nim_walk_start(walk, d->piles[pile].heap));
    while (d->moves_seen <= budget && nim_walk_next(walk)) {
        d->moves_seen++;
        nim_heap twins[NIM_TWIN_PARTS];
        nim_config parts = {twins, nim_twin_parts(&d->twins, &walk->move, twins)};
        uint64_t hash = hash_after(d, pile, parts);
        nim_verdict known = consult(d, pile, parts);
        if (known == NIM_UNKNOWN && nim_table_may_hold_loss(&d->table, hash))
            NIM_TRY(find(d, pile, parts, hash, &known));
        if (known == NIM_LOST) {
            d->verdict = NIM_WON;
            return NIM_OK;
        }
        if (++d->stacked > MOST_MOVES) return nim_exceed(d->context, NIM_LIMIT_MOVES);
        NIM_TRY(NIM_RESERVE(d->context, d->words, d->word_count + parts.count + 2));
        for (size_t i = 0; i < parts.count; i++) d->words[d->word_count++] = parts.heaps[i];
        d->words[d->word_count++] = parts.count;
        d->words[d->word_count++] = pile;
        NIM_TRY(tick(d, STACK_WORK));
    }
    d->piles_left--;
    d->stacked = 0;
    return tick(d, nim_walk_cost(walk));
}

/* Tries the top frame's last untried move, which leads to the smallest successor. */
static nim_status try_move(nim_descent *d)
{
    size_t pile = (size_t)d->words[--d->word_count], count = (size_t)d->words[--d->word_count];
    d->word_count -= count;
    nim_config parts = {d->words + d->word_count, count};
    uint64_t hash = hash_after(d, pile, parts);
    nim_verdict known;
    NIM_TRY(find(d, pile, parts, hash, &known));
    if (known == NIM_UNKNOWN) NIM_TRY(enter(d, hash));
    else if (known == NIM_LOST) d->verdict = NIM_WON;
    else if (d->word_count == d->frames[d->depth - 1].first_word) d->verdict = NIM_LOST;
    return tick(d, MOVE_WORK + 20 * d->pile_count);
}

/* Records the top frame's verdict, and turns it into what it says of the frame below. */
static nim_status leave(nim_descent *d)
{
    nim_frame top = d->frames[d->depth - 1];
    NIM_TRY(
        nim_table_add(&d->table, d->context, top.hash, top.key, d->verdict, d->effort->positions));
    d->effort->positions++;
    d->word_count = top.first_word;
    d->piles_left = 0;
    if (--d->depth == 0) return NIM_OK;
    bool untried = d->word_count > d->frames[d->depth - 1].first_word;
    d->verdict = d->verdict == NIM_LOST ? NIM_WON : untried ? NIM_UNKNOWN : NIM_LOST;
    if (d->verdict == NIM_UNKNOWN) NIM_TRY(unpack(d));
    return tick(d, MOVE_WORK + 20 * d->pile_count);
}

nim_status nim_descent_ask(nim_descent *d, nim_config position)
{
    d->depth = d->word_count = d->pile_count = 0;
    d->moves_seen = 0;
    for (size_t i = 0; i < position.count; i++) {
        if (i == 0 || position.heaps[i] != position.heaps[i - 1]) {
            NIM_TRY(NIM_RESERVE(d->context, d->piles, d->pile_count + 1));
            d->piles[d->pile_count++] = (nim_pile){position.heaps[i], 0};
        }
        d->piles[d->pile_count - 1].count++;
    }
    uint64_t hash = hash_of(position);
    NIM_TRY(find(d, d->pile_count, (nim_config){NULL, 0}, hash, &d->verdict));
    return d->verdict == NIM_UNKNOWN ? enter(d, hash) : NIM_OK;
}

nim_status nim_descend(nim_descent *d, uint64_t budget, nim_verdict *verdict)
{
    nim_verdict ended = nim_rules_convention(d->walk.rules) == NIM_MISERE ? NIM_WON : NIM_LOST;
    while (d->depth > 0 && d->moves_seen <= budget) {
        if (d->verdict != NIM_UNKNOWN) NIM_TRY(leave(d));
        else if (d->piles_left > 0) NIM_TRY(stack_moves(d, budget));
        else if (d->word_count > d->frames[d->depth - 1].first_word) NIM_TRY(try_move(d));
        else d->verdict = ended; /* it never had a move */
    }
    *verdict = d->depth > 0 ? NIM_UNKNOWN : d->verdict;
    return NIM_OK;
}
