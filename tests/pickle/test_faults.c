/* The cause and the place of each fault of the VM's, and the opcodes that only look like one. */
#include "judging.h"

#define FRAME(size) "\x95" size "\0\0\0\0\0\0\0"
#define CODEC "X\6\0\0\0latin1"

#define check_cause(opcodes, words) check_finding_at(#opcodes, scanned(SPAN("\x80\4" opcodes "."), NULL), words)
#define check_rules(opcodes, rules) check_text_at(#opcodes, rules_of(scanned(SPAN("\x80\4" opcodes), NULL)), rules)

static void the_first_thing_that_is_wrong_is_the_cause(void **state) {
    (void)state;
    check_cause("0N", "POP needs more items");
    check_cause("c\xFF\nC\n", "not valid UTF-8");
    check_cause("P\xC3\xA9\n", "not ASCII");
    check_cause("I1L\n", "not an integer");
    check_cause("T\0\0\0\x80", "a length is negative");
    check_cause("\x8B\0\0\0\x80", "a length is negative");
    check_cause("N\x85K\0Ns", "cannot take them");
    check_cause("]Na(K\0N\x90", "cannot take them");
    check_cause("(\x91Na", "cannot take them");
    check_cause("cos\nsystem\n]Va\naR", "os.system(\"a\")");
    check_rules("]]R.", "malformed");
    check_rules("])cbuiltins\nint\n\x92.", "malformed");
    check_rules("Ix9\n.", "malformed");
    assert_int_equal(refusal(SPAN("\x80\4NNIx\n."), NULL)->offset, 4);
}

static void a_frame_may_end_between_any_two_opcodes(void **state) {
    (void)state;
    check_rules(FRAME("\x09") FRAME("\2") "N.", "");
    check_rules(FRAME("\x08") FRAME("\2") "N.", "ambiguous");
    check_rules(FRAME("\2") "N.N.", "");
    check_rules(FRAME("\4") "N.N.", "");
    check_rules(FRAME("\3") "N.N.", "ambiguous");
    /* A loader that drops the rest of the frame reads other text. */
    check_rules(FRAME("\3") "\x8C\2\xC0\x80.", "ambiguous malformed");
    check_rules(FRAME("\4") "\x8C\2\xC0\x80.", "malformed");
}

static void a_string_may_hold_a_nul_and_end_with_the_file(void **state) {
    (void)state;
    check_root(SPAN("S'\\0\\xff'\n."), "x'00ff'");
    span text = JOINED(SPAN("\x80\2X"), little_endian(1024, 4), repeated(SPAN("a"), 1024), SPAN("."));
    assert_int_equal(tongs_value_text(tongs_document_root(opened(text, NULL))).size, 1024);
    span string = JOINED(SPAN("\x80\2T"), span_after(text, 3));
    assert_int_equal(tongs_value_text(tongs_document_root(opened(string, NULL))).size, 1024);
}

static void only_a_dropped_instance_is_listed(void **state) {
    (void)state;
    assert_null(tongs_value_get(tongs_document_details(opened(SPAN("\x80\2]0N."), NULL)), "dropped"));
    check_text(rendered(tongs_value_get(tongs_document_details(opened(SPAN("\x80\2cm\nC\n)\x81"
                                                                           "0N."),
                                                                      NULL)),
                                        "dropped")),
               "[m.C()]");
}

static span calling(span callee, span text, span rest) {
    return JOINED(SPAN("\x80\2Vidna\nq\0"), callee, SPAN("X"), little_endian(text.size, 4), text, rest);
}

