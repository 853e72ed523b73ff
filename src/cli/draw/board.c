/* Drawing the rows, and asking for a line. */
#include "draw/board.h"

#include <stdlib.h>
#include <string.h>
#ifdef HAVE_LIBEDIT
#include <editline/readline.h>
#include <locale.h>
#endif

enum { MOST_MATCHES = 30, MOST_DRAWN = 100 };

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return os_is_terminal(stdout) && !(no_colour && *no_colour) && terminal &&
           strcmp(terminal, "dumb") != 0;
}

static void draw_rows(nim_config config)
{
    size_t drawn = MIN(config.count, MOST_DRAWN);
    nim_heap largest = 0;
    for (size_t row = 0; row < drawn; row++) largest = MAX(largest, config.heaps[row]);
    int row_width = snprintf(NULL, 0, "%zu", drawn),
        heap_width = snprintf(NULL, 0, "%" PRIu64, largest);
    bool colour = wants_colour();
    for (size_t row = 0; row < drawn; row++) {
        nim_heap heap = config.heaps[row];
        printf("  row %*zu: %*" PRIu64 "%s", row_width, row + 1, heap_width, heap,
               colour ? "\033[1;31m" : "");
        for (nim_heap i = 0; heap <= MOST_MATCHES && i < heap; i++)
            fputs(i % 5 == 0 ? "  |" : " |", stdout);
        puts(colour ? "\033[0m" : "");
    }
    if (drawn < config.count) printf("  and %zu more rows\n", config.count - drawn);
}

static void draw_cells(const char *cells, size_t count, size_t row)
{
    printf("  %3zu ", row);
    for (size_t i = 0; i < count; i++) printf("%3c", cells[i]);
    putchar('\n');
}

/* A board or some strips, under the numbers of their columns. False if they are too wide. */
static bool draw_picture(const job *j, const nim_game *game, nim_config position)
{
    const bool is_board = strcmp(nim_game_text(game), "cram") == 0;
    size_t rows = is_board ? (size_t)position.heaps[0] : 0,
           widest = is_board ? (size_t)position.heaps[1] : 0;
    for (; !is_board && rows < position.count && position.heaps[rows] > 0; rows++)
        widest = (size_t)MAX(widest, MIN(position.heaps[rows], MOST_DRAWN));
    picture p;
    const bool is_marked = find_picture(j, game, position, &p);
    if (widest == 0 || widest > MOST_MATCHES || rows > MOST_MATCHES) return false;
    if (!is_marked) memset(p.text, '.', widest);
    fputs("      ", stdout);
    for (size_t column = 1; column <= widest; column++) printf("%3zu", column);
    putchar('\n');
    for (size_t row = 0, at = 0; row < rows; row++) {
        const size_t length = is_board ? widest : (size_t)position.heaps[row];
        draw_cells(p.text + at, length, row + 1);
        if (is_marked) at += length + 1;
    }
    return true;
}

/* Where a row is no heap of matches, it is drawn as a number. */
static void draw_part(const job *j, const nim_game *game, nim_config position)
{
    const char *text = nim_game_text(game);
    const bool numbers = is_picked(game) || strcmp(text, "graph") == 0 ||
                         strcmp(text, "silver-dollar") == 0 || strcmp(text, "fibonacci-nim") == 0;
    if (!numbers) draw_rows(position);
    if (nim_game_rules(game) ||
        (is_picked(game) && !lists_vertices(game) && draw_picture(j, game, position)))
        return;
    fputs("  position: ", stdout);
    if (!lists_vertices(game)) print_part(j, game, position);
    for (size_t i = 0; lists_vertices(game) && i < position.count; i++) {
        if (i > 0) putchar(' ');
        print_heap(j, position.heaps[i]);
    }
    putchar('\n');
}

void draw_position(const job *j, nim_config position)
{
    nim_game *game = j->game;
    putchar('\n');
    if (!nim_game_part(game, 0)) draw_part(j, game, position);
    nim_config part;
    for (size_t at = 0, i = 0; nim_game_part(game, i) && next_part(position, &at, &part); i++) {
        printf(" Part %zu: ", i + 1);
        print_game_name(nim_game_part(game, i));
        putchar('\n');
        draw_part(j, nim_game_part(game, i), part);
    }
    putchar('\n');
}

