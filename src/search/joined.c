/* Joining components into one key, and listing its options. */
#include "search/joined.h"

/* Takes the options of one component of a key, and builds the keys that they leave. */
typedef struct joiner {
    nim_choices choices; /* first, so that it leads to the whole */
    const nim_joined *joined;
    nim_dfs *dfs; /* whose `parts` begin with the other components, in order */
    size_t others;
    bool has_star;
    bool passes_on; /* whether the keys are options for the search */
    nim_config key; /* the last */
} joiner;

static bool next_part(nim_config key, size_t *at, nim_config *part)
{
    const size_t length = (size_t)key.heaps[0] / 2;
    return nim_next_component((nim_config){key.heaps + 1, key.count - 1},
                              length > 0 ? length : LIBNIM_COUNTED, at, part);
}

static bool comes_before(nim_config a, nim_config b)
{
    if (a.count != b.count) return a.count < b.count;
    for (size_t i = 0; i < a.count; i++)
        if (a.heaps[i] != b.heaps[i]) return a.heaps[i] < b.heaps[i];
    return false;
}

static void insert(nim_config *parts, size_t count, nim_config part)
{
    for (; count > 0 && comes_before(part, parts[count - 1]); count--)
        parts[count] = parts[count - 1];
    parts[count] = part;
}

static bool is_small(const nim_joined *joined, nim_config component)
{
    const nim_tree *tree = joined->tree;
    return joined->replace && tree->size(tree->user, component) <= tree->small;
}

static nim_status write_key(joiner *j, const nim_config *parts, size_t count, bool has_star)
{
    const size_t length =
        count > 0 && parts[0].count == parts[count - 1].count ? parts[0].count : 0;
    size_t words = 1;
    for (size_t i = 0; i < count; i++) words += parts[i].count + (length == 0);
    NIM_TRY(NIM_RESERVE(j->choices.context, j->dfs->built, words));
    nim_heap *to = j->dfs->built;
    *to++ = 2 * (nim_heap)length + has_star;
    for (size_t i = 0; i < count; i++) {
        if (length == 0) *to++ = parts[i].count;
        for (size_t k = 0; k < parts[i].count; k++) *to++ = parts[i].heaps[k];
    }
    j->key = (nim_config){j->dfs->built, words};
    return j->passes_on ? nim_choices_add(&j->dfs->choices, j->key.heaps, words) : NIM_OK;
}

static nim_status join(joiner *j, nim_config option)
{
    const nim_joined *joined = j->joined;
    const nim_tree *tree = joined->tree;
    nim_dfs *dfs = j->dfs;
    nim_config part;
    for (size_t at = 0; joined->learn && nim_next_component(option, tree->width, &at, &part);)
        if (is_small(joined, part)) NIM_TRY(joined->learn(joined->user, j->choices.context, part));
    NIM_TRY(NIM_RESERVE(j->choices.context, dfs->parts, 2 * j->others + option.count + 1));
    if (tree->canonical) NIM_TRY(NIM_RESERVE(j->choices.context, dfs->copies, option.count));

    nim_config *parts = dfs->parts + j->others;
    size_t count = j->others, copied = 0;
    bool has_star = j->has_star;
    for (size_t i = 0; i < count; i++) parts[i] = dfs->parts[i];
    for (size_t at = 0; nim_next_component(option, tree->width, &at, &part);) {
        if (tree->canonical) {
            part = (nim_config){dfs->copies + copied,
                                nim_copy_canonical(tree, part, dfs->copies + copied)};
            copied += part.count;
        }
        const nim_stand_in equal = is_small(joined, part) ? joined->replace(joined->user, part)
                                                          : (nim_stand_in){true, false, part};
        has_star ^= equal.has_star;
        if (equal.has_component) insert(parts, count++, equal.component);
    }
    return write_key(j, parts, count, has_star);
}

