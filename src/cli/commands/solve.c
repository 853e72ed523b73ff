/* nimber solve: who wins, and how, for given heaps or for each line of a file. */
#include "cli.h"
#include "input/positions.h"

typedef struct answer {
    bool known, wins, has_move, has_value;
    nim_status status;  /* why the outcome, the move or the value is missing */
    const char *reason; /* the same in words */
    nim_config move;
    uint64_t value;
    const uint64_t *genus; /* which lasts until the game's next call */
    size_t genus_count;    /* 0 if there is none */
} answer;

static void find_answer(job *j, nim_config config, answer *a)
{
    const bool wants_value = j->set.value || j->set.genus;
    *a = (answer){0};
    const nim_method method = nim_game_method(j->game);
    nim_status status = NIM_OK;
    /* A theorem may give the outcome, where the move needs a search or does not fit. */
    if (!j->solver) status = nim_game_wins(j->game, config, &a->wins);
    a->known = !j->solver && status == NIM_OK;
    if (status == NIM_OK) status = nim_game_best_move(j->game, config, &a->move, &a->wins);
    a->has_move = status == NIM_OK;
    if (status == NIM_NO_MOVE) status = NIM_OK;
    a->known |= status == NIM_OK;
    if (status == NIM_OK && (method == NIM_BY_VALUES || wants_value)) {
        const nim_status valued = nim_game_value(j->game, config, &a->value);
        a->has_value = valued == NIM_OK;
        if (wants_value) status = valued;
    }
    if (status == NIM_OK && j->set.genus)
        status = nim_game_genus(j->game, config, &a->genus, &a->genus_count);
    if (status != NIM_OK) a->genus_count = 0;
    watch_wipe();
    a->status = status;
    if (status != NIM_OK) a->reason = reason_for(j, status);
}

static void print_move_line(const job *j, const char *label, nim_config from, nim_config to)
{
    printf("  %s ", label);
    print_move(j->game, from, to);
    putchar('\n');
}

static void print_json_object(const job *j, const char *before, nim_config from, nim_config to)
{
    printf("%s{", before);
    print_json_move(j->game, from, to);
    putchar('}');
}

/* Prints the winning moves. `*more` is false only if it is sure that there are no others. */
static nim_status list_winners(job *j, nim_config config, const answer *a, bool *more)
{
    *more = a->status != NIM_OK;
    if (*more || !a->wins) return NIM_OK;
    nim_successors *moves;
    nim_config move;
    nim_status status = nim_game_winning_moves(j->game, config, &moves);
    for (uint64_t listed = 0; status == NIM_OK && !ferror(stdout); listed++) {
        status = watch_allows(&j->watch, "listing winning moves")
                     ? nim_successors_next(moves, &move)
                     : NIM_CANCELLED;
        watch_wipe();
        if (status != NIM_OK || listed == j->set.max_moves) break;
        if (j->set.json) print_json_object(j, listed > 0 ? "," : "", config, move);
        else print_move_line(j, "Winning move:", config, move);
    }
    nim_successors_free(moves);
    *more = status != NIM_NO_MOVE;
    return *more ? status : NIM_OK;
}

static nim_status print_text(job *j, nim_config config, const answer *a)
{
    print_position(j->game, config);
    if (!a->known) {
        puts(": unknown.");
        return NIM_OK;
    }
    printf(": the player to move %s", a->wins ? "wins" : "loses");
    if (a->genus_count > 0) {
        fputs(" (genus ", stdout);
        print_genus(a->value, a->genus, a->genus_count);
        putchar(')');
    } else if (a->has_value) {
        printf(" (nim value %" PRIu64 ")", a->value);
    }
    puts(".");

    if (a->status != NIM_OK && !a->has_move) return NIM_OK;

    nim_status status = NIM_OK;
    bool more = false;
    if (!a->has_move) puts("  There is no move: the game is over.");
    else if (!a->wins) print_move_line(j, "No move wins. A legal one:", config, a->move);
    else if (!j->set.all || a->status != NIM_OK)
        print_move_line(j, "Winning move:", config, a->move);
    else status = list_winners(j, config, a, &more);
    if (status != NIM_OK) return status;
    if (more) puts("  There are more; --max-moves raises the number listed.");
    if (!j->set.explain || a->status != NIM_OK) return NIM_OK;
    const char *working;
    status = nim_game_explain(j->game, config, &working);
    if (status == NIM_OK) printf("\n%s", working);
    return status;
}

