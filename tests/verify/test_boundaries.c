/* Where each rule of docs/why-safe.md ends: files that just meet it, beside those that just do not. */
#include "judging.h"

#define CALL "unchecked-call"
#define STATE "unchecked-state"
#define ALLOWED "allow acme.Net"
#define LIVE "acme.Net@()"
#define NET(state) LIVE " with {" state "}"
#define LINEAR(state) "torch.nn.modules.linear.Linear@() with {" state "}"
#define BIG "'`L99999999999999999999\n'"
#define INT8 "numpy.dtype('i1', False, True)"
#define OBJECT "numpy.dtype('O8', False, True) with (3, '|', None, None, None, -1, -1, 63)"
#define ARRAY(dtype, data)                                                                                             \
    "numpy._core.multiarray._reconstruct(numpy.ndarray, (0), b'b') with (1, (1), " dtype ", False, " data ")"
#define OVER(bytes, shape) "numpy._core.numeric._frombuffer(" bytes ", " INT8 ", (" shape "), 'C')"
#define RECORD(size, names, fields, flags)                                                                             \
    "numpy.dtype('V" size "', False, True) with (3, '|', None, (" names "), {" fields "}, " size ", 1, " flags ")"

static void a_state_is_no_attributes_if_dict_update_would_raise_or_set_only_data(void **state) {
    (void)state;
#define WITH(items) LIVE " with [" items "]"
#define PAIR "('train', " LIVE ")"
    check_all_under(ALLOWED, {WITH(PAIR), STATE}, {WITH(PAIR ", None"), "safe"}, {WITH(PAIR ", 5"), "safe"},
                    {WITH(PAIR ", " BIG), "safe"}, {WITH(PAIR ", (1, 2, 3)"), "safe"}, {WITH("(1, " LIVE ")"), "safe"},
                    {WITH("('a', 1.5)"), "safe"}, {WITH("{'a': 1.5}"), "safe"}, {WITH(LIVE), STATE},
                    {"[" ARRAY(OBJECT, "[None]") " as 0, " LIVE " with $0]", STATE},
                    {LIVE " with " OVER("b'a'", "1"), "safe"});
}

static void a_key_may_be_constructed_only_from_a_few_simple_values(void **state) {
    (void)state;
    check_all_under(ALLOWED, {"{acme.Net(builtins.int): 1}", "safe"}, {"{acme.Net@([1]): 1}", "safe"},
                    {"{acme.Net([1]): 1}", STATE}, {"{acme.Net() add [1]: 1}", STATE},
                    {spelt("{acme.Net(%s): 1}", repeated(SPAN("1, "), 16).data), "safe"},
                    {spelt("{acme.Net(%s): 1}", repeated(SPAN("1, "), 17).data), STATE});
}

static void a_key_that_is_plain_data_names_no_attribute(void **state) {
    (void)state;
    check_all_under(ALLOWED, {NET("None: 1"), "safe"}, {NET("b'to': 1"), "safe"}, {NET("('to'): 1"), "safe"},
                    {NET("'a__': 1, '__a': 1"), "safe"}, {NET("builtins.int: 1"), STATE},
                    {"collections.Counter() add {(1): 1}", "safe"}, {"{1: None, 1: None}", "safe"});
}

static void a_number_or_text_fits_by_its_python_type(void **state) {
    (void)state;
    check_all_under("", {"torch.utils.hooks.RemovableHandle@() with (None, " BIG ")", STATE},
                    {"random.Random() with (3, (" BIG "), None)", "safe"},
                    {"random.Random() with (3, (None), None)", STATE}, {"decimal.Decimal('~\xFF')", "safe"},
                    {"decimal.Decimal(x'ff')", CALL});
}

static void a_dtypes_names_are_all_text_or_all_ascii_of_python_2(void **state) {
    (void)state;
#define FIELD(name, offset) name ": (" INT8 ", " offset ")"
    check_all_under("", {RECORD("1", "'~a'", FIELD("'~a'", "0"), "16"), "safe"},
                    {RECORD("1", "''", FIELD("''", "0"), "16"), "safe"},
                    {RECORD("1", "'~\xC3\xA9'", FIELD("'~\xC3\xA9'", "0"), "16"), STATE},
                    {RECORD("2", "'a', '~b'", FIELD("'a'", "0") ", " FIELD("'b'", "1"), "16"), STATE});
}

static void a_record_may_hold_inert_objects_that_are_no_sequence_of_objects(void **state) {
    (void)state;
#define FILLED(part) ARRAY(RECORD("8", "'a'", "'a': (" OBJECT ", 0)", "27"), "[(" part ")]")
    check_all_under("", {FILLED("collections.OrderedDict()"), "safe"}, {FILLED("torch.Size((1))"), "safe"},
                    {FILLED(ARRAY(OBJECT, "[None]")), STATE});
}

