/* nimber solve: who wins, and how, for given heaps or for each line of a file. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"
#include "lines.h"

typedef struct answer {
    bool known, wins, has_move, has_value;
    nim_move move;
    uint64_t value;
} answer;

static nim_status open_winners(const job *j, nim_config config, nim_moves **moves)
{
    return j->set.search ? nim_moves_new(j->rules, config, NULL, moves)
                         : nim_winning_moves(j->solver, config, moves);
}

/* With --search the cursor has all moves, and search alone sifts them. */
static nim_status next_winner(job *j, nim_moves *moves, nim_move *move)
{
    nim_status status = NIM_OK;
    for (bool reply_wins = true; status == NIM_OK && reply_wins;) {
        if (!j->set.search) return nim_moves_next(moves, move, NULL);
        nim_config after;
        status = nim_moves_next(moves, move, &after);
        if (status == NIM_OK) status = nim_wins_bruteforce(j->solver, after, &reply_wins);
    }
    return status;
}

/* As nim_optimal_move, by search alone. */
static nim_status searched_move(job *j, nim_config config, nim_move *move, bool *wins)
{
    nim_moves *moves = NULL;
    nim_status status = nim_wins_bruteforce(j->solver, config, wins);
    if (status == NIM_OK) status = open_winners(j, config, &moves);
    if (status == NIM_OK)
        status = *wins ? next_winner(j, moves, move) : nim_moves_next(moves, move, NULL);
    nim_moves_free(moves);
    return status;
}

static nim_status find_answer(job *j, nim_config config, answer *a)
{
    *a = (answer){0};
    nim_status status = j->set.search ? searched_move(j, config, &a->move, &a->wins)
                                      : nim_optimal_move(j->solver, config, &a->move, &a->wins);
    watch_wipe();
    if (status != NIM_OK && status != NIM_NO_MOVE) return status;
    a->known = true;
    a->has_move = status == NIM_OK;
    a->has_value =
        !j->set.search && !j->set.misere && nim_value(j->solver, config, &a->value) == NIM_OK;
    return NIM_OK;
}

static void print_move_line(const char *label, nim_config config, const nim_move *move)
{
    printf("  %s ", label);
    print_move(stdout, config, move);
    putchar('\n');
}

static void print_json_object(const char *before, nim_config config, const nim_move *move)
{
    printf("%s{", before);
    print_json_move(config, move);
    putchar('}');
}

/* Prints the winning moves. `*more` is false only if it is sure that there are no others. */
static nim_status list_winners(job *j, nim_config config, const answer *a, bool *more)
{
    *more = !a->known;
    if (!a->known || !a->wins) return NIM_OK;
    nim_moves *moves;
    nim_move move;
    nim_status status = open_winners(j, config, &moves);
    for (uint64_t listed = 0; status == NIM_OK && !ferror(stdout); listed++) {
        status = watch_allows(&j->watch) ? next_winner(j, moves, &move) : NIM_CANCELLED;
        watch_wipe();
        if (status != NIM_OK || listed == j->set.max_moves) break;
        if (j->set.json) print_json_object(listed > 0 ? "," : "", config, &move);
        else print_move_line("Winning move:", config, &move);
    }
    nim_moves_free(moves);
    *more = status != NIM_NO_MOVE;
    return *more ? status : NIM_OK;
}

static const nim_move *winning_move(const answer *a)
{
    return a->wins && a->has_move ? &a->move : NULL;
}

static nim_status print_text(job *j, nim_config config, const answer *a)
{
    print_heaps(stdout, config);
    if (!a->known) {
        puts(": unknown.");
        return NIM_OK;
    }
    printf(": the player to move %s", a->wins ? "wins" : "loses");
    if (a->has_value) printf(" (nim value %" PRIu64 ")", a->value);
    puts(".");

    nim_status status = NIM_OK;
    bool more = false;
    if (!a->has_move) puts("  There is no move: the game is over.");
    else if (!a->wins) print_move_line("No move wins. A legal one:", config, &a->move);
    else if (!j->set.all) print_move_line("Winning move:", config, &a->move);
    else status = list_winners(j, config, a, &more);
    if (status != NIM_OK) return status;
    if (more) puts("  There are more; --max-moves raises the number listed.");
    if (!j->set.explain) return NIM_OK;
    putchar('\n');
    return explain(stdout, j, config, a->wins, winning_move(a));
}

