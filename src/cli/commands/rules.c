/* nimber rules: the notation and the named games. */
#include <string.h>

#include "cli.h"

static const char *const examples[] = {
    "nim",         "take:1-3",       "take:1,3,4", "take:2-5,9",  "take:squares",
    "take:primes", "take:fibonacci", "take:half",  "allbut:2,3,7"};

static const char *const names[] = {"kayles",   "dawsons-chess", "dawsons-kayles", "treblecross",
                                    "officers", "grundy",        "lasker"};

const char *name_of_game(const nim_rules *rules)
{
    const char *name = NULL;
    for (size_t i = 0; i < COUNT(names); i++) {
        nim_rules *named;
        if (nim_rules_parse(names[i], NIM_NORMAL, NULL, &named, NULL) != NIM_OK) continue;
        if (strcmp(nim_rules_text(named), nim_rules_text(rules)) == 0) name = names[i];
        nim_rules_free(named);
    }
    return name;
}

static result print_games(const job *j, const char *const *games, size_t count, bool with_code)
{
    for (size_t i = 0; i < count; i++) {
        nim_rules *rules;
        TRY(report(j, nim_rules_parse(games[i], NIM_NORMAL, NULL, &rules, NULL), ""));
        const char *text = nim_rules_text(rules), *words = nim_rules_description(rules);
        if (j->set.json)
            printf("{\"name\":\"%s\",\"rules\":\"%s\",\"description\":\"%s\"}\n", games[i], text,
                   words);
        else
            printf("  %-16s%s%s%s\n", games[i], with_code ? text : "", with_code ? ": " : "",
                   words);
        nim_rules_free(rules);
    }
    return DONE;
}

result run_rules(job *j)
{
    if (!j->set.json)
        puts("Give the rules with -r. Letter case and spaces do not matter.\n\nTaking:");
    TRY(print_games(j, examples, COUNT(examples), false));
    if (!j->set.json)
        puts("\nTaking and splitting, by a code such as 0.77, 4.3 or 0.3F:\n"
             "  Digit j, counted from 0 before the point, is about taking j. It is the sum of\n"
             "  1 to allow emptying the row, 2 for leaving one part, 4 for two, 8 for three\n"
             "  and 16 for four. Digits are 0-9 and A-V.\n"
             "  0.3[03]         digits in brackets repeat for ever\n"
             "  4!.0            '!' after a digit demands unequal parts\n\nNamed games:");
    return print_games(j, names, COUNT(names), true);
}
