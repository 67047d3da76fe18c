/* The conditions that tie the slots of a row together: each part of each one, by itself. */
#include "checks.h"

#define CALL "unchecked-call"
#define STATE "unchecked-state"

/* ---- nested tensors ---- */

#define NESTED(buffer, sizes, strides, offsets)                                                                        \
    "torch._utils._rebuild_nested_tensor(" buffer ", " sizes ", " strides ", " offsets ")"
#define LONGS(list) "torch.LongTensor(" list ")"
#define TABLE LONGS("[[1]]")
#define ROW LONGS("[0]")
#define LONG_VIEW(device, geometry)                                                                                    \
    "torch._utils._rebuild_tensor(<('storage', torch.LongStorage, '1', '" device "', 3)>, 0, " geometry ")"

static void a_nested_tensors_tables_are_dense_int64_and_agree(void **state) {
    (void)state;
    static const example examples[] = {
        {NESTED(TENSOR, TABLE, TABLE, ROW), "safe"},
        {NESTED(TENSOR, LONG_VIEW("cpu", "(0, 0), (1, 1)") " as 0", "$0", LONGS("[]")), "safe"},
        {NESTED(TENSOR, LONG_VIEW("cpu", "(0, 1), (1, 1)") " as 0", "$0", LONGS("[]")), CALL},
        {NESTED(TABLE, TABLE, TABLE, ROW), CALL},
        {NESTED(TENSOR, "torch.IntTensor([[1]])", TABLE, ROW), CALL},
        {NESTED(TENSOR, TABLE, "torch.IntTensor([[1]])", ROW), CALL},
        {NESTED(TENSOR, TABLE, TABLE, LONGS("[0, 0]")), CALL},
        {NESTED(TENSOR, TABLE, LONGS("[[1], [1]]"), ROW), CALL},
        {NESTED(TENSOR, TABLE, TABLE, LONG_VIEW("cuda", "(1), (1)")), CALL},
        {NESTED(TENSOR, LONG_VIEW("cpu", "(1, 2), (1, 2)"), LONGS("[[1, 1]]"), ROW), CALL},
        {NESTED(TENSOR, TABLE, TABLE, "torch._utils._rebuild_meta_tensor_no_storage(torch.int64, (1), (1), False)"),
         CALL},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++) {
        span file = TORCH_ZIP({"data.pkl", pickled(e->notation)}, {"data/0", SIX_FLOATS}, {"data/1", SIX_FLOATS});
        check_verdict_at(e->notation, file, NULL, e->wanted);
    }
}

/* ---- pandas ---- */

#define NUMBERS(shape, bytes)                                                                                          \
    "numpy._core.numeric._frombuffer(x'" bytes "', numpy.dtype('i1', False, True), (" shape "), 'C')"
#define ONE NUMBERS("1", "00")
#define TWO NUMBERS("2", "0001")
#define ONE_BY_TWO NUMBERS("1, 2", "0001")
#define INDEX(class, fields) "pandas.core.indexes.base._new_Index(" class ", {" fields "})"
#define RANGE(start, stop, step) INDEX("pandas.RangeIndex", "'start': " start ", 'stop': " stop ", 'step': " step)
#define SLICE(parts) "builtins.slice(" parts ")"
#define BLOCK(values, placement, axes) "pandas._libs.internals._unpickle_block(" values ", " placement ", " axes ")"
#define MANAGER "pandas.core.internals.managers.BlockManager"
#define MASKED(data, mask) "pandas.arrays.IntegerArray@() with {'_data': " data ", '_mask': " mask "}"
#define TIMES "numpy._core.numeric._frombuffer(x'0000000000000000', numpy.dtype('M8[s]', False, True), (1), 'C')"
#define HUGE "4611686018427387904"

/* A policy allows `m.C`, as a user would one of pandas' classes that has no row. */
static void check_allowed(const example *examples, size_t count) {
    tongs_policy *policy;
    assert_int_equal(tongs_policy_new(NULL, &policy, NULL), TONGS_OK);
    assert_int_equal(tongs_policy_allow(policy, "m.C", NULL), TONGS_OK);
    for (const example *e = examples; e < examples + count; e++)
        check_verdict_at(e->notation, pickled(e->notation), OPTIONS(.policy = policy), e->wanted);
    tongs_policy_free(policy);
}

