/* Decides which formats an archive is, and sees that no record escapes examination. */
#include "format/archive.h"

#include "pickle/collection.h"

static const archive_format *const formats[] = {&torch_tar_format,    &pt2_format,       &script_format,
                                                &early_script_format, &torch_zip_format, &package_format,
                                                &distributed_format};

static unsigned fitting_formats(archive *a, span top) {
    unsigned fitting = 0;
    a->top = top;
    for (unsigned i = 0; i < COUNT_OF(formats); i++) fitting |= (unsigned)formats[i]->fits(a) << i;
    return fitting;
}

static span first_folder(span name) {
    span rest = name;
    size_t size = span_cut(&rest, '/').size;
    return span_head(name, size < name.size ? size + 1 : 0);
}

/* PyTorch takes the first record's folder. One that was zipped again may have none, or lie deeper. */
static unsigned choose_top(archive *a) {
    size_t count = container_count(a->records);
    unsigned fitting = 0;
    for (size_t i = 0; i < count; i++)
        if (span_ends(container_record(a->records, i)->name, SPAN(".distcp"))) a->has_distcp_files = true;
    if (count > 0 && a->kind != ARCHIVE_FOLDER)
        fitting = fitting_formats(a, first_folder(container_record(a->records, 0)->name));
    if (fitting == 0) fitting = fitting_formats(a, SPAN(""));
    for (size_t i = 0; fitting == 0 && i < count; i++) {
        span name = container_record(a->records, i)->name;
        if (span_ends(name, SPAN("/version")) || span_ends(name, SPAN("/.metadata"))) {
            while (!span_ends(name, SPAN("/"))) name.size--;
            if (span_ends(name, SPAN("/.data/"))) name.size -= strlen(".data/");
            fitting = fitting_formats(a, name);
        }
    }
    if (fitting == 0) a->top = SPAN("");
    return fitting;
}

static void note_record(session *s, const archive *a, size_t index, rule which, const char *cause) {
    tongs_error error;
    error_set(&error, TONGS_E_MALFORMED, 0, "%s", cause);
    error_within(&error, archive_name(a, index));
    report_fault_as(s->report, which, &error);
}

/* PyTorch cuts a longer name when it lists the records, and so may not see that an archive is TorchScript. */
enum { LONGEST_LISTED_NAME = 511 };

