/* Deciding from a header which columns are read. */
#ifndef NIMBER_COLUMNS_H
#define NIMBER_COLUMNS_H

#include "input/header.h"

/* These fill in the header's plan, or give false and the reason. `ordered` is whether the places
 * of heaps matter. A line that is no header of edges stays without a plan. */
bool plan_heaps(header *h, bool ordered, char *first_row, nim_error *why);
bool plan_edges(header *h, nim_error *why);

#endif
