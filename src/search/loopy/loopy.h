/* Putting questions to a search about a game that may have cycles. What it learns serves later
 * questions too. A limit drops all that, as it does a depth-first search's table. */
#ifndef LIBNIM_SEARCH_LOOPY_LOOPY_H
#define LIBNIM_SEARCH_LOOPY_LOOPY_H

#include "search/loopy/endings.h"
#include "search/loopy/values.h"
#include "search/search.h"

/* As nim_find_ending. A search has one convention. */
nim_status nim_search_ending(nim_search *search, nim_config position, nim_convention convention,
                             nim_request request, nim_ending *ending);

/* As nim_find_total. */
nim_status nim_search_total(nim_search *search, nim_config position, uint64_t beside, nim_need need,
                            nim_total *total);

/* Whether it has met a move that leaves several components. */
bool nim_has_seen_split(const nim_search *search);

void nim_forget_loopy(nim_search *search);

#endif
