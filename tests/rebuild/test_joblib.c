/* joblib's wrappers: the array that follows one, and the files that old releases kept beside the pickle. */
#include "checks.h"

#define INT16 "numpy.dtype('i2', False, True) with (3, '<', None, None, None, -1, -1, 0)"
#define INLINE "joblib.numpy_pickle.NumpyArrayWrapper@() with "
#define SIBLING "joblib.numpy_pickle.NDArrayWrapper@() with "
#define PACKED_SIBLING "joblib.numpy_pickle.ZNDArrayWrapper@() with "
#define TWO_INTS SPAN("\1\0\2\0")

static span followed_by(const char *notation, span bytes) {
    span whole = pickled(notation);
    return JOINED(span_head(whole, whole.size - 1), bytes, SPAN("."));
}

static const char *wrapper(const char *subclass, const char *order, const char *dtype, const char *more) {
    return spelt(INLINE "{'subclass': %s, 'shape': (2), 'order': %s, 'dtype': %s, %s}", subclass, order, dtype, more);
}

static void a_wrapper_is_followed_by_its_padding_and_its_array(void **state) {
    (void)state;
    const char *aligned = wrapper("numpy.ndarray", "'C'", INT16, "'numpy_array_alignment_bytes': 16");
    check_root(followed_by(aligned, JOINED(SPAN("\2\xFF\xFF"), TWO_INTS)), "int16[2](1, 2)");
    check_root(followed_by(wrapper("numpy.ndarray", "'C'", INT16, "'numpy_array_alignment_bytes': None"), TWO_INTS),
               "int16[2](1, 2)");
    check_refusal(followed_by(aligned, JOINED(SPAN("\x7F"), TWO_INTS)), "truncated");
    span body = span_after(followed_by(aligned, JOINED(SPAN("\0"), TWO_INTS)), 2);
    check_refusal(JOINED(SPAN("\x80\4\x95"), little_endian(body.size, 8), body), "inside a frame");
}

/* No bytes follow these, so a reader that looked for an array would find the file cut short. */
static void a_wrapper_that_joblib_never_writes_reads_no_array(void **state) {
    (void)state;
    const char *others[] = {
        (INLINE "5"),
        (INLINE "collections.OrderedDict([['subclass', numpy.ndarray], ['shape', (2)], ['order', 'C'], ['dtype', " INT16
                "]])"),
        wrapper("5", "'C'", INT16, ""),
        wrapper("numpy.ndarray", "'K'", INT16, ""),
        wrapper("numpy.ndarray", "'C'", "5", ""),
        wrapper("numpy.ndarray", "'C'", INT16, "'numpy_array_alignment_bytes': []"),
        wrapper("numpy.ndarray", "'C'", INT16, "'allow_mmap': []"),
    };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        check_verdict_at(others[i], pickled(others[i]), NULL, "unchecked-state");
    check_verdicts(&(example){wrapper("numpy.ndarray", "'C'", INT16, ""), "unchecked-state"}, 1);
}

static const char *saved(const char *notation) {
    scratch_write("a.pkl", pickled(notation));
    return "a.pkl";
}

#define BESIDE(name, more) SIBLING "{'filename': " name ", 'subclass': numpy.ndarray" more "}"
#define PACKED_BESIDE(name, class, rest)                                                                               \
    PACKED_SIBLING "{'filename': '" name "', 'init_args': (" class ", (0), b'b'), 'state': (1, (2), " INT16            \
                                                                   ", False" rest "}"

static void an_array_may_lie_in_a_file_beside_the_pickle(void **state) {
    (void)state;
    span stream = packed(CODEC_JOBLIB_ZF, TWO_INTS);
    scratch_write("a.npy", npy_of("'<i2'", 2, TWO_INTS));
    scratch_write("a.z", stream);
    scratch_write("cut.z", span_head(stream, stream.size - 5));
    scratch_write("text.npy", SPAN("no array\n"));
    static const char *const honest[] = {BESIDE("'a.npy'", ""), PACKED_BESIDE("a.z", "numpy.ndarray", ")")};
    for (size_t i = 0; i < COUNT_OF(honest); i++) {
        check_report_at(honest[i], scanned_path(saved(honest[i]), NULL), "safe");
        check_text(rendered(tongs_document_root(opened_path("a.pkl", NULL))), "int16[2](1, 2)");
    }
    static const example others[] = {
        {BESIDE("'absent.npy'", ""), "unjudged-file"},
        {BESIDE("5", ""), "unjudged-file"},
        {BESIDE("'a.npy'", ", 'more': 1"), "unjudged-file"},
        {BESIDE("'text.npy'", ""), "malformed"},
        {SIBLING "{'filename': 'a.npy', 'subclass': 5}", "unjudged-file"},
        {SIBLING "5", "unchecked-state"},
        {PACKED_BESIDE("absent.z", "numpy.ndarray", ")"), "unjudged-file"},
        {PACKED_BESIDE("a.z", "5", ")"), "unjudged-file"},
        {PACKED_BESIDE("a.z", "numpy.ndarray", ", 1)"), "unjudged-file"},
        {PACKED_BESIDE("a.z", "numpy.ndarray", "), 'more': 1"), "unjudged-file"},
        {PACKED_BESIDE("cut.z", "numpy.ndarray", ")"), "malformed"},
    };
    for (const example *e = others; e < others + COUNT_OF(others); e++)
        check_report_at(e->notation, scanned_path(saved(e->notation), NULL), e->wanted);
    check_finding(scanned_path(saved(BESIDE("'text.npy'", "")), NULL), "is not an array");
    scratch_write("a.pt", zip_checkpoint(pickled(BESIDE("'a.npy'", ""))));
    check_report(scanned_path("a.pt", NULL), "unjudged-file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_wrapper_is_followed_by_its_padding_and_its_array),
        file_test(a_wrapper_that_joblib_never_writes_reads_no_array),
        file_test(an_array_may_lie_in_a_file_beside_the_pickle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