static void print_json_question(const job *j, nim_config config)
{
    const char *convention = j->set.misere ? "misere" : "normal";
    if (!nim_game_part(j->game, 0)) {
        printf("{\"rules\":\"%s\",\"convention\":\"%s\"", nim_game_text(j->game), convention);
        print_json_list(",\"heaps\":", config.heaps, config.count);
        return;
    }
    printf("{\"convention\":\"%s\",\"parts\":[", convention);
    nim_config part;
    for (size_t at = 0, i = 0; next_part(config, &at, &part); i++) {
        printf("%s{\"rules\":\"%s\"", i > 0 ? "," : "", nim_game_text(nim_game_part(j->game, i)));
        print_json_list(",\"heaps\":", part.heaps, part.count);
        putchar('}');
    }
    putchar(']');
}

static nim_status print_json(job *j, nim_config config, const answer *a)
{
    print_json_question(j, config);
    print_json_string(",\"outcome\":", !a->known ? "unknown" : a->wins ? "win" : "loss");
    if (a->reason) print_json_string(",\"reason\":", a->reason);
    if (a->has_value) print_json_number(",\"nim_value\":", a->value);
    else fputs(",\"nim_value\":null", stdout);
    if (a->genus_count > 0) print_json_list(",\"genus\":", a->genus, a->genus_count);
    else if (j->set.genus) fputs(",\"genus\":null", stdout);
    if (a->has_move) print_json_object(j, ",\"move\":", config, a->move);
    else fputs(",\"move\":null", stdout);

    nim_status status = NIM_OK;
    if (j->set.all) {
        bool more;
        fputs(",\"winning_moves\":[", stdout);
        status = list_winners(j, config, a, &more);
        printf("],\"more\":%s", more ? "true" : "false");
    }
    if (j->set.explain && a->status == NIM_OK && status == NIM_OK) {
        const char *working;
        status = nim_game_explain(j->game, config, &working);
        if (status == NIM_OK) print_json_string(",\"explanation\":", working);
    }
    puts("}");
    return status;
}

/* A file that is refused whole gets no output, so the rules wait for the first answer. */
typedef struct solving {
    job *job;
    bool rules_shown;
} solving;

static void show_rules(solving *s)
{
    if (!s->rules_shown && !s->job->set.json) print_game(s->job->game);
    s->rules_shown = true;
}

static result solve(void *user, nim_config config, const char *where)
{
    job *j = ((solving *)user)->job;
    show_rules(user);
    TRY(check_tokens(j, config, where));
    answer a;
    watch_start(&j->watch, j->set.time_limit);
    find_answer(j, config, &a);
    if (a.status == NIM_BAD_INPUT) return report(j, a.status, where);
    nim_status printed = (j->set.json ? print_json : print_text)(j, config, &a);
    return report(j, a.status != NIM_OK ? a.status : printed, where);
}

static count_policy policy_of(const job *j)
{
    if (!j->set.counted) return j->set.no_counted ? IGNORE_COUNTS : REFUSE_COUNTS;
    return j->counted_edges ? ALLOW_COUNTS : NEED_COUNTS;
}

result run_solve(job *j)
{
    solving state = {.job = j};
    if (j->set.has_heaps) return solve(&state, config_of(&j->set.start), "");
    source s;
    TRY(open_source(&s, j->set.file));
    if (os_is_terminal(s.file)) {
        show_rules(&state);
        if (policy_of(j) != NEED_COUNTS)
            fputs("Type one configuration a line, such as 3 4 5. Ctrl-D ends.\n", stderr);
    }
    TRY(read_positions(s, policy_of(j), has_ordered_heaps(j), solve, &state));
    show_rules(&state);
    return DONE;
}
