#include "format/torchscript/code.h"

#include "format/scope.h"
#include "format/torchscript/source_ranges.h"
#include "format/torchscript/unpickling.h"
#include "pickle/collection.h"

static void read_script_record(session *s, archive *a, size_t index, const script_file *file) {
    span text;
    tongs_error error;
    if (!archive_load(s, a, index, &text)) return;
    a->uses[index].kind = TONGS_RECORD_SOURCE;
    size_t outer = report_enter(s->report, archive_name(a, index));
    session_check(s, read_script_source(s->heap, s->report, text, file, &error), &error);
    report_leave(s->report, outer);
}

void read_script_methods(session *s, archive *a, size_t index, script_class *owner) {
    source_depth depth = {.arena = {.budget = s->budget}, .report = s->report};
    read_script_record(s, a, index, &(script_file){SPAN(""), NULL, owner, &depth});
    source_depth_finish(&depth);
}

value module_of_path(heap *h, span path, tongs_error *error) {
    inline_node *n = address_of(make_text_leniently(h, path, error));
    for (size_t i = 0; n != NULL && i < n->head.count; i++)
        if (n->data[i] == '/') n->data[i] = '.';
    return value_of(n);
}

/* libtorch parses a class's name as an expression, and makes a path of what it finds. Only words lead back here. */
static bool is_path_of_words(span path) {
    for (size_t i = 0; i < path.size; i++)
        if (!is_word_byte((uint8_t)path.data[i]) && path.data[i] != '/') return false;
    return true;
}

static void read_code_file(session *s, archive *a, size_t index, span path, map *classes, source_depth *depth) {
    tongs_error error;
    value dotted = module_of_path(s->heap, path, &error);
    if (!session_check(s, exists(dotted), &error)) return;
    /* Under any other name, Python's unpickler would find a real module; and `torch.classes` are written in C++. */
    span qualifier = text_of(dotted), rest = qualifier;
    bool is_own = span_is(span_cut(&rest, '.'), "__torch__") && !span_starts(rest, SPAN("torch.classes"));
    map *known = is_own && is_path_of_words(path) ? classes : NULL;
    read_script_record(s, a, index, &(script_file){qualifier, known, NULL, depth});
}

/* A type may be named by a string. libtorch turns its dots into slashes and adds `.py`, but looks the path up only as
 * far as a NUL. So it can be made to compile any record whose path has no dot. */
static void check_other_record(session *s, const archive *a, size_t index, span path) {
    if (span_contains(path, SPAN(".")) || container_record(a->records, index)->size == 0) return;
    size_t outer = report_enter(s->report, archive_name(a, index));
    report_note(s->report, RULE_SCRIPT_RUNS, 0, NULL, "loading may compile this record, which is not named as source");
    report_leave(s->report, outer);
}

void read_script_code(session *s, archive *a, span folder, map *classes) {
    source_depth depth = {.arena = {.budget = s->budget}, .report = s->report};
    for (size_t i = 0; i < container_count(a->records) && report_goes_on(s->report); i++) {
        span name = archive_name(a, i);
        if (!archive_holds(a, i) || !span_equal_folded(span_head(name, folder.size), folder)) continue;
        span path = span_after(name, folder.size);
        if (span_ends_folded(path, SPAN(".py")))
            read_code_file(s, a, i, span_head(path, path.size - strlen(".py")), classes, &depth);
        else
            check_other_record(s, a, i, path);
    }
    source_depth_finish(&depth);
    read_source_ranges(s, a);
}

value read_script_pickle(session *s, archive *a, span name, scope *in_scope) {
    value found = archive_pickle(s, a, name, in_scope);
    if (exists(found)) check_unpickling(s, a, archive_find(a, name));
    return found;
}

scope script_scope(session *s, const map *classes, storage_folder *storages) {
    scope made = session_scope(s);
    made.dialect = DIALECT_SCRIPT;
    made.script_classes = classes;
    made.resolve = resolve_in_folder;
    made.format = storages;
    storages->leniency |= STORAGE_SHORTER | STORAGE_RETYPED | STORAGE_META | STORAGE_NO_VIEW;
    return made;
}
