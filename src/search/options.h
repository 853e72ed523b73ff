/* Taking a component's options onto the stack. */
#ifndef LIBNIM_SEARCH_OPTIONS_H
#define LIBNIM_SEARCH_OPTIONS_H

#include "search/stack.h"

/* Makes a component wait, in its canonical form. */
nim_status nim_push_waiting(nim_dfs *dfs, nim_config component);

nim_status nim_push_alias(nim_dfs *dfs, nim_config alias);

/* The search's `add` without its look at the table, which is better made later if it will miss the
 * cache. */
nim_status nim_add_waiting(nim_choices *choices, nim_config option);

/* Lets a listing give an option by its value alone. */
nim_status nim_push_value(nim_dfs *dfs, uint32_t value);

nim_status nim_reserve_values(nim_dfs *dfs, size_t more);

/* Lists the options of the top frame's component. A pruned search also rules out what the table
 * shows, and stops when that settles its question. */
nim_status nim_take_options(nim_dfs *dfs, nim_config component);

#endif
