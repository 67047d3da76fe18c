/* Sources that the operating system holds: files and their mappings. */
#include "source/file.h"

typedef struct file_source {
    source base;
    os_file file;
    os_facts facts;
} file_source;

static bool read_file(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    return os_read_at(((file_source *)s)->file, offset, into, size, error);
}

static source *retain_file(source *s, tongs_error *error) {
    (void)error;
    return source_retain(s);
}

static void close_file(source *s) { os_close(((file_source *)s)->file); }

static const source_kind file_kind = {.read = read_file, .destroy = close_file, .open_file = retain_file};

source *source_of_file(budget *b, os_file file, const os_facts *facts, tongs_error *error) {
    source *s = source_new(b, &file_kind, sizeof(file_source), facts->size, (extent){0}, error);
    if (s == NULL) {
        os_close(file);
        return NULL;
    }
    ((file_source *)s)->file = file;
    ((file_source *)s)->facts = *facts;
    return s;
}

const os_facts *source_facts(const source *s) {
    return s->kind == &file_kind ? &((const file_source *)s)->facts : NULL;
}

bool source_is_unchanged(const source *s, tongs_error *error) {
    if (s->kind != &file_kind) return true;
    const file_source *f = (const file_source *)s;
    os_facts now;
    if (!os_facts_of(f->file, &now, error)) return false;
    return os_facts_agree(&f->facts, &now) || FAIL(error, TONGS_E_IO, 0, "the file has changed since it was opened");
}

/* Threads that ask at once each make a mapping, and all keep the first. */
static const uint8_t *mapping_of(source *s, os_file file) {
    const uint8_t *published = atomic_load(&s->mapping);
    if (published != NULL || s->size != (size_t)s->size || !budget_take_mapping(s->budget)) return published;
    const uint8_t *own = os_map(file, (size_t)s->size);
    if (own != NULL && atomic_compare_exchange_strong(&s->mapping, &published, own)) return own;
    if (own != NULL) os_unmap(own, (size_t)s->size);
    budget_release_mapping(s->budget);
    return published;
}

bool extent_map(extent e, const uint8_t **bytes, tongs_error *error) {
    *bytes = NULL;
    extent low = extent_lowest(e);
    if (low.source->kind->open_file == NULL) return true;
    source *opened = low.source->kind->open_file(low.source, error);
    if (opened == NULL) return false;
    os_file file = ((file_source *)opened)->file;
    os_facts now;
    bool ok = os_facts_of(file, &now, error);
    const uint8_t *whole = ok && range_fits(low.offset, low.size, now.size) ? mapping_of(low.source, file) : NULL;
    if (whole != NULL) *bytes = whole + low.offset;
    source_release(opened);
    return ok;
}
