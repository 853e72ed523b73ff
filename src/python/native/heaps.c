/* Integers and sequences of them, as heaps. */
#include "binding.h"

bool refuse(const char *format, PyObject *object)
{
    PyObject *message = PyUnicode_FromFormat(format, object);
    const char *text = message ? PyUnicode_AsUTF8(message) : NULL;
    if (text) raise_failure(-1, text, false);
    Py_XDECREF(message);
    return false;
}

/* An array of no dimensions has no length. */
bool is_sequence(PyObject *object)
{
    if (!PySequence_Check(object) || PyUnicode_Check(object) || PyBytes_Check(object) ||
        PyByteArray_Check(object))
        return false;
    if (!PyIndex_Check(object) || PySequence_Size(object) >= 0) return true;
    PyErr_Clear();
    return false;
}

int to_heap(PyObject *object, void *heap)
{
    if (!PyLong_Check(object) && (!PyIndex_Check(object) || is_sequence(object)))
        return refuse(PyFloat_Check(object)
                          ? "%.60R is a float, which may be rounded; use an int, such as 10**18"
                          : "%.60R is not a whole number",
                      object);
    PyObject *number = PyNumber_Index(object);
    if (!number) return false;
    const uint64_t value = *(uint64_t *)heap = PyLong_AsUnsignedLongLong(number);
    int sign = 0;
    const bool fits = value != UINT64_MAX || !PyErr_Occurred();
    if (!fits) {
        PyErr_Clear();
        PyLong_AsLongLongAndOverflow(number, &sign);
        PyErr_SetString(PyExc_ValueError, sign > 0 ? "a heap or a count cannot be past 2**64 - 1"
                                                   : "a heap or a count cannot be negative");
    }
    Py_DECREF(number);
    return fits;
}

bool reserve(heap_list *list, size_t more)
{
    if (list->capacity - list->count >= more) return true;
    nim_heap *at = PyMem_Realloc(list->at, (2 * list->capacity + more) * sizeof *at);
    if (!at) return PyErr_NoMemory();
    list->at = at;
    list->capacity = 2 * list->capacity + more;
    return true;
}

bool add_heap(heap_list *list, PyObject *object)
{
    nim_heap heap = 0;
    return to_heap(object, &heap) && add(list, heap);
}

/* A copy, because converting an item may change a list. */
bool add_each_heap(heap_list *list, PyObject *collection)
{
    PyObject *items = PySequence_Tuple(collection);
    bool good = items != NULL;
    for (Py_ssize_t i = 0; good && i < PyTuple_GET_SIZE(items); i++)
        good = add_heap(list, PyTuple_GET_ITEM(items, i));
    Py_XDECREF(items);
    return good;
}

bool add_heaps(heap_list *list, PyObject *object)
{
    return (is_sequence(object) ? add_each_heap : add_heap)(list, object);
}

void set_item(PyObject **tuple, size_t place, PyObject *item)
{
    if (item) PyTuple_SET_ITEM(*tuple, (Py_ssize_t)place, item);
    else Py_CLEAR(*tuple);
}

PyObject *tuple_of(const uint64_t *numbers, size_t count)
{
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++)
        set_item(&tuple, i, PyLong_FromUnsignedLongLong(numbers[i]));
    return tuple;
}
