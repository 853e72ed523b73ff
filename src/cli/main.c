/* nimber: choosing the command, and the help that lists them. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "arguments.h"
#include "cli.h"

typedef struct command {
    const char *name;
    command_bit bit;
    result (*run)(job *j);
    const char *arguments, *purpose;
} command;

static const command commands[] = {
    {"solve", SOLVE, run_solve, "[HEAP...]", "say who wins, and how"},
    {"moves", MOVES, run_moves, "HEAP...", "list the legal moves"},
    {"play", PLAY, run_play, "[HEAP...]", "play against the computer, or a friend"},
    {"values", VALUES, run_values, "--to N", "print the nim values of all small positions"},
    {"period", PERIOD, run_period, "", "prove the period of the nim values, or of who wins"},
    {"quotient", QUOTIENT, run_quotient, "[--to N]", "compute the misere quotient"},
    {"losses", LOSSES, run_losses, "--to N", "list or count the losing positions"},
    {"survey", SURVEY, run_survey, "PATTERN...", "seek the periods of many games, such as 0.xx"},
    {"plot", PLOT, run_plot, "--to N", "draw one heap's values, or two heaps' losses, as SVG"},
    {"graph", GRAPH, run_graph, "HEAP...", "write the game's graph as Graphviz DOT"},
    {"rules", RULES, run_rules, "", "list the rule notation and the named games"},
};

static void print_commands(FILE *out)
{
    fputs("usage: nimber COMMAND [OPTION...] [HEAP...]\n\n", out);
    for (const command *c = commands; c < commands + COUNT(commands); c++)
        fprintf(out, "  %-9s%-11s%s\n", c->name, c->arguments, c->purpose);
    fputs("\nTry 'nimber solve 3 4 5' or 'nimber play'. 'nimber COMMAND --help' lists options.\n"
          "In place of the heaps, 'kayles=7 wythoff=3,5' is a sum of games.\n"
          "Exit status: 0 answered, 1 I/O or memory failure, 2 bad input, 3 a limit was reached.\n",
          out);
}

static result print_version(void)
{
    printf("nimber %s\n", nim_version());
    return DONE;
}

static result run_command(job *j, const command *c, int argc, char **argv)
{
    TRY(read_arguments(c->bit, argc, argv, &j->set));
    if (j->set.version) return print_version();
    if (j->set.help) {
        printf("usage: nimber %s [OPTION...] %s\n%s\n\n", c->name, c->arguments, c->purpose);
        print_options(c->bit);
        return DONE;
    }
    quote_json_numbers(j->set.json_strings);
    if (c->bit == SURVEY) return c->run(j);
    if (j->set.graphs) return solve_graphs(j);
    watch_start(&j->watch, j->set.time_limit);
    if (c->bit == PLAY) return c->run(j); /* which has other ways to a game */
    TRY(open_game(j, j->set.rules ? j->set.rules : "nim"));
    if ((c->bit & (PERIOD | QUOTIENT)) && !j->solver)
        return COMPLAIN(BAD_USAGE,
                        "%s is about single heaps under heap rules, which %.40s is not; try %s",
                        c->name, nim_game_text(j->game),
                        strcmp(nim_game_text(j->game), "treblecross") == 0
                            ? "0.007, where a strip of 6 is heap 8"
                            : "values or plot");
    if ((c->bit & (VALUES | PLOT)) && (j->set.summary || j->set.checkpoint) && !has_single_heaps(j))
        return COMPLAIN(BAD_USAGE, "--%s is for single heaps under heap rules, so leave it out",
                        j->set.summary ? "summary" : "checkpoint");
    if ((c->bit & (VALUES | PLOT)) && nim_game_part(j->game, 0))
        return COMPLAIN(BAD_USAGE, "%s is for one game; a sum's nim value is the XOR of its parts'",
                        c->name);
    if ((c->bit & (MOVES | GRAPH)) && !j->set.has_heaps)
        return COMPLAIN(BAD_USAGE, "heaps are missing, as in 'nimber %s 1 2 3'", c->name);
    return c->run(j);
}

static result dispatch(job *j, int argc, char **argv)
{
    if (argc < 2) {
        print_commands(stderr);
        return BAD_USAGE;
    }
    static char help[] = "--help";
    if (argc == 3 && strcmp(argv[1], "help") == 0) {
        argv[1] = argv[2];
        argv[2] = help;
    }
    const char *name = argv[1];
    for (const command *c = commands; c < commands + COUNT(commands); c++)
        if (strcmp(name, c->name) == 0) return run_command(j, c, argc - 1, argv + 1);
    if (strcmp(name, "--version") == 0) return print_version();
    if (strcmp(name, "--help") != 0 && strcmp(name, "-h") != 0 && strcmp(name, "help") != 0)
        return COMPLAIN(BAD_USAGE,
                        "'%s' is not a command. One comes first, as in 'nimber solve 3 4 5'; "
                        "'nimber --help' lists them",
                        name);
    print_commands(stdout);
    return DONE;
}

int main(int argc, char **argv)
{
    job j = {0};
    result status = dispatch(&j, argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = COMPLAIN(FAILED, "cannot write the output: %s", strerror(errno));
    if (j.checkpoint) fclose(j.checkpoint);
    os_draft_drop(&j.output);
    nim_game_free(j.game);
    free_names(&j.names);
    free(j.set.sum);
    free(j.set.start.heaps);
    os_die_if_signalled();
    return (int)status;
}
