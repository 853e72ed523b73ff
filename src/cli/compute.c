/* Long runs of nim values, and the checkpoint file that they keep. */
#include <errno.h>
#include <string.h>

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

static result cannot_save(const job *j, int error)
{
    return COMPLAIN(FAILED, "cannot save %s: %s; any earlier save is intact", j->set.checkpoint,
                    strerror(error));
}

static result save(job *j)
{
    os_draft draft;
    int error = os_draft_begin(&draft, j->set.checkpoint);
    if (error) return cannot_save(j, error);
    error = nim_checkpoint_save(j->solver, write_file, draft.stream) == NIM_OK
                ? os_draft_commit(&draft)
                : errno;
    if (error) {
        os_draft_drop(&draft);
        return cannot_save(j, error);
    }
    fclose(j->checkpoint);
    j->checkpoint = draft.stream;
    return DONE;
}

/* Shows an unwritable file before the night's work, not after it. One that has all the answers
 * already may be read-only. */
static result check_saving(job *j)
{
    nim_period period;
    if (nim_solver_statistic(j->solver, NIM_STAT_VALUES) > j->set.to ||
        nim_values_formula(j->solver))
        return DONE;
    os_draft draft;
    int error = os_draft_begin(&draft, j->set.checkpoint);
    os_draft_drop(&draft);
    if (!error || (nim_find_period(j->solver, 0, &period) == NIM_OK && period.period > 0))
        return DONE;
    return cannot_save(j, error);
}

result load_checkpoint(job *j)
{
    const char *path = j->set.checkpoint;
    if (!path) return DONE;
    bool made;
    int cause = os_open_locked(path, &j->checkpoint, &made);
    if (cause == EWOULDBLOCK)
        return COMPLAIN(FAILED, "%s is in use by another run; wait for that, or name another file",
                        path);
    if (cause)
        return COMPLAIN(FAILED, "cannot %s %s: %s", made ? "save" : "read", path, strerror(cause));
    if (made) {
        result saved = save(j);
        if (saved != DONE) os_remove(path);
        return saved;
    }
    nim_error error;
    nim_status status = nim_checkpoint_load(j->solver, read_file, j->checkpoint, &error);
    if (status == NIM_OK) return check_saving(j);
    if (status == NIM_IO) return COMPLAIN(FAILED, "cannot read %s: %s", path, strerror(errno));
    if (status != NIM_CORRUPT && status != NIM_MISMATCH) return report(j, status, "");
    return COMPLAIN(BAD_USAGE, "%s: %s. It is untouched; name another file to start afresh", path,
                    error.message);
}

result compute(job *j, nim_heap last, nim_period *period, nim_status *status)
{
    const settings *set = &j->set;
    uint64_t saved = nim_solver_statistic(j->solver, NIM_STAT_VALUES), value;
    result saving = DONE;
    if (set->checkpoint) os_catch_signals(true);
    do {
        if (set->checkpoint && set->checkpoint_every > 0)
            j->watch.save_at = os_now() + set->checkpoint_every;
        *status = period ? nim_find_period(j->solver, last, period)
                         : nim_heap_values(j->solver, last, 1, &value);
        uint64_t held = nim_solver_statistic(j->solver, NIM_STAT_VALUES);
        /* After a failed save the work goes on: there may be room for the next. */
        if (set->checkpoint && held > saved) saving = save(j);
        if (saving == DONE) saved = held;
    } while (*status == NIM_CANCELLED && j->watch.reason == STOP_TO_SAVE);
    j->watch.save_at = 0;
    if (set->checkpoint) os_catch_signals(false);
    watch_wipe();
    return saving;
}

result visit_values(job *j, nim_heap first, nim_heap last, visit_fn visit, void *user)
{
    uint64_t values[4096];
    for (;; first += COUNT(values)) {
        size_t count = (size_t)MIN(last - first, COUNT(values) - 1) + 1;
        TRY(report(j,
                   watch_allows(&j->watch, "going through the values")
                       ? nim_heap_values(j->solver, first, count, values)
                       : NIM_CANCELLED,
                   ""));
        TRY(visit(user, first, values, count));
        if (last - first < COUNT(values)) return DONE;
    }
}
