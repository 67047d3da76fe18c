#include "format/bundle.h"

#include "container/zip_directory.h"
#include "pickle/collection.h"

/* Python imports by name, so here the name decides. torch.export evaluates expressions in its JSON. */
static bool is_code(span name) {
    span ending = name;
    for (span rest = name; rest.size > 0;) ending = span_cut(&rest, '.');
    if (span_starts(name, SPAN("__MACOSX/"))) return false;
    return span_ends(name, SPAN("serialized_exported_program.json")) ||
           (ending.size < name.size && span_among(ending, "py pyc pyw pyd so dll dylib"));
}

void note_bundled_code(session *s, archive *a, size_t index) {
    span name = archive_name(a, index);
    if (!is_code(name)) return;
    a->uses[index].kind = TONGS_RECORD_SOURCE;
    size_t outer = report_enter(s->report, name);
    report_note(s->report, RULE_CARRIES_CODE, 0, NULL, "the archive carries code, which its loader may run");
    report_leave(s->report, outer);
}

/* So that the weights that tongs does not read are seen to be left out. */
static value stand_in(heap *h, const char *format, tongs_error *error) {
    object *o = make_object(h, sizeof *o, TONGS_OBJECT, error);
    return o != NULL && set_label(h, o, format, error) ? value_of(o) : NO_VALUE;
}

/* What a member keeps beside its root may hold tensors too. */
static bool put_details(heap *h, value *root, span name, value details, tongs_error *error) {
    for (values entries = contents_of(details); entries.count > 0; entries = values_after(entries, 2)) {
        span detail = text_of(entries.at[0]);
        if (!span_among(detail, "constants dropped appended") || contents_of(entries.at[1]).count == 0) continue;
        value key = make_global(h, name, detail, error);
        if (!exists(key) || !dict_put(h, root, class_of(key), entries.at[1], error)) return false;
    }
    return true;
}

bool put_bundle_member(session *s, value *root, span name, const parsed_file *member) {
    tongs_error error;
    bool is_unread = member->format != NULL && strcmp(member->format, "safetensors") == 0;
    if (!s->keeps_values || !(exists(member->root) || is_unread)) return true;
    value held = is_unread ? stand_in(s->heap, member->format, &error) : member->root;
    bool ok = dict_put(s->heap, root, name, held, &error) && put_details(s->heap, root, name, member->details, &error);
    return session_check(s, ok, &error);
}

/* NumPy makes no path of a name, so its backslashes, dots and slashes all count. */
static span npz_key(const archive *a, size_t index) {
    span name = zip_stored_name(a->records, index);
    if (!span_ends(name, SPAN(".npy")) || !utf8_valid(name, true)) name = archive_name(a, index);
    return span_head(name, name.size - strlen(".npy"));
}

const char *read_bundle_member(session *s, archive *a, size_t index, value *root) {
    span name = archive_name(a, index);
    parsed_file member;
    s->bundle = a;
    for (s->bundle_folder = name; s->bundle_folder.size > 0 && !span_ends(s->bundle_folder, SPAN("/"));)
        s->bundle_folder.size--;
    if (s->keeps_values)
        archive_examine(s, a, index, ANYTHING, &member);
    else
        archive_judge(s, a, index, PERHAPS_A_PICKLE, &member);
    s->bundle = NULL;
    note_bundled_code(s, a, index);
    if (a->is_npz) name = npz_key(a, index);
    put_bundle_member(s, root, name, &member);
    return member.format;
}

static bool has_only_npy_names(const archive *a) {
    size_t count = container_count(a->records);
    for (size_t i = 0; i < count; i++)
        if (!span_ends(archive_name(a, i), SPAN(".npy"))) return false;
    return a->kind == ARCHIVE_ZIP && count > 0;
}

bool is_npz_with_distinct_keys(session *s, const archive *a) {
    if (!has_only_npy_names(a)) return false;
    map keys = {0};
    tongs_error error;
    for (size_t i = 0; i < container_count(a->records); i++) {
        map_entry *key = map_enter(&keys, &s->heap->arena, npz_key(a, i), 0, &error);
        if (!session_check(s, key != NULL, &error) || key->held.number++ > 0) return false;
    }
    return true;
}

void read_bundle(session *s, archive *a, parsed_file *out) {
    tongs_error error;
    a->is_npz = has_only_npy_names(a);
    out->format = a->is_npz ? "npz" : "bundle";
    out->root = make_collection(s->heap, TONGS_DICT, &error);
    if (!session_check(s, exists(out->root), &error)) return;
    for (size_t i = 0; i < container_count(a->records) && report_goes_on(s->report); i++)
        if (read_bundle_member(s, a, i, &out->root) == NULL && a->is_npz)
            report_note(s->report, RULE_MALFORMED, 0, NULL, "`%.*s` is not a NumPy array", QUOTED(archive_name(a, i)));
}
