/* A sum as a search sees it: the components of all its parts, each after the kind of its part. */
#include "rulesets/sum/sum.h"

/* Takes a part's options, and tags their components. */
typedef struct tagger {
    nim_choices choices; /* first, so that it leads to the whole */
    nim_sum_game *sum;
    size_t kind, length; /* of what has been tagged */
    nim_choices *outer;  /* which gets each option at once, unless it is NULL */
} tagger;

static nim_status tag(tagger *t, nim_config option)
{
    const nim_tree *tree = &t->sum->game.parts[t->kind]->search->tree;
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

static const nim_tree *aim_at(tagger *t, size_t kind)
{
    const nim_tree *tree = &t->sum->game.parts[kind]->search->tree;
    t->choices = (nim_choices){.add = add, .width = tree->width, .context = t->sum->game.context};
    t->kind = kind;
    return tree;
}

/* A failure of whoever takes the options is the sum's own, unless the option was at fault. */
static nim_status blame(tagger *t, nim_status status)
{
    const bool own = t->choices.status != NIM_OK && t->choices.status != NIM_BAD_LISTING;
    return own ? status : nim_blame(&t->sum->game, t->kind + 1, status);
}

nim_status nim_sum_list(void *sum, nim_config component, nim_choices *choices)
{
    tagger t = {.sum = sum, .outer = choices};
    const nim_config own = {component.heaps + 1, component.count - 1};
    return blame(&t, nim_list_options(aim_at(&t, (size_t)component.heaps[0]), own, &t.choices));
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
