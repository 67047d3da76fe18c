/* What libtorch's unpickler and Python's wrapper make of a TorchScript archive's values. Under PyTorch 2.13, files of
 * these kinds ran their own methods in loading or in state_dict, or were read otherwise than tongs reads them. */
#include "checks.h"

#define SUBMODULE "__torch__.S@() with {}"
#define CLASSES "class S(Module):\n  a : int\nclass M(Module):\n"
#define BUFFER "  __buffers__ = [\"b\", ]\n"

static span script_of(const char *code, span pickle) {
    return TORCH_ZIP({"data.pkl", pickle}, {"data/0", SIX_FLOATS}, {"constants.pkl", pickled("()")},
                     {"code/__torch__.py", span_of(code)});
}

static span module_of(const char *code, const char *attributes) {
    return script_of(code, pickled(spelt("__torch__.M@() with {%s}", attributes)));
}

static void a_submodule_may_not_replace_what_the_wrapper_keeps(void **state) {
    (void)state;
    static const example attributes[] = {
        {"'train': " SUBMODULE ", 'size': " SUBMODULE ", 'parts': [" SUBMODULE "]", "safe"},
        {"'_c': 1, '_flat_weights': [" TENSOR ", None], '_is_full_backward_hook': None", "safe"},
        {"'_c': " SUBMODULE, "unchecked-state"},
        {"'_state_dict_hooks': " SUBMODULE, "unchecked-state"},
        {"'_load_state_dict_pre_hooks': " SUBMODULE, "unchecked-state"},
        {"'__array_interface__': {}", "unchecked-state"},
    };
    for (const example *e = attributes; e < attributes + COUNT_OF(attributes); e++)
        check_verdict_at(e->notation, module_of(CLASSES, e->notation), NULL, e->wanted);
}

static void a_buffer_is_a_tensor_or_none(void **state) {
    (void)state;
    check_verdict(module_of(CLASSES BUFFER, "'b': " TENSOR), "safe");
    check_verdict(module_of(CLASSES BUFFER, "'b': None"), "safe");
    span file = module_of(CLASSES BUFFER, "'b': " SUBMODULE);
    check_verdict(file, "unchecked-state");
    check_finding(scanned(file, NULL), "`b` is a parameter or a buffer");
    /* libtorch too takes the last definition. */
    check_verdict(module_of(CLASSES "  b : Tensor\nclass M(Module):\n" BUFFER, "'b': " SUBMODULE), "unchecked-state");
}

