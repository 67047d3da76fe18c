#include "format/torch/slices.h"

#include <inttypes.h>
#include <stdio.h>

#include "format/nested.h"
#include "format/safetensors.h"
#include "rebuild/tensors.h"

/* PyTorch ends each zip with a zip64 end record, its locator and a classic end record. */
enum { ZIP_ENDING = 56 + 20 + 22, LOCATOR_IN_ENDING = 56 };

/* The bytes that PyTorch writes around a tensor. */
enum { SLICE_HEADERS = 1400 };

typedef struct safetensors_slice {
    safetensors_file tensors; /* its header is no value if the slice is damaged */
    map taken;                /* the names of the tensors that were read from it */
} safetensors_slice;

typedef struct slice {
    uint64_t length;
    safetensors_slice *safetensors; /* NULL in a checkpoint */
} slice;

typedef struct data_file {
    extent bytes; /* all zeros until it is opened */
    uint64_t slice_count;
} data_file;

typedef struct slice_name {
    char text[200];
} slice_name;

static slice_name name_slice(span path, uint64_t offset) {
    slice_name name;
    (void)snprintf(name.text, sizeof name.text, "%.*s/(slice at %" PRIu64 ")", QUOTED(path), offset);
    return name;
}

bool slices_start(session *s, archive *a, slice_reader *out, tongs_error *error) {
    *out = (slice_reader){.session = s, .archive = a};
    out->files = arena_array(&s->heap->arena, container_count(a->records), sizeof *out->files, error);
    return out->files != NULL;
}

static slice *find_slice(const slice_reader *r, size_t index, uint64_t offset) {
    const map_entry *entry = map_find(&r->slices, r->session->budget, archive_name(r->archive, index), offset);
    return entry != NULL ? entry->held.pointer : NULL;
}

static slice *add_slice(slice_reader *r, size_t index, uint64_t offset, uint64_t length, tongs_error *error) {
    arena *memory = &r->session->heap->arena;
    slice *added = arena_array(memory, 1, sizeof *added, error);
    if (added == NULL) return NULL;
    map_entry *entry = map_enter(&r->slices, memory, archive_name(r->archive, index), offset, error);
    if (entry == NULL) return NULL;
    entry->held.pointer = added;
    added->length = length;
    r->files[index].slice_count++;
    return added;
}

static value fail_to_read(const slice_place *place, tongs_error *error) {
    error_set(error, TONGS_E_MALFORMED, 0, "part of `%.*s` could not be read from `%.*s`", QUOTED(place->item),
              QUOTED(place->path));
    return NO_VALUE;
}

/* PyTorch gives every tensor of a safetensors slice the offset of the slice, and its own size for a length. */
static value take_tensor(slice_reader *r, safetensors_slice *from, const slice_place *place, tongs_error *error) {
    heap *h = r->session->heap;
    if (!exists(from->tensors.header)) return fail_to_read(place, error);
    map_entry *taken = map_enter(&from->taken, &h->arena, place->item, 0, error);
    if (taken == NULL) return NO_VALUE;
    if (taken->held.number++ > 0) {
        error_set(error, TONGS_E_MALFORMED, 0, "`%.*s` should hold several chunks of `%.*s`, but keeps only the last",
                  QUOTED(place->path), QUOTED(place->item));
        return NO_VALUE;
    }
    return safetensors_tensor(h, &from->tensors, place->item, place->length, error);
}

/* It is judged as anything, because PyTorch's own reader gives its first bytes to torch.load. */
static value read_new_safetensors(slice_reader *r, size_t index, extent bytes, const slice_place *place,
                                  tongs_error *error) {
    slice *added = add_slice(r, index, place->offset, bytes.size, error);
    if (added == NULL) return NO_VALUE;
    safetensors_slice *inside = arena_array(&r->session->heap->arena, 1, sizeof *inside, error);
    if (inside == NULL) return NO_VALUE;
    added->safetensors = inside;
    slice_name name = name_slice(place->path, place->offset);
    parsed_file found;
    examine_within(r->session, span_of(name.text), bytes, ANYTHING, &found);
    bool is_sound = found.format != NULL && strcmp(found.format, "safetensors") == 0;
    if (is_sound && !safetensors_open(r->session->heap, bytes, &inside->tensors, error)) return NO_VALUE;
    return take_tensor(r, inside, place, error);
}

/* There may be a slice for each tensor on each rank. Of one that is only a tensor, nothing but that is kept. */
static value read_checkpoint_slice(slice_reader *r, size_t index, extent bytes, const slice_place *place,
                                   tongs_error *error) {
    session *s = r->session;
    /* Headers are not parsed from a stream, but they are the file's own bytes, and earn the work that a slice costs. */
    if (!budget_examine(s->budget, smaller(bytes.size, SLICE_HEADERS), error)) return NO_VALUE;
    slice_name name = name_slice(place->path, place->offset);
    heap aside, *outer = session_step_aside(s, &aside);
    value found = read_checkpoint(s, span_of(name.text), bytes);
    if (!exists(found))
        fail_to_read(place, error);
    else if (is_plain_tensor(found))
        found = tensor_moved(outer, found, storage_detach(as_tensor(found)->storage, r->archive->records, index, error),
                             error);
    else
        heap_absorb(outer, &aside);
    session_step_back(s, outer);
    return found;
}

