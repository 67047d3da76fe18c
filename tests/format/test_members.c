/* Which format an archive or a folder has, and what becomes of each of its records. */
#define _POSIX_C_SOURCE 200809L

#include <sys/stat.h>
#include <unistd.h>

#include "samples.h"

static void a_format_needs_all_of_its_records_in_its_own_kind_of_archive(void **state) {
    (void)state;
    span none = pickled("None"), three = SPAN("3");
    check_format(ZIP({"storages", none}), "bundle");
    check_format(TAR({"storages", none}), "torch-tar");
    check_format(TAR({"sys_info", none}), "torch-tar");
    check_format(TAR({"tensors", none}), "bundle");
    check_format(TAR({"constants.pkl", none}, {"version", three}), "bundle");
    check_format(ZIP({"constants.pkl", none}, {".data/version", three}), "torchscript");
    check_format(ZIP({".data/0.storage", none}), "bundle");
    check_scan(PACKAGE({"data.pkl", none}), "valid both as torch-zip and as torch-package");
}

static void the_top_folder_is_the_first_or_none_or_one_with_a_version(void **state) {
    (void)state;
    span none = pickled("None"), three = SPAN("3");
    check_format(TAR({"a/data.pkl", none}, {"a/data/0", three}), "torch-zip");
    check_format(ZIP({"a/note", three}, {"data.pkl", none}, {"version", three}), "torch-zip");
    check_format(ZIP({"note", three}, {"a/data.pkl", none}, {"a/data/0", three}), "bundle");
    check_format(TAR({"a", three}, {"adata.pkl", none}, {"aversion", three}), "bundle");
    check_format(ZIP({"a/data.pkl", BROKEN}, {"a/version", three}, {"b.pkl", none}), "torch-zip");
}

static void pytorch_finds_a_record_by_its_stored_name_in_any_case(void **state) {
    (void)state;
    span none = pickled("None"), three = SPAN("3");
    check_scan(TORCH_ZIP({"DATA.PKL", none}), "only loaders that ignore case");
    check_scan(ZIP({"a\\b/version", three}, {"a\\\\b/data.pkl", none}), "PyTorch does not find it");
    check_scan(TAR({"data.pkl", none}, {"version", three}, {"a", three}, {"A", three}), NULL);
}

static void weights_are_spared_under_each_writers_name(void **state) {
    (void)state;
    static const char *const names[] = {"0.storage", "weight_1", "tensor_2", "storages", "tensors", "a.distcp"};
    span payload = pickled(PAYLOAD);
    for (size_t i = 0; i < COUNT_OF(names); i++) check_scan_at(names[i], zip_with_storage(names[i], payload), NULL);
    span object = pickled(spelt("<('storage', torch.ByteStorage, '0', 'cpu', %zu)>", payload.size));
    check_scan(PACKAGE({"a", object}, {".data/0.storage", payload}), NULL);
    span with_package = TORCH_ZIP({"data.pkl", object}, {"data/0", payload}, {"b/.data/extern_modules", SPAN("")});
    check_report(scanned(with_package, NULL), "dangerous-call");
    scratch_write("a.npy", zip_with_storage("0", payload));
    check_report(scanned_path("a.npy", NULL), "dangerous-call");
}

static void code_is_known_by_the_ending_of_its_name(void **state) {
    (void)state;
    check_rules(ZIP({"a.so", SPAN("")}), "carries-code");
    check_rules(ZIP({"so", SPAN("")}, {"__MACOSX/._a.py", SPAN("")}), "");
}

static const char *first_key(span file) {
    return tongs_value_text(tongs_value_key(tongs_document_root(opened(file, NULL)), 0)).data;
}

static void a_bundle_lists_a_members_details_only_if_they_may_hold_tensors(void **state) {
    (void)state;
    span script = TORCH_ZIP({"data.pkl", pickled("1")}, {"constants.pkl", pickled("(2)")});
    check_root(ZIP({"a", script}, {"b", SCRIPT_ZIP({"note", SPAN("")})}, {"c", PACKAGE({"d", pickled("3")})}),
               "{'a': 1, 'a.constants': (2), 'b': None, 'c': {'d': 3}}");
    span array = npy_of("'|u1'", 0, SPAN(""));
    check_text(first_key(ZIP({"a.npy/.", array})), "a");
    check_text(first_key(ZIP({"./\xE9.npy", array})), first_key(ZIP({"\xE9.npy", array})));
}

