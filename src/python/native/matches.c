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

/* (position, turn, winner or -1) */
static PyObject *match_state(game *g, PyObject *handle)
{
    nim_match *m = open_handle(g, handle, free_match);
    return m ? Py_BuildValue("Nii", decode(g, nim_match_config(m)), nim_match_turn(m),
                             nim_match_winner(m))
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

static PyObject *match_undo(game *g, PyObject *handle)
{
    nim_match *m = open_handle(g, handle, free_match);
    return m ? PyBool_FromLong(nim_match_undo(m) == NIM_OK) : NULL;
}

LOCKED(match)
LOCKED(match_state)
LOCKED(match_play)
LOCKED(match_choose)
LOCKED(match_undo)

PyMethodDef match_methods[] = {METHOD(match, METH_O),
                               METHOD(match_state, METH_O),
                               METHOD(match_play, METH_VARARGS),
                               METHOD(match_choose, METH_VARARGS),
                               METHOD(match_undo, METH_O),
                               {0}};
