#include "format/torch/package.h"

#include "format/scope.h"
#include "format/torch/metadata.h"
#include "format/torchscript/code.h"
#include "pickle/collection.h"
#include "verify/calls.h"
#include "verify/script_members.h"

typedef struct package {
    storage_folder storages; /* first, for resolve_in_folder */
    map reduced;             /* the objects of reduce_package, by id */
    map script_modules;      /* by their id's text */
} package;

#define SCRIPT_FOLDER ".data/ts_code/"

enum { LONGEST_ID = 256 };

/* libtorch makes a path of the id, so all of it must be the name of a folder that was judged. */
static value unpackage(site *at, values arguments) {
    const package *p = at->format;
    span id = VALUES_ARE(arguments, 1, is_string) ? text_of(arguments.at[0]) : SPAN("");
    const map_entry *entry = id.size <= LONGEST_ID ? map_find(&p->script_modules, at->heap->arena.budget, id, 0) : NULL;
    if (entry == NULL) return REBUILD_FAULT(at, "the package lacks a ScriptModule that it names");
    value module = {entry->held.number};
    return judge_script_members(judge_at(at), module) ? module : NO_VALUE;
}

/* function(importer, *arguments) */
static value reduce(site *at, value function, value arguments) {
    if ((as_global(function) == NULL && as_object(function) == NULL) || kind_of(arguments) != TONGS_TUPLE)
        return UNMADE;
    if (!is_global_among(function, "torch.jit._script", "unpackage_script_module"))
        return judge_opaque_call(judge_at(at), function, arguments);
    return unpackage(at, tuple_items(arguments));
}

static value resolve(site *at, value given) {
    package *p = at->format;
    values parts = tuple_items(given);
    if (!is_text(nth(parts, 0), "reduce_package")) return resolve_in_folder(at, given);
    if (parts.count == 3) return reduce(at, parts.at[1], parts.at[2]);
    if (parts.count != 4 || kind_of(parts.at[1]) != TONGS_INT) return UNMADE;
    /* Each load has its own ids. A repeated one is judged too, since another order of loading would call it. */
    uint64_t id = (uint64_t)int_of(parts.at[1]);
    value made = reduce(at, parts.at[2], parts.at[3]);
    if (!exists(made) || is_unmade(made)) return made;
    map_entry *entry = map_enter(&p->reduced, &at->heap->arena, SPAN(""), id, at->error);
    if (entry == NULL) return NO_VALUE;
    if (entry->held.number == 0) entry->held.number = made.bits;
    return (value){entry->held.number};
}

static bool read_script_module(session *s, archive *a, package *p, const map *classes, size_t index, value *constants,
                               tongs_error *error) {
    span rest = archive_name(a, index);
    /* libtorch finds a record whatever the case of its name. */
    if (!span_equal_folded(span_head(rest, strlen(SCRIPT_FOLDER)), SPAN(SCRIPT_FOLDER))) return true;
    rest = span_after(rest, strlen(SCRIPT_FOLDER));
    span id = span_cut(&rest, '/');
    bool is_module = span_equal_folded(rest, SPAN("data.pkl"));
    if (!is_module && !span_equal_folded(rest, SPAN("constants.pkl"))) return true;
    storage_folder storages = p->storages;
    storages.ending = SPAN(""); /* these keys have it already */
    scope in_scope = script_scope(s, classes, &storages);
    value found = read_script_pickle(s, a, archive_name(a, index), &in_scope);
    if (!exists(found)) return true;
    if (!is_module) return dict_put(s->heap, constants, id, found, error);
    map_entry *entry = map_enter(&p->script_modules, &s->heap->arena, id, 0, error);
    if (entry != NULL) entry->held.number = found.bits;
    return entry != NULL;
}

