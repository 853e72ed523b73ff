/* Drawing the rows, and asking for a line. */
#include "draw/board.h"

#include <stdlib.h>
#include <string.h>
#ifdef HAVE_LIBEDIT
#include <editline/readline.h>
#endif

enum { MOST_MATCHES = 30, MOST_DRAWN = 100 };

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return os_is_terminal(stdout) && !(no_colour && *no_colour) && terminal &&
           strcmp(terminal, "dumb") != 0;
}

void draw_rows(nim_config config)
{
    size_t drawn = MIN(config.count, MOST_DRAWN);
    nim_heap largest = 0;
    for (size_t row = 0; row < drawn; row++) largest = MAX(largest, config.heaps[row]);
    int row_width = snprintf(NULL, 0, "%zu", drawn),
        heap_width = snprintf(NULL, 0, "%" PRIu64, largest);
    bool colour = wants_colour();
    putchar('\n');
    for (size_t row = 0; row < drawn; row++) {
        nim_heap heap = config.heaps[row];
        printf("  row %*zu: %*" PRIu64 "%s", row_width, row + 1, heap_width, heap,
               colour ? "\033[1;31m" : "");
        for (nim_heap i = 0; heap <= MOST_MATCHES && i < heap; i++)
            fputs(i % 5 == 0 ? "  |" : " |", stdout);
        puts(colour ? "\033[0m" : "");
    }
    if (drawn < config.count) printf("  and %zu more rows\n", config.count - drawn);
    putchar('\n');
}

static void print_example(nim_config config, const nim_move *move)
{
    size_t row = move->index + 1;
    if (move->part_count > 1) {
        char parts[LIBNIM_MAX_PARTS * 21];
        nim_config_format((nim_config){move->parts, move->part_count}, parts, sizeof parts);
        printf("To split, type the row, = and the parts: '%zu = %s' is ", row, parts);
    } else if (config.count == 1) {
        printf("Type how many to take: '%" PRIu64 "' is ", config.heaps[0] - move->parts[0]);
    } else {
        printf("Type a row and how many to take: '%zu %" PRIu64 "' is ", row,
               config.heaps[move->index] - move->parts[0]);
    }
    print_move(config, move);
    puts(".");
}

void print_typing_help(const job *j, nim_config config)
{
    nim_moves *moves;
    nim_move move, examples[2]; /* one that only takes, and one that splits */
    bool found[2] = {false, false};
    nim_status status = nim_moves_new(j->rules, config, NULL, &moves);
    for (int i = 0; status == NIM_OK && i < 1000 && nim_moves_next(moves, &move, NULL) == NIM_OK;
         i++) {
        bool splits = move.part_count > 1;
        /* An example is clearest when the row's number is not the amount too. */
        if (!found[splits] || examples[splits].index < MIN(move.index, 1)) examples[splits] = move;
        found[splits] = true;
    }
    nim_moves_free(moves);
    for (size_t i = 0; i < COUNT(examples); i++)
        if (found[i]) print_example(config, &examples[i]);
    puts("Or type hint, why, undo, help or quit.");
}

char *ask(lines *in, const char *prompt)
{
    bool typed = os_is_terminal(stdin);
#ifdef HAVE_LIBEDIT
    if (typed && os_is_terminal(stdout)) {
        free(in->text);
        in->text = readline(prompt);
        if (in->text && *in->text) add_history(in->text);
        return in->text;
    }
#endif
    fputs(prompt, stdout);
    if (!next_line(in)) return NULL;
    if (!typed) puts(in->text); /* as a terminal would have shown it */
    return in->text;
}
