/* Conway's canonical forms for misere play. Two games are equal beside any other just if they have
 * the same form. Forms are numbered as they come up, so each comes after its options. */
#ifndef LIBNIM_SEARCH_FORMS_H
#define LIBNIM_SEARCH_FORMS_H

#include "table/index.h"

typedef struct nim_form {
    uint32_t partner; /* the form of this game beside a Nim heap of 1, whose partner it is */
    bool loses;
} nim_form;

/* All zeros but for the context to begin with. */
typedef struct nim_forms {
    nim_context *context;
    nim_index options; /* of each form, ascending */
    nim_form *of;
    size_t paired; /* the forms before this one have their partners */
    nim_heap *scratch;
} nim_forms;

/* A nim_fold_fn, which gives a game's form from those of its options. The first game must have no
 * move, so that is form 0. */
nim_status nim_fold_forms(void *forms, const uint32_t *options, size_t count, uint32_t *form);

/* Finds the partners of all forms so far. */
nim_status nim_pair_forms(nim_forms *forms);

void nim_forms_release(nim_forms *forms);

#endif
