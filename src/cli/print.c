/* Games, heaps and moves, written for people. */
#include "print.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "heaps.h"

void print_game_name(const nim_game *game)
{
    enum { LONGEST = 40 };
    const char *text = nim_game_text(game);
    const char *name = nim_game_rules(game) ? nim_rules_name(nim_game_rules(game)) : NULL;
    if (name) printf("%s, ", name);
    printf("%.*s%s", LONGEST, text, strnlen(text, LONGEST + 1) > LONGEST ? "..." : "");
}

const char *convention_words(const nim_game *game)
{
    return nim_game_convention(game) == NIM_MISERE ? "Misere play: whoever moves last loses."
                                                   : "Normal play: whoever moves last wins.";
}

static void print_rules(const nim_game *game)
{
    print_game_name(game);
    printf(" (%s).\n", nim_game_description(game));
}

void print_game(nim_game *game)
{
    fputs("Rules: ", stdout);
    if (nim_game_part(game, 0)) printf("a sum of games; %s.\n", nim_game_description(game));
    else print_rules(game);
    for (size_t i = 0; nim_game_part(game, i); i++) {
        printf("  Part %zu: ", i + 1);
        print_rules(nim_game_part(game, i));
    }
    puts(convention_words(game));
}

void print_heaps(nim_config config)
{
    enum { MOST = 32, SHOWN = 6 };
    char text[MOST * 21];
    nim_config_format((nim_config){config.heaps, config.count > MOST ? SHOWN : config.count}, text,
                      sizeof text);
    fputs(config.count > 0 ? text : "no rows", stdout);
    if (config.count > MOST) printf(" ... (%zu rows)", config.count);
}

void print_position(nim_game *game, nim_config position)
{
    if (!nim_game_part(game, 0)) {
        print_heaps(position);
        return;
    }
    nim_config part;
    for (size_t at = 0; next_part(position, &at, &part);) {
        print_heaps(part);
        if (at < position.count) fputs(" | ", stdout);
    }
}

void print_move(const nim_game *game, nim_config from, nim_config to)
{
    char text[512];
    nim_game_format_move(game, from, to, text, sizeof text);
    fputs(text, stdout);
}

void print_genus(uint64_t nim_value, const uint64_t *exponents, size_t count)
{
    printf("%" PRIu64 "^", nim_value);
    for (size_t i = 0; i < count; i++)
        printf(exponents[i] < 10 ? "%" PRIu64 : "(%" PRIu64 ")", exponents[i]);
}