static void a_class_is_declared_as_the_printer_writes_it(void **state) {
    (void)state;
    static const char *const sources[] = {
        CLASSES "  (__buffers__) = [\"b\", ]\n",
        CLASSES "  __buffers__ = [\"\\x62\", ]\n",
        CLASSES "  __buffers__ = [\"b\" \"\"]\n",
        CLASSES "  __buffers__ = ([\"b\"])\n",
        "class M((Enum)):\n  A = 1\n",
        CLASSES "  a : int\nclass E(Enum):\n  A : int\n",
        CLASSES "  a : int\nclass I(ModuleInterface):\n  def f() -> int:\n    pass\n",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        check_verdict_at(sources[i], module_of(sources[i], ""), NULL, "script-runs");
}

#define HOOK "  def f(self: __torch__.M) -> int:\n    return 1\n"
#define BEFORE "  __forward_pre_hooks__ = [\"f\", \"f\", ]\n"
#define AFTER "  __forward_hooks__ = [\"f\", ]\n"

static void a_class_defines_each_hook_after_it_lists_it(void **state) {
    (void)state;
    static const example bodies[] = {
        {BEFORE HOOK, "safe"},
        {AFTER HOOK, "safe"},
        {AFTER, "script-runs"},
        {HOOK AFTER, "script-runs"},
        {BEFORE AFTER HOOK, "script-runs"},
        {BEFORE "class N(Module):\n" HOOK, "script-runs"},
    };
    for (const example *e = bodies; e < bodies + COUNT_OF(bodies); e++)
        check_verdict_at(e->notation, module_of(spelt(CLASSES "%s", e->notation), ""), NULL, e->wanted);
}

static void empty_brackets_are_a_list(void **state) {
    (void)state;
    check_verdict(module_of(CLASSES HOOK "    y = [[], torch.len([])]\n    return []\n", ""), "safe");
    check_verdict(module_of(CLASSES HOOK "    y = x[]\n", ""), "script-runs");
    check_verdict(module_of(CLASSES HOOK "    y = (x)[]\n", ""), "script-runs");
}

static span with_class_in(const char *record, const char *module) {
    return TORCH_ZIP({"data.pkl", span_of(spelt("\x80\2c%s\nM\n)\x81}b.", module))}, {"constants.pkl", pickled("()")},
                     {record, SPAN(CLASSES)});
}

static void a_class_counts_only_in_the_record_where_libtorch_would_look(void **state) {
    (void)state;
    check_verdict(with_class_in("code/__torch__/a.py", "__torch__.a"), "safe");
    check_verdict(with_class_in("code/__torch__.a.py", "__torch__.a"), "unknown-global");
    check_verdict(with_class_in("code/__torch__/a #.py", "__torch__.a #"), "unknown-global");
}

static void an_enum_is_asked_only_for_its_members(void **state) {
    (void)state;
    const char *code = "class E(Enum):\n  A = 1\n  B = -2\n  C = 010\n  D = 1.5\n  F = \"a'A\"\n  G = \"\\x41\"\n"
                       "  H = 0.\n  I = -9223372036854775808\n";
    const struct {
        span opcodes;
        const char *wanted;
    } uses[] = {
        {SPAN("K\1R"), "safe"},
        {SPAN("J\xFE\xFF\xFF\xFFR"), "safe"},
        {SPAN("G\x3F\xF8\0\0\0\0\0\0R"), "safe"},
        {SPAN("X\3\0\0\0a'AR"), "safe"},
        {SPAN("G\x80\0\0\0\0\0\0\0R"), "safe"},
        {SPAN("\x8A\10\0\0\0\0\0\0\0\x80R"), "safe"},
        {SPAN("K\0R"), "unchecked-call"},
        {SPAN("K\2R"), "unchecked-call"},
        {SPAN("K\12R"), "unchecked-call"},
        {SPAN("\x88R"), "unchecked-call"},
        {SPAN("G\x3F\xF0\0\0\0\0\0\0R"), "unchecked-call"},
        {SPAN("X\4\0\0\0\\x41R"), "unchecked-call"},
        {SPAN(")\x81}b"), "unchecked-call"},
        {SPAN("K\1\x85R"), "unchecked-state"},
    };
    for (size_t i = 0; i < COUNT_OF(uses); i++)
        check_verdict_at(spelt("use %zu", i),
                         script_of(code, JOINED(SPAN("\x80\2c__torch__\nE\n"), uses[i].opcodes, SPAN("."))), NULL,
                         uses[i].wanted);
}

static void globals_are_used_as_libtorch_writes_them(void **state) {
    (void)state;
    static const example values[] = {
        {"[" TENSOR ", torch.device('cpu'), builtins.complex(1.0, 2.0)]", "safe"},
        {TENSOR_ON("<('storage', __torch__.FloatStorage, '0', 'cpu', 6)>"), "unchecked-state"},
        {"torch.FloatStorage([1.0])", "unchecked-state"},
        {"torch.FloatStorage@()", "unchecked-state"},
        {"torch._tensor._rebuild_from_type_v2(torch._utils._rebuild_tensor_v2, torch.Tensor, (" STORAGE
         ", 0, (2), (1), False, " HOOKS "), {})",
         "unchecked-state"},
    };
    for (const example *e = values; e < values + COUNT_OF(values); e++)
        check_verdict_at(e->notation, script_of("class FloatStorage:\n  a : int\n", pickled(e->notation)), NULL,
                         e->wanted);
}

static span unpackaging(const char *id) {
    return pickled(spelt("<('reduce_package', 0, torch.jit._script.unpackage_script_module, ('%s'))>", id));
}

static span package_of(const char *method, const char *attributes) {
    const char *code = spelt(CLASSES "  def %s(self: __torch__.M) -> int:\n    return 1\n", method);
    return PACKAGE({"a", unpackaging("0")}, {".data/ts_code/code/__torch__.py", span_of(code)},
                   {".data/ts_code/0/data.pkl", pickled(spelt("__torch__.M@() with {%s}", attributes))});
}

static void a_packaged_module_has_no_member_that_a_loader_calls(void **state) {
    (void)state;
    static const example methods[] = {
        {"forward", "safe"},        {"_conv_forward", "safe"},         {"__len__", "safe"},
        {"get", "unchecked-state"}, {"startswith", "unchecked-state"}, {"__array__", "unchecked-state"},
    };
    for (const example *e = methods; e < methods + COUNT_OF(methods); e++)
        check_verdict_at(e->notation, package_of(e->notation, ""), NULL, e->wanted);
    check_verdict(package_of("forward", "'dim': 1, 'part': " SUBMODULE), "safe");
    check_verdict(package_of("forward", "'dim': " SUBMODULE), "unchecked-state");
}

static void each_pickle_of_a_package_that_libtorch_finds_is_judged_as_its_own(void **state) {
    (void)state;
    span deep = JOINED(SPAN("\x80\2)"), repeated(SPAN("\x85"), 300), SPAN("."));
    check_verdict(PACKAGE({".data/TS_CODE/0/constants.pkl", deep}), "unchecked-state");
    check_verdict(PACKAGE({".data/ts_code/0/Constants.pkl", deep}), "unchecked-state");
    span digits = repeated(SPAN("1"), 256);
    const char *id = spelt("%.*s", (int)digits.size, digits.data);
    check_verdict(PACKAGE({"a", JOINED(SPAN("\x80\2(U\16reduce_packageK\0ctorch.jit._script\nunpackage_script_module\n"
                                            "X\2\1\0\0"),
                                       digits, SPAN("/x\x85tQ."))},
                          {spelt(".data/ts_code/%s/data.pkl", id), pickled("None")}),
                  "malformed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_submodule_may_not_replace_what_the_wrapper_keeps),
        file_test(a_buffer_is_a_tensor_or_none),
        file_test(a_class_is_declared_as_the_printer_writes_it),
        file_test(a_class_defines_each_hook_after_it_lists_it),
        file_test(empty_brackets_are_a_list),
        file_test(a_class_counts_only_in_the_record_where_libtorch_would_look),
        file_test(an_enum_is_asked_only_for_its_members),
        file_test(globals_are_used_as_libtorch_writes_them),
        file_test(a_packaged_module_has_no_member_that_a_loader_calls),
        file_test(each_pickle_of_a_package_that_libtorch_finds_is_judged_as_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
