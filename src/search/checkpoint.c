/* Writing a table's entries, and adding them to another. An entry is a fact about a position, so
 * any part of a checkpoint is as true as the whole. */
#include "search/checkpoint.h"

#include "core/error.h"
#include "search/inquiry.h"

#define ALIAS_BIT ((uint64_t)1 << 32)

enum { COUNT_SHIFT = 40 };

static void put_block(nim_block *block, nim_wire *wire)
{
    if (block->count == 0) return;
    nim_put_number(wire, 4, block->search);
    nim_put_number(wire, 4, block->question);
    nim_put_number(wire, 4, block->count);
    nim_put_words(wire, block->words, block->count);
    nim_put_crc(wire);
    block->count = 0;
}

/* An entry that is too long for a block is left out. */
static void put_entry(const nim_inquiry *q, nim_entry entry, nim_block *block, nim_wire *wire)
{
    nim_heap room[NIM_MOST_PACKED], whole[NIM_BLOCK_WORDS];
    nim_entry key = entry;
    if (key.shape & NIM_PACKED) key.shape &= ~(uint32_t)NIM_ALIAS;
    nim_config position = nim_key_position(key, q->dfs.table.words, room);
    const bool is_alias = nim_key_of(position).shape != entry.shape;
    if (q->whole.dfs)
        position =
            (nim_config){whole, nim_whole_position(&q->whole, position, whole, NIM_COUNT(whole))};
    if (position.count >= NIM_BLOCK_WORDS) return;
    if (block->count + 1 + position.count > NIM_BLOCK_WORDS) put_block(block, wire);
    block->words[block->count++] =
        (uint64_t)position.count << COUNT_SHIFT | (is_alias ? ALIAS_BIT : 0) | entry.note;
    for (size_t i = 0; i < position.count; i++) block->words[block->count++] = position.heaps[i];
}

/* In the order of their slots, entries would crowd one end of a table that is still growing. So
 * runs of slots are taken by golden steps. */
static void put_table(const nim_inquiry *q, nim_block *block, nim_wire *wire)
{
    enum { RUN = 16 };
    const nim_slots *slots = &q->dfs.table.slots;
    const size_t runs = slots->count / RUN, step = (size_t)(runs * (uint64_t)633 / 1024) | 1;
    for (size_t i = 0; i < runs && wire->status == NIM_OK; i++) {
        const nim_entry *run = slots->at + (i * step & (runs - 1)) * RUN;
        for (const nim_entry *entry = run; entry < run + RUN; entry++)
            if (entry->shape) put_entry(q, *entry, block, wire);
    }
    put_block(block, wire);
}

/* A genus is a number that only its own search understands, so those stay out. */
void nim_put_search(const nim_search *search, uint64_t number, nim_wire *wire)
{
    nim_block block = {.search = number};
    for (; block.question < NIM_GENUS; block.question++)
        if (search->inquiries[block.question])
            put_table(search->inquiries[block.question], &block, wire);
}

nim_status nim_get_block(nim_wire *wire, nim_block *block, nim_error *error)
{
    block->search = nim_get_number(wire, 4);
    if (block->search > 0) {
        block->question = nim_get_number(wire, 4);
        block->count = (size_t)nim_get_number(wire, 4);
        if (block->count > NIM_BLOCK_WORDS)
            return NIM_FAIL(error, NIM_CORRUPT, 0,
                            "the checkpoint is damaged: a block is too long");
        nim_get_words(wire, block->words, block->count);
    }
    return nim_get_crc(wire, error);
}

static nim_status take_entry(nim_inquiry *q, uint64_t head, nim_config position)
{
    nim_dfs *dfs = &q->dfs;
    const nim_note note = nim_note_in((uint32_t)head);
    if (q->whole.dfs) {
        if (!nim_suits_width(position, q->whole.components.tree->width)) return NIM_CORRUPT;
        NIM_TRY(nim_whole_adopt(&q->whole, position, note == NIM_KNOWN, &position));
    }
    nim_entry key = nim_key_of(position), *entry;
    key.shape ^= head & ALIAS_BIT ? NIM_ALIAS : 0;
    NIM_TRY(nim_table_add(&dfs->table, dfs->choices.context, key, position, &entry));
    entry->note = ((uint32_t)head ^ note) | nim_merged(nim_note_in(entry->note), note);
    return NIM_OK;
}

nim_status nim_take_block(nim_search *search, const nim_block *block, uint64_t *refills)
{
    if (block->question >= NIM_GENUS) return NIM_CORRUPT;
    NIM_TRY(nim_open_inquiry(search, (nim_question)block->question));
    nim_inquiry *q = search->inquiries[block->question];
    q->dfs.standing = false;
    q->dfs.table.refills = NIM_MIN(q->dfs.refills, *refills);
    const uint64_t era = q->dfs.table.era;
    for (size_t at = 0, count; at < block->count; at += 1 + count) {
        count = (size_t)(block->words[at] >> COUNT_SHIFT);
        if (count >= block->count - at) return NIM_CORRUPT;
        NIM_TRY(take_entry(q, block->words[at], (nim_config){block->words + at + 1, count}));
    }
    *refills -= q->dfs.table.era - era;
    return NIM_OK;
}