static void long_text_is_left_in_the_file_only_for_a_call_that_encodes_it(void **state) {
    (void)state;
    span text = repeated(SPAN("a"), 2000), encode = SPAN("c_codecs\nencode\n"), call = SPAN(CODEC "\x86R.");
    check_finding(scanned(calling(SPAN("cbuiltins\nlist\n"), text, call), NULL), "(\"aaa");
    const tongs_value *call_of_idna = tongs_document_root(opened(calling(encode, text, SPAN("h\0\x86R.")), NULL));
    assert_int_equal(tongs_value_text(tongs_value_item(tongs_value_part(call_of_idna, TONGS_PART_ARGUMENTS), 0)).size,
                     2000);
    check_finding(scanned_under("deny _codecs.encode", calling(encode, text, call)), "(\"aaa");
    check_finding(scanned(calling(encode, JOINED(text, SPAN("\xC4\x80")), call), NULL), "not Latin-1");
    span whole = calling(encode, text, call);
    check_finding(scanned(span_head(whole, 1500), NULL), "2000 bytes are needed");
    check_finding(scanned(calling(encode, text, SPAN("X\6\0\0\0lat")), NULL), "6 bytes are needed");
    check_finding(scanned(calling(encode, text, SPAN("X\6")), NULL), "truncated");
    check_finding(scanned(calling(encode, text, SPAN("j\0")), NULL), "truncated");
}

static void check_little_work_is_enough(const char *place, span file, bool is_enough) {
    check_report_at(place, scanned(file, OPTIONS(.max_work = 10000)), is_enough ? "safe" : "limit");
}

static void work_is_charged_for_what_is_done_again(void **state) {
    (void)state;
    span bag = SPAN("\x80\2cargparse\nNamespace\n)\x81");
    check_little_work_is_enough(HERE, JOINED(bag, repeated(SPAN("20"), 5000), SPAN(".")), true);
    blob entries = {0};
    for (int i = 0; i < 300; i++) blob_add(&entries, span_of(spelt("I%d\n\x85Ns", i)));
    check_little_work_is_enough(HERE, JOINED(SPAN("\x80\2}"), kept(entries), SPAN(".")), true);
    blob numbers = {0}, lists = {0};
    for (int i = 0; i < 300; i++) {
        blob_add(&numbers, span_of(spelt("Va%d\nK\1", i)));
        blob_add(&lists, span_of(spelt("Va%d\n]", i)));
    }
    /* A name is sought among a class's own methods only if it has some, and the value could be called. */
    span scaler = SPAN("\x80\2csklearn.preprocessing._data\nStandardScaler\n)\x81");
    check_little_work_is_enough(HERE, JOINED(scaler, SPAN("("), kept(numbers), SPAN("db.")), true);
    check_little_work_is_enough(HERE, JOINED(bag, SPAN("("), kept(lists), SPAN("db.")), true);
    blob attributes = {0};
    for (int i = 0; i < 100; i++) blob_add(&attributes, span_of(spelt("Va%d\nN", i)));
    span shared = JOINED(SPAN("\x80\2cargparse\nNamespace\nq\0("), kept(attributes), SPAN("dq\1"));
    check_little_work_is_enough(HERE, JOINED(shared, repeated(SPAN("h\0)Rh\1b"), 3), SPAN(".")), true);
    check_little_work_is_enough(HERE, JOINED(shared, repeated(SPAN("h\0)Rh\1b"), 12), SPAN(".")), false);
    span list =
        JOINED(SPAN("\x80\2ctorch.jit._pickle\nbuild_intlist\nq\0]("), repeated(SPAN("K\1"), 500), SPAN("e\x85q\1"));
    check_little_work_is_enough(HERE, JOINED(list, repeated(SPAN("h\0h\1R"), 5), SPAN(".")), true);
    check_little_work_is_enough(HERE, JOINED(list, repeated(SPAN("h\0h\1R"), 50), SPAN(".")), false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(the_first_thing_that_is_wrong_is_the_cause),
        file_test(a_frame_may_end_between_any_two_opcodes),
        file_test(a_string_may_hold_a_nul_and_end_with_the_file),
        file_test(only_a_dropped_instance_is_listed),
        file_test(long_text_is_left_in_the_file_only_for_a_call_that_encodes_it),
        file_test(work_is_charged_for_what_is_done_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
