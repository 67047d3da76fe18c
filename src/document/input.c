#include "document/input.h"

#include "base/os.h"
#include "container/directory.h"
#include "document/folder.h"
#include "format/archive_reader.h"
#include "format/examine.h"
#include "format/registry.h"
#include "source/path.h"
#include "source/spool.h"

/* A shorter struct gets defaults. A longer one, from a later header, is taken only if it sets nothing new. */
static bool take_options(const tongs_options *given, tongs_options *whole, tongs_error *error) {
    *whole = (tongs_options){0};
    if (given == NULL) return true;
    if (given->struct_size < offsetof(tongs_options, max_memory) || given->struct_size % sizeof(void *) != 0)
        return FAIL(error, TONGS_E_ARGUMENT, 0, "the options lack their size; start from TONGS_OPTIONS_INIT");
    memcpy(whole, given, (size_t)smaller(given->struct_size, sizeof *whole));
    const uint64_t known_flags = TONGS_SAFE_ONLY | TONGS_FOLLOW_LINKS | TONGS_STATE_DICT | TONGS_NO_LIBRARIES |
                                 TONGS_FIND_SHARING | TONGS_SALVAGE;
    bool is_newer = (whole->flags & ~known_flags) != 0 || whole->events >> TONGS_EVENT_CONTENT > 1;
    for (size_t i = sizeof *whole; i < given->struct_size; i++) is_newer = is_newer || ((const uint8_t *)given)[i] != 0;
    return !is_newer || FAIL(error, TONGS_E_ARGUMENT, 0, "an option is set that this version of tongs does not have");
}

bool tongs_is_checkpoint_folder(const char *path) { return some_format_fits_folder(path); }

static void note_unrecognised(session *s, const parsed_file *found) {
    const file_guess *guess = found->guess;
    tongs_report *r = s->report;
    if (r->verdict >= TONGS_INVALID) return;
    if (guess->kind != GUESS_NO_MODEL)
        report_note(r, RULE_UNSUPPORTED, 0, NULL, "the file is %s; %s", guess->what, guess->advice);
    else if (guess->advice != NULL)
        report_note(r, RULE_UNRECOGNISED, 0, NULL, "the file is %s; %s", guess->what, guess->advice);
    else
        report_note(r, RULE_UNRECOGNISED, found->not_a_pickle.offset, NULL,
                    "the file is %s, and no checkpoint. Read as a pickle: %s", guess->what, found->not_a_pickle.cause);
    /* A list of words may spell an import by chance. Other data does so by design. */
    if (!found->has_bare_import || guess->excuse == EXCUSE_TEXT) report_excuse(r, guess->excuse, guess->what);
}

static void read_source(session *s, source *whole, bool is_input, const tongs_error *failure, parsed_file *found) {
    tongs_error error;
    if (whole == NULL) {
        report_fault(s->report, failure);
        return;
    }
    if (!session_check(s, heap_own_source(s->heap, whole, &error), &error)) return;
    if (!session_check(s, session_admit(s, (opened_input){.file = whole}, &error), &error)) return;
    whole->is_input = is_input;
    s->name = span_of(s->path != NULL ? s->path : "");
    examine(s, source_whole(whole), ANYTHING, found);
    if (found->format == NULL) note_unrecognised(s, found);
}

static void read_file_of_folder(session *s, const char *folder, parsed_file *found) {
    tongs_error error;
    buffer path = {0};
    if (choose_file_of_folder(s->budget, folder, &path, &error)) {
        s->path = path.items;
        read_source(s, source_of_path(s->budget, s->path, &error), false, &error, found);
        report_note(s->report, RULE_UNJUDGED_FILE, 0, NULL,
                    "of this folder, only `%.120s` and the files that it names were judged",
                    s->path + os_folder_size(s->path));
        s->path = NULL;
    } else if (error.status == TONGS_E_NOT_FOUND) {
        report_note(s->report, RULE_UNRECOGNISED, 0, NULL, "%s", error.cause);
    } else {
        report_fault(s->report, &error);
    }
    VECTOR_FREE(s->budget, &path);
}

static void read_folder(session *s, const char *path, uint64_t flags, parsed_file *found) {
    tongs_error error;
    if (tongs_is_checkpoint_folder(path)) {
        container *records = directory_read(s->budget, path, (flags & TONGS_FOLLOW_LINKS) != 0, &error);
        if (!session_check(s, records != NULL, &error)) return;
        session_check(s, session_admit(s, (opened_input){.folder = records}, &error), &error);
        read_archive(s, records, ARCHIVE_FOLDER, found);
    } else {
        read_file_of_folder(s, path, found);
    }
}

static source *source_of_input(budget *b, const input *in, tongs_error *error) {
    if (in->path != NULL) return source_of_path(b, in->path, error);
    if (in->descriptor != NULL) return source_of_descriptor(b, *in->descriptor, error);
    if (in->reader != NULL) return source_of_reader(b, in->reader, error);
    if (in->stream != NULL) return source_of_stream(b, in->stream, error);
    return source_of_memory(b, in->size > 0 ? in->data : "", in->size, error);
}

static void read_whole(session *s, const input *in, uint64_t flags, parsed_file *found) {
    tongs_error error;
    if (in->path != NULL && os_kind_of(in->path, NULL) == OS_FOLDER) {
        read_folder(s, in->path, flags, found);
        return;
    }
    s->path = in->path;
    read_source(s, source_of_input(s->budget, in, &error), true, &error, found);
}

static bool has_input(const input *in) {
    if (in->reader != NULL) return in->reader->read != NULL;
    if (in->stream != NULL) return in->stream->read != NULL;
    return in->path != NULL || in->data != NULL || in->size == 0;
}

static bool start_pass(const input *in, const tongs_options *options, bool is_opening, pass *out, tongs_error *error) {
    if (!has_input(in)) return FAIL(error, TONGS_E_ARGUMENT, 0, "the input is NULL");
    if (!take_options(options, &out->options, error)) return false;
    budget *b = budget_new(&out->options, error);
    if (b != NULL) out->report = report_new(b, &out->options, is_opening, error);
    if (out->report != NULL) out->heap.arena.budget = b;
    budget_release(b);
    if (out->report == NULL && !is_opening && error->status == TONGS_E_LIMIT)
        error->status = TONGS_E_ARGUMENT; /* a report cannot fit */
    return out->report != NULL;
}

bool read_input(const input *in, const tongs_options *options, bool is_opening, pass *out, tongs_error *error) {
    *out = (pass){0};
    if (!start_pass(in, options, is_opening, out, error)) {
        if (in->reader != NULL && in->reader->release != NULL) in->reader->release(in->reader->user);
        return false;
    }
    tongs_report *r = out->report;
    session s = {.examine = examine,
                 .budget = out->heap.arena.budget,
                 .report = r,
                 .heap = &out->heap,
                 .lasting_heap = &out->heap,
                 .keeps_values = is_opening,
                 .name = SPAN("")};
    read_whole(&s, in, out->options.flags, &out->found);
    VECTOR_FREE(s.budget, &s.hiding_places);
    out->inputs = s.inputs;
    if (out->found.format != NULL) r->format = out->found.format;
    if (r->arena.budget->is_late) report_lateness(r);
    r->policy = NULL;
    r->on_event = NULL;
    r->events = 0;
    *error = r->stop;
    return report_goes_on(r);
}
