/* The operating system, as POSIX has it. */
#include "os.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

double os_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t os_random_seed(void)
{
    return (uint64_t)time(NULL) ^ (uint64_t)getpid() << 32;
}

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

int os_read(FILE *stream, char *bytes, size_t *size)
{
    ssize_t got = read(fileno(stream), bytes, *size);
    *size = got > 0 ? (size_t)got : 0;
    return got < 0 ? errno : 0;
}

static volatile sig_atomic_t caught;

static void note_signal(int number)
{
    caught = number;
}

void os_catch_signals(bool catching)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGXCPU};
    struct sigaction old,
        action = {.sa_handler = catching ? note_signal : SIG_DFL, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (sigaction(endings[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(endings[i], &action, NULL);
}

bool os_signalled(void)
{
    return caught != 0;
}

void os_die_if_signalled(void)
{
    if (!caught) return;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* SIGXCPU would leave a core file */
    signal(caught, SIG_DFL);
    raise(caught);
}

/* The absolute path that links lead to, whether or not a file is there; NULL if its folder is not.
 * The caller frees it. */
static char *follow(const char *path)
{
    enum { MOST_LINKS = 40 };
    char *name = strdup(path), target[PATH_MAX];
    for (int links = 0; name && links < MOST_LINKS; links++) {
        char *slash = strrchr(name, '/'), *whole = NULL;
        if (slash) *slash = '\0';
        char *folder = realpath(!slash ? "." : slash == name ? "/" : name, NULL);
        if (folder && asprintf(&whole, "%s/%s", folder, slash ? slash + 1 : name) < 0) whole = NULL;
        free(name);
        ssize_t length = whole ? readlink(whole, target, sizeof target) : -1;
        if (length > 0 &&
            asprintf(&name, "%s/%.*s", *target == '/' ? "" : folder, (int)length, target) < 0)
            name = NULL;
        free(folder);
        if (length <= 0) return whole;
        free(whole);
    }
    free(name);
    errno = ELOOP;
    return NULL;
}

static bool is_open_as(const char *path, int file)
{
    struct stat a, b;
    return stat(path, &a) == 0 && fstat(file, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool os_same_file(const char *a, const char *b)
{
    char *first = follow(a), *second = follow(b);
    bool same = first && second && strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

void os_remove(const char *path)
{
    char *target = follow(path);
    if (target) unlink(target);
    free(target);
}

static int open_or_make(const char *path, bool *made)
{
    *made = false;
    int file = open(path, O_RDWR); /* which a lock over NFS needs */
    if (file >= 0 || errno != ENOENT) return file >= 0 ? file : open(path, O_RDONLY);
    *made = true;
    char *target = follow(path);
    file = target ? open(target, O_RDWR | O_CREAT | O_EXCL, 0666) : -1;
    free(target);
    return file;
}

/* Gives 0, EWOULDBLOCK or ENOLCK. */
static int lock(int file, int how)
{
    return flock(file, how) == 0 ? 0 : errno == EWOULDBLOCK ? errno : ENOLCK;
}

int os_open_locked(const char *path, FILE **stream, bool *made)
{
    /* A save by another process can replace the file between the opening and the locking. */
    for (;;) {
        int file = open_or_make(path, made);
        if (file < 0) return errno == EEXIST ? EWOULDBLOCK : errno;
        /* NFS gives a reader only a shared lock, which keeps writers out just as well. */
        const int kind = (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY ? LOCK_SH : LOCK_EX;
        const int error = lock(file, kind | (*made ? 0 : LOCK_NB));
        if (error != EWOULDBLOCK && is_open_as(path, file))
            return (*stream = fdopen(file, "rb")) ? error : errno;
        close(file);
        if (error == EWOULDBLOCK) return error;
    }
}

int os_open_log(const char *path, FILE **stream)
{
    signal(SIGXFSZ, SIG_IGN);
    if (!(*stream = fopen(path, "a+b"))) return errno;
    lseek(fileno(*stream), 0, SEEK_SET);
    return lock(fileno(*stream), LOCK_EX | LOCK_NB);
}

bool os_is_file(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

bool os_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

int os_end_line(FILE *log, size_t cut)
{
    const int file = fileno(log);
    const off_t size = lseek(file, 0, SEEK_CUR);
    char last;
    if (pread(file, &last, 1, size - 1) != 1) return errno;
    if (last == '\n' || last == '\r') return 0;
    if (cut == 0) return os_append(log, "\n");
    return ftruncate(file, size - (off_t)cut) == 0 ? 0 : errno;
}

int os_append(FILE *log, const char *text)
{
    /* The offset is where this process last read or wrote. */
    struct stat file;
    if (fstat(fileno(log), &file) == 0 && S_ISREG(file.st_mode) &&
        file.st_size > lseek(fileno(log), 0, SEEK_CUR))
        return EWOULDBLOCK;
    if (fputs(text, log) < 0 || fflush(log) != 0) return errno;
    return fsync(fileno(log)) == 0 || errno == EINVAL ? 0 : errno; /* a pipe cannot be synced */
}

/* `old` is NULL for a new file. */
static int make_temporary(os_draft *draft, const char *path, const struct stat *old)
{
    char *name;
    if (!(draft->path = follow(path)) || asprintf(&name, "%s.tmp-XXXXXX", draft->path) < 0)
        return errno;
    int file = mkstemp(name);
    if (file < 0) {
        free(name);
        return errno;
    }
    draft->temporary = name;
    if (!(draft->stream = fdopen(file, "wb"))) return errno;
    flock(file, LOCK_EX);
    mode_t mask = umask(0);
    umask(mask);
    bool owned = !old || fchown(file, old->st_uid, old->st_gid) == 0 ||
                 fchown(file, (uid_t)-1, old->st_gid) == 0;
    return fchmod(file, !old ? 0666 & ~mask : old->st_mode & (owned ? 07777 : 0777)) == 0 ? 0
                                                                                          : errno;
}

int os_draft_begin(os_draft *draft, const char *path)
{
    signal(SIGXFSZ, SIG_IGN); /* so that a quota is an error like a full disk */
    *draft = (os_draft){0};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && (!S_ISREG(old.st_mode) || is_open_as(path, STDOUT_FILENO)))
        return (draft->stream = fopen(path, "wb")) ? 0 : errno;
    /* Renaming needs no leave from the file, and root needs none at all. */
    if (exists && (!(old.st_mode & 0222) || access(path, W_OK) != 0)) return EACCES;
    int error = make_temporary(draft, path, exists ? &old : NULL);
    if (error) os_draft_drop(draft);
    return error;
}

int os_draft_take_stdout(os_draft *draft)
{
    if (dup2(fileno(draft->stream), STDOUT_FILENO) < 0) return errno;
    fclose(draft->stream);
    draft->stream = stdout;
    return 0;
}

/* Unless NULL, `held` is the only file that may be replaced. The check comes after the slow sync,
 * to leave another process the least time between it and the renaming. */
static int commit(os_draft *draft, FILE *held)
{
    if (fflush(draft->stream) != 0 || ferror(draft->stream)) return errno ? errno : EIO;
    if (!draft->temporary) return 0;
    if (fsync(fileno(draft->stream)) != 0) return errno;
    if (held && os_is_file(draft->path) && !is_open_as(draft->path, fileno(held)))
        return EWOULDBLOCK;
    if (rename(draft->temporary, draft->path) != 0) return errno;
    int folder = open(dirname(draft->temporary), O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(draft->temporary);
    free(draft->path);
    draft->temporary = draft->path = NULL;
    return 0;
}

int os_draft_commit(os_draft *draft)
{
    return commit(draft, NULL);
}

int os_draft_replace(os_draft *draft, FILE **held)
{
    const bool is_new_file = draft->temporary != NULL;
    const int error = commit(draft, *held);
    if (error || !is_new_file) return error;
    FILE *old = *held;
    *held = draft->stream;
    draft->stream = old;
    return 0;
}

void os_draft_drop(os_draft *draft)
{
    if (draft->stream && draft->stream != stdout) fclose(draft->stream);
    if (draft->temporary) unlink(draft->temporary);
    free(draft->temporary);
    free(draft->path);
    *draft = (os_draft){0};
}
