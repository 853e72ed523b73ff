/* Positions, between Python and the library. */
#include "binding.h"

/* A borrowed number; or NULL, with no exception, for what is no vertex or is not hashable. */
static PyObject *number_of(const part *p, PyObject *object)
{
    PyObject *number = p->numbers ? PyDict_GetItemWithError(p->numbers, object) : NULL;
    if (!number) PyErr_Clear();
    return number;
}

bool is_vertex(const game *g, PyObject *object)
{
    return !g->is_sum && !g->parts->is_subgraph && number_of(g->parts, object);
}

static bool add_token(const part *p, heap_list *list, PyObject *vertex)
{
    PyObject *number = number_of(p, vertex);
    return number ? add_heap(list, number) : refuse("the graph has no vertex %.60R", vertex);
}

static bool add_text(const part *p, heap_list *list, const char *text)
{
    nim_config position;
    nim_error error;
    if (!text) return false;
    const nim_status status = nim_game_parse_position(p->game, text, &position, &error);
    if (status == NIM_BAD_INPUT) return raise_failure(-1, error.message, false);
    bool good = succeeded(p->owner, status, &error);
    for (size_t i = 0; good && i < position.count; i++) good = add(list, position.heaps[i]);
    return good;
}

static bool add_position(part *p, heap_list *list, PyObject *object)
{
    if (p->is_subgraph && object == Py_None) return add_text(p, list, "");
    if (object == Py_None)
        return refuse("%R is not a whole number, and this game needs a position", object);
    if (p->counted) return add_option(p, list, object);
    if (PyUnicode_Check(object) && !p->numbers && !nim_game_rules(p->game))
        return add_text(p, list, PyUnicode_AsUTF8(object));
    const bool is_collection = is_sequence(object) || (p->is_subgraph && !PyUnicode_Check(object) &&
                                                       Py_TYPE(object)->tp_iter);
    if (!p->numbers && p->is_subgraph && is_collection) return add_each_heap(list, object);
    if (!p->numbers) return add_heaps(list, object);
    if (number_of(p, object) || !is_collection) return add_token(p, list, object);
    PyObject *items = PySequence_Tuple(object);
    bool good = items != NULL;
    for (Py_ssize_t i = 0; good && i < PyTuple_GET_SIZE(items); i++)
        good = add_token(p, list, PyTuple_GET_ITEM(items, i));
    Py_XDECREF(items);
    return good;
}

bool encode(const game *g, PyObject *object, heap_list *list)
{
    list->count = 0;
    if (!g->is_sum) return add_position(g->parts, list, object);
    PyObject *items = is_sequence(object) ? PySequence_Tuple(object) : PyTuple_New(0);
    bool good =
        items && ((size_t)PyTuple_GET_SIZE(items) == g->part_count ||
                  refuse("%.60R does not have one position for each part of the sum", object));
    for (size_t i = 0; good && i < g->part_count; i++) {
        const size_t start = list->count;
        good = add(list, 0) && add_position(&g->parts[i], list, PyTuple_GET_ITEM(items, i));
        if (good) list->at[start] = list->count - start - 1;
    }
    Py_XDECREF(items);
    return good;
}

static nim_config next_piece(nim_config position, size_t *at)
{
    const nim_config piece = {position.heaps + *at + 1, (size_t)position.heaps[*at]};
    *at += 1 + piece.count;
    return piece;
}

/* A tuple; but a list, if the tuple would be taken for one vertex. */
static PyObject *decode_tokens(const part *p, nim_config position)
{
    PyObject *tuple = PyTuple_New((Py_ssize_t)position.count);
    for (size_t i = 0; tuple && i < position.count; i++)
        set_item(&tuple, i, PySequence_GetItem(p->vertices, (Py_ssize_t)position.heaps[i]));
    if (tuple && number_of(p, tuple)) Py_SETREF(tuple, PySequence_List(tuple));
    return tuple;
}

static PyObject *decode_part(const part *p, nim_config position)
{
    if (p->numbers) return decode_tokens(p, position);
    if (!p->counted) return tuple_of(position.heaps, position.count);
    size_t count = 0, at = 0;
    for (; at < position.count; count++) next_piece(position, &at);
    at = 0;
    if (count == 1) return decode_component(p, next_piece(position, &at));
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++)
        set_item(&tuple, i, decode_component(p, next_piece(position, &at)));
    PyObject *parts = tuple ? PyObject_Call(parts_type, tuple, NULL) : NULL;
    Py_XDECREF(tuple);
    return parts;
}

PyObject *decode(const game *g, nim_config position)
{
    if (!g->is_sum) return decode_part(g->parts, position);
    PyObject *tuple = PyTuple_New((Py_ssize_t)g->part_count);
    for (size_t i = 0, at = 0; tuple && i < g->part_count; i++)
        set_item(&tuple, i, decode_part(&g->parts[i], next_piece(position, &at)));
    return tuple;
}

static bool part_has_ticket(const part *p, nim_config position)
{
    for (size_t at = 0; p->counted && at < position.count;)
        if (is_ticket(next_piece(position, &at))) return true;
    return false;
}

bool has_ticket(const game *g, nim_config position)
{
    for (size_t i = 0, at = 0; i < g->part_count; i++)
        if (part_has_ticket(&g->parts[i], g->is_sum ? next_piece(position, &at) : position))
            return true;
    return false;
}

PyObject *move_of(const game *g, nim_config before, nim_config after)
{
    char words[512];
    nim_move move = {0};
    nim_game_format_move(g->game, before, after, words, sizeof words);
    if (g->raised) return NULL;
    const bool in_row = nim_game_rules(g->game) && nim_move_between(before, after, &move);
    PyObject *first = decode(g, before), *second = first ? decode(g, after) : NULL;
    if (!second) Py_XDECREF(first);
    return !second ? NULL
                   : Py_BuildValue("NNsNN", first, second, words,
                                   in_row ? PyLong_FromSize_t(move.index) : Py_NewRef(Py_None),
                                   tuple_of(move.parts, move.part_count));
}
