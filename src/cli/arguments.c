/* The options, as one table that serves both parsing and help. */
#include "arguments.h"

#include <getopt.h>
#include <nim/match.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "os.h"
#include "position.h"

typedef enum kind {
    FLAG,
    TEXT,
    NUMBER,
    POSITIVE,
    MODULUS,
    SIZE,
    SECONDS,
    CHOICE,
    LEVEL,
    SHARD
} kind;

typedef struct flag {
    const char *name, *argument, *purpose;
    size_t field;
    kind kind;
    unsigned commands;
    char letter;
} flag;

enum {
    SEQUENCES = VALUES | PERIOD | PLOT,
    GAMES = ANY_GAME | SEQUENCES | QUOTIENT,
    WORK = GAMES | SURVEY,
    DATA = SURVEY | SOLVE | MOVES | VALUES | PERIOD | QUOTIENT | LOSSES | RULES,
    FIRST_CODE = 256 /* that getopt gives for a flag without a letter */
};

#define INDENT "                                   " /* of the help's second column */
#define AT(field) offsetof(settings, field)

static const flag flags[] = {
    {"rules", "TEXT", "the game (default nim); see 'nimber rules'", AT(rules), TEXT, GAMES, 'r'},
    {"edges", "FILE",
     "a graph, with a line 'u v' for each edge: of\n" INDENT
     "tokens, or of node-kayles or arc-kayles",
     AT(edges), TEXT, ANY_GAME, 0},
    {"graphs", "FILE", "for those two: a graph6 or sparse6 a line", AT(graphs), TEXT, SOLVE, 0},
    {"draws", NULL, "the graph may have cycles; endless play is a draw", AT(draws), FLAG, ANY_GAME,
     0},
    {"misere", NULL, "whoever cannot move wins", AT(misere), FLAG, WORK, 0},
    {"file", "FILE", "read one position, or game, a line; - is stdin", AT(file), TEXT,
     SOLVE | SURVEY, 'f'},
    {"counted", NULL,
     "read a contest file: a count before each\n" INDENT "case's heaps, or 'n m' before the edges",
     AT(counted), FLAG, ANY_GAME, 0},
    {"no-counted", NULL, "the file has no counts, whatever it looks like", AT(no_counted), FLAG,
     ANY_GAME, 0},
    {"search", NULL, "answer by exhaustive search alone", AT(search), FLAG, SOLVE, 0},
    {"explain", NULL, "show the working", AT(explain), FLAG, SOLVE, 0},
    {"value", NULL,
     "find the nim value, even if that needs a\n" INDENT "search; with --misere, the misere value",
     AT(value), FLAG, SOLVE, 0},
    {"values", NULL, "of two heaps, draw the nim values in colour", AT(value), FLAG, PLOT, 0},
    {"outcomes", NULL, "the period of who wins, which can be shorter", AT(outcomes), FLAG,
     PERIOD | SURVEY, 0},
    {"remoteness", NULL, "find how many moves best play lasts", AT(remoteness), FLAG, SOLVE, 0},
    {"all", NULL, "list the winning moves, or the drawing ones", AT(all), FLAG, SOLVE, 0},
    {"max-moves", "N", "list at most N of them (default 1000)", AT(max_moves), NUMBER, SOLVE, 0},
    {"first", "human|computer", "who starts (default human)", AT(first), CHOICE, PLAY, 0},
    {"level", "NAME",
     "the opponent: easy, medium, stubborn,\n" INDENT "random, or perfect (the default)", AT(level),
     LEVEL, PLAY, 0},
    {"players", "1|2", "people who play (default 1)", AT(players), CHOICE, PLAY, 0},
    {"preset", "NAME", "marienbad, matches or 21", AT(preset), TEXT, PLAY, 0},
    {"save", "FILE", "write the match to FILE after each move", AT(save), TEXT, PLAY, 0},
    {"resume", "FILE", "take up a saved match", AT(resume), TEXT, PLAY, 0},
    {"seed", "N", "play the same way each time", AT(seed), NUMBER, PLAY, 0},
    {"quiet", NULL, "no boasts or laments", AT(quiet), FLAG, PLAY, 0},
    {"random-limit", NULL, "draw N and play take:1-N", AT(random_limit), FLAG, PLAY, 0},
    {"from", "N", "the first heap (default 0)", AT(from), NUMBER, VALUES | PLOT | LOSSES, 0},
    {"to", "N", "the last heap", AT(to), NUMBER, SEQUENCES | QUOTIENT | LOSSES | SURVEY, 0},
    {"max-amount", "N", "the last x in take:2,5,x (default 100)", AT(max_amount), POSITIVE, SURVEY,
     0},
    {"shard", "I/N", "do only part I of N", AT(shard), SHARD, SURVEY, 0},
    {"rows", "K", "heaps in a position (default: the fewest)", AT(rows), POSITIVE,
     VALUES | PLOT | LOSSES, 0},
    {"count", NULL, "print only how many there are", AT(count), FLAG, LOSSES, 0},
    {"ordered", NULL, "take every order of the heaps: 1 2 and 2 1", AT(ordered), FLAG, LOSSES, 0},
    {"modulo", "M", "give the count modulo M", AT(modulo), MODULUS, LOSSES, 0},
    {"summary", NULL, "print totals, not each value", AT(summary), FLAG, VALUES, 0},
    {"genus", NULL, "misere play; print the genus too", AT(genus), FLAG, SOLVE | VALUES, 0},
    {"checkpoint", "FILE", "resume from FILE and save to it", AT(checkpoint), TEXT,
     SEQUENCES | SOLVE, 0},
    {"checkpoint-every", "SECONDS", "time between saves (default 60; 0: none)",
     AT(checkpoint_every), SECONDS, SEQUENCES | SOLVE, 0},
    {"max-positions", "N", "the most to draw (default 500)", AT(max_positions), POSITIVE, GRAPH, 0},
    {"max-edges", "N", "the most arrows (default: what dot draws fast)", AT(max_edges), POSITIVE,
     GRAPH, 0},
    {"output", "FILE", "write to FILE; a survey appends, and resumes", AT(output), TEXT,
     PLOT | GRAPH | SURVEY, 'o'},
    {"json", NULL, "print one JSON object a line", AT(json), FLAG, DATA, 0},
    {"json-strings", NULL, "the same, with heaps and values as strings", AT(json_strings), FLAG,
     DATA, 0},
    {"threads", "N", "the most to use (default: all cores)", AT(threads), POSITIVE, WORK, 0},
    {"memory", "SIZE", "the limit, such as 500M (default: up to 2G)", AT(memory), SIZE, WORK, 0},
    {"time-limit", "SECONDS",
     "for each answer (default 10, but none for\n" INDENT "values, plot or a checkpoint); 0: none",
     AT(time_limit), SECONDS, WORK, 0},
    {"help", NULL, "show this", AT(help), FLAG, WORK | RULES, 'h'},
    {"version", NULL, "show the version", AT(version), FLAG, WORK | RULES, 0},
};

