/* Calls as a careless or a newer caller makes them: the input chooses the options' size, flags and limits, and which
 * arguments are missing. */
#include "inspection.h"
#include "packers.h"

#define PICKLE SPAN("ctorch\nFloatTensor\n((K\1K\2ltR.")

enum { LACKS_OPTIONS = 1, LACKS_INPUT = 2, LACKS_ALLOCATE = 4, LACKS_RELEASE = 8, LACKS_READ = 16, LACKS_ERROR = 32 };

typedef struct longer_options {
    tongs_options known;
    uint64_t unknown;
} longer_options;

static uint64_t next(cursor *script, size_t width) {
    uint64_t number = 0;
    cursor_number(script, width, &number);
    return number;
}

static bool read_pickle(void *user, uint64_t offset, void *into, size_t size) {
    (void)user;
    memcpy(into, PICKLE.data + offset, size);
    return true;
}

static void count_release(void *releases) { ++*(int *)releases; }

static longer_options next_options(cursor *script, test_heap *heap) {
    longer_options o = {options_using(heap), next(script, 1)};
    o.known.struct_size = (size_t)(sizeof o - next(script, 1) % (sizeof o + 1));
    o.known.flags = next(script, 1);
    uint64_t *const fields[] = {&o.known.max_nesting,   &o.known.max_memory,  &o.known.max_work,
                                &o.known.max_expansion, &o.known.max_records, &o.known.max_dimensions,
                                &o.known.max_name,      &o.known.max_findings};
    for (size_t i = 0; i < COUNT_OF(fields); i++) *fields[i] = next(script, 8);
    return o;
}

static tongs_status open_by_path(uint64_t choice, const tongs_options *options, tongs_document **document,
                                 tongs_error *error) {
    static const char *const names[] = {"/input", "/missing", "/input/below", "/"};
    folder f = folder_new((parts){&(part){SPAN("input"), PICKLE}, 1});
    byte_buffer path = {0};
    byte_buffer_add(&path, span_of(f.path));
    byte_buffer_add(&path, span_of(names[choice % COUNT_OF(names)]));
    byte_buffer_extend(&path, 1);
    REQUIRE(!tongs_is_checkpoint_folder(path.data));
    tongs_status status = tongs_open_path(path.data, options, document, error);
    byte_buffer_free(&path);
    folder_remove(&f);
    return status;
}

static void misuse(const tongs_document *document, uint64_t number) {
    const tongs_tensor *t = tongs_tensor_at(document, 0);
    tongs_dtype dtype = (tongs_dtype)(number % 64);
    uint8_t bytes[8];
    tongs_storage *storage;
    REQUIRE(tongs_tensor_size(t) == sizeof bytes && tongs_tensor_find(document, "other") == NULL);
    REQUIRE(tongs_tensor_read(t, 0, NULL, 1, 0, NULL) == TONGS_E_ARGUMENT);
    REQUIRE((tongs_dtype_name(dtype) == NULL) == (tongs_dtype_size(dtype) == 0));
    REQUIRE(tongs_tensor_read_as(t, dtype, 0, bytes, 4, 0, NULL) != TONGS_OK || tongs_dtype_is_castable(dtype));
    REQUIRE(tongs_record_storage(document, &(tongs_record){.size = 1}, 1, dtype, &storage, NULL) == TONGS_E_ARGUMENT);
    REQUIRE(tongs_value_count(NULL) == 0 && tongs_value_get(NULL, "") == NULL && tongs_value_module(NULL) == NULL);
    REQUIRE(tongs_module_find(NULL, "") == NULL && tongs_storage_retain(NULL) == NULL);
    REQUIRE(strcmp(tongs_version(), TONGS_VERSION) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    cursor script = span_cursor(input_span(data, size));
    uint64_t lacks = next(&script, 1), way = next(&script, 1);
    test_heap heap = {0};
    longer_options given = next_options(&script, &heap);
    if ((lacks & LACKS_ALLOCATE) != 0) heap.allocator.allocate = NULL;
    if ((lacks & LACKS_RELEASE) != 0) heap.allocator.release = NULL;
    const tongs_options *options = (lacks & LACKS_OPTIONS) != 0 ? NULL : &given.known;
    tongs_error problem, *error = (lacks & LACKS_ERROR) != 0 ? NULL : &problem;
    bool has_input = (lacks & LACKS_INPUT) == 0;
    int releases = 0;
    tongs_reader reader = {&releases, PICKLE.size, (lacks & LACKS_READ) != 0 ? NULL : read_pickle, count_release};
    tongs_document *document;
    tongs_status status;
    if (way % 3 == 0)
        status = tongs_open_memory(has_input ? PICKLE.data : NULL, PICKLE.size, options, &document, error);
    else if (way % 3 == 1)
        status = tongs_open_reader(has_input ? &reader : NULL, options, &document, error);
    else if (has_input)
        status = open_by_path(way / 3, options, &document, error);
    else
        status = tongs_open_path(NULL, options, &document, error);
    REQUIRE((status == TONGS_OK) == (document != NULL) && (has_input || status == TONGS_E_ARGUMENT));
    if (status != TONGS_OK && error != NULL) require_sound_error(error);
    if (document != NULL) misuse(document, way);
    tongs_close(document);
    REQUIRE(releases == (way % 3 == 1 && has_input));
    require_clean_heap(&heap);
    return 0;
}
