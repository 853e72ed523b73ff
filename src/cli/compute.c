/* Long runs, and the checkpoint file that they keep. */
#include <errno.h>
#include <string.h>

#include "compute.h"
#include "failure.h"
#include "locks.h"

static bool write_file(void *user, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, user) == size;
}

static bool read_file(void *user, void *bytes, size_t *size)
{
    *size = fread(bytes, 1, *size, user);
    return !ferror(user);
}

static bool is_of_search(const job *j)
{
    return !j->solver || j->set.misere || j->set.search;
}

/* A number that grows with the work that a checkpoint holds. */
static uint64_t headway(const job *j)
{
    if (!is_of_search(j)) return nim_solver_statistic(j->solver, NIM_STAT_PROVED);
    uint64_t positions = nim_game_statistic(j->game, NIM_STAT_POSITIONS);
    for (size_t i = 0; nim_game_part(j->game, i); i++)
        positions += nim_game_statistic(nim_game_part(j->game, i), NIM_STAT_POSITIONS);
    return positions;
}

static result save(job *j)
{
    os_draft draft;
    int error = os_draft_begin(&draft, j->set.checkpoint);
    if (!error)
        error =
            (is_of_search(j) ? nim_game_save(j->game, write_file, draft.stream)
                             : nim_checkpoint_save(j->solver, write_file, draft.stream)) == NIM_OK
                ? os_draft_replace(&draft, &j->checkpoint)
                : errno;
    os_draft_drop(&draft);
    return error ? cannot_save(j->set.checkpoint, error) : DONE;
}

/* Shows an unwritable file before the night's work, not after it. One that has all the answers
 * already may be read-only. */
static result check_saving(job *j)
{
    nim_period period;
    if (!is_of_search(j) && (headway(j) > j->set.to || nim_values_formula(j->solver))) return DONE;
    os_draft draft;
    int error = os_draft_begin(&draft, j->set.checkpoint);
    os_draft_drop(&draft);
    if (!error || (!is_of_search(j) && nim_stream_period(j->solver, 0, &period) == NIM_OK &&
                   period.period > 0))
        return DONE;
    return cannot_save(j->set.checkpoint, error);
}

result load_checkpoint(job *j)
{
    const char *path = j->set.checkpoint;
    if (!path) return DONE;
    if (j->set.edges && !j->set.rules)
        return COMPLAIN(BAD_USAGE,
                        "tokens on a graph have no checkpoints, so leave out --checkpoint");
    bool made;
    const int cause = os_open_locked(path, &j->checkpoint, &made);
    TRY(report_opening(path, made ? "save" : "read", cause));
    if (made) {
        result saved = save(j);
        if (saved != DONE) os_remove(path);
        return saved;
    }
    nim_error error;
    nim_status status = is_of_search(j)
                            ? nim_game_load(j->game, read_file, j->checkpoint, &error)
                            : nim_checkpoint_load(j->solver, read_file, j->checkpoint, &error);
    if (status == NIM_OK) return check_saving(j);
    if (status == NIM_IO) return COMPLAIN(FAILED, "cannot read %s: %s", path, strerror(errno));
    if (status != NIM_CORRUPT && status != NIM_MISMATCH) return report(j, status, "");
    return COMPLAIN(BAD_USAGE, "%s: %s. It is untouched; name another file to start afresh", path,
                    error.message);
}

result compute(job *j, work_fn work, void *user, nim_status *status)
{
    const settings *set = &j->set;
    uint64_t saved = set->checkpoint ? headway(j) : 0;
    result saving = DONE;
    bool stopped = false;
    if (set->checkpoint) os_catch_signals(true);
    do {
        if (set->checkpoint && set->checkpoint_every > 0)
            j->watch.save_at = os_now() + set->checkpoint_every;
        *status = work(j, user);
        if (!set->checkpoint) break;
        const uint64_t proved = headway(j);
        /* Behind its front a stream makes headway too, with a summary or the least period. */
        stopped |= *status == NIM_CANCELLED && !is_of_search(j) &&
                   proved > nim_solver_statistic(j->solver, NIM_STAT_VALUES);
        /* After a failed save the work goes on: there may be room for the next. */
        if (proved > saved || stopped) saving = save(j);
        if (saving == DONE) saved = proved;
    } while (*status == NIM_CANCELLED && j->watch.reason == STOP_TO_SAVE);
    j->watch.save_at = 0;
    if (set->checkpoint) os_catch_signals(false);
    watch_wipe();
    return saving;
}

nim_status reach_last(job *j, void *user)
{
    (void)user;
    uint64_t value;
    return nim_stream_values(j->solver, j->set.to, j->set.to, &value, &(size_t){1});
}