void print_options(command_bit command)
{
    for (const flag *f = flags; f < flags + COUNT(flags); f++) {
        if (!(f->commands & command)) continue;
        int width = f->letter ? printf("  -%c, ", f->letter) : printf("      ");
        width += printf("--%s %s", f->name, f->argument ? f->argument : "");
        if (width > (int)strlen(INDENT)) width = printf("\n") - 1;
        printf("%*s%s\n", (int)strlen(INDENT) - width, "", f->purpose);
    }
}

static result read_number(const flag *f, const char *text, uint64_t *number)
{
    nim_error error;
    size_t count;
    nim_status status = nim_config_parse(text, strlen(text), number, 1, &count, &error);
    if (status != NIM_OK && status != NIM_LIMIT)
        return COMPLAIN(BAD_USAGE, "--%s: %s", f->name, error.message);
    if (count != 1) return COMPLAIN(BAD_USAGE, "--%s takes one number, not '%s'", f->name, text);
    if (f->kind != NUMBER && *number == 0)
        return COMPLAIN(BAD_USAGE, "--%s must be at least 1", f->name);
    return DONE;
}

/* A modulus is often written 1e9+7. */
static result read_modulus(const flag *f, const char *text, uint64_t *modulus)
{
    const char *plus = strrchr(text, '+');
    uint64_t more;
    size_t count;
    if (!plus || plus == text || strchr("eE", plus[-1]) ||
        nim_config_parse(text, (size_t)(plus - text), modulus, 1, &count, NULL) != NIM_OK ||
        count != 1)
        return read_number(f, text, modulus);
    TRY(read_number(f, plus + 1, &more));
    if (!__builtin_add_overflow(*modulus, more, modulus)) return DONE;
    return COMPLAIN(BAD_USAGE, "--%s is past 2^64 - 1", f->name);
}

