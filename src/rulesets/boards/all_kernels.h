/* The kernels for sets of WORDS words, under the name KERNELS. A file defines both. */
#include "rulesets/boards/sets.h"

#include "rulesets/boards/mirror.h"
#include "rulesets/boards/options.h"

#include "rulesets/boards/labelling.h"

const nim_kayles_kernels KERNELS = {WORDS, list, split, weigh, alias, is_mirrored};
