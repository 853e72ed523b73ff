/* Worked solutions for games with cycles. */
#include "game/draws.h"
#include "words/words.h"

enum { MOST_EXPLAINED = 8, MOST_EXITS = 12 };

nim_status nim_show_value(nim_total total, nim_text *out)
{
    nim_config exits = {0};
    if (total.unlabelled == 0) {
        nim_append(out, "value %" PRIu64 ".\n", total.value);
        return NIM_OK;
    }
    const bool infinite = total.infinite > 0;
    if (infinite) NIM_TRY(nim_find_exits(total, &exits));
    nim_append(out, "%s%s", infinite ? "an infinite value, with " : "no known value",
               !infinite          ? ""
               : exits.count == 0 ? "no exit"
               : exits.count == 1 ? "the exit"
                                  : "the exits");
    for (size_t i = 0; i < NIM_MIN(exits.count, MOST_EXITS); i++)
        nim_append(out, "%s %" PRIu64, i > 0 ? "," : "", exits.heaps[i]);
    nim_append(out, "%s.\n", exits.count > MOST_EXITS ? " and more" : "");
    return NIM_OK;
}

nim_status nim_show_total(nim_total total, const char *pieces, nim_text *out)
{
    if (total.unlabelled == 0)
        nim_append(out, "  The XOR for all %s is %" PRIu64 ", and a position loses if that is 0.\n",
                   pieces, total.value);
    else if (total.unlabelled > 1)
        nim_append(
            out,
            "  Two values are infinite. A move ends at most one, so neither player can win.\n");
    else
        nim_append(out,
                   "  The finite values have the XOR %" PRIu64
                   ". The one that is left wins by a move to that\n"
                   "  value, if it has such an exit; and otherwise play goes on for ever.\n",
                   total.value);
    return NIM_OK;
}

nim_status nim_reason_with_draws(nim_game *game, nim_config position, nim_text *out)
{
    if (!nim_goes_by_values(game, position)) {
        nim_append(
            out,
            "  Working back from the end, a position is won if some move leaves a lost one, and\n"
            "  lost if every move leaves a won one. What is never found won or lost is drawn.\n");
        return NIM_OK;
    }
    nim_append(
        out,
        "  Each component has a nim value, or an infinite one if its player can go on for ever.\n"
        "  The exits of an infinite one are the finite values that it can move to.\n");
    nim_total total;
    nim_config component;
    for (size_t at = 0, start = 0, shown = 0;
         shown++ < MOST_EXPLAINED &&
         nim_next_component(position, game->search->tree.width, &at, &component);
         start = at) {
        component = (nim_config){position.heaps + start, at - start};
        NIM_TRY(nim_total_of(game, component, NIM_AS_KNOWN, &total));
        nim_append(out, "    %s has ", nim_game_briefly(game, component).text);
        NIM_TRY(nim_show_value(total, out));
    }
    NIM_TRY(nim_total_of(game, position, NIM_AS_KNOWN, &total));
    return nim_show_total(total, "components", out);
}
