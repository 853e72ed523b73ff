/* What to say when a locked file cannot be had or written. */
#include "locks.h"

#include <errno.h>
#include <string.h>

result report_opening(const char *path, const char *verb, int error)
{
    if (!error) return DONE;
    if (error == EWOULDBLOCK)
        return COMPLAIN(FAILED, "%s is in use by another run; wait for that, or name another file",
                        path);
    if (error != ENOLCK) return COMPLAIN(FAILED, "cannot %s %s: %s", verb, path, strerror(error));
    say_error("note: the file system cannot lock %s; if another run writes to it, this one will "
              "write no more",
              path);
    return DONE;
}

result cannot_save(const char *path, int error)
{
    return COMPLAIN(FAILED, "cannot save %s: %s; any earlier save is intact", path,
                    write_error_text(error));
}

const char *write_error_text(int error)
{
    return error == EWOULDBLOCK ? "another program has written to it" : strerror(error);
}
