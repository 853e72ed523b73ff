/* nimber rules: the notation and the named games. */
#include <string.h>

#include "cli.h"

typedef enum family { TAKING, NAMED, CLASSIC } family;

static void print_entry(const job *j, const char *game, const nim_game *made)
{
    const char *text = nim_game_text(made), *words = nim_game_description(made);
    const char *heap = nim_game_rules(made) ? nim_rules_heap_meaning(nim_game_rules(made)) : NULL;
    if (j->set.json) {
        printf("{\"name\":\"%s\",\"rules\":\"%s\",\"description\":\"%s\"", game, text, words);
        if (heap) print_json_string(",\"heap\":", heap);
        printf(",\"heap_rules\":%s}\n", nim_game_rules(made) ? "true" : "false");
    } else if (heap) {
        printf("  %-16s%s: %s\n  %-16sHeap n is %s.\n", game, text, words, "", heap);
    } else if (strlen(game) >= 16) {
        printf("  %s\n  %-16s%s\n", game, "", words);
    } else {
        printf("  %-16s%s\n", game, words);
    }
}

static result print_games(const job *j, family wanted)
{
    const char *game;
    for (size_t i = 0; (game = nim_catalogue(i)); i++) {
        nim_game *made;
        TRY(report(j, nim_game_parse(game, NIM_NORMAL, NULL, &made, NULL), ""));
        const nim_rules *rules = nim_game_rules(made);
        if (wanted == (!rules ? CLASSIC : nim_rules_name(rules) ? NAMED : TAKING))
            print_entry(j, game, made);
        nim_game_free(made);
    }
    return DONE;
}

result run_rules(job *j)
{
    if (!j->set.json)
        puts("Give the rules with -r. Letter case and spaces do not matter.\n\nTaking:");
    TRY(print_games(j, TAKING));
    if (!j->set.json)
        puts("\nTaking and splitting, by a code such as 0.77, 4.3 or 0.3F:\n"
             "  Digit j, counted from 0 before the point, is about taking j. It is the sum of\n"
             "  1 to allow emptying the row, 2 for leaving one part, 4 for two, 8 for three\n"
             "  and 16 for four. Digits are 0-9 and A-V.\n"
             "  0.3[03]         digits in brackets repeat for ever\n"
             "  0.0^{9}7^{11}   a digit so many times: here, take 10 to 20 neighbours\n"
             "  4!.0            '!' after a digit demands unequal parts, '=' equal ones,\n"
             "                  and '?' ones that are not all equal\n"
             "  0.{1,3!,6}      a digit as a list of the numbers of parts, up to 8\n"
             "  {2+}!.0         2 parts or more; the digit '*' is any number\n\nNamed games:");
    TRY(print_games(j, NAMED));
    if (!j->set.json) puts("\nGames of several rows at once, or of cells:");
    TRY(print_games(j, CLASSIC));
    if (!j->set.json)
        puts("\nFor a sum of games, write RULES=HEAPS for each part: kayles=7 wythoff=3,5\n"
             "For node-kayles or arc-kayles, give the graph by --edges or --graphs, or after a\n"
             "colon: in graph6, or as in node-kayles:1-2,2-3.\n"
             "For tokens on a graph, give its edges with --edges, and the tokens' vertices.");
    return DONE;
}
