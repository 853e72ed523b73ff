/* nimber solve: who wins, and how, for given heaps or for each line of a file. */
#include <errno.h>
#include <string.h>

#include "input.h"

typedef struct answer {
    bool known, wins, has_move, has_value;
    const char *reason; /* why it is not known */
    nim_move move;
    uint64_t value;
} answer;

static nim_status find_answer(job *j, nim_config config, answer *a)
{
    *a = (answer){0};
    nim_status status = nim_optimal_move(j->solver, config, &a->move, &a->wins);
    watch_wipe();
    a->known = status == NIM_OK || status == NIM_NO_MOVE;
    if (!a->known) {
        a->reason = reason_for(j, status);
        return status;
    }
    a->has_move = status == NIM_OK;
    a->has_value =
        !j->set.search && !j->set.misere && nim_value(j->solver, config, &a->value) == NIM_OK;
    return NIM_OK;
}

static void print_move_line(const char *label, nim_config config, const nim_move *move)
{
    printf("  %s ", label);
    print_move(config, move);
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
    nim_status status = nim_winning_moves(j->solver, config, &moves);
    for (uint64_t listed = 0; status == NIM_OK && !ferror(stdout); listed++) {
        status = watch_allows(&j->watch, "listing winning moves")
                     ? nim_moves_next(moves, &move, NULL)
                     : NIM_CANCELLED;
        watch_wipe();
        if (status != NIM_OK || listed == j->set.max_moves) break;
        if (j->set.json) print_json_object(listed > 0 ? "," : "", config, &move);
        else print_move_line("Winning move:", config, &move);
    }
    nim_moves_free(moves);
    *more = status != NIM_NO_MOVE;
    return *more ? status : NIM_OK;
}

static nim_status print_text(job *j, nim_config config, const answer *a)
{
    print_heaps(config);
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
    const char *working;
    status = nim_explain(j->solver, config, &working);
    if (status == NIM_OK) printf("\n%s", working);
    return status;
}

static nim_status print_json(job *j, nim_config config, const answer *a)
{
    printf("{\"rules\":\"%s\",\"convention\":\"%s\"", nim_rules_text(j->rules),
           j->set.misere ? "misere" : "normal");
    print_json_list(",\"heaps\":", config.heaps, config.count);
    print_json_string(",\"outcome\":", !a->known ? "unknown" : a->wins ? "win" : "loss");
    if (!a->known) print_json_string(",\"reason\":", a->reason);
    if (a->has_value) print_json_number(",\"nim_value\":", a->value);
    else fputs(",\"nim_value\":null", stdout);
    if (a->has_move) print_json_object(",\"move\":", config, &a->move);
    else fputs(",\"move\":null", stdout);

    nim_status status = NIM_OK;
    if (j->set.all) {
        bool more;
        fputs(",\"winning_moves\":[", stdout);
        status = list_winners(j, config, a, &more);
        printf("],\"more\":%s", more ? "true" : "false");
    }
    if (j->set.explain && a->known && status == NIM_OK) {
        const char *working;
        status = nim_explain(j->solver, config, &working);
        if (status == NIM_OK) print_json_string(",\"explanation\":", working);
    }
    puts("}");
    return status;
}

static result solve(job *j, nim_config config, const char *where)
{
    answer a;
    watch_start(&j->watch, j->set.time_limit);
    nim_status found = find_answer(j, config, &a);
    nim_status printed = (j->set.json ? print_json : print_text)(j, config, &a);
    return report(j, found != NIM_OK ? found : printed, where);
}

result run_solve(job *j)
{
    const char *path = j->set.file;
    bool named = path && strcmp(path, "-") != 0;
    FILE *file = named ? fopen(path, "rb") : stdin;
    if (!file) return COMPLAIN(FAILED, "cannot read %s: %s", path, strerror(errno));
    if (!j->set.json) print_game(j->rules);
    if (j->set.has_heaps) return solve(j, config_of(&j->set.start), "");
    if (os_is_terminal(file) && !j->set.counted)
        fputs("Type one configuration a line, such as 3 4 5. Ctrl-D ends.\n", stderr);
    result status = read_configs(j, file, named ? path : "standard input", solve);
    if (named) fclose(file);
    return status;
}
