/* torch.save's three containers: the tar, the stream and the zip. */
#include "checks.h"

#define STREAM_STORAGE(view) "<('storage', torch.FloatStorage, '0', 'cpu', 6, " view ")>"

static span number(uint64_t n) { return little_endian(n, 8); }

/* Storage 1 is SIX_FLOATS, and tensor 9 has `size` elements from offset 1 of storage or view `storage_key`. */
static span legacy_tar(const char *views, int storage_key, uint64_t size, const char *object) {
    span storages =
        JOINED(pickled("1"), pickled("(1, 'cpu', torch.FloatStorage)"), number(6), SIX_FLOATS, pickled(views));
    span tensors = JOINED(pickled("1"), pickled(spelt("(9, %d, torch.FloatTensor)", storage_key)), SPAN("\1\0\0\0junk"),
                          number(size), number(1), number(1));
    return TAR({"sys_info", pickled("{'protocol_version': 1000}")}, {"pickle", pickled(object)}, {"tensors", tensors},
               {"storages", storages});
}

static const tongs_storage *storage_at(const tongs_document *document, size_t index) {
    return tongs_tensor_storage(tongs_tensor_at(document, index));
}

/* Closes the document, whose first two tensors lie on neighbouring slices of one element. */
static void assert_slices_outlive(tongs_document *document, const char *eight_bytes) {
    tongs_storage *slices[2] = {tongs_storage_retain(storage_at(document, 0)),
                                tongs_storage_retain(storage_at(document, 1))};
    tongs_close(document);
    const void *data[2];
    for (size_t i = 0; i < 2; i++) {
        char copy[4];
        assert_int_equal(tongs_storage_size(slices[i]), 4);
        assert_int_equal(tongs_storage_data(slices[i], &data[i], NULL), TONGS_OK);
        assert_int_equal(tongs_storage_read(slices[i], 0, copy, 4, 0, NULL), TONGS_OK);
        assert_memory_equal(copy, eight_bytes + 4 * i, 4);
    }
    assert_ptr_equal(tongs_storage_root(slices[0]), tongs_storage_root(slices[1]));
    assert_ptr_equal((const char *)data[0] + 4, data[1]);
    assert_memory_equal(data[0], eight_bytes, 4);
    tongs_storage_release(slices[0]);
    assert_memory_equal(data[1], eight_bytes + 4, 4);
    tongs_storage_release(slices[1]);
}

static void a_streams_slices_are_4_bytes_apart_and_outlive_the_document(void **state) {
    (void)state;
    tongs_document *document;
    assert_int_equal(tongs_open_path(TONGS_CORPUS "/cases/core/stream-storage-slices.pt", NULL, &document, NULL),
                     TONGS_OK);
    assert_slices_outlive(document, "\0\0\xC0\x3F\0\0\x20\x40");
}

static void a_tars_views_are_4_bytes_apart_and_outlive_the_document(void **state) {
    (void)state;
    scratch_write("views.pth", legacy_tar("[(2, 1, 2, 1), (3, 1, 3, 1)]", 1, 1, "[<'2'>, <'3'>]"));
    tongs_document *document;
    assert_int_equal(tongs_open_path("views.pth", NULL, &document, NULL), TONGS_OK);
    assert_slices_outlive(document, SIX_FLOATS.data + 8);
}

static void a_tensor_must_lie_inside_its_own_view(void **state) {
    (void)state;
    check_root(legacy_tar("[(2, 1, 2, 3)]", 2, 2, "<'9'>"), "float32[2](4, 5)");
    check_verdict(legacy_tar("[(2, 1, 2, 3)]", 2, 3, "<'9'>"), "malformed");
    check_verdict(legacy_tar("[(2, 1, 4, 3)]", 1, 1, "<'9'>"), "malformed");
    check_root(stream_checkpoint(pickled(TENSOR_ON(STREAM_STORAGE("('v', 3, 2)"))), true), "float32[2](4, 5)");
    check_verdict(stream_checkpoint(pickled(TENSOR_ON(STREAM_STORAGE("('v', 3, 1)"))), true), "malformed");
    check_verdict(stream_checkpoint(pickled(STREAM_STORAGE("('v', 5, 2)")), true), "malformed");
}

static void a_tars_ids_name_tensors_storages_and_classes(void **state) {
    (void)state;
    span file = legacy_tar(
        "[]", 1, 2,
        "<(torch.nn.modules.linear.Linear, 'linear.py', 'class Linear: pass')>@() with {'_modules': {}, '_parameters': "
        "{'weight': torch.nn.parameter.Parameter@() with (<'9'>, None, None, True, False)}, 'flat': <'1'>}");
    check_verdict(file, "safe");
    check_text(tongs_report_format(scanned(file, NULL)), "torch-tar");
    check_text(rendered_names(opened(file, NULL)), "weight:p flat");
    check_verdict(legacy_tar("[]", 1, 2, "<'7'>"), "malformed");
    check_verdict(legacy_tar("[]", 7, 2, "None"), "malformed");
    check_verdict(legacy_tar("[]", 1, 2, spelt("<'%040d'>", 9)), "malformed"); /* it would be read at each use */
}

