/* The methods for matches. */
#include "binding.h"

static void free_match(void *object)
{
    nim_match_free(object);
}

static PyObject *match(game *g, PyObject *position)
{
    nim_match *m;
    if (!encode(g, position, &g->asked)) return NULL;
    const nim_status status = nim_match_from_game(g->game, config_of(&g->asked), &m);
    return made(g, status, m, free_match);
}

/* (position, turn, winner, whether the stubborn level fell back) */
static PyObject *match_state(game *g, PyObject *handle)
{
    nim_match *m = open_handle(g, handle, free_match);
    return m ? Py_BuildValue("NiiN", decode(g, nim_match_config(m)), nim_match_turn(m),
                             nim_match_winner(m), PyBool_FromLong(nim_match_fell_back(m)))
             : NULL;
}

static PyObject *match_play(game *g, PyObject *args)
{
    PyObject *handle, *wanted;
    nim_config after;
    nim_error error;
    nim_match *m =
        PyArg_ParseTuple(args, "OO", &handle, &wanted) ? open_handle(g, handle, free_match) : NULL;
    if (!m || !read_move(g, nim_match_config(m), wanted, &after) ||
        !succeeded(g, nim_game_check_move(g->game, nim_match_config(m), after, &error), &error))
        return NULL;
    PyObject *move = move_of(g, nim_match_config(m), after);
    if (move && !succeeded(g, nim_match_play_to(m, after, &error), &error)) Py_CLEAR(move);
    return move;
}

static PyObject *match_choose(game *g, PyObject *args)
{
    PyObject *handle;
    int level;
    uint64_t seed;
    nim_config after;
    nim_match *m = PyArg_ParseTuple(args, "OiO&", &handle, &level, to_heap, &seed)
                       ? open_handle(g, handle, free_match)
                       : NULL;
    if (!m) return NULL;
    const nim_status status = nim_match_choose_to(m, (nim_level)level, seed, &after);
    return move_or_none(g, status, nim_match_config(m), &after);
}

static PyObject *match_declare_draw(game *g, PyObject *handle)
{
    nim_match *m = open_handle(g, handle, free_match);
    return m && succeeded(g, nim_match_declare_draw(m), NULL) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *match_undo(game *g, PyObject *handle)
{
    nim_match *m = open_handle(g, handle, free_match);
    return m ? PyBool_FromLong(nim_match_undo(m) == NIM_OK) : NULL;
}

/* The positions so far. */
static PyObject *match_history(game *g, PyObject *handle)
{
    nim_match *m = open_handle(g, handle, free_match);
    PyObject *list = m ? PyList_New(0) : NULL;
    for (size_t moves = 0; list && moves <= nim_match_length(m); moves++) {
        nim_config position;
        PyObject *item = succeeded(g, nim_match_position(m, moves, &position), NULL)
                             ? decode(g, position)
                             : NULL;
        if (!item || PyList_Append(list, item) < 0) Py_CLEAR(list);
        Py_XDECREF(item);
    }
    return list;
}

/* The seating is (two people, first, level, seed, score, score). Gives None if there is no text. */
static PyObject *match_text(game *g, PyObject *args)
{
    PyObject *handle;
    nim_seating s = {.size = sizeof s};
    const char *text = NULL;
    nim_match *m = PyArg_ParseTuple(args, "O(O&O&O&O&O&O&)", &handle, to_heap, &s.two_people,
                                    to_heap, &s.first, to_heap, &s.level, to_heap, &s.seed, to_heap,
                                    &s.score[0], to_heap, &s.score[1])
                       ? open_handle(g, handle, free_match)
                       : NULL;
    for (size_t moves = 0; m && moves <= nim_match_length(m); moves++) {
        nim_config position;
        if (!succeeded(g, nim_match_position(m, moves, &position), NULL)) return NULL;
        if (has_ticket(g, position)) return Py_NewRef(Py_None);
    }
    return m && succeeded(g, nim_match_format(m, &s, &text), NULL) ? PyUnicode_FromString(text)
                                                                   : NULL;
}

static PyObject *resume(game *g, PyObject *object)
{
    const char *text;
    nim_seating s = {.size = sizeof s};
    nim_match *m;
    nim_error error;
    if (!PyArg_Parse(object, "s", &text)) return NULL;
    const nim_status status = nim_match_parse(text, g->game, &s, &m, &error);
    if (!succeeded(g, status == NIM_CORRUPT || status == NIM_MISMATCH ? NIM_BAD_INPUT : status,
                   &error)) {
        nim_match_free(m);
        return NULL;
    }
    PyObject *handle = made(g, NIM_OK, m, free_match);
    const uint64_t seating[] = {s.two_people, s.first, s.level, s.seed, s.score[0], s.score[1]};
    return handle ? Py_BuildValue("NN", handle, tuple_of(seating, Py_ARRAY_LENGTH(seating))) : NULL;
}

LOCKED(match_history)
LOCKED(match_text)
LOCKED(resume)
LOCKED(match)
LOCKED(match_state)
LOCKED(match_play)
LOCKED(match_choose)
LOCKED(match_declare_draw)
LOCKED(match_undo)

PyMethodDef match_methods[] = {METHOD(match, METH_O),
                               METHOD(match_state, METH_O),
                               METHOD(match_play, METH_VARARGS),
                               METHOD(match_choose, METH_VARARGS),
                               METHOD(match_declare_draw, METH_O),
                               METHOD(match_undo, METH_O),
                               METHOD(match_history, METH_O),
                               METHOD(match_text, METH_VARARGS),
                               METHOD(resume, METH_O),
                               {0}};