static void a_block_has_a_place_for_each_column(void **state) {
    (void)state;
    static const example examples[] = {
        {BLOCK(TWO, SLICE("0, 2, 1"), "1"), "safe"},
        {BLOCK(TWO, SLICE("0, 3, 2"), "1"), "safe"},
        {BLOCK(TWO, SLICE("1, None, -1"), "1"), "safe"},
        {BLOCK(TWO, TWO, "1"), "safe"},
        {BLOCK(TWO, ONE, "2"), "safe"},
        {BLOCK(NUMBERS("0", ""), SLICE("5, 5, 2"), "1"), "safe"},
        {BLOCK(NUMBERS("0", ""), SLICE("5, 0, 1"), "1"), "safe"},
        {BLOCK(NUMBERS("0", ""), SLICE("5, 5, -2"), "1"), "safe"},
        {BLOCK(NUMBERS("0", ""), SLICE("0, 5, -1"), "1"), "safe"},
        {BLOCK(MASKED(TWO, TWO), TWO, "1"), "safe"},
        {BLOCK("pandas.arrays.DatetimeArray@() with {'_data': " TIMES "}", ONE, "1"), "safe"},
        {BLOCK("pandas.arrays.DatetimeArray@() with (m.C@(), " TIMES ")", ONE, "1"), "safe"},
        {BLOCK("m.C@()", TWO, "1"), "safe"},
        {BLOCK(TWO, ONE, "1"), CALL},
        {BLOCK(ONE, ONE_BY_TWO, "1"), CALL},
        {BLOCK(ONE_BY_TWO, ONE, "1"), CALL},
        {BLOCK(NUMBERS("", "00"), ONE, "1"), CALL},
        {BLOCK("pandas.arrays.DatetimeArray@()", ONE, "1"), CALL},
        {BLOCK(TWO, SLICE("0, 2, 0"), "1"), CALL},
        {BLOCK(TWO, SLICE("None, 2, 1"), "1"), CALL},
        {BLOCK(TWO, SLICE("-3, None, 1"), "1"), CALL},
        {BLOCK(TWO, SLICE("-2, None, 1"), "1"), CALL},
        {BLOCK(TWO, SLICE("0, 2, True"), "1"), CALL},
        {BLOCK(NUMBERS("0", ""), SLICE(HUGE ", 0, 1"), "1"), CALL},
        {BLOCK(NUMBERS("0", ""), SLICE("0, -" HUGE ", 1"), "1"), CALL},
        {BLOCK(ONE, SLICE("0, 1, " HUGE), "1"), CALL},
        {MASKED(TWO, ONE), STATE},
        {MASKED(ONE_BY_TWO, ONE), STATE},
        {MASKED(ONE, ONE_BY_TWO), STATE},
    };
    check_allowed(examples, COUNT_OF(examples));
}

#define FRAME(block, index) MANAGER "((" block "), [" RANGE("0", "1", "1") ", " index "])"
#define OF_TWO BLOCK(ONE_BY_TWO, ONE, "2")
#define OLD_SERIES(block)                                                                                              \
    "pandas.core.internals.managers.SingleBlockManager@() with ([], [], [], {'0.14.1': {'axes': [" RANGE(              \
        "0", "2", "1") "], 'blocks': [{" block "}]}})"

static void each_block_is_as_long_as_the_index(void **state) {
    (void)state;
    static const example examples[] = {
        {FRAME(OF_TWO, RANGE("0", "2", "1")), "safe"},
        {FRAME(OF_TWO, INDEX("pandas.Index", "'data': " TWO)), "safe"},
        {FRAME(OF_TWO, INDEX("pandas.Index", "'data': m.C@()")), "safe"},
        {FRAME(OF_TWO, INDEX("m.C", "")), "safe"},
        {FRAME(OF_TWO, "m.C@()"), "safe"},
        {FRAME("m.C@()", RANGE("0", "2", "1")), "safe"},
        {FRAME(BLOCK("m.C@()", ONE, "2"), RANGE("0", "2", "1")), "safe"},
        {OLD_SERIES("'values': " TWO ", 'mgr_locs': " TWO), "safe"},
        {FRAME(OF_TWO, INDEX("pandas.Index", "'data': " ONE)), CALL},
        {FRAME(OF_TWO, INDEX("pandas.Index", "'data': " TWO ", 'start': 0")), CALL},
        {FRAME(OF_TWO, INDEX("pandas.Index", "'data': " NUMBERS("", "00"))), CALL},
        {FRAME(BLOCK("m.C@()", ONE, "2"), RANGE("0", "2", "0")), CALL},
        {FRAME(OF_TWO, ""), CALL},
        {OLD_SERIES("'values': " TWO), STATE},
        {OLD_SERIES("'mgr_locs': " TWO), STATE},
        {OLD_SERIES("'values': " TWO ", 'mgr_locs': " ONE), STATE},
    };
    check_allowed(examples, COUNT_OF(examples));
}

/* ---- a state that a layer could take for pairs of attributes ---- */

static void only_what_dict_update_takes_for_a_pair_can_set_an_attribute(void **state) {
    (void)state;
#define WITH(state) "m.C@() with " state
#define LIVE "m.C@()"
    static const example examples[] = {
        {WITH("[('a', 'b', " LIVE ")]"), "safe"},
        {WITH("[builtins.int]"), "safe"},
        {WITH("[{'a': 1, 'b': 2, 'c': 3}]"), "safe"},
        {WITH("[((1), 'b')]"), STATE},
        {WITH("[{'\xC3\xA9': 1, 'b': 2}]"), STATE},
        {WITH(LIVE), STATE},
        {WITH("[" TWO "]"), "safe"},
    };
    check_allowed(examples, COUNT_OF(examples));
    check_allowed(&(example){spelt(WITH("[{'%s': 1}]"), repeated(SPAN("k"), 256).data), "safe"}, 1);
    check_allowed(&(example){spelt(WITH("[{'%s': 1}]"), repeated(SPAN("k"), 257).data), STATE}, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_nested_tensors_tables_are_dense_int64_and_agree),
        file_test(a_block_has_a_place_for_each_column),
        file_test(each_block_is_as_long_as_the_index),
        file_test(only_what_dict_update_takes_for_a_pair_can_set_an_attribute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
