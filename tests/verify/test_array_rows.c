/* NumPy's arrays, scalars and dtypes, and joblib's wrappers. */
#include "checks.h"

#define DTYPE_WITH(code, state) "numpy.dtype('" code "', False, True) with (3, " state ")"
#define DTYPE(code, order) DTYPE_WITH(code, "'" order "', None, None, None, -1, -1, 0")
#define INT16 DTYPE("i2", "<")
#define OBJECT DTYPE_WITH("O8", "'|', None, None, None, -1, -1, 63")
#define RECORD(field, offset, flags) DTYPE_WITH("V8", "'|', None, ('a'), {'a': (" field ", " offset ")}, 8, 1, " flags)
#define RECONSTRUCT "numpy._core.multiarray._reconstruct"
#define ARRAY(state) RECONSTRUCT "(numpy.ndarray, (0), b'b') with (1, " state ")"
#define FROM_BUFFER(rest) "numpy._core.numeric._frombuffer(" ONE_TO_FOUR ", " INT16 ", " rest ")"
#define SCALAR(dtype, bytes) "numpy.core.multiarray.scalar(" dtype ", x'" bytes "')"
#define ONE_TO_FOUR "x'0100020003000400'"

static void numeric_arrays_are_tensors_and_scalars_are_plain(void **state) {
    (void)state;
    static const example examples[] = {
        {ARRAY("(2, 2), " INT16 ", False, " ONE_TO_FOUR), "int16[2, 2](1, 2, 3, 4)"},
        {ARRAY("(2, 2), " INT16 ", True, " ONE_TO_FOUR), "int16[2, 2](1, 3, 2, 4)"},
        {ARRAY("(4), " DTYPE("u2", ">") ", False, " ONE_TO_FOUR), "uint16[4](256, 512, 768, 1024)"},
        {ARRAY("(), " DTYPE("f4", ">") ", False, x'3fc00000'"), "float32[](1.5)"},
        {ARRAY("(0, 3), " DTYPE("b1", "|") ", False, __builtin__.bytes()"), "bool[0, 3]()"},
        {ARRAY("(1), " INT16 ", False, _codecs.encode('\xC3\xBF\1', 'latin1')"), "int16[1](511)"},
        {FROM_BUFFER("(2, 2), 'C'"), "int16[2, 2](1, 2, 3, 4)"},
        {FROM_BUFFER("(2, 2), 'F'"), "int16[2, 2](1, 3, 2, 4)"},
        {FROM_BUFFER("(1, 2, 2), 'K', (2, 0, 1)"), "int16[2, 1, 2](1, 3, 2, 4)"},
        {"numpy.ma.core._mareconstruct(numpy.ma.MaskedArray, numpy.ndarray, (0), 'b') with (1, (4), " INT16
         ", False, " ONE_TO_FOUR ", x'00010000', None)",
         "int16[4](1, 2, 3, 4)"},
        {SCALAR(INT16, "feff"), "-2"},
        {SCALAR(DTYPE("u8", "<"), "ffffffffffffffff"), "big'ffffffffffffffff00'"},
        {SCALAR(DTYPE("f2", ">"), "3e00"), "1.5"},
        {SCALAR(DTYPE("b1", "|"), "01"), "True"},
        {SCALAR(DTYPE("c8", "<"), "0000803f00000040"), "builtins.complex(1.0, 2.0)"},
        {SCALAR(DTYPE_WITH("U2", "'<', None, None, None, 8, 4, 8"), "68000000e9000000"), "'h\xC3\xA9'"},
    };
    check_honest(examples, COUNT_OF(examples));
}

static void other_arrays_are_safe_and_keep_their_tensors(void **state) {
    (void)state;
    static const example examples[] = {
        {ARRAY("(1), " RECORD(INT16, "6", "16") ", False, " ONE_TO_FOUR), "safe"},
        {ARRAY("(1), " RECORD(OBJECT, "0", "27") ", False, [(1)]"), "safe"},
        {DTYPE_WITH("V2", "'|', None, ('a'), {'a': (" INT16 ", 0, 'title') as 0, 'title': $0}, 2, 1, 16"), "safe"},
        {ARRAY("(1), numpy.dtype('M8', False, True) with (4, '<', None, None, None, -1, -1, 0, (None, (b'ns', 1, 1, "
               "1))), False, " ONE_TO_FOUR),
         "safe"},
    };
    check_verdicts(examples, COUNT_OF(examples));
    assert_int_equal(tongs_tensor_count(opened(pickled(ARRAY("(2), " OBJECT ", False, [1, " LOOSE_TENSOR "]")), NULL)),
                     1);
}

