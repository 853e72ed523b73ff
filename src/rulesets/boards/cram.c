/* Cram: its positions, and their words. A position is the rows and columns of the board; and if any
 * cells are covered, a 0 and those cells, counted from 1 along each row in turn. */
#include "heap/rules/syntax.h"
#include "rulesets/boards/board.h"
#include "rulesets/boards/cram_tree.h"
#include "rulesets/boards/games.h"
#include "rulesets/boards/picture.h"
#include "words/words.h"

enum { FIRST_CELL = 3 }; /* its place in a position */

static nim_status refuse_size(nim_error *error)
{
    return NIM_FAIL(error, NIM_LIMIT, 0, "a board may have at most %d cells, with its holes",
                    NIM_MOST_VERTICES);
}

static nim_status refuse_shape(nim_error *error)
{
    return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                    "a board is its rows and columns, such as 5 7, or a picture such as "
                    "..#/.../#..; for several boards, make a sum");
}

static nim_status check_position(nim_config position, nim_error *error)
{
    const nim_heap *heaps = position.heaps;
    uint64_t cells, covered[NIM_MOST_WORDS] = {0};
    if (position.count < 2 || (position.count > 2 && heaps[2] != 0)) return refuse_shape(error);
    if (__builtin_mul_overflow(heaps[0], heaps[1], &cells) || cells > NIM_MOST_VERTICES)
        return refuse_size(error);
    for (size_t i = FIRST_CELL; i < position.count; i++) {
        if (heaps[i] - 1 >= cells || nim_has_vertex(covered, (size_t)heaps[i] - 1))
            return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                            "cell %" PRIu64 " is off the board, or is covered twice", heaps[i]);
        nim_flip_vertex(covered, (size_t)heaps[i] - 1);
    }
    return NIM_OK;
}

static nim_status check(nim_game *game, nim_config position)
{
    return check_position(position, &game->cause);
}

static size_t cell_count(nim_config position)
{
    return (size_t)(position.heaps[0] * position.heaps[1]);
}

static size_t stride_of(nim_config position)
{
    return cell_count(position) > 0 ? (size_t)position.heaps[1] : 1;
}

static void find_free_cells(nim_config position, uint64_t *cells)
{
    memset(cells, 0, NIM_MOST_WORDS * sizeof *cells);
    for (size_t cell = 0; cell < cell_count(position); cell++) nim_flip_vertex(cells, cell);
    for (size_t i = FIRST_CELL; i < position.count; i++)
        nim_flip_vertex(cells, (size_t)position.heaps[i] - 1);
}

static void view(const nim_game *game, nim_config position, nim_board *board)
{
    (void)game;
    board->count = cell_count(position);
    board->kernels = nim_kayles_kernels_for(board->count);
    board->kayles = (nim_kayles){board->grid, true};
    nim_build_grid(board->grid, board->kernels->words, stride_of(position), board->count);
    find_free_cells(position, board->left);
}

static size_t write(const nim_game *game, nim_config from, const uint64_t *left, nim_heap *to)
{
    (void)game;
    size_t count = FIRST_CELL;
    memmove(to, from.heaps, 2 * sizeof *to);
    to[2] = 0;
    for (size_t cell = 0; cell < cell_count(from); cell++)
        if (!nim_has_vertex(left, cell)) to[count++] = cell + 1;
    return count > FIRST_CELL ? count : 2;
}

static nim_status split(void *user, nim_config position, nim_choices *choices)
{
    (void)user;
    uint64_t cells[NIM_MOST_WORDS];
    find_free_cells(position, cells);
    return nim_cram_split(cell_count(position) / stride_of(position), stride_of(position), cells,
                          choices);
}

static nim_status lay_out(nim_game *game, size_t rows, nim_odometer *odometer)
{
    return nim_add_rows(odometer, rows, (nim_layout){NIM_ASCENDING, 2, 2}, 1, game->text);
}

static bool find_domino(const nim_game *game, nim_config from, nim_config to, nim_pick *pick)
{
    return check_position(to, NULL) == NIM_OK && to.heaps[0] == from.heaps[0] &&
           to.heaps[1] == from.heaps[1] && nim_find_pick(game, from, to, pick);
}

static nim_status check_move(nim_game *game, nim_config from, nim_config to)
{
    if (find_domino(game, from, to, &(nim_pick){0})) return NIM_OK;
    return NIM_FAIL(&game->cause, NIM_ILLEGAL_MOVE, 0,
                    "a move covers two free cells that share a side, and changes nothing else");
}

static void show_position(const nim_game *game, nim_config position, nim_text *out)
{
    (void)game;
    if (position.count <= FIRST_CELL) {
        nim_append(out, "%" PRIu64 " %" PRIu64, position.heaps[0], position.heaps[1]);
        return;
    }
    uint64_t cells[NIM_MOST_WORDS];
    find_free_cells(position, cells);
    for (size_t cell = 0; cell < cell_count(position); cell++)
        nim_append(out, "%s%c", cell > 0 && cell % stride_of(position) == 0 ? "/" : "",
                   nim_has_vertex(cells, cell) ? '.' : '#');
}

/* The quotes keep a full stop after the move from looking like a cell. */
static void show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out)
{
    const size_t stride = stride_of(from);
    nim_pick p;
    if (!find_domino(game, from, to, &p)) return;
    nim_append(out, "cover (%zu,%zu) and (%zu,%zu), leaving '%s'", p.a / stride + 1,
               p.a % stride + 1, p.b / stride + 1, p.b % stride + 1,
               nim_game_briefly(game, to).text);
}