static bool read_script_modules(session *s, archive *a, package *p, parsed_file *out, tongs_error *error) {
    map classes = {0};
    value constants = NO_VALUE;
    read_script_code(s, a, SPAN(SCRIPT_FOLDER "code/"), &classes);
    for (size_t i = 0; i < container_count(a->records) && report_goes_on(s->report); i++)
        if (!read_script_module(s, a, p, &classes, i, &constants, error)) return false;
    return !exists(constants) || dict_put(s->heap, &out->details, SPAN("constants"), constants, error);
}

static bool list_extern_modules(session *s, archive *a, parsed_file *out, tongs_error *error) {
    span text;
    value modules = make_collection(s->heap, TONGS_LIST, error);
    if (!exists(modules)) return false;
    for (bool is_loaded = archive_load(s, a, archive_find(a, SPAN(".data/extern_modules")), &text);
         is_loaded && text.size > 0;) {
        span line = span_trim(span_cut(&text, '\n'));
        if (line.size > 0 && !list_push(s->heap, &modules, make_text_leniently(s->heap, line, error), error))
            return false;
    }
    return dict_put(s->heap, &out->details, SPAN("extern_modules"), modules, error);
}

/* The exporter puts this line at the top of each module that it replaces by a mock. */
static bool is_mock(session *s, archive *a, size_t index) {
    span text;
    return container_record(a->records, index)->size < 256 && archive_load(s, a, index, &text) &&
           span_starts(text, SPAN("from _mock import MockedObject"));
}

static bool note_source(session *s, archive *a, size_t index, value *mocked, tongs_error *error) {
    span name = archive_name(a, index), path = span_head(name, name.size - strlen(".py"));
    a->uses[index].kind = TONGS_RECORD_SOURCE;
    if (container_record(a->records, index)->size == 0) return true;
    size_t outer = report_enter(s->report, name);
    report_note(s->report, RULE_CARRIES_CODE, 0, NULL, "the package carries Python source, which loading may run");
    report_leave(s->report, outer);
    if (!is_mock(s, a, index)) return true;
    if (span_ends(path, SPAN("/__init__"))) path.size -= strlen("/__init__");
    return list_push(s->heap, mocked, module_of_path(s->heap, path, error), error);
}

static bool read_resources(session *s, archive *a, package *p, parsed_file *out, tongs_error *error) {
    scope resources = session_scope(s);
    resources.resolve = resolve;
    resources.format = p;
    value mocked = make_collection(s->heap, TONGS_LIST, error);
    if (!exists(mocked)) return false;
    out->root = make_collection(s->heap, TONGS_DICT, error);
    if (!exists(out->root)) return false;
    for (size_t i = 0; i < container_count(a->records) && report_goes_on(s->report); i++) {
        span name = archive_name(a, i);
        if (!archive_holds(a, i) || span_starts(name, SPAN(".data/"))) continue;
        parsed_file found;
        p->reduced = (map){0};
        archive_examine(s, a, i, (expectation){.scope = &resources, .certainty = PERHAPS_A_PICKLE}, &found);
        if (exists(found.root) && !dict_put(s->heap, &out->root, name, found.root, error)) return false;
        if (span_ends_folded(name, SPAN(".py")) && !note_source(s, a, i, &mocked, error)) return false;
    }
    return dict_put(s->heap, &out->details, SPAN("mocked_modules"), mocked, error);
}

/* The list of modules is written after the weights. */
static bool fits(const record_names *names) {
    return has_record(names, ".data/extern_modules") || (names->is_salvaged && has_record(names, ".data/0.storage"));
}

static void read_package(session *s, archive *a, parsed_file *out) {
    package p = {0};
    tongs_error error;
    read_torch_metadata(s, a, out);
    if (!storage_folder_start(s, a, ".data/", &p.storages)) return;
    p.storages.ending = SPAN(".storage");
    p.storages.leniency = STORAGE_SHORTER | STORAGE_RETYPED;
    session_check(s,
                  list_extern_modules(s, a, out, &error) && read_script_modules(s, a, &p, out, &error) &&
                      read_resources(s, a, &p, out, &error),
                  &error);
}

const archive_format package_format = {"torch-package", fits, read_package, .marks_folder = true};
