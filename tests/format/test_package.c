/* torch.package, as each generation of its exporter wrote it. */
#include "checks.h"

#define KEYED(class, key, count) "<('storage', torch." class ", " key ", 'cpu', " count ")>"
#define UNPACKAGE "torch.jit._script.unpackage_script_module"

static void each_generation_names_its_storages(void **state) {
    (void)state;
    static const struct {
        const char *tensor, *record;
    } generations[] = {
        {TENSOR_ON(KEYED("FloatStorage", "'94367'", "6")), ".data/94367.storage"},
        {TENSOR_ON(KEYED("FloatStorage", "0", "6")), ".data/0.storage"},
        {"torch._utils._rebuild_tensor_v3(" KEYED("storage.UntypedStorage", "0",
                                                  "24") ", 0, (2), (1), False, None, torch.float32)",
         ".data/0.storage"},
    };
    for (size_t i = 0; i < COUNT_OF(generations); i++) {
        span object = pickled(spelt("{'w': %s}", generations[i].tensor));
        span file = PACKAGE({"a/one.pkl", object}, {"a/two", object}, {generations[i].record, SIX_FLOATS});
        check_verdict(file, "safe");
        const tongs_document *document = opened(file, NULL);
        check_text(rendered_names(document), "a/one.pkl.w a/two.w");
        check_text(rendered_tensor(tongs_tensor_at(document, 1)), "float32[2](1, 2)");
        assert_ptr_equal(tongs_storage_root(tongs_tensor_storage(tongs_tensor_at(document, 0))),
                         tongs_storage_root(tongs_tensor_storage(tongs_tensor_at(document, 1))));
    }
    check_verdict(PACKAGE({"a", pickled(KEYED("FloatStorage", "0", "7"))}, {".data/0.storage", SIX_FLOATS}),
                  "malformed");
}

static bool gives_one_object(const char *first_id, const char *second_id) {
    span file = PACKAGE({"a", pickled(spelt("[<('reduce_package', %s m.f, (7))>, <('reduce_package', %s m.f, (7))>]",
                                            first_id, second_id))});
    check_verdict(file, "unchecked-call");
    check_root(file, "{'a': [m.f(7), m.f(7)]}");
    const tongs_value *pair = tongs_value_get(tongs_document_root(opened(file, NULL)), "a");
    return tongs_value_identity(tongs_value_item(pair, 0)) == tongs_value_identity(tongs_value_item(pair, 1));
}

static void reduce_package_is_an_inert_call_and_equal_ids_give_one_object(void **state) {
    (void)state;
    assert_false(gives_one_object("", ""));
    assert_false(gives_one_object("0,", "1,"));
    assert_true(gives_one_object("1,", "1,"));
    check_verdict(PACKAGE({"a", pickled("<('reduce_package', os.system, ())>")}), "dangerous-call");
    /* The importer is passed first, so not even a known function is given what it seems to be. */
    check_verdict(PACKAGE({"a", pickled("<('reduce_package', 0, builtins.set, ([1]))>")}), "unchecked-call");
    check_verdict(PACKAGE({"a", pickled("<('other', 1)>")}), "malformed");
}

static span package_with_script(const char *id, const char *code) {
    return PACKAGE(
        {"a", pickled(spelt("<('reduce_package', 0, " UNPACKAGE ", ('%s'))>", id))}, {".data/0.storage", SIX_FLOATS},
        {".data/ts_code/0/data.pkl",
         pickled("__torch__.M@() with {'w': " TENSOR_ON(KEYED("FloatStorage", "'0.storage'", "6")) "}")},
        {".data/ts_code/0/constants.pkl", pickled("()")}, {".data/ts_code/code/__torch__.py", span_of(code)});
}

static void an_embedded_script_module_is_read_and_judged(void **state) {
    (void)state;
    const char *code = "class M(Module):\n  __parameters__ = [\"w\", ]\n";
    check_verdict(package_with_script("0", code), "safe");
    check_text(rendered_names(opened(package_with_script("0", code), NULL)), "a.w:p");
    check_verdict(package_with_script("1", code), "malformed");
    check_verdict(package_with_script("0", "class M(Module):\n  a : Final[int] = f()\n"), "script-runs");
}

static void resources_source_and_modules_are_listed(void **state) {
    (void)state;
    span file = PACKAGE({"a/labels.txt", SPAN("cat\ndog\n")}, {"a/b.py", SPAN("from _mock import MockedObject\n")},
                        {"a/c", pickled("1")});
    check_verdict(file, "carries-code");
    const tongs_document *document = opened(file, NULL);
    check_text(rendered(tongs_document_root(document)), "{'a/c': 1}");
    check_text(rendered(tongs_value_get(tongs_document_details(document), "extern_modules")),
               "['torch', 'collections']");
    check_text(rendered(tongs_value_get(tongs_document_details(document), "mocked_modules")), "['a.b']");
    assert_int_equal(tongs_record_find(document, "a/labels.txt")->kind, TONGS_RECORD_RESOURCE);
    assert_int_equal(tongs_record_find(document, "a/b.py")->kind, TONGS_RECORD_SOURCE);
    assert_int_equal(tongs_record_find(document, "a/c")->kind, TONGS_RECORD_PICKLE);
    check_verdict(PACKAGE({"a/__init__.py", SPAN("")}, {"a/labels.txt", SPAN("cat\ndog\n")}), "safe");
}

static void a_storage_that_is_also_a_pickle_can_be_loaded_as_a_resource(void **state) {
    (void)state;
    check_verdict(PACKAGE({"a", pickled("1")}, {".data/0.storage", pickled(PAYLOAD)}), "dangerous-call");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(each_generation_names_its_storages),
        file_test(reduce_package_is_an_inert_call_and_equal_ids_give_one_object),
        file_test(an_embedded_script_module_is_read_and_judged),
        file_test(resources_source_and_modules_are_listed),
        file_test(a_storage_that_is_also_a_pickle_can_be_loaded_as_a_resource),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
