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

#endif