static nim_status read_picture(nim_reader *reader, nim_heap *to, size_t *count)
{
    size_t rows = 0, columns = 0, cells = 0;
    *count = FIRST_CELL;
    while (nim_next_token(reader) >= 0) {
        const size_t start = reader->at, end = start + nim_row_length(reader->text + start, ".#xX");
        for (; reader->at < end; reader->at++) {
            if (strchr(NIM_BETWEEN_CELLS, reader->text[reader->at])) continue;
            if (++cells > NIM_MOST_VERTICES) return refuse_size(reader->error);
            if (reader->text[reader->at] != '.') to[(*count)++] = cells;
        }
        const int next = nim_peek(reader, 0);
        if (end == start || (next >= 0 && next != '/' && !nim_is_space(next)))
            return nim_refuse_word(
                reader, NIM_BAD_INPUT, start,
                "is no row of a picture, which has . for a free cell and # for a covered one");
        if (rows++ == 0) columns = cells;
        if (cells != rows * columns)
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, start,
                            "row %zu has %zu cells, and row 1 has %zu; fill short rows up with #",
                            rows, cells - (rows - 1) * columns, columns);
        nim_accept_word(reader, "/");
    }
    memcpy(to, (nim_heap[]){rows, columns, 0}, FIRST_CELL * sizeof *to);
    if (*count == FIRST_CELL) *count = 2;
    return NIM_OK;
}

static bool begins_picture(nim_reader *reader)
{
    const int first = nim_next_token(reader);
    return first == '.' || first == '#' || first == 'x';
}

static nim_status read_position(nim_game *game, nim_reader *reader, size_t *count)
{
    NIM_TRY(
        nim_plain_error(reader->error, NIM_RESERVE(&game->own, game->read, NIM_LONGEST_POSITION)));
    const bool is_word = nim_is_letter(nim_next_token(reader));
    if (is_word || begins_picture(reader)) return read_picture(reader, game->read, count);
    /* "5x7" and "5 by 7" are "5 7". */
    const nim_reader rest = *reader;
    char digits[2][20], sign[3];
    int end = 0;
    if (sscanf(rest.text + rest.at, "%19[0-9] %2[xXby] %19[0-9] %n", digits[0], sign, digits[1],
               &end) != 3 ||
        rest.at + (size_t)end < rest.length) {
        const nim_status status = nim_read_numbers(game, *reader, count);
        return status == NIM_BAD_INPUT ? refuse_shape(reader->error) : status;
    }
    for (*count = 0; *count < 2; ++*count)
        NIM_TRY(
            nim_read_number(&(nim_reader){digits[*count], strlen(digits[*count]), 0, reader->error},
                            &game->read[*count]));
    return NIM_OK;
}

/* Reads a row and a column, after anything that is no digit. */
static nim_status read_cell(nim_reader *reader, nim_config from, size_t *cell)
{
    uint64_t place[2] = {0, 0}, cells[NIM_MOST_WORDS];
    for (size_t i = 0; i < 2; i++) {
        reader->at += strcspn(reader->text + reader->at, "0123456789");
        if (nim_peek(reader, 0) < 0)
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at,
                            "give the row and column of two cells, as in '1 2 1 3'");
        for (; nim_is_digit(nim_peek(reader, 0)); reader->at++)
            place[i] = NIM_MIN(10 * place[i] + (uint64_t)(nim_peek(reader, 0) - '0'), UINT32_MAX);
    }
    find_free_cells(from, cells);
    const bool is_inside = place[0] - 1 < from.heaps[0] && place[1] - 1 < from.heaps[1];
    *cell = (size_t)((place[0] - 1) * from.heaps[1] + place[1] - 1);
    if (is_inside && nim_has_vertex(cells, *cell)) return NIM_OK;
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0, "(%" PRIu64 ",%" PRIu64 ") is %s", place[0],
                    place[1], is_inside ? "covered" : "off the board");
}

static nim_status read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    if (nim_accept_word(reader, "leave") || begins_picture(reader))
        return read_position(game, reader, count);
    nim_pick pick;
    NIM_TRY(read_cell(reader, from, &pick.a));
    NIM_TRY(read_cell(reader, from, &pick.b));
    nim_accept_word(reader, ")");
    NIM_TRY(nim_read_move_end(reader));
    return nim_read_pick(game, from, pick, count, reader->error);
}

static void release(nim_game *game)
{
    nim_free(game->context, ((nim_board_game *)game)->components);
}

static const nim_ruleset ruleset = {.size = sizeof(nim_cram_game),
                                    .tree = {.width = LIBNIM_COUNTED,
                                             .list = nim_cram_list,
                                             .split = split,
                                             .weigh = nim_cram_weigh,
                                             .alias = nim_cram_alias,
                                             .size = nim_cram_size,
                                             .small = 12,
                                             .may_skip = true,
                                             .prunes = true,
                                             .ends = true,
                                             .is_thread_safe = true},
                                    .stepper = &nim_board_stepper,
                                    .check = check,
                                    .lay_out = lay_out,
                                    .wins = nim_board_wins,
                                    .value = nim_board_value,
                                    .check_move = check_move,
                                    .show_position = show_position,
                                    .show_move = show_move,
                                    .read_position = read_position,
                                    .read_move = read_move,
                                    .explain = nim_board_explain,
                                    .release = release};

nim_status nim_cram_new(nim_convention convention, const nim_options *options, nim_game **game)
{
    NIM_TRY(nim_game_begin(&ruleset, convention, options, game));
    nim_board_game *g = (nim_board_game *)*game;
    ((nim_cram_game *)g)->kernels = nim_word_kernels_at(0);
    g->view = view;
    g->write = write;
    g->game.text = "cram";
    g->game.description = "cover two free cells of a board that share a side";
    g->game.method = NIM_BY_SEARCH;
    g->game.finite = g->game.written = true;
    return NIM_OK;
}
