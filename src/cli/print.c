/* How games, heaps and moves are written, for people and as JSON. */
#include <string.h>

#include "cli.h"

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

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

static bool quoted;

void quote_json_numbers(bool quoting)
{
    quoted = quoting;
}

void write_json_number(FILE *out, const char *before, uint64_t number)
{
    fprintf(out, quoted ? "%s\"%" PRIu64 "\"" : "%s%" PRIu64, before, number);
}

void print_json_number(const char *before, uint64_t number)
{
    write_json_number(stdout, before, number);
}

void print_json_list(const char *before, const uint64_t *numbers, size_t count)
{
    printf("%s[", before);
    for (size_t i = 0; i < count; i++) print_json_number(i > 0 ? "," : "", numbers[i]);
    putchar(']');
}

void write_json_string(FILE *out, const char *before, const char *text)
{
    fprintf(out, "%s\"", before);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c == '\n') fputs("\\n", out);
        else if (*c < ' ' || *c == '"' || *c == '\\') fprintf(out, "\\u%04x", *c);
        else fputc(*c, out);
    }
    fputc('"', out);
}

void print_json_string(const char *before, const char *text)
{
    write_json_string(stdout, before, text);
}

static void print_json_share(nim_config from, nim_config to)
{
    nim_config before, after;
    for (size_t a = 0, b = 0, part = 1; next_part(from, &a, &before) && next_part(to, &b, &after);
         part++) {
        if (a == b && memcmp(before.heaps, after.heaps, after.count * sizeof *to.heaps) == 0)
            continue;
        printf("\"part\":%zu", part);
        print_json_list(",\"heaps\":", after.heaps, after.count);
        return;
    }
}

void print_json_move(nim_game *game, nim_config from, nim_config to)
{
    if (nim_game_part(game, 0)) {
        print_json_share(from, to);
    } else if (nim_game_rules(game)) {
        nim_move move = {0};
        nim_move_between(from, to, &move);
        printf("\"row\":%zu", move.index + 1);
        print_json_number(",\"from\":", from.heaps[move.index]);
        print_json_list(",\"to\":", move.parts, move.part_count);
    } else {
        print_json_list("\"heaps\":", to.heaps, to.count);
    }
}
