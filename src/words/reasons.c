/* Worked solutions for any game. */
#include <nim/words.h>

#include "rulesets/classics/classic.h"
#include "rulesets/sum/sum.h"

enum { MOST_PARTS = 8 }; /* shown singly */

static nim_status show_parts(nim_game *game, nim_config position, nim_text *out)
{
    nim_append(out, "  Each part acts like a Nim row whose size is its nim value.\n");
    nim_config piece;
    uint64_t value;
    for (size_t at = 0, i = 0;
         i < MOST_PARTS && nim_next_component(position, LIBNIM_COUNTED, &at, &piece); i++) {
        nim_game *part = nim_game_part(game, i);
        NIM_TRY(nim_game_value(part, piece, &value));
        nim_append(out, "    Part %zu, %.40s on %s, has value %" PRIu64 ".\n", i + 1,
                   nim_game_text(part), nim_game_briefly(part, piece).text, value);
    }
    NIM_TRY(nim_game_value(game, position, &value));
    nim_append(out, "  The XOR for all parts is %" PRIu64 ", and a position loses if that is 0.\n",
               value);
    return NIM_OK;
}

static nim_status show_reason(nim_game *game, nim_config position, nim_text *out)
{
    const nim_classic *classic = nim_classic_of(game);
    if (classic) {
        const nim_line_move m = nim_line_move_of(game, position);
        if (nim_ruling_on(game, &m) != NIM_NO_THEOREM) {
            classic->explain(&m, out);
            return NIM_OK;
        }
    }
    if (game->method != NIM_BY_VALUES) {
        nim_append(out,
                   "  A search decided this: a position is won if some move leaves a lost one,\n"
                   "  and lost if every move leaves a won one.\n");
        return NIM_OK;
    }
    if (nim_parts_of(game)) return show_parts(game, position, out);
    uint64_t value;
    NIM_TRY(nim_game_value(game, position, &value));
    nim_append(out,
               "  The nim value is the least number that is not the value of what a move leaves.\n"
               "  Here it is %" PRIu64 ", and a position loses if that is 0.\n",
               value);
    return NIM_OK;
}

static nim_status show_solution(nim_game *game, nim_config position, const char **text)
{
    nim_text out = {.context = &game->context, .chars = &game->words};
    nim_config after;
    bool wins;
    const nim_status status = nim_game_best_move(game, position, &after, &wins);
    if (status != NIM_NO_MOVE) NIM_TRY(status);
    if (status == NIM_NO_MOVE) nim_append(&out, "  No move is left, so the game is over.\n");
    else NIM_TRY(show_reason(game, position, &out));
    nim_append(&out, "  So the player to move %s.\n", wins ? "wins" : "loses");
    if (status == NIM_OK && wins) {
        char move[512];
        nim_game_format_move(game, position, after, move, sizeof move);
        nim_append(&out, "  A winning move is %s.\n", move);
    }
    *text = game->words;
    return out.status;
}

nim_status nim_game_explain(nim_game *game, nim_config position, const char **text)
{
    NIM_TRY(nim_game_admit(game, position));
    nim_game *lone = nim_parts_of(game) ? nim_lone_part(game) : NULL;
    nim_game *asked = lone ? lone : game;
    if (lone) position = (nim_config){position.heaps + 1, position.count - 1};
    nim_heap *copy = NULL; /* the position may be the last best move */
    NIM_TRY(nim_config_copy(&game->context, position, &copy));
    position.heaps = copy;
    const nim_status status = asked->solver ? nim_explain(asked->solver, position, text)
                                            : show_solution(asked, position, text);
    nim_free(&game->context, copy);
    if (lone) game->culprit = status != NIM_OK;
    return status;
}
