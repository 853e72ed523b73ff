/* The methods for many positions at once: a range's losses, table and plot. */
#include "binding.h"

static void free_losses(void *cursor)
{
    nim_losses_free(cursor);
}

static PyObject *losses(game *g, PyObject *args)
{
    nim_selection s = {.size = sizeof s};
    uint64_t rows;
    int ordered;
    nim_losses *cursor;
    if (!PyArg_ParseTuple(args, "O&O&O&pO&", to_heap, &rows, to_heap, &s.first, to_heap, &s.last,
                          &ordered, to_heap, &s.modulus))
        return NULL;
    s.rows = (size_t)Py_MIN(rows, SIZE_MAX);
    s.ordered = (size_t)ordered;
    if (!check_range(g, s.rows, s.first, s.last)) return NULL;
    const nim_status status = nim_game_select(g->game, &s, &cursor);
    return made(g, status, cursor, free_losses);
}

static PyObject *next_loss(game *g, PyObject *handle)
{
    nim_losses *cursor = open_handle(g, handle, free_losses);
    nim_config position;
    if (!cursor) return NULL;
    const nim_status status = nim_losses_next(cursor, &position);
    if (!succeeded(g, status == NIM_NO_MOVE ? NIM_OK : status, NULL)) return NULL;
    return status == NIM_NO_MOVE ? Py_NewRef(Py_None) : decode(g, position);
}

static PyObject *count_losses(game *g, PyObject *handle)
{
    nim_losses *cursor = open_handle(g, handle, free_losses);
    uint64_t count = 0;
    if (!cursor || !succeeded(g, nim_losses_count(cursor, &count), NULL)) return NULL;
    return PyLong_FromUnsignedLongLong(count);
}

/* Steps to the next position of the shape, in dictionary order. */
static void advance(nim_heap *heaps, nim_config shape)
{
    for (size_t i = shape.count; i-- > 0 && ++heaps[i] == shape.heaps[i];) heaps[i] = 0;
}

/* The far corner is asked about first, so that a table of the library's is made once. */
static nim_status fill_table(game *g, nim_config shape, nim_heap *room, uint64_t *values,
                             size_t count)
{
    const size_t counted = g->parts->counted;
    const nim_config position = {room + !counted, shape.count + counted};
    nim_heap *heaps = room + 1;
    room[0] = shape.count;
    for (size_t i = 0; i < shape.count; i++) heaps[i] = shape.heaps[i] - 1;
    nim_status status = nim_game_value(g->game, position, &values[count - 1]);
    for (size_t i = 0; status == NIM_OK && i < count; i++) {
        advance(heaps, shape);
        status = i % 65536 == 65535 && !on_progress(g, i, count)
                     ? NIM_CANCELLED
                     : nim_game_value(g->game, position, &values[i]);
    }
    return status;
}

/* Takes the shape, and an array of it that is not empty. */
static PyObject *table(game *g, PyObject *args)
{
    PyObject *shape;
    Py_buffer array;
    if (!PyArg_ParseTuple(args, "Ow*", &shape, &array)) return NULL;
    g->asked.count = g->other.count = 0;
    const bool good = add_heaps(&g->asked, shape) && reserve(&g->other, g->asked.count + 1) &&
                      succeeded(g,
                                fill_table(g, config_of(&g->asked), g->other.at, array.buf,
                                           (size_t)array.len / sizeof(uint64_t)),
                                NULL);
    PyBuffer_Release(&array);
    return good ? Py_NewRef(Py_None) : NULL;
}

static PyObject *has_single_heaps(game *g, PyObject *unused)
{
    (void)unused;
    nim_losses *cursor;
    const nim_status status = nim_game_losses(g->game, 1, 0, 0, &cursor);
    nim_losses_free(cursor);
    return PyBool_FromLong(status != NIM_BAD_INPUT);
}

static PyObject *plot(game *g, PyObject *args)
{
    PyObject *first, *last;
    int values;
    sink s = {0};
    g->asked.count = g->other.count = 0;
    if (!PyArg_ParseTuple(args, "OOp", &first, &last, &values) || !add_heaps(&g->asked, first) ||
        !add_heaps(&g->other, last))
        return NULL;
    if (g->asked.count == 2 && g->other.count == 2 &&
        !check_range(g, 2, g->asked.at[1], g->other.at[1]))
        return NULL;
    return drain(g,
                 nim_game_plot(g->game, config_of(&g->asked), config_of(&g->other),
                               values ? NIM_PLOT_VALUES : NIM_PLOT_LOSSES, write_to_sink, &s),
                 &s);
}

LOCKED(losses)
LOCKED(next_loss)
LOCKED(count_losses)
LOCKED(table)
LOCKED(has_single_heaps)
LOCKED(plot)

PyMethodDef table_methods[] = {METHOD(losses, METH_VARARGS),
                               METHOD(next_loss, METH_O),
                               METHOD(count_losses, METH_O),
                               METHOD(table, METH_VARARGS),
                               METHOD(has_single_heaps, METH_NOARGS),
                               METHOD(plot, METH_VARARGS),
                               {0}};
