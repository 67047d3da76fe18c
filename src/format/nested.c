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
        s->examine(s, bytes, expected, out);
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
    return session_watch(s, (opened_input){.folder = c}, error) ? c : NULL;
}
