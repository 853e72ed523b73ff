/* The methods that serve any game. */
#include "binding.h"

static PyObject *describe(game *g, PyObject *unused)
{
    (void)unused;
    const nim_rules *rules = nim_game_rules(g->game);
    return Py_BuildValue("sszN", nim_game_text(g->game), nim_game_description(g->game),
                         rules ? nim_values_formula(nim_game_solver(g->game)) : NULL,
                         PyBool_FromLong(rules != NULL));
}

static PyObject *statistics(game *g, PyObject *unused)
{
    (void)unused;
    uint64_t figures[NIM_STAT_LARGEST + 1];
    for (size_t i = 0; i < Py_ARRAY_LENGTH(figures); i++)
        figures[i] = nim_game_statistic(g->game, (nim_statistic)i);
    return tuple_of(figures, Py_ARRAY_LENGTH(figures));
}

static PyObject *wins(game *g, PyObject *position)
{
    bool won = false;
    if (!encode(g, position, &g->asked)) return NULL;
    return succeeded(g, nim_game_wins(g->game, config_of(&g->asked), &won), NULL)
               ? PyBool_FromLong(won)
               : NULL;
}

static PyObject *outcome(game *g, PyObject *position)
{
    nim_outcome found = NIM_LOSS;
    if (!encode(g, position, &g->asked)) return NULL;
    if (!succeeded(g, nim_game_outcome(g->game, config_of(&g->asked), &found), NULL)) return NULL;
    return PyLong_FromLong(found);
}

static PyObject *remoteness(game *g, PyObject *position)
{
    uint64_t found = 0;
    if (!encode(g, position, &g->asked)) return NULL;
    const nim_status status = nim_game_remoteness(g->game, config_of(&g->asked), &found);
    if (!succeeded(g, status == NIM_DRAWN ? NIM_OK : status, NULL)) return NULL;
    return status == NIM_DRAWN ? Py_NewRef(Py_None) : PyLong_FromUnsignedLongLong(found);
}

static PyObject *exits(game *g, PyObject *position)
{
    const uint64_t *values = NULL;
    size_t count = 0;
    if (!encode(g, position, &g->asked)) return NULL;
    nim_status status = nim_game_value(g->game, config_of(&g->asked), &(uint64_t){0});
    const bool is_infinite = status == NIM_INFINITE;
    if (is_infinite) status = nim_game_exits(g->game, config_of(&g->asked), &values, &count);
    if (!succeeded(g, status, NULL)) return NULL;
    return is_infinite ? tuple_of(values, count) : Py_NewRef(Py_None);
}

static PyObject *number_by(game *g, PyObject *position,
                           nim_status (*find)(nim_game *, nim_config, uint64_t *))
{
    uint64_t found = 0;
    if (!encode(g, position, &g->asked)) return NULL;
    if (!succeeded(g, find(g->game, config_of(&g->asked), &found), NULL)) return NULL;
    return PyLong_FromUnsignedLongLong(found);
}

static PyObject *value(game *g, PyObject *position)
{
    return number_by(g, position, nim_game_value);
}

static PyObject *misere_value(game *g, PyObject *position)
{
    return number_by(g, position, nim_game_misere_value);
}

static PyObject *genus(game *g, PyObject *position)
{
    const uint64_t *values = NULL;
    size_t count = 0;
    if (!encode(g, position, &g->asked) ||
        !succeeded(g, nim_game_genus(g->game, config_of(&g->asked), &values, &count), NULL))
        return NULL;
    return tuple_of(values, count);
}

static PyObject *explain(game *g, PyObject *position)
{
    const char *text = NULL;
    if (!encode(g, position, &g->asked)) return NULL;
    if (!succeeded(g, nim_game_explain(g->game, config_of(&g->asked), &text), NULL)) return NULL;
    return PyUnicode_FromString(text);
}

static PyObject *show(game *g, PyObject *position)
{
    nim_successors *moves = NULL;
    if (!encode(g, position, &g->asked)) return NULL;
    const nim_config asked = config_of(&g->asked);
    const nim_status status = nim_game_moves(g->game, asked, &moves); /* which checks its shape */
    nim_successors_free(moves);
    if (!succeeded(g, status, NULL)) return NULL;
    const size_t size = nim_game_format_position(g->game, asked, NULL, 0) + 1;
    char *text = PyMem_Malloc(size);
    if (!text) return PyErr_NoMemory();
    nim_game_format_position(g->game, asked, text, size);
    PyObject *shown = g->raised ? NULL : PyUnicode_FromString(text);
    PyMem_Free(text);
    return shown;
}

PyObject *move_or_none(game *g, nim_status status, nim_config before, const nim_config *after)
{
    if (!succeeded(g, status == NIM_NO_MOVE ? NIM_OK : status, NULL)) return NULL;
    return status == NIM_NO_MOVE ? Py_NewRef(Py_None) : move_of(g, before, *after);
}

