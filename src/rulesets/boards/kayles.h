/* Node Kayles and Arc Kayles. A position lists the vertices that are left. */
#ifndef LIBNIM_RULESETS_BOARDS_KAYLES_H
#define LIBNIM_RULESETS_BOARDS_KAYLES_H

#include "rulesets/boards/board.h"
#include "rulesets/boards/graph_text.h"
#include "rulesets/names.h"

typedef struct nim_kayles_game {
    nim_board_game board;
    nim_simple_graph graph;
    nim_vertex_names names;
    const nim_kayles_kernels *kernels;
    nim_kayles kayles;
} nim_kayles_game;

/* kayles_words.c */

nim_status nim_kayles_check(nim_game *game, nim_config position);
nim_status nim_kayles_check_move(nim_game *game, nim_config from, nim_config to);
void nim_kayles_show_position(const nim_game *game, nim_config position, nim_text *out);
void nim_kayles_show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out);
nim_status nim_kayles_read_position(nim_game *game, nim_reader *reader, size_t *count);
nim_status nim_kayles_read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count);

#endif