static result read_size(const char *text, uint64_t *bytes)
{
    static const char units[] = "KMGT";
    char *rest;
    double size = strtod(text, &rest);
    for (size_t i = 0; units[i]; i++) {
        if (strncasecmp(rest, units + i, 1) != 0) continue;
        size *= (double)((uint64_t)1024 << 10 * i);
        rest += strncasecmp(rest + 1, "i", 1) == 0 ? 2 : 1;
        break;
    }
    if (!(size >= 1) || (*rest && strcasecmp(rest, "b") != 0))
        return COMPLAIN(BAD_USAGE, "--memory takes a size such as 500M or 8G, not '%s'", text);
    *bytes = size < (double)(SIZE_MAX / 2) ? (uint64_t)size : SIZE_MAX / 2;
    return DONE;
}

static result read_seconds(const flag *f, const char *text, double *seconds)
{
    char *rest;
    *seconds = strtod(text, &rest);
    if (rest > text && !*rest && *seconds >= 0) return DONE;
    return COMPLAIN(BAD_USAGE, "--%s takes seconds, such as 60 or 0.5, not '%s'", f->name, text);
}

/* Gives the word's place among those of the flag's argument. */
static result read_choice(const flag *f, const char *text, int *choice)
{
    const char *word = f->argument;
    for (*choice = 0; *word; ++*choice) {
        size_t length = strcspn(word, "|");
        if (length == strlen(text) && strncasecmp(word, text, length) == 0) return DONE;
        word += length + (word[length] == '|');
    }
    return COMPLAIN(BAD_USAGE, "--%s takes %s, not '%s'", f->name, f->argument, text);
}

static result read_level(const char *text, int *level)
{
    char names[100] = "";
    for (size_t i = 0, length = 0; nim_level_name(i); i++) {
        *level = (int)i;
        if (strcasecmp(text, nim_level_name(i)) == 0) return DONE;
        length += (size_t)snprintf(names + length, sizeof names - length, "%s%s", i > 0 ? "|" : "",
                                   nim_level_name(i));
    }
    return COMPLAIN(BAD_USAGE, "--level takes %s, not '%s'", names, text);
}

static result read_shard(const char *text, settings *set)
{
    char *slash, *rest = NULL;
    set->shard = strtoull(text, &slash, 10);
    if (*slash == '/') set->shards = strtoull(slash + 1, &rest, 10);
    if (rest && !*rest && !strchr(text, '-') && set->shard >= 1 && set->shard <= set->shards)
        return DONE;
    return COMPLAIN(BAD_USAGE, "--shard takes I/N with I from 1 to N, such as 2/8, not '%s'", text);
}

static result apply(const flag *f, const char *text, settings *set)
{
    void *field = (char *)set + f->field;
    set->has_to |= field == &set->to;
    set->all |= field == &set->max_moves;
    set->json |= field == &set->json_strings;
    if (field == &set->rules && set->rules && strcmp(set->rules, text) != 0)
        say_error("warning: --rules was given more than once, and only the last counts");
    set->has_seed |= field == &set->seed;
    switch (f->kind) {
    case FLAG: *(bool *)field = true; break;
    case TEXT: *(const char **)field = text; break;
    case NUMBER:
    case POSITIVE: return read_number(f, text, field);
    case MODULUS: return read_modulus(f, text, field);
    case SIZE: return read_size(text, field);
    case SECONDS: return read_seconds(f, text, field);
    case CHOICE: return read_choice(f, text, field);
    case LEVEL: return read_level(text, field);
    case SHARD: return read_shard(text, set);
    }
    return DONE;
}

