/* Deciding when long work must stop, and showing how far it has come. */
#include "watch.h"

#include <inttypes.h>
#include <stdatomic.h>

#include "os.h"

static atomic_bool line_shown;

void watch_start(watch *w, double limit)
{
    *w = (watch){.started = os_now(), .limit = limit, .silent = w->silent};
}

bool watch_allows(watch *w, const char *doing)
{
    w->doing = doing;
    w->reason = os_signalled() ? STOP_SIGNAL : STOP_TIME;
    return !os_signalled() && (w->limit == 0 || os_now() < w->started + w->limit);
}

static void show(uint64_t done, uint64_t total, double rate)
{
    fprintf(stderr, "\r%" PRIu64 " %s, %.0f a second", done, total ? "heaps" : "positions", rate);
    double left = total > done && rate > 0 ? (double)(total - done) / rate : -1;
    if (left >= 0 && left < 1e8) {
        unsigned long seconds = (unsigned long)left + 1;
        fprintf(stderr, ", %lu:%02lu:%02lu left", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    fputs("\033[K", stderr);
    line_shown = true;
}

bool watch_progress(void *user, uint64_t done, uint64_t total)
{
    watch *w = user;
    double now = os_now(), passed = now - w->shown_at;
    if (passed >= 0.5 && !w->silent) {
        if (now >= w->started + 1 && w->shown_at > 0 && done >= w->shown_done &&
            os_is_terminal(stderr))
            show(done, total, (double)(done - w->shown_done) / passed);
        w->shown_at = now;
        w->shown_done = done;
    }
    if (!watch_allows(w, NULL)) return false;
    w->reason = STOP_TO_SAVE;
    return w->save_at == 0 || now < w->save_at;
}

void watch_show_count(uint64_t count, const char *what)
{
    if (!os_is_terminal(stderr)) return;
    fprintf(stderr, "\r%" PRIu64 " %s\033[K", count, what);
    line_shown = true;
}

void watch_wipe(void)
{
    if (line_shown && atomic_exchange(&line_shown, false)) fputs("\r\033[K", stderr);
}
