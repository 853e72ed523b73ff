/* What the commands of nimber share. They see the library through its public headers alone. */
#ifndef NIMBER_CLI_H
#define NIMBER_CLI_H

#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>

#include "os.h"
#include "watch.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* The exit statuses. A function that returns one has already said what went wrong. */
typedef enum result { DONE = 0, FAILED = 1, BAD_USAGE = 2, LIMITED = 3 } result;

#define TRY(call)                        \
    do {                                 \
        result tried = (call);           \
        if (tried != DONE) return tried; \
    } while (0)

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

typedef struct heap_list {
    nim_heap *heaps;
    size_t count, capacity;
} heap_list;

typedef struct settings {
    const char *rules, *file, *output, *checkpoint, *edges, *preset, *save, *resume;
    char *sum; /* the rules of RULES=HEAPS words, which `rules` then points to */
    bool misere, json, json_strings, counted, search, all, explain, value, summary, genus, quiet,
        random_limit, count, help, version;
    bool has_to, has_seed, has_heaps;
    uint64_t from, to, rows, max_moves, max_positions, max_edges, seed, threads, memory;
    double time_limit, checkpoint_every;
    int first, level, players; /* places among the choices, or -1 */
    uint64_t shard, shards;
    char **patterns; /* of a survey, up to a NULL */
    heap_list start;
} settings;

typedef struct job {
    settings set;
    nim_game *game;
    const nim_rules *rules; /* these two are the game's, and NULL unless it has heap rules */
    nim_solver *solver;
    watch watch;
    FILE *checkpoint; /* open, to hold its lock */
    os_draft output;
} job;

/* arguments.c */
result read_arguments(command_bit command, int argc, char **argv, settings *set);
void print_options(command_bit command);

/* position.c */

/* Reads the words after the options into `start`, and the rules of a sum into `sum`. */
result read_position(char **words, settings *set);

/* Steps through the parts of a sum's position. `*at` starts as 0. */
bool next_part(nim_config position, size_t *at, nim_config *part);

/* job.c */

/* Writes a line to standard error. */
__attribute__((format(printf, 1, 2))) void say_error(const char *format, ...);
#define COMPLAIN(status, ...) (say_error(__VA_ARGS__), (result)(status))

nim_options options_for(job *j);

/* Makes the job's game, from the rules or from --edges. */
result open_game(job *j, const char *rules);

/* Says why a call failed, how far it got, and the way out. `where` begins the message. */
result report(const job *j, nim_status status, const char *where);

/* The same in a word or two, for JSON. */
const char *reason_for(const job *j, nim_status status);

nim_status make_room(heap_list *list, uint64_t count, nim_error *error);

/* As nim_config_parse, but the list grows. */
nim_status parse_heaps(heap_list *list, const char *text, size_t length, nim_error *error);
result result_of(nim_status status);

static inline nim_config config_of(const heap_list *list)
{
    return (nim_config){list->heaps, list->count};
}

/* print.c. The library builds a game's text and description from plain ASCII with no quote or
 * backslash, so they stand in JSON as they are. */

const char *plural(uint64_t count);

/* The game's name if it has one, and its canonical text, cut short if that is long. */
void print_game_name(const nim_game *game);
void print_game(nim_game *game);
const char *convention_words(const nim_game *game);

/* The heaps, cut short if there are many. In a sum, bars stand between the parts. */
void print_heaps(nim_config config);
void print_position(nim_game *game, nim_config position);

/* As nim_game_format_move. */
void print_move(const nim_game *game, nim_config from, nim_config to);

/* Sets whether the next two write numbers as strings. */
void quote_json_numbers(bool quoting);

/* `before` is JSON, such as a comma and a key. */
void print_json_number(const char *before, uint64_t number);
void print_json_list(const char *before, const uint64_t *numbers, size_t count);
void print_json_string(const char *before, const char *text);
void write_json_number(FILE *out, const char *before, uint64_t number);
void write_json_string(FILE *out, const char *before, const char *text);

/* The keys of a move, without braces. */
void print_json_move(nim_game *game, nim_config from, nim_config to);

/* output.c */

/* Refuses, before the work, an -o that is unwritable or misleading. `extensions` are those of the
 * format, such as " dot gv ". */
result check_output(job *j, const char *format, const char *extensions);

/* Sends standard output to a draft of that file, if there is one. */
result open_output(job *j);

/* Puts the draft in the file's place if it is whole, and drops it if not. */
result close_output(job *j, bool whole);

/* compute.c */

/* Locks the checkpoint, if one is named, and resumes from it. */
result load_checkpoint(job *j);

/* Does the work, keeping the checkpoint if there is one. `*status` is how the work ended, which the
 * caller reports. The result is about the checkpoint alone. */
typedef nim_status (*work_fn)(job *j, void *user);
result compute(job *j, work_fn work, void *user, nim_status *status);

/* The work of computing the values up to --to. */
nim_status reach_last(job *j, void *user);

/* commands/period.c */

/* The work of seeking a period up to --to, for a nim_period. */
nim_status seek_period(job *j, void *user);

/* The pattern that the values computed so far follow, if they are all held and prove none. It gets
 * a time limit of its own. */
nim_period conjecture_of(job *j, const nim_period *proved);

/* The keys of the command's object, without braces. */
void write_period(FILE *out, const job *j, const nim_period *proved, const nim_period *seen);

/* commands/quotient.c. Likewise. */
void write_quotient(FILE *out, const job *j, const nim_quotient *q);

/* In commands/. */
result run_solve(job *j);
result run_moves(job *j);
result run_play(job *j);
result run_values(job *j);
result run_period(job *j);
result run_quotient(job *j);
result run_losses(job *j);
result run_survey(job *j);
result run_plot(job *j);
result run_graph(job *j);
result run_rules(job *j);

#endif
