/* Whole positions as keys, and their options.
 *
 * A key is a string of bytes, filled up with zeros to whole words. A group of component n is
 * written 2(n + 1) if it has one copy, and otherwise 2(n + 1) + 1 and then the count. A number goes
 * low bits first, seven to a byte, with the top bit set on all bytes but the last.
 *
 * Nearly all positions are won, by a move to a loss that is already in the table. Such a move is
 * first sought by the options' hashes, so that no other option need be built. */
#include "search/whole.h"

#include "search/options.h"

enum { MOST_BYTES_A_GROUP = 10 };

static unsigned char *put_number(unsigned char *at, uint32_t number)
{
    for (; number >= 128; number >>= 7) *at++ = (unsigned char)(number | 128);
    *at++ = (unsigned char)number;
    return at;
}

static uint32_t get_number(const unsigned char **at)
{
    uint32_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        number |= (uint32_t)(**at & 127) << shift;
        if (!(*(*at)++ & 128)) return number;
    }
}

static bool is_end(nim_config key, const unsigned char *at)
{
    return at == (const unsigned char *)(key.heaps + key.count) || *at == 0;
}

/* Steps through a key's groups. `*at` starts as its first byte. */
static bool next_group(nim_config key, const unsigned char **at, nim_group *group)
{
    if (is_end(key, *at)) return false;
    const uint32_t first = get_number(at);
    group->number = first / 2 - 1;
    group->count = first % 2 ? get_number(at) : 1;
    return true;
}

/* Builds the key of the groups, less one of `moved` and with what the move leaves. With an oracle,
 * it gives that one's verdict too. */
static nim_status build(nim_whole *w, const nim_group *moved, nim_component_move move,
                        nim_config *key, nim_verdict *verdict)
{
    const nim_tree *tree = w->components.tree;
    const size_t most = w->group_count + move.count;
    nim_context *context = w->dfs->choices.context;
    NIM_TRY(NIM_RESERVE(context, w->key, most * MOST_BYTES_A_GROUP / sizeof *w->key + 2));
    if (tree->oracle) NIM_TRY(NIM_RESERVE(context, w->piles, most));

    const nim_group *group = w->groups, *groups_end = group + w->group_count;
    const uint32_t *part = w->components.parts + move.first, *parts_end = part + move.count;
    unsigned char *start = (unsigned char *)w->key, *at = start;
    size_t piles = 0;
    while (group < groups_end || part < parts_end) {
        const bool old = part == parts_end || (group < groups_end && group->number <= *part);
        const uint32_t number = old ? group->number : *part;
        uint32_t count = old ? group->count - (group == moved) : 0;
        for (group += old; part < parts_end && *part == number; part++) count++;
        if (number + 1 == w->components.star) count %= 2;
        if (count == 0) continue;
        at = put_number(at, 2 * (number + 1) + (count > 1));
        if (count > 1) at = put_number(at, count);
        if (tree->oracle) w->piles[piles++] = (nim_pile){w->components.index.heaps[number], count};
    }
    for (size_t i = 0; i < sizeof *w->key; i++) at[i] = 0;
    *key = (nim_config){w->key, ((size_t)(at - start) + sizeof *w->key - 1) / sizeof *w->key};
    *verdict = tree->oracle ? tree->oracle(tree->user, w->piles, piles) : NIM_UNKNOWN;
    return NIM_OK;
}

/* Sets `refuted` if the move leaves a position that is known to be lost. */
static nim_status try_suspect(nim_whole *w, const nim_group *moved, nim_component_move move)
{
    nim_config key;
    nim_verdict verdict;
    NIM_TRY(build(w, moved, move, &key, &verdict));
    w->refuted = verdict == NIM_LOST ||
                 nim_note_in(nim_table_note(&w->dfs->table, nim_key_of(key), key)) == NIM_KNOWN;
    return NIM_OK;
}

/* A component that stands alone may never come again, so its moves are tried as they are listed. */
static nim_status watch_lone(nim_components *components, nim_component_move move)
{
    nim_whole *w = (nim_whole *)components;
    if (nim_filter_may_hold(&w->suspects, move.hash)) NIM_TRY(try_suspect(w, NULL, move));
    return w->refuted ? nim_call_off(&components->choices) : NIM_OK;
}

/* Makes the key's position the one at hand, and adds up its hash. Components that have no move are
 * left out of its options, and their hashes go to `ended`. */
static nim_status read_groups(nim_whole *w, nim_config key, bool seeks_loss, uint64_t *hash,
                              uint64_t *ended)
{
    NIM_TRY(NIM_RESERVE(w->dfs->choices.context, w->groups, key.count * sizeof *key.heaps));
    nim_components_drop_if_large(&w->components);
    w->group_count = 0;
    nim_group group;
    for (const unsigned char *at = (const unsigned char *)key.heaps;
         next_group(key, &at, &group);) {
        const bool alone = w->group_count == 0 && group.count == 1 && is_end(key, at);
        w->components.watch = alone && seeks_loss ? watch_lone : NULL;
        NIM_TRY(nim_components_list(&w->components, group.number, &group.moves));
        *(group.moves.count > 0 ? hash : ended) +=
            group.count * nim_component_hash(&w->components, group.number);
        if (group.moves.count > 0) w->groups[w->group_count++] = group;
    }
    return NIM_OK;
}

