/* Each field of NumPy's dtypes, arrays and scalars, at its limits and of the wrong kind. */
#include "checks.h"

#define NEW_DTYPE(code) "numpy.dtype('" code "', False, True)"
#define DTYPE_WITH(code, state) NEW_DTYPE(code) " with (3, " state ")"
#define DTYPE(code, order) DTYPE_WITH(code, "'" order "', None, None, None, -1, -1, 0")
#define INT16 DTYPE("i2", "<")
#define OBJECT DTYPE_WITH("O8", "'|', None, None, None, -1, -1, 63")
#define BYTES(size, alignment) DTYPE_WITH("S" size, "'|', None, None, None, " size ", " alignment ", 0")
#define TEXT(order) DTYPE_WITH("U1", "'" order "', None, None, None, 4, 4, 8")
#define VOID(structure, flags) DTYPE_WITH("V8", "'|', " structure ", 8, 1, " flags)
#define TIME(code, metadata) NEW_DTYPE(code) " with (4, '<', None, None, None, -1, -1, 0, " metadata ")"
#define RECONSTRUCT "numpy._core.multiarray._reconstruct"
#define START "(numpy.ndarray, (0), b'b')"
#define ARRAY(state) RECONSTRUCT START " with (1, " state ")"
#define MASKED(start) "numpy.ma.core._mareconstruct(numpy.ma.MaskedArray, numpy.ndarray, (0), " start ")"
#define EIGHT_BYTES "x'0100020003000400'"
#define FOUR_INTS "(4), " INT16 ", False, " EIGHT_BYTES
#define FROM_BUFFER(dtype, rest) "numpy._core.numeric._frombuffer(" EIGHT_BYTES ", " dtype ", " rest ")"
#define SCALAR(dtype, data) "numpy.core.multiarray.scalar(" dtype ", " data ")"
#define EXTENSION(name, sizes)                                                                                         \
    "numpy.dtype(ml_dtypes." name ", False, True) with (3, '<', None, None, None, " sizes ", 64)"

static void only_numpys_own_descriptors_are_understood(void **state) {
    (void)state;
    static const char *const known[] = {"f12",        "f16", "c24", "c32", "m8", "M8[25us]", "m8[2147483647s]",
                                        "U536870911", "O",   "O4"};
    static const char *const others[] = {"i3",
                                         "i4[s]",
                                         "M4",
                                         "x8",
                                         "i12",
                                         "u16",
                                         "M8[s",
                                         "M8[x]",
                                         "M8[s]s",
                                         "m8[0s]",
                                         "m8[00s]",
                                         "m8[2147483648s]",
                                         "M8[0000000000000001s]",
                                         "U536870912",
                                         "S000000000000000000000000000000001"};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        check_verdicts(&(example){spelt(NEW_DTYPE("%s"), known[i]), "safe"}, 1);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        check_verdicts(&(example){spelt(NEW_DTYPE("%s"), others[i]), "unchecked-call"}, 1);
    static const example classes[] = {
        {"numpy.dtype(numpy.record, False, True) with (3, '|', None, ('a'), {'a': (" INT16 ", 0)}, 2, 1, 16)", "safe"},
        {"numpy.dtype(numpy.record)", "unchecked-call"},
        {"numpy.dtype('i2', None, True)", "unchecked-call"},
    };
    check_verdicts(classes, COUNT_OF(classes));
}

static const char *descriptor_of(const char *dtype) {
    const tongs_document *document = opened(pickled(spelt(ARRAY("(0), %s, False, b''"), dtype)), NULL);
    return tongs_value_text(tongs_value_get(tongs_value_part(tongs_document_root(document), TONGS_PART_STATE), "dtype"))
        .data;
}

