/* The question about the nim values of a whole game. */
#include <string.h>

#include "bridge.h"

enum { MOST_LOSSES = 200, MOST_HEAPS = 100000000, LEAST_LOOK = 1024, MOST_A_SIDE = 500 };

static void put_period(FILE *out, const char *key, const nim_period *p)
{
    if (p->period == 0) return;
    fprintf(out,
            ",\"%s\":{\"period\":\"%" PRIu64 "\",\"preperiod\":\"%" PRIu64
            "\",\"saltus\":\"%" PRIu64 "\"}",
            key, p->period, p->preperiod, p->saltus);
}

static nim_status put_losses(const question *q, nim_losses *losses)
{
    nim_heap heaps[MOST_LOSSES];
    nim_config loss;
    uint64_t count;
    TRY(nim_losses_count(losses, &count));
    size_t listed = 0;
    for (; listed < count && listed < MOST_LOSSES; listed++) {
        TRY(nim_losses_next(losses, &loss));
        heaps[listed] = loss.heaps[0];
    }
    put_heaps(q->out, ",\"losses\":", (nim_config){heaps, listed});
    fprintf(q->out, ",\"lossCount\":%" PRIu64 "}", count);
    return NIM_OK;
}

static nim_status put_sequence(question *q, nim_solver *solver, nim_heap last)
{
    nim_period period, seen = {0};
    q->counts_heaps = true;
    TRY(nim_stream_period(solver, last > LEAST_LOOK ? last : LEAST_LOOK, &period));
    put_text(q->out, "{\"description\":", nim_game_description(q->game));
    fputs(",\"svg\":\"", q->out);
    TRY(nim_draw_values(solver, 0, last, put_characters, q->out));
    fprintf(q->out, "\",\"last\":%" PRIu64, last);
    if (period.period == 0 && nim_solver_statistic(solver, NIM_STAT_VALUES) > last)
        TRY(nim_conjecture_period(solver, 0, &seen));
    put_flag(q->out, ",\"provable\":", period.provable);
    put_period(q->out, "period", &period);
    put_period(q->out, "conjecture", &seen);

    nim_losses *losses;
    TRY(nim_game_losses(q->game, 1, 0, last, &losses));
    const nim_status status = put_losses(q, losses);
    nim_losses_free(losses);
    return status;
}

/* What is no position of the game is null. */
static nim_status put_map(question *q, nim_heap last)
{
    uint64_t value;
    bool any = false;
    /* The far corner comes first, so that a table is made once, and at its full size. */
    nim_status status = nim_game_value(q->game, (nim_config){(nim_heap[]){last, last}, 2}, &value);
    if (status != NIM_BAD_INPUT) TRY(status);
    for (nim_heap x = 0; x <= last; x++) {
        fputs(x == 0 ? "{\"values\":[[" : "],[", q->out);
        for (nim_heap y = 0; y <= last; y++) {
            status = nim_game_value(q->game, (nim_config){(nim_heap[]){x, y}, 2}, &value);
            if (status != NIM_BAD_INPUT) TRY(status);
            any |= status == NIM_OK;
            if (y > 0) fputc(',', q->out);
            if (status == NIM_OK) fprintf(q->out, "%" PRIu64, value);
            else fputs("null", q->out);
        }
    }
    fputs("]]}", q->out);
    return any ? NIM_OK
               : refuse(
                     q,
                     "only heap rules and games of two heaps can be drawn; try kayles or wythoff");
}

/* The rules, and the last heap. */
nim_status ask_explore(question *q)
{
    nim_game *game;
    nim_heap last = 0;
    size_t count;
    TRY(nim_game_parse(q->texts[0], NIM_NORMAL, &options, &game, &q->error));
    TRY(adopt(q, game));
    nim_solver *solver = nim_game_solver(q->game);
    const nim_status read =
        nim_config_parse(q->texts[1], strlen(q->texts[1]), &last, 1, &count, &q->error);
    if (read != NIM_LIMIT) TRY(read);
    if (count == 1 && solver && last <= MOST_HEAPS) return put_sequence(q, solver, last);
    if (count == 1 && !solver && last <= MOST_A_SIDE) return put_map(q, last);
    return refuse(q, solver ? "write one number for the last heap, at most 100,000,000"
                            : "write one number for the last heap; with two heaps, at most 500");
}
