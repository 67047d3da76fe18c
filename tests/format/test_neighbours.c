/* Files that differ only in a name or a size from ones that are read in another way. */
#include "checks.h"

static span script_with(const char *name) {
    return TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")}, {name, SPAN("import os\n")});
}

static void only_an_extra_file_of_a_script_may_be_python(void **state) {
    (void)state;
    check_verdict(script_with("extra/a.py"), "safe");
    assert_int_not_equal(tongs_report_verdict(scanned(script_with("other/a.py"), NULL)), TONGS_SAFE);
}

static void each_key_of_a_large_dict_is_found(void **state) {
    (void)state;
    blob pickle = {0};
    blob_add(&pickle, SPAN("("));
    for (int i = 0; i < 100; i++) blob_add(&pickle, span_of(spelt("Vkey%d\nI%d\n", i, i)));
    blob_add(&pickle, SPAN("d."));
    const tongs_value *root = tongs_document_root(opened(kept(pickle), NULL));
    for (int i = 0; i < 100; i++) {
        assert_non_null(tongs_value_get(root, spelt("key%d", i)));
        assert_int_equal(tongs_value_int(tongs_value_get(root, spelt("key%d", i))), i);
    }
    assert_null(tongs_value_get(root, "key100"));
}

static void a_finding_quotes_short_bytes(void **state) {
    (void)state;
    check_finding(scanned(pickled("os.system(b'echo tongs')"), NULL), "b\"echo tongs\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(only_an_extra_file_of_a_script_may_be_python),
        file_test(each_key_of_a_large_dict_is_found),
        file_test(a_finding_quotes_short_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
