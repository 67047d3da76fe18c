#include "format/archive.h"

#include "container/zip_directory.h"
#include "format/nested.h"

/* A record past this size may hold weights, whose CRC is checked when they are read. */
enum { LARGEST_CHECKED_AT_ONCE = 1 << 20, LONGEST_HELD = 64 << 10 };

span archive_name(const archive *a, size_t index) { return container_short_name(a->records, index); }

bool archive_holds(const archive *a, size_t index) {
    return archive_name(a, index).size + a->top.size == container_record(a->records, index)->name.size;
}

size_t archive_find(const archive *a, span name) { return container_find(a->records, a->top, name); }

/* PyTorch asks a zip for the first folder, a slash and the name, and tidies nothing. Gives that folder as it is stored,
 * and whether the record is stored so. */
static bool is_stored_plainly(const archive *a, size_t index, span *folder) {
    if (index == NO_RECORD) return false;
    span rest = zip_stored_name(a->records, index);
    *folder = span_cut(&rest, '/');
    return span_equal(rest, archive_name(a, index));
}

/* Without a version PyTorch opens no zip, so one that was packed again has only our reading. */
static bool is_missed_by_pytorch(const archive *a, size_t index) {
    span top, folder;
    bool opens = a->kind == ARCHIVE_ZIP && (is_stored_plainly(a, archive_find(a, SPAN(".data/version")), &top) ||
                                            is_stored_plainly(a, archive_find(a, SPAN("version")), &top));
    return opens && !(is_stored_plainly(a, index, &folder) && span_equal_folded(folder, top));
}

size_t archive_consult(session *s, const archive *a, span name) {
    size_t index = archive_find(a, name);
    if (index != NO_RECORD && is_missed_by_pytorch(a, index))
        report_note(s->report, RULE_AMBIGUOUS, 0, NULL,
                    "`%.*s` is stored under a name by which PyTorch does not find it", QUOTED(name));
    return index;
}

size_t archive_require(session *s, const archive *a, span name) {
    size_t index = archive_consult(s, a, name);
    if (index == NO_RECORD)
        report_note(s->report, RULE_MALFORMED, 0, NULL, "the record `%.*s` is missing", QUOTED(name));
    else if (!span_equal(archive_name(a, index), name))
        report_note(s->report, RULE_AMBIGUOUS, 0, NULL, "only loaders that ignore case find `%.*s`", QUOTED(name));
    return index;
}

void archive_fault(session *s, const archive *a, size_t index, tongs_error *error) {
    error_within(error, archive_name(a, index));
    report_fault(s->report, error);
}

bool archive_open(session *s, archive *a, size_t index, extent *bytes) {
    tongs_error oddity, error;
    /* The records of an odd archive may all be the same bytes, and so have not earned what examining them costs. */
    uint64_t steps = container_oddity(a->records, 0) == NULL
                         ? 0
                         : smaller(container_record(a->records, index)->size, LARGEST_CHECKED_AT_ONCE) / 8;
    if (!budget_work(s->budget, steps, &error) || !container_open(a->records, index, bytes, &oddity, &error) ||
        !heap_own_source(s->heap, bytes->source, &error)) {
        archive_fault(s, a, index, &error);
        return false;
    }
    if (oddity.status != TONGS_OK) {
        error_within(&oddity, archive_name(a, index));
        a->uses[index].is_cut = a->kind == ARCHIVE_TAR;
        bool is_only_cut = s->report->salvages && a->uses[index].is_cut;
        report_fault_as(s->report, is_only_cut ? RULE_MALFORMED : RULE_AMBIGUOUS, &oddity);
    }
    return report_goes_on(s->report);
}

static bool verify(session *s, const archive *a, size_t index, extent bytes) {
    tongs_error error;
    /* A tar has no checksums, and that of a zip around it covers the weights too. */
    if (a->kind != ARCHIVE_ZIP || !report_goes_on(s->report) || source_verify(bytes.source, &error)) return true;
    archive_fault(s, a, index, &error);
    return false;
}

