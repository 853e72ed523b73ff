/* The games that have names. */
#ifndef LIBNIM_HEAP_RULES_NAMES_H
#define LIBNIM_HEAP_RULES_NAMES_H

typedef struct nim_name {
    const char *name;
    const char *in_books; /* another name that is read, or NULL */
    const char *notation; /* canonical */
    const char *heap;     /* what a heap of n stands for */
} nim_name;

/* Ends with a name of NULL. */
extern const nim_name nim_names[];

/* The games that have no heap rules, and so no notation here. They are listed so that
 * nim_rules_parse can say which call reads them. Ends with a name of NULL. */
extern const nim_name nim_other_names[];

#endif
