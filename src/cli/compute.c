/* Long runs of nim values, and the checkpoint file that they keep. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli.h"

static bool write_file(void *user, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, user) == size;
}

static bool read_file(void *user, void *bytes, size_t *size)
{
    *size = fread(bytes, 1, *size, user);
    return !ferror(user);
}

/* The permissions that the file has, or that a new one would get. */
static mode_t mode_for(const char *path)
{
    struct stat old;
    mode_t mask = umask(0);
    umask(mask);
    return stat(path, &old) == 0 ? old.st_mode & 0777 : 0666 & ~mask;
}

/* Writes a temporary file, syncs it and renames it, so that `path` is whole at every moment.
 * Returns an errno, or 0. */
static int replace(const nim_solver *solver, const char *path, char *temporary)
{
    int file = mkstemp(temporary), error = 0;
    if (file < 0) return errno;
    FILE *out = fdopen(file, "wb");
    if (!out || fchmod(file, mode_for(path)) != 0 ||
        nim_checkpoint_save(solver, write_file, out) != NIM_OK || fflush(out) != 0 ||
        fsync(file) != 0 || rename(temporary, path) != 0) {
        error = errno;
        unlink(temporary);
    }
    if (out) fclose(out);
    else close(file);
    int folder = open(dirname(temporary), O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return error;
}

static result save(const job *j)
{
    char *target = realpath(j->set.checkpoint, NULL), *temporary; /* a link stays a link */
    const char *path = target ? target : j->set.checkpoint;
    int error = ENOMEM;
    if (asprintf(&temporary, "%s.tmp-XXXXXX", path) >= 0) {
        error = replace(j->solver, path, temporary);
        free(temporary);
    }
    free(target);
    if (!error) return DONE;
    return COMPLAIN(FAILED, "cannot save %s: %s; any earlier save is intact", j->set.checkpoint,
                    strerror(error));
}

result load_checkpoint(job *j)
{
    const char *path = j->set.checkpoint;
    if (!path) return DONE;
    signal(SIGXFSZ, SIG_IGN); /* so that a quota is an error like a full disk */
    FILE *in = fopen(path, "rb");
    /* Saving at once shows a bad path before the night's work, not after it. */
    if (!in && errno == ENOENT) return save(j);
    if (!in) return COMPLAIN(FAILED, "cannot read %s: %s", path, strerror(errno));
    nim_error error;
    nim_status status = nim_checkpoint_load(j->solver, read_file, in, &error);
    int cause = errno;
    fclose(in);
    if (status == NIM_IO) return COMPLAIN(FAILED, "cannot read %s: %s", path, strerror(cause));
    if (status != NIM_CORRUPT && status != NIM_MISMATCH)
        return report(j, status, "loading the checkpoint: ");
    return COMPLAIN(BAD_USAGE, "%s: %s. It is untouched; name another file to start afresh", path,
                    error.message);
}

result compute(job *j, nim_heap last, nim_period *period, nim_status *status)
{
    const settings *set = &j->set;
    uint64_t saved = nim_solver_statistic(j->solver, NIM_STAT_VALUES), value;
    result saving = DONE;
    if (set->checkpoint) watch_catch_signals(true);
    do {
        if (set->checkpoint && set->checkpoint_every > 0)
            j->watch.save_at = watch_now() + set->checkpoint_every;
        *status = period ? nim_find_period(j->solver, last, period)
                         : nim_heap_values(j->solver, last, 1, &value);
        uint64_t held = nim_solver_statistic(j->solver, NIM_STAT_VALUES);
        /* After a failed save the work goes on: there may be room for the next. */
        if (set->checkpoint && held > saved) saving = save(j);
        if (saving == DONE) saved = held;
    } while (*status == NIM_CANCELLED && j->watch.reason == STOP_TO_SAVE);
    j->watch.save_at = 0;
    if (set->checkpoint) watch_catch_signals(false);
    watch_wipe();
    return saving;
}

result visit_values(job *j, nim_heap first, nim_heap last, visit_fn visit, void *user)
{
    uint64_t values[4096];
    for (;; first += COUNT(values)) {
        size_t count = (size_t)MIN(last - first, COUNT(values) - 1) + 1;
        TRY(report(j,
                   watch_allows(&j->watch) ? nim_heap_values(j->solver, first, count, values)
                                           : NIM_CANCELLED,
                   ""));
        TRY(visit(user, first, values, count));
        if (last - first < COUNT(values)) return DONE;
    }
}
