/* Questions about the theory of a position, or of a game. */
#include <string.h>

#include "bridge.h"

enum { MOST_WINNING = 60, MOST_LOSSES = 200, MOST_HEAPS = 100000000, LEAST_LOOK = 1024 };

nim_status ask_hint(question *q)
{
    nim_config after;
    bool wins;
    TRY(nim_game_best_move(q->game, nim_match_config(q->match), &after, &wins));
    put_flag(q->out, "{\"wins\":", wins);
    put_move(q, ",\"move\":", nim_match_config(q->match), after);
    fputc('}', q->out);
    return NIM_OK;
}

nim_status ask_why(question *q)
{
    const nim_config position = nim_match_config(q->match);
    const char *text;
    nim_config after;
    bool wins;
    TRY(nim_game_explain(q->game, position, &text));
    put_text(q->out, "{\"text\":", text);
    const nim_status status = nim_game_best_move(q->game, position, &after, &wins);
    if (status != NIM_NO_MOVE) TRY(status);
    if (status == NIM_OK && wins) put_move(q, ",\"best\":", position, after);
    fputc('}', q->out);
    return NIM_OK;
}

static void put_digits(FILE *out, nim_bits bits)
{
    fprintf(out, "\"value\":\"%" PRIu64 "\",\"digits\":[", nim_bin_inv2dec(bits));
    for (size_t i = 0; i < bits.length; i++) fprintf(out, "%s%d", i > 0 ? "," : "", bits.digits[i]);
    fputs("]}", out);
}

static nim_status put_table(const question *q, nim_config position)
{
    nim_bits sum = {0};
    const char *comma = "";
    fputs(",\"table\":{\"rows\":[", q->out);
    for (size_t row = 0; row < position.count; row++) {
        uint64_t value;
        if (position.heaps[row] == 0) continue;
        TRY(nim_game_value(q->game, (nim_config){position.heaps + row, 1}, &value));
        sum = nim_xor(sum, nim_dec2bin_inv(value));
        fprintf(q->out, "%s{\"row\":%zu,", comma, row);
        put_digits(q->out, nim_dec2bin_inv(value));
        comma = ",";
    }
    fputs("],\"sum\":{", q->out);
    put_digits(q->out, sum);
    fputc('}', q->out);
    return NIM_OK;
}

/* The table is there only where it decides the game. */
nim_status ask_study(question *q)
{
    const nim_config position = nim_match_config(q->match);
    const nim_method method = nim_game_method(q->game);
    nim_successors *moves;
    bool wins;
    TRY(nim_game_wins(q->game, position, &wins));
    put_flag(q->out, "{\"wins\":", wins);
    if (nim_game_rules(q->game) && method <= NIM_BY_MISERE_KAYLES) TRY(put_table(q, position));
    fputs(",\"working\":", q->out);
    TRY(ask_why(q));
    TRY(nim_game_winning_moves(q->game, position, &moves));
    TRY(put_moves(q, ",\"winning\":", position, moves, MOST_WINNING));
    fputc('}', q->out);
    return NIM_OK;
}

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

/* The rules, and the last heap. */
nim_status ask_explore(question *q)
{
    nim_game *game;
    nim_heap last = 0;
    size_t count;
    TRY(nim_game_parse(q->texts[0], NIM_NORMAL, &options, &game, &q->error));
    adopt(q, game);
    nim_solver *solver = nim_game_solver(q->game);
    if (!solver)
        return refuse(q, "this game is not played on single heaps, so it has no sequence to plot");
    const nim_status read =
        nim_config_parse(q->texts[1], strlen(q->texts[1]), &last, 1, &count, &q->error);
    if (read != NIM_LIMIT) TRY(read);
    if (count != 1 || last > MOST_HEAPS)
        return refuse(q, "the last heap must be one number, at most 1e8");

    nim_period period, seen = {0};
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
