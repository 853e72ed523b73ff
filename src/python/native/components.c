/* The positions of a function's game, as counted components.
 *
 * An integer that is a heap stands for itself, and a tuple of such for its heaps; but a tuple of
 * one, or one that ends in MARK or TICKET, gets a MARK more, so that all differ. If it is of a
 * subclass, such as a named tuple, the first such object is kept among the `originals`, and given
 * back in its place.
 *
 * Any other object is kept in `objects`, and its ticket is its place there and TICKET. */
#include "binding.h"

#define MARK UINT64_MAX
/* Rare, and small enough for the table to pack a ticket into one word. */
#define TICKET 0xD1CE7A65U

enum { ENTRY_BYTES = 120 }; /* of a dict, a list and a ticket, for one object */

bool is_parts(PyObject *object)
{
    return PyObject_TypeCheck(object, (PyTypeObject *)parts_type);
}

bool is_ticket(nim_config c)
{
    return c.count == 2 && c.heaps[1] == TICKET;
}

/* From a lower start no range gets so far, since each position is remembered. */
bool check_range(const game *g, size_t rows, nim_heap first, nim_heap last)
{
    bool any_function = false;
    for (size_t i = 0; i < g->part_count; i++) any_function |= g->parts[i].counted;
    if (!any_function || rows < 2 || first < TICKET / 4) return true;
    if (last < MARK && (last < TICKET || first > TICKET)) return true;
    PyErr_Format(PyExc_ValueError,
                 "a range of a function's tuples cannot hold %u or 2**64 - 1; ask "
                 "about those positions one by one",
                 TICKET);
    return false;
}

/* Whether an int is a heap. It raises nothing, since that takes longer than all the rest. */
static inline bool as_heap(PyObject *number, nim_heap *heap)
{
    int sign;
    const long long small = PyLong_AsLongLongAndOverflow(number, &sign);
    *heap = (nim_heap)small;
    if (sign <= 0) return sign == 0 && small >= 0;
    if (PyObject_RichCompareBool(number, past_last_heap, Py_LT) != 1) return false;
    *heap = PyLong_AsUnsignedLongLong(number);
    return true;
}

/* Counts an object that is now kept against the memory limit. Asking for its size takes as long as
 * keeping it, so after a small one a few are taken to be as large. */
static bool charge(part *p, PyObject *object)
{
    enum { SMALL = 1024, TAKEN_ON_TRUST = 7 };
    if (p->last_size <= SMALL && p->trusted > 0) {
        p->trusted--;
        p->object_bytes += ENTRY_BYTES + p->last_size;
        return true;
    }
    PyObject *size = PyType_Check(object) ? NULL : PyObject_CallMethodNoArgs(object, sizeof_name);
    p->last_size = size ? PyLong_AsSize_t(size) : 0;
    Py_XDECREF(size);
    if (PyErr_Occurred()) return false;
    p->trusted = TAKEN_ON_TRUST;
    p->object_bytes += ENTRY_BYTES + p->last_size;
    const uint64_t held = p->object_bytes + nim_game_statistic(p->game, NIM_STAT_MEMORY);
    if (held <= p->owner->options.memory_limit) return true;
    p->owner->is_spent = true;
    return raise_failure(
        NIM_LIMIT,
        "the answer is unknown: the function's positions may be endless, and do not "
        "fit the memory limit; memory= raises it",
        false);
}

static bool issue_ticket(part *p, PyObject *object, Py_ssize_t *place)
{
    *place = PyList_GET_SIZE(p->objects);
    PyObject *ticket = charge(p, object) ? PyLong_FromSsize_t(*place) : NULL;
    const bool good = ticket && PyList_Append(p->objects, object) == 0 &&
                      PyDict_SetItem(p->tickets, object, ticket) == 0;
    Py_XDECREF(ticket);
    return good;
}

static bool add_ticket(part *p, heap_list *list, PyObject *object)
{
    PyObject *ticket = PyDict_GetItemWithError(p->tickets, object);
    Py_ssize_t place = ticket ? PyLong_AsSsize_t(ticket) : 0;
    if (!ticket && PyErr_Occurred()) {
        if (!PyErr_ExceptionMatches(PyExc_TypeError)) return false;
        PyErr_Clear();
        return refuse("%.60R is not hashable, so it is no position; use tuples and frozensets",
                      object);
    }
    return (ticket || issue_ticket(p, object, &place)) && add(list, 2) &&
           add(list, (nim_heap)place) && add(list, TICKET);
}

