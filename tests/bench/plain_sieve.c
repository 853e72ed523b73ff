/* The plain sieve, as a yardstick: each losing heap marks the heaps that can move to it.
 *
 *     plain_sieve LAST_HEAP
 *
 * It prints how many heaps lose when a move takes a square. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 2) return 2;
    const size_t last = strtoul(argv[1], NULL, 10);
    uint64_t *wins = calloc(last / 64 + 1, sizeof *wins);
    if (!wins) return 1;
    size_t count = 0;
    for (size_t heap = 0; heap <= last; heap++) {
        if (wins[heap / 64] >> heap % 64 & 1) continue;
        count++;
        for (size_t root = 1, won = heap + 1; won <= last; won += 2 * root++ + 1)
            wins[won / 64] |= (uint64_t)1 << won % 64;
    }
    printf("%zu\n", count);
    free(wins);
    return 0;
}
