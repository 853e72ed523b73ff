/* The yardstick for graphs with cycles: retrograde analysis as a contest entry has it.
 *
 *     plain_retrograde FILE VERTEX...
 *
 * It prints the remoteness of each vertex, or -1 for a draw. */
#include <stdio.h>
#include <stdlib.h>

static int *grown(int *array, size_t count)
{
    array = realloc(array, count * sizeof *array);
    if (!array) exit(1);
    return array;
}

int main(int argc, char **argv)
{
    FILE *file = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (!file) return 1;
    size_t edges = 0, capacity = 0, count = 0;
    int *from = NULL, *to = NULL;
    for (char line[64], *rest; fgets(line, sizeof line, file); edges++) {
        if (edges == capacity) {
            capacity = 2 * capacity + 1024;
            from = grown(from, capacity);
            to = grown(to, capacity);
        }
        from[edges] = (int)strtol(line, &rest, 10);
        to[edges] = (int)strtol(rest, NULL, 10);
        if ((size_t)from[edges] >= count) count = (size_t)from[edges] + 1;
        if ((size_t)to[edges] >= count) count = (size_t)to[edges] + 1;
    }
    fclose(file);

    int *open = calloc(4 * (count + 1) + edges, sizeof *open);
    if (!open) exit(1);
    int *first = open + count + 1, *remoteness = first + count + 1, *queue = remoteness + count + 1,
        *sources = queue + count + 1, *end = queue;
    for (size_t i = 0; i < edges; i++) open[from[i]]++, first[to[i]]++;
    for (size_t v = 0; v < count; v++) first[v + 1] += first[v];
    for (size_t i = 0; i < edges; i++) sources[--first[to[i]]] = from[i];
    for (size_t v = 0; v < count; v++) {
        remoteness[v] = open[v] == 0 ? 0 : -1;
        if (open[v] == 0) *end++ = (int)v;
    }
    for (const int *v = queue; v < end; v++)
        for (int i = first[*v]; i < first[*v + 1]; i++) {
            const int u = sources[i];
            if (remoteness[u] >= 0 || (remoteness[*v] % 2 == 1 && --open[u] > 0)) continue;
            remoteness[u] = remoteness[*v] + 1;
            *end++ = u;
        }
    for (int i = 2; i < argc; i++) printf("%d\n", remoteness[strtol(argv[i], NULL, 10)]);
    free(open);
    free(from);
    free(to);
    return 0;
}