static bool keep_original(part *p, PyObject *object)
{
    const Py_ssize_t before = PyDict_GET_SIZE(p->originals);
    if (!PyDict_SetDefault(p->originals, object, object)) return false;
    return PyDict_GET_SIZE(p->originals) == before || charge(p, object);
}

/* Such as NumPy's. */
static bool is_foreign_integer(PyObject *object)
{
    return PyIndex_Check(object) && !PyLong_Check(object) && !is_sequence(object);
}

/* Whether it is an int, or a tuple, and is compared as one. */
static inline bool is_like(PyObject *object, const PyTypeObject *type)
{
    const PyTypeObject *own = Py_TYPE(object);
    return own == type ||
           (own->tp_richcompare == type->tp_richcompare && own->tp_hash == type->tp_hash);
}

static bool add_tuple(part *p, heap_list *list, PyObject *tuple)
{
    const size_t count = (size_t)PyTuple_GET_SIZE(tuple);
    bool is_plain = PyTuple_CheckExact(tuple);
    if (list->capacity - list->count < count + 2 && !reserve(list, count + 2)) return false;
    nim_heap *heaps = list->at + list->count + 1;
    for (size_t i = 0; i < count; i++) {
        PyObject *item = PyTuple_GET_ITEM(tuple, (Py_ssize_t)i);
        bool is_heap = false;
        if (is_like(item, &PyLong_Type)) {
            is_heap = as_heap(item, &heaps[i]);
            is_plain &= PyLong_CheckExact(item);
        } else if (is_foreign_integer(item)) {
            PyObject *number = PyNumber_Index(item);
            if (!number) return false;
            is_heap = as_heap(number, &heaps[i]);
            Py_DECREF(number);
        }
        if (!is_heap) return add_ticket(p, list, tuple);
    }
    heaps[count] = MARK;
    const nim_heap last = count > 0 ? heaps[count - 1] : 0;
    heaps[-1] = count + (count == 1 || last == MARK || last == TICKET);
    list->count += 1 + (size_t)heaps[-1];
    return is_plain || keep_original(p, tuple);
}

/* For an object that is an int or a tuple, or that stands for none. */
static bool add_as_it_is(part *p, heap_list *list, PyObject *object)
{
    nim_heap heap;
    if (is_like(object, &PyTuple_Type)) return add_tuple(p, list, object);
    if (!is_like(object, &PyLong_Type) || !as_heap(object, &heap))
        return add_ticket(p, list, object);
    return add(list, 1) && add(list, heap) &&
           (PyLong_CheckExact(object) || keep_original(p, object));
}

/* A list, an array or a range stands for the tuple of its items. */
static bool add_component(part *p, heap_list *list, PyObject *object)
{
    const bool is_listed =
        (Py_TYPE(object)->tp_hash == PyObject_HashNotImplemented || PyRange_Check(object)) &&
        is_sequence(object);
    if (is_parts(object)) return refuse("%.60R is not one component", object);
    if (object == Py_None) return refuse("%R is no position; use any other hashable", object);
    if (!is_listed && !is_foreign_integer(object)) return add_as_it_is(p, list, object);
    PyObject *plain = is_listed ? PySequence_Tuple(object) : PyNumber_Index(object);
    const bool good = plain && add_as_it_is(p, list, plain);
    Py_XDECREF(plain);
    return good;
}

bool add_option(part *p, heap_list *list, PyObject *object)
{
    if (PyLong_CheckExact(object) || PyTuple_CheckExact(object) || PyUnicode_CheckExact(object))
        return add_as_it_is(p, list, object);
    if (!is_parts(object)) return add_component(p, list, object);
    bool good = true;
    for (Py_ssize_t i = 0; good && i < PyTuple_GET_SIZE(object); i++)
        good = add_component(p, list, PyTuple_GET_ITEM(object, i));
    return good;
}

PyObject *decode_component(const part *p, nim_config c)
{
    if (is_ticket(c))
        return c.heaps[0] < (uint64_t)PyList_GET_SIZE(p->objects)
                   ? Py_NewRef(PyList_GET_ITEM(p->objects, (Py_ssize_t)c.heaps[0]))
                   : PyErr_Format(PyExc_ValueError, "those numbers are no position of this game");
    PyObject *plain =
        c.count == 1 ? PyLong_FromUnsignedLongLong(c.heaps[0])
                     : tuple_of(c.heaps, c.count - (c.count > 0 && c.heaps[c.count - 1] == MARK));
    PyObject *original = plain && PyDict_GET_SIZE(p->originals) > 0
                             ? PyDict_GetItemWithError(p->originals, plain)
                             : NULL;
    if (original || (plain && PyErr_Occurred())) Py_SETREF(plain, Py_XNewRef(original));
    return plain;
}
