/* The two ways to search a component. Each call takes one step in the top frame. */
#ifndef LIBNIM_SEARCH_STEPS_H
#define LIBNIM_SEARCH_STEPS_H

#include "search/options.h"

nim_status nim_step_in_full(nim_dfs *dfs);
nim_status nim_step_pruned(nim_dfs *dfs);

/* The first step enters the question's component, and the last leaves the stack empty. */
static inline nim_status nim_step(nim_dfs *dfs)
{
    if (dfs->depth == 0) return nim_enter(dfs, 0, dfs->asked);
    return nim_top(dfs)->in_full ? nim_step_in_full(dfs) : nim_step_pruned(dfs);
}

/* Whether a frame may go past an option that another thread is inside. The first few often have the
 * value, and then all work on later ones is wasted, so there it helps that thread instead. */
static inline bool nim_may_defer(const nim_frame *frame)
{
    return !frame->insists && frame->at - frame->first_waiting >= 3;
}

/* Sorts the top frame's options by the tree's weights. */
nim_status nim_order_options(nim_dfs *dfs);

/* The least number that is not among the values. `*scratch` is a growing array. */
nim_status nim_mex(nim_context *context, const uint32_t *values, size_t count, nim_heap **scratch,
                   uint32_t *mex);

#endif
