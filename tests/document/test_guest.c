/* What a host program relies on: its mappings, its stack, reading again, and being told of a changed file. */
#define _POSIX_C_SOURCE 200809L

#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "checks.h"
#include "corpus.h"
#include "fingerprint.h"

static const void *data_of(const tongs_document *d, size_t index) {
    const void *data;
    assert_int_equal(tongs_storage_data(tongs_tensor_storage(tongs_tensor_at(d, index)), &data, NULL), TONGS_OK);
    return data;
}

static uint64_t file_offset_of(const tongs_document *d, size_t index) {
    uint64_t offset;
    assert_int_equal(tongs_storage_file_offset(tongs_tensor_storage(tongs_tensor_at(d, index)), &offset, NULL),
                     TONGS_OK);
    return offset;
}

static void all_storages_lie_in_one_mapping(void **state) {
    (void)state;
    const tongs_document *d = opened_path(TONGS_CORPUS "/samples/checkpoint.pt", NULL);
    assert_true(tongs_storage_number(tongs_tensor_storage(tongs_tensor_at(d, 1))) > 0);
    for (size_t i = 1; i < tongs_tensor_count(d); i++)
        assert_int_equal((uintptr_t)data_of(d, i) - file_offset_of(d, i),
                         (uintptr_t)data_of(d, 0) - file_offset_of(d, 0));
}

/* ---- A changed input ---- */

static void require_change_is_noticed(const char *input, const char *changed) {
    const tongs_document *d = opened_path(input, NULL);
    tongs_error error;
    assert_int_equal(tongs_document_check_unchanged(d, &error), TONGS_OK);
    struct stat before;
    assert_int_equal(stat(changed, &before), 0);
    before.st_mtim.tv_sec++; /* a real write may fall within one tick of the file system's clock */
    assert_int_equal(utimensat(AT_FDCWD, changed, (struct timespec[]){before.st_atim, before.st_mtim}, 0), 0);
    assert_int_equal(tongs_document_check_unchanged(d, &error), TONGS_E_IO);
    assert_error(&error, TONGS_E_IO, "has changed");
}

static void a_change_to_any_file_of_the_input_is_noticed(void **state) {
    (void)state;
    span shard = zip_checkpoint(pickled("{'w': " TENSOR "}"));
    scratch_write("shard.bin", shard);
    scratch_write("model.index.json", SPAN("{\"weight_map\": {\"w\": \"shard.bin\"}}"));
    assert_int_equal(mkdir("folder", 0700) | mkdir("folder/data", 0700), 0);
    scratch_write("folder/data.pkl", pickled(TENSOR));
    scratch_write("folder/data/0", SIX_FLOATS);
    scratch_write("folder/version", SPAN("3\n"));
    require_change_is_noticed("shard.bin", "shard.bin");
    require_change_is_noticed("model.index.json", "model.index.json");
    require_change_is_noticed("model.index.json", "shard.bin");
    require_change_is_noticed("folder", "folder/data/0");
    assert_int_equal(tongs_document_check_unchanged(opened(shard, NULL), NULL), TONGS_OK);
}

static void an_open_file_is_not_changed_by_a_new_one_of_its_name(void **state) {
    (void)state;
    scratch_write("model", zip_checkpoint(pickled(TENSOR)));
    const tongs_document *d = opened_path("model", NULL);
    assert_int_equal(unlink("model"), 0);
    scratch_write("model", SPAN("another"));
    assert_int_equal(tongs_document_check_unchanged(d, NULL), TONGS_OK);
}

/* ---- Reading again ---- */

/* Each pass decodes the stream afresh, and all of them together cost several times what the file earns. */
static void a_host_may_read_a_compressed_document_again_and_again(void **state) {
    (void)state;
    enum { SIDE = 1024, PASSES = 40 };
    static const codec codecs[] = {CODEC_GZIP, CODEC_XZ, CODEC_ZSTD};
    span pickle = pickled("torch._utils._rebuild_tensor_v2(<('storage', torch.ByteStorage, '0', 'cpu', 1048576)>, 0, "
                          "(1024, 1024), (1, 1024), False, " HOOKS ")");
    span weights = repeated(SPAN("\1\2"), SIDE * SIDE / 2);
    span plain = TORCH_ZIP({"data.pkl", pickle}, {"data/0", weights}, {"padding", kept(blob_of_noise(1, 8000))});
    uint8_t *copy = malloc(weights.size);
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        span file = packed(codecs[i], plain);
        if (file.size == 0) continue;
        uint64_t memory = codecs[i] == CODEC_GZIP ? 2 << 20 : 12 << 20; /* too little to keep all the bytes */
        const tongs_document *d =
            opened(file, OPTIONS(.max_memory = memory, .max_work = 1 << 16, .max_expansion = 1 << 22));
        for (size_t pass = 0; pass < PASSES; pass++) {
            assert_int_equal(tongs_tensor_read(tongs_tensor_at(d, 0), 0, copy, weights.size, 0, NULL), TONGS_OK);
            assert_true(copy[SIDE - 1] == 1 && copy[SIDE] == 2);
        }
    }
    free(copy);
}

