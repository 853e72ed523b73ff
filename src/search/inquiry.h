/* The work on one kind of question: a depth-first search, and what stands between it and the tree.
 */
#ifndef LIBNIM_SEARCH_INQUIRY_H
#define LIBNIM_SEARCH_INQUIRY_H

#include "search/genus.h"
#include "search/search.h"
#include "search/stand_ins.h"
#include "search/whole.h"

typedef struct nim_inquiry {
    nim_dfs dfs;
    nim_whole whole;          /* unless its `dfs` is NULL */
    nim_joined joined;        /* unless its `tree` is */
    nim_stand_ins *stand_ins; /* may be NULL */
    nim_genera genera;
} nim_inquiry;

/* Makes the search's inquiry, unless it has that one. */
nim_status nim_open_inquiry(nim_search *search, nim_question question);

void nim_close_inquiry(nim_search *search, nim_question question);

#endif
