/* The methods that answer each row of an array, without the GIL. */
#include "binding.h"

enum { HEAPS_AT_ONCE = 1 << 8 }; /* so that they are still in the cache after their signs' check */

typedef struct batch {
    game *g;
    nim_batch rows; /* whose `count` is the end of the present block */
    char *answers;
    size_t width;          /* bytes of one answer */
    const char *complaint; /* about the row `done`, unless it is the library's */
} batch;

static nim_config row_of(const batch *b)
{
    return (nim_config){b->rows.heaps + b->rows.done * b->rows.length, b->rows.length};
}

static nim_status find_winners(batch *b)
{
    b->rows.wins = (bool *)b->answers;
    return nim_game_solve_batch(b->g->game, &b->rows);
}

static nim_status find_values(batch *b)
{
    b->rows.values = (void *)b->answers;
    return nim_game_solve_batch(b->g->game, &b->rows);
}

/* An answer is the position after the move, and zeros. */
static nim_status find_best_moves(batch *b)
{
    for (; b->rows.done < b->rows.count; b->rows.done++) {
        nim_config after = row_of(b);
        const nim_status status = nim_game_best_move(b->g->game, row_of(b), &after, NULL);
        if (status != NIM_OK && status != NIM_NO_MOVE) return status;
        if (after.count != b->rows.length && !nim_game_rules(b->g->game)) {
            b->complaint = "its best move leaves another number of heaps; ask best_move for it";
            return NIM_BAD_INPUT;
        }
        if (after.count > 0)
            memcpy(b->answers + b->rows.done * b->width, after.heaps,
                   after.count * sizeof(nim_heap));
    }
    return NIM_OK;
}

/* An answer has a flag for each row and each amount. */
static nim_status mark_takes(batch *b, nim_moves *moves)
{
    const size_t amounts = b->width / Py_MAX(b->rows.length, 1);
    nim_status status;
    for (nim_move move; (status = nim_moves_next(moves, &move, NULL)) == NIM_OK;) {
        const nim_heap take = row_of(b).heaps[move.index] - move.parts[0];
        b->complaint = move.part_count > 1 ? "a winning move splits a row, which is no amount"
                       : take >= amounts   ? "a winning move takes more than `most`"
                                           : NULL;
        if (b->complaint) return NIM_BAD_INPUT;
        b->answers[b->rows.done * b->width + move.index * amounts + take] = 1;
    }
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status find_takes(batch *b)
{
    for (; b->rows.done < b->rows.count; b->rows.done++) {
        nim_moves *moves = NULL;
        nim_status status = nim_winning_moves(nim_game_solver(b->g->game), row_of(b), &moves);
        if (status == NIM_OK) status = mark_takes(b, moves);
        nim_moves_free(moves);
        if (status != NIM_OK) return status;
    }
    return NIM_OK;
}

/* Ends the block before its first row with a negative number, and says whether there is one. */
static bool stop_at_negative(nim_batch *rows)
{
    const size_t first = rows->done * rows->length, end = rows->count * rows->length;
    uint64_t all = 0;
    for (size_t at = first; at < end; at++) all |= rows->heaps[at];
    if (all <= INT64_MAX) return false;
    size_t at = first;
    while (at + 1 < end && rows->heaps[at] <= INT64_MAX) at++;
    rows->count = at / Py_MAX(rows->length, 1);
    return true;
}

/* So that the next block comes from memory while this one is solved. */
static void fetch_ahead(const nim_batch *rows, size_t count)
{
    const size_t first = rows->count * rows->length;
    const size_t end = Py_MIN(first + HEAPS_AT_ONCE, count * rows->length);
    for (size_t at = first; at < end; at += 8) __builtin_prefetch(&rows->heaps[at]);
}

static nim_status go_through(batch *b, size_t count, bool is_signed, nim_status (*find)(batch *))
{
    const size_t at_once = HEAPS_AT_ONCE / Py_MAX(b->rows.length, 1) + 1;
    while (b->rows.done < count) {
        if (!on_progress(b->g, b->rows.done, count)) return NIM_CANCELLED;
        b->rows.count = Py_MIN(count, b->rows.done + at_once);
        const bool has_negative = is_signed && stop_at_negative(&b->rows);
        fetch_ahead(&b->rows, count);
        const nim_status status = find(b);
        if (status != NIM_OK) return status;
        if (!has_negative) continue;
        b->complaint = "a heap cannot be negative";
        return NIM_BAD_INPUT;
    }
    return NIM_OK;
}

/* Takes the number of the question; N rows of k 64-bit integers, and whether they are signed; an
 * array of N answers, all zeros; and a list, whose item it sets to the row at which it fails. */
static PyObject *each(game *g, PyObject *args)
{
    static nim_status (*const finders[])(batch *) = {find_winners, find_values, find_best_moves,
                                                     find_takes};
    int question, is_signed;
    Py_ssize_t count, length;
    Py_buffer rows, answers;
    PyObject *place;
    if (!PyArg_ParseTuple(args, "i(nn)y*pw*O!", &question, &count, &length, &rows, &is_signed,
                          &answers, &PyList_Type, &place))
        return NULL;
    batch b = {.g = g,
               .rows = {.size = sizeof b.rows, .heaps = rows.buf, .length = (size_t)length},
               .answers = answers.buf,
               .width = (size_t)(answers.len / Py_MAX(count, 1))};
    const nim_status status = go_through(&b, (size_t)count, is_signed, finders[question]);
    take_gil(g);
    PyBuffer_Release(&rows);
    PyBuffer_Release(&answers);
    if (status != NIM_OK && !g->raised) PyList_SetItem(place, 0, PyLong_FromSize_t(b.rows.done));
    if (b.complaint) return raise_failure(NIM_BAD_INPUT, b.complaint, false), NULL;
    return succeeded(g, status, NULL) ? Py_NewRef(Py_None) : NULL;
}

LOCKED(each)

PyMethodDef batch_methods[] = {METHOD(each, METH_VARARGS), {0}};
