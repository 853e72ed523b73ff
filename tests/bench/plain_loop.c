/* The plain loop for take:squares and take:primes, which the engine is compared with.
 *
 *     plain_loop take:squares|take:primes LAST_HEAP */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_prime(size_t number)
{
    size_t factor = 2;
    while (factor * factor <= number && number % factor != 0) factor++;
    return number > 1 && factor * factor > number;
}

int main(int argc, char **argv)
{
    if (argc != 3) return 2;
    bool primes = strcmp(argv[1], "take:primes") == 0;
    size_t last = strtoul(argv[2], NULL, 10), count = 0;
    uint16_t *values = calloc(last + 1, sizeof *values), largest = 0;
    uint32_t *amounts = calloc(last + 1, sizeof *amounts);
    static bool seen[1 << 16];
    uint64_t sum = 0;
    for (size_t heap = 1; values && amounts && heap <= last; heap++) {
        if (primes ? is_prime(heap) : heap == (count + 1) * (count + 1))
            amounts[count++] = (uint32_t)heap;
        memset(seen, 0, largest + 1U);
        for (size_t i = 0; i < count; i++) seen[values[heap - amounts[i]]] = true;
        while (seen[values[heap]]) values[heap]++;
        if (values[heap] > largest) largest = values[heap];
        sum += values[heap];
    }
    if (values && amounts) printf("last %u max %u sum %" PRIu64 "\n", values[last], largest, sum);
    free(values);
    free(amounts);
    return 0;
}