static void print_row_example(nim_config config, const nim_move *move, const char *part)
{
    size_t row = move->index + 1;
    if (move->part_count > 1) {
        char parts[LIBNIM_MAX_PARTS * 21];
        nim_config_format((nim_config){move->parts, move->part_count}, parts, sizeof parts);
        printf("To split, type the row, = and the parts: '%s%zu = %s' is ", part, row, parts);
    } else if (config.count == 1) {
        printf("Type how many to take: '%s%" PRIu64 "' is ", part,
               config.heaps[0] - move->parts[0]);
    } else {
        printf("Type a row and how many to take: '%s%zu %" PRIu64 "' is ", part, row,
               config.heaps[move->index] - move->parts[0]);
    }
    char text[256];
    nim_move_format(config, move, text, sizeof text);
    printf("%s.\n", text);
}

static void print_row_examples(const nim_rules *rules, nim_config config, const char *part)
{
    nim_moves *moves;
    nim_move move, examples[2]; /* one that only takes, and one that splits */
    bool found[2] = {false, false};
    nim_status status = nim_moves_new(rules, config, NULL, &moves);
    for (int i = 0; status == NIM_OK && i < 1000 && nim_moves_next(moves, &move, NULL) == NIM_OK;
         i++) {
        bool splits = move.part_count > 1;
        /* An example is clearest when the row's number is not the amount too. */
        if (!found[splits] || examples[splits].index < MIN(move.index, 1)) examples[splits] = move;
        found[splits] = true;
    }
    nim_moves_free(moves);
    for (size_t i = 0; i < COUNT(examples); i++)
        if (found[i]) print_row_example(config, &examples[i], part);
}

static void print_examples(const job *j, nim_game *game, nim_config position, const char *part)
{
    if (nim_game_rules(game)) {
        print_row_examples(nim_game_rules(game), position, part);
        return;
    }
    nim_successors *moves;
    nim_config after;
    if (nim_game_moves(game, position, &moves) == NIM_OK &&
        nim_successors_next(moves, &after) == NIM_OK) {
        char move[512];
        nim_game_format_move(game, position, after, move, sizeof move);
        if (is_picked(game)) {
            printf("Type a move such as '%s%.*s', or just its %s.\n", part,
                   (int)(strstr(move, ", leaving") - move), move,
                   j->names.count > 0 ? "names" : "numbers");
        } else {
            printf("Type the position to leave: '%s", part);
            print_part(j, game, after);
            printf("' is %s.\n", move);
        }
    }
    nim_successors_free(moves);
}

void print_typing_help(const job *j, nim_config position)
{
    if (nim_game_part(j->game, 0)) puts("Begin a move with its part and a colon.");
    else print_examples(j, j->game, position, "");
    nim_config part;
    for (size_t at = 0, i = 0; nim_game_part(j->game, i) && next_part(position, &at, &part); i++) {
        char label[32];
        snprintf(label, sizeof label, "%zu: ", i + 1);
        print_examples(j, nim_game_part(j->game, i), part, label);
    }
    printf("Or type hint, why, undo, %shelp or quit.\n", j->set.draws ? "draw, " : "");
}

#ifdef HAVE_LIBEDIT
static char *complete(const char *begun, int state)
{
    static const char *const words[] = {"help", "hint", "quit", "undo", "why"};
    for (size_t i = 0; i < COUNT(words); i++)
        if (strncmp(words[i], begun, strlen(begun)) == 0 && state-- == 0) return strdup(words[i]);
    return NULL;
}

static char **complete_word(const char *begun, int start, int end)
{
    (void)end;
    rl_attempted_completion_over = 1; /* so that file names are never offered */
    return start == 0 ? rl_completion_matches(begun, complete) : NULL;
}
#endif

char *ask(lines *in, const char *prompt)
{
    bool typed = os_is_terminal(stdin);
#ifdef HAVE_LIBEDIT
    if (typed && os_is_terminal(stdout)) {
        setlocale(LC_CTYPE, "C.UTF-8"); /* in the C locale the editor drops all but ASCII */
        rl_attempted_completion_function = complete_word;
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
