/* The human's side of nimber play: what is drawn, and what is typed. */
#ifndef NIMBER_DRAW_BOARD_H
#define NIMBER_DRAW_BOARD_H

#include "cli.h"
#include "lines.h"

/* Draws the rows as matches, or as numbers if they are long. */
void draw_position(const job *j, nim_config position);

/* Says how to type a move, with examples from this position. */
void print_typing_help(const job *j, nim_config position);

/* Prompts for a line, which lasts until the next call. NULL at the end of input. */
char *ask(lines *in, const char *prompt);

#endif
