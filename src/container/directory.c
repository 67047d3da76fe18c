/* A folder as a container. It holds the folder open, so records are found wherever the process goes. */
#include "container/directory.h"

#include "container/container_private.h"
#include "container/heapsort.h"
#include "container/pool.h"
#include "container/record.h"
#include "source/file.h"

enum {
    MOST_OPEN_FILES = 8,
    LONGEST_PATH = 4000,
    STEPS_PER_NAME = 512 /* charged where links lead into a folder again, which can multiply without end */
};

typedef struct directory_file {
    const char *path; /* beneath the root, as the system spells it */
    uint64_t start;   /* the sum of the sizes before it */
    os_facts facts;
} directory_file;

typedef struct directory_container {
    container base;
    os_file root;
    bool is_open, follows_links;
    VECTOR(directory_file) files; /* one for each record */
} directory_container;

static source *open_file(container *c, size_t index, extent stored, tongs_error *error) {
    (void)stored;
    const directory_container *d = (directory_container *)c;
    os_file file;
    os_facts facts;
    if (!os_open_inside(d->root, d->files.items[index].path, d->follows_links, &file, &facts, error)) return NULL;
    if (facts.kind == OS_FILE && facts.size == c->records.items[index].size)
        return source_of_file(c->budget, file, &facts, error);
    os_close(file);
    error_set(error, TONGS_E_IO, 0, "the file has changed since its folder was listed");
    return NULL;
}

static bool open_record(container *c, size_t index, extent *bytes, tongs_error *oddity, tongs_error *error) {
    (void)oddity;
    source *file = pool_borrow(c, index, (extent){0}, error);
    source *s = file != NULL ? record_in_own_file(c, index, error) : NULL;
    source_release(file);
    if (s == NULL) return false;
    s->order = ((directory_container *)c)->files.items[index].start;
    *bytes = source_whole(s);
    return true;
}

static uint64_t order_of(const container *c, size_t index) {
    return saturating_multiply(((const directory_container *)c)->files.items[index].start, ORDER_PER_BYTE);
}

static void destroy(container *c) {
    directory_container *d = (directory_container *)c;
    if (d->is_open) os_close(d->root);
    VECTOR_FREE(c->budget, &d->files);
}

static directory_container *directory_new(budget *b, bool follow_links, tongs_error *error) {
    static const container_kind kind = {
        sizeof(directory_container), open_record, order_of, destroy, open_file, MOST_OPEN_FILES};
    directory_container *d = (directory_container *)container_new(b, &kind, (extent){0}, error);
    if (d != NULL) d->follows_links = follow_links;
    return d;
}

static bool open_root(directory_container *d, const char *path, tongs_error *error) {
    d->is_open = os_open_folder(path, &d->root, error);
    return d->is_open;
}

/* `path` lasts as long as the container. */
static bool add_file(directory_container *d, const char *path, const os_facts *facts, tongs_error *error) {
    container *c = &d->base;
    directory_file file = {path, c->end, *facts};
    c->end = saturating_add(c->end, facts->size);
    /* Room comes first, so that a failure leaves no record without its file. */
    return VECTOR_RESERVE(c->budget, &d->files, 1, error) &&
           container_add(c, span_of(path), facts->size, facts->kind == OS_FILE ? 0 : RECORD_LINK, error) &&
           VECTOR_PUSH(c->budget, &d->files, file, error);
}

/* A file or folder that the walk has met. */
typedef struct found {
    const char *path; /* empty for the root */
    const struct found *parent;
    os_facts facts;
} found;

typedef struct walk {
    directory_container *into;
    arena scratch;
    VECTOR(void *) folders, files; /* of `found` */
    map visited;
    const found *current; /* the folder that is being listed */
    os_file current_file;
    bool is_revisit;
} walk;

static const char *join_path(arena *a, const char *folder, const char *name, tongs_error *error) {
    size_t lead = folder[0] != '\0' ? strlen(folder) + 1 : 0, size = strlen(name) + 1;
    if (lead + size > LONGEST_PATH) {
        error_set(error, TONGS_E_UNSUPPORTED, 0, "a path in the folder is longer than %d bytes", LONGEST_PATH);
        return NULL;
    }
    char *path = arena_alloc(a, lead + size, error);
    if (path == NULL) return NULL;
    memcpy(path, folder, lead);
    if (lead > 0) path[lead - 1] = '/';
    memcpy(path + lead, name, size);
    return path;
}

static bool closes_a_cycle(const found *folder) {
    for (const found *above = folder->parent; above != NULL; above = above->parent)
        if (memcmp(above->facts.identity, folder->facts.identity, sizeof above->facts.identity) == 0) return true;
    return false;
}

