/* Repair. In: a monoid, and its failure, which is the least position that it gets wrong. Out: a
 * cover with few counters, in which the failure is the least position of its member. Labelling the
 * cover then gets the failure right. */
#ifndef LIBNIM_HEAP_MISERE_REPAIR_H
#define LIBNIM_HEAP_MISERE_REPAIR_H

#include "heap/misere/cover.h"

enum { NIM_MOST_CHOICES = 16, NIM_MOST_RIVALS = 64 };

/* All zeros to begin with. */
typedef struct nim_repair {
    size_t attempts; /* at this largest heap */
    nim_position failure;
    nim_counter choices[NIM_MOST_CHOICES]; /* a counter for each of the failure's largest heaps */
    size_t copies[NIM_MOST_CHOICES], choice_count;
    size_t weighed; /* how many have been tried alone, with weights */
    uint8_t *weights;
    uint32_t chosen; /* a bit for each choice in use; 0 before the first try */

    /* A rival is a lesser position that shared the failure's member in some try. Each is kept as
     * the set of choices that would tell the two apart. */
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
