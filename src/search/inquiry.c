/* Setting up a depth-first search for each kind of question. */
#include "search/inquiry.h"

/* A search that skips nothing needs what it has forgotten again and again, and one of heaps may be
 * hopeless. So only a tree that prunes goes on for as long as it takes. */
static uint64_t refills_for(const nim_tree *tree, nim_question question)
{
    enum { FEW = 8 };
    return !tree->ends ? 0 : tree->prunes && question != NIM_GENUS ? UINT64_MAX : FEW;
}

static nim_status join_components(nim_search *search, nim_inquiry *q)
{
    q->joined.tree = &search->tree;
    nim_joined_init(&q->joined, &q->dfs);
    if (!search->tree.size) return NIM_OK;
    NIM_TRY(NIM_ZEROED(search->context, q->stand_ins, 1));
    nim_stand_ins_init(q->stand_ins, search->context, &search->tree);
    q->joined = (nim_joined){&search->tree, nim_learn_form, nim_find_stand_in, q->stand_ins};
    return NIM_OK;
}

nim_status nim_open_inquiry(nim_search *search, nim_question question)
{
    const nim_tree *tree = &search->tree;
    if (search->inquiries[question]) return NIM_OK;
    NIM_TRY(NIM_ZEROED(search->context, search->inquiries[question], 1));
    nim_inquiry *q = search->inquiries[question];
    q->dfs = (nim_dfs){.choices.context = search->context,
                       .tree = *tree,
                       .effort = &search->effort,
                       .misere = question == NIM_MISERE_VALUE,
                       .fold = question == NIM_GENUS ? nim_fold_genera : NULL,
                       .fold_user = &q->genera,
                       .cause = search->cause,
                       .refills = refills_for(tree, question)};
    q->genera.context = search->context;
    if (question == NIM_COMPONENT_VALUE || tree->width == LIBNIM_WHOLE) return NIM_OK;
    if (tree->prunes && tree->ends) return join_components(search, q);
    nim_whole_init(&q->whole, &q->dfs, tree);
    return NIM_OK;
}

void nim_close_inquiry(nim_search *search, nim_question question)
{
    nim_inquiry *q = search->inquiries[question];
    if (!q) return;
    nim_dfs_release(&q->dfs);
    if (q->whole.dfs) nim_whole_release(&q->whole);
    if (q->stand_ins) nim_stand_ins_release(q->stand_ins);
    nim_free(search->context, q->stand_ins);
    nim_genera_release(&q->genera);
    NIM_FREE(search->context, search->inquiries[question]);
}