static nim_status seek_loss(nim_whole *w, uint64_t hash)
{
    const nim_filter suspects = w->suspects; /* a copy, which stays in registers */
    for (const nim_group *group = w->groups; group < w->groups + w->group_count; group++) {
        const uint64_t others = hash - nim_component_hash(&w->components, group->number);
        const nim_component_move *move = w->components.moves + group->moves.first;
        w->dfs->patience.spent += 8 * (uint64_t)group->moves.count;
        for (const nim_component_move *end = move + group->moves.count; move < end; move++) {
            if (!nim_filter_may_hold(&suspects, others + move->hash)) continue;
            NIM_TRY(try_suspect(w, group, *move));
            if (w->refuted) return NIM_OK;
        }
    }
    return NIM_OK;
}

static nim_status add_option(nim_whole *w, const nim_group *group, nim_component_move move,
                             uint64_t hash)
{
    nim_config key;
    nim_verdict verdict;
    NIM_TRY(build(w, group, move, &key, &verdict));
    if (verdict == NIM_UNKNOWN) return nim_add_waiting(&w->dfs->choices, key);
    if (verdict == NIM_WON) return nim_push_value(w->dfs, 1);
    w->refuted = true;
    return nim_filter_add(&w->suspects, w->dfs->choices.context,
                          hash - nim_component_hash(&w->components, group->number) + move.hash);
}

/* The moves that shorten the game most come first: those in the component with the most moves, and
 * unless the tree knows better, its last ones. */
static nim_status add_options(nim_whole *w, uint64_t hash)
{
    NIM_TRY(NIM_RESERVE(w->dfs->choices.context, w->order, w->group_count));
    for (size_t i = 0; i < w->group_count; i++)
        w->order[i] = (uint64_t)w->groups[i].moves.count << 32 | i;
    nim_sort_heaps(w->order, w->group_count);
    for (size_t i = w->group_count; i-- > 0;) {
        const nim_group *group = &w->groups[(uint32_t)w->order[i]];
        for (size_t k = 0, count = group->moves.count; k < count && !w->refuted; k++) {
            const size_t move =
                group->moves.first + (w->components.tree->prunes ? k : count - 1 - k);
            NIM_TRY(add_option(w, group, w->components.moves[move], hash));
        }
    }
    return NIM_OK;
}

/* The filter would outgrow a table that forgets. */
static void forget_suspects_with_table(nim_whole *w)
{
    if (w->era == w->dfs->table.era) return;
    nim_filter_release(&w->suspects, w->dfs->choices.context);
    w->suspects = (nim_filter){0};
    w->era = w->dfs->table.era;
}

static nim_status list(void *user, nim_config key, nim_choices *choices)
{
    nim_whole *w = user;
    nim_frame *top = nim_top(w->dfs);
    forget_suspects_with_table(w);
    const bool seeks_loss = !top->in_full && top->asked == 0 && w->suspects.count > 0;
    uint64_t hash = 0, ended = 0;
    w->components.choices.patience = choices->patience;
    w->components.choices.done = choices->done;
    w->refuted = false;
    NIM_TRY(read_groups(w, key, seeks_loss, &hash, &ended));
    if (seeks_loss) NIM_TRY(seek_loss(w, hash));
    if (!w->refuted) NIM_TRY(add_options(w, hash));
    w->dfs->effort->hits += w->refuted;
    if (w->refuted) top->ruled_out |= nim_only(0);
    if (w->refuted || top->in_full) return NIM_OK;
    return nim_filter_add(&w->suspects, choices->context, hash + ended);
}

void nim_whole_init(nim_whole *w, nim_dfs *dfs, const nim_tree *tree)
{
    w->dfs = dfs;
    w->components.tree = tree;
    w->components.choices.context = dfs->choices.context;
    dfs->tree = (nim_tree){.user = w, .width = LIBNIM_WHOLE, .list = list};
}

static nim_status find_key(nim_whole *w, nim_config position, bool is_split, nim_config *key,
                           uint64_t *hash)
{
    nim_component_move all;
    nim_verdict unwanted;
    NIM_TRY(NIM_RESERVE(w->dfs->choices.context, w->groups, 1));
    NIM_TRY(nim_components_split(&w->components, position, is_split, &all));
    w->group_count = 0;
    *hash = all.hash;
    return build(w, NULL, all, key, &unwanted);
}

nim_status nim_whole_key(nim_whole *w, nim_config position, nim_config *key)
{
    return find_key(w, position, false, key, &(uint64_t){0});
}

nim_status nim_whole_adopt(nim_whole *w, nim_config position, bool loses, nim_config *key)
{
    uint64_t hash;
    NIM_TRY(find_key(w, position, true, key, &hash));
    forget_suspects_with_table(w);
    return loses ? nim_filter_add(&w->suspects, w->dfs->choices.context, hash) : NIM_OK;
}

size_t nim_whole_position(const nim_whole *w, nim_config key, nim_heap *heaps, size_t room)
{
    size_t count = 0;
    nim_group group;
    for (const unsigned char *at = (const unsigned char *)key.heaps;
         next_group(key, &at, &group);) {
        const nim_config component = nim_index_at(&w->components.index, group.number);
        for (size_t copy = 0; copy < group.count && count < room; copy++) {
            if (w->components.tree->width == LIBNIM_COUNTED) heaps[count++] = component.count;
            for (size_t i = 0; i < component.count && count < room; i++)
                heaps[count++] = component.heaps[i];
        }
    }
    return count;
}

void nim_whole_release(nim_whole *w)
{
    nim_context *context = w->dfs->choices.context;
    nim_components_release(&w->components);
    nim_filter_release(&w->suspects, context);
    void *blocks[] = {w->groups, w->key, w->order, w->piles};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
}
