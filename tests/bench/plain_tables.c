/* The tables that a contest entry would use, as yardsticks. Each prints what vectors.c does.
 *
 *     plain_tables wythoff|fixed|three LAST */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *zeros(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (!block) exit(1);
    return block;
}

/* A set of bits for each row, column and diagonal. */
static uint64_t wythoff(size_t side)
{
    const size_t words = 3 * side / 64 + 1;
    uint64_t *sets = zeros(4 * side * words, sizeof *sets);
    uint16_t *values = zeros(side * side, sizeof *values);
    for (size_t x = 0; x < side; x++)
        for (size_t y = 0; y < side; y++) {
            uint64_t *row = sets + x * words, *column = sets + (side + y) * words,
                     *diagonal = sets + (3 * side + y - x) * words;
            size_t w = 0;
            while (!~(row[w] | column[w] | diagonal[w])) w++;
            const int bit = __builtin_ctzll(~(row[w] | column[w] | diagonal[w]));
            values[x * side + y] = (uint16_t)(64 * w + (size_t)bit);
            row[w] |= (uint64_t)1 << bit;
            column[w] |= (uint64_t)1 << bit;
            diagonal[w] |= (uint64_t)1 << bit;
        }
    const uint64_t last = values[side * side - 1];
    free(sets);
    free(values);
    return last;
}

/* A byte for each position. */
static uint64_t fixed(size_t side)
{
    static const size_t moves[][2] = {{2, 6}, {3, 3}, {6, 1}, {19, 6}};
    bool *lost = zeros(side * side, sizeof *lost);
    uint64_t count = 0;
    for (size_t x = 0; x < side; x++)
        for (size_t y = 0; y < side; y++) {
            bool wins = false;
            for (size_t i = 0; i < 4 && !wins; i++)
                wins = x >= moves[i][0] && y >= moves[i][1] &&
                       lost[(x - moves[i][0]) * side + y - moves[i][1]];
            lost[x * side + y] = !wins;
            count += !wins;
        }
    free(lost);
    return count;
}

/* Only ascending positions, and a flag for each line that has had a loss. */
static uint64_t three(size_t side)
{
    bool *one = zeros(3 * side * side, sizeof *one), *two = one + side * side,
         *all = two + side * side;
    uint64_t total = 0;
    for (size_t x = 0; x < side; x++)
        for (size_t y = x; y < side; y++)
            for (size_t z = y; z < side && !one[x * side + y]; z++) {
                if (one[x * side + z] || one[y * side + z] || two[(y - x) * side + z] ||
                    two[(z - y) * side + x] || two[(z - x) * side + y] ||
                    all[(y - x) * side + z - x])
                    continue;
                one[x * side + y] = one[x * side + z] = one[y * side + z] = true;
                two[(y - x) * side + z] = two[(z - y) * side + x] = two[(z - x) * side + y] = true;
                all[(y - x) * side + z - x] = true;
                total += x + y + z;
            }
    free(one);
    return total;
}

int main(int argc, char **argv)
{
    if (argc != 3) return 2;
    const size_t side = strtoul(argv[2], NULL, 10) + 1;
    printf("%" PRIu64 "\n", strcmp(argv[1], "wythoff") == 0 ? wythoff(side)
                            : strcmp(argv[1], "fixed") == 0 ? fixed(side)
                                                            : three(side));
    return 0;
}
