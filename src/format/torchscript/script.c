#include "format/torchscript/script.h"

#include "format/torch/metadata.h"
#include "format/torchscript/code.h"
#include "format/torchscript/operators.h"
#include "pickle/collection.h"

static value read_pickle(session *s, archive *a, const map *classes, span name, const char *folder) {
    storage_folder storages;
    if (!storage_folder_start(s, a, folder, &storages)) return NO_VALUE;
    /* A trace saves the shapes of its example inputs, without their bytes. */
    if (span_is(name, "traced_inputs.pkl")) storages.leniency = STORAGE_HOLLOW;
    scope in_scope = script_scope(s, classes, &storages);
    return read_script_pickle(s, a, name, &in_scope);
}

/* (name, code, schema), where the code is a tuple of (label, table). The loader finds the operators by position. */
static bool check_function(session *s, values function, tongs_error *error) {
    span name = text_of(nth(function, 0));
    if (span_ends(name, SPAN("__setstate__")))
        report_note(s->report, RULE_SCRIPT_RUNS, 0, NULL, "bytecode defines %.*s, which loading runs", QUOTED(name));
    values operators = contents_of(nth(contents_of(nth(contents_of(nth(function, 1)), 1)), 1));
    if (!budget_work(s->budget, 16 * (uint64_t)operators.count, error)) return false;
    for (; operators.count > 0; operators = values_after(operators, 1))
        check_bytecode_operator(s->report, text_of(nth(contents_of(operators.at[0]), 0)));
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

/* libtorch opens any zip that has a version, and unpickles the constants or the bytecode before it misses the rest. */
static bool fits(const record_names *names) {
    bool has_constants = has_record(names, "constants.pkl");
    if (has_constants && has_record(names, "data.pkl")) return true;
    return names->kind == ARCHIVE_ZIP && (has_constants || has_record(names, "bytecode.pkl")) &&
           (has_record(names, "version") || has_record(names, ".data/version"));
}

static void read_script(session *s, archive *a, parsed_file *out) {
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

const archive_format script_format = {"torchscript", fits, read_script, .marks_folder = true};
