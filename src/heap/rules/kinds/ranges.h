/* Making rules of ranges, for the kinds whose rules can turn out to be that. */
#ifndef LIBNIM_HEAP_RULES_KINDS_RANGES_H
#define LIBNIM_HEAP_RULES_KINDS_RANGES_H

#include "heap/rules/kind.h"

/* Ranges may come in any order, and overlap. They are kept in the rules' block. */
nim_status nim_add_range(nim_rules *rules, nim_heap low, nim_heap high);

/* There must be at least one. */
nim_status nim_finish_ranges(nim_rules *rules);

#endif
