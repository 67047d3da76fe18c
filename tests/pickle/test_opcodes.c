/* Each opcode, and each point on which CPython's two unpicklers agree or differ. Wanted values are CPython's. */
#include "checks.h"
#include "pickle/opcodes.h"

typedef struct program {
    const char *place, *opcodes; /* between PROTO 4 and STOP */
    size_t size;
    const char *wanted;
} program;

#define PROGRAM(opcodes, wanted)                                                                                       \
    { #opcodes, opcodes, sizeof(opcodes) - 1, wanted }

static span pickle_of(const program *p) { return JOINED(SPAN("\x80\4"), {p->opcodes, p->size}, SPAN(".")); }

static void check_values(const program *programs, size_t count) {
    for (const program *p = programs; p < programs + count; p++) check_root_at(p->place, pickle_of(p), p->wanted);
}

static void check_rules(const program *programs, size_t count) {
    for (const program *p = programs; p < programs + count; p++)
        check_verdict_at(p->place, pickle_of(p), NULL, p->wanted);
}

static const program by_opcode[256] = {
    [OP_NONE] = PROGRAM("N", "None"),
    [OP_NEWTRUE] = PROGRAM("\x88", "True"),
    [OP_NEWFALSE] = PROGRAM("\x89", "False"),
    [OP_INT] = PROGRAM("I-42\n", "-42"),
    [OP_LONG] = PROGRAM("L18446744073709551616L\n", "big'000000000000000001'"),
    [OP_FLOAT] = PROGRAM("F-2.5e1\n", "-25.0"),
    [OP_BININT] = PROGRAM("J\0\0\0\x80", "-2147483648"),
    [OP_BININT1] = PROGRAM("K\xFD", "253"),
    [OP_BININT2] = PROGRAM("M\xFE\xFF", "65534"),
    [OP_LONG1] = PROGRAM("\x8A\2\0\x80", "-32768"),
    [OP_LONG4] = PROGRAM("\x8B\1\0\0\0\xFF", "-1"),
    [OP_BINFLOAT] = PROGRAM("G\x3F\xF8\0\0\0\0\0\0", "1.5"),
    [OP_STRING] = PROGRAM("S'hi'\n", "'hi'"),
    [OP_SHORT_BINSTRING] = PROGRAM("U\2\xFF\0", "x'ff00'"),
    [OP_BINSTRING] = PROGRAM("T\2\0\0\0hi", "'hi'"),
    [OP_UNICODE] = PROGRAM("Vh\xE9\n", "'h\xC3\xA9'"),
    [OP_SHORT_BINUNICODE] = PROGRAM("\x8C\2hi", "'hi'"),
    [OP_BINUNICODE] = PROGRAM("X\2\0\0\0hi", "'hi'"),
    [OP_BINUNICODE8] = PROGRAM("\x8D\2\0\0\0\0\0\0\0hi", "'hi'"),
    [OP_SHORT_BINBYTES] = PROGRAM("C\2hi", "x'6869'"),
    [OP_BINBYTES] = PROGRAM("B\2\0\0\0hi", "x'6869'"),
    [OP_BINBYTES8] = PROGRAM("\x8E\2\0\0\0\0\0\0\0hi", "x'6869'"),
    [OP_BYTEARRAY8] = PROGRAM("\x96\2\0\0\0\0\0\0\0hi", "bytearray'6869'"),
    [OP_READONLY_BUFFER] = PROGRAM("C\2hi\x98", "x'6869'"),
    [OP_EMPTY_TUPLE] = PROGRAM(")", "()"),
    [OP_TUPLE] = PROGRAM("(K\1K\2K\3K\4t", "(1, 2, 3, 4)"),
    [OP_TUPLE1] = PROGRAM("K\1K\2\x85", "(2)"),
    [OP_TUPLE2] = PROGRAM("K\1K\2\x86", "(1, 2)"),
    [OP_TUPLE3] = PROGRAM("K\1K\2K\3\x87", "(1, 2, 3)"),
    [OP_EMPTY_LIST] = PROGRAM("]", "[]"),
    [OP_LIST] = PROGRAM("(K\1K\2l", "[1, 2]"),
    [OP_APPEND] = PROGRAM("]K\1a", "[1]"),
    [OP_APPENDS] = PROGRAM("]K\1a(K\2K\3e", "[1, 2, 3]"),
    [OP_EMPTY_DICT] = PROGRAM("}", "{}"),
    [OP_DICT] = PROGRAM("(K\1K\2d", "{1: 2}"),
    [OP_SETITEM] = PROGRAM("}K\1K\2s", "{1: 2}"),
    [OP_SETITEMS] = PROGRAM("}(K\3K\4K\1K\2u", "{3: 4, 1: 2}"),
    [OP_EMPTY_SET] = PROGRAM("\x8F", "set()"),
    [OP_ADDITEMS] = PROGRAM("\x8F(K\1K\2K\1\x90", "set(1, 2)"),
    [OP_FROZENSET] = PROGRAM("(K\1K\1\x91", "frozenset(1)"),
    [OP_MARK] = PROGRAM("((K\1tK\2t", "((1), 2)"),
    [OP_POP] = PROGRAM("K\1K\2\x30", "1"),
    [OP_POP_MARK] = PROGRAM("K\1(K\2K\3\x31", "1"),
    [OP_DUP] = PROGRAM("]2K\1a\x86", "([1], [1])"),
    [OP_GET] = PROGRAM("K\1q\12Ng10\n", "1"),
    [OP_BINGET] = PROGRAM("K\1p200\nNh\xC8", "1"),
    [OP_LONG_BINGET] = PROGRAM("K\1p65536\nNj\0\0\1\0", "1"),
    [OP_PUT] = PROGRAM("K\1p7\nNh\7", "1"),
    [OP_BINPUT] = PROGRAM("K\1q\xFFNg255\n", "1"),
    [OP_LONG_BINPUT] = PROGRAM("K\1r\0\1\0\0Ng256\n", "1"),
    [OP_MEMOIZE] = PROGRAM("K\1\x94K\2\x94Nh\1", "2"),
    [OP_GLOBAL] = PROGRAM("cm\nC\n", "m.C"),
    [OP_STACK_GLOBAL] = PROGRAM("Vm\nVC\n\x93", "m.C"),
    [OP_REDUCE] = PROGRAM("cm\nf\nK\1\x85R", "m.f(1)"),
    [OP_INST] = PROGRAM("(K\1im\nC\n", "m.C(1)"),
    [OP_OBJ] = PROGRAM("(cm\nC\nK\1o", "m.C(1)"),
    [OP_NEWOBJ] = PROGRAM("cm\nC\nK\1\x85\x81", "m.C(1)"),
    [OP_NEWOBJ_EX] = PROGRAM("cm\nC\n)}Vk\nK\1s\x92", "m.C()**{'k': 1}"),
    [OP_BUILD] = PROGRAM("cm\nC\n)\x81K\1b", "m.C() with 1"),
    [OP_PERSID] = PROGRAM("Pid\n", "pickle.persistent_id('id')"),
    [OP_BINPERSID] = PROGRAM("K\1Q", "pickle.persistent_id(1)"),
    [OP_PROTO] = PROGRAM("\x80\0K\1\x80\5", "1"),
    [OP_FRAME] = PROGRAM("\x95\3\0\0\0\0\0\0\0K\1", "1"),
    [OP_STOP] = PROGRAM("K\1.K\2", "1"),
};

/* These four reach for something that the loading process holds, and the file does not. */
static const program beyond_the_file[] = {
    PROGRAM("\x82\1", "unknown-global"),
    PROGRAM("\x83\1\0", "unknown-global"),
    PROGRAM("\x84\1\0\0\0", "unknown-global"),
    PROGRAM("\x97", "invalid"),
};

static void all_68_opcodes_have_their_meaning(void **state) {
    (void)state;
    size_t covered = COUNT_OF(beyond_the_file);
    for (const program *p = by_opcode; p < by_opcode + COUNT_OF(by_opcode); p++) {
        if (p->opcodes == NULL) continue;
        assert_non_null(memchr(p->opcodes, (int)(p - by_opcode), p->size));
        check_values(p, 1);
        covered++;
    }
    check_rules(beyond_the_file, COUNT_OF(beyond_the_file));
    assert_int_equal(covered, 68);
}

static void any_other_byte_is_a_fault_at_its_offset(void **state) {
    (void)state;
    for (size_t byte = 0; byte < COUNT_OF(by_opcode); byte++) {
        if (by_opcode[byte].opcodes != NULL || (byte >= OP_EXT1 && byte <= OP_EXT4) || byte == OP_NEXT_BUFFER) continue;
        const tongs_error *error = refusal(JOINED(SPAN("\x80\4N"), little_endian(byte, 1), SPAN(".")), NULL);
        assert_int_equal(error->status, TONGS_E_MALFORMED);
        assert_int_equal(error->offset, 3);
    }
}

static void no_operand_may_be_cut(void **state) {
    (void)state;
    for (const program *p = by_opcode; p < by_opcode + COUNT_OF(by_opcode); p++)
        for (size_t size = 0; size <= p->size && p->opcodes != NULL && p != by_opcode + OP_STOP; size++)
            check_verdict_at(p->place, span_head(pickle_of(p), 2 + size), NULL, "invalid");
}

static void input_on_which_the_unpicklers_differ_is_invalid(void **state) {
    (void)state;
    static const program programs[] = {
        PROGRAM("I010\n", "ambiguous"),
        PROGRAM("I+1\n", "ambiguous"),
        PROGRAM("I 1\n", "ambiguous"),
        PROGRAM("I-0\n", "ambiguous"),
        PROGRAM("I 0\n", "ambiguous"),
        PROGRAM("I12\0x\n", "ambiguous"),
        PROGRAM("L12\0x\n", "ambiguous"),
        PROGRAM("F1.5\0x\n", "ambiguous"),
        PROGRAM("F1_0\n", "ambiguous"),
        PROGRAM("F 1\n", "ambiguous"),
        PROGRAM("F1e999\n", "ambiguous"),
        PROGRAM("\x95\x09\0\0\0\0\0\0\0N", "ambiguous"),
        PROGRAM("\x95\x0B\0\0\0\0\0\0\0\x95\1\0\0\0\0\0\0\0N", "ambiguous"),
        PROGRAM("\x95\2\0\0\0\0\0\0\0M\1\2", "ambiguous"),
        PROGRAM("K\1(e", "ambiguous"),
        PROGRAM("K\1(\x90", "ambiguous"),
        PROGRAM("ccollections\nOrderedDict\n]R", "ambiguous"),
        PROGRAM("cargparse\nNamespace\n]\x81", "ambiguous"),
        PROGRAM("K\1}b", "ambiguous"),
    };
    check_rules(programs, COUNT_OF(programs));
    /* The unpickler that survives goes on to whatever follows. */
    for (const program *p = programs; p < programs + COUNT_OF(programs); p++)
        check_verdict_at(p->place, JOINED(SPAN("\x80\4"), {p->opcodes, p->size}, pickled(PAYLOAD)), NULL,
                         "dangerous-call");
}

static void integers_are_read_as_python_reads_them(void **state) {
    (void)state;
    static const program values[] = {
        PROGRAM("(I00\nI01\nI0\nI1\nl", "[False, True, 0, 1]"),
        PROGRAM("(I0x1F\nI0o17\nI0b11\nI1_000\nI +12 \nl", "[31, 15, 3, 1000, 12]"),
        PROGRAM("(L0x1F\nL-0o17L\nL0b11\nL1_000L\nL 12\nl", "[31, -15, 3, 1000, 12]"),
        PROGRAM("\x8A\0", "0"),
        PROGRAM("(I9223372036854775807\nI-9223372036854775808\nl", "[9223372036854775807, -9223372036854775808]"),
        PROGRAM("I9223372036854775808\n", "big'000000000000008000'"),
        PROGRAM("L-9223372036854775809\n", "big'ffffffffffffff7fff'"),
        PROGRAM("\x8A\x0A\xFE\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF", "-2"),
        PROGRAM("(Finf\nF-inf\nF-0.0\nF.5\nl", "[inf, -inf, -0.0, 0.5]"),
    };
    static const program faults[] = {
        PROGRAM("L010\n", "malformed"),
        PROGRAM("I1__0\n", "malformed"),
        PROGRAM("I0x\n", "malformed"),
        PROGRAM("I\n", "malformed"),
        PROGRAM("F0x1p0\n", "malformed"),
        PROGRAM("T\xFF\xFF\xFF\xFF", "malformed"),
        PROGRAM("\x8B\xFF\xFF\xFF\xFF", "malformed"),
    };
    check_values(values, COUNT_OF(values));
    check_rules(faults, COUNT_OF(faults));
    check_verdict(JOINED(SPAN("\x80\4L"), repeated(SPAN("9"), 4300), SPAN("\n.")), "safe");
    check_verdict(JOINED(SPAN("\x80\4L"), repeated(SPAN("9"), 4301), SPAN("\n.")), "invalid");
}

static void the_memo_is_sparse_and_shares_objects(void **state) {
    (void)state;
    static const program values[] = {
        PROGRAM("K\1p010\nNh\12", "1"),
        PROGRAM("K\1q\0K\2q\0Nh\0", "2"),
        PROGRAM("K\1r\0\0\0\1Nj\0\0\0\1", "1"),
        PROGRAM("K\1q\7K\2\x94(h\1h\7l", "[2, 1]"), /* MEMOIZE counts the occupied slots */
        PROGRAM("K\1q\1K\2\x94K\3\x94Nh\1", "3"),   /* so it can overwrite */
        PROGRAM("K\1q\0K\2q\0K\3\x94(h\0h\1l", "[2, 3]"),
        PROGRAM("]q\0\x85h\0K\1a0", "([1])"),
        PROGRAM("]q\0h\0a", "[...]"),
        PROGRAM("}q\0K\1h\0\x85s", "{1: (...)}"),
    };
    static const program faults[] = {
        PROGRAM("Np-1\n", "malformed"),  PROGRAM("Nq\0g-1\n", "malformed"), PROGRAM("Nq\1h\0", "malformed"),
        PROGRAM("Np0x1\n", "malformed"), PROGRAM("q\0", "malformed"),
    };
    check_values(values, COUNT_OF(values));
    check_rules(faults, COUNT_OF(faults));
    check_verdict(SPAN("\x80\4Nq\0.\x80\4h\0."), "malformed"); /* each pickle has its own */
}

static void no_opcode_reaches_below_a_mark(void **state) {
    (void)state;
    static const program values[] = {PROGRAM("K\1(0", "1"), PROGRAM("K\1(K\2(K\3", "3")};
    static const program faults[] = {
        PROGRAM("N(", "malformed"),     PROGRAM("N(\x85", "malformed"), PROGRAM("N(N\x86", "malformed"),
        PROGRAM("](Na", "malformed"),   PROGRAM("}(NNs", "malformed"),  PROGRAM("N(2", "malformed"),
        PROGRAM("N(q\0N", "malformed"), PROGRAM("Nt", "malformed"),     PROGRAM("N1", "malformed"),
        PROGRAM("0N", "malformed"),     PROGRAM("(Nd", "malformed"),    PROGRAM("}(NNNu", "malformed"),
        PROGRAM("(Ne", "malformed"),    PROGRAM("(o", "malformed"),
    };
    check_values(values, COUNT_OF(values));
    check_rules(faults, COUNT_OF(faults));
}

static void protocols_and_frames_restrict_no_opcode(void **state) {
    (void)state;
    check_root(SPAN("K\1."), "1");
    check_root(SPAN("\x80\2\x8C\1z\x94."), "'z'");
    check_root(SPAN("\x80\4(\x95\2\0\0\0\0\0\0\0K\1K\2\x95\0\0\0\0\0\0\0\0\x95\4\0\0\0\0\0\0\0K\3l."), "[1, 2, 3]");
    check_verdict(SPAN("\x80\4\x80\6N."), "invalid");
}

static void an_operand_that_crosses_its_frame_is_blamed_at_its_opcode(void **state) {
    (void)state;
    /* After PROTO, FRAME and a MARK come three BININTs of five bytes, and then enough that the file's end is far. */
    enum { FIRST = 12, EACH = 5 };
    for (size_t held = 0; held <= (size_t)3 * EACH; held++) {
        span file = JOINED(SPAN("\x80\4\x95"), little_endian(1 + held, 8), SPAN("(J1111J2222J3333NNNNNNNNNNNNl."));
        const tongs_finding *found = finding_of(scanned(file, NULL), "ambiguous");
        assert_int_equal(found != NULL ? found->offset : 0, held % EACH != 0 ? FIRST + held - held % EACH : 0);
    }
}

#define TWO_TO_THE_64 "G\x43\xF0\0\0\0\0\0\0"
#define TWO_TO_THE_53 "G\x43\x40\0\0\0\0\0\0"

static void keys_are_equal_as_in_python(void **state) {
    (void)state;
    static const program values[] = {
        PROGRAM("(F1.0\nK\1K\2K\2\x88K\3K\1K\4d", "{1.0: 4, 2: 2}"),
        PROGRAM("(F-0.0\nK\1K\0K\2\x89K\3d", "{-0.0: 3}"),
        PROGRAM("(L18446744073709551616\nK\1" TWO_TO_THE_64 "K\2d", "{big'000000000000000001': 2}"),
        PROGRAM("(L18446744073709551617\nK\1" TWO_TO_THE_64 "K\2d",
                "{big'010000000000000001': 1, 1.8446744073709552e+19: 2}"),
        PROGRAM("(L-18446744073709551616\nK\1F-18446744073709551616\nK\2d", "{big'0000000000000000ff': 2}"),
        PROGRAM("(L9007199254740993\nK\1" TWO_TO_THE_53 "K\2d", "{9007199254740993: 1, 9007199254740992.0: 2}"),
        PROGRAM("(L-9223372036854775808\nK\1F-9223372036854775808\nK\2d", "{-9223372036854775808: 2}"),
        PROGRAM("(K\5K\1\x8A\x09\5\0\0\0\0\0\0\0\0K\2d", "{5: 2}"),
        PROGRAM("(Fnan\nK\1Fnan\nK\2d", "{nan: 1, nan: 2}"),
        PROGRAM("(Fnan\nq\0K\1h\0K\2d", "{nan: 2}"), /* the same object */
        PROGRAM("(Vz\nK\1C\1zK\2\x8C\1zK\3d", "{'z': 3, x'7a': 2}"),
        PROGRAM("(K\1N\x86K\1F1\nN\x86K\2NK\1\x86K\3d", "{(1, None): 2, (None, 1): 3}"),
        PROGRAM("((K\1K\2\x91K\1(K\2\x88\x91K\2d", "{frozenset(1, 2): 2}"),
        PROGRAM("(cm\nC\nK\1cm\nC\nK\2d", "{m.C: 2}"),
        PROGRAM("(K\1K\2lK\0NsJ\xFF\xFF\xFF\xFF\x88s", "[None, True]"),
    };
    static const program faults[] = {
        PROGRAM("}]Ns", "malformed"),
        PROGRAM("}}Ns", "malformed"),
        PROGRAM("}\x8FNs", "malformed"),
        PROGRAM("}]\x85Ns", "malformed"),
        PROGRAM("\x8F(]\x90", "malformed"),
        PROGRAM("(]\x91", "malformed"),
        PROGRAM("}\x96\0\0\0\0\0\0\0\0Ns", "malformed"),
        PROGRAM("]K\0Ns", "malformed"),
        PROGRAM(")K\0Ns", "malformed"),
    };
    check_values(values, COUNT_OF(values));
    check_rules(faults, COUNT_OF(faults));
}

static void a_large_dict_finds_each_repeated_key(void **state) {
    (void)state;
    enum { KEYS = 1000 };
    blob entries = {0};
    for (int i = 0; i < KEYS; i++) blob_add(&entries, span_of(spelt("I%d\nNs", i * 1024)));
    for (int i = KEYS; i-- > 0;) blob_add(&entries, span_of(spelt("F%d\nI%d\ns", i * 1024, i)));
    const tongs_value *dict = tongs_document_root(opened(JOINED(SPAN("}"), kept(entries), SPAN(".")), NULL));
    assert_int_equal(tongs_value_count(dict), KEYS);
    for (size_t i = 0; i < KEYS; i++) {
        assert_int_equal(tongs_value_int(tongs_value_key(dict, i)), i * 1024);
        assert_int_equal(tongs_value_int(tongs_value_item(dict, i)), i);
    }
}

static void names_follow_the_latest_protocol(void **state) {
    (void)state;
    static const program values[] = {
        PROGRAM("\x80\2(c__builtin__\nxrange\nc__builtin__\nunicode\nc__builtin__\nlong\nc__builtin__\nreduce\nl",
                "[builtins.range, builtins.str, builtins.int, functools.reduce]"),
        PROGRAM("\x80\2(ccopy_reg\nf\nccPickle\nf\nccommands\nf\nl", "[copyreg.f, pickle.f, subprocess.f]"),
        PROGRAM("\x80\2\x80\3ccopy_reg\nf\n", "copy_reg.f"),
        PROGRAM("Vm\n\x94VC\n\x94\x30\x30h\0h\1\x93", "m.C"),
    };
    static const program rules[] = {
        PROGRAM("ctorch\nserialization.os.system\n", "dangerous-global"),
        PROGRAM("ccollections\nOrderedDict.fromkeys\n", "unknown-global"),
        PROGRAM("ccollections\r\nOrderedDict\r\n", "invalid"),
        PROGRAM("C\1mVC\n\x93", "malformed"),
        PROGRAM("\x82\0", "invalid"),
    };
    check_values(values, COUNT_OF(values));
    check_rules(rules, COUNT_OF(rules));
}

static void text_is_decoded_as_python_decodes_it(void **state) {
    (void)state;
    static const program values[] = {
        PROGRAM("\x8C\3\xED\xA0\x80", "'\\ud800'"),
        PROGRAM("\x8C\6\xED\xA0\xBD\xED\xB8\x80", "'\\ud83d\\ude00'"),
        PROGRAM("V\\u00e9\\U0001F600\n", "'\xC3\xA9\xF0\x9F\x98\x80'"),
        PROGRAM("(V\\x41\n\x8C\4\\x41\x91", "frozenset('\\x41')"),
        PROGRAM("S\"\\x41\\102\\n\"\n", "'AB\\n'"),
        PROGRAM("S'\\q\\377\\\\\\''\n", "x'5c71ff5c27'"),
    };
    static const program faults[] = {
        PROGRAM("\x8C\2\xC0\x80", "malformed"),
        PROGRAM("\x8C\1\xFF", "malformed"),
        PROGRAM("\x8C\4\xF4\x90\x80\x80", "malformed"),
        PROGRAM("V\\u12\n", "malformed"),
        PROGRAM("V\\U00110000\n", "malformed"),
        PROGRAM("S'z\"\n", "malformed"),
        PROGRAM("Sz\n", "malformed"),
        PROGRAM("S'\n", "malformed"),
        PROGRAM("S'\\x4'\n", "malformed"),
    };
    check_values(values, COUNT_OF(values));
    check_rules(faults, COUNT_OF(faults));
}

static void depth_costs_no_stack(void **state) {
    (void)state;
    enum { DEPTH = 100000 };
    const tongs_value *at =
        tongs_document_root(opened(JOINED(SPAN("N"), repeated(SPAN("\x85"), DEPTH), SPAN(".")), NULL));
    size_t depth = 0;
    for (; tongs_value_kind(at) == TONGS_TUPLE; depth++) at = tongs_value_item(at, 0);
    assert_int_equal(depth, DEPTH);
}

static void a_mark_may_come_before_any_value(void **state) {
    (void)state;
    check_root(SPAN("(d."), "{}");
    check_root(SPAN("(l."), "[]");
    check_root(SPAN("(t."), "()");
    check_root(SPAN("(1N."), "None");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(all_68_opcodes_have_their_meaning),
        file_test(any_other_byte_is_a_fault_at_its_offset),
        file_test(no_operand_may_be_cut),
        file_test(input_on_which_the_unpicklers_differ_is_invalid),
        file_test(integers_are_read_as_python_reads_them),
        file_test(the_memo_is_sparse_and_shares_objects),
        file_test(no_opcode_reaches_below_a_mark),
        file_test(protocols_and_frames_restrict_no_opcode),
        file_test(an_operand_that_crosses_its_frame_is_blamed_at_its_opcode),
        file_test(keys_are_equal_as_in_python),
        file_test(a_large_dict_finds_each_repeated_key),
        file_test(names_follow_the_latest_protocol),
        file_test(text_is_decoded_as_python_decodes_it),
        file_test(depth_costs_no_stack),
        file_test(a_mark_may_come_before_any_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