static void a_streams_payloads_must_match_its_ids(void **state) {
    (void)state;
    span object = JOINED(stream_header(), pickled(STREAM_STORAGE("None")));
    check_verdict(JOINED(object, pickled("['0']"), number(6), SIX_FLOATS), "safe");
    check_verdict(JOINED(object, pickled("[]")), "malformed"); /* PyTorch gives uninitialised memory */
    check_verdict(JOINED(object, pickled("['0']"), number(5), SIX_FLOATS), "malformed");
    check_verdict(JOINED(object, pickled("['0', '1']"), number(6), SIX_FLOATS, number(0)), "malformed");
    check_root(stream_checkpoint(pickled("<('module', torch.nn.modules.linear.Linear, None, None)>"), false),
               "torch.nn.modules.linear.Linear");
}

static void a_zips_metadata_is_obeyed(void **state) {
    (void)state;
    member object = {"data.pkl", pickled("<('storage', torch.ShortStorage, '0', 'cpu', 2)>")},
           data = {"data/0", SPAN("\0\1\0\2")};
    check_root(TORCH_ZIP(object, data, {"byteorder", SPAN("big")}), "int16[2](1, 2)");
    check_root(TORCH_ZIP(object, data, {"byteorder", SPAN("little")}), "int16[2](256, 512)");
    check_verdict(TORCH_ZIP(object, data, {"byteorder", SPAN("big\n")}), "invalid");
    check_verdict(TORCH_ZIP(object, {"data/0", SPAN("\0\1\0\2\0\3")}), "malformed");
    check_text(rendered(tongs_document_details(opened(TORCH_ZIP(object, data), NULL))), "{'serialization_id': ''}");
    span with_id = TORCH_ZIP(object, data, {".data/serialization_id", SPAN("0123")});
    check_text(rendered(tongs_document_details(opened(with_id, NULL))), "{'serialization_id': '0123'}");
}

static void where_loaders_disagree_each_reading_is_judged(void **state) {
    (void)state;
    member harmless = {"data.pkl", pickled("'text of the same length.'")}, hostile = {"data.pkl", pickled(PAYLOAD)};
    assert_int_equal(harmless.bytes.size, hostile.bytes.size); /* so that PyTorch reads the first of two zips */
    check_verdict(TORCH_ZIP(harmless, harmless), "ambiguous");
    check_verdict(TORCH_ZIP(harmless, hostile), "dangerous-call");
    check_verdict(TORCH_ZIP(hostile, harmless), "dangerous-call");
    check_verdict(TORCH_ZIP(harmless, {"DATA.PKL", hostile.bytes}), "dangerous-call");
    check_verdict(JOINED(TORCH_ZIP(harmless), TORCH_ZIP(hostile)), "dangerous-call");
    check_verdict(JOINED(TORCH_ZIP(hostile), TORCH_ZIP(harmless)), "dangerous-call");
    check_verdict(JOINED(SPAN("a note"), TORCH_ZIP(hostile)), "dangerous-call");
    check_verdict(JOINED(stream_checkpoint(harmless.bytes, false), TORCH_ZIP(hostile)), "dangerous-call");
    check_verdict(TAR({"cos\nsystem\n(Vecho tongs\ntR.", SPAN("")}), "dangerous-call");
    check_verdict(TORCH_ZIP(harmless, {"../a", SPAN("")}), "unsafe-path");
}

/* torch.load would unpickle the first in Python, and would not swap the bytes of the second. */
static void a_record_that_decides_the_reading_is_stored_as_pytorch_asks_for_it(void **state) {
    (void)state;
    member data = {"data.pkl", pickled("None")};
    check_verdict(TORCH_ZIP(data, {"./constants.pkl", pickled("()")}), "ambiguous");
    check_verdict(TORCH_ZIP(data, {"./byteorder", SPAN("big")}), "ambiguous");
    check_verdict(TORCH_ZIP(data, {"/constants.pkl", pickled("()")}), "ambiguous");
    check_verdict(TORCH_ZIP(data, {"byteorder", SPAN("big")}, {"extra/./notes", SPAN("")}), "safe");
}

