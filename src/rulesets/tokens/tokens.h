/* The game of tokens on a graph. Each token is a component. */
#ifndef LIBNIM_RULESETS_TOKENS_TOKENS_H
#define LIBNIM_RULESETS_TOKENS_TOKENS_H

#include "game/ruleset.h"
#include "rulesets/names.h"
#include "rulesets/tokens/network.h"

typedef struct nim_token_game {
    nim_game game;
    nim_network network;
    nim_vertex_names names;
} nim_token_game;

static inline const nim_network *nim_network_of(const nim_game *game)
{
    return &((const nim_token_game *)game)->network;
}

/* As nim_game_from_graph, for a graph that has been checked. */
nim_status nim_tokens_new(const nim_graph *graph, nim_convention convention,
                          const nim_options *options, nim_game **game, nim_error *error);

/* words.c */

nim_status nim_tokens_read_position(nim_game *game, nim_reader *reader, size_t *count);
nim_status nim_tokens_check(nim_game *game, nim_config position);
nim_status nim_tokens_check_move(nim_game *game, nim_config from, nim_config to);
void nim_tokens_show_position(const nim_game *game, nim_config position, nim_text *out);
void nim_tokens_show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out);
nim_status nim_tokens_read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count);
nim_status nim_tokens_explain(nim_game *game, nim_config position, nim_text *out);

#endif
