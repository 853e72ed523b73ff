/* How games, heaps and moves are written, for people and as JSON. */
#include <string.h>

#include "cli.h"

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

void print_rules_name(const nim_rules *rules)
{
    enum { LONGEST = 40 };
    const char *text = nim_rules_text(rules);
    const char *name = nim_rules_name(rules);
    if (name) printf("%s, ", name);
    printf("%.*s%s", LONGEST, text, strnlen(text, LONGEST + 1) > LONGEST ? "..." : "");
}

const char *convention_words(const nim_rules *rules)
{
    return nim_rules_convention(rules) == NIM_MISERE ? "Misere play: whoever moves last loses."
                                                     : "Normal play: whoever moves last wins.";
}

void print_game(const nim_rules *rules)
{
    fputs("Rules: ", stdout);
    print_rules_name(rules);
    printf(" (%s).\n%s\n", nim_rules_description(rules), convention_words(rules));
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

void print_move(nim_config config, const nim_move *move)
{
    char text[256];
    nim_move_format(config, move, text, sizeof text);
    fputs(text, stdout);
}

static bool quoted;

void quote_json_numbers(bool quoting)
{
    quoted = quoting;
}

void print_json_number(const char *before, uint64_t number)
{
    printf(quoted ? "%s\"%" PRIu64 "\"" : "%s%" PRIu64, before, number);
}

void print_json_list(const char *before, const uint64_t *numbers, size_t count)
{
    printf("%s[", before);
    for (size_t i = 0; i < count; i++) print_json_number(i > 0 ? "," : "", numbers[i]);
    putchar(']');
}

void print_json_string(const char *before, const char *text)
{
    printf("%s\"", before);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c == '\n') fputs("\\n", stdout);
        else if (*c < ' ' || *c == '"' || *c == '\\') printf("\\u%04x", *c);
        else putchar(*c);
    }
    putchar('"');
}

void print_json_move(nim_config config, const nim_move *move)
{
    printf("\"row\":%zu", move->index + 1);
    print_json_number(",\"from\":", config.heaps[move->index]);
    print_json_list(",\"to\":", move->parts, move->part_count);
}