static void weights_are_not_taken_for_pickles(void **state) {
    (void)state;
    span payload = pickled(PAYLOAD);
    span object = pickled(spelt("<('storage', torch.ByteStorage, '0', 'cpu', %zu)>", payload.size));
    check_verdict(TORCH_ZIP({"data.pkl", object}, {"data/0", payload}), "safe");
    check_verdict(TORCH_ZIP({"data.pkl", object}, {"data/0", payload}, {"data/1", payload}), "dangerous-call");
}

static void a_flipped_bit_is_found_when_the_tensor_is_copied(void **state) {
    (void)state;
    span sound = zip_checkpoint(pickled(STORAGE));
    blob file = {0};
    blob_add(&file, sound);
    size_t at = 0;
    while (!span_starts(span_after(sound, at), SIX_FLOATS)) at++;
    file.data[at] ^= 1;
    const tongs_tensor *t = tongs_tensor_at(opened(kept(file), NULL), 0);
    uint64_t offset;
    assert_int_equal(tongs_storage_file_offset(tongs_tensor_storage(t), &offset, NULL), TONGS_OK);
    assert_int_equal(offset, at);
    char bytes[24];
    tongs_error error;
    assert_int_equal(tongs_tensor_read(t, 0, bytes, sizeof bytes, TONGS_READ_UNCHECKED, NULL), TONGS_OK);
    assert_int_equal(tongs_tensor_read(t, 0, bytes, sizeof bytes, 0, &error), TONGS_E_CHECKSUM);
    assert_string_equal(error.record, "data/0");
}

static span untyped_as(const char *dtype, span order) {
    span tensor =
        pickled(spelt("torch._utils._rebuild_tensor_v3(<('storage', torch.storage.UntypedStorage, '0', 'cpu', "
                      "4)>, 0, (2), (1), False, " HOOKS ", torch.%s)",
                      dtype));
    return TORCH_ZIP({"data.pkl", tensor}, {"data/0", SPAN("\0\1\0\2")}, {"byteorder", order});
}

static void big_endian_elements_of_an_untyped_storage_are_refused(void **state) {
    (void)state;
    check_verdict(untyped_as("uint16", SPAN("little")), "safe");
    check_verdict(untyped_as("uint16", SPAN("big")), "unsupported");
    check_verdict(untyped_as("bits16", SPAN("big")), "unsupported");
    check_verdict(untyped_as("float8_e5m2", SPAN("big")), "safe");
}

static void an_npzs_names_clash_only_if_numpy_finds_them_equal(void **state) {
    (void)state;
    span array = npy_of("'<f4'", 6, SIX_FLOATS), hostile = npy_of("'|O'", 1, pickled(PAYLOAD));
    check_verdict(ZIP({"a.npy", array}, {"./a.npy", array}), "safe");
    check_verdict(ZIP({"a.npy", array}, {"./a.npy", hostile}), "dangerous-call");
    check_verdict(ZIP({"a.npy", array}, {"./a.npy", array}, {"./a.npy", array}), "ambiguous");
    check_verdict(ZIP({"a.npy", array}, {"./a.npy", array}, {"notes", SPAN("")}), "ambiguous");
}

static void objects_in_a_nested_subarray_make_the_array_a_pickle(void **state) {
    (void)state;
    check_verdict(npy_of("[('a', ('|O', (2,)), (1,))]", 1, pickled(PAYLOAD)), "dangerous-call");
    check_verdict(npy_of("[('a', ('<f4', (3,)), (2,))]", 1, SIX_FLOATS), "safe");
    check_verdict(npy_of("[('a', ('<f4', (4,)), (2,))]", 1, SIX_FLOATS), "malformed");
    check_verdict(npy_of("[('a', ('<i8', '|O'))]", 3, SIX_FLOATS), "unsupported");
    check_verdict(npy_of("[('\\U00110000', '<f4')]", 6, SIX_FLOATS), "malformed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_streams_slices_are_4_bytes_apart_and_outlive_the_document),
        file_test(a_tars_views_are_4_bytes_apart_and_outlive_the_document),
        file_test(a_tensor_must_lie_inside_its_own_view),
        file_test(a_tars_ids_name_tensors_storages_and_classes),
        file_test(a_streams_payloads_must_match_its_ids),
        file_test(a_zips_metadata_is_obeyed),
        file_test(big_endian_elements_of_an_untyped_storage_are_refused),
        file_test(an_npzs_names_clash_only_if_numpy_finds_them_equal),
        file_test(objects_in_a_nested_subarray_make_the_array_a_pickle),
        file_test(where_loaders_disagree_each_reading_is_judged),
        file_test(a_record_that_decides_the_reading_is_stored_as_pytorch_asks_for_it),
        file_test(weights_are_not_taken_for_pickles),
        file_test(a_flipped_bit_is_found_when_the_tensor_is_copied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
