/* Of all small components with one canonical form, the smallest stands in for the others. So it
 * does for those of its form's partner, beside a Nim heap of 1; and nothing stands in for one that
 * is equal to no game at all. Forms come from a search in full. */
#ifndef LIBNIM_SEARCH_STAND_INS_H
#define LIBNIM_SEARCH_STAND_INS_H

#include "search/dfs.h"
#include "search/forms.h"
#include "search/joined.h"

/* It must not move. */
typedef struct nim_stand_ins {
    nim_joined joined;
    nim_dfs dfs;
    nim_effort effort;
    nim_forms forms;

    nim_table known;   /* 1 + the form of each component that has been learnt */
    nim_index chosen;  /* the components that stand in, or did */
    uint32_t *of_form; /* 1 + the number of one there, or 0 */
    size_t form_count; /* that this covers */
    size_t bytes;      /* that all this has taken */
} nim_stand_ins;

/* The tree needs a `size`, and must outlive them. They must be all zeros. */
void nim_stand_ins_init(nim_stand_ins *s, nim_context *context, const nim_tree *tree);

/* These two are for a nim_joined. Nothing is learnt past a sixteenth of the memory limit, and a
 * component that has not been stands for itself. */
nim_status nim_learn_form(void *stand_ins, nim_context *context, nim_config component);
nim_stand_in nim_find_stand_in(void *stand_ins, nim_config component);

void nim_stand_ins_release(nim_stand_ins *s);

#endif
