/* Threads that share one pruned search, and its table. */
#ifndef LIBNIM_SEARCH_TEAM_H
#define LIBNIM_SEARCH_TEAM_H

#include "search/stack.h"

typedef struct nim_team nim_team;

/* Goes on with the search's question until its stack is empty. It may also return NIM_OK sooner,
 * for the search to go on alone. After a cancel the helpers keep their stacks. */
nim_status nim_search_in_team(nim_dfs *dfs);

/* Makes the helpers drop their stacks, for a new question. The team may be NULL. */
void nim_team_recall(nim_team *team);

void nim_team_free(nim_dfs *dfs);

#endif
