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

void print_game(const job *j)
{
    nim_game *game = j->game;
    fputs("Rules: ", stdout);
    if (nim_game_part(game, 0)) printf("a sum of games; %s.\n", nim_game_description(game));
    else print_rules(game);
    for (size_t i = 0; nim_game_part(game, i); i++) {
        printf("  Part %zu: ", i + 1);
        print_rules(nim_game_part(game, i));
    }
    printf("%s%s\n", convention_words(game), j->set.draws ? " Endless play is a draw." : "");
}

void print_heap(const job *j, nim_heap heap)
{
    if (j->names.count == 0) {
        printf("%" PRIu64, heap);
        return;
    }
    const char *name = j->names.at[heap];
    const bool is_tuple = *name == '(' && name[strlen(name) - 1] == ')';
    const bool quoted = !is_tuple && (strpbrk(name, " ,;\"(") || strstr(name, "->"));
    if (quoted) putchar('"');
    for (; *name; name++) printf(quoted && *name == '"' ? "\"%c" : "%c", *name);
    if (quoted) putchar('"');
}

static void print_heaps(const job *j, nim_config config, bool are_vertices)
{
    enum { MOST = 32, SHOWN = 6 };
    const char *noun = are_vertices ? "vertices" : "rows";
    for (size_t i = 0; i < (config.count > MOST ? SHOWN : config.count); i++) {
        if (i > 0) putchar(' ');
        print_heap(j, config.heaps[i]);
    }
    if (config.count == 0) printf("no %s", noun);
    if (config.count > MOST) printf(" ... (%zu %s)", config.count, noun);
}

bool find_picture(const job *j, const nim_game *game, nim_config position, picture *p)
{
    return !nim_game_rules(game) && !j->set.edges &&
           nim_game_format_position(game, position, p->text, sizeof p->text) < sizeof p->text &&
           strpbrk(p->text, "#X");
}

bool lists_vertices(const nim_game *game)
{
    return strstr(nim_game_text(game), "-kayles:");
}

bool is_picked(const nim_game *game)
{
    const char *text = nim_game_text(game);
    return lists_vertices(game) || strcmp(text, "cram") == 0 || strcmp(text, "treblecross") == 0;
}

void print_part(const job *j, const nim_game *game, nim_config position)
{
    picture p;
    if (find_picture(j, game, position, &p)) fputs(p.text, stdout);
    else print_heaps(j, position, lists_vertices(game));
}

void print_position(const job *j, nim_config position)
{
    if (!nim_game_part(j->game, 0)) print_part(j, j->game, position);
    nim_config part;
    for (size_t at = 0, i = 0; nim_game_part(j->game, i) && next_part(position, &at, &part); i++) {
        print_part(j, nim_game_part(j->game, i), part);
        if (at < position.count) fputs(" | ", stdout);
    }
}

void print_move(const nim_game *game, nim_config from, nim_config to)
{
    char text[512];
    nim_game_format_move(game, from, to, text, sizeof text);
    fputs(text, stdout);
}

void write_genus(FILE *out, uint64_t nim_value, const uint64_t *exponents, size_t count)
{
    fprintf(out, "%" PRIu64 "^", nim_value);
    for (size_t i = 0; i < count; i++)
        fprintf(out, exponents[i] < 10 ? "%" PRIu64 : "(%" PRIu64 ")", exponents[i]);
}
