/* Listing options. */
#include "search/tree.h"

nim_status nim_choices_add(nim_choices *choices, const nim_heap *heaps, size_t count)
{
    return choices->add(choices, (nim_config){heaps, count});
}

nim_status nim_list_options(const nim_tree *tree, nim_config component, nim_choices *choices)
{
    choices->count = 0;
    choices->status = NIM_OK;
    choices->enough = false;
    const nim_status status = tree->list(tree->user, component, choices);
    if (choices->enough) return NIM_OK;
    return choices->status != NIM_OK ? choices->status : status;
}

nim_status nim_split_position(const nim_tree *tree, nim_config position, nim_choices *choices)
{
    choices->count = 0;
    choices->status = NIM_OK;
    return tree->split ? tree->split(tree->user, position, choices)
                       : choices->add(choices, position);
}

void nim_show_components(const nim_tree *tree, nim_config position, nim_text *out)
{
    nim_config component;
    if ((tree->width != LIBNIM_COUNTED && !tree->show) || !nim_suits_width(position, tree->width) ||
        (position.count == 0 && tree->width != LIBNIM_WHOLE)) {
        nim_show_heaps(position, out);
        return;
    }
    for (size_t at = 0;
         !nim_is_full(out) && nim_next_component(position, tree->width, &at, &component);) {
        if (tree->show) tree->show(tree->user, component, out);
        else nim_show_heaps(component, out);
        if (tree->width != LIBNIM_WHOLE && at < position.count) nim_append(out, " + ");
    }
}
