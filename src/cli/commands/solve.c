/* nimber solve: who wins, and how, for given heaps or for each line of a file. */
#include "answer.h"
#include "cli.h"
#include "input/tokens.h"

static void print_move_line(const job *j, const char *label, nim_config from, nim_config to)
{
    printf("  %s ", label);
    print_move(j->game, from, to);
    putchar('\n');
}

static void print_json_object(const job *j, const char *before, nim_config from, nim_config to)
{
    printf("%s{", before);
    print_json_move(j, from, to);
    putchar('}');
}

static const char *label_of(const answer *a)
{
    return a->outcome == NIM_WIN    ? "Winning move:"
           : a->outcome == NIM_DRAW ? "Drawing move:"
                                    : "No move wins. A legal one:";
}

/* Prints the winning moves, or the drawing ones. `*more` is false only if it is sure that there are
 * no others. */
static nim_status list_good_moves(job *j, nim_config config, const answer *a, bool *more)
{
    *more = a->status != NIM_OK;
    if (*more || a->outcome == NIM_LOSS) return NIM_OK;
    nim_successors *moves;
    nim_config move;
    nim_status status = (a->outcome == NIM_WIN ? nim_game_winning_moves
                                               : nim_game_drawing_moves)(j->game, config, &moves);
    for (uint64_t listed = 0; status == NIM_OK && !ferror(stdout); listed++) {
        status = watch_allows(&j->watch, a->outcome == NIM_WIN ? "listing winning moves"
                                                               : "listing drawing moves")
                     ? nim_successors_next(moves, &move)
                     : NIM_CANCELLED;
        watch_wipe();
        if (status != NIM_OK || listed == j->set.max_moves) break;
        if (j->set.json) print_json_object(j, listed > 0 ? "," : "", config, move);
        else print_move_line(j, label_of(a), config, move);
    }
    nim_successors_free(moves);
    *more = status != NIM_NO_MOVE;
    return *more ? status : NIM_OK;
}

static nim_status print_text(job *j, nim_config config, const answer *a)
{
    print_position(j, config);
    write_verdict(stdout, &j->set, a);
    if (a->status != NIM_OK && !a->has_move) return NIM_OK;

    nim_status status = NIM_OK;
    bool more = false;
    const char *best =
        a->outcome == NIM_WIN ? "Quickest win:" : "No move wins. The longest defence:";
    if (!a->has_move) puts("  There is no move: the game is over.");
    else if (!j->set.all || a->status != NIM_OK || a->outcome == NIM_LOSS)
        print_move_line(j, a->is_best_play ? best : label_of(a), config, config_of(&a->move));
    else status = list_good_moves(j, config, a, &more);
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
        print_json_string("{\"rules\":", nim_game_text(j->game));
        print_json_string(",\"convention\":", convention);
        print_json_heaps(j, ",\"heaps\":", config);
        return;
    }
    printf("{\"convention\":\"%s\",\"parts\":[", convention);
    nim_config part;
    for (size_t at = 0, i = 0; next_part(config, &at, &part); i++) {
        print_json_string(i > 0 ? ",{\"rules\":" : "{\"rules\":",
                          nim_game_text(nim_game_part(j->game, i)));
        print_json_list(",\"heaps\":", part.heaps, part.count);
        putchar('}');
    }
    putchar(']');
}

static nim_status print_json(job *j, nim_config config, const answer *a)
{
    print_json_question(j, config);
    write_json_verdict(stdout, &j->set, a);
    if (a->has_move) print_json_object(j, ",\"move\":", config, config_of(&a->move));
    else fputs(",\"move\":null", stdout);

    nim_status status = NIM_OK;
    if (j->set.all) {
        bool more;
        const bool drawn = a->known && a->outcome == NIM_DRAW;
        printf(",\"winning_moves\":[%s", drawn ? "],\"drawing_moves\":[" : "");
        status = list_good_moves(j, config, a, &more);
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
    if (!s->rules_shown && !s->job->set.json) print_game(s->job);
    s->rules_shown = true;
}

static result solve(void *user, nim_config config, const char *where)
{
    job *j = ((solving *)user)->job;
    os_die_if_signalled(); /* during the last answer, which was then saved */
    show_rules(user);
    answer a = {.position = config};
    watch_start(&j->watch, j->set.time_limit);
    const result saving = compute(j, seek_answer, &a, &a.status);
    const nim_status printed =
        a.status == NIM_BAD_INPUT ? NIM_OK : (j->set.json ? print_json : print_text)(j, config, &a);
    free_answer(&a);
    return graver(saving, report(j, a.status != NIM_OK ? a.status : printed, where));
}

static count_policy policy_of(const job *j)
{
    if (!j->set.counted) return j->set.no_counted ? IGNORE_COUNTS : REFUSE_COUNTS;
    return j->counted_edges ? ALLOW_COUNTS : NEED_COUNTS;
}

result run_solve(job *j)
{
    solving state = {.job = j};
    TRY(load_checkpoint(j));
    if (j->set.has_heaps) return solve(&state, config_of(&j->set.start), "");
    source s;
    TRY(open_source(&s, j->set.file));
    if (os_is_terminal(s.file)) {
        show_rules(&state);
        if (j->names.count > 0)
            fputs("Type the tokens' vertices on a line. Ctrl-D ends.\n", stderr);
        else if (policy_of(j) != NEED_COUNTS)
            fputs("Type one configuration a line, such as 3 4 5. Ctrl-D ends.\n", stderr);
    }
    TRY(j->names.count > 0
            ? read_token_file(s, &j->names, solve, &state)
            : read_positions(s, policy_of(j), has_ordered_heaps(j), j->game, solve, &state));
    show_rules(&state);
    return DONE;
}
