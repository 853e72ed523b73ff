/* What the command line asks for. */
#ifndef NIMBER_SETTINGS_H
#define NIMBER_SETTINGS_H

#include "heaps.h"

typedef enum command_bit {
    SOLVE = 1,
    MOVES = 2,
    PLAY = 4,
    VALUES = 8,
    PERIOD = 16,
    PLOT = 32,
    GRAPH = 64,
    RULES = 128,
    QUOTIENT = 256,
    LOSSES = 512,
    SURVEY = 1024,
    POSITIONS = SOLVE | MOVES | PLAY | GRAPH, /* the commands that take a position */
    ANY_GAME = POSITIONS | LOSSES
} command_bit;

typedef struct settings {
    const char *rules, *file, *output, *checkpoint, *edges, *graphs, *preset, *save, *resume;
    char *sum; /* the rules of RULES=HEAPS words, which `rules` then points to */
    bool misere, json, json_strings, counted, no_counted, search, all, explain, value, summary,
        genus, ordered, outcomes, draws, remoteness, quiet, random_limit, count, help, version;
    bool has_to, has_seed, has_heaps;
    bool reads_positions; /* from a file or standard input */
    bool needs_game;      /* to read the position, which has a picture or is a whole graph */
    bool has_empty_cell;  /* among the heaps given, as in 3,,3 */
    uint64_t from, to, rows, modulo, max_amount, max_moves, max_positions, max_edges, seed, threads,
        memory;
    double time_limit, checkpoint_every;
    int first, level, players; /* places among the choices, or -1 */
    uint64_t shard, shards;
    char **words; /* after the options, up to a NULL */
    heap_list start;
} settings;

#endif
