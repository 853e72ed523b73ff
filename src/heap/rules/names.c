/* The list of named games. A name is only notation: no answer is looked up by it. */
#include "heap/rules/names.h"

#include <nim/words.h>
#include <string.h>

#include <stddef.h>

const nim_name nim_names[] = {
    {"kayles", NULL, "0.77", "a row of n pins; a move knocks down one, or two neighbours"},
    {"dawsons-chess", NULL, "0.137", "n files of three squares, each with two opposed pawns"},
    {"dawsons-kayles", NULL, "0.07", "a row of n pins; a move knocks down two neighbours"},
    {"officers", NULL, "0.6",
     "n counters; a move removes one, never the last, and may split the rest in two"},
    {"grundy", "grundys-game", "4!.0", "n counters; a move splits them into two unequal heaps"},
    {"lasker", "laskers-nim", "4.[3]", "n counters; a move removes some, or splits them in two"},
    {NULL, NULL, NULL, NULL},
};

const nim_name nim_other_names[] = {
    {.name = "wythoff", .in_books = "wythoffs-game"},
    {.name = "moore"},
    {.name = "staircase", .in_books = "staircase-nim"},
    {.name = "silver-dollar"},
    {.name = "euclid", .in_books = "euclids-game"},
    {.name = "fibonacci-nim"},
    {.name = "chomp"},
    {.name = "vector"},
    {.name = "cram"},
    {.name = "node-kayles"},
    {.name = "arc-kayles"},
    {.name = NULL},
};

/* The end of the list, if the game is not on it. */
static const nim_name *entry_of(const nim_rules *rules)
{
    const nim_name *game = nim_names;
    while (game->name && strcmp(game->notation, nim_rules_text(rules)) != 0) game++;
    return game;
}

const char *nim_rules_name(const nim_rules *rules)
{
    return entry_of(rules)->name;
}

const char *nim_rules_heap_meaning(const nim_rules *rules)
{
    return entry_of(rules)->heap;
}
