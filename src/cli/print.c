/* How games, heaps and moves are written, for people and as JSON. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

void print_rules_name(const nim_rules *rules)
{
    enum { LONGEST = 40 };
    const char *text = nim_rules_text(rules);
    const char *name = name_of_game(rules);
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

void print_heaps(FILE *out, nim_config config)
{
    enum { MOST = 32, SHOWN = 6 };
    char text[MOST * 21];
    nim_config_format((nim_config){config.heaps, config.count > MOST ? SHOWN : config.count}, text,
                      sizeof text);
    fputs(config.count > 0 ? text : "no rows", out);
    if (config.count > MOST) fprintf(out, " ... (%zu rows)", config.count);
}

void print_move(FILE *out, nim_config config, const nim_move *move)
{
    nim_heap take = config.heaps[move->index];
    for (size_t i = 0; i < move->part_count; i++) take -= move->parts[i];
    if (take == 0) fprintf(out, "row %zu: split into ", move->index + 1);
    else fprintf(out, "row %zu: take %" PRIu64 ", leaving ", move->index + 1, take);
    if (move->part_count == 0) fputs("nothing", out);
    for (size_t i = 0; i < move->part_count; i++)
        fprintf(out, "%s%" PRIu64,
                i == 0                     ? ""
                : i + 1 < move->part_count ? ", "
                                           : " and ",
                move->parts[i]);
}

void print_json_list(const uint64_t *numbers, size_t count)
{
    putchar('[');
    for (size_t i = 0; i < count; i++) printf(i > 0 ? ",%" PRIu64 : "%" PRIu64, numbers[i]);
    putchar(']');
}

void print_json_move(nim_config config, const nim_move *move)
{
    printf("\"row\":%zu,\"from\":%" PRIu64 ",\"to\":", move->index + 1, config.heaps[move->index]);
    print_json_list(move->parts, move->part_count);
}

result open_output(const settings *set)
{
    watch_wipe();
    if (!set->output || strcmp(set->output, "-") == 0) return DONE;
    int file = open(set->output, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (file < 0 || dup2(file, STDOUT_FILENO) < 0)
        return COMPLAIN(FAILED, "cannot write %s: %s", set->output, strerror(errno));
    return DONE;
}
