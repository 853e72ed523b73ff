/* Depth-first search of any game, on a stack of its own. */
#ifndef LIBNIM_SEARCH_DFS_H
#define LIBNIM_SEARCH_DFS_H

#include "search/stack.h"

#define NIM_ANY_VALUE UINT64_MAX

/* Gives the component's value. If it `prunes`, options that cannot matter are skipped, and a value
 * other than `asked` may be given as NIM_ANY_VALUE. After a cancel the same question goes on, also
 * if the tree's own `list` gave it. After any other failure the stack stays to be looked at. */
nim_status nim_dfs_ask(nim_dfs *dfs, nim_config component, bool prunes, uint64_t asked,
                       uint64_t *value);

/* Frees all memory. The search stays usable. */
void nim_dfs_release(nim_dfs *dfs);

#endif
