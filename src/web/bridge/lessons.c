/* Questions about the theory of a position. */
#include "bridge.h"

enum { MOST_WINNING = 60 };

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
    bool wins;
    TRY(nim_game_wins(q->game, position, &wins));
    put_flag(q->out, "{\"wins\":", wins);
    if (nim_game_rules(q->game) && method <= NIM_BY_MISERE_KAYLES) TRY(put_table(q, position));
    fputs(",\"working\":", q->out);
    TRY(ask_why(q));
    fputc('}', q->out);
    return NIM_OK;
}

nim_status ask_winning(question *q)
{
    nim_successors *moves;
    TRY(nim_game_winning_moves(q->game, nim_match_config(q->match), &moves));
    return put_moves(q, "", nim_match_config(q->match), moves, MOST_WINNING);
}

/* Nobody asks for it, and it can need a far longer search than the outcome, so it gives up soon. */
nim_status ask_remoteness(question *q)
{
    uint64_t remoteness;
    q->patience = 3;
    TRY(nim_game_remoteness(q->game, nim_match_config(q->match), &remoteness));
    fprintf(q->out, "\"%" PRIu64 "\"", remoteness);
    return NIM_OK;
}