static span with_wrong_crc(const char *name, span start, size_t size) {
    span content = JOINED(start, SPAN("sound"), zeros(size - start.size - 5));
    return altered(TORCH_ZIP({name, content}), SPAN("sound"), SPAN("wrong"));
}

static void a_record_past_a_mebibyte_is_checked_at_once_only_if_it_must_be_a_pickle(void **state) {
    (void)state;
    enum { MEBIBYTE = 1 << 20 };
    check_rules(with_wrong_crc("a", SPAN("N.\1"), MEBIBYTE), "bad-checksum");
    check_rules(with_wrong_crc("data.pkl", SPAN("N.\1"), MEBIBYTE + 1), "bad-checksum");
    /* Nor does a record of a sound zip cost work for its size. */
    check_report(scanned(with_wrong_crc("a", SPAN("N.\1"), MEBIBYTE + 1), OPTIONS(.max_work = 50000)), "safe");
}

static void a_record_with_a_wrong_crc_is_judged_all_the_same(void **state) {
    (void)state;
    check_scan(altered(SCRIPT_ZIP({"code/__torch__.py", SPAN("a = b\n")}), SPAN("a = b"), SPAN("f(ab)")),
               "may evaluate this line");
    check_rules(altered(SCRIPT_ZIP({"bytecode.pkl", pickled("'sound'")}), SPAN("sound"), SPAN("wrong")),
                "bad-checksum unchecked-state");
    span zip = ZIP({"a", SPAN("")}, {"b", pickled("1")});
    check_report(scanned(overwritten(zip, 31, SPAN("lost")), NULL), "invalid");
    check_rules(altered(ZIP({"a.tar", TAR({"b", SPAN("sound")})}), SPAN("sound"), SPAN("wrong")), "bad-checksum");
}

static void a_long_record_of_a_file_is_not_held_in_memory(void **state) {
    (void)state;
    scratch_write("a.pt", zip_checkpoint(JOINED(pickled("1"), zeros(1 << 20))));
    check_report(scanned_path("a.pt", OPTIONS(.max_memory = 1 << 20)), "safe");
    scratch_write("a.pt", zip_checkpoint(JOINED(pickled("1"), zeros(20000))));
    check_report(scanned_path("a.pt", NULL), "safe");
}

static void a_folder_is_one_checkpoint_only_with_the_files_of_one(void **state) {
    (void)state;
    scratch_write("archive_format", SPAN("pt2"));
    scratch_write(".metadata", SPAN(""));
    assert_false(tongs_is_checkpoint_folder("."));
    for (int i = 0; i < 30; i++) scratch_write(spelt("%d.%s", i, i == 15 ? "distcp" : "txt"), SPAN(""));
    assert_true(tongs_is_checkpoint_folder("."));
}

static void a_folder_is_read_at_its_top_and_follows_no_link(void **state) {
    (void)state;
    assert_int_equal(mkdir("a", 0700), 0);
    scratch_write("a/data.pkl", pickled("2"));
    scratch_write("a/version", SPAN("3"));
    scratch_write("data.pkl", pickled("1"));
    scratch_write("version", SPAN("3"));
    const tongs_document *document = opened_path(".", NULL);
    check_text(rendered(tongs_document_root(document)), "1");
    assert_int_equal(tongs_document_check_unchanged(document, NULL), TONGS_OK);
    scratch_write("data.pkl", pickled(STORAGE));
    assert_int_equal(tongs_document_check_unchanged(document, NULL), TONGS_E_IO);
    assert_int_equal(mkdir("data", 0700), 0);
    assert_int_equal(symlink("../version", "data/0"), 0);
    check_finding(scanned_path(".", NULL), "storage `data/0` is a link or a device; --follow-links");
    scratch_write("data.pkl", pickled("1"));
    check_report(scanned_path(".", NULL), "invalid");
}

static void a_document_notices_that_its_file_has_changed(void **state) {
    (void)state;
    scratch_write("a.pkl", pickled("1"));
    const tongs_document *document = opened_path("a.pkl", NULL);
    assert_int_equal(tongs_document_check_unchanged(document, NULL), TONGS_OK);
    scratch_write("a.pkl", pickled("[1, 2]"));
    assert_int_equal(tongs_document_check_unchanged(document, NULL), TONGS_E_IO);
}

