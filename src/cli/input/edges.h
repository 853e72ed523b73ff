/* The file that --edges names. */
#ifndef NIMBER_EDGES_H
#define NIMBER_EDGES_H

#include "input/edge_list.h"
#include "settings.h"

/* Fills a list that starts as zeros but for its names, within the memory limit. Free it whatever
 * the result. */
result read_edges(const settings *set, edge_list *list);

#endif
