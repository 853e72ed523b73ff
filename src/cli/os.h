/* All that nimber asks of the operating system. A function that returns an int gives an errno, or
 * 0 for success. */
#ifndef NIMBER_OS_H
#define NIMBER_OS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "../os/resources.h"

/* Seconds, from some fixed moment. */
double os_now(void);

uint64_t os_random_seed(void);

bool os_is_terminal(FILE *stream);

/* Reads what has arrived, and waits only if nothing has. `*size` becomes 0 at the end. */
int os_read(FILE *stream, char *bytes, size_t *size);

/* Sets whether the signals that ask a process to end are only noted. One that was ignored at the
 * start stays ignored. */
void os_catch_signals(bool catching);
bool os_signalled(void);

/* Ends the process by the signal that was noted, so that a calling shell stops too. */
void os_die_if_signalled(void);

bool os_same_file(const char *a, const char *b);

/* Opens a file to read, and locks it until it is closed: EWOULDBLOCK if another process has. A
 * missing file is made, empty, and `*made` says so. ENOLCK means that the file is open, but that
 * its file system has no locks. Then only the checks in os_append and os_draft_replace keep two
 * runs from writing over each other. */
int os_open_locked(const char *path, FILE **stream, bool *made);

/* Opens or makes a file to read from its start and to append to, and locks it likewise. */
int os_open_log(const char *path, FILE **stream);

/* Whether it is a regular file, and no device or pipe. */
bool os_is_file(const char *path);

bool os_exists(const char *path);

/* If the log, which is not empty, ends inside a line: drops its last `cut` bytes, or with 0 ends
 * the line. */
int os_end_line(FILE *log, size_t cut);

/* The text is on the disk when this returns. The log must have been read to its end. Gives
 * EWOULDBLOCK, and writes nothing, if another process has added to it since. */
int os_append(FILE *log, const char *text);

/* Removes the file that the path leads to. */
void os_remove(const char *path);

/* The next contents of a file, which take its place whole or not at all. They keep its mode, and
 * its owner if this user may give files away; a symbolic link stays one. */
typedef struct os_draft {
    FILE *stream; /* locked as by os_open_locked */
    char *path;
    char *temporary; /* NULL if the file is a device or a pipe, which is written directly */
} os_draft;

/* Fails if the file is read-only, or its folder takes no new file. */
int os_draft_begin(os_draft *draft, const char *path);

/* Makes the stream stdout. */
int os_draft_take_stdout(os_draft *draft);

/* Puts the draft in the file's place, and leaves the stream open; after a failure, drop it. */
int os_draft_commit(os_draft *draft);

/* Commits the draft of a file that `*held` has open and locked, and passes the lock on to the new
 * file. Gives EWOULDBLOCK, and commits nothing, if another process has replaced the file. `*held`
 * is NULL for a device or a pipe. Drop the draft afterwards. */
int os_draft_replace(os_draft *draft, FILE **held);

void os_draft_drop(os_draft *draft);

#endif
