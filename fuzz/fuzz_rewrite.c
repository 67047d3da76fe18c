/* Whatever opens is rewritten to a safe checkpoint with the same tensors, and to the same bytes each time. The first
 * part is tried as a file, and as the pickle of a zip. */
#include <zlib.h>

#include "export/torch/checkpoint.h"
#include "layout.h"

enum {
    MOST_OUTPUT = 1 << 20,
    MOST_SCRATCH = 4 << 20,
    MOST_WORK = 1 << 20,
    MOST_TENSORS = 256,
    MOST_TENSOR_BYTES = 1 << 16,
    BUFFER_BYTES = 1000 /* no multiple of a block's size, so that pieces end anywhere */
};

/* The bits of `conditions.packing`. */
enum { CASTS = 1, FLATTENS = 2 };

static bool collect(void *user, const char *data, size_t size, tongs_error *error) {
    (void)error;
    byte_buffer_add(user, (span){data, size});
    return true;
}

/* ---- Tensors, as numbers that are equal for equal ones ---- */

/* 0 for one that is too large to read, or is damaged. Without `is_exact`, only the bytes count. */
static uint64_t digest_of(const tongs_tensor *tensor, dtype_choice choice, bool is_exact) {
    static uint8_t bytes[MOST_TENSOR_BYTES];
    tongs_dtype dtype = chosen_dtype(choice, tensor);
    uint64_t size = tongs_tensor_storage(tensor) != NULL ? chosen_size(choice, tensor) : 0;
    if (size > sizeof bytes) return 0;
    if (size > 0 && tongs_tensor_read_as(tensor, dtype, 0, bytes, (size_t)size, 0, NULL) != TONGS_OK) return 0;
    uint64_t digest = crc32(0, bytes, (uInt)size) + 1;
    for (size_t i = 0; is_exact && i < tongs_tensor_rank(tensor); i++) {
        uint64_t length = tongs_tensor_shape(tensor)[i];
        digest = digest * 31 + length;
        if (size > 0 && length > 1 && !choice.is_cast) digest = digest * 31 + tongs_tensor_strides(tensor)[i];
    }
    return (is_exact ? digest * 64 + dtype : digest) * 2 + 1;
}

typedef struct digests {
    uint64_t at[MOST_TENSORS];
    size_t count;
} digests;

static bool has_digest(const digests *all, uint64_t digest) {
    for (size_t i = 0; i < all->count; i++)
        if (all->at[i] == digest || all->at[i] == 0) return true;
    return digest == 0;
}

static void require_same_tensors(const tongs_document *input, const tongs_document *output, dtype_choice choice,
                                 const change_list *changes) {
    if (tongs_tensor_count(input) > MOST_TENSORS || tongs_tensor_count(output) > MOST_TENSORS) return;
    bool is_exact = changes->counts[CHANGE_COPY] == 0 && changes->counts[CHANGE_QUANTIZED] == 0;
    digests written = {.count = tongs_tensor_count(output)};
    for (size_t i = 0; i < written.count; i++) written.at[i] = digest_of(tongs_tensor_at(output, i), choice, is_exact);
    for (size_t i = 0; i < tongs_tensor_count(input); i++) {
        const tongs_tensor *tensor = tongs_tensor_at(input, i);
        bool may_be_hidden =
            changes->counts[CHANGE_HIDDEN_PICKLE] > 0 && tongs_dtype_size(tongs_tensor_dtype(tensor)) == 1;
        REQUIRE(may_be_hidden || has_digest(&written, digest_of(tensor, choice, is_exact)));
    }
}

/* ---- The rewrite ---- */

