/* Numbers, strings and moves, written as JSON. */
#include "json.h"

#include <inttypes.h>
#include <string.h>

#include "heaps.h"
#include "print.h"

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

void write_json_list(FILE *out, const char *before, nim_config numbers)
{
    fprintf(out, "%s[", before);
    for (size_t i = 0; i < numbers.count; i++)
        write_json_number(out, i > 0 ? "," : "", numbers.heaps[i]);
    fputc(']', out);
}

void print_json_list(const char *before, const uint64_t *numbers, size_t count)
{
    write_json_list(stdout, before, (nim_config){numbers, count});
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

void print_json_heaps(const job *j, const char *before, nim_config heaps)
{
    if (j->names.count == 0) {
        print_json_list(before, heaps.heaps, heaps.count);
        return;
    }
    printf("%s[", before);
    for (size_t i = 0; i < heaps.count; i++)
        print_json_string(i > 0 ? "," : "", j->names.at[heaps.heaps[i]]);
    putchar(']');
}

void write_json_pick(FILE *out, nim_game *game, nim_config from, nim_config to)
{
    char text[512];
    if (!is_picked(game)) return;
    nim_game_format_move(game, from, to, text, sizeof text);
    write_json_string(out, ",\"words\":", text);
}

static void print_json_share(nim_game *sum, nim_config from, nim_config to)
{
    nim_config before, after;
    for (size_t a = 0, b = 0, part = 1; next_part(from, &a, &before) && next_part(to, &b, &after);
         part++) {
        if (a == b && memcmp(before.heaps, after.heaps, after.count * sizeof *to.heaps) == 0)
            continue;
        printf("\"part\":%zu", part);
        print_json_list(",\"heaps\":", after.heaps, after.count);
        write_json_pick(stdout, nim_game_part(sum, part - 1), before, after);
        return;
    }
}

void print_json_move(const job *j, nim_config from, nim_config to)
{
    if (nim_game_part(j->game, 0)) {
        print_json_share(j->game, from, to);
    } else if (nim_game_rules(j->game)) {
        nim_move move = {0};
        nim_move_between(from, to, &move);
        printf("\"row\":%zu", move.index + 1);
        print_json_number(",\"from\":", from.heaps[move.index]);
        print_json_list(",\"to\":", move.parts, move.part_count);
    } else {
        print_json_heaps(j, "\"heaps\":", to);
        write_json_pick(stdout, j->game, from, to);
    }
}
