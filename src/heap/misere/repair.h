/* Repair. In: a monoid, and the least position that it gets wrong. Out: a cover with few counters
 * in which that is the least position of its member, so that labelling gets it right. */
#ifndef LIBNIM_HEAP_MISERE_REPAIR_H
#define LIBNIM_HEAP_MISERE_REPAIR_H

#include "heap/misere/cover.h"

enum { NIM_MOST_CHOICES = 16, NIM_MOST_RIVALS = 64 };

/* All zeros to begin with. */
typedef struct nim_repair {
    size_t attempts; /* at this largest heap */
    nim_position failure;
    nim_counter choices[NIM_MOST_CHOICES]; /* one for each of its largest heaps */
    size_t copies[NIM_MOST_CHOICES], choice_count;
    size_t weighed; /* how many have been tried alone, with weights */
    uint8_t *weights;
    uint32_t chosen; /* a bit for each, or 0 before the first try */

    /* Lesser positions that had its member, each as the choices that would tell the two apart. */
    uint32_t rivals[NIM_MOST_RIVALS];
    size_t rival_count;
    bool listing;
} nim_repair;

/* The failure's largest heap may be the next, which the monoid lacks. */
void nim_repair_begin(nim_repair *repair, const nim_position *failure);

/* Leaves the cover listed. After a cancel, the same call goes on. */
nim_status nim_repair_find(nim_repair *repair, nim_cover *cover, const nim_pace *pace,
                           const nim_monoid *monoid);

#endif
