#include "format/archive_reader.h"

#include "format/bundle.h"
#include "format/registry.h"
#include "format/torchscript/script.h"
#include "pickle/collection.h"

static void note_record(session *s, const archive *a, size_t index, rule which, const char *cause) {
    tongs_error error;
    error_set(&error, TONGS_E_MALFORMED, 0, "%s", cause);
    error_within(&error, archive_name(a, index));
    report_fault_as(s->report, which, &error);
}

/* PyTorch cuts a longer name when it lists the records, and so may not see that an archive is TorchScript. */
enum { LONGEST_LISTED_NAME = 511 };

static bool has_duplicate_names(session *s, const archive *a) {
    for (size_t i = 0, count = container_count(a->records); i < count; i++)
        if ((container_record(a->records, i)->flags & RECORD_DUPLICATE) != 0) return !is_npz_with_distinct_keys(s, a);
    return false;
}

static void check_names(session *s, const archive *a, bool is_torch_zip) {
    for (size_t i = 0; container_oddity(a->records, i) != NULL; i++)
        report_fault_as(s->report, a->kind == ARCHIVE_ZIP ? RULE_AMBIGUOUS : RULE_MALFORMED,
                        container_oddity(a->records, i));
    bool minds_duplicates = is_torch_zip || has_duplicate_names(s, a);
    for (size_t i = 0, count = container_count(a->records); i < count && report_goes_on(s->report); i++) {
        unsigned flags = container_record(a->records, i)->flags;
        if ((flags & RECORD_DUPLICATE) != 0 && minds_duplicates)
            note_record(s, a, i, RULE_AMBIGUOUS, "two records have this name, and loaders differ in which they take");
        else if ((flags & RECORD_CASE_TWIN) != 0 && is_torch_zip)
            note_record(s, a, i, RULE_AMBIGUOUS, "two records have this name but for case, which PyTorch ignores");
        span name = container_record(a->records, i)->name;
        if (name.size > LONGEST_LISTED_NAME && is_torch_zip)
            note_record(s, a, i, RULE_AMBIGUOUS, "the name is so long that PyTorch lists only its start");
        /* Some programs give NumPy keys that start with a slash, and no loader makes a path of those. */
        if ((flags & RECORD_ESCAPES) != 0 &&
            !(a->kind == ARCHIVE_ZIP && span_ends(name, SPAN(".npy")) && !span_contains(name, SPAN(".."))))
            note_record(s, a, i, RULE_UNSAFE_PATH, "the name leads outside the archive");
    }
}

/* Under another top folder, a loader could take any record for a package's resource. */
static bool hides_a_package(const archive *a) {
    span marker = SPAN(".data/extern_modules");
    for (size_t i = 0, count = container_count(a->records); i < count; i++)
        if (span_ends_folded(container_record(a->records, i)->name, marker) && i != archive_find(a, marker))
            return true;
    return false;
}

/* A file chooses which records it calls storages. One under any name but a writer's could be what its user opens. */
static bool is_named_as_weights(span name) {
    size_t start = name.size;
    while (start > 0 && name.data[start - 1] != '/') start--;
    span last = span_after(name, start);
    if (span_ends(last, SPAN(".distcp")) || span_is(last, "storages") || span_is(last, "tensors")) return true;
    if (span_ends(last, SPAN(".storage"))) last.size -= strlen(".storage");
    if (!span_accept(&last, SPAN("weight_"))) span_accept(&last, SPAN("tensor_"));
    while (last.size > 0 && is_digit(last.data[0])) last = span_after(last, 1);
    return last.size == 0;
}

/* numpy.load offers each record of any zip as an array. Only a read of each storage could rule that out, so it is
 * done where the file's name would lead someone to that loader. */
static bool is_named_for_numpy(const session *s) {
    return span_ends_folded(s->name, SPAN(".npz")) || span_ends_folded(s->name, SPAN(".npy"));
}

