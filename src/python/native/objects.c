/* Making and freeing games, and the handles of their cursors and matches. A handle holds its game,
 * and neither lets the collector clear it, so they are always freed in the right order. */
#include "binding.h"

#include <structmember.h>

static size_t count_heaps(PyObject *bytes)
{
    return bytes ? (size_t)PyBytes_GET_SIZE(bytes) / sizeof(nim_heap) : 0;
}

/* The spec is a GraphSpec, or only the bytes of its edges. */
static bool make_graph(part *p, PyObject *spec, nim_convention convention,
                       const nim_options *options)
{
    PyObject *ends = spec, *lone = NULL, *names = NULL;
    int draws = 0;
    const char *rules = NULL;
    if (PyTuple_Check(spec) && !PyArg_ParseTuple(spec, "SSpzO!OO", &ends, &lone, &draws, &rules,
                                                 &PyTuple_Type, &names, &p->vertices, &p->numbers))
        return false;
    const size_t name_count = names ? (size_t)PyTuple_GET_SIZE(names) : 0;
    if (name_count == 0) p->numbers = NULL;
    const char **texts = (const char **)PyMem_Calloc(name_count + 1, sizeof *texts);
    if (!texts) return PyErr_NoMemory();
    for (size_t i = 0; i < name_count; i++)
        texts[i] = PyBytes_AS_STRING(PyTuple_GET_ITEM(names, i));
    const nim_graph graph = {sizeof graph,
                             (const void *)PyBytes_AS_STRING(ends),
                             count_heaps(ends) / 2,
                             lone ? (const void *)PyBytes_AS_STRING(lone) : NULL,
                             count_heaps(lone),
                             texts,
                             name_count,
                             (size_t)draws,
                             rules};
    nim_error error;
    const bool good = succeeded(
        p->owner, nim_game_from_graph(&graph, convention, options, &p->game, &error), &error);
    PyMem_Free((void *)texts);
    return good;
}

static nim_status make_heap_game(part *p, nim_convention convention, const nim_options *options)
{
    nim_status status =
        nim_rules_from_callback(list_heap_options, p, convention, options, &p->rules);
    if (status == NIM_OK) status = nim_solver_new(p->rules, options, &p->solver);
    return status == NIM_OK ? nim_game_from_solver(p->solver, &p->game) : status;
}

/* A spec is text, a graph, (function,) for heap rules, or (function, canonical, prune, draws). */
static bool make_part(part *p, PyObject *spec, nim_convention convention,
                      const nim_options *options)
{
    const bool is_tuple = PyTuple_Check(spec) && PyTuple_GET_SIZE(spec) > 0;
    if (PyBytes_Check(is_tuple ? PyTuple_GET_ITEM(spec, 0) : spec))
        return make_graph(p, spec, convention, options);
    if (PyUnicode_Check(spec)) {
        const char *text;
        nim_error error;
        if (!PyArg_Parse(spec, "s", &text)) return false;
        const nim_status status = nim_game_parse(text, convention, options, &p->game, &error);
        return succeeded(p->owner, status == NIM_OVERFLOW ? NIM_BAD_INPUT : status, &error);
    }
    int prune = 0, draws = 0;
    if (!PyArg_ParseTuple(spec, "O|Opp", &p->function, &p->canonical, &prune, &draws)) return false;
    if (!p->canonical) return succeeded(p->owner, make_heap_game(p, convention, options), NULL);
    p->counted = true;
    p->objects = PyList_New(0);
    p->tickets = PyDict_New();
    p->originals = PyDict_New();
    if (!p->objects || !p->tickets || !p->originals) return false;
    const nim_definition definition = {.size = sizeof definition,
                                       .list = list_options,
                                       .user = p,
                                       .width = LIBNIM_COUNTED,
                                       .canonical = p->canonical != Py_None ? make_canonical : NULL,
                                       .prune = (size_t)prune,
                                       .draws = (size_t)draws,
                                       .format = format_component};
    return succeeded(p->owner, nim_game_from_callback(&definition, convention, options, &p->game),
                     NULL);
}

static bool make_games(game *g)
{
    const size_t count = g->part_count;
    for (size_t i = 0; i < count; i++) {
        g->parts[i].owner = g;
        if (!make_part(&g->parts[i], PyTuple_GET_ITEM(g->spec, i), g->convention, &g->options))
            return false;
        g->parts[i].is_subgraph = strstr(nim_game_text(g->parts[i].game), "-kayles:");
    }
    if (!g->is_sum) return (g->game = g->parts[0].game);
    nim_game **games = (nim_game **)PyMem_Calloc(count, sizeof(nim_game *));
    if (!games) return PyErr_NoMemory();
    for (size_t i = 0; i < count; i++) games[i] = g->parts[i].game;
    const nim_status status = nim_game_sum(games, count, g->convention, &g->options, &g->game);
    PyMem_Free((void *)games);
    return succeeded(g, status, NULL);
}

static void free_games(game *g)
{
    if (g->is_sum) nim_game_free(g->game);
    g->game = NULL;
    for (size_t i = 0; i < g->part_count; i++) {
        const part p = g->parts[i];
        g->parts[i] = (part){0}; /* first, since freeing an object may run the collector */
        nim_game_free(p.game);
        nim_solver_free(p.solver);
        nim_rules_free(p.rules);
        Py_XDECREF(p.objects);
        Py_XDECREF(p.tickets);
        Py_XDECREF(p.originals);
    }
}