static value read_new_slice(slice_reader *r, size_t index, const slice_place *place, tongs_error *error) {
    extent file = r->files[index].bytes;
    if (file.source == NULL && !archive_open(r->session, r->archive, index, &file)) return fail_to_read(place, error);
    r->files[index].bytes = file;
    extent rest = extent_after(file, place->offset);
    char start[SAFETENSORS_HEAD];
    span head = {start, (size_t)smaller(rest.size, sizeof start)};
    if (!extent_read(rest, 0, start, head.size, error)) return NO_VALUE;
    if (starts_as_safetensors(head)) return read_new_safetensors(r, index, rest, place, error);
    if (place->length == 0) return fail_to_read(place, error);
    if (add_slice(r, index, place->offset, place->length, error) == NULL) return NO_VALUE;
    return read_checkpoint_slice(r, index, extent_part(rest, 0, place->length), place, error);
}

value slices_read(slice_reader *r, const slice_place *place, tongs_error *error) {
    size_t index = archive_find(r->archive, place->path);
    if (index == NO_RECORD) {
        error_set(error, TONGS_E_MALFORMED, 0, "the file `%.*s`, which holds part of `%.*s`, is missing",
                  QUOTED(place->path), QUOTED(place->item));
        return NO_VALUE;
    }
    if (!range_fits(place->offset, place->length, container_record(r->archive->records, index)->size)) {
        error_set(error, TONGS_E_MALFORMED, 0, "the file `%.*s` is truncated: part of `%.*s` lies outside it",
                  QUOTED(place->path), QUOTED(place->item));
        return NO_VALUE;
    }
    slice *known = find_slice(r, index, place->offset);
    if (known == NULL) return read_new_slice(r, index, place, error);
    return known->safetensors != NULL ? take_tensor(r, known->safetensors, place, error) : fail_to_read(place, error);
}

/* The length of the zip with which the bytes end, or 0 if they do not end as PyTorch ends one. */
static uint64_t last_zip_length(session *s, extent bytes) {
    uint8_t ending[ZIP_ENDING] = {0};
    tongs_error error;
    if (bytes.size < sizeof ending) return 0;
    bool is_read = budget_work(s->budget, STEPS_PER_NESTED_FILE, &error) &&
                   extent_read(bytes, bytes.size - sizeof ending, ending, sizeof ending, &error);
    if (!session_check(s, is_read, &error)) return 0;
    const uint8_t *locator = ending + LOCATOR_IN_ENDING;
    if (memcmp(ending, "PK\6\6", 4) != 0 || memcmp(locator, "PK\6\7", 4) != 0) return 0;
    uint64_t length = saturating_add(load_le64(locator + 8), sizeof ending);
    return length <= bytes.size ? length : 0;
}

static bool is_row_of_zips(session *s, extent bytes) {
    while (bytes.size > 0) {
        uint64_t length = last_zip_length(s, bytes);
        if (length == 0) return false;
        bytes.size -= length;
    }
    return true;
}

static void judge_slice(session *s, span path, extent file, uint64_t offset, uint64_t length) {
    slice_name name = name_slice(path, offset);
    heap aside, *outer = session_step_aside(s, &aside);
    examine_within(s, span_of(name.text), extent_part(file, offset, length), ANYTHING, &(parsed_file){0});
    session_step_back(s, outer);
}

/* Saving into a folder again leaves the files that the new save does not write. No metadata says where their slices
 * are, but each zip gives its own length at its end. Returns whether all of the file was judged. */
static bool judge_stale_file(slice_reader *r, size_t index) {
    session *s = r->session;
    extent file;
    if (!archive_open(s, r->archive, index, &file) || !is_row_of_zips(s, file)) return false;
    while (file.size > 0 && report_goes_on(s->report)) {
        uint64_t length = last_zip_length(s, file);
        if (length == 0) return false;
        judge_slice(s, archive_name(r->archive, index), file, file.size - length, length);
        file.size -= length;
    }
    return true;
}

/* A file that was given no tensor still ends with a safetensors slice, which no metadata names. */
static bool judge_unnamed_safetensors(slice_reader *r, size_t index, uint64_t offset) {
    session *s = r->session;
    extent file;
    tongs_error error;
    if (!archive_open(s, r->archive, index, &file)) return false;
    char start[SAFETENSORS_HEAD];
    span head = {start, (size_t)smaller(file.size - offset, sizeof start)};
    if (!session_check(s, extent_read(file, offset, start, head.size, &error), &error)) return false;
    if (!starts_as_safetensors(head)) return false;
    judge_slice(s, archive_name(r->archive, index), file, offset, file.size - offset);
    return true;
}

static bool is_judged_throughout(slice_reader *r, size_t index) {
    const record *file = container_record(r->archive->records, index);
    if (r->files[index].slice_count == 0) {
        bool is_data_file = archive_holds(r->archive, index) && span_ends(file->name, SPAN(".distcp"));
        return is_data_file && file->size > 0 && judge_stale_file(r, index);
    }
    uint64_t end = 0, count = 0;
    for (const slice *next = find_slice(r, index, 0); next != NULL; next = find_slice(r, index, end)) {
        end += next->length;
        count++;
    }
    if (count != r->files[index].slice_count || end > file->size) return false;
    return end == file->size || judge_unnamed_safetensors(r, index, end);
}

void slices_finish(slice_reader *r) {
    for (size_t i = 0; i < container_count(r->archive->records) && report_goes_on(r->session->report); i++)
        if (is_judged_throughout(r, i)) archive_claim(r->archive, i);
}
