#include "format/nested.h"

#include <inttypes.h>
#include <stdio.h>

#include "container/directory.h"

place_name name_place(const char *what, uint64_t offset) {
    place_name name;
    (void)snprintf(name.text, sizeof name.text, "(%s at %" PRIu64 ")", what, offset);
    return name;
}

static void examine_deeper(session *s, span name, extent bytes, expectation expected, parsed_file *out) {
    size_t outer = session_enter(s, name, bytes);
    *out = (parsed_file){0};
    if (session_descend(s)) {
        span outer_name = s->name;
        s->name = name;
        s->examine(s, bytes, expected, out);
        s->name = outer_name;
        s->depth--;
    }
    report_leave(s->report, outer);
}

void examine_within(session *s, span name, extent bytes, expectation expected, parsed_file *out) {
    const char *path = s->path;
    s->path = NULL;
    examine_deeper(s, name, bytes, expected, out);
    s->path = path;
}

void examine_rest(session *s, extent bytes, uint64_t offset, certainty expected) {
    if (offset >= bytes.size || !report_goes_on(s->report)) return;
    heap aside, *outer = session_step_aside(s, &aside);
    examine_within(s, SPAN("(appended)"), extent_after(bytes, offset), (expectation){.certainty = expected},
                   &(parsed_file){0});
    session_step_back(s, outer);
}

value read_checkpoint(session *s, span name, extent bytes) {
    parsed_file found;
    examine_deeper(s, name, bytes, (expectation){.is_checkpoint = true}, &found);
    return found.root;
}

container *open_siblings(session *s, const span *names, size_t count, tongs_error *error) {
    container *c = directory_read_siblings(s->budget, s->path, names, count, error);
    if (c == NULL || !session_own_container(s, c, error)) return NULL;
    return session_admit(s, (opened_input){.folder = c}, error) ? c : NULL;
}

static bool start_siblings(session *s, tongs_error *error) {
    heap *outer = s->heap;
    s->heap = s->lasting_heap;
    s->siblings = open_siblings(s, NULL, 0, error);
    s->heap = outer;
    return s->siblings != NULL;
}

static const map_entry *list_sibling(session *s, span name, tongs_error *error) {
    if (s->siblings == NULL && !start_siblings(s, error)) return NULL;
    size_t index = container_count(s->siblings);
    if (!directory_add_sibling(s->siblings, name, error)) return NULL;
    if (!session_admit_file(s, directory_facts(s->siblings, index), error)) return NULL;
    span kept = container_record(s->siblings, index)->name;
    map_entry *entry = map_enter(&s->sibling_indices, &s->lasting_heap->arena, kept, 0, error);
    if (entry != NULL) entry->held.number = index;
    return entry;
}

size_t find_sibling(session *s, span name, tongs_error *error) {
    const map_entry *entry = map_find(&s->sibling_indices, s->budget, name, 0);
    if (entry == NULL) entry = list_sibling(s, name, error);
    return entry != NULL ? (size_t)entry->held.number : NO_RECORD;
}
