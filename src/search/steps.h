/* The two ways to search a component. Each call takes one step in the top frame. */
#ifndef LIBNIM_SEARCH_STEPS_H
#define LIBNIM_SEARCH_STEPS_H

#include "search/options.h"

nim_status nim_step_in_full(nim_dfs *dfs);
nim_status nim_step_pruned(nim_dfs *dfs);

/* The least number that is not among the values. `*scratch` is a growing array. */
nim_status nim_mex(nim_context *context, const uint32_t *values, size_t count, nim_heap **scratch,
                   uint32_t *mex);

#endif
