/* A sum as a search sees it: the components of all its parts, each after the kind of its part. */
#include "game/moves.h"
#include "rulesets/sum/sum.h"

/* Takes a part's options, and tags their components. */
typedef struct tagger {
    nim_choices choices; /* first, so that it leads to the whole */
    nim_sum_game *sum;
    nim_tree tree;
    size_t kind, length; /* of what has been tagged */
    nim_choices *outer;  /* which gets each option at once, unless it is NULL */
} tagger;

static nim_status tag(tagger *t, nim_config option)
{
    const nim_tree *tree = &t->tree;
    nim_config component;
    for (size_t at = 0; nim_next_component(option, tree->width, &at, &component);) {
        NIM_TRY(NIM_RESERVE(t->choices.context, t->sum->tagged, t->length + 2 + component.count));
        nim_heap *tagged = t->sum->tagged + t->length;
        tagged[0] = 1 + nim_copy_canonical(tree, component, tagged + 2);
        tagged[1] = t->kind;
        t->length += 1 + (size_t)tagged[0];
    }
    if (!t->outer) return NIM_OK;
    const size_t length = t->length;
    t->length = 0;
    return nim_choices_add(t->outer, t->sum->tagged, length);
}

static nim_status add(nim_choices *choices, nim_config option)
{
    NIM_TRY(nim_admit_option(choices, option));
    return choices->status = tag((tagger *)choices, option);
}

static nim_status list_by_cursor(void *user, nim_config position, nim_choices *choices)
{
    nim_game *part = user;
    nim_cursor cursor;
    nim_config after;
    nim_status status =
        nim_cursor_open(&cursor, part->context, nim_query_of(part, position, NIM_ALL_MOVES));
    while (status == NIM_OK && (status = nim_cursor_next(&cursor, &after)) == NIM_OK)
        status = nim_choices_add(choices, after.heaps, after.count);
    nim_cursor_close(&cursor);
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

/* A part's own tree may put a game for one that plays alike but lasts differently. Beside cycles,
 * where a winner goes by remoteness, each of its positions must be itself. */
static const nim_tree *aim_at(tagger *t, size_t kind)
{
    nim_game *part = t->sum->game.parts[kind];
    const bool as_it_is = nim_is_loopy(&t->sum->game) && !nim_is_loopy(part);
    t->tree = as_it_is ? (nim_tree){.user = part, .list = list_by_cursor, .canonical = nim_tidy}
                       : part->search->tree;
    t->choices = (nim_choices){.add = add, .width = t->tree.width, .context = t->sum->game.context};
    t->kind = kind;
    return &t->tree;
}

/* A failure of whoever takes the options is the sum's own, unless the option was at fault. */
static nim_status blame(tagger *t, nim_status status)
{
    const bool own = t->choices.status != NIM_OK && t->choices.status != NIM_BAD_LISTING;
    const bool left_open = status == NIM_OVERFLOW && nim_is_loopy(&t->sum->game);
    return own || left_open ? status : nim_blame(&t->sum->game, t->kind + 1, status);
}

nim_status nim_sum_list(void *sum, nim_config component, nim_choices *choices)
{
    tagger t = {.sum = sum, .outer = choices};
    const nim_config own = {component.heaps + 1, component.count - 1};
    return blame(&t, nim_list_options(aim_at(&t, (size_t)component.heaps[0]), own, &t.choices));
}

/* Takes the tag off a component. Beside cycles, where a part's own tree is not used, this is NULL.
 */
static const nim_tree *untag(const nim_game *sum, nim_config *component)
{
    const nim_tree *tree = &sum->parts[component->heaps[0]]->search->tree;
    *component = (nim_config){component->heaps + 1, component->count - 1};
    return nim_is_loopy(sum) ? NULL : tree;
}

uint32_t nim_sum_weigh(void *sum, nim_config component)
{
    const nim_tree *tree = untag(sum, &component);
    return tree && tree->weigh ? tree->weigh(tree->user, component) : 0;
}

/* A checkpoint may hold any component. */
bool nim_sum_is_star(void *sum, nim_config component)
{
    if (component.count != 2 || component.heaps[0] >= ((nim_game *)sum)->part_count) return false;
    const nim_tree *tree = untag(sum, &component);
    return tree && tree->is_star && tree->is_star(tree->user, component);
}

nim_status nim_sum_split(void *sum, nim_config position, nim_choices *choices)
{
    tagger t = {.sum = sum};
    for (nim_part part = {0}; nim_next_part(sum, position, &part);) {
        const nim_tree *tree = aim_at(&t, nim_kind_of(sum, &part));
        NIM_TRY(blame(&t, nim_split_position(tree, part.position, &t.choices)));
    }
    return nim_choices_add(choices, t.sum->tagged, t.length);
}
