/* Writing JSON. The library builds a game's text and description from plain ASCII with no quote or
 * backslash, so they stand in JSON as they are. */
#ifndef NIMBER_JSON_H
#define NIMBER_JSON_H

#include <stdio.h>

#include "job.h"

/* Sets whether numbers are written as strings. */
void quote_json_numbers(bool quoting);

/* `before` is JSON, such as a comma and a key. */
void print_json_number(const char *before, uint64_t number);
void print_json_list(const char *before, const uint64_t *numbers, size_t count);
void print_json_string(const char *before, const char *text);
void write_json_list(FILE *out, const char *before, nim_config numbers);
void write_json_number(FILE *out, const char *before, uint64_t number);
void write_json_string(FILE *out, const char *before, const char *text);

/* A list of heaps, or of the names of vertices. */
void print_json_heaps(const job *j, const char *before, nim_config heaps);

/* The keys of a move, without braces. */
void write_json_pick(FILE *out, nim_game *game, nim_config from,
                     nim_config to); /* if it is_picked */
void print_json_move(const job *j, nim_config from, nim_config to);

#endif
