/* The values of all positions of Chomp that fit inside one board. */
#ifndef LIBNIM_RULESETS_CLASSICS_CHOMP_TABLE_H
#define LIBNIM_RULESETS_CLASSICS_CHOMP_TABLE_H

#include "rulesets/classics/classic.h"

/* A classic's `compute` and `release`. */
nim_status nim_chomp_value(const nim_line_move *m, nim_search *search, void **data,
                           uint64_t *value);
void nim_chomp_release(nim_context *context, void *data);

#endif
