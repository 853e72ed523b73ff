/* Calling a user's functions. An exception stays set, and ends the library's call. */
#include "binding.h"

typedef nim_status (*take_fn)(part *p, PyObject *option, void *collector);

/* Whether it is rather one position, or none, than a collection of them. */
static bool is_no_collection(PyObject *result, PyObject *argument)
{
    if (PyUnicode_Check(result)) return PyUnicode_GET_LENGTH(result) > 0;
    if (PyBytes_Check(result)) return PyBytes_Check(argument) && PyBytes_GET_SIZE(result) > 0;
    return !Py_TYPE(result)->tp_iter && !PySequence_Check(result);
}

/* Parts is a tuple, but it stands for one option and not for a list of them. */
static PyObject *iterate_options(PyObject *result, PyObject *argument)
{
    if (is_no_collection(result, argument))
        return refuse("the function gave %.60R; it must give a list of options, or [] for no move",
                      result),
               NULL;
    if (!is_parts(result)) return PyObject_GetIter(result);
    if (PyTuple_GET_SIZE(result) == 0)
        return PyErr_Format(PyExc_ValueError, "return [] for no move, or [Parts()] for a move that "
                                              "leaves nothing; Parts() alone could mean either");
    PyObject *alone = PyTuple_Pack(1, result);
    PyObject *options = alone ? PyObject_GetIter(alone) : NULL;
    Py_XDECREF(alone);
    return options;
}

/* Steals the argument. */
static nim_status list_each(part *p, PyObject *argument, take_fn take, void *collector)
{
    game *g = p->owner;
    PyObject *result = argument ? PyObject_CallOneArg(p->function, argument) : NULL;
    PyObject *options = result ? iterate_options(result, argument) : NULL;
    nim_status status = NIM_OK;
    PyObject *option;
    for (size_t count = 1;
         options && status == NIM_OK && !g->raised && (option = PyIter_Next(options)); count++) {
        g->option.count = 0;
        status = take(p, option, collector);
        take_gil(g);
        Py_DECREF(option);
        /* An iterator that is written in C looks for no signals itself. */
        if (status == NIM_OK && count % 4096 == 0 && (!may_call(g) || PyErr_CheckSignals() < 0))
            status = NIM_CANCELLED;
    }
    Py_XDECREF(options);
    Py_XDECREF(result);
    Py_XDECREF(argument);
    g->raised |= PyErr_Occurred() != NULL;
    /* As a cancel, an exception leaves the search standing for the next call. */
    return g->raised ? NIM_CANCELLED : status;
}

static nim_status take_option(part *p, PyObject *option, void *choices)
{
    game *g = p->owner;
    if (!add_option(p, &g->option, option)) return NIM_BAD_INPUT;
    return nim_choices_add(choices, g->option.at, g->option.count);
}

nim_status list_options(void *user, nim_config component, nim_choices *choices)
{
    part *p = user;
    if (!may_call(p->owner)) return NIM_CANCELLED;
    return list_each(p, decode_component(p, component), take_option, choices);
}

static nim_status take_parts(part *p, PyObject *option, void *listing)
{
    game *g = p->owner;
    if (!add_heaps(&g->option, option)) return NIM_BAD_INPUT;
    return nim_listing_add(listing, g->option.at, g->option.count);
}

nim_status list_heap_options(void *user, nim_heap heap, nim_listing *listing)
{
    part *p = user;
    if (!may_call(p->owner)) return NIM_CANCELLED;
    return list_each(p, PyLong_FromUnsignedLongLong(heap), take_parts, listing);
}

/* After a failure, or if its form is longer, the component stands for itself, which is always
 * right. */
size_t make_canonical(void *user, nim_heap *heaps, size_t count)
{
    part *p = user;
    game *g = p->owner;
    take_gil(g);
    if (g->raised) return count;
    heap_list own = {0}; /* the game's may be what the library is reading */
    PyObject *component = decode_component(p, (nim_config){heaps, count});
    PyObject *result = component ? PyObject_CallOneArg(p->canonical, component) : NULL;
    if (result && add_option(p, &own, result)) {
        if (own.count == 0 || own.at[0] != own.count - 1) {
            PyErr_Format(PyExc_ValueError, "canonical must give one component for %.60R",
                         component);
        } else if (own.at[0] <= count) {
            count = own.count - 1;
            memcpy(heaps, own.at + 1, count * sizeof *heaps);
        }
    }
    g->raised = PyErr_Occurred() != NULL;
    Py_XDECREF(result);
    Py_XDECREF(component);
    PyMem_Free(own.at);
    return count;
}

/* A position that cannot be shown, such as an int of 5000 digits, can still be played. */
void format_component(void *user, nim_config component, char *text, size_t size)
{
    part *p = user;
    take_gil(p->owner);
    if (p->owner->raised) return;
    PyObject *object = decode_component(p, component);
    PyObject *shown = object ? PyObject_Repr(object) : NULL;
    const char *chars = shown ? PyUnicode_AsUTF8(shown) : NULL;
    if (chars) {
        snprintf(text, size, "%s", chars);
    } else if (object && PyErr_ExceptionMatches(PyExc_Exception)) {
        PyErr_Clear();
        snprintf(text, size, "<%s>", Py_TYPE(object)->tp_name);
    }
    p->owner->raised = PyErr_Occurred() != NULL;
    Py_XDECREF(shown);
    Py_XDECREF(object);
}
