/* The module, and the functions that need no game. */
#include "binding.h"

#include "../../os/resources.h"

static PyObject *sum(PyObject *module, PyObject *heaps)
{
    (void)module;
    heap_list list = {0};
    PyObject *result =
        add_heaps(&list, heaps) ? PyLong_FromUnsignedLongLong(nim_sum(config_of(&list))) : NULL;
    PyMem_Free(list.at);
    return result;
}

/* The heaps as bytes, for the edges of a graph. */
static PyObject *pack(PyObject *module, PyObject *heaps)
{
    (void)module;
    heap_list list = {0};
    PyObject *result =
        add_heaps(&list, heaps)
            ? PyBytes_FromStringAndSize((char *)list.at, (Py_ssize_t)(list.count * sizeof *list.at))
            : NULL;
    PyMem_Free(list.at);
    return result;
}

static PyObject *product(PyObject *module, PyObject *args)
{
    (void)module;
    uint64_t a, b;
    if (!PyArg_ParseTuple(args, "O&O&", to_heap, &a, to_heap, &b)) return NULL;
    return PyLong_FromUnsignedLongLong(nim_product(a, b));
}

static PyObject *inverse(PyObject *module, PyObject *object)
{
    (void)module;
    uint64_t a;
    return to_heap(object, &a) ? PyLong_FromUnsignedLongLong(nim_inverse(a)) : NULL;
}

static int to_bits(PyObject *object, void *result)
{
    heap_list list = {0};
    nim_bits *bits = result;
    *bits = (nim_bits){0};
    const bool read = add_heaps(&list, object);
    bool good = read && list.count <= sizeof bits->digits;
    for (; good && bits->length < list.count; bits->length++) {
        good = list.at[bits->length] <= 1;
        bits->digits[bits->length] = (unsigned char)list.at[bits->length];
    }
    PyMem_Free(list.at);
    if (read && !good)
        PyErr_SetString(PyExc_ValueError, "a binary list has at most 64 digits, each 0 or 1");
    return good;
}

static PyObject *bytes_of(nim_bits bits)
{
    return PyBytes_FromStringAndSize((char *)bits.digits, (Py_ssize_t)bits.length);
}

static PyObject *digits(PyObject *module, PyObject *object)
{
    (void)module;
    uint64_t number;
    return to_heap(object, &number) ? bytes_of(nim_dec2bin_inv(number)) : NULL;
}

static PyObject *number(PyObject *module, PyObject *object)
{
    (void)module;
    nim_bits bits;
    return to_bits(object, &bits) ? PyLong_FromUnsignedLongLong(nim_bin_inv2dec(bits)) : NULL;
}

static PyObject *add_digits(PyObject *module, PyObject *args)
{
    (void)module;
    nim_bits a, b;
    return PyArg_ParseTuple(args, "O&O&", to_bits, &a, to_bits, &b) ? bytes_of(nim_xor(a, b))
                                                                    : NULL;
}

static PyObject *catalogue(PyObject *module, PyObject *object)
{
    (void)module;
    uint64_t index;
    return to_heap(object, &index) ? Py_BuildValue("z", nim_catalogue((size_t)index)) : NULL;
}

static PyObject *level_name(PyObject *module, PyObject *object)
{
    (void)module;
    uint64_t level;
    return to_heap(object, &level) ? Py_BuildValue("z", nim_level_name((size_t)level)) : NULL;
}

/* The rules of each part of a sum. Nothing if the text is no sum, or no game. */
static PyObject *parts(PyObject *module, PyObject *object)
{
    (void)module;
    const char *text;
    nim_game *whole;
    if (!PyArg_Parse(object, "s", &text)) return NULL;
    Py_ssize_t count = 0;
    if (nim_game_parse(text, NIM_NORMAL, NULL, &whole, NULL) == NIM_OK)
        while (nim_game_part(whole, (size_t)count)) count++;
    PyObject *tuple = PyTuple_New(count);
    for (Py_ssize_t i = 0; tuple && i < count; i++) {
        PyObject *rules = PyUnicode_FromString(nim_game_text(nim_game_part(whole, (size_t)i)));
        if (rules) PyTuple_SET_ITEM(tuple, i, rules);
        else Py_CLEAR(tuple);
    }
    nim_game_free(whole);
    return tuple;
}

/* The rules of a match's text, and whether it is in misere play. */
static PyObject *match_rules(PyObject *module, PyObject *object)
{
    (void)module;
    const char *text;
    nim_game *named;
    nim_error error;
    if (!PyArg_Parse(object, "s", &text)) return NULL;
    if (nim_match_parse_game(text, NULL, &named, &error) != NIM_OK)
        return PyErr_Format(PyExc_ValueError, "%s", error.message);
    PyObject *found = Py_BuildValue("sN", nim_game_text(named),
                                    PyBool_FromLong(nim_game_convention(named) == NIM_MISERE));
    nim_game_free(named);
    return found;
}

static PyObject *processors(PyObject *module, PyObject *unused)
{
    (void)module, (void)unused;
    return PyLong_FromUnsignedLongLong(os_processors());
}

static PyObject *default_memory(PyObject *module, PyObject *unused)
{
    (void)module, (void)unused;
    return PyLong_FromUnsignedLongLong(os_default_memory(1));
}

static PyMethodDef functions[] = {{"sum", sum, METH_O, NULL},
                                  {"pack", pack, METH_O, NULL},
                                  {"product", product, METH_VARARGS, NULL},
                                  {"inverse", inverse, METH_O, NULL},
                                  {"digits", digits, METH_O, NULL},
                                  {"number", number, METH_O, NULL},
                                  {"add_digits", add_digits, METH_VARARGS, NULL},
                                  {"catalogue", catalogue, METH_O, NULL},
                                  {"level_name", level_name, METH_O, NULL},
                                  {"parts", parts, METH_O, NULL},
                                  {"match_rules", match_rules, METH_O, NULL},
                                  {"processors", processors, METH_NOARGS, NULL},
                                  {"default_memory", default_memory, METH_NOARGS, NULL},
                                  {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "libnim._native", .m_size = -1,
                                 .m_methods = functions};

static PyObject *import(const char *module_name, const char *name)
{
    PyObject *module = PyImport_ImportModule(module_name);
    PyObject *found = module ? PyObject_GetAttrString(module, name) : NULL;
    Py_XDECREF(module);
    return found;
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    static PyMethodDef methods[64];
    PyMethodDef *const tables[] = {question_methods, sequence_methods, table_methods, batch_methods,
                                   match_methods},
                       *end = methods;
    for (size_t i = 0; i < Py_ARRAY_LENGTH(tables); i++)
        for (const PyMethodDef *method = tables[i]; method->ml_name; method++) *end++ = *method;
    game_type.tp_methods = methods;
    make_failure = import("libnim._errors", "failure");
    past_last_heap = make_failure ? PyLong_FromString("10000000000000000", NULL, 16) : NULL;
    sizeof_name = past_last_heap ? PyUnicode_InternFromString("__sizeof__") : NULL;
    parts_type = sizeof_name ? import("libnim._positions", "Parts") : NULL;
    PyObject *module = parts_type ? PyModule_Create(&definition) : NULL;
    if (module &&
        (PyModule_AddType(module, &game_type) < 0 || PyModule_AddType(module, &handle_type) < 0 ||
         PyModule_AddStringConstant(module, "version", nim_version()) < 0))
        Py_CLEAR(module);
#ifdef Py_GIL_DISABLED
    if (module) PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
    return module;
}