static int code_of(const flag *f)
{
    return f->letter ? f->letter : FIRST_CODE + (int)(f - flags);
}

static const flag *flag_of(int code)
{
    for (const flag *f = flags; f < flags + COUNT(flags); f++)
        if (code_of(f) == code) return f;
    return NULL;
}

static result refuse_option(char **argv)
{
    const flag *f = flag_of(optopt);
    if (f)
        return COMPLAIN(BAD_USAGE, "--%s takes %s", f->name,
                        f->argument ? f->argument : "no value");
    if (optopt >= '0' && optopt <= '9') return COMPLAIN(BAD_USAGE, "a heap cannot be negative");
    const char letter[] = {'-', (char)optopt, '\0'};
    return COMPLAIN(BAD_USAGE, "'%s' is not an option; 'nimber %s --help' lists them",
                    optopt ? letter : argv[optind - 1], argv[0]);
}

static result read_options(command_bit command, int argc, char **argv, settings *set)
{
    struct option names[COUNT(flags) + 1] = {0};
    for (size_t i = 0; i < COUNT(flags); i++)
        names[i] = (struct option){flags[i].name, flags[i].kind != FLAG, NULL, code_of(&flags[i])};
    opterr = 0;
    for (int code, place = -1; (code = getopt_long(argc, argv, "r:f:o:h", names, &place)) != -1;
         place = -1) {
        const flag *f = flag_of(code);
        if (!f) return refuse_option(argv);
        /* An abbreviation that works today would stop working when an option is added. */
        const char *word = argv[optind - (optarg == argv[optind - 1] ? 2 : 1)];
        if (place >= 0 && strcspn(word + 2, "=") < strlen(f->name))
            return COMPLAIN(BAD_USAGE, "'%s' is not an option; write --%s in full", word, f->name);
        if (!(f->commands & command))
            return COMPLAIN(BAD_USAGE, "--%s does not apply to %s; see 'nimber %s --help'", f->name,
                            argv[0], argv[0]);
        TRY(apply(f, optarg, set));
    }
    return DONE;
}

static result check_together(command_bit command, char **argv, const settings *set)
{
    if (set->has_heaps && !(command & POSITIONS))
        return COMPLAIN(BAD_USAGE, "%s takes no heaps, but got '%s'; see 'nimber %s --help'",
                        argv[0], argv[optind], argv[0]);
    if (!set->has_to && !set->edges && (command & (VALUES | PLOT | LOSSES)))
        return COMPLAIN(BAD_USAGE, "--to is missing, as in 'nimber %s --to 100'", argv[0]);
    if (set->from > set->to) return COMPLAIN(BAD_USAGE, "--from is past --to");
    if (set->modulo > 0 && !set->count)
        return COMPLAIN(BAD_USAGE, "--modulo is for a count, so add --count");
    if (set->has_heaps && set->file) return COMPLAIN(BAD_USAGE, "give heaps or --file, not both");
    if (set->counted && set->no_counted)
        return COMPLAIN(BAD_USAGE, "give --counted or --no-counted, not both");
    if (set->counted && !set->reads_positions && !set->edges)
        return COMPLAIN(BAD_USAGE,
                        "--counted is for a file of positions or edges, and none is read");
    if (command == VALUES && set->misere && (set->summary || set->checkpoint))
        return COMPLAIN(BAD_USAGE, "--%s is for normal play, so leave out --%s",
                        set->summary ? "summary" : "checkpoint", set->genus ? "genus" : "misere");
    return DONE;
}

static result check_period(command_bit command, const settings *set)
{
    if (command == PERIOD && set->misere && !set->outcomes)
        return COMPLAIN(BAD_USAGE, "nim values are of normal play; with --misere, add --outcomes "
                                   "or try 'nimber quotient'");
    if (set->outcomes && set->checkpoint)
        return COMPLAIN(BAD_USAGE, "a checkpoint holds no outcomes, so leave out --checkpoint");
    return DONE;
}

