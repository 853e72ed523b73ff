/* The games of a survey, from patterns and from a file. */
#ifndef NIMBER_SURVEY_CODES_H
#define NIMBER_SURVEY_CODES_H

#include "cli.h"

typedef struct code {
    bool done; /* whether an earlier run has left its line */
    char text[];
} code;

/* Zero it at first. */
typedef struct code_list {
    code **at; /* those of this shard, in the order given */
    size_t count, capacity;
    size_t all;   /* in every shard */
    size_t named; /* with the repeats */
    void *tree;   /* of their texts, for tsearch */
} code_list;

static inline bool surveys_quotients(const settings *set)
{
    return set->misere && !set->outcomes;
}

/* Refuses them all if any is no heap game. A repeat counts once. */
result read_codes(const settings *set, code_list *codes);

/* NULL if it is not in the survey. */
code *find_code(const code_list *codes, const char *text);

void free_codes(code_list *codes);

#endif
