/* What the kinds of rule share for reading their notation. */
#ifndef LIBNIM_HEAP_RULES_SYNTAX_H
#define LIBNIM_HEAP_RULES_SYNTAX_H

#include "core/reader.h"
#include "heap/rules/kind.h"

/* How one kind is written. notation.c has the list. */
typedef struct nim_syntax {
    /* Whether the text ahead is meant as this kind. */
    bool (*begins)(nim_reader reader);
    /* Reads it, and fills in the rules' moves, traits and words. */
    nim_status (*parse)(nim_rules *rules, nim_reader *reader);
} nim_syntax;

extern const nim_syntax nim_half_syntax, nim_numbers_syntax, nim_ranges_syntax, nim_code_syntax;

/* Skips spaces, and returns the next byte as nim_peek does. */
int nim_next_token(nim_reader *reader);

/* Steps over `word` if it comes next, ignoring case, spaces, and hyphens and apostrophes inside. */
bool nim_accept_word(nim_reader *reader, const char *word);

/* Steps over a game's name, or else its name in books, which may be NULL. CGSuite's package may
 * stand before either: "fibonacci-nim" also accepts game.heap.FibonacciNim. */
bool nim_accept_name(nim_reader *reader, const char *name, const char *in_books);

/* The length of a sum's first part, which is all of a text that is no sum. The semicolon of a
 * code's digit, as in &33; does not end a part. */
size_t nim_part_length(const char *text);

#endif
