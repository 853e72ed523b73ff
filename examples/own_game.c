/* Any game, by callback: divide a heap by 2 to 6, rounding down. A huge heap reaches few others. */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>

static nim_status list_options(void *user, nim_config heap, nim_choices *choices)
{
    (void)user;
    for (nim_heap divisor = 2; divisor <= 6 && heap.heaps[0] > 0; divisor++) {
        const nim_heap left = heap.heaps[0] / divisor;
        nim_choices_add(choices, &left, 1);
    }
    return NIM_OK;
}

int main(void)
{
    /* With a width of 1, each heap of a position is a game of its own. */
    const nim_definition rules = {.size = sizeof rules, .list = list_options, .width = 1};
    const nim_heap heaps[] = {1000000000000000000, 12345};
    nim_game *game;
    if (nim_game_from_callback(&rules, NIM_NORMAL, NULL, &game) != NIM_OK) return 1;

    uint64_t value;
    nim_config after;
    bool wins;
    nim_error error;
    nim_status status = nim_game_value(game, (nim_config){heaps, 1}, &value);
    if (status == NIM_OK) status = nim_game_best_move(game, (nim_config){heaps, 2}, &after, &wins);
    if (status == NIM_OK) {
        printf("10^18 has nim value %" PRIu64 "\n", value);
        printf("beside 12345 it is %s: leave %" PRIu64 " %" PRIu64 "\n", wins ? "won" : "lost",
               after.heaps[0], after.heaps[1]);
    } else {
        nim_game_failure(game, status, &error);
        fprintf(stderr, "%s\n", error.message);
    }
    nim_game_free(game);
    return status != NIM_OK;
}