bool renew_if_spent(game *g)
{
    if (!g->is_spent || g->resources > 0) return true;
    free_games(g);
    g->is_spent = !make_games(g);
    if (!g->is_spent && g->by_search) nim_game_use_search(g->game);
    return !g->is_spent;
}

static PyObject *new_game(PyTypeObject *type, PyObject *args, PyObject *keywords)
{
    (void)keywords;
    PyObject *spec;
    int is_sum, misere, search;
    uint64_t memory, threads;
    if (!PyArg_ParseTuple(args, "O!pppO&O&", &PyTuple_Type, &spec, &is_sum, &misere, &search,
                          to_heap, &memory, to_heap, &threads))
        return NULL;
    if (PyTuple_GET_SIZE(spec) == 0) return PyErr_Format(PyExc_ValueError, "a sum needs a part");
    game *g = (game *)type->tp_alloc(type, 0);
    if (!g) return NULL;
    g->spec = Py_NewRef(spec);
    g->progress = Py_NewRef(Py_None);
    g->is_sum = is_sum;
    g->by_search = search;
    g->convention = misere ? NIM_MISERE : NIM_NORMAL;
    const size_t count = (size_t)PyTuple_GET_SIZE(spec);
    const size_t share = (size_t)Py_MIN(memory, SIZE_MAX / 2) / (count + g->is_sum);
    g->options = (nim_options){.size = sizeof g->options,
                               .memory_limit = Py_MAX(share, 1), /* 0 would mean the default */
                               .threads = (size_t)Py_MIN(threads, SIZE_MAX),
                               .progress = on_progress,
                               .progress_user = g};
    g->lock = PyThread_allocate_lock();
    g->parts = PyMem_Calloc(count, sizeof *g->parts);
    g->part_count = g->parts ? count : 0;
    g->is_spent = true; /* so its games are made as they are renewed */
    if (!g->lock || !g->parts) PyErr_NoMemory();
    else renew_if_spent(g);
    if (g->is_spent) Py_CLEAR(g);
    return (PyObject *)g;
}

static int traverse_game(PyObject *self, visitproc visit, void *arg)
{
    const game *g = (game *)self;
    Py_VISIT(g->spec);
    Py_VISIT(g->progress);
    for (const part *p = g->parts; p < g->parts + g->part_count; p++) {
        Py_VISIT(p->objects);
        Py_VISIT(p->tickets);
        Py_VISIT(p->originals);
    }
    return 0;
}

static void free_game(PyObject *self)
{
    game *g = (game *)self;
    PyObject_GC_UnTrack(self);
    free_dropped(g);
    free_games(g);
    if (g->lock) PyThread_free_lock(g->lock);
    PyMem_Free(g->parts);
    PyMem_Free(g->asked.at);
    PyMem_Free(g->other.at);
    PyMem_Free(g->option.at);
    Py_XDECREF(g->spec);
    Py_XDECREF(g->progress);
    Py_TYPE(self)->tp_free(self);
}

static PyMemberDef members[] = {{"progress", T_OBJECT_EX, offsetof(game, progress), 0, NULL},
                                {"time_limit", T_DOUBLE, offsetof(game, time_limit), 0, NULL},
                                {0}};

PyTypeObject game_type = {.ob_base = {PyObject_HEAD_INIT(NULL) 0},
                          .tp_name = "libnim._native.Engine",
                          .tp_basicsize = sizeof(game),
                          .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC,
                          .tp_new = new_game,
                          .tp_traverse = traverse_game,
                          .tp_dealloc = free_game,
                          .tp_members = members};

typedef struct handle {
    PyObject ob_base;
    game *game;
    resource *resource;
} handle;

PyObject *made(game *g, nim_status status, void *object, void (*release)(void *object))
{
    if (!succeeded(g, status, NULL)) {
        release(object);
        return NULL;
    }
    resource *r = PyMem_Malloc(sizeof *r);
    handle *h = r ? PyObject_GC_New(handle, &handle_type) : NULL;
    if (!h) {
        PyMem_Free(r);
        release(object);
        return PyErr_NoMemory();
    }
    *r = (resource){NULL, object, release};
    h->game = (game *)Py_NewRef(g);
    h->resource = r;
    g->resources++;
    PyObject_GC_Track(h);
    return (PyObject *)h;
}

void *open_handle(const game *g, PyObject *object, void (*release)(void *object))
{
    const handle *h = (handle *)object;
    if (Py_IS_TYPE(object, &handle_type) && h->game == g && h->resource->release == release)
        return h->resource->object;
    return PyErr_Format(PyExc_TypeError, "this is no such handle of this game");
}

static int traverse_handle(PyObject *self, visitproc visit, void *arg)
{
    Py_VISIT(((handle *)self)->game);
    return 0;
}

static void free_handle(PyObject *self)
{
    handle *h = (handle *)self;
    PyObject_GC_UnTrack(self);
    drop(h->game, h->resource);
    Py_DECREF(h->game);
    PyObject_GC_Del(self);
}

PyTypeObject handle_type = {.ob_base = {PyObject_HEAD_INIT(NULL) 0},
                            .tp_name = "libnim._native.Handle",
                            .tp_basicsize = sizeof(handle),
                            .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC,
                            .tp_traverse = traverse_handle,
                            .tp_dealloc = free_handle};
