/* nimber rules: the notation and the named games. */
#include "cli.h"

static void print_entry(const job *j, const char *game, const nim_rules *rules)
{
    const char *text = nim_rules_text(rules), *words = nim_rules_description(rules);
    const char *heap = nim_rules_heap_meaning(rules);
    if (j->set.json) {
        printf("{\"name\":\"%s\",\"rules\":\"%s\",\"description\":\"%s\"", game, text, words);
        if (heap) print_json_string(",\"heap\":", heap);
        puts("}");
    } else if (heap) {
        printf("  %-16s%s: %s\n  %-16sHeap n is %s.\n", game, text, words, "", heap);
    } else {
        printf("  %-16s%s\n", game, words);
    }
}

static result print_games(const job *j, bool named)
{
    const char *game;
    for (size_t i = 0; (game = nim_catalogue(i)); i++) {
        nim_rules *rules;
        TRY(report(j, nim_rules_parse(game, NIM_NORMAL, NULL, &rules, NULL), ""));
        if ((nim_rules_name(rules) != NULL) == named) print_entry(j, game, rules);
        nim_rules_free(rules);
    }
    return DONE;
}

result run_rules(job *j)
{
    if (!j->set.json)
        puts("Give the rules with -r. Letter case and spaces do not matter.\n\nTaking:");
    TRY(print_games(j, false));
    if (!j->set.json)
        puts("\nTaking and splitting, by a code such as 0.77, 4.3 or 0.3F:\n"
             "  Digit j, counted from 0 before the point, is about taking j. It is the sum of\n"
             "  1 to allow emptying the row, 2 for leaving one part, 4 for two, 8 for three\n"
             "  and 16 for four. Digits are 0-9 and A-V.\n"
             "  0.3[03]         digits in brackets repeat for ever\n"
             "  4!.0            '!' after a digit demands unequal parts\n\nNamed games:");
    return print_games(j, true);
}