bool archive_load(session *s, archive *a, size_t index, span *content) {
    extent bytes;
    tongs_error error;
    if (index == NO_RECORD || !archive_open(s, a, index, &bytes)) return false;
    session_show(s, archive_name(a, index), bytes);
    if (!load_extent(s->heap, bytes, content, &error)) {
        archive_fault(s, a, index, &error);
        return false;
    }
    return verify(s, a, index, bytes) || !s->report->salvages;
}

static void note_unread(session *s, span name, rule which, const char *what) {
    tongs_error error;
    error_set(&error, TONGS_E_UNSUPPORTED, 0, "the record is %s, which tongs does not judge", what);
    error_within(&error, name);
    report_fault_as(s->report, which, &error);
}

/* Examining looks at both ends and then reads it all, which for a short record is cheaper in one read. */
static bool hold_if_short(session *s, const archive *a, size_t index, extent *bytes) {
    tongs_error error;
    if (extent_memory(*bytes) != NULL || !bytes->source->verbatim ||
        bytes->size > smaller(LONGEST_HELD, budget_memory_left(s->budget) / 256))
        return true;
    source *copy = source_of_copy(*bytes, &error);
    bool ok = heap_own_source(s->heap, copy, &error);
    if (ok)
        *bytes = source_whole(copy);
    else
        archive_fault(s, a, index, &error);
    return ok;
}

void archive_examine(session *s, archive *a, size_t index, expectation expected, parsed_file *out) {
    span name = archive_name(a, index);
    extent bytes;
    *out = (parsed_file){0};
    a->uses[index].is_examined = true;
    bool is_link = (container_record(a->records, index)->flags & RECORD_LINK) != 0;
    if (is_link && a->kind == ARCHIVE_TAR && expected.certainty != SURELY_A_PICKLE) {
        note_unread(s, name, RULE_UNJUDGED_FILE, "a link or a device");
        return;
    }
    if (!archive_open(s, a, index, &bytes)) return;
    if (expected.certainty == SURELY_A_PICKLE && !hold_if_short(s, a, index, &bytes)) return;
    examine_within(s, name, bytes, expected, out);
    bool may_hide = out->guess != NULL && out->guess->kind == GUESS_MAY_HOLD_CODE;
    if (expected.certainty == ALSO_SOMETHING_ELSE && !may_hide) return; /* weights, unless that reading had an effect */
    if (exists(out->root)) a->uses[index].kind = TONGS_RECORD_PICKLE;
    if (out->guess != NULL && out->guess->kind != GUESS_NO_MODEL)
        note_unread(s, name, out->guess->kind == GUESS_MAY_HOLD_CODE ? RULE_UNSUPPORTED : RULE_UNJUDGED_FILE,
                    out->guess->what);
    bool is_pickle = expected.certainty == SURELY_A_PICKLE;
    if (s->report->salvages && out->format != NULL && span_among(span_of(out->format), "pickle joblib"))
        is_pickle = true;
    if (!is_pickle && bytes.size > LARGEST_CHECKED_AT_ONCE) return;
    /* Any shape or offset in a damaged pickle may be wrong. A scan still judges what it leads to. */
    bool is_damaged = !verify(s, a, index, bytes);
    if (is_damaged && s->report->salvages && is_pickle) out->root = NO_VALUE;
}

void archive_judge(session *s, archive *a, size_t index, certainty expected, parsed_file *out) {
    heap aside, *outer = session_step_aside(s, &aside);
    archive_examine(s, a, index, (expectation){.certainty = expected}, out);
    session_step_back(s, outer);
    out->root = out->details = out->safetensors = out->weight_map = NO_VALUE;
    out->archive = NULL;
}

value archive_pickle(session *s, archive *a, span name, scope *in_scope) {
    size_t index = archive_require(s, a, name);
    parsed_file found;
    if (index == NO_RECORD) return NO_VALUE;
    archive_examine(s, a, index, (expectation){.scope = in_scope, .certainty = SURELY_A_PICKLE}, &found);
    return found.root;
}

void archive_claim(archive *a, size_t index) {
    a->uses[index].is_claimed = true;
    a->uses[index].kind = TONGS_RECORD_STORAGE;
}
