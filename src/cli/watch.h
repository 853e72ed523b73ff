/* Time limits, the progress line, and when to save. */
#ifndef NIMBER_WATCH_H
#define NIMBER_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef enum stop_reason { STOP_TIME, STOP_SIGNAL, STOP_TO_SAVE } stop_reason;

typedef struct watch {
    double started, limit; /* seconds; a limit of 0 is none */
    double save_at;        /* 0 is never */
    double shown_at;
    uint64_t shown_done;
    bool silent;        /* whether it shows no progress; watch_start keeps this */
    stop_reason reason; /* why watch_progress last returned false */
    const char *doing;  /* what watch_allows last stopped; NULL if it was the library */
} watch;

/* Starts the clock for one answer. */
void watch_start(watch *w, double limit);

/* A nim_progress_fn, whose user pointer is the watch. */
bool watch_progress(void *user, uint64_t done, uint64_t total);

/* For loops that print: false once the time is up or a signal came. It shows nothing. */
bool watch_allows(watch *w, const char *doing);

/* Makes this the progress line, on a terminal. */
void watch_show_count(uint64_t count, const char *what);

/* Removes the progress line, if there is one. */
void watch_wipe(void);

#endif
