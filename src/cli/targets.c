#include "cli/targets.h"

#include <errno.h>
#include <stdlib.h>

#include "cli/console.h"
#include "cli/path_filter.h"
#include "cli/paths.h"

enum { MOST_PATH_BYTES = 4096 };

typedef struct entry {
    char *name;
    bool is_file; /* if not, it may still be one */
} entry;

struct open_folder {
    open_folder *parent;
    char *path;
    entry *entries;
    size_t count, capacity, next;
    bool is_expansion; /* of an operand with wildcards, so its entries count as named */
};

targets targets_start(const request *r, FILE *list) {
    return (targets){.request = r, .operands = r->operands, .operands_left = r->operand_count, .list = list};
}

static bool add_entry(void *user, const char *name, bool is_file) {
    open_folder *folder = user;
    if (folder->count == folder->capacity) {
        size_t capacity = 2 * folder->capacity + 16;
        entry *entries = realloc(folder->entries, capacity * sizeof *entries);
        if (entries == NULL) return false;
        folder->entries = entries;
        folder->capacity = capacity;
    }
    char *copy = copy_of(name);
    if (copy != NULL) folder->entries[folder->count++] = (entry){copy, is_file};
    return copy != NULL;
}

static int by_name(const void *a, const void *b) { return strcmp(((const entry *)a)->name, ((const entry *)b)->name); }

static void free_folder(open_folder *folder) {
    if (folder == NULL) return;
    for (size_t i = 0; i < folder->count; i++) free(folder->entries[i].name);
    free(folder->entries);
    free(folder->path);
    free(folder);
}

static void push_folder(targets *walk, open_folder *folder) {
    if (folder->count > 0) qsort(folder->entries, folder->count, sizeof *folder->entries, by_name);
    folder->parent = walk->folder;
    walk->folder = folder;
}

/* Takes over the target's path and returns true, or sets its failure. */
static bool enter_folder(targets *walk, target *t) {
    open_folder *folder = calloc(1, sizeof *folder);
    if (folder == NULL || !system_list(t->path, add_entry, folder)) {
        t->failure = errno;
        free_folder(folder);
        return false;
    }
    if (t->is_named) walk->named_size = strlen(t->path);
    folder->path = t->path;
    push_folder(walk, folder);
    return true;
}

/* Returns false if the operand is to be taken as it stands, as a pattern that matches nothing is. */
static bool enter_expansion(targets *walk, const char *operand) {
    open_folder *folder = calloc(1, sizeof *folder);
    if (folder != NULL && system_expand(operand, add_entry, folder) && folder->count > 0)
        folder->path = copy_of(operand);
    if (folder == NULL || folder->path == NULL) {
        free_folder(folder);
        return false;
    }
    folder->path[path_folder_size(operand)] = '\0';
    folder->is_expansion = true;
    push_folder(walk, folder);
    return true;
}

static void leave_folder(targets *walk) {
    open_folder *folder = walk->folder;
    walk->folder = folder->parent;
    free_folder(folder);
}

static void skip_unless_named_as_weights(target *t, const char *what) {
    if (tongs_is_named_as_weights(t->path))
        t->stand_in = what;
    else
        t->skipped = what;
}

/* Decides what to do with an entry of a folder. Returns whether it is a folder. */
static bool examine_entry(const entry *listed, target *t) {
    path_facts facts = {.kind = PATH_FILE};
    if (!system_check_name(listed->name) || (!listed->is_file && !system_look(t->path, false, &facts))) {
        t->failure = errno;
        return false;
    }
    if (t->is_named) return path_is(t->path, PATH_FOLDER);
    if (facts.kind == PATH_FOLDER) return true;
    if (facts.kind == PATH_LINK && !system_look(t->path, true, &facts)) {
        if (errno == ENOENT || errno == ELOOP)
            skip_unless_named_as_weights(t, "a link that leads to no file");
        else
            t->failure = errno;
    } else if (facts.kind == PATH_FOLDER) {
        if (!tongs_is_checkpoint_folder(t->path)) t->skipped = "a link to a folder; name it to have it scanned";
    } else if (facts.kind != PATH_FILE) {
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

/* Whether the path leads to the list's own pipe, as `-` or a stranger's link may. Judging it would use up the paths
 * that are still to come. */
static bool leads_to_list(const targets *walk, const char *path) {
    if (walk->list == NULL) return false;
    if (walk->list == stdin && strcmp(path, "-") == 0) return true;
    path_facts listed, list;
    return system_look(input_path(path), true, &listed) && listed.kind == PATH_OTHER &&
           system_look(input_path(walk->request->files_from), true, &list) && list.kind == PATH_OTHER &&
           memcmp(listed.identity, list.identity, sizeof list.identity) == 0;
}

/* Takes the next path, and says whether it is a folder. Returns false if there is none. */
static bool take_path(targets *walk, target *t, bool *is_folder) {
    while (walk->folder != NULL && walk->folder->next == walk->folder->count) leave_folder(walk);
    if (walk->folder == NULL && walk->operands_left > 0 && enter_expansion(walk, *walk->operands)) {
        walk->operands++;
        walk->operands_left--;
    }
    if (walk->folder != NULL) {
        const entry *listed = &walk->folder->entries[walk->folder->next++];
        *t = (target){.path = path_join(walk->folder->path, listed->name), .is_named = walk->folder->is_expansion};
        *is_folder = t->path != NULL && examine_entry(listed, t);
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
        if (leads_to_list(walk, path))
            return set_failure(&walk->error, TONGS_E_ARGUMENT,
                               "the list of files can be read only once, but '%.120s' leads to it", path);
        *t = (target){.path = copy_of(path), .is_named = true};
        *is_folder = strcmp(path, "-") != 0 && path_is(path, PATH_FOLDER);
    }
    return t->path != NULL || set_out_of_memory(&walk->error);
}

/* A folder that the user names, and standard input, are never left out. --include passes over only what is known to
 * hold no other files, so neither an unzipped checkpoint nor a path that cannot be looked at. */
static const char *filter(const targets *walk, const target *t, bool is_folder) {
    if (t->is_named && (is_folder || strcmp(t->path, "-") == 0)) return NULL;
    path_facts facts;
    bool may_be_folder = is_folder || t->failure != 0 || (t->is_named && !system_look(t->path, true, &facts));
    const char *beneath = t->path;
    if (!t->is_named) beneath += walk->named_size + strspn(t->path + walk->named_size, PATH_SEPARATORS);
    return (may_be_folder ? filter_folder : filter_file)(walk->request, t->path, beneath);
}

bool targets_next(targets *walk, target *next) {
    bool is_folder = false;
    while (walk->error.status == TONGS_OK && take_path(walk, next, &is_folder)) {
        bool is_checkpoint = is_folder && tongs_is_checkpoint_folder(next->path);
        const char *left_out = filter(walk, next, is_folder);
        if (left_out != NULL) next->skipped = left_out;
        if (left_out != NULL || !is_folder || is_checkpoint || !enter_folder(walk, next)) return true;
    }
    return false;
}

void targets_finish(targets *walk) {
    while (walk->folder != NULL) leave_folder(walk);
}
