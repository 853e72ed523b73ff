/* All that solve finds out about one position. */
#ifndef NIMBER_ANSWER_H
#define NIMBER_ANSWER_H

#include "job.h"

typedef struct answer {
    nim_status status;  /* why something that was asked for is missing */
    const char *reason; /* the same in words */

    bool known;
    nim_outcome outcome;
    bool has_move;
    heap_list move;
    bool is_best_play; /* whether the move wins soonest, or loses latest */

    bool has_value, is_infinite;
    uint64_t value;
    heap_list exits, genus; /* the genus is empty if there is none */
    bool has_remoteness;
    uint64_t remoteness;
} answer;

void find_answer(job *j, nim_config position, answer *a);
void free_answer(answer *a);

#endif