/* The wanted text is each dtype's `str`. */
static void an_array_that_is_no_tensor_says_its_descriptor(void **state) {
    (void)state;
    static const example examples[] = {
        {BYTES("3", "1"), "|S3"},
        {TEXT(">"), ">U1"},
        {TIME("m8", "(None, (b'ms', 25, 1, 1))"), "<m8[25ms]"},
        {TIME("M8", "({}, (b'generic', 1, 1, 1))"), "<M8"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_text_at(e->notation, descriptor_of(e->notation), e->wanted);
}

static void each_field_of_a_dtypes_state_is_checked(void **state) {
    (void)state;
    static const example examples[] = {
        {DTYPE_WITH("i2", "'<', None, None, None, -1, -1"), "state is not understood"},
        {DTYPE_WITH("i2", "'<', None, None, None, -1, -1, None"), "state is not understood"},
        {DTYPE_WITH("i2", "'<', None, None, None, -1, -1, 0, None"), "state is not understood"},
        {DTYPE("i2", "!"), "state is not understood"},
        {DTYPE_WITH("i2", "'<', None, None, None, -1, 2, 0"), "size or a structure"},
        {DTYPE_WITH("V0", "'|', None, None, None, -1, 1, 0"), "size or a structure"},
        {DTYPE_WITH("V0", "'|', None, None, None, 2147483648, 1, 0"), "size or a structure"},
        {BYTES("3", "0"), "size or a structure"},
        {BYTES("3", "3"), "size or a structure"},
        {BYTES("3", "128"), "size or a structure"},
        {EXTENSION("bfloat16", "4, 4"), "size or a structure"},
        {DTYPE_WITH("i2", "'<', (" INT16 ", (1)), None, None, -1, -1, 0"), "size or a structure"},
        {VOID("(" INT16 ", (4)), (), {}", "0"), "size or a structure"},
        {DTYPE_WITH("i2", "'<', None, None, None, -1, -1, 256"), "flags"},
        {DTYPE_WITH("i2", "'<', None, None, None, -1, -1, -256"), "flags"},
        {DTYPE_WITH("O8", "'|', None, None, None, -1, -1, 27"), "flags"},
        {VOID("None, ('a'), {'a': (" OBJECT ", 0)}", "63"), "flags"},
        {VOID("(5, (4)), None, None", "0"), "subarray is not understood"},
        {VOID("(" INT16 ", 4), None, None", "0"), "not a tuple or list"},
        {VOID("None, None, {}", "16"), "names or fields"},
        {VOID("None, (), None", "16"), "names or fields"},
        {VOID("None, (), {1: (" INT16 ", 0)}", "16"), "is not understood, or lies outside"},
        {VOID("None, ('a'), {'a': (" INT16 ", 0, 5)}", "16"), "is not understood, or lies outside"},
        {VOID("None, ('a'), {'a': (5, 0)}", "16"), "is not understood, or lies outside"},
        {VOID("None, ('a'), {'a': (" INT16 ", -1)}", "16"), "is not understood, or lies outside"},
        {DTYPE_WITH("V16", "'|', None, ('a', 'b', 'c'), {'a': (" OBJECT ", 0), 'b': (" INT16 ", 0), 'c': (" INT16
                           ", 8)}, 16, 1, 27"),
         "overlap a pointer"},
        {VOID("None, ('b'), {'a': (" INT16 ", 0)}", "16"), "`b` is not understood"},
        {VOID("None, ('a', 'a'), {'a': (" INT16 ", 0)}", "16"), "fields repeat"},
        {NEW_DTYPE("V8") " as 0 with (3, '|', None, ('a'), {'a': ($0, 0)}, 8, 1, 16)",
         "is not understood, or lies outside"},
        {TIME("M8", "(5, (b's', 1, 1, 1))"), "unit of time"},
        {TIME("M8", "(None, (b's', 1, 1, None))"), "unit of time"},
        {TIME("M8", "(None, (b's', 0, 1, 1))"), "unit of time"},
        {TIME("M8", "(None, (b's', 1, 2, 1))"), "unit of time"},
        {TIME("M8", "(None, (b'x', 1, 1, 1))"), "unit of time"},
        {TIME("M8", "(None, (b'generic', 0, 1, 1))"), "unit of time"},
        {TIME("M8", "(None, (x'7300000000000000', 1, 1, 1))"), "unit of time"},
        {TIME("m8", "(None, (b'a very long unit', 1, 1, 1))"), "unit of time"},
    };
    static const example utmost[] = {
        {BYTES("3", "64"), "safe"},
        {BYTES("0", "1"), "safe"},
        {DTYPE_WITH("V0", "'|', None, None, None, 2147483647, 1, 0"), "safe"},
        {VOID("None, (), {}", "-128"), "safe"},
        {VOID("(" INT16 ", (2, 2)), None, None", "0"), "safe"},
    };
    check_refusals(examples, COUNT_OF(examples));
    check_verdicts(utmost, COUNT_OF(utmost));
}

static void each_field_of_an_arrays_state_is_checked(void **state) {
    (void)state;
    static const example examples[] = {
        {RECONSTRUCT START " with ((4), " INT16 ", False)", "state is not understood"},
        {RECONSTRUCT START " with (2, " FOUR_INTS ")", "state is not understood"},
        {RECONSTRUCT START " with (1, " INT16 ", False, b'')", "not a tuple or list"},
        {ARRAY("(4), " INT16 ", None, " EIGHT_BYTES), "dtype or its order"},
        {ARRAY("(0), " INT16 ", False, 5"), "data is not bytes"},
        {ARRAY("(1), " INT16 ", False, '\xC4\x80\xC4\x80'"), "not Latin-1"},
        {ARRAY("(1), " VOID("(" INT16 ", (4)), None, None", "0") ", False, " EIGHT_BYTES), "itself an array"},
        {MASKED("'b'") " with (1, " FOUR_INTS ")", "lacks its mask"},
        {MASKED("'b'") " with (1, " FOUR_INTS ", x'00', None)", "needs 4 bytes"},
        {FROM_BUFFER(INT16, "(4)"), "wrong arguments"},
        {FROM_BUFFER(INT16, "(4), 'K'"), "order is not understood"},
        {FROM_BUFFER(INT16, "(4), 'K', None"), "order is not understood"},
        {FROM_BUFFER(INT16, "(4), 'K', 0"), "not a tuple or list"},
        {FROM_BUFFER(INT16, "(2, 2), 'K', (0, 2)"), "axes"},
        {FROM_BUFFER(INT16, "(5), 'K', (0)"), "needs 10 bytes"},
    };
    check_refusals(examples, COUNT_OF(examples));
    check_roots(&(example){RECONSTRUCT START " with (" FOUR_INTS ")", "int16[4](1, 2, 3, 4)"}, 1);
    check_roots(&(example){ARRAY("(2), " DTYPE("u1", "|") ", False, '\xC2\x80\x7F'"), "uint8[2](128, 127)"}, 1);
    check_roots(&(example){ARRAY("(1), " EXTENSION("bfloat16", "2, 2") ", False, x'c03f'"), "bfloat16[1](1.5)"}, 1);
}

static void a_call_that_numpy_never_writes_is_kept_as_it_stands(void **state) {
    (void)state;
    static const example examples[] = {
        {RECONSTRUCT "(numpy.ndarray, (0), b'b', 1)", "unchecked-call"},
        {RECONSTRUCT "(numpy.ndarray, (0, 0), b'b')", "unchecked-call"},
        {RECONSTRUCT "(numpy.ndarray, (0), b'bb')", "unchecked-call"},
        {RECONSTRUCT "(numpy.dtype, (0), b'b')", "unchecked-call"},
        {MASKED("'b', 1"), "unchecked-call"},
        {SCALAR("m.Dtype@()", "b''"), "unchecked-call"},
        {SCALAR(INT16, "x'0100', 1"), "unchecked-call"},
        {FROM_BUFFER(BYTES("2", "1"), "(2, 2), 'K', (1, 0)"), "unchecked-call"},
        {FROM_BUFFER("m.Dtype@()", "(2, 2), 'K', (1, 0)"), "unchecked-call"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++) {
        check_verdicts(e, 1);
        assert_non_null(
            tongs_value_part(tongs_document_root(opened(pickled(e->notation), NULL)), TONGS_PART_ARGUMENTS));
    }
    static const example states[] = {
        {RECONSTRUCT "(m.Array, (0), b'b') with (1, 2)", "m.Array with (1, 2)"},
        {ARRAY("(0), m.Dtype@(), False, b''"), "numpy.ndarray with (1, (0), m.Dtype(), False, x'')"},
        {RECONSTRUCT "(m.ndarray, (0), b'b') with (1, " FOUR_INTS ", 'more')", "int16[4](1, 2, 3, 4)"},
    };
    check_roots(states, COUNT_OF(states));
}

static void scalars_are_read_in_their_own_order(void **state) {
    (void)state;
    static const example examples[] = {
        {SCALAR(TEXT(">"), "x'00000061'"), "'a'"},
        {SCALAR(EXTENSION("bfloat16", "2, 2"), "x'c03f'"), "1.5"},
        {SCALAR(BYTES("2", "1"), "b'ab'"), "x'6162'"},
        {SCALAR(INT16, "'\xC3\xBF\1'"), "511"},
        {SCALAR(DTYPE_WITH("V1", "'|', None, None, None, 1, 1, 0"), "b'a'"),
         "numpy.ndarray with {'dtype': '|V1', 'shape': (), 'fortran_order': False, 'data': x'61'}"},
    };
    static const example faults[] = {
        {SCALAR(TEXT("<"), "x'00001100'"), "no character"},
        {SCALAR(BYTES("0", "1"), "5"), "too few bytes"},
        {SCALAR(INT16, "'\xC4\x80\xC4\x80'"), "not Latin-1"},
    };
    check_roots(examples, COUNT_OF(examples));
    check_refusals(faults, COUNT_OF(faults));
    check_verdicts(&(example){SCALAR(TEXT("<"), "x'ffff1000'"), "safe"}, 1);
}

#define JAX(function, rest) "jax._src.array._reconstruct_array(" function ", " START ", (1, " FOUR_INTS ")" rest ")"
#define DILL(start, rest) "dill._dill._create_array(" RECONSTRUCT ", " start rest ")"

static size_t count_tensors(const char *notation) { return tongs_tensor_count(opened(pickled(notation), NULL)); }

static void other_picklers_arrays_are_tensors_only_in_their_usual_form(void **state) {
    (void)state;
    static const example examples[] = {
        {JAX(RECONSTRUCT, ", {}"), "int16[4](1, 2, 3, 4)"},
        {DILL(START, ", (1, " FOUR_INTS ")"), "int16[4](1, 2, 3, 4)"},
        {DILL(START, ", (1, " FOUR_INTS "), {'a': 1}"), "int16[4](1, 2, 3, 4)"},
        {DILL("(m.Array, (0), b'b')", ", 5"), "m.Array with 5"},
        {DILL(START, ""), "dill._dill._create_array(" RECONSTRUCT ", (numpy.ndarray, (0), x'62'))"},
        {DILL("()", ", 5"), "dill._dill._create_array(" RECONSTRUCT ", (), 5)"},
    };
    check_roots(examples, COUNT_OF(examples));
    check_refusals(&(example){DILL(START, ", 5, {}"), "state is not understood"}, 1);
    assert_int_equal(count_tensors(JAX(RECONSTRUCT, "")), 0);
    assert_int_equal(count_tensors(JAX("m.function", ", {}")), 0);
    assert_int_equal(count_tensors(JAX("m.multiarray._reconstruct@()", ", {}")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(only_numpys_own_descriptors_are_understood),
        file_test(an_array_that_is_no_tensor_says_its_descriptor),
        file_test(each_field_of_a_dtypes_state_is_checked),
        file_test(each_field_of_an_arrays_state_is_checked),
        file_test(a_call_that_numpy_never_writes_is_kept_as_it_stands),
        file_test(scalars_are_read_in_their_own_order),
        file_test(other_picklers_arrays_are_tensors_only_in_their_usual_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
