/* Three questions about games of several heaps, each of at most LAST.
 *
 *     vectors wythoff LAST   the nim value of the largest position of Wythoff's game
 *     vectors fixed LAST     how many positions lose with the moves (2,6), (3,3), (6,1) and (19,6)
 *     vectors three LAST     the total of the ascending losses, where a move takes the same number
 *                            from one, two or three of three heaps */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static nim_status add_up(nim_losses *losses, uint64_t *total)
{
    nim_status status;
    for (nim_config p; (status = nim_losses_next(losses, &p)) == NIM_OK;)
        if (p.heaps[0] <= p.heaps[1] && p.heaps[1] <= p.heaps[2])
            *total += p.heaps[0] + p.heaps[1] + p.heaps[2];
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

int main(int argc, char **argv)
{
    if (argc != 3) return 2;
    const bool wythoff = strcmp(argv[1], "wythoff") == 0, fixed = strcmp(argv[1], "fixed") == 0;
    const char *rules =
        wythoff ? "wythoff"
        : fixed ? "vector:(2,6),(3,3),(6,1),(19,6)"
                : "vector:(1,0,0)*,(0,1,0)*,(0,0,1)*,(1,1,0)*,(1,0,1)*,(0,1,1)*,(1,1,1)*";
    const nim_heap last = strtoull(argv[2], NULL, 10);
    const nim_options options = {.size = sizeof options, .memory_limit = 256 << 20};
    nim_game *game;
    nim_losses *losses = NULL;
    uint64_t answer = 0;
    nim_status status = nim_game_parse(rules, NIM_NORMAL, &options, &game, NULL);
    if (status == NIM_OK) status = nim_game_losses(game, 0, 0, last, &losses);
    if (status == NIM_OK)
        status = wythoff ? nim_game_value(game, (nim_config){(nim_heap[]){last, last}, 2}, &answer)
                 : fixed ? nim_losses_count(losses, &answer)
                         : add_up(losses, &answer);
    if (status == NIM_OK) printf("%" PRIu64 "\n", answer);
    nim_losses_free(losses);
    nim_game_free(game);
    return status != NIM_OK;
}
