/* nimber moves: every legal move, and the rows after it. */
#include "cli.h"

static void print_line(const job *j, nim_config config, const nim_move *move, nim_config after)
{
    if (j->set.json) {
        putchar('{');
        print_json_move(config, move);
        print_json_list(",\"heaps\":", after.heaps, after.count);
        puts("}");
    } else {
        print_move(config, move);
        fputs(" -> ", stdout);
        print_heaps(after);
        putchar('\n');
    }
}

result run_moves(job *j)
{
    nim_config config = config_of(&j->set.start), after;
    nim_moves *moves;
    nim_move move;
    uint64_t count = 0;
    if (!j->set.json) print_game(j->rules);
    nim_status status = nim_moves_new(j->rules, config, NULL, &moves);
    while (status == NIM_OK && !ferror(stdout)) {
        status = watch_allows(&j->watch, "listing moves") ? nim_moves_next(moves, &move, &after)
                                                          : NIM_CANCELLED;
        if (status != NIM_OK) break;
        print_line(j, config, &move, after);
        count++;
    }
    nim_moves_free(moves);
    if (status != NIM_NO_MOVE) return report(j, status, "");
    if (!j->set.json) printf("%" PRIu64 " move%s.\n", count, plural(count));
    return DONE;
}