static void a_host_may_make_one_graph_after_another(void **state) {
    (void)state;
    span file = JOINED(SPAN("\x80\2("), repeated(SPAN("]Na"), 1000), SPAN("l."));
    const tongs_document *d = opened(file, OPTIONS(.max_work = 10000));
    for (size_t i = 0; i < 200; i++) {
        tongs_graph *graph;
        assert_int_equal(tongs_graph_new(d, NULL, 0, &graph, NULL), TONGS_OK);
        tongs_graph_free(graph);
    }
}

/* ---- The stack ---- */

typedef struct stack_trial {
    const char *path;
    uint64_t max_nesting;
    tongs_verdict verdict;
} stack_trial;

static void *scan_and_load(void *user) {
    stack_trial *t = user;
    /* The traps for time go no deeper for being allowed more of it. */
    const tongs_options *options = OPTIONS(.max_nesting = t->max_nesting, .max_work = 1 << 21);
    tongs_report *report;
    if (tongs_scan_path(t->path, options, &report, NULL) == TONGS_OK) t->verdict = tongs_report_verdict(report);
    tongs_report_free(report);
    tongs_document *document;
    if (tongs_open_path(t->path, options, &document, NULL) == TONGS_OK) (void)fingerprint_of(document);
    tongs_close(document);
    return NULL;
}

/* A call that needs more ends the test at the guard page. Sanitizers make every frame larger. */
static tongs_verdict verdict_on_stated_stack(const char *path, size_t max_nesting) {
    size_t stated = TONGS_STACK_SIZE + (max_nesting - 8) * (24 << 10);
    stack_trial t = {path, max_nesting, TONGS_INVALID};
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, TONGS_SANITIZED ? 4 * stated : stated), 0);
    assert_int_equal(pthread_attr_setguardsize(&attributes, 1 << 20), 0);
    assert_int_equal(pthread_create(&thread, &attributes, scan_and_load, &t), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    return t.verdict;
}

static span in_zip(span inner) { return ZIP({"inner.pt", inner}); }
static span in_tar(span inner) { return TAR({"inner.pt", inner}); }
static span in_gzip(span inner) { return packed(CODEC_GZIP, inner); }
static span in_checkpoint(span inner) { return TORCH_ZIP({"data.pkl", pickled("None")}, {"extra", inner}); }

static span as_bytes(span inner) { return JOINED(SPAN("B"), little_endian(inner.size, 4), inner); }
static span in_pickle(span inner) { return JOINED(SPAN("\x80\3"), as_bytes(inner), SPAN(".")); }

static span in_storage(span inner) {
    span pickle = JOINED(SPAN("\x80\3ctorch.storage\n_load_from_bytes\n"), as_bytes(inner), SPAN("\x85R."));
    return zip_checkpoint(pickle);
}

static void run_on_stated_stack(const char *path, void *user) {
    (void)user;
    (void)verdict_on_stated_stack(path, 8);
}

static void no_file_needs_more_than_the_stated_stack(void **state) {
    (void)state;
    static span (*const wrappers[])(span) = {in_zip, in_tar, in_gzip, in_checkpoint, in_pickle, in_storage};
    for (size_t i = 0; i < COUNT_OF(wrappers); i++) {
        span files[] = {zip_checkpoint(pickled(PAYLOAD)), zip_checkpoint(pickled(TENSOR))};
        for (size_t depth = 1; depth <= 33; depth++) {
            for (size_t k = 0; k < COUNT_OF(files); k++) {
                files[k] = wrappers[i](files[k]);
                scratch_write("nested", files[k]);
                tongs_verdict verdict = verdict_on_stated_stack("nested", depth <= 9 ? 8 : 32);
                if (k == 0 && (depth == 3 || depth == 15))
                    assert_int_equal(verdict, TONGS_DANGEROUS); /* it goes deep */
            }
        }
    }
    corpus_visit("cases/*/*", wants_all_tests() ? 1 : 4, run_on_stated_stack, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(all_storages_lie_in_one_mapping),
        file_test(a_change_to_any_file_of_the_input_is_noticed),
        file_test(an_open_file_is_not_changed_by_a_new_one_of_its_name),
        file_test(a_host_may_read_a_compressed_document_again_and_again),
        file_test(a_host_may_make_one_graph_after_another),
        file_test(no_file_needs_more_than_the_stated_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
