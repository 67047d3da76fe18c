#include "document/input.h"

#include "base/os.h"
#include "container/directory.h"
#include "document/folder.h"
#include "format/archive_reader.h"
#include "format/examine.h"
#include "format/registry.h"
#include "source/file.h"

/* A shorter struct gets defaults. A longer one, from a later header, is taken only if it sets nothing new. */
static bool take_options(const tongs_options *given, tongs_options *whole, tongs_error *error) {
    *whole = (tongs_options){0};
    if (given == NULL) return true;
    if (given->struct_size < offsetof(tongs_options, max_memory) || given->struct_size % sizeof(void *) != 0)
        return FAIL(error, TONGS_E_ARGUMENT, 0, "the options lack their size; start from TONGS_OPTIONS_INIT");
    memcpy(whole, given, (size_t)smaller(given->struct_size, sizeof *whole));
    const uint64_t known_flags = TONGS_SAFE_ONLY | TONGS_FOLLOW_LINKS | TONGS_STATE_DICT | TONGS_NO_LIBRARIES |
                                 TONGS_FIND_SHARING | TONGS_SALVAGE;
    bool is_newer = (whole->flags & ~known_flags) != 0;
    for (size_t i = sizeof *whole; i < given->struct_size; i++) is_newer = is_newer || ((const uint8_t *)given)[i] != 0;
    return !is_newer || FAIL(error, TONGS_E_ARGUMENT, 0, "an option is set that this version of tongs does not have");
}

bool tongs_is_checkpoint_folder(const char *path) { return some_format_fits_folder(path); }

static void note_unrecognised(session *s, const parsed_file *found) {
    const file_guess *guess = found->guess;
    tongs_report *r = s->report;
    if (guess->kind == GUESS_NO_MODEL && r->verdict == TONGS_SAFE) r->bystander = guess->what;
    if (r->verdict >= TONGS_INVALID) return;
    if (guess->kind != GUESS_NO_MODEL)
        report_note(r, RULE_UNSUPPORTED, 0, NULL, "the file is %s; %s", guess->what, guess->advice);
    else if (guess->advice != NULL)
        report_note(r, RULE_UNRECOGNISED, 0, NULL, "the file is %s; %s", guess->what, guess->advice);
    else
        report_note(r, RULE_UNRECOGNISED, found->not_a_pickle.offset, NULL,
                    "the file is %s, and no checkpoint. Read as a pickle: %s", guess->what, found->not_a_pickle.cause);
}

static void read_source(session *s, source *whole, bool is_input, const tongs_error *failure, parsed_file *found) {
    tongs_error error;
    if (whole == NULL) {
        report_fault(s->report, failure);
        return;
    }
    if (!session_check(s, heap_own_source(s->heap, whole, &error), &error)) return;
    if (!session_check(s, session_watch(s, (opened_input){.file = whole}, &error), &error)) return;
    whole->is_input = is_input;
    budget_admit_input(s->budget, whole->size);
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
                    "of this folder, only `%.120s` and the files that it names were judged", strrchr(s->path, '/') + 1);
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
        session_check(s, session_watch(s, (opened_input){.folder = records}, &error), &error);
        read_archive(s, records, ARCHIVE_FOLDER, found);
    } else {
        read_file_of_folder(s, path, found);
    }
}

static void read_whole(session *s, const input *in, uint64_t flags, parsed_file *found) {
    tongs_error error;
    if (in->path != NULL && os_kind_of(in->path, NULL) == OS_FOLDER) {
        read_folder(s, in->path, flags, found);
        return;
    }
    s->path = in->path;
    source *whole = in->path != NULL     ? source_of_path(s->budget, in->path, &error)
                    : in->reader != NULL ? source_of_reader(s->budget, in->reader, &error)
                                         : source_of_memory(s->budget, in->size > 0 ? in->data : "", in->size, &error);
    read_source(s, whole, true, &error, found);
}

static bool start_pass(const input *in, const tongs_options *options, bool is_opening, pass *out, tongs_error *error) {
    bool has_input =
        in->reader != NULL ? in->reader->read != NULL : in->path != NULL || in->data != NULL || in->size == 0;
    if (!has_input) return FAIL(error, TONGS_E_ARGUMENT, 0, "the input is NULL");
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
                 .keeps_values = is_opening};
    read_whole(&s, in, out->options.flags, &out->found);
    VECTOR_FREE(s.budget, &s.hiding_places);
    out->inputs = s.inputs;
    if (out->found.format != NULL) r->format = out->found.format;
    r->policy = NULL;
    r->on_event = NULL;
    *error = r->stop;
    return report_goes_on(r);
}
