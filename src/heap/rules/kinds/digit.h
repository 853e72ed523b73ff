/* One digit of a code, as text. */
#ifndef LIBNIM_HEAP_RULES_KINDS_DIGIT_H
#define LIBNIM_HEAP_RULES_KINDS_DIGIT_H

#include "heap/rules/syntax.h"

/* Gives NIM_NO_MOVE, having read nothing, if no digit comes next. */
nim_status nim_read_digit(nim_reader *reader, uint32_t *digit);

/* The same for all ways to write the digit. */
void nim_name_digit(nim_text *name, unsigned digit);

/* Appends `link`, and words such as "1 or 2 unequal parts". */
void nim_describe_digit(nim_text *words, const char *link, unsigned digit);

#endif
