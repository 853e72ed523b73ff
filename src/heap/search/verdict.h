/* What the two methods of search report. */
#ifndef LIBNIM_HEAP_SEARCH_VERDICT_H
#define LIBNIM_HEAP_SEARCH_VERDICT_H

#include <stdint.h>

typedef enum nim_verdict { NIM_UNKNOWN, NIM_LOST, NIM_WON } nim_verdict;

/* NIM_STAT_POSITIONS and NIM_STAT_HITS. */
typedef struct nim_effort {
    uint64_t positions, hits;
} nim_effort;

#endif