#define UNPACKAGED(id) "<('reduce_package', 0, torch.jit._script.unpackage_script_module, ('" id "'))>"

static const char *detail_of(span file, const char *name) {
    return rendered(tongs_value_get(tongs_document_details(opened(file, NULL)), name));
}

static void a_packages_script_modules_are_those_in_their_own_folder(void **state) {
    (void)state;
    const char *id = repeated(SPAN("1"), 256).data;
    check_scan(
        PACKAGE({"a", pickled(spelt(UNPACKAGED("%s"), id))}, {spelt(".data/ts_code/%s/data.pkl", id), pickled("None")}),
        NULL);
    check_scan(PACKAGE({"a", pickled(UNPACKAGED("0"))}, {"other/ts_code/0/data.pkl", pickled("None")}),
               "lacks a ScriptModule");
    check_scan(PACKAGE({"a", pickled("[<('reduce_package', 0, m.f, ())>, " UNPACKAGED("0") "]")}),
               "lacks a ScriptModule");
    check_scan(PACKAGE({"a", pickled("[<('reduce_package', 0, m.f, ())>, <('reduce_package', 0, 5, ())>]")}),
               "is not understood");
    check_rules(PACKAGE({".data/ts_code/0/constants.pkl", BROKEN}, {"a", BROKEN}), "malformed malformed");
    check_text(detail_of(PACKAGE({".data/ts_code/0/constants.pkl", pickled("(1)")}), "constants"), "{'0': (1)}");
    check_root(ZIP({"p/.data/extern_modules", SPAN("")}, {"p/.data/version", SPAN("6")}, {"b", pickled("1")}),
               "{'p': {}, 'b': 1}");
}

static void a_mock_is_a_short_module_with_the_exporters_first_line(void **state) {
    (void)state;
    span mock = JOINED(SPAN("from _mock import MockedObject"), repeated(SPAN("\n"), 256));
    span file = PACKAGE({"a.py", span_head(mock, 255)}, {"b.py", span_head(mock, 256)}, {"c.py", SPAN("x = 1\n")});
    check_text(detail_of(file, "mocked_modules"), "['a']");
}

#define ARRAY_IN(name) "joblib.numpy_pickle.NDArrayWrapper@() with {'filename': '" name "', 'subclass': numpy.ndarray}"

static void a_pickle_may_name_each_file_beside_it_again_but_none_elsewhere(void **state) {
    (void)state;
    scratch_write("a", npy_of("'|u1'", 1, SPAN("\1")));
    scratch_write("b", npy_of("'|u1'", 1, SPAN("\2")));
    scratch_write("c", pickled("[" ARRAY_IN("a") ", " ARRAY_IN("b") ", " ARRAY_IN("b") "]"));
    check_text(rendered(tongs_document_root(opened_path("c", NULL))), "[uint8[1](1), uint8[1](2), uint8[1](2)]");
    scratch_write("c", pickled(ARRAY_IN("folder/a")));
    check_report(scanned_path("c", NULL), "unjudged-file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_format_needs_all_of_its_records_in_its_own_kind_of_archive),
        file_test(the_top_folder_is_the_first_or_none_or_one_with_a_version),
        file_test(pytorch_finds_a_record_by_its_stored_name_in_any_case),
        file_test(weights_are_spared_under_each_writers_name),
        file_test(code_is_known_by_the_ending_of_its_name),
        file_test(a_bundle_lists_a_members_details_only_if_they_may_hold_tensors),
        file_test(a_record_past_a_mebibyte_is_checked_at_once_only_if_it_must_be_a_pickle),
        file_test(a_record_with_a_wrong_crc_is_judged_all_the_same),
        file_test(a_long_record_of_a_file_is_not_held_in_memory),
        file_test(a_folder_is_one_checkpoint_only_with_the_files_of_one),
        file_test(a_folder_is_read_at_its_top_and_follows_no_link),
        file_test(a_document_notices_that_its_file_has_changed),
        file_test(a_packages_script_modules_are_those_in_their_own_folder),
        file_test(a_mock_is_a_short_module_with_the_exporters_first_line),
        file_test(a_pickle_may_name_each_file_beside_it_again_but_none_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
