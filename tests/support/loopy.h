/* Making and asking callback games with draws. */
#ifndef TESTS_LOOPY_H
#define TESTS_LOOPY_H

#include "support.h"

/* A game of single heaps. Unless `calls` is NULL, it is the user pointer of cancel_always. */
nim_game *make_loopy(nim_status (*list)(void *, nim_config, nim_choices *), size_t memory,
                     void *calls);

/* Asks again after each cancel. */
nim_outcome outcome_of(nim_game *g, nim_config position);

/* The status is the one wanted, and the game's message holds the cause. */
void check_failure(nim_game *g, nim_status status, nim_status wanted, const char *cause);

#endif