static void check_names(session *s, const archive *a, bool is_torch_zip) {
    for (size_t i = 0; container_oddity(a->records, i) != NULL; i++)
        report_fault_as(s->report, a->kind == ARCHIVE_ZIP ? RULE_AMBIGUOUS : RULE_MALFORMED,
                        container_oddity(a->records, i));
    for (size_t i = 0, count = container_count(a->records); i < count && report_goes_on(s->report); i++) {
        unsigned flags = container_record(a->records, i)->flags;
        if ((flags & RECORD_DUPLICATE) != 0)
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

/* Files beside the top folder make the archive a bundle, of which that folder is one member. */
static void examine_the_rest(session *s, archive *a, unsigned fitting, reading *out) {
    bool trusts_claims = !hides_a_package(a), is_bundle = false;
    value others = NO_VALUE;
    for (size_t i = 0, count = container_count(a->records); i < count && report_goes_on(s->report); i++) {
        const record_use *use = &a->uses[i];
        bool is_claimed = trusts_claims && use->storage_to == fitting;
        if (is_claimed && is_named_as_weights(container_record(a->records, i)->name)) continue;
        if (!archive_holds(a, i)) {
            is_bundle = read_bundle_member(s, a, i, &others) != NULL || is_bundle;
            continue;
        }
        if (!use->is_examined)
            archive_judge(s, a, i, is_claimed ? ALSO_SOMETHING_ELSE : PERHAPS_A_PICKLE, &(reading){0});
        bool is_extra_file =
            strcmp(out->format, script_format.name) == 0 && span_starts(archive_name(a, i), SPAN("extra/"));
        if (use->kind != TONGS_RECORD_SOURCE && !is_extra_file) note_bundled_code(s, a, i);
    }
    if (!is_bundle || !exists(out->root)) return;
    value root = NO_VALUE;
    tongs_error error;
    if (put_bundle_member(s, &root, span_head(a->top, a->top.size - 1), out) &&
        session_check(s, collection_add(s->heap, &root, TONGS_DICT, contents_of(others), &error), &error))
        *out = (reading){"bundle", root, .archive = a, .end = out->end};
}

static void read_as_each(session *s, archive *a, unsigned fitting, reading *out) {
    for (unsigned i = 0; i < COUNT_OF(formats) && report_goes_on(s->report); i++) {
        if ((fitting >> i & 1) == 0) continue;
        reading other = {0}, *into = out->format == NULL ? out : &other;
        if (into != out)
            report_note(s->report, RULE_AMBIGUOUS, 0, NULL, "the archive is valid both as %s and as %s", out->format,
                        formats[i]->name);
        into->format = formats[i]->name;
        a->current_format = (uint8_t)(1U << i);
        formats[i]->read(s, a, into);
    }
    examine_the_rest(s, a, fitting, out);
}

static void release_container(void *c) { container_release(c); }

bool heap_own_container(heap *h, container *c, tongs_error *error) { return heap_own(h, c, release_container, error); }

void read_archive(session *s, container *records, archive_kind kind, reading *out) {
    tongs_error error;
    archive *a = heap_own_container(s->heap, records, &error) ? arena_alloc(&s->heap->arena, sizeof *a, &error) : NULL;
    record_use *uses = a != NULL ? arena_array(&s->heap->arena, container_count(records), sizeof *uses, &error) : NULL;
    if (uses == NULL) {
        report_fault(s->report, &error);
        out->format = "bundle";
        return;
    }
    *a = (archive){.records = records, .kind = kind, .uses = uses};
    uint64_t start;
    container_bounds(records, &start, &out->end);
    out->archive = a;
    unsigned fitting = choose_top(a);
    container_set_top(records, a->top);
    check_names(s, a, fitting != 0 && kind == ARCHIVE_ZIP);
    const archive *bundle = s->bundle;
    span bundle_folder = s->bundle_folder;
    s->bundle = NULL;
    if (fitting != 0) read_as_each(s, a, fitting, out);
    if (out->format == NULL) read_bundle(s, a, out);
    s->bundle = bundle;
    s->bundle_folder = bundle_folder;
}

bool starts_as_zip(span head) { return span_starts(head, SPAN("PK\3\4")) || span_starts(head, SPAN("PK\5\6")); }

static void judge_aside(session *s, container *records) {
    if (records == NULL) return;
    heap aside, *outer = session_step_aside(s, &aside);
    read_archive(s, records, ARCHIVE_ZIP, &(reading){0});
    session_step_back(s, outer);
}

void read_zip(session *s, extent bytes, reading *out) {
    container *readings[2];
    tongs_error error;
    if (!session_check(s, zip_read(bytes, readings, &error), &error)) {
        out->format = "zip";
        return;
    }
    read_archive(s, readings[0], ARCHIVE_ZIP, out);
    if (readings[1] != NULL)
        report_note(s->report, RULE_AMBIGUOUS, 0, NULL,
                    "PyTorch and Python's zipfile find different records in this zip");
    judge_aside(s, readings[1]);
    if (out->end > 0) examine_rest(s, bytes, out->end, PERHAPS_A_PICKLE);
}

/* A zip that was stored whole as a member, a tensor or a value is judged from its own start, where it is sound. */
static bool judge_embedded_zip(session *s, extent bytes, container *const readings[2], uint64_t host_end) {
    uint64_t start, end;
    container_bounds(readings[0], &start, &end);
    if (readings[1] != NULL || start == 0 || start > end || end > host_end) return false;
    container *own[2];
    tongs_error error;
    if (!zip_read(extent_part(bytes, start, end - start), own, &error))
        return !session_check(s, !status_is_fatal(error.status), &error);
    size_t outer = report_enter(s->report, SPAN("(embedded zip)"));
    judge_aside(s, own[0]);
    judge_aside(s, own[1]);
    report_leave(s->report, outer);
    return true;
}

void read_trailing_zip(session *s, extent bytes, uint64_t host_end, reading *out) {
    container *readings[2];
    tongs_error error;
    uint8_t last;
    /* Damage in a compressed record shows here; below, it would pass for the lack of a zip. */
    if (bytes.size == 0 || !session_check(s, extent_read(bytes, bytes.size - 1, &last, 1, &error), &error)) return;
    if (!zip_read(bytes, readings, &error)) {
        session_check(s, error.status == TONGS_E_NOT_FOUND || error.status == TONGS_E_MALFORMED, &error);
        return;
    }
    bool is_empty = container_count(readings[0]) == 0 && readings[1] == NULL;
    if (is_empty || judge_embedded_zip(s, bytes, readings, host_end)) {
        container_release(readings[0]);
        return;
    }
    report_note(s->report, RULE_AMBIGUOUS, host_end, NULL,
                "other data comes before a zip, which some loaders read and others do not");
    read_archive(s, readings[0], ARCHIVE_ZIP, out);
    judge_aside(s, readings[1]);
}

void read_tar(session *s, extent bytes, reading *out) {
    tongs_error error;
    container *records = tar_read(bytes, &error);
    if (!session_check(s, records != NULL, &error)) {
        out->format = "tar";
        return;
    }
    bool is_closed = tar_is_closed(records);
    read_archive(s, records, ARCHIVE_TAR, out);
    /* A format knows which members it needs. Of a bundle, only the closing block shows that none is missing. */
    if (strcmp(out->format, "bundle") == 0 && !is_closed)
        report_note(s->report, RULE_MALFORMED, bytes.size, NULL, "truncated: the tar lacks its closing block");
}
