#define _GNU_SOURCE

#include "cli/targets.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/console.h"
#include "cli/path_filter.h"

enum { MOST_PATH_BYTES = 4096 };

struct open_folder {
    open_folder *parent;
    char *path;
    struct dirent **entries;
    int count, next;
};

targets targets_start(const request *r, FILE *list) {
    return (targets){.request = r, .operands = r->operands, .operands_left = r->operand_count, .list = list};
}

static int is_child(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}
static int by_name(const struct dirent **a, const struct dirent **b) { return strcmp((*a)->d_name, (*b)->d_name); }

/* Takes over the target's path and returns true, or sets its failure. */
static bool enter_folder(targets *walk, target *t) {
    open_folder *folder = calloc(1, sizeof *folder);
    if (folder != NULL) folder->count = scandir(t->path, &folder->entries, is_child, by_name);
    if (folder == NULL || folder->count < 0) {
        t->failure = errno;
        free(folder);
        return false;
    }
    if (walk->folder == NULL) walk->named_size = strlen(t->path);
    folder->parent = walk->folder;
    folder->path = t->path;
    walk->folder = folder;
    return true;
}

static void leave_folder(targets *walk) {
    open_folder *folder = walk->folder;
    walk->folder = folder->parent;
    for (int i = 0; i < folder->count; i++) free(folder->entries[i]);
    free((void *)folder->entries);
    free(folder->path);
    free(folder);
}

static char *join(const char *folder, const char *name) {
    size_t length = strlen(folder), size = length + strlen(name) + 2;
    char *path = malloc(size);
    if (path != NULL) (void)snprintf(path, size, "%s%s%s", folder, folder[length - 1] == '/' ? "" : "/", name);
    return path;
}

static void skip_unless_named_as_weights(target *t, const char *what) {
    if (tongs_is_named_as_weights(t->path))
        t->stand_in = what;
    else
        t->skipped = what;
}

/* Decides what to do with an entry of a folder that may be no regular file. Returns whether it is a folder. */
static bool examine_entry(target *t) {
    struct stat status;
    if (lstat(t->path, &status) != 0) {
        t->failure = errno;
        return false;
    }
    if (S_ISDIR(status.st_mode)) return true;
    if (stat(t->path, &status) != 0) {
        if (errno == ENOENT || errno == ELOOP)
            skip_unless_named_as_weights(t, "a link that leads to no file");
        else
            t->failure = errno;
    } else if (S_ISDIR(status.st_mode)) {
        if (!tongs_is_checkpoint_folder(t->path)) t->skipped = "a link to a folder; name it to have it scanned";
    } else if (!S_ISREG(status.st_mode)) {
        skip_unless_named_as_weights(t, "a pipe, a socket or a device");
    }
    return false;
}

/* The next line that is not empty, without its LF or CRLF; NULL at the end, or after an error. */
static const char *read_listed_path(targets *walk, char line[MOST_PATH_BYTES + 1]) {
    size_t size = 0;
    for (int c = 0; c != EOF;) {
        c = getc(walk->list);
        if (c == '\n' || c == EOF) {
            if (size > 0 && line[size - 1] == '\r') size--;
            if (size > 0) break;
        } else if (c == '\0' || size == MOST_PATH_BYTES) {
            set_failure(&walk->error, TONGS_E_ARGUMENT, "--files-from wants one path a line, but a line %s",
                        c == '\0' ? "holds a NUL byte" : "is too long for one");
            return NULL;
        } else {
            line[size++] = (char)c;
        }
    }
    if (ferror(walk->list)) set_system_failure(&walk->error, "cannot read the list of files");
    line[size] = '\0';
    return size > 0 && walk->error.status == TONGS_OK ? line : NULL;
}

/* Takes the next path, and says whether it is a folder. Returns false if there is none. */
static bool take_path(targets *walk, target *t, bool *is_folder) {
    while (walk->folder != NULL && walk->folder->next == walk->folder->count) leave_folder(walk);
    if (walk->folder != NULL) {
        const struct dirent *entry = walk->folder->entries[walk->folder->next++];
        *t = (target){.path = join(walk->folder->path, entry->d_name)};
        *is_folder = t->path != NULL && entry->d_type != DT_REG && examine_entry(t);
    } else {
        char line[MOST_PATH_BYTES + 1];
        const char *path = NULL;
        if (walk->operands_left > 0) {
            walk->operands_left--;
            path = *walk->operands++;
        } else if (walk->list != NULL) {
            path = read_listed_path(walk, line);
        }
        if (path == NULL) return false;
        struct stat status;
        *t = (target){.path = strdup(path), .is_named = true};
        *is_folder = strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    }
    return t->path != NULL || set_out_of_memory(&walk->error);
}

/* A folder that the user names, and standard input, are never left out. */
static const char *filter(const targets *walk, const target *t, bool is_folder, bool is_checkpoint) {
    if (t->is_named)
        return is_folder || strcmp(t->path, "-") == 0 ? NULL : filter_file(walk->request, t->path, t->path);
    const char *beneath = t->path + walk->named_size;
    beneath += strspn(beneath, "/");
    return (is_folder && !is_checkpoint ? filter_folder : filter_file)(walk->request, t->path, beneath);
}

bool targets_next(targets *walk, target *next) {
    bool is_folder = false;
    while (walk->error.status == TONGS_OK && take_path(walk, next, &is_folder)) {
        bool is_checkpoint = is_folder && tongs_is_checkpoint_folder(next->path);
        const char *left_out = filter(walk, next, is_folder, is_checkpoint);
        if (left_out != NULL) next->skipped = left_out;
        if (left_out != NULL || !is_folder || is_checkpoint || !enter_folder(walk, next)) return true;
    }
    return false;
}

void targets_finish(targets *walk) {
    while (walk->folder != NULL) leave_folder(walk);
}
