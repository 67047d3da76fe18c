/* An archive of separate files: an .npz, or a bundle such as a .nemo, a .mar or a .tar.gz. */
#include "format/archive.h"
#include "pickle/collection.h"

/* Python imports by name, so here the name decides. */
static bool is_code(span name) {
    span ending = name;
    for (span rest = name; rest.size > 0;) ending = span_cut(&rest, '.');
    bool is_finder_note = span_starts(name, SPAN("__MACOSX/"));
    return ending.size < name.size && !is_finder_note && span_among(ending, "py pyc pyw pyd so dll dylib");
}

static void read_member(session *s, archive *a, size_t index, reading *out) {
    span name = archive_name(a, index);
    s->bundle = a;
    for (s->bundle_folder = name; s->bundle_folder.size > 0 && !span_ends(s->bundle_folder, SPAN("/"));)
        s->bundle_folder.size--;
    if (s->keeps_values)
        archive_examine(s, a, index, ANYTHING, out);
    else
        archive_judge(s, a, index, out);
    if (!is_code(name)) return;
    a->uses[index].kind = TONGS_RECORD_SOURCE;
    size_t outer = report_enter(s->report, name);
    report_note(s->report, RULE_CARRIES_CODE, 0, NULL, "the bundle carries code, which its loader may run");
    report_leave(s->report, outer);
}

static bool has_only_npy_names(const archive *a) {
    size_t count = container_count(a->records);
    for (size_t i = 0; i < count; i++)
        if (!span_ends(archive_name(a, i), SPAN(".npy"))) return false;
    return a->kind == ARCHIVE_ZIP && count > 0;
}

void read_bundle(session *s, archive *a, reading *out) {
    tongs_error error;
    bool is_npz = has_only_npy_names(a);
    out->format = is_npz ? "npz" : "bundle";
    if (archive_has(a, "serialized_exported_program.json"))
        report_note(s->report, RULE_CARRIES_CODE, 0, NULL, "torch.export evaluates expressions in this archive's JSON");
    out->root = make_collection(s->heap, TONGS_DICT, &error);
    bool ok = exists(out->root);
    for (size_t i = 0; ok && i < container_count(a->records) && report_goes_on(s->report); i++) {
        reading member;
        read_member(s, a, i, &member);
        span name = archive_name(a, i);
        if (is_npz && member.format == NULL)
            report_note(s->report, RULE_MALFORMED, 0, NULL, "`%.*s` is not a NumPy array", QUOTED(name));
        if (is_npz) name.size -= strlen(".npy");
        ok = !exists(member.root) || dict_put(s->heap, &out->root, name, member.root, &error);
    }
    session_check(s, ok, &error);
}
