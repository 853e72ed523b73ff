/* Prints the nim value of a game by callback. memoized.py has the same games but Cram and the
 * knight.
 *
 *     callbacks [lowering] GAME NUMBER... */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cram.h"

static nim_status kayles(void *user, nim_config row, nim_choices *choices)
{
    (void)user;
    const nim_heap n = row.heaps[0];
    for (nim_heap take = 1; take <= 2; take++)
        for (nim_heap left = 0; take + 2 * left <= n; left++)
            nim_choices_add(choices, (nim_heap[]){left, n - take - left}, 2);
    return NIM_OK;
}

static nim_status wythoff(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap a = at.heaps[0], b = at.heaps[1];
    for (nim_heap t = 1; t <= a; t++) nim_choices_add(choices, (nim_heap[]){a - t, b}, 2);
    for (nim_heap t = 1; t <= b; t++) nim_choices_add(choices, (nim_heap[]){a, b - t}, 2);
    for (nim_heap t = 1; t <= a && t <= b; t++)
        nim_choices_add(choices, (nim_heap[]){a - t, b - t}, 2);
    return NIM_OK;
}

static nim_status squares(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    for (nim_heap root = 1; root * root <= at.heaps[0]; root++)
        nim_choices_add(choices, &(nim_heap){at.heaps[0] - root * root}, 1);
    return NIM_OK;
}

/* Divide either heap by 2 to 6, or both by 2. */
static nim_status divide(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap a = at.heaps[0], b = at.heaps[1];
    for (nim_heap by = 2; by <= 6; by++) {
        if (a > 0) nim_choices_add(choices, (nim_heap[]){a / by, b}, 2);
        if (b > 0) nim_choices_add(choices, (nim_heap[]){a, b / by}, 2);
    }
    return a > 0 && b > 0 ? nim_choices_add(choices, (nim_heap[]){a / 2, b / 2}, 2) : NIM_OK;
}

/* Take 2 from one heap, and 0 or 1 from the other. */
static nim_status knight(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap a = at.heaps[0], b = at.heaps[1];
    for (nim_heap other = 0; other <= 1; other++) {
        if (a >= 2 && b >= other) nim_choices_add(choices, (nim_heap[]){a - 2, b - other}, 2);
        if (b >= 2 && a >= other) nim_choices_add(choices, (nim_heap[]){a - other, b - 2}, 2);
    }
    return NIM_OK;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        nim_definition rules;
    } games[] = {{"kayles", {.list = kayles, .width = 1}},
                 {"wythoff", {.list = wythoff}},
                 {"squares", {.list = squares}},
                 {"divide", {.list = divide}},
                 {"knight", {.list = knight}},
                 {"cram", {.list = list_cram, .width = 1, .prune = 1}}};
    const bool lowers = argc > 1 && strcmp(argv[1], "lowering") == 0;
    argc -= lowers;
    argv += lowers;
    if (argc < 3 || argc > 4) return 2;
    nim_heap heaps[2];
    nim_config position = {heaps, 0};
    for (int i = 2; i < argc; i++) heaps[position.count++] = strtoull(argv[i], NULL, 10);
    nim_definition rules = {0};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++)
        if (strcmp(argv[1], games[i].name) == 0) rules = games[i].rules;
    rules.size = sizeof rules;
    rules.lowers = lowers;
    if (rules.list == list_cram && position.count-- == 2) heaps[0] = cram_board(heaps[0], heaps[1]);

    nim_game *game;
    uint64_t value;
    nim_status status = nim_game_from_callback(&rules, NIM_NORMAL, NULL, &game);
    if (status == NIM_OK) status = nim_game_value(game, position, &value);
    if (status == NIM_OK) printf("%" PRIu64 "\n", value);
    nim_game_free(game);
    return status != NIM_OK;
}
