/* Ruler: turn over a run of neighbouring coins, whose rightmost goes from heads to tails.
 * In such a game each head is a game of its own, since two heads on one place cancel. */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>

enum { PLACES = 16 };

/* An option of one head lists the new heads that it makes on its left. */
static nim_status list_options(void *user, nim_config head, nim_choices *choices)
{
    (void)user;
    nim_heap heads[PLACES];
    for (size_t count = 0; count < head.heaps[0]; count++) {
        nim_choices_add(choices, heads, count);
        heads[count] = head.heaps[0] - count - 1;
    }
    return NIM_OK;
}

int main(void)
{
    const nim_definition rules = {.size = sizeof rules, .list = list_options, .width = 1};
    nim_game *game;
    uint64_t values[PLACES + 1] = {0};
    nim_status status = nim_game_from_callback(&rules, NIM_NORMAL, NULL, &game);
    printf("values from place 1:");
    for (nim_heap place = 1; place <= PLACES && status == NIM_OK; place++) {
        status = nim_game_value(game, (nim_config){&place, 1}, &values[place]);
        printf(" %" PRIu64, values[place]);
    }
    /* Turning rectangles is Ruler in two directions, so its values are nim products. */
    printf("\na head in row 4, column 10 of a grid has value %" PRIu64 "\n",
           nim_product(values[4], values[10]));
    if (status != NIM_OK) fprintf(stderr, "%s\n", nim_status_text(status));
    nim_game_free(game);
    return status != NIM_OK;
}
