/* Times nim_heap_values from nothing, and prints the seconds and the last value.
 *
 *     heap_values RULES COUNT */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv)
{
    if (argc != 3) return 2;
    const size_t count = strtoul(argv[2], NULL, 10);
    struct timespec start, end;
    nim_game *game;
    clock_gettime(CLOCK_MONOTONIC, &start);
    if (nim_game_parse(argv[1], NIM_NORMAL, NULL, &game, NULL) != NIM_OK) return 2;
    uint64_t *values = malloc(count * sizeof *values);
    const bool good = values && nim_heap_values(nim_game_solver(game), 0, count, values) == NIM_OK;
    nim_game_free(game);
    clock_gettime(CLOCK_MONOTONIC, &end);
    if (good)
        printf("%f %" PRIu64 "\n",
               (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9,
               values[count - 1]);
    free(values);
    return !good;
}
