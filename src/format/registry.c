#include "format/registry.h"

#include "base/os.h"
#include "format/torch/distributed.h"
#include "format/torch/package.h"
#include "format/torch/pt2.h"
#include "format/torch/tar.h"
#include "format/torch/zip.h"
#include "format/torchscript/model_json.h"
#include "format/torchscript/script.h"

/* If several fit, the first gives the archive its value. */
static const archive_format *const formats[] = {
    &torch_tar_format, &pt2_format,     &script_format,      &early_script_format,
    &torch_zip_format, &package_format, &distributed_format,
};

static bool is_in_archive(const void *a, const char *name) { return archive_has(a, name); }

static bool has_records_of(const archive *a, const archive_format *format) {
    return format->fits(&(record_names){a->kind, is_in_archive, a, container_is_salvaged(a->records)});
}

static bool has_ending_of(const archive *a, const archive_format *format) {
    if (format->required_ending == NULL) return true;
    span ending = span_of(format->required_ending);
    for (size_t i = 0, count = container_count(a->records); i < count; i++)
        if (span_ends(container_record(a->records, i)->name, ending)) return true;
    return false;
}

const archive_format *next_fitting_format(const archive *a, size_t *position) {
    while (*position < COUNT_OF(formats)) {
        const archive_format *format = formats[(*position)++];
        if (has_records_of(a, format) && has_ending_of(a, format)) return format;
    }
    return NULL;
}

/* An archive may offer as many tops as it has records, so a format whose ending it lacks is asked only once. */
static bool try_top(archive *a, span top, bool lacks_ending[COUNT_OF(formats)]) {
    a->top = top;
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (lacks_ending[i] || !has_records_of(a, formats[i])) continue;
        if (has_ending_of(a, formats[i])) return true;
        lacks_ending[i] = true;
    }
    return false;
}

static span first_folder(span name) {
    span rest = name;
    size_t size = span_cut(&rest, '/').size;
    return span_head(name, size < name.size ? size + 1 : 0);
}

static bool marks_a_top(const archive *a, span name) {
    if (container_is_salvaged(a->records) && span_ends(name, SPAN("/data.pkl"))) return true;
    return span_ends(name, SPAN("/version")) || span_ends(name, SPAN("/.metadata")) ||
           span_ends(name, SPAN("/__0.metadata"));
}

/* PyTorch's own choice comes first, so that a checkpoint elsewhere cannot draw the reading away from the one that it
 * would load. One that was packed again may lie in another folder, in none, or deeper. */
bool choose_top(archive *a) {
    bool lacks_ending[COUNT_OF(formats)] = {false};
    size_t count = container_count(a->records);
    if (try_top(a, container_loader_top(a->records), lacks_ending)) return true;
    if (count > 0 && a->kind != ARCHIVE_FOLDER) {
        if (try_top(a, first_folder(container_record(a->records, 0)->name), lacks_ending)) return true;
    }
    if (try_top(a, SPAN(""), lacks_ending)) return true;
    for (size_t i = 0; i < count; i++) {
        span name = container_record(a->records, i)->name;
        if (!marks_a_top(a, name)) continue;
        while (!span_ends(name, SPAN("/"))) name.size--;
        if (span_ends(name, SPAN("/.data/"))) name.size -= strlen(".data/");
        if (try_top(a, name, lacks_ending)) return true;
    }
    a->top = SPAN("");
    return false;
}

static bool is_in_folder(const void *path, const char *name) { return os_kind_of(path, name) == OS_FILE; }

typedef struct ending_search {
    span ending;
    bool is_found;
} ending_search;

static bool stop_at_ending(void *context, const char *name, tongs_error *error) {
    ending_search *search = context;
    search->is_found = span_ends(span_of(name), search->ending);
    if (search->is_found) return FAIL(error, TONGS_E_CANCELLED, 0, "found");
    return true;
}

static bool folder_has_ending_of(const char *path, const archive_format *format) {
    if (format->required_ending == NULL) return true;
    os_file folder;
    tongs_error error;
    if (!os_open_folder(path, &folder, &error)) return false;
    ending_search search = {span_of(format->required_ending), false};
    os_list(folder, stop_at_ending, &search, &error);
    os_close(folder);
    return search.is_found;
}

bool some_format_fits_folder(const char *path) {
    record_names names = {ARCHIVE_FOLDER, is_in_folder, path, false};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->marks_folder && formats[i]->fits(&names) && folder_has_ending_of(path, formats[i])) return true;
    return false;
}