static void a_slot_seals_only_what_its_loader_trusts(void **state) {
    (void)state;
#define HANDLE "torch.utils.hooks.RemovableHandle@() with (collections.OrderedDict() as 0, 1)"
#define SUBCLASS "torch._tensor._rebuild_from_type_v2(torch._utils._rebuild_tensor, acme.Net, (None, 0, (), ()), {})"
    check_all_under(
        ALLOWED, {"[" HANDLE ", " LINEAR("'_forward_hooks': $0") "]", "safe"},
        {"[" LINEAR("'_modules': {'a': acme.Net() as 0}") ", $0 with {}]", "safe"},
        {"[" LINEAR("'_buffers': {'a': torch.FloatTensor() as 0}") ", $0 with (False, False, None)]", STATE},
        {"[datetime.date(b'a' as 0), " ARRAY(INT8, "$0") "]", "safe"},
        {"[" ARRAY(INT8, "b'a' as 0") ", " LINEAR("'a': $0") "]", "safe"},
        {"[builtins.bytes(builtins.bytearray(b'a') as 0), " OVER("$0", "1") "]", CALL},
        {LINEAR("'a': torch.jit._pickle.restore_type_tag(" SUBCLASS ", 'x')"), STATE});
}

static const char *around_tuple(const char *before, size_t depth, const char *after) {
    return spelt("%s'`)%s'%s", before, repeated(SPAN("\x85"), depth - 1).data, after);
}

static void what_python_may_hash_nests_a_hundred_deep(void **state) {
    (void)state;
    static const struct {
        const char *before, *after;
        size_t levels; /* that the place itself counts for */
    } places[] = {{"{", ": 1}", 0},
                  {"torch.nn.modules.linear.Linear@() with {'a': ", "}", 0},
                  {LIVE " add [", "]", 0},
                  {"builtins.set([", "])", 1}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        size_t deepest = 100 - places[i].levels;
        check_all_under(ALLOWED, {around_tuple(places[i].before, deepest, places[i].after), "safe"});
        const char *deeper = around_tuple(places[i].before, deepest + 1, places[i].after);
        check_finding_at(places[i].before, scanned_under(ALLOWED, checkpoint_of(deeper)), "nested so deeply");
    }
    check_all_under("", {around_tuple("[builtins.int, ", 200, "]"), "safe"});
}

static void an_exact_allowance_covers_any_use_of_a_known_name(void **state) {
    (void)state;
    check_all_under("allow builtins.range\nallow builtins.getattr", {"builtins.range(1)", "safe"},
                    {"[builtins.getattr]", "safe"}, {"builtins.range(?)", "dangerous-call"});
    check_all_under("allow pathlib.PosixPath", {"pathlib.PosixPath(5)", "safe"});
    check_all_under("", {"builtins.range(?)", CALL});
}

static void bytes_are_searched_where_some_code_may_unpickle_them(void **state) {
    (void)state;
    check_all_under(ALLOWED, {"copyreg.__newobj_ex__(acme.Net, (), {'a': ?})", "dangerous-call"},
                    {"acme.Net@('~cos\nsystem\n)R.')", "dangerous-call"}, {"acme.Net@(b'(im\nf\n')", "unknown"},
                    {"collections.OrderedDict([['a._extra_state', ?]])", "dangerous-call"},
                    {"collections.OrderedDict([['a._extra_state', b'N.']])", "safe"},
                    {"collections.OrderedDict([['a', ?]])", "safe"}, {"collections.deque(['_extra_state', ?])", "safe"},
                    {"{'_extra_state_of_mind': ?}", "safe"}, {"('`\x8F(', '_extra_state', ?, '`\x90')", "safe"});
}

static void bytes_that_are_something_else_count_only_if_they_act(void **state) {
    (void)state;
#define GIVEN(bytes) "acme.Net@(b'" bytes "')"
    check_all_under(ALLOWED, {GIVEN("N\x85Qcos\nsystem\n"), "dangerous-global"}, {GIVEN("Pa\ncos\nsystem\n"), "safe"},
                    {GIVEN("}NK\1sNK\2s)Ns."), "safe"});
}

static void a_trees_outputs_are_counted_in_one_dimension(void **state) {
    (void)state;
#define TREE(classes, outputs) "sklearn.tree._tree.Tree(4, " classes ", " outputs ")"
    check_all_under("", {TREE(OVER("b'a'", "1"), "1"), "safe"}, {TREE(OVER("b'ab'", "1, 2"), "1"), CALL},
                    {TREE(OVER("b'a'", "1"), "True"), CALL});
}

