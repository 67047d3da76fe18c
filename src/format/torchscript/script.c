/* TorchScript since 1.3: a module in data.pkl, constants.pkl, the classes' source in code/, and perhaps bytecode. */
#include "format/torchscript/script.h"

#include "pickle/collection.h"

void read_script_record(session *s, archive *a, size_t index, const script_file *file) {
    span text;
    tongs_error error;
    if (!archive_load(s, a, index, &text)) return;
    a->uses[index].kind = TONGS_RECORD_SOURCE;
    size_t outer = report_enter(s->report, archive_name(a, index));
    session_check(s, read_script_source(s->heap, s->report, text, file, &error), &error);
    report_leave(s->report, outer);
}

value module_of_path(heap *h, span path, tongs_error *error) {
    inline_node *n = address_of(make_text_leniently(h, path, error));
    for (size_t i = 0; n != NULL && i < n->head.count; i++)
        if (n->data[i] == '/') n->data[i] = '.';
    return value_of(n);
}

static void read_code_file(session *s, archive *a, size_t index, span path, map *classes) {
    tongs_error error;
    value dotted = module_of_path(s->heap, path, &error);
    if (!session_check(s, exists(dotted), &error)) return;
    /* Under any other name, Python's unpickler would find a real module; and `torch.classes` are written in C++. */
    span qualifier = text_of(dotted), rest = qualifier;
    bool is_own = span_is(span_cut(&rest, '.'), "__torch__") && !span_starts(rest, SPAN("torch.classes"));
    read_script_record(s, a, index, &(script_file){qualifier, is_own ? classes : NULL, NULL});
}

void read_script_code(session *s, archive *a, span folder, map *classes) {
    for (size_t i = 0; i < container_count(a->records) && report_goes_on(s->report); i++) {
        span name = archive_name(a, i);
        if (!archive_holds(a, i) || !span_equal_folded(span_head(name, folder.size), folder)) continue;
        span path = span_after(name, folder.size);
        if (span_ends_folded(path, SPAN(".py")))
            read_code_file(s, a, i, span_head(path, path.size - strlen(".py")), classes);
        if (!span_ends(path, SPAN(".debug_pkl"))) continue;
        heap aside, *outer = session_step_aside(s, &aside);
        scope ranges = session_scope(s);
        ranges.dialect = DIALECT_SCRIPT;
        archive_examine(s, a, i, (expectation){&ranges, PERHAPS_A_PICKLE}, &(reading){0});
        session_step_back(s, outer);
    }
}

scope script_scope(session *s, const map *classes, storage_folder *storages) {
    scope made = session_scope(s);
    made.dialect = DIALECT_SCRIPT;
    made.script_classes = classes;
    made.resolve = resolve_in_folder;
    made.format = storages;
    storages->leniency |= STORAGE_SHORTER | STORAGE_RETYPED;
    return made;
}

static value read_pickle(session *s, archive *a, const map *classes, span name, const char *folder) {
    storage_folder storages;
    if (!storage_folder_start(s, a, folder, &storages)) return NO_VALUE;
    /* A trace saves the shapes of its example inputs, without their bytes. */
    if (span_is(name, "traced_inputs.pkl")) storages.leniency = STORAGE_HOLLOW;
    scope in_scope = script_scope(s, classes, &storages);
    return archive_pickle(s, a, name, &in_scope);
}

/* (name, code, schema), where the code is a tuple of (label, table). The loader finds the operators by position. */
static bool check_function(session *s, values function, tongs_error *error) {
    span name = text_of(nth(function, 0));
    if (span_ends(name, SPAN("__setstate__")))
        report_note(s->report, RULE_SCRIPT_RUNS, 0, NULL, "bytecode defines %.*s, which loading runs", QUOTED(name));
    values operators = contents_of(nth(contents_of(nth(contents_of(nth(function, 1)), 1)), 1));
    if (!budget_work(s->budget, 16 * (uint64_t)operators.count, error)) return false;
    for (; operators.count > 0; operators = values_after(operators, 1)) {
        span whole = text_of(nth(contents_of(operators.at[0]), 0)), rest = span_head(whole, 128);
        span_cut(&rest, ':');
        if (span_accept(&rest, SPAN(":")) && is_file_operator(span_cut(&rest, '.')))
            report_note(s->report, RULE_FILE_OPERATOR, 0, NULL, "uses the operator `%.*s`, which touches files",
                        QUOTED(whole));
    }
    return true;
}

static void read_bytecode(session *s, archive *a, const map *classes) {
    span name = SPAN("bytecode.pkl");
    bool has_own_storages = false; /* before version 5; later ones share the constants' */
    for (size_t i = 0; i < container_count(a->records); i++)
        has_own_storages = has_own_storages || span_starts(archive_name(a, i), SPAN("bytecode/"));
    values functions = contents_of(read_pickle(s, a, classes, name, has_own_storages ? "bytecode/" : "constants/"));
    size_t outer = report_enter(s->report, name);
    tongs_error error;
    for (size_t i = 0;
         i < functions.count && session_check(s, check_function(s, contents_of(functions.at[i]), &error), &error);)
        i++;
    report_leave(s->report, outer);
}

static bool fits(const archive *a) { return archive_has(a, "data.pkl") && archive_has(a, "constants.pkl"); }

static void read_script(session *s, archive *a, reading *out) {
    map classes = {0};
    tongs_error error;
    read_torch_metadata(s, a, out);
    read_script_code(s, a, SPAN("code/"), &classes);
    value constants = read_pickle(s, a, &classes, SPAN("constants.pkl"), "constants/");
    if (exists(constants))
        session_check(s, dict_put(s->heap, &out->details, SPAN("constants"), constants, &error), &error);
    out->root = read_pickle(s, a, &classes, SPAN("data.pkl"), "data/");
    if (archive_has(a, "traced_inputs.pkl")) read_pickle(s, a, &classes, SPAN("traced_inputs.pkl"), "traced_inputs/");
    if (archive_has(a, "bytecode.pkl")) read_bytecode(s, a, &classes);
}

const archive_format script_format = {"torchscript", fits, read_script};
