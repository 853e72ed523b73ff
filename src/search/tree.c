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
