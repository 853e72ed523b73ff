/* All that solve finds out about one position. */
#ifndef NIMBER_ANSWER_H
#define NIMBER_ANSWER_H

#include "job.h"

/* Set the position, and zero the rest. */
typedef struct answer {
    nim_config position;
    nim_status status;  /* why something that was asked for is missing */
    const char *reason; /* the same in words */

    bool known;
    nim_outcome outcome;
    bool has_move;
    heap_list move;
    bool is_best_play; /* whether the move wins soonest, or loses latest */

    bool has_value, is_infinite, has_misere_value;
    uint64_t value, misere_value;
    heap_list exits, genus; /* the genus is empty if there is none */
    bool has_remoteness;
    uint64_t remoteness;
} answer;

/* A work_fn, whose user is the answer. */
nim_status seek_answer(job *j, void *user);

/* What follows the position: the rest of a line, or keys of its object. */
void write_verdict(FILE *out, const settings *set, const answer *a);
void write_json_verdict(FILE *out, const settings *set, const answer *a);

void free_answer(answer *a);

#endif
