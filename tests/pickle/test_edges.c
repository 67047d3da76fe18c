/* Operands and operations at the edge of what CPython takes. Wanted values are CPython's. */
#include "checks.h"

typedef struct program {
    const char *place, *opcodes; /* between PROTO 4 and STOP */
    size_t size;
    const char *wanted;
} program;

#define PROGRAM(opcodes, wanted)                                                                                       \
    { #opcodes, opcodes, sizeof(opcodes) - 1, wanted }

static span pickle_of(span opcodes) { return JOINED(SPAN("\x80\4"), opcodes, SPAN(".")); }

static void check_values(const program *programs, size_t count) {
    for (const program *p = programs; p < programs + count; p++)
        check_root_at(p->place, pickle_of((span){p->opcodes, p->size}), p->wanted);
}

/* `wanted` is the rule, a colon, and words of the finding. */
static void check_faults(const program *programs, size_t count) {
    for (const program *p = programs; p < programs + count; p++) {
        span file = pickle_of((span){p->opcodes, p->size}), words = span_of(p->wanted);
        check_verdict_at(p->place, file, NULL, repeated(span_cut(&words, ':'), 1).data);
        check_finding_at(p->place, scanned(file, NULL), span_trim(words).data);
    }
}

static void numbers_are_spelt_as_python_spells_them(void **state) {
    (void)state;
    static const program programs[] = {
        PROGRAM("L0x_1_f\n", "31"),
        PROGRAM("L0_0\n", "0"),
        PROGRAM("I1 \n", "1"),
        PROGRAM("F1E2\n", "100.0"),
        PROGRAM("F-Infinity\n", "-inf"),
        PROGRAM("F1e-99999999999999999999999\n", "0.0"),
        PROGRAM("\x8A\x08\0\0\0\0\0\0\0\x10", "1152921504606846976"),
        PROGRAM("L1000000000000000000000000000000000000000000000000\n",
                "big'000000000000417f2bb17096d695430e058d29af00'"),
    };
    static const program faults[] = {
        PROGRAM("L0b2\n", "malformed: not an integer"),
        PROGRAM("L1_\n", "malformed: not an integer"),
        PROGRAM("I010 \n", "malformed: not an integer"),
        PROGRAM("L1L\0\n", "malformed: not an integer"),
        PROGRAM("Ix\0\n", "malformed: not an integer"),
        PROGRAM("F1e\n", "malformed: not followed by a number"),
        PROGRAM("F1\r\n", "ambiguous: line ends were changed"),
        PROGRAM("Np99999999999999999999\n", "ambiguous: so large a memo index"),
        PROGRAM("\x8B\xFF\xFF\xFF\x7F", "malformed: truncated"),
        PROGRAM("\x95\0\0\0\0\0\0\0\x80N", "malformed: longer than any file"),
        PROGRAM("\x95\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x7FN", "ambiguous: longer than the input"),
    };
    check_values(programs, COUNT_OF(programs));
    check_faults(faults, COUNT_OF(faults));
    check_verdict(pickle_of(JOINED(SPAN("I"), repeated(SPAN("1"), 4301), SPAN("\n"))), "unsupported");
}

/* 2^53 + 1 lies halfway between two floats, so a digit at any distance decides. */
static void the_last_digit_of_a_float_can_decide(void **state) {
    (void)state;
    span halfway = JOINED(SPAN("F9007199254740993."), repeated(SPAN("0"), 1000));
    check_root(pickle_of(JOINED(halfway, SPAN("\n"))), "9007199254740992.0");
    check_root(pickle_of(JOINED(halfway, SPAN("1\n"))), "9007199254740994.0");
}

static void escapes_end_where_pythons_do(void **state) {
    (void)state;
    static const program programs[] = {
        PROGRAM("S''\n", "''"),
        PROGRAM("S'\\1011'\n", "'A1'"),
        PROGRAM("S'\\101\\60!'\n", "'A0!'"),
    };
    static const program faults[] = {
        PROGRAM("S'a\\'\n", "malformed: broken escape"),
        PROGRAM("S'a'\r\n", "malformed: line ends were changed"),
    };
    check_values(programs, COUNT_OF(programs));
    check_faults(faults, COUNT_OF(faults));
    check_text(tongs_value_text(tongs_document_root(opened(pickle_of(SPAN("Va\\\n")), NULL))).data, "a\\");
    check_text(tongs_value_text(tongs_document_root(opened(pickle_of(SPAN("V\\U0010ffff\n")), NULL))).data,
               "\xF4\x8F\xBF\xBF");
}

static tongs_kind kind_of_string(span content) {
    span file = pickle_of(JOINED(SPAN("T"), little_endian(content.size, 4), content));
    return tongs_value_kind(tongs_document_root(opened(file, NULL)));
}

static void a_long_string_of_python_2_is_text_if_it_reads_as_text(void **state) {
    (void)state;
    span text = repeated(SPAN("\xE2\x82\xAC"), 2000);
    assert_int_equal(kind_of_string(text), TONGS_TEXT);
    assert_int_equal(kind_of_string(JOINED(SPAN("\0"), text)), TONGS_BYTES);
    assert_int_equal(kind_of_string(JOINED(SPAN("\xFF"), text)), TONGS_BYTES);
    check_refusal(JOINED(SPAN("\x80\2T"), little_endian(text.size, 4), SPAN("short")), "truncated");
}

#define OBJECT "cm\nC\n)\x81"

/* A fault is `ambiguous` if only one of the two unpicklers stops there. */
static void an_operation_on_the_wrong_kind_of_value_is_a_fault(void **state) {
    (void)state;
    static const program faults[] = {
        PROGRAM("cm\nf\nNR", "malformed: not a tuple"),
        PROGRAM("cm\nf\nG\0\0\0\0\0\0\0\0R", "malformed: not a tuple"),
        PROGRAM("cm\nf\nL4611686018427387904\nR", "malformed: not a tuple"),
        PROGRAM("cm\nf\nL99999999999999999999\nR", "malformed: not a tuple"),
        PROGRAM("cm\nC\n)" OBJECT "\x92", "ambiguous: not a plain dict"),
        PROGRAM("Vm\nK\1\x93", "malformed: two strings"),
        PROGRAM("Vm\n" OBJECT "\x93", "ambiguous: only loading would work out"),
        PROGRAM("Vm\ncbuiltins\nset\n\x93", "malformed: two strings"),
        PROGRAM("Vm\ncm\nname\n\x93", "ambiguous: only loading would work out"),
        PROGRAM("cm\nname\nVm\n\x93", "ambiguous: only loading would work out"),
        PROGRAM("U\1\xFFVm\n\x93", "ambiguous: only loading would work out"),
        PROGRAM("]N]\x86"
                "b",
                "ambiguous: state to plain data"),
        PROGRAM("]N}NNs\x86"
                "b",
                "ambiguous: state to plain data"),
        PROGRAM("]K\1}\x86"
                "b",
                "ambiguous: state to plain data"),
        PROGRAM("]N}N\x87"
                "b",
                "ambiguous: state to plain data"),
        PROGRAM("]K\1b", "ambiguous: state to plain data"),
        PROGRAM("])R", "malformed: what is called is plain data"),
        PROGRAM("]Na" OBJECT "Ns", "ambiguous: at a slice or an object"),
        PROGRAM("]NaJ\xFE\xFF\xFF\xFFNs", "malformed: index that it lacks"),
        PROGRAM(")(N\x90", "malformed: cannot take them"),
        PROGRAM("\x96\0\0\0\0\0\0\0\0K\1a", "malformed: bytearray"),
        PROGRAM("Nim\nC\n", "malformed: MARK"),
    };
    static const program programs[] = {PROGRAM("]Nb", "[]"), PROGRAM("]Na\x89K\1s", "[1]")};
    check_faults(faults, COUNT_OF(faults));
    check_values(programs, COUNT_OF(programs));
}

/* More than eight keys make a dict go by their digests. */
static size_t count_keys(span first, span second) {
    span file = pickle_of(JOINED(SPAN("\x8F(K\1K\2K\3K\4K\5K\6K\7K\x08K\x09"), first, second, SPAN("\x90")));
    return tongs_value_count(tongs_document_root(opened(file, NULL))) - 9;
}

static void keys_are_equal_when_their_values_are(void **state) {
    (void)state;
    assert_int_equal(count_keys(SPAN("F10.5\n"), SPAN("K\x0A")), 2);
    assert_int_equal(count_keys(SPAN("Finf\n"), SPAN("Finf\n")), 1);
    assert_int_equal(count_keys(SPAN("F9223372036854775808\n"), SPAN("L9223372036854775808\n")), 1);
    assert_int_equal(count_keys(SPAN("F-18446744073709551616\n"), SPAN("L-18446744073709551616\n")), 1);
    assert_int_equal(count_keys(SPAN("Finf\n"), JOINED(SPAN("L0x1"), repeated(SPAN("0"), 256), SPAN("\n"))), 2);
    assert_int_equal(count_keys(SPAN("L-1152921504606846976\n"), SPAN("F-1152921504606846976\n")), 1);
}

static void a_finding_shows_only_the_start_of_a_long_call(void **state) {
    (void)state;
    const char *word = repeated(SPAN("w"), 500).data;
    check_finding(scanned(pickled(spelt("os.system('%s')", word)), NULL), "w...\")");
    check_finding(scanned(pickled(spelt("os.system(%s)", repeated(SPAN("1, "), 50).data)), NULL), "1, ...)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(numbers_are_spelt_as_python_spells_them),
        file_test(the_last_digit_of_a_float_can_decide),
        file_test(escapes_end_where_pythons_do),
        file_test(a_long_string_of_python_2_is_text_if_it_reads_as_text),
        file_test(an_operation_on_the_wrong_kind_of_value_is_a_fault),
        file_test(keys_are_equal_when_their_values_are),
        file_test(a_finding_shows_only_the_start_of_a_long_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
