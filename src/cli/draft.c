/* On Linux a draft has no name, so that even SIGKILL leaves nothing. Elsewhere, and on file systems that cannot do
 * that, it has a hidden one that a signal handler removes. */
#define _GNU_SOURCE

#include "cli/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/console.h"

enum { NAME_BYTES = 48, MOST_ATTEMPTS = 100, MODE = 0666 };

/* The temporary path, while a file of ours has it. */
static _Atomic(const char *) doomed_path;

static void remove_doomed(void) {
    const char *path = atomic_exchange(&doomed_path, NULL);
    if (path != NULL) (void)unlink(path);
}

static void on_signal(int number) {
    remove_doomed();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void watch_signals(void) {
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGXCPU};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN) continue;
        action = (struct sigaction){.sa_handler = on_signal};
        (void)sigaction(fatal[i], &action, NULL);
    }
}

static void name_descriptor(const draft *d, char name[NAME_BYTES]) {
    (void)snprintf(name, NAME_BYTES, "/proc/self/fd/%d", d->descriptor);
}

static bool link_descriptor(const draft *d, const char *path) {
    char name[NAME_BYTES];
    name_descriptor(d, name);
    return linkat(AT_FDCWD, name, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

static void open_nameless(draft *d) {
#ifdef O_TMPFILE
    char name[NAME_BYTES];
    memcpy(d->temporary + d->folder_size, ".", 2);
    d->descriptor = open(d->temporary, O_TMPFILE | O_WRONLY | O_CLOEXEC, MODE);
    name_descriptor(d, name);
    if (d->descriptor < 0 || access(name, F_OK) == 0) return;
    (void)close(d->descriptor);
#endif
    d->descriptor = -1;
}

/* Gives the draft a hidden name, and creates it if it is not open. Signals wait until that name is known to be ours. */
static bool take_temporary_name(draft *d) {
    sigset_t all, before;
    watch_signals();
    (void)sigfillset(&all);
    (void)pthread_sigmask(SIG_BLOCK, &all, &before);
    bool taken = false;
    for (int attempt = 0; !taken && attempt < MOST_ATTEMPTS && (attempt == 0 || errno == EEXIST); attempt++) {
        (void)snprintf(d->temporary + d->folder_size, NAME_BYTES, ".tongs-%ld-%d", (long)getpid(), attempt);
        if (d->descriptor >= 0) {
            taken = link_descriptor(d, d->temporary);
        } else {
            d->descriptor = open(d->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, MODE);
            taken = d->descriptor >= 0;
        }
    }
    if (taken) atomic_store(&doomed_path, d->temporary);
    (void)pthread_sigmask(SIG_SETMASK, &before, NULL);
    return taken;
}

static bool refuse_existing(tongs_error *error) {
    return set_failure(error, TONGS_E_IO, "it exists already; --force replaces it");
}

/* A full disk shows before the work is done, and the writes go faster. Not every file system can do it. */
static bool reserve(const draft *d, uint64_t size) {
#ifdef __linux__
    return fallocate(d->descriptor, 0, 0, (off_t)size) == 0 || (errno != ENOSPC && errno != EDQUOT && errno != EFBIG);
#else
    (void)d;
    (void)size;
    return true;
#endif
}

bool draft_open(draft *d, const char *path, bool replaces, uint64_t size, tongs_error *error) {
    const char *slash = strrchr(path, '/');
    *d = (draft){.path = path, .replaces = replaces, .descriptor = -1};
    d->folder_size = slash != NULL ? (size_t)(slash + 1 - path) : 0;
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    if (!exists && (errno != ENOENT || path[0] == '\0')) return set_system_failure(error, "cannot create it");
    if (exists && !S_ISREG(old.st_mode)) return set_failure(error, TONGS_E_IO, "it exists, and is not a regular file");
    if (exists && !replaces) return refuse_existing(error);

    d->temporary = malloc(d->folder_size + NAME_BYTES);
    if (d->temporary == NULL) return set_out_of_memory(error);
    memcpy(d->temporary, path, d->folder_size);
    open_nameless(d);
    if (d->descriptor < 0 && !take_temporary_name(d)) return set_system_failure(error, "cannot create it");
    if (exists) (void)fchmod(d->descriptor, old.st_mode & 0777); /* a private file stays private */
    return reserve(d, size) || set_system_failure(error, "cannot write the output");
}

bool draft_write(const draft *d, uint64_t offset, const void *data, size_t size, tongs_error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t written = pwrite(d->descriptor, (const char *)data + done, size - done, (off_t)(offset + done));
        if (written < 0 && errno != EINTR) return set_system_failure(error, "cannot write the output");
        if (written > 0) done += (size_t)written;
    }
    return true;
}

static bool rename_temporary(const draft *d) {
    if (d->replaces) return rename(d->temporary, d->path) == 0;
    if (link(d->temporary, d->path) == 0) return true;
#ifdef RENAME_NOREPLACE /* for file systems without hard links */
    if (errno != EEXIST) return renameat2(AT_FDCWD, d->temporary, AT_FDCWD, d->path, RENAME_NOREPLACE) == 0;
#endif
    return false;
}

bool draft_publish(draft *d, tongs_error *error) {
    /* A network file system reports failed writes on closing, which a copy of the descriptor brings forward. */
    int copy = dup(d->descriptor);
    if (copy < 0 || close(copy) != 0) return set_system_failure(error, "cannot write the output");
    bool published = false;
    if (atomic_load(&doomed_path) != NULL)
        published = rename_temporary(d);
    else if (d->replaces)
        published = take_temporary_name(d) && rename_temporary(d);
    else
        published = link_descriptor(d, d->path);
    if (published) return true;
    return errno == EEXIST ? refuse_existing(error) : set_system_failure(error, "cannot create it");
}

void draft_close(draft *d) {
    remove_doomed();
    if (d->descriptor >= 0) (void)close(d->descriptor);
    free(d->temporary);
}