static nim_status add(nim_choices *choices, nim_config option)
{
    NIM_TRY(nim_admit_option(choices, option));
    return choices->status = join((joiner *)choices, option);
}

static joiner joiner_for(const nim_joined *joined, nim_dfs *dfs)
{
    return (joiner){
        .choices = {.add = add, .width = joined->tree->width, .context = dfs->choices.context},
        .joined = joined,
        .dfs = dfs};
}

/* Puts the key's components in the search's `parts`, but for that which ends at `moved`. */
static nim_status set_aside(joiner *j, nim_config key, size_t moved)
{
    NIM_TRY(NIM_RESERVE(j->choices.context, j->dfs->parts, key.count));
    nim_config part;
    j->others = 0;
    for (size_t at = 0; next_part(key, &at, &part);)
        if (at != moved) j->dfs->parts[j->others++] = part;
    return NIM_OK;
}

static nim_status list(void *user, nim_config key, nim_choices *choices)
{
    joiner j = joiner_for(user, (nim_dfs *)choices);
    j.passes_on = true;
    j.has_star = key.heaps[0] % 2;
    if (j.has_star) {
        NIM_TRY(set_aside(&j, key, 0));
        NIM_TRY(write_key(&j, j.dfs->parts, j.others, false));
    }
    nim_config part, before = {0};
    for (size_t at = 0; next_part(key, &at, &part); before = part) {
        if (before.heaps && nim_same_config(part, before)) continue;
        NIM_TRY(set_aside(&j, key, at));
        NIM_TRY(nim_list_options(j.joined->tree, part, &j.choices));
    }
    return NIM_OK;
}

/* The work is about the product of the components'. */
static uint32_t weigh(void *user, nim_config key)
{
    const nim_tree *tree = ((nim_joined *)user)->tree;
    uint32_t total = 0;
    nim_config part;
    for (size_t at = 0; next_part(key, &at, &part);) total += tree->weigh(tree->user, part);
    return total;
}

/* The header and the length of the largest component's alias; that alias; and the other components.
 */
static size_t alias(void *user, nim_config key, nim_heap *out, bool *lost)
{
    if (lost) *lost = false;
    const nim_tree *tree = ((nim_joined *)user)->tree;
    nim_config part, largest = {0};
    size_t most = tree->small, count = 1;
    for (size_t at = 0; next_part(key, &at, &part);) {
        const size_t size = tree->size(tree->user, part);
        if (size > most) most = size, largest = part;
    }
    nim_heap own[NIM_LONGEST_ALIAS];
    const size_t length = largest.heaps ? tree->alias(tree->user, largest, own, NULL) : 0;
    if (length == 0 || key.count + length > NIM_LONGEST_ALIAS) return 0;
    out[0] = key.heaps[0] << 8 | length;
    for (size_t i = 0; i < length; i++) out[count++] = own[i];
    for (size_t at = 0; next_part(key, &at, &part);) {
        if (part.heaps == largest.heaps) continue;
        if (key.heaps[0] < 2) out[count++] = part.count;
        for (size_t i = 0; i < part.count; i++) out[count++] = part.heaps[i];
    }
    return count;
}

void nim_joined_init(nim_joined *joined, nim_dfs *dfs)
{
    const nim_tree *tree = joined->tree;
    dfs->tree = (nim_tree){.user = joined,
                           .width = LIBNIM_WHOLE,
                           .list = list,
                           .weigh = tree->weigh ? weigh : NULL,
                           .alias = tree->alias && tree->size ? alias : NULL,
                           .is_thread_safe = tree->is_thread_safe};
}

nim_status nim_joined_key(const nim_joined *joined, nim_dfs *dfs, nim_config position,
                          bool is_split, nim_config *key)
{
    joiner j = joiner_for(joined, dfs);
    NIM_TRY(is_split ? join(&j, position) : nim_split_position(joined->tree, position, &j.choices));
    *key = j.key;
    return NIM_OK;
}