static result check_graphs(const settings *set)
{
    const char *other = set->edges        ? "--edges"
                        : set->file       ? "--file"
                        : set->has_heaps  ? "the position"
                        : set->checkpoint ? "--checkpoint"
                        : set->all        ? "--all"
                        : set->explain    ? "--explain"
                        : set->counted    ? "--counted"
                                          : NULL;
    if (!set->graphs || !other) return DONE;
    return COMPLAIN(BAD_USAGE,
                    "--graphs gives a line for each whole graph, so leave out %s; "
                    "-r node-kayles:GRAPH6 takes one graph",
                    other);
}

static result check_game(command_bit command, const settings *set)
{
    if (set->random_limit && set->rules)
        return COMPLAIN(BAD_USAGE, "--random-limit chooses the rules, so leave out --rules");
    if (set->value && !set->genus && set->search)
        return COMPLAIN(BAD_USAGE, "--value needs the theory, so leave out --search");
    if (set->resume && (set->rules || set->misere || set->preset || set->random_limit ||
                        set->has_heaps || set->first >= 0))
        return COMPLAIN(BAD_USAGE,
                        "--resume gives the rules, the heaps and who started, so leave those out");
    if (set->preset && (set->rules || set->edges || set->random_limit))
        return COMPLAIN(BAD_USAGE, "--preset gives the rules, so leave out --%s",
                        set->rules   ? "rules"
                        : set->edges ? "edges"
                                     : "random-limit");
    if (set->players == 1 && (set->level >= 0 || set->first == 1))
        return COMPLAIN(BAD_USAGE, "with --players 2 the computer does not play, so leave out --%s",
                        set->level >= 0 ? "level" : "first");
    if (!set->edges)
        return set->draws
                   ? COMPLAIN(
                         BAD_USAGE,
                         "--draws is for a graph, which --edges gives; these rules have no cycle")
                   : DONE;
    if (set->random_limit)
        return COMPLAIN(BAD_USAGE, "--edges gives the rules, so leave out --random-limit");
    const bool reads_more = command == PLAY || (set->file ? strcmp(set->file, "-") == 0
                                                          : set->reads_positions && !set->rules);
    if (reads_more && strcmp(set->edges, "-") == 0)
        return COMPLAIN(BAD_USAGE, "standard input cannot give both the edges and the %s",
                        command == PLAY ? "moves" : "tokens' vertices");
    return DONE;
}

result read_arguments(command_bit command, int argc, char **argv, settings *set)
{
    *set = (settings){.to = UINT64_MAX,
                      .max_moves = 1000,
                      .max_amount = 100,
                      .first = -1,
                      .level = -1,
                      .players = -1,
                      .shard = 1,
                      .shards = 1,
                      .threads = UINT64_MAX,
                      .time_limit = -1,
                      .checkpoint_every = 60};
    TRY(read_options(command, argc, argv, set));
    if (set->help || set->version) return DONE;
    /* Whoever sets the number of positions has chosen the size of the graph. */
    if (set->max_edges == 0 && set->max_positions > 0) set->max_edges = UINT64_MAX;
    if (set->max_positions == 0) set->max_positions = 500;
    if (set->memory == 0 && command != SURVEY && !set->graphs) set->memory = os_default_memory(1);
    if (set->time_limit < 0)
        set->time_limit = (command & (VALUES | PLOT)) || set->checkpoint ? 0 : 10;
    set->misere |= set->genus || command == QUOTIENT;
    set->words = argv + optind;
    if (command == SURVEY)
        return optind < argc || set->file
                   ? DONE
                   : COMPLAIN(BAD_USAGE,
                              "patterns or --file are missing, as in 'nimber survey 0.xx'");
    set->has_heaps = optind < argc;
    set->reads_positions = command == SOLVE && !set->has_heaps;
    TRY(check_together(command, argv, set));
    TRY(check_period(command, set));
    TRY(check_graphs(set));
    TRY(check_game(command, set));
    return set->edges ? DONE : read_position(set->words, set, NULL); /* a graph's may be names */
}