static PyObject *best_move(game *g, PyObject *position)
{
    nim_config after;
    if (!encode(g, position, &g->asked)) return NULL;
    const nim_config before = config_of(&g->asked);
    return move_or_none(g, nim_game_best_move(g->game, before, &after, NULL), before, &after);
}

bool read_move(game *g, nim_config before, PyObject *move, nim_config *after)
{
    nim_error error;
    if (!PyUnicode_Check(move) || is_vertex(g, move) || (!g->is_sum && has_ticket(g, before))) {
        if (!encode(g, move, &g->other)) return false;
        *after = config_of(&g->other);
        return true;
    }
    const char *text;
    if (!PyArg_Parse(move, "s", &text)) return false;
    const nim_status status = nim_game_parse_move(g->game, text, before, after, &error);
    return succeeded(g, status == NIM_BAD_INPUT ? NIM_ILLEGAL_MOVE : status, &error);
}

static PyObject *move(game *g, PyObject *args)
{
    PyObject *position, *wanted;
    nim_config after;
    nim_error error;
    if (!PyArg_ParseTuple(args, "OO", &position, &wanted) || !encode(g, position, &g->asked))
        return NULL;
    const nim_config before = config_of(&g->asked);
    if (!read_move(g, before, wanted, &after) ||
        !succeeded(g, nim_game_check_move(g->game, before, after, &error), &error))
        return NULL;
    return move_of(g, before, after);
}

static void free_moves(void *cursor)
{
    nim_successors_free(cursor);
}

/* The goal is 0 for all moves, 1 for winning and 2 for drawing ones. Gives the handle, and the
 * position as a value that cannot change. */
static PyObject *moves(game *g, PyObject *args)
{
    PyObject *position;
    int goal;
    nim_successors *cursor;
    if (!PyArg_ParseTuple(args, "Oi", &position, &goal) || !encode(g, position, &g->asked))
        return NULL;
    const nim_status status =
        (goal == 0   ? nim_game_moves
         : goal == 1 ? nim_game_winning_moves
                     : nim_game_drawing_moves)(g->game, config_of(&g->asked), &cursor);
    PyObject *handle = made(g, status, cursor, free_moves);
    return handle ? Py_BuildValue("NN", handle, decode(g, config_of(&g->asked))) : NULL;
}

static PyObject *next_move(game *g, PyObject *args)
{
    PyObject *handle, *position;
    nim_config after;
    if (!PyArg_ParseTuple(args, "OO", &handle, &position) || !encode(g, position, &g->asked))
        return NULL;
    nim_successors *cursor = open_handle(g, handle, free_moves);
    return cursor
               ? move_or_none(g, nim_successors_next(cursor, &after), config_of(&g->asked), &after)
               : NULL;
}

/* (positions, edges, DOT, SVG) */
static PyObject *graph(game *g, PyObject *args)
{
    PyObject *position;
    uint64_t most;
    nim_diagram *whole;
    if (!PyArg_ParseTuple(args, "OO&", &position, to_heap, &most) ||
        !encode(g, position, &g->asked))
        return NULL;
    nim_status status =
        nim_game_diagram(g->game, config_of(&g->asked), (size_t)Py_MIN(most, SIZE_MAX), &whole);
    const nim_diagram sizes = whole ? *whole : (nim_diagram){0};
    sink dot = {0}, svg = {0};
    if (status == NIM_OK) status = nim_draw_diagram(whole, NIM_DOT, write_to_sink, &dot);
    if (status == NIM_OK) status = nim_draw_diagram(whole, NIM_SVG, write_to_sink, &svg);
    nim_diagram_free(whole);
    PyObject *first = drain(g, status, &dot);
    if (!first) PyMem_RawFree(svg.bytes);
    return !first ? NULL
                  : Py_BuildValue("nnNN", (Py_ssize_t)sizes.positions, (Py_ssize_t)sizes.edges,
                                  first, drain(g, NIM_OK, &svg));
}

LOCKED(describe)
LOCKED(statistics)
LOCKED(wins)
LOCKED(outcome)
LOCKED(remoteness)
LOCKED(exits)
LOCKED(value)
LOCKED(misere_value)
LOCKED(genus)
LOCKED(explain)
LOCKED(show)
LOCKED(best_move)
LOCKED(move)
LOCKED(moves)
LOCKED(next_move)
LOCKED(graph)

PyMethodDef question_methods[] = {METHOD(describe, METH_NOARGS),
                                  METHOD(statistics, METH_NOARGS),
                                  METHOD(wins, METH_O),
                                  METHOD(outcome, METH_O),
                                  METHOD(remoteness, METH_O),
                                  METHOD(exits, METH_O),
                                  METHOD(value, METH_O),
                                  METHOD(misere_value, METH_O),
                                  METHOD(genus, METH_O),
                                  METHOD(explain, METH_O),
                                  METHOD(show, METH_O),
                                  METHOD(best_move, METH_O),
                                  METHOD(move, METH_VARARGS),
                                  METHOD(moves, METH_VARARGS),
                                  METHOD(next_move, METH_VARARGS),
                                  METHOD(graph, METH_VARARGS),
                                  {0}};
