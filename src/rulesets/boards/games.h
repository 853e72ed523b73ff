/* Making the games on boards and graphs. */
#ifndef LIBNIM_RULESETS_BOARDS_GAMES_H
#define LIBNIM_RULESETS_BOARDS_GAMES_H

#include "game/ruleset.h"

nim_status nim_cram_new(nim_convention convention, const nim_options *options, nim_game **game);
nim_status nim_treblecross_new(nim_convention convention, const nim_options *options,
                               nim_game **game);

/* Node Kayles, or with `arcs` Arc Kayles: on the graph that follows in the text, or on this one. */
nim_status nim_kayles_parse(nim_reader *reader, bool arcs, nim_convention convention,
                            const nim_options *options, nim_game **game);
nim_status nim_kayles_new(const nim_graph *graph, bool arcs, nim_convention convention,
                          const nim_options *options, nim_game **game, nim_error *error);

#endif
