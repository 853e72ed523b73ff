/* Any text is refused with a cause, or gives rules whose canonical text is stable and that play. */
#include "fuzz.h"

static void try_playing(const nim_rules *rules, nim_heap heap)
{
    nim_solver *solver;
    bool theory, search;
    require(nim_solver_new(rules, &frugal, &solver) == NIM_OK);
    nim_config config = {(nim_heap[]){2, 7}, 2};
    if (nim_wins(solver, config, &theory) == NIM_OK &&
        nim_wins_bruteforce(solver, config, &search) == NIM_OK)
        require(theory == search);
    require_sound_move(rules, solver, heap);
    nim_solver_free(solver);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    nim_rules *rules, *again;
    nim_error error;
    if (nim_rules_parse(text, (nim_convention)(size % 2), NULL, &rules, &error) == NIM_OK) {
        require(nim_rules_parse(nim_rules_text(rules), NIM_NORMAL, NULL, &again, NULL) == NIM_OK);
        require(strcmp(nim_rules_text(rules), nim_rules_text(again)) == 0);
        /* nimber puts both texts into JSON, DOT and SVG without escaping. */
        require(!strpbrk(nim_rules_text(rules), "\"\\<>&") &&
                !strpbrk(nim_rules_description(rules), "\"\\<>&"));
        try_playing(rules, size % 16 == 0 ? UINT64_MAX - size : size % 20);
        nim_rules_free(again);
        nim_rules_free(rules);
    } else {
        require(error.offset <= strlen(text) && error.message[0]);
    }
    free(text);
    return 0;
}
