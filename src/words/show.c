/* Positions and moves as text. */
#include "words/words.h"

void nim_show_heaps(nim_config heaps, nim_text *out)
{
    if (heaps.count == 0) nim_append(out, "[]");
    for (size_t i = 0; i < heaps.count && !nim_is_full(out); i++)
        nim_append(out, "%s%" PRIu64, i > 0 ? " " : "", heaps.heaps[i]);
}

void nim_show_position(const nim_game *game, nim_config position, nim_text *out)
{
    const size_t width = game->search->tree.width;
    nim_config component;
    if (game->ruleset->show_position) game->ruleset->show_position(game, position, out);
    else if (width != LIBNIM_COUNTED || position.count == 0 || !nim_suits_width(position, width))
        nim_show_heaps(position, out);
    else
        for (size_t at = 0; nim_next_component(position, width, &at, &component);) {
            nim_show_heaps(component, out);
            if (at < position.count) nim_append(out, " + ");
        }
}

nim_brief nim_game_briefly(const nim_game *game, nim_config position)
{
    nim_brief brief;
    nim_text out = nim_fixed_text(brief.text, sizeof brief.text - 3);
    nim_show_position(game, position, &out);
    char *last_space = strrchr(brief.text, ' ');
    if (nim_is_full(&out)) memcpy(last_space ? last_space : brief.text + out.size - 2, " ...", 5);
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