static void pandas_is_given_only_plain_arrays_blocks_and_indexes(void **state) {
    (void)state;
#define TIMES(class)                                                                                                   \
    "pandas.arrays.DatetimeArray@() with {'_data': numpy._core.multiarray._reconstruct(numpy." class ", (0), b'b') "   \
                                                                                                     "with (1, (0), "  \
                                                                                                     "numpy.dtype('"   \
                                                                                                     "M8[s]', False, " \
                                                                                                     "True), False, "  \
                                                                                                     "b'')}"
#define SERIES(index, block)                                                                                           \
    "pandas.core.internals.managers.SingleBlockManager@() with ([], [], [], {'0.14.1': {'axes': [" index               \
    "], 'blocks': [" block "]}})"
#define ONE OVER("b'a'", "1")
#define BLOCK(values, places) "{'values': " values ", 'mgr_locs': " places "}"
    check_all_under(ALLOWED, {TIMES("ndarray"), "safe"}, {TIMES("matrix"), STATE},
                    {SERIES(LIVE, BLOCK(ONE, ONE)), "safe"}, {SERIES(LIVE, BLOCK("5", ONE)), STATE},
                    {SERIES(LIVE, "5"), STATE}, {SERIES(LIVE, BLOCK(ONE, "5")), STATE},
                    {SERIES("5", BLOCK(ONE, ONE)), STATE}, {SERIES(LIVE, "builtins.object@()"), STATE},
                    {SERIES("builtins.object@()", BLOCK(ONE, ONE)), STATE});
}

/* ---- TorchScript ---- */

static const tongs_report *scanned_script(const char *code, const char *notation) {
    return scanned(TORCH_ZIP({"data.pkl", pickled_with_marks(notation, pickled(PAYLOAD))}, {"data/0", SIX_FLOATS},
                             {"constants.pkl", pickled("()")}, {"code/__torch__.py", span_of(code)}),
                   NULL);
}

static void an_enum_is_only_called_with_one_short_value(void **state) {
    (void)state;
    const char *code = "class E(Enum):\n  A = 1\n";
    check_report(scanned_script(code, "'`c__torch__\nE\nK\1R'"), "safe");
    check_finding(scanned_script(code, "__torch__.E@(1)"), "calls __torch__.E(1),");
    check_finding(scanned_script(code, "__torch__.E(1, 1)"), "calls __torch__.E(1, 1),");
    for (size_t size = 1024; size <= 1025; size++) {
        const char *text = repeated(SPAN("a"), size).data;
        const tongs_report *report = scanned_script(spelt("class E(Enum):\n  A = \"%s\"\n", text),
                                                    spelt("('`c__torch__\nE\n', '%s', '`R')", text));
        check_report(report, size == 1024 ? "safe" : CALL);
    }
}

static bool blames_a_buffer(const tongs_report *report) {
    const tongs_finding *f = finding_of(report, STATE);
    return f != NULL && strstr(f->message, "a parameter or a buffer") != NULL;
}

static void only_a_plain_dict_of_state_holds_a_modules_buffers(void **state) {
    (void)state;
#define MODULE "class M(Module):\n  __buffers__ = [\"b\", ]\n"
#define SPARSE "torch._utils._rebuild_sparse_tensor(1, (9), False, " TENSOR ", " TENSOR ", " HOOKS ")"
    assert_true(blames_a_buffer(scanned_script(MODULE, "__torch__.M@() with {'b': 1}")));
    assert_false(blames_a_buffer(scanned_script(MODULE, "__torch__.M@() with {'b': " SPARSE "}")));
    assert_false(blames_a_buffer(scanned_script(MODULE, "__torch__.M@() with ('b', 1)")));
    assert_false(blames_a_buffer(
        scanned_script(MODULE "  def __setstate__(self: __torch__.M, s: Dict[str, int]) -> None:\n    return None\n",
                       "__torch__.M@() with {'b': 1}")));
    /* libtorch unpickles no bytes, and an instance might be text. */
    assert_null(finding_of(scanned_script(MODULE, "__torch__.M@(?)"), "dangerous-call"));
    check_finding(scanned_script(MODULE, "('m', __torch__.M@(), '`\x93')"), "only loading would work out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_state_is_no_attributes_if_dict_update_would_raise_or_set_only_data),
        file_test(a_key_may_be_constructed_only_from_a_few_simple_values),
        file_test(a_key_that_is_plain_data_names_no_attribute),
        file_test(a_number_or_text_fits_by_its_python_type),
        file_test(a_dtypes_names_are_all_text_or_all_ascii_of_python_2),
        file_test(a_record_may_hold_inert_objects_that_are_no_sequence_of_objects),
        file_test(a_slot_seals_only_what_its_loader_trusts),
        file_test(what_python_may_hash_nests_a_hundred_deep),
        file_test(an_exact_allowance_covers_any_use_of_a_known_name),
        file_test(bytes_are_searched_where_some_code_may_unpickle_them),
        file_test(bytes_that_are_something_else_count_only_if_they_act),
        file_test(a_trees_outputs_are_counted_in_one_dimension),
        file_test(an_enum_is_only_called_with_one_short_value),
        file_test(only_a_plain_dict_of_state_holds_a_modules_buffers),
        file_test(pandas_is_given_only_plain_arrays_blocks_and_indexes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