static void bytes_never_become_pointers_or_uninitialised_memory(void **state) {
    (void)state;
    static const example examples[] = {
        {ARRAY("(1), " OBJECT ", False, " ONE_TO_FOUR), "malformed"},
        {ARRAY("(2), " OBJECT ", False, [1]"), "malformed"},
        {ARRAY("(5), " INT16 ", False, " ONE_TO_FOUR), "malformed"},
        {ARRAY("(-4), " INT16 ", False, " ONE_TO_FOUR), "malformed"},
        {ARRAY("(4, 4611686018427387905), " INT16 ", False, " ONE_TO_FOUR), "malformed"},
        {ARRAY("(4), 'i2', False, " ONE_TO_FOUR), "malformed"},
        {ARRAY("(4), " INT16 ", False, " ONE_TO_FOUR) " add {0: 1}", "malformed"},
        {RECONSTRUCT "(numpy.ndarray, (9999), b'b')", "unchecked-call"},
        {RECONSTRUCT "(numpy.ndarray, (0), b'O')", "unchecked-call"},
        {RECONSTRUCT "(argparse.Namespace, (0), b'b')", "unchecked-call"},
        {"numpy.ndarray((1), " OBJECT ", " ONE_TO_FOUR ")", "unchecked-call"},
        {"numpy.memmap('tongs.out', 'u1', 'w+', 0, (1))", "unchecked-call"},
        {"numpy._core.numeric._frombuffer(" ONE_TO_FOUR ", " OBJECT ", (1), 'C')", "malformed"},
        {FROM_BUFFER("(5), 'C'"), "malformed"},
        {FROM_BUFFER("(2, 2), 'K', (0, 0)"), "malformed"},
        {SCALAR(OBJECT, "0100000000000000"), "unchecked-call"},
        {SCALAR(INT16, "01"), "malformed"},
        {"numpy.ma.core._mareconstruct(numpy.ma.MaskedArray, argparse.Namespace, (0), 'b')", "unchecked-call"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

#define EIGHT_ONES "1, 1, 1, 1, 1, 1, 1, 1, "
#define MANY_ONES EIGHT_ONES EIGHT_ONES EIGHT_ONES EIGHT_ONES EIGHT_ONES EIGHT_ONES EIGHT_ONES "1, 1, 1, 1, 1, 1, 1, 1"

static void a_raised_limit_gives_numpy_no_more_dimensions_than_it_holds(void **state) {
    (void)state;
    static const example examples[] = {
        {ARRAY("(" MANY_ONES "), " INT16 ", False, x'0100'"), "safe"},
        {ARRAY("torch.Size((" MANY_ONES ")), " INT16 ", False, x'0100'"), "safe"},
        {ARRAY("(" MANY_ONES ", 1), " INT16 ", False, x'0100'"), "unchecked-state"},
        {ARRAY("torch.Size((" MANY_ONES ", 1)), " INT16 ", False, x'0100'"), "unchecked-state"},
        {ARRAY("(" MANY_ONES ", 1), " OBJECT ", False, [1]"), "unchecked-state"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        check_report(scanned(pickled(examples[i].notation), OPTIONS(.max_dimensions = 100)), examples[i].wanted);
}

static void a_dtype_may_not_lie_or_change(void **state) {
    (void)state;
    static const example examples[] = {
        {DTYPE_WITH("i2", "'<', None, None, None, -1, -1, 63"), "malformed"},
        {DTYPE("O8", "|"), "malformed"},
        {DTYPE_WITH("i2", "'<', None, None, None, 8, 8, 0"), "malformed"},
        {DTYPE_WITH("S3", "'|', None, None, None, 9, 1, 0"), "malformed"},
        {RECORD(OBJECT, "0", "16"), "malformed"},
        {RECORD(INT16, "7", "16"), "malformed"},
        {RECORD(INT16, "-1", "16"), "malformed"},
        {DTYPE_WITH("V8", "'|', None, ('a', 'b'), {'a': (" OBJECT ", 0), 'b': (" INT16 ", 0)}, 8, 1, 27"), "malformed"},
        {DTYPE_WITH("V8", "'|', (" INT16 ", (5)), None, None, 8, 2, 0"), "malformed"},
        {"[" DTYPE_WITH("V8", "'|', None, ('a'), {'a': (" INT16 ", 0)} as 0, 8, 1, 16") ", $0 add {'a': (" OBJECT
                                                                                        ", 0)}]",
         "unchecked-state"},
        {"[" SCALAR("numpy.dtype('i2', False, True) as 0", "0100") ", $0 with (3, '>', None, None, None, -1, -1, 0)]",
         "malformed"},
        {"numpy.dtype('i2') with (3, '>', None, None, None, -1, -1, 0)",
         "malformed"}, /* the instance that everyone shares */
        {INT16 " with (3, '>', None, None, None, -1, -1, 0)", "malformed"},
        {"numpy.dtype('i2,O', False, True)", "unchecked-call"},
        {"numpy.dtype('f0000000000000000000000000000000000000004', False, True)", "unchecked-call"},
        {"numpy.dtype(argparse.Namespace@(), False, True)", "unchecked-call"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

/* `[wrapper]`, with the array's bytes between the wrapper's BUILD and the APPENDS. */
static span joblib_of(const char *dtype, const char *more_state, span following) {
    const char *class = strstr(more_state, "'subclass'") == NULL ? "'subclass': numpy.ndarray," : "";
    const char *mapping = strstr(more_state, "'allow_mmap'") == NULL ? "'allow_mmap': True," : "";
    span whole = pickled(spelt("[joblib.numpy_pickle.NumpyArrayWrapper@() with {%s "
                               "'shape': (2), 'order': 'C', 'dtype': %s, %s %s}]",
                               class, dtype, mapping, more_state));
    return JOINED(span_head(whole, whole.size - 2), following, SPAN("e."));
}

static void joblib_reads_its_arrays_between_opcodes(void **state) {
    (void)state;
    span padded = joblib_of(INT16, "'numpy_array_alignment_bytes': 16", SPAN("\2\xFF\xFF\1\0\2\0"));
    check_verdict(padded, "safe");
    check_text(tongs_report_format(scanned(padded, NULL)), "joblib");
    check_root(padded, "[int16[2](1, 2)]");
    check_root(joblib_of(INT16, "", SPAN("\1\0\2\0")), "[int16[2](1, 2)]");
    check_verdict(joblib_of(OBJECT, "", pickled(PAYLOAD)), "dangerous-call");
    check_verdict(joblib_of(INT16, "'read_array': builtins.set", SPAN("\1\0\2\0")), "malformed");
    check_verdict(joblib_of(INT16, "", SPAN("\1")), "invalid");
    /* To pickle.load, these two elements are opcodes. */
    check_verdict(joblib_of(DTYPE("i8", "<"), "", SPAN("cos\nsystem\nNNNNN")), "dangerous-global");
}

static void an_old_joblib_file_is_judged_with_its_siblings(void **state) {
    (void)state;
    span file = pickled("joblib.numpy_pickle.NDArrayWrapper@() with {'filename': 'a.npy', 'subclass': numpy.ndarray}");
    check_verdict(file, "unjudged-file");
    scratch_write("model.pkl", file);
    scratch_write("a.npy", npy_of("'<f4'", 6, SIX_FLOATS));
    check_report(scanned_path("model.pkl", NULL), "safe");
    check_text(rendered(tongs_document_root(opened_path("model.pkl", NULL))), "float32[6](1, 2, 3, 4, 5, 6)");
    scratch_write("a.npy", npy_of("'|O'", 1, pickled(PAYLOAD)));
    check_report(scanned_path("model.pkl", NULL), "dangerous-call");
}

static void a_scalar_of_bytes_is_never_longer_than_its_dtype(void **state) {
    (void)state;
#define TWO_BYTES DTYPE_WITH("S2", "'|', None, None, None, 2, 1, 0")
    check_root(pickled(SCALAR(TWO_BYTES, "6162")), "x'6162'");
    check_verdict(pickled(SCALAR(TWO_BYTES, "616263")), "malformed");
}

static void what_joblibs_bytes_import_as_opcodes_is_reported(void **state) {
    (void)state;
    check_verdict(joblib_of(DTYPE("i8", "<"), "", SPAN("cunheard\nthing\n.")), "unknown-global");
    check_verdict(joblib_of(DTYPE("i8", "<"), "", SPAN("cunheard\ndtype\n.")), "unknown-global");
    check_verdict(joblib_of(DTYPE("i8", "<"), "", SPAN("cm\ndtype\n)R\0\0\0\0\0")), "unknown");
}

/* The array's own pickle starts a fresh memo. To pickle.load it goes on with the wrapper's, and finds other things. */
static void a_joblib_array_of_objects_is_safe_though_pickle_load_fails(void **state) {
    (void)state;
    span objects = SPAN("\x80\4cnumpy._core.multiarray\n_reconstruct\nVnumpy\n\x94Vndarray\n\x93K\0\x85"
                        "C\1b\x87R(K\1K\2\x85h\0Vdtype\n\x93VO8\n\x89\x88\x87R(K\3V|\nNNNI-1\nI-1\nK?tb\x89(NNltb.");
    static const char *const first_in_memo[] = {"'subclass': numpy.ndarray as 0",
                                                "'numpy_array_alignment_bytes': None as 0"};
    for (size_t i = 0; i < COUNT_OF(first_in_memo); i++) {
        const char *more_state = spelt("%s, 'allow_mmap': False", first_in_memo[i]);
        check_verdict_at(first_in_memo[i], joblib_of(OBJECT, more_state, objects), NULL, "safe");
    }
    span alone = joblib_of(OBJECT, "'allow_mmap': False", objects);
    check_verdict(JOINED(span_head(alone, 2), SPAN("VNumpyArrayWrapper\nq\0000"), span_after(alone, 2)), "safe");
}

static void an_empty_joblib_array_may_come_before_another(void **state) {
    (void)state;
#define WRAPPER(size)                                                                                                  \
    "joblib.numpy_pickle.NumpyArrayWrapper@() with {'subclass': numpy.ndarray, 'shape': (" size "), 'order': 'C', "    \
    "'dtype': " INT16 ", 'allow_mmap': True}"
    span whole = pickled("[" WRAPPER("0") ", " WRAPPER("1") "]");
    span file = JOINED(span_head(whole, whole.size - 2), SPAN("\1\0e."));
    check_verdict(file, "safe");
    check_root(file, "[int16[0](), int16[1](1)]");
}

static void joblib_may_not_map_an_array_of_objects(void **state) {
    (void)state;
    span objects = pickled(ARRAY("(1), " OBJECT ", False, [None]"));
    check_verdict(joblib_of(OBJECT, "'allow_mmap': False", objects), "safe");
    check_verdict(joblib_of(OBJECT, "'allow_mmap': True", objects), "ambiguous");
    check_verdict(joblib_of(OBJECT, "'allow_mmap': -1", objects), "ambiguous");
    check_verdict(joblib_of(OBJECT, "'allow_mmap': 'yes'", objects), "unchecked-state");
}

static void memmap_is_known_only_as_an_arrays_class(void **state) {
    (void)state;
    check_verdict(pickled("argparse.Namespace@() with {'get': numpy.memmap}"), "stray-function");
    check_verdict(pickled("[numpy.memmap]"), "stray-function");
    check_verdict(pickled("{'subclass': builtins.getattr}"), "stray-function");
    check_verdict(joblib_of(INT16, "'subclass': numpy.memmap", SPAN("\1\0\2\0")), "safe");
    check_verdict(pickled(RECONSTRUCT "(numpy.memmap, (0), b'b') with (1, (1), " INT16 ", False, x'0100')"), "safe");
}

static void a_dtypes_fields_are_no_dict_that_loading_writes_to(void **state) {
    (void)state;
#define FIELDS "{'a': (" INT16 ", 0)} as 0"
#define RECORD_OF(fields) DTYPE_WITH("V2", "'|', None, ('a'), " fields ", 2, 1, 16")
    static const char *const writers[] = {
        "torch._tensor._rebuild_from_type(torch._utils._rebuild_tensor, torch.Tensor, (None, 0, (), ()), $0)",
        "torch._utils._rebuild_parameter_with_state(" LOOSE_TENSOR ", False, None, {'_specialize_on': $0})",
        "torch.nn.modules.upsampling.Upsample@() with $0",
    };
    check_verdict(pickled("[" RECORD_OF(FIELDS) ", " RECORD_OF("$0") "]"), "safe");
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        const example examples[] = {
            {spelt("[" FIELDS ", %s]", writers[i]), "safe"},
            {spelt("[" RECORD_OF(FIELDS) ", %s]", writers[i]), "unknown"},
            {spelt("[" FIELDS ", %s, " RECORD_OF("$0") "]", writers[i]), "unchecked-state"},
        };
        check_verdicts(examples, COUNT_OF(examples));
    }
}

/* NumPy takes whatever has a `year` for a date, and calls its `tzinfo.utcoffset`. */
#define DUCK "argparse.Namespace@() with {'year': 1, 'utcoffset': builtins.int}"

static void numpy_converts_only_inert_values(void **state) {
    (void)state;
#define DATE "numpy.dtype('M8', False, True) with (4, '<', None, None, None, -1, -1, 0, (None, (b's', 1, 1, 1)))"
#define PAIR DTYPE_WITH("V16", "'|', None, ('a', 'b'), {'a': (" OBJECT ", 0), 'b': (" DATE ", 8)}, 16, 1, 27")
#define PAIRS(item) ARRAY("(1), " PAIR ", False, [" item "]")
#define MASKED(dtype, data, fill)                                                                                      \
    "numpy.ma.core._mareconstruct(numpy.ma.MaskedArray, numpy.ndarray, (0), 'b') with (1, (0), " dtype                 \
    ", False, " data ", b'', " fill ")"
    static const example examples[] = {
        {PAIRS("(argparse.Namespace@(), datetime.date(x'07d00101'))"), "safe"},
        {PAIRS("(None, " DUCK ")"), "unchecked-state"},
        {PAIRS(DUCK), "unchecked-state"},
        {MASKED(DATE, "b''", ARRAY("(), " DATE ", False, " ONE_TO_FOUR)), "safe"},
        {MASKED(DATE, "b''", DUCK), "unchecked-state"},
        {MASKED(DATE, "b''", ARRAY("(), " OBJECT ", False, [" DUCK "]")), "unchecked-state"},
        {MASKED(OBJECT, "[]", "'?'"), "safe"},
        {MASKED(OBJECT, "[]", DUCK), "unchecked-state"},
        {MASKED(PAIR, "[]", PAIRS("('?', None)")), "safe"},
        {MASKED(PAIR, "[]", "([0, " DUCK "], [0, 0])"), "unchecked-state"},
    };
    check_verdicts(examples, COUNT_OF(examples));
    check_verdict_at(HERE, pickled(PAIRS("(None, [] as 0 add [$0])")), NULL, "unchecked-state");
}

static void joblib_is_given_no_other_object_for_an_array(void **state) {
    (void)state;
    check_verdict(joblib_of(OBJECT, "'allow_mmap': False", pickled(ARRAY("(1), " OBJECT ", False, [" DUCK "]"))),
                  "safe");
    check_verdict(joblib_of(OBJECT, "'allow_mmap': False", pickled(DUCK)), "unchecked-state");
    check_verdict(joblib_of(OBJECT, "'allow_mmap': False", pickled("torch.FloatTensor()")), "unchecked-state");
}

/* Whatever writes to the array would change them after they were judged. */
static void bytes_under_an_array_are_no_file_for_a_loader(void **state) {
    (void)state;
#define OVER(bytes) ARRAY("(4), " INT16 ", False, " bytes)
#define WRAPPED(bytes)                                                                                                 \
    "torch.utils.data.datapipes.datapipe._IterDataPipeSerializationWrapper@() with (" bytes ", False)"
#define PICKLE "x'80024b014b02862e'"
    static const example examples[] = {
        {"[" OVER(PICKLE) ", " WRAPPED(PICKLE) "]", "safe"},
        {"[" OVER(PICKLE " as 0") ", " OVER("$0") ", $0]", "safe"},
        {"[" OVER(PICKLE " as 0") ", " WRAPPED("$0") "]", "unchecked-state"},
        {"[" WRAPPED(PICKLE " as 0") ", " OVER("$0") "]", "unchecked-state"},
        {"[" OVER(PICKLE " as 0") ", " WRAPPED("builtins.bytes($0)") "]", "unchecked-call"},
        {"{'a._extra_state': " PICKLE " as 0, 'b': " OVER("$0") "}", "unchecked-state"},
        {"{'a._extra_state': b'' as 0, 'b': " ARRAY("(0), " INT16 ", False, $0") "}", "safe"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(numeric_arrays_are_tensors_and_scalars_are_plain),
        file_test(other_arrays_are_safe_and_keep_their_tensors),
        file_test(bytes_never_become_pointers_or_uninitialised_memory),
        file_test(a_raised_limit_gives_numpy_no_more_dimensions_than_it_holds),
        file_test(a_dtype_may_not_lie_or_change),
        file_test(joblib_reads_its_arrays_between_opcodes),
        file_test(an_old_joblib_file_is_judged_with_its_siblings),
        file_test(a_scalar_of_bytes_is_never_longer_than_its_dtype),
        file_test(what_joblibs_bytes_import_as_opcodes_is_reported),
        file_test(a_joblib_array_of_objects_is_safe_though_pickle_load_fails),
        file_test(an_empty_joblib_array_may_come_before_another),
        file_test(joblib_may_not_map_an_array_of_objects),
        file_test(memmap_is_known_only_as_an_arrays_class),
        file_test(a_dtypes_fields_are_no_dict_that_loading_writes_to),
        file_test(numpy_converts_only_inert_values),
        file_test(joblib_is_given_no_other_object_for_an_array),
        file_test(bytes_under_an_array_are_no_file_for_a_loader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