static void check_output(const tongs_document *input, span bytes, dtype_choice choice, const change_list *changes) {
    tongs_options options = TONGS_OPTIONS_INIT;
    options.flags = TONGS_SAFE_ONLY;
    options.max_name = MOST_OUTPUT;
    tongs_document *output;
    REQUIRE(tongs_open_memory(bytes.data, bytes.size, &options, &output, NULL) == TONGS_OK);
    const tongs_record *record;
    for (size_t i = 0; (record = tongs_record_at(output, i)) != NULL; i++) {
        tongs_storage *storage;
        uint64_t offset = 1;
        REQUIRE(tongs_record_storage(output, record, record->size, TONGS_UINT8, &storage, NULL) == TONGS_OK);
        REQUIRE(tongs_storage_verify(storage, NULL) == TONGS_OK);
        REQUIRE(tongs_storage_file_offset(storage, &offset, NULL) == TONGS_OK && offset % 64 == 0);
        tongs_storage_release(storage);
    }
    require_same_tensors(input, output, choice, changes);
    tongs_close(output);
}

/* Only a limit, or damage that opening did not read, excuses a failure. */
static void require_excuse(const tongs_error *error) {
    require_sound_error(error);
    REQUIRE(error->status == TONGS_E_LIMIT || error->status == TONGS_E_CHECKSUM || error->status == TONGS_E_MALFORMED ||
            error->status == TONGS_E_UNSUPPORTED);
}

static bool rewrite_document(const tongs_document *document, const conditions *c, bool is_checked, byte_buffer *file) {
    dtype_choice choice = {.is_cast = (c->packing & CASTS) != 0, .target = TONGS_FLOAT16};
    root_layout root = (c->switches & TONGS_STATE_DICT) != 0 ? ROOT_STATE_DICT : ROOT_AS_SAVED;
    if ((c->packing & FLATTENS) != 0) root = ROOT_FLAT;
    checkpoint_plan plan;
    tongs_error error = {0};
    bool ok = checkpoint_plan_make(&plan, select_all(document), root, choice, MOST_SCRATCH, &error);
    if (!ok) require_excuse(&error);
    ok = ok && plan.size <= MOST_OUTPUT;
    if (ok) {
        char buffer[BUFFER_BYTES];
        sink out = sink_new(buffer, sizeof buffer, collect, file);
        write_checkpoint(&out, &plan, NULL, NULL);
        ok = sink_flush(&out);
        if (!ok) require_excuse(&out.error);
    }
    REQUIRE(!ok || file->size == plan.size);
    if (ok && is_checked) check_output(document, byte_buffer_span(file), choice, &plan.changes);
    checkpoint_plan_free(&plan);
    return ok;
}

static bool rewrite_file(span bytes, const conditions *c, bool is_checked, byte_buffer *file) {
    test_heap heap = {0};
    tongs_options options = fuzz_options(&heap);
    options.max_work = MOST_WORK;
    options.flags = c->switches & TONGS_STATE_DICT;
    options.key = c->key;
    tongs_document *document;
    bool ok = tongs_open_memory(bytes.data, bytes.size, &options, &document, NULL) == TONGS_OK &&
              rewrite_document(document, c, is_checked, file);
    if (ok && tongs_tensor_count(document) > 1) last_input_held_tensors = true;
    tongs_close(document);
    require_clean_heap(&heap);
    return ok;
}

static void check_rewrite(span bytes, const conditions *c) {
    byte_buffer first = {0}, second = {0};
    if (rewrite_file(bytes, c, true, &first) && rewrite_file(bytes, c, false, &second))
        REQUIRE(span_equal(byte_buffer_span(&first), byte_buffer_span(&second)));
    byte_buffer_free(&first);
    byte_buffer_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    multipart mp;
    multipart_read_stretched(&mp, input_span(data, size));
    check_rewrite(mp.parts[0].bytes, &mp.conditions);

    const part stock[] = {
        {SPAN("data.pkl"), mp.parts[0].bytes}, STOCK("version", "3\n"), STOCK("data/s", STOCK_WEIGHTS)};
    part all[COUNT_OF(stock) + MOST_PARTS];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(stock); i++)
        if (multipart_part(&mp, stock[i].name.data, (span){0}).data == NULL) all[count++] = stock[i];
    for (size_t i = 1; i < mp.count; i++) all[count++] = mp.parts[i];
    byte_buffer zip = {0};
    pack_zip(&zip, SPAN("m/"), (parts){all, count}, false);
    check_rewrite(byte_buffer_span(&zip), &mp.conditions);
    byte_buffer_free(&zip);
    return 0;
}
