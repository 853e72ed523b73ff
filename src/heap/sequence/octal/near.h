/* The offsets that can stay inside a block, in the form that the kernels decide by. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_NEAR_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_NEAR_H

#include "heap/sequence/octal/pages.h"

/* Fills in all but the first three fields. `*block` holds the table. The caller frees that and the
 * moves. */
nim_status nim_near_plan(nim_near *near, uint64_t **block, const nim_octal_game *game,
                         nim_classes classes, const nim_offset *offsets, size_t count);

#endif