/* Files beside the top folder make the archive a bundle, of which that folder is one member. */
static void examine_the_rest(session *s, archive *a, parsed_file *out) {
    bool trusts_claims = !hides_a_package(a), spares_weights = !is_named_for_numpy(s), is_bundle = false;
    value others = NO_VALUE;
    for (size_t i = 0, count = container_count(a->records); i < count && report_goes_on(s->report); i++) {
        const record_use *use = &a->uses[i];
        bool is_claimed = trusts_claims && !use->was_unclaimed;
        if (is_claimed && spares_weights && is_named_as_weights(container_record(a->records, i)->name)) continue;
        if (!archive_holds(a, i)) {
            if (read_bundle_member(s, a, i, &others) != NULL) is_bundle = true;
            continue;
        }
        if (!use->is_examined)
            archive_judge(s, a, i, is_claimed ? ALSO_SOMETHING_ELSE : PERHAPS_A_PICKLE, &(parsed_file){0});
        bool is_extra_file =
            strcmp(out->format, script_format.name) == 0 && span_starts(archive_name(a, i), SPAN("extra/"));
        if (use->kind != TONGS_RECORD_SOURCE && !is_extra_file) note_bundled_code(s, a, i);
    }
    if (!is_bundle || !exists(out->root)) return;
    value root = NO_VALUE;
    tongs_error error;
    if (!put_bundle_member(s, &root, span_head(a->top, a->top.size - 1), out)) return;
    if (!session_check(s, collection_add(s->heap, &root, TONGS_DICT, contents_of(others), &error), &error)) return;
    *out = (parsed_file){"bundle", root, .archive = a, .end = out->end};
}

/* A record is spared only if every format takes it for weights. */
static void end_claims(archive *a) {
    for (size_t i = 0, count = container_count(a->records); i < count; i++) {
        record_use *use = &a->uses[i];
        if (!use->is_claimed) use->was_unclaimed = true;
        use->is_claimed = false;
    }
}

static void read_as(session *s, archive *a, const archive_format *format, parsed_file *out) {
    tongs_error error;
    uint64_t size = (uint64_t)container_count(a->records) * sizeof *a->storages;
    a->storages = budget_alloc(s->budget, size, &error);
    if (!session_check(s, a->storages != NULL, &error)) return;
    memset(a->storages, 0, (size_t)size);
    format->read(s, a, out);
    budget_free(s->budget, a->storages, size);
    a->storages = NULL;
}

static void read_as_each(session *s, archive *a, parsed_file *out) {
    size_t position = 0;
    while (report_goes_on(s->report)) {
        const archive_format *format = next_fitting_format(a, &position);
        if (format == NULL) break;
        parsed_file other = {0}, *into = out->format == NULL ? out : &other;
        if (into != out)
            report_note(s->report, RULE_AMBIGUOUS, 0, NULL, "the archive is valid both as %s and as %s", out->format,
                        format->name);
        into->format = format->name;
        read_as(s, a, format, into);
        end_claims(a);
    }
    examine_the_rest(s, a, out);
}

static archive *archive_new(session *s, container *records, archive_kind kind, tongs_error *error) {
    if (!session_own_container(s, records, error)) return NULL;
    archive *a = arena_alloc(&s->heap->arena, sizeof *a, error);
    if (a == NULL) return NULL;
    record_use *uses = arena_array(&s->heap->arena, container_count(records), sizeof *uses, error);
    if (uses == NULL) return NULL;
    *a = (archive){.records = records, .kind = kind, .uses = uses};
    return a;
}

void read_archive(session *s, container *records, archive_kind kind, parsed_file *out) {
    tongs_error error;
    archive *a = archive_new(s, records, kind, &error);
    if (!session_check(s, a != NULL, &error)) {
        out->format = "bundle";
        return;
    }
    uint64_t start;
    container_bounds(records, &start, &out->end);
    out->archive = a;
    bool has_format = choose_top(a);
    container_set_top(records, a->top);
    check_names(s, a, has_format && kind == ARCHIVE_ZIP);
    const archive *bundle = s->bundle;
    span bundle_folder = s->bundle_folder;
    s->bundle = NULL;
    if (has_format) read_as_each(s, a, out);
    if (out->format == NULL) read_bundle(s, a, out);
    s->bundle = bundle;
    s->bundle_folder = bundle_folder;
}
