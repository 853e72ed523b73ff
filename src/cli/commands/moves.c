/* nimber moves: every legal move, and the rows after it. */
#include "cli.h"

static void print_line(const job *j, nim_config config, nim_config after)
{
    if (j->set.json) {
        putchar('{');
        print_json_move(j, config, after);
        if (j->rules) print_json_list(",\"heaps\":", after.heaps, after.count);
        puts("}");
    } else {
        print_move(j->game, config, after);
        if (j->rules || nim_game_part(j->game, 0)) { /* the others' words give the position */
            fputs(" -> ", stdout);
            print_position(j, after);
        }
        putchar('\n');
    }
}

result run_moves(job *j)
{
    nim_config config = config_of(&j->set.start), after;
    nim_successors *moves;
    uint64_t count = 0;
    nim_status status = nim_game_moves(j->game, config, &moves);
    if (status == NIM_OK && !j->set.json) print_game(j);
    while (status == NIM_OK && !ferror(stdout)) {
        status = watch_allows(&j->watch, "listing moves") ? nim_successors_next(moves, &after)
                                                          : NIM_CANCELLED;
        if (status != NIM_OK) break;
        print_line(j, config, after);
        count++;
    }
    nim_successors_free(moves);
    if (status != NIM_NO_MOVE) return report(j, status, "");
    if (!j->set.json) printf("%" PRIu64 " move%s.\n", count, plural(count));
    return DONE;
}
