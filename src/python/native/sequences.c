/* The methods for single heaps: values, periods, checkpoints and quotients. */
#include "binding.h"

static nim_solver *solver_of(game *g)
{
    nim_solver *solver = nim_game_solver(g->game);
    if (!solver)
        PyErr_Format(PyExc_ValueError,
                     "this needs heap rules, which %.40s is not; for a game of single heaps try "
                     "conjecture, or Game.from_heap_rule",
                     nim_game_text(g->game));
    g->by_solver = true;
    return solver;
}

static nim_status fill_by_solver(game *g, nim_heap first, uint64_t *values, size_t count)
{
    enum { CHUNK = 1 << 22 };
    nim_solver *solver = solver_of(g);
    nim_status status = nim_heap_values(solver, first + (count - 1), 1, values);
    for (size_t at = 0; status == NIM_OK && at < count; at += CHUNK)
        status = count > CHUNK / 64 && !on_progress(g, first + count, first + count)
                     ? NIM_CANCELLED
                     : nim_heap_values(solver, first + at, Py_MIN(CHUNK, count - at), values + at);
    return status;
}

static nim_status fill_by_game(game *g, nim_heap first, uint64_t *values, size_t count)
{
    const size_t counted = g->parts->counted && !g->is_sum;
    nim_status status = NIM_OK;
    for (size_t i = 0; status == NIM_OK && i < count; i++) {
        const nim_heap heaps[] = {1, first + i};
        status =
            i % 65536 == 65535 && !on_progress(g, i, count)
                ? NIM_CANCELLED
                : nim_game_value(g->game, (nim_config){heaps + !counted, 1 + counted}, &values[i]);
    }
    return status;
}

static PyObject *fill(game *g, PyObject *args)
{
    nim_heap first;
    Py_buffer array;
    if (!PyArg_ParseTuple(args, "O&w*", to_heap, &first, &array)) return NULL;
    const size_t count = (size_t)array.len / sizeof(uint64_t);
    const bool good =
        count == 0 || succeeded(g,
                                (nim_game_solver(g->game) ? fill_by_solver : fill_by_game)(
                                    g, first, array.buf, count),
                                NULL);
    PyBuffer_Release(&array);
    return good ? Py_NewRef(Py_None) : NULL;
}

/* Gives how many values it has put into the array. */
static PyObject *stream(game *g, PyObject *args)
{
    nim_heap first, last;
    Py_buffer array;
    nim_solver *solver = solver_of(g);
    if (!solver || !PyArg_ParseTuple(args, "O&O&w*", to_heap, &first, to_heap, &last, &array))
        return NULL;
    size_t count = (size_t)array.len / sizeof(uint64_t);
    const bool good = succeeded(g, nim_stream_values(solver, first, last, array.buf, &count), NULL);
    PyBuffer_Release(&array);
    return good ? PyLong_FromSize_t(count) : NULL;
}

/* (last value, max, max_at, mask, rare_count, last_rare, by_position), and the counts as bytes */
static PyObject *summary(game *g, PyObject *args)
{
    nim_heap first, last;
    const nim_summary *s = NULL;
    nim_solver *solver = solver_of(g);
    if (!solver || !PyArg_ParseTuple(args, "O&O&", to_heap, &first, to_heap, &last) ||
        !succeeded(g, nim_summarize(solver, first, last, &s), NULL))
        return NULL;
    const uint64_t figures[] = {s->last_value, s->max,       s->max_at,     s->mask,
                                s->rare_count, s->last_rare, s->by_position};
    return Py_BuildValue("Ny#", tuple_of(figures, Py_ARRAY_LENGTH(figures)),
                         (const char *)s->counts, (Py_ssize_t)((s->max + 1) * sizeof *s->counts));
}

/* (period, preperiod, saltus, checked_to) */
static PyObject *period_by(game *g, nim_status (*find)(nim_game *, nim_heap, nim_period *),
                           PyObject *heap)
{
    nim_heap last;
    nim_period p = {0};
    if (!to_heap(heap, &last) || !succeeded(g, find(g->game, last, &p), NULL)) return NULL;
    return tuple_of((uint64_t[]){p.period, p.preperiod, p.saltus, p.checked_to}, 4);
}

static nim_status stream_period(nim_game *heaps, nim_heap last, nim_period *found)
{
    return nim_stream_period(nim_game_solver(heaps), last, found);
}

static PyObject *period(game *g, PyObject *last)
{
    return solver_of(g) ? period_by(g, stream_period, last) : NULL;
}

static PyObject *outcome_period(game *g, PyObject *last)
{
    return solver_of(g) ? period_by(g, nim_game_outcome_period, last) : NULL;
}

static PyObject *conjecture(game *g, PyObject *last)
{
    return period_by(g, nim_game_conjecture, last);
}

static PyObject *move_to_value(game *g, PyObject *args)
{
    PyObject *position;
    uint64_t wanted;
    nim_move move;
    nim_solver *solver = solver_of(g);
    if (!solver || !PyArg_ParseTuple(args, "OO&", &position, to_heap, &wanted) ||
        !encode(g, position, &g->asked))
        return NULL;
    const nim_config before = config_of(&g->asked);
    nim_heap *heaps = PyMem_Calloc(before.count + LIBNIM_MAX_PARTS, sizeof *heaps);
    if (!heaps) return PyErr_NoMemory();
    nim_config after = {heaps, 0};
    nim_status status = nim_move_to_value(solver, before, wanted, &move);
    if (status == NIM_OK) status = nim_config_apply(before, &move, heaps, SIZE_MAX, &after.count);
    PyObject *found = move_or_none(g, status, before, &after);
    PyMem_Free(heaps);
    return found;
}

