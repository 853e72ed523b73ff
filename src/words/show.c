/* Positions and moves as text. */
#include "words/words.h"

void nim_show_position(const nim_game *game, nim_config position, nim_text *out)
{
    if (game->ruleset->show_position) game->ruleset->show_position(game, position, out);
    else nim_show_components(&game->search->tree, position, out);
}

nim_brief nim_game_briefly(const nim_game *game, nim_config position)
{
    nim_brief brief;
    nim_text out = nim_begin_brief(&brief);
    nim_show_position(game, position, &out);
    nim_end_brief(&out);
    return brief;
}

void nim_show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out)
{
    if (game->ruleset->show_move) game->ruleset->show_move(game, from, to, out);
    else nim_append(out, "leave %s", to.count > 0 ? nim_game_briefly(game, to).text : "nothing");
}

size_t nim_game_format_move(const nim_game *game, nim_config position, nim_config after, char *text,
                            size_t size)
{
    nim_text out = nim_fixed_text(text, size);
    nim_show_move(game, position, after, &out);
    return out.length;
}

size_t nim_game_format_position(const nim_game *game, nim_config position, char *text, size_t size)
{
    nim_text out = nim_fixed_text(text, size);
    out.measures = true;
    nim_show_position(game, position, &out);
    return out.length;
}
