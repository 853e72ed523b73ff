/* Collecting the bytes that the library writes. */
#include "binding.h"

bool write_to_sink(void *user, const void *bytes, size_t size)
{
    sink *s = user;
    if (size > s->capacity - s->size) {
        char *larger = PyMem_RawRealloc(s->bytes, 2 * s->capacity + size);
        if (!larger) return false;
        s->bytes = larger;
        s->capacity = 2 * s->capacity + size;
    }
    if (size > 0) memcpy(s->bytes + s->size, bytes, size);
    s->size += size;
    return true;
}

PyObject *drain(game *g, nim_status status, sink *s)
{
    PyObject *bytes = succeeded(g, status == NIM_IO ? NIM_NO_MEMORY : status, NULL)
                          ? PyBytes_FromStringAndSize(s->bytes, (Py_ssize_t)s->size)
                          : NULL;
    PyMem_RawFree(s->bytes);
    return bytes;
}
