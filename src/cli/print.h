/* Games, heaps and moves, written for people. */
#ifndef NIMBER_PRINT_H
#define NIMBER_PRINT_H

#include "job.h"

/* The game's name if it has one, and its canonical text, cut short if that is long. */
void print_game_name(const nim_game *game);
void print_game(const job *j);
const char *convention_words(const nim_game *game);

/* The heaps, cut short if there are many. In a sum, bars stand between the parts. */
void print_part(const job *j, const nim_game *game,
                nim_config position); /* of any game but a sum */

/* Whether the library draws this position as a picture, which is then given. */
typedef struct picture {
    char text[2048];
} picture;

bool find_picture(const job *j, const nim_game *game, nim_config position, picture *p);

/* Whether a position is the vertices that are left of a graph. */
bool lists_vertices(const nim_game *game);

/* Whether a move is told by the cells or vertices that it picks, and not by what it leaves. */
bool is_picked(const nim_game *game);

void print_position(const job *j, nim_config position);

/* A heap, or the name of a vertex, in quotes unless that is one word. */
void print_heap(const job *j, nim_heap heap);

/* As in 1^031. */
void write_genus(FILE *out, uint64_t nim_value, const uint64_t *exponents, size_t count);

/* As nim_game_format_move. */
void print_move(const nim_game *game, nim_config from, nim_config to);

#endif
