#include "format/torchscript/script.h"

#include "format/torch/metadata.h"
#include "format/torchscript/bytecode.h"
#include "format/torchscript/code.h"
#include "pickle/collection.h"

static value read_pickle(session *s, archive *a, const map *classes, span name, const char *folder) {
    storage_folder storages;
    if (!storage_folder_start(s, a, folder, &storages)) return NO_VALUE;
    /* A trace saves the shapes of its example inputs, without their bytes. */
    if (span_is(name, "traced_inputs.pkl")) storages.leniency = STORAGE_HOLLOW;
    scope in_scope = script_scope(s, classes, &storages);
    return read_script_pickle(s, a, name, &in_scope);
}

static void read_tables(session *s, archive *a, const map *classes, span name, const char *folder,
                        void (*check)(session *s, value root)) {
    value root = read_pickle(s, a, classes, name, folder);
    size_t outer = report_enter(s->report, name);
    check(s, root);
    report_leave(s->report, outer);
}

static void read_mobile_records(session *s, archive *a, const map *classes) {
    bool has_own_storages = false; /* before version 5; later ones share the constants' */
    for (size_t i = 0; i < container_count(a->records); i++)
        has_own_storages = has_own_storages || span_starts(archive_name(a, i), SPAN("bytecode/"));
    read_tables(s, a, classes, SPAN("bytecode.pkl"), has_own_storages ? "bytecode/" : "constants/", check_bytecode);
    if (archive_has(a, "mobile_debug_handles.pkl"))
        read_tables(s, a, classes, SPAN("mobile_debug_handles.pkl"), "mobile_debug_handles/", check_debug_handles);
    if (archive_has(a, "callstack_debug_map.pkl"))
        read_pickle(s, a, classes, SPAN("callstack_debug_map.pkl"), "callstack_debug_map/");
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
    if (archive_has(a, "bytecode.pkl")) read_mobile_records(s, a, &classes);
}

const archive_format script_format = {"torchscript", fits, read_script, .marks_folder = true};
