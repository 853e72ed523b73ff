/* A take-and-break code, as text. */
#ifndef LIBNIM_HEAP_RULES_KINDS_CODE_TEXT_H
#define LIBNIM_HEAP_RULES_KINDS_CODE_TEXT_H

#include "heap/rules/syntax.h"

enum { NIM_MOST_DIGITS = 4096 };

/* A code as it is read. */
typedef struct nim_draft {
    uint32_t digits[NIM_MOST_DIGITS];
    size_t count, tail;
} nim_draft;

/* Reads a code into a zeroed draft, and gives its one shortest form, which views that. */
nim_status nim_read_code(nim_reader *reader, nim_draft *draft, nim_code *code);

void nim_name_code(nim_text *name, nim_code code);
void nim_describe_code(nim_text *words, nim_code code);

#endif
