/* Positions of tokens on vertices that have names. */
#ifndef NIMBER_TOKENS_H
#define NIMBER_TOKENS_H

#include "input/positions.h"
#include "names.h"

/* Appends the vertex of that name, or else those that the text lists. It may change the text.
 * `where` begins a message. */
result read_tokens(const name_table *names, char *text, const char *where, heap_list *tokens);

/* As read_positions, for a position on each line. */
result read_token_file(source s, const name_table *names, position_fn answer, void *user);

#endif
