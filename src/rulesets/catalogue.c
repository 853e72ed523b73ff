/* The games to offer. */
#include <nim/words.h>

#include "heap/rules/names.h"
#include "rulesets/notation.h"

static const char *const examples[] = {
    "nim",         "take:1-3",       "take:1,3,4", "take:2-5,9",  "take:squares",
    "take:primes", "take:fibonacci", "take:half",  "allbut:2,3,7"};

static const char *const others[] = {"vector:(1,0)*,(0,1)*,(1,1)*,(2,1),(1,2)", "treblecross",
                                     "cram"};

const char *nim_catalogue(size_t index)
{
    if (index < NIM_COUNT(examples)) return examples[index];
    const nim_name *game = nim_names;
    for (index -= NIM_COUNT(examples); index > 0 && game->name; index--) game++;
    if (game->name) return game->name;
    size_t classics = 0;
    while (nim_classic_at(classics)) classics++;
    const nim_classic *classic = nim_classic_at(index);
    if (classic) return classic->example ? classic->example : classic->name;
    return index - classics < NIM_COUNT(others) ? others[index - classics] : NULL;
}

const nim_preset *nim_preset_at(size_t index)
{
    static const nim_heap film[] = {1, 3, 5, 7}, twenty = 20, twenty_one = 21;
    static const nim_preset presets[] = {{"marienbad", "nim", NIM_MISERE, {film, 4}},
                                         {"matches", "take:1-2", NIM_NORMAL, {&twenty, 1}},
                                         {"21", "take:1-3", NIM_MISERE, {&twenty_one, 1}}};
    return index < NIM_COUNT(presets) ? &presets[index] : NULL;
}