static PyObject *save(game *g, PyObject *unused)
{
    (void)unused;
    nim_solver *solver = nim_game_solver(g->game);
    sink s = {0};
    const nim_status status = solver ? nim_checkpoint_save(solver, write_to_sink, &s)
                                     : nim_game_save(g->game, write_to_sink, &s);
    if (status != NIM_BAD_INPUT) return drain(g, status, &s);
    return PyErr_Format(PyExc_ValueError, "a function has no checkpoints, and nor have tokens");
}

static bool read_bytes(void *user, void *bytes, size_t *size)
{
    Py_buffer *rest = user;
    *size = Py_MIN(*size, (size_t)rest->len);
    memcpy(bytes, rest->buf, *size);
    rest->buf = (char *)rest->buf + *size;
    rest->len -= (Py_ssize_t)*size;
    return true;
}

static PyObject *load(game *g, PyObject *bytes)
{
    Py_buffer rest = {0};
    nim_error error;
    nim_solver *solver = nim_game_solver(g->game);
    if (PyBytes_AsStringAndSize(bytes, (char **)&rest.buf, &rest.len) < 0) return NULL;
    const nim_status status = solver ? nim_checkpoint_load(solver, read_bytes, &rest, &error)
                                     : nim_game_load(g->game, read_bytes, &rest, &error);
    return succeeded(g, status, &error) ? Py_NewRef(Py_None) : NULL;
}

static const nim_quotient *find_quotient(game *g, nim_heap last)
{
    const nim_quotient *q = NULL;
    nim_solver *solver = solver_of(g);
    return solver && succeeded(g, nim_find_quotient(solver, last, &q), NULL) ? q : NULL;
}

static PyObject *spell(const nim_quotient *q, const uint32_t *words, size_t count)
{
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; list && i < count; i++) {
        char text[256];
        nim_quotient_format(q, words + i * q->generator_count, text, sizeof text);
        PyObject *word = PyUnicode_FromString(text);
        if (word) PyList_SET_ITEM(list, (Py_ssize_t)i, word);
        else Py_CLEAR(list);
    }
    return list;
}

/* (last heap, period, preperiod), generators, words, both sides of each relation, losing flags */
static PyObject *quotient(game *g, PyObject *object)
{
    nim_heap last;
    const nim_quotient *q = to_heap(object, &last) ? find_quotient(g, last) : NULL;
    PyObject *losing = q ? PyBytes_FromStringAndSize(NULL, (Py_ssize_t)q->order) : NULL;
    if (!losing) return NULL;
    for (size_t i = 0; i < q->order; i++)
        PyBytes_AS_STRING(losing)[i] = (char)nim_quotient_loses(q, i);
    return Py_BuildValue("NNNNN", tuple_of((uint64_t[]){q->last_heap, q->period, q->preperiod}, 3),
                         tuple_of(q->generators, q->generator_count), spell(q, q->words, q->order),
                         spell(q, q->relations, 2 * q->relation_count), losing);
}

static PyObject *element(game *g, PyObject *position)
{
    size_t found;
    const nim_quotient *q = encode(g, position, &g->asked) ? find_quotient(g, 0) : NULL;
    if (!q) return NULL;
    if (nim_quotient_element(q, config_of(&g->asked), &found) == NIM_OK)
        return PyLong_FromSize_t(found);
    return PyErr_Format(PyExc_ValueError, "the quotient holds only up to heap %llu",
                        (unsigned long long)q->last_heap);
}

static PyObject *product(game *g, PyObject *args)
{
    uint64_t a, b;
    const nim_quotient *q =
        PyArg_ParseTuple(args, "O&O&", to_heap, &a, to_heap, &b) ? find_quotient(g, 0) : NULL;
    if (!q) return NULL;
    if (a >= q->order || b >= q->order)
        return PyErr_Format(PyExc_ValueError, "there is no such element");
    return PyLong_FromSize_t(nim_quotient_product(q, (size_t)a, (size_t)b));
}

LOCKED(fill)
LOCKED(stream)
LOCKED(summary)
LOCKED(period)
LOCKED(outcome_period)
LOCKED(conjecture)
LOCKED(move_to_value)
LOCKED(save)
LOCKED(load)
LOCKED(quotient)
LOCKED(element)
LOCKED(product)

PyMethodDef sequence_methods[] = {METHOD(fill, METH_VARARGS),
                                  METHOD(stream, METH_VARARGS),
                                  METHOD(summary, METH_VARARGS),
                                  METHOD(period, METH_O),
                                  METHOD(outcome_period, METH_O),
                                  METHOD(conjecture, METH_O),
                                  METHOD(move_to_value, METH_VARARGS),
                                  METHOD(save, METH_NOARGS),
                                  METHOD(load, METH_O),
                                  METHOD(quotient, METH_O),
                                  METHOD(element, METH_O),
                                  METHOD(product, METH_VARARGS),
                                  {0}};
