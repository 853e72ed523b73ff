/* The list of named games. A name is only notation: no answer is looked up by it. */
#include "heap/rules/names.h"

#include <stddef.h>

const nim_name nim_names[] = {
    {"kayles", NULL, "0.77", "a row of n pins; a move knocks down one, or two neighbours"},
    {"dawsons-chess", NULL, "0.137", "n files of three squares, each with two opposed pawns"},
    {"dawsons-kayles", NULL, "0.07", "a row of n pins; a move knocks down two neighbours"},
    {"treblecross", NULL, "0.007", "an empty strip of n - 2 cells: a strip of 6 is heap 8"},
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
    {.name = NULL},
};
