/* Records, in a zip and in the folder that it unzips to. */
#define _POSIX_C_SOURCE 200809L

#include <sys/stat.h>
#include <unistd.h>

#include "checks.h"

/* Into the folder `model`. */
static void unzip(const tongs_document *zip) {
    const tongs_record *r;
    for (size_t i = 0; (r = tongs_record_at(zip, i)) != NULL; i++) {
        const char *path = spelt("model/%s", r->name.data);
        for (const char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;)
            mkdir(spelt("%.*s", (int)(slash - path), path), 0700);
        tongs_storage *storage;
        const void *data;
        assert_int_equal(tongs_record_storage(zip, r, r->size, TONGS_UINT8, &storage, NULL), TONGS_OK);
        assert_int_equal(tongs_storage_data(storage, &data, NULL), TONGS_OK);
        scratch_write(path, (span){r->size > 0 ? data : "", (size_t)r->size});
        tongs_storage_release(storage);
    }
}

static void unzip_checkpoint(const char *notation) { unzip(opened(zip_checkpoint(pickled(notation)), NULL)); }

static void assert_same_when_unzipped(const char *path) {
    const tongs_document *zip = opened_path(path, NULL);
    unzip(zip);
    assert_true(tongs_is_checkpoint_folder("model"));
    const tongs_document *folder = opened_path("model", NULL);
    const tongs_report *report = tongs_document_report(zip);
    check_text(tongs_report_format(tongs_document_report(folder)), tongs_report_format(report));
    check_report(scanned_path("model", NULL), tongs_verdict_name(tongs_report_verdict(report)));
    check_text(rendered_names(folder), rendered_names(zip));
    for (size_t i = 0; i < tongs_tensor_count(zip); i++)
        check_text(rendered_tensor(tongs_tensor_at(folder, i)), rendered_tensor(tongs_tensor_at(zip, i)));
    const tongs_record *r;
    for (size_t i = 0; (r = tongs_record_at(zip, i)) != NULL; i++) {
        const tongs_record *twin = tongs_record_find(folder, r->name.data);
        assert_true(twin != NULL && twin->size == r->size && twin->kind == r->kind);
    }
}

static void a_checkpoint_is_the_same_unzipped(void **state) {
    (void)state;
    assert_same_when_unzipped(TONGS_CORPUS "/samples/checkpoint.pt");
}
static void torchscript_is_the_same_unzipped(void **state) {
    (void)state;
    assert_same_when_unzipped(TONGS_CORPUS "/samples/script.pt");
}
static void a_package_is_the_same_unzipped(void **state) {
    (void)state;
    assert_same_when_unzipped(TONGS_CORPUS "/cases/archives/package-script.pt");
}

static void a_record_gives_a_storage_of_any_dtype_that_fits(void **state) {
    (void)state;
    const tongs_document *document = opened(zip_checkpoint(pickled(TENSOR)), NULL);
    const tongs_record *r = tongs_record_find(document, "data/0");
    assert_true(r->kind == TONGS_RECORD_STORAGE && r->size == 24);
    assert_null(tongs_record_find(document, "archive/data/0"));
    assert_null(tongs_record_at(document, 3));
    tongs_storage *storage;
    assert_int_equal(tongs_record_storage(document, r, 2, TONGS_INT64, &storage, NULL), TONGS_OK);
    assert_true(tongs_storage_size(storage) == 16 && tongs_storage_dtype(storage) == TONGS_INT64);
    tongs_storage_release(storage);
    assert_int_not_equal(tongs_record_storage(document, r, 4, TONGS_INT64, &storage, NULL), TONGS_OK);
    assert_int_not_equal(tongs_record_storage(document, r, UINT64_C(1) << 61, TONGS_INT64, &storage, NULL), TONGS_OK);
    assert_int_equal(tongs_record_storage(document, r, 1, (tongs_dtype)63, &storage, NULL), TONGS_E_ARGUMENT);
    assert_null(storage);
    assert_null(tongs_record_at(opened(pickled("1"), NULL), 0));
}

static void a_short_storage_file_is_an_error(void **state) {
    (void)state;
    unzip_checkpoint(TENSOR);
    assert_int_equal(truncate("model/data/0", 23), 0);
    check_report(scanned_path("model", NULL), "malformed");
}

static void a_name_from_a_pickle_never_leaves_the_folder(void **state) {
    (void)state;
    unzip_checkpoint(TENSOR);
    scratch_write("outside", SIX_FLOATS);
    scratch_write("model/data.pkl", pickled("<('storage', torch.FloatStorage, '../../outside', 'cpu', 6)>"));
    check_report(scanned_path("model", OPTIONS(.flags = TONGS_FOLLOW_LINKS)), "invalid");
}

static void links_are_followed_only_on_request(void **state) {
    (void)state;
    unzip_checkpoint(TENSOR);
    scratch_write("outside", SIX_FLOATS);
    assert_int_equal(unlink("model/data/0") | symlink("../../outside", "model/data/0"), 0);
    check_report(scanned_path("model", NULL), "invalid");
    const tongs_options *following = OPTIONS(.flags = TONGS_FOLLOW_LINKS);
    check_text(rendered(tongs_document_root(opened_path("model", following))), "float32[2](1, 2)");
    assert_int_equal(symlink("..", "model/data/loop"), 0);
    check_report(scanned_path("model", following), "invalid");
}

static void every_file_of_a_folder_is_tried(void **state) {
    (void)state;
    unzip_checkpoint(TENSOR);
    scratch_write("model/data/notes.txt", pickled(PAYLOAD));
    check_report(scanned_path("model", NULL), "dangerous-call");
    assert_false(tongs_is_checkpoint_folder("."));
    assert_false(tongs_is_checkpoint_folder("model/data.pkl"));
}

static void a_fifo_in_a_folder_is_refused_without_waiting(void **state) {
    (void)state;
    unzip_checkpoint(TENSOR);
    assert_int_equal(unlink("model/data/0") | mkfifo("model/data/0", 0600), 0);
    check_report(scanned_path("model", NULL), "invalid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_checkpoint_is_the_same_unzipped),
        file_test(torchscript_is_the_same_unzipped),
        file_test(a_package_is_the_same_unzipped),
        file_test(a_record_gives_a_storage_of_any_dtype_that_fits),
        file_test(a_short_storage_file_is_an_error),
        file_test(a_name_from_a_pickle_never_leaves_the_folder),
        file_test(links_are_followed_only_on_request),
        file_test(every_file_of_a_folder_is_tried),
        file_test(a_fifo_in_a_folder_is_refused_without_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
