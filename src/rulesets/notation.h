/* The classics that have a name. */
#ifndef LIBNIM_RULESETS_NOTATION_H
#define LIBNIM_RULESETS_NOTATION_H

#include "rulesets/classics/classic.h"

/* NULL past the last. */
const nim_classic *nim_classic_at(size_t index);

#endif