/* An explanation is ASCII without quotes or backslashes, so only its newlines need escaping. */
static nim_status print_json_explanation(const job *j, nim_config config, const answer *a)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out) return NIM_NO_MEMORY;
    nim_status status = explain(out, j, config, a->wins, winning_move(a));
    if (fclose(out) != 0) status = NIM_NO_MEMORY;
    if (status == NIM_OK) {
        fputs(",\"explanation\":\"", stdout);
        for (size_t i = 0; i < length; i++) printf(text[i] == '\n' ? "\\n" : "%c", text[i]);
        putchar('"');
    }
    free(text);
    return status;
}

static nim_status print_json(job *j, nim_config config, const answer *a)
{
    printf("{\"rules\":\"%s\",\"convention\":\"%s\",\"heaps\":", nim_rules_text(j->rules),
           j->set.misere ? "misere" : "normal");
    print_json_list(config.heaps, config.count);
    printf(",\"outcome\":\"%s\",\"nim_value\":", !a->known ? "unknown" : a->wins ? "win" : "loss");
    if (a->has_value) printf("%" PRIu64, a->value);
    else fputs("null", stdout);
    if (a->has_move) print_json_object(",\"move\":", config, &a->move);
    else fputs(",\"move\":null", stdout);

    nim_status status = NIM_OK;
    if (j->set.all) {
        bool more;
        fputs(",\"winning_moves\":[", stdout);
        status = list_winners(j, config, a, &more);
        printf("],\"more\":%s", more ? "true" : "false");
    }
    if (j->set.explain && a->known && status == NIM_OK)
        status = print_json_explanation(j, config, a);
    puts("}");
    return status;
}

static nim_status solve(job *j, nim_config config)
{
    answer a;
    watch_start(&j->watch, j->set.time_limit);
    nim_status found = find_answer(j, config, &a);
    nim_status printed = (j->set.json ? print_json : print_text)(j, config, &a);
    return found != NIM_OK ? found : printed;
}

static result solve_line(job *j, const char *name, const lines *in)
{
    if (in->too_long)
        return COMPLAIN(LIMITED, "%s, line %zu: a line may have at most %d bytes", name, in->number,
                        LONGEST_LINE);
    nim_error error;
    heap_list *list = &j->set.start;
    nim_status status = parse_heaps(list, in->text, in->length, &error);
    if (status != NIM_OK)
        return COMPLAIN(result_of(status), "%s, line %zu, column %zu: %s%s", name, in->number,
                        error.offset + 1, error.message,
                        in->number == 1 && strstr(error.message, "not a number")
                            ? ". If this line is a title, start it with #"
                            : "");
    /* Brackets make an empty configuration; any other line without heaps is blank. */
    if (list->count == 0 && strcspn(in->text, "[({") >= strcspn(in->text, "#")) return DONE;
    status = solve(j, config_of(list));
    if (status == NIM_OK) return DONE;
    char where[300];
    snprintf(where, sizeof where, "%.250s, line %zu: ", name, in->number);
    return report(j, status, where);
}

/* Answers every line that it can. The result is the gravest, which is the lowest but DONE. */
static result solve_lines(job *j, const char *name, int file)
{
    lines in = {.file = file};
    result gravest = DONE;
    if (isatty(file)) fputs("Type one configuration a line, such as 3 4 5. Ctrl-D ends.\n", stderr);
    while (!ferror(stdout) && next_line(&in)) {
        result status = solve_line(j, name, &in);
        if (status != DONE && (gravest == DONE || status < gravest)) gravest = status;
    }
    free(in.text);
    if (in.number == 0 && !in.error && file != STDIN_FILENO) say_error("%s is empty", name);
    return in.error ? COMPLAIN(FAILED, "cannot read %s: %s", name, strerror(in.error)) : gravest;
}

result run_solve(job *j)
{
    const char *path = j->set.file;
    bool named = path && strcmp(path, "-") != 0;
    int file = named ? open(path, O_RDONLY) : STDIN_FILENO;
    if (file < 0) return COMPLAIN(FAILED, "cannot read %s: %s", path, strerror(errno));
    if (!j->set.json) print_game(j->rules);
    if (j->set.has_heaps) return report(j, solve(j, config_of(&j->set.start)), "");
    return solve_lines(j, named ? path : "standard input", file);
}
