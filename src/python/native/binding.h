/* What the files of the extension share. It converts, locks and raises, and leaves all that is for
 * people to the Python files. A function that gives false or NULL has set an exception. */
#ifndef PYTHON_BINDING_H
#define PYTHON_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <nim/nim.h>
#include <stdatomic.h>

typedef struct heap_list {
    nim_heap *at;
    size_t count, capacity;
} heap_list;

static inline nim_config config_of(const heap_list *list)
{
    return (nim_config){list->at, list->count};
}

/* One game of the library. The objects are borrowed from the owner's `spec`. */
typedef struct part {
    struct game *owner;
    nim_game *game;
    nim_rules *rules; /* these two only for heap rules by a function */
    nim_solver *solver;
    PyObject *function, *canonical;
    bool counted;     /* whether its positions are those of a function */
    bool is_subgraph; /* whether a position is any collection of the vertices that are left */
    PyObject *vertices, *numbers; /* unless NULL, a graph's vertices by number, and the reverse */

    /* A function's positions that are more than numbers; see components.c. */
    PyObject *objects, *tickets, *originals;
    size_t object_bytes, last_size, trusted;
} part;

/* A cursor or a match. */
typedef struct resource {
    struct resource *next;
    void *object;
    void (*release)(void *object);
} resource;

/* It shares nothing with any other, so one lock guards it, its parts and its resources.
 * Nothing relies on the GIL. */
typedef struct game {
    PyObject ob_base;
    PyObject *spec;
    PyObject *progress;        /* another thread may replace it, so read it as an attribute */
    _Atomic double time_limit; /* 0 is none */
    nim_game *game;
    part *parts;
    size_t part_count;
    bool is_sum, by_search;
    nim_convention convention;
    nim_options options;     /* of each part */
    bool is_spent;           /* whether a function's objects have filled the memory limit */
    atomic_size_t resources; /* that have not been freed */

    PyThread_type_lock lock;
    atomic_ulong thread;         /* that is making a call, or 0 */
    _Atomic(resource *) dropped; /* a list of those that wait for the lock, to be freed */

    /* Of the call that is running: */
    PyThreadState *away; /* unless NULL, it has released the GIL */
    double started, polled;
    bool raised, timed_out;
    bool by_solver; /* whether it is the solver that knows why it failed */
    heap_list asked, other, option;
} game;

/* session.c */

extern PyObject *make_failure, *parts_type, *past_last_heap, *sizeof_name;

/* Raises what _errors.py makes of a status, and gives false. */
bool raise_failure(int status, const char *message, bool timed_out);

bool enter(game *g);
PyObject *leave(game *g, PyObject *result);

/* Any call into the library may release the GIL, so one of these must come next. The message comes
 * from `error`, or if that is NULL from the game. */
bool succeeded(game *g, nim_status status, const nim_error *error);
void take_gil(game *g);

bool on_progress(void *user, uint64_t done, uint64_t total);

/* For a callback, which has the GIL afterwards: whether the call may go on. */
bool may_call(game *g);

/* Frees it now, or when the game is next left. */
void drop(game *g, resource *r);

/* For the holder of the lock, or of the last reference. */
void free_dropped(game *g);

/* Defines the method `name` for a table, from the function `name`, which runs under the lock. */
#define LOCKED(name)                                                                 \
    static PyObject *locked_##name(PyObject *self, PyObject *args)                   \
    {                                                                                \
        game *g = (game *)self;                                                      \
        return enter(g) ? leave(g, renew_if_spent(g) ? name(g, args) : NULL) : NULL; \
    }
#define METHOD(name, flags)               \
    {                                     \
#name, locked_##name, flags, NULL \
    }

/* heaps.c */

/* A converter for "O&". */
int to_heap(PyObject *object, void *heap);

bool refuse(const char *format, PyObject *object);
bool is_sequence(PyObject *object);

/* Makes room for so many more heaps. */
bool reserve(heap_list *list, size_t more);

static inline bool add(heap_list *list, nim_heap heap)
{
    if (list->count == list->capacity && !reserve(list, 16)) return false;
    list->at[list->count++] = heap;
    return true;
}

/* These append an integer, a collection of them, and either an integer or a sequence. */
bool add_heap(heap_list *list, PyObject *object);
bool add_each_heap(heap_list *list, PyObject *collection);
bool add_heaps(heap_list *list, PyObject *object);

PyObject *tuple_of(const uint64_t *numbers, size_t count);

/* Steals the item. */
void set_item(PyObject **tuple, size_t place, PyObject *item);

/* components.c, for a function's games. */

bool is_parts(PyObject *object);

/* An option has any number of components, each after its length. */
bool add_option(part *p, heap_list *list, PyObject *object);
PyObject *decode_component(const part *p, nim_config component);

/* Whether a component's numbers mean nothing to another game. */
bool is_ticket(nim_config component);

/* Refuses a range in which the library would come to numbers that stand for other positions. */
bool check_range(const game *g, size_t rows, nim_heap first, nim_heap last);

/* positions.c */

/* The list becomes the position. */
bool encode(const game *g, PyObject *object, heap_list *list);
PyObject *decode(const game *g, nim_config position);

bool has_ticket(const game *g, nim_config position);

/* Whether the game is a graph that has this among its named vertices. */
bool is_vertex(const game *g, PyObject *object);

/* (before, after, words, row or None, parts) */
PyObject *move_of(const game *g, nim_config before, nim_config after);

/* callbacks.c */

nim_status list_options(void *user, nim_config component, nim_choices *choices);
size_t make_canonical(void *user, nim_heap *heaps, size_t count);
void format_component(void *user, nim_config component, char *text, size_t size);
nim_status list_heap_options(void *user, nim_heap heap, nim_listing *listing);

/* objects.c */

extern PyTypeObject game_type, handle_type;

/* Starts a game afresh if it is spent, and no cursor or match has its positions. */
bool renew_if_spent(game *g);

/* In place of `succeeded`, for a call that makes an object: its handle. */
PyObject *made(game *g, nim_status status, void *object, void (*release)(void *object));

/* The object of a handle of this game and this kind. */
void *open_handle(const game *g, PyObject *object, void (*release)(void *object));

/* questions.c */

/* In place of `succeeded`, for a call that gives a move or NIM_NO_MOVE. */
PyObject *move_or_none(game *g, nim_status status, nim_config before, const nim_config *after);

/* From words, or from the position that it leaves. */
bool read_move(game *g, nim_config before, PyObject *move, nim_config *after);

/* sink.c */

/* Bytes that the library writes. Zero it at first. */
typedef struct sink {
    char *bytes;
    size_t size, capacity;
} sink;

bool write_to_sink(void *user, const void *bytes, size_t size);

/* In place of `succeeded`: the bytes. It frees the sink either way. */
PyObject *drain(game *g, nim_status status, sink *s);

/* The methods, each from the file of its name. */
extern PyMethodDef question_methods[], sequence_methods[], table_methods[], batch_methods[],
    match_methods[];

#endif