static bool visit_name(void *context, const char *name, tongs_error *error) {
    walk *w = context;
    container *c = &w->into->base;
    if (w->is_revisit && !budget_work(c->budget, STEPS_PER_NAME, error)) return false;
    found *f = arena_alloc(&w->scratch, sizeof *f, error);
    if (f == NULL) return false;
    *f = (found){.path = join_path(&c->arena, w->current->path, name, error), .parent = w->current};
    if (f->path == NULL) return false;
    if (!os_facts_inside(w->current_file, name, w->into->follows_links, &f->facts, error))
        return error_within(error, span_of(name));
    if (f->facts.kind == OS_FOLDER && !closes_a_cycle(f))
        return container_admits(c, w->folders.count, error) && VECTOR_PUSH(c->budget, &w->folders, f, error);
    return container_admits(c, (uint64_t)w->files.count + 1, error) && VECTOR_PUSH(c->budget, &w->files, f, error);
}

static bool list_folder(walk *w, found *folder, tongs_error *error) {
    const char *path = folder->parent != NULL ? folder->path : ".";
    if (!os_open_inside(w->into->root, path, w->into->follows_links, &w->current_file, &folder->facts, error))
        return false;
    span identity = {(const char *)folder->facts.identity, sizeof folder->facts.identity};
    map_entry *visits = map_enter(&w->visited, &w->scratch, identity, 0, error);
    w->current = folder;
    w->is_revisit = visits != NULL && visits->held.number++ > 0;
    bool listed = visits != NULL && os_list(w->current_file, visit_name, w, error);
    os_close(w->current_file);
    return listed;
}

static bool path_precedes(const void *a, const void *b) {
    return strcmp(((const found *)a)->path, ((const found *)b)->path) < 0;
}

static bool walk_folders(walk *w, found *root, tongs_error *error) {
    if (!VECTOR_PUSH(w->scratch.budget, &w->folders, root, error)) return false;
    for (size_t i = 0; i < w->folders.count; i++) {
        found *folder = w->folders.items[i];
        if (!list_folder(w, folder, error)) return error_within(error, span_of(folder->path));
    }
    sort_pointers(w->files.items, w->files.count, path_precedes);
    for (size_t i = 0; i < w->files.count; i++) {
        const found *file = w->files.items[i];
        if (!add_file(w->into, file->path, &file->facts, error)) return false;
    }
    return true;
}

container *directory_read(budget *b, const char *path, bool follow_links, tongs_error *error) {
    walk w = {.into = directory_new(b, follow_links, error), .scratch = {.budget = b}};
    found root = {.path = ""};
    bool listed = w.into != NULL && open_root(w.into, path, error) && walk_folders(&w, &root, error);
    VECTOR_FREE(b, &w.folders);
    VECTOR_FREE(b, &w.files);
    arena_clear(&w.scratch);
    return container_finish((container *)w.into, listed, error);
}

const os_facts *directory_facts(const container *c, size_t index) {
    return &((const directory_container *)c)->files.items[index].facts;
}

bool directory_is_unchanged(const container *c, tongs_error *error) {
    const directory_container *d = (const directory_container *)c;
    for (size_t i = 0; i < d->files.count; i++) {
        const directory_file *file = &d->files.items[i];
        os_facts now;
        if (file->facts.kind != OS_FILE) continue;
        if (os_facts_inside(d->root, file->path, d->follows_links, &now, error) && os_facts_agree(&file->facts, &now))
            continue;
        error_set(error, TONGS_E_IO, 0, "the file has changed since its folder was listed");
        return error_within(error, span_of(file->path));
    }
    return true;
}

static bool is_single_step(span name) {
    for (size_t i = 0; i < name.size; i++)
        if (name.data[i] == '/' || name.data[i] == '\\' || name.data[i] == '\0') return false;
    return name.size > 0 && !span_is(name, ".") && !span_is(name, "..");
}

bool directory_add_sibling(container *c, span name, tongs_error *error) {
    directory_container *d = (directory_container *)c;
    if (!is_single_step(name))
        return MALFORMED(error, 0, "'%.*s' is not the name of a file in this folder", QUOTED(name));
    const char *path = arena_copy(&d->base.arena, name, error);
    if (path == NULL) return false;
    os_facts facts;
    if (!os_facts_inside(d->root, path, true, &facts, error) || facts.kind != OS_FILE)
        return FAIL(error, TONGS_E_NOT_FOUND, 0, "'%.*s' is missing, or is not a regular file", QUOTED(name));
    return add_file(d, path, &facts, error);
}

static bool open_parent(directory_container *d, const char *path, tongs_error *error) {
    size_t size = os_folder_size(path);
    span parent = size > 0 ? (span){path, size} : SPAN(".");
    const char *terminated = arena_copy(&d->base.arena, parent, error);
    return terminated != NULL && open_root(d, terminated, error);
}

container *directory_read_siblings(budget *b, const char *path, const span *names, size_t count, tongs_error *error) {
    directory_container *d = directory_new(b, true, error);
    bool listed = d != NULL && open_parent(d, path, error);
    for (size_t i = 0; listed && i < count; i++) listed = directory_add_sibling(&d->base, names[i], error);
    return container_finish((container *)d, listed, error);
}
