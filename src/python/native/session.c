/* The life of one call: the lock, the GIL, the clock and the exception. A short call keeps the GIL.
 * A long one gives it up at its first tick, and comes back for signals and progress. Where
 * Python has no GIL, the same calls detach the thread, so that the collector need not wait for it.
 */
#include "binding.h"

#include <time.h>

#define POLL 0.05 /* seconds */

PyObject *make_failure, *parts_type, *past_last_heap, *sizeof_name;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static bool wait_for_lock(game *g)
{
    if (g->thread == PyThread_get_thread_ident()) {
        PyErr_SetString(PyExc_RuntimeError,
                        "a game cannot be used from inside one of its own calls");
        return false;
    }
    for (;;) {
        PyThreadState *state = PyEval_SaveThread();
        const PyLockStatus status = PyThread_acquire_lock_timed(g->lock, (int)(POLL * 1e6), 0);
        PyEval_RestoreThread(state);
        if (status == PY_LOCK_ACQUIRED) return true;
        if (PyErr_CheckSignals() < 0) return false;
    }
}

bool enter(game *g)
{
    if (!PyThread_acquire_lock(g->lock, NOWAIT_LOCK) && !wait_for_lock(g)) return false;
    g->thread = PyThread_get_thread_ident();
    g->started = g->polled = g->time_limit > 0 ? now() : 0;
    g->raised = g->timed_out = g->by_solver = false;
    return true;
}

void free_dropped(game *g)
{
    for (resource *r = atomic_exchange(&g->dropped, NULL), *next; r; r = next) {
        next = r->next;
        r->release(r->object);
        PyMem_Free(r);
        g->resources--;
    }
}

PyObject *leave(game *g, PyObject *result)
{
    g->thread = 0;
    free_dropped(g);
    PyThread_release_lock(g->lock);
    return result;
}

/* It must not wait for the lock, which this very thread may hold. */
void drop(game *g, resource *r)
{
    r->next = g->dropped;
    while (!atomic_compare_exchange_weak(&g->dropped, &r->next, r)) {
    }
    if (PyThread_acquire_lock(g->lock, NOWAIT_LOCK)) leave(g, NULL);
}

void take_gil(game *g)
{
    if (g->away) PyEval_RestoreThread(g->away);
    g->away = NULL;
}

static bool in_time(game *g)
{
    const double limit = g->time_limit;
    g->timed_out = g->started > 0 && limit > 0 && now() - g->started > limit;
    return !g->timed_out;
}

bool may_call(game *g)
{
    take_gil(g);
    return !g->raised && in_time(g);
}

static bool report_progress(game *g, unsigned long long done, unsigned long long total)
{
    PyObject *function = PyObject_GetAttrString((PyObject *)g, "progress");
    if (!function) return false;
    PyObject *result = function == Py_None ? Py_NewRef(Py_None)
                                           : PyObject_CallFunction(function, "KK", done, total);
    Py_DECREF(function);
    Py_XDECREF(result);
    return result != NULL;
}

bool on_progress(void *user, uint64_t done, uint64_t total)
{
    game *g = user;
    if (g->raised) return false;
    if (g->away && now() - g->polled < POLL) return true;
    if (!may_call(g)) return false;
    g->raised = PyErr_CheckSignals() < 0 || !report_progress(g, done, total);
    if (g->raised) return false;
    g->polled = now();
    g->away = PyEval_SaveThread();
    return true;
}

bool raise_failure(int status, const char *message, bool timed_out)
{
    PyObject *failure =
        PyObject_CallFunction(make_failure, "isO", status, message, timed_out ? Py_True : Py_False);
    if (failure) PyErr_SetObject((PyObject *)Py_TYPE(failure), failure);
    Py_XDECREF(failure);
    return false;
}

bool succeeded(game *g, nim_status status, const nim_error *error)
{
    take_gil(g);
    if (g->raised) return false;
    if (status == NIM_OK) return true;
    nim_error own;
    if (g->game && (!error || status == NIM_LIMIT || status == NIM_CANCELLED)) {
        if (g->by_solver) nim_solver_failure(nim_game_solver(g->game), status, &own);
        else nim_game_failure(g->game, status, &own);
        error = &own;
    }
    return raise_failure((int)status, error ? error->message : nim_status_text(status),
                         g->timed_out);
}
