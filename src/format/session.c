#include "format/session.h"

#include <inttypes.h>

#include "container/directory.h"
#include "source/file.h"

bool session_descend(session *s) {
    if (s->depth < s->budget->limit.nesting) {
        s->depth++;
        return true;
    }
    tongs_error error;
    error_set(&error, TONGS_E_LIMIT, 0, "files lie more than %" PRIu64 " deep inside each other; raise --max-nesting",
              s->budget->limit.nesting);
    return session_check(s, false, &error);
}

heap *session_step_aside(session *s, heap *aside) {
    heap *outer = s->heap;
    *aside = (heap){.arena = {.budget = s->budget}};
    s->heap = aside;
    return outer;
}

void session_step_back(session *s, heap *outer) {
    heap_clear(s->heap);
    s->heap = outer;
}

void session_show(session *s, span name, extent bytes) {
    if (!report_wants(s->report, TONGS_EVENT_CONTENT)) return;
    tongs_error place = {0};
    error_within(&place, name);
    error_within(&place, span_of(s->report->record));
    outside_node shown = {{.kind = TONGS_BYTES, .flags = NODE_OUTSIDE}, bytes};
    value content = value_of(&shown);
    report_event(s->report, (tongs_event){TONGS_EVENT_CONTENT, place.record, .value = &content});
}

size_t session_enter(session *s, span name, extent bytes) {
    size_t outer = report_enter(s->report, name);
    session_show(s, SPAN(""), bytes);
    return outer;
}

bool load_extent(heap *h, extent bytes, span *loaded, tongs_error *error) {
    char *copy = arena_alloc(&h->arena, saturating_add(bytes.size, 1), error);
    if (copy == NULL || !budget_examine(h->arena.budget, bytes.size, error)) return false;
    if (!extent_read(bytes, 0, copy, (size_t)bytes.size, error)) return false;
    copy[bytes.size] = '\0';
    *loaded = (span){copy, (size_t)bytes.size};
    return true;
}

static void release_container(void *c) { container_release(c); }

bool session_own_container(session *s, container *c, tongs_error *error) {
    return heap_own(s->heap, c, release_container, error);
}

bool session_admit_file(session *s, const os_facts *file, tongs_error *error) {
    /* Some file systems give every file the same identity. */
    const uint64_t facts[] = {file->identity[0], file->identity[1], file->size, file->modified};
    hasher h = hasher_start(&s->budget->key);
    for (size_t i = 0; i < COUNT_OF(facts); i++) hasher_word(&h, facts[i]);
    map_entry *entry = map_enter(&s->admitted, &s->lasting_heap->arena, SPAN(""), hasher_finish(&h), error);
    if (entry == NULL) return false;
    if (entry->held.number++ == 0) budget_admit_input(s->budget, file->size);
    return true;
}

static bool admit_files(session *s, opened_input opened, tongs_error *error) {
    if (opened.file != NULL) {
        const os_facts *facts = source_facts(opened.file);
        if (facts != NULL) return session_admit_file(s, facts, error);
        budget_admit_input(s->budget, opened.file->size);
        return true;
    }
    for (size_t i = 0; i < container_count(opened.folder); i++)
        if (!session_admit_file(s, directory_facts(opened.folder, i), error)) return false;
    return true;
}

bool session_admit(session *s, opened_input opened, tongs_error *error) {
    if (!admit_files(s, opened, error)) return false;
    return !s->keeps_values || inputs_add(&s->inputs, s->lasting_heap, opened, error);
}
