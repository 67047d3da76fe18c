/* JSON and the Python literal of an .npy header. The answers are those of json.loads and ast.literal_eval. */
#include "format/json/literal.h"
#include "samples.h"

static span header_of(int version, span text) {
    return JOINED(SPAN("\x93NUMPY"), little_endian((uint64_t)version, 2),
                  little_endian(text.size, version == 1 ? 2 : 4), text);
}

static span npy_with(const char *fields) { return header_of(1, span_of(spelt("{%s}\n", fields))); }

/* The name of a structure's field is the one place where a header may hold any value. */
static span field_named(int version, const char *literal) {
    return header_of(version,
                     span_of(spelt("{'descr': [(%s, '|u1')], 'fortran_order': False, 'shape': (0,)}", literal)));
}

static const tongs_value *name_of_field(span file) {
    const tongs_value *state = tongs_value_part(tongs_document_root(opened(file, NULL)), TONGS_PART_STATE);
    return tongs_value_item(tongs_value_item(tongs_value_get(state, "fields"), 0), 0);
}

static void pythons_strings_and_numbers_are_read(void **state) {
    (void)state;
    static const example strings[] = {
        {"'\\x41\\u0042\\U00000043'", "ABC"},
        {"'\\''", "'"},
        {"'\\U0010ffff'", "\xF4\x8F\xBF\xBF"},
        {"'\\xe9'", "\xC3\xA9"},
        {"'\xE9'", "\xC3\xA9"},
        {"'\xFF'", "\xC3\xBF"},
    };
    for (const example *e = strings; e < strings + COUNT_OF(strings); e++)
        check_text_at(e->notation, tongs_value_text(name_of_field(field_named(1, e->notation))).data, e->wanted);
    check_text(tongs_value_text(name_of_field(field_named(2, "'\xE9'"))).data, "\xC3\xA9");
    check_text(tongs_value_text(name_of_field(field_named(3, "'\xC3\xA9'"))).data, "\xC3\xA9");
    check_text(rendered(name_of_field(field_named(1, "(-3, 1.5, 1e+2, 4L)"))), "(-3, 1.5, 100.0, 4)");
}

static void a_damaged_literal_says_what_is_wrong(void **state) {
    (void)state;
    static const example examples[] = {
        {"'\\U00110000'", "broken escape"},
        {"'\\U0000004'", "broken escape"},
        {"'\\/'", "broken escape"},
        {"'a\nb'", "no end"},
        {"{'a'}", "separator"},
        {"{'a', 1}", "separator"},
        {"[1)", "separator"},
        {"1 2", "separator"},
        {"\v1", "value is expected"},
        {"\f1", "value is expected"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_refusal_at(e->notation, field_named(1, e->notation), e->wanted);
    check_refusal(header_of(1, SPAN("{} 1")), "text follows its end");
    check_refusal(header_of(1, SPAN("{}\0")), "text follows its end");
    check_refusal(header_of(1, SPAN("'\\")), "truncated");
}

static span module_named(const char *string) {
    return TORCH_ZIP({"model.json", span_of(spelt("{\"mainModule\": {\"name\": \"%s\"}}", string))});
}

/* A lone surrogate is kept in three bytes, as `surrogatepass` writes it. */
static void json_joins_only_a_high_surrogate_and_a_low_one(void **state) {
    (void)state;
    static const example strings[] = {
        {"\\ud800\\udc00", "\xF0\x90\x80\x80"},         {"\\udbff\\udfff", "\xF4\x8F\xBF\xBF"},
        {"\\ud7ff\\udc00", "\xED\x9F\xBF\xED\xB0\x80"}, {"\\udc00\\udc00", "\xED\xB0\x80\xED\xB0\x80"},
        {"\\ud800\\udbff", "\xED\xA0\x80\xED\xAF\xBF"}, {"\\ud800\\ue000", "\xED\xA0\x80\xEE\x80\x80"},
        {"\\ud800udc00", "\xED\xA0\x80udc00"},          {"\\/\\u0080", "/\xC2\x80"},
    };
    for (const example *e = strings; e < strings + COUNT_OF(strings); e++) {
        const tongs_value *root = tongs_document_root(opened(module_named(e->notation), NULL));
        check_text_at(e->notation, tongs_value_module(root)->name.data, e->wanted);
    }
    static const example faults[] = {
        {"\\x41", "broken escape"},         {"\\U00000041", "broken escape"},   {"\\'", "broken escape"},
        {"\\ud800\\dc00", "broken escape"}, {"\\ud800\\udc0", "broken escape"}, {"\xFF", "not UTF-8"},
    };
    for (const example *e = faults; e < faults + COUNT_OF(faults); e++)
        check_refusal_at(e->notation, module_named(e->notation), e->wanted);
}

#define ORDER_AND_SHAPE ", 'fortran_order': False, 'shape': (0,)"

static void a_header_has_a_version_and_exactly_three_keys(void **state) {
    (void)state;
    static const example examples[] = {
        {"'descr': '|u1', 'more': 1" ORDER_AND_SHAPE, "exactly descr"},
        {"'descr': '|u1', 'fortran_order': 0, 'shape': (0,)", "exactly descr"},
        {"'descr': '|u1', 'fortran_order': False, 'shape': [0]", "exactly descr"},
        {"'descr': [('a', 5)]" ORDER_AND_SHAPE, "a field of the array"},
        {"'descr': [('a', '|u1', (-1,))]" ORDER_AND_SHAPE, "integer"},
        {"'descr': [('a', 'x')]" ORDER_AND_SHAPE, "descriptor `x`"},
        {"'descr': [('a', ('|u1', ('2',)))]" ORDER_AND_SHAPE, "a subarray"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_refusal_at(e->notation, npy_with(e->notation), e->wanted);
    check_verdict(npy_of("[('a', [('b', '<i2', (2,))])]", 1, SPAN("1234")), "safe");
    check_refusal(field_named(0, "'a'"), "version");
    check_refusal(field_named(4, "'a'"), "version");
    for (size_t size = 6; size < 12; size++) check_refusal(span_head(field_named(2, "'a'"), size), "truncated");
}

/* NumPy takes a bare number after an unsized type for its size, so a second load starts four bytes further on. */
static void parentheses_without_a_comma_make_no_tuple(void **state) {
    (void)state;
    check_text(rendered(name_of_field(field_named(1, "((1), ((2, 3)))"))), "(1, (2, 3))");
    check_refusal(npy_of("[('a', 'V0', (4))]", 1, SPAN("1234")), "a field of the array");
    check_refusal(npy_of("[('a', ('S0', (4)))]", 1, SPAN("1234")), "a subarray");
    check_refusal(npy_with("'descr': '|u1', 'fortran_order': False, 'shape': (0)"), "exactly descr");
}

static span serialized(const char *key, const char *before, span pickle, const char *after) {
    return span_of(spelt("{\"%s\": \"%s%s%s\"}", key, before, base64_of(pickle).data, after));
}

/* Python's base64 passes over whatever is not in its alphabet, so nothing else may hide the pickle. */
static void a_pickle_in_json_is_found_behind_any_noise(void **state) {
    (void)state;
    static const char *const noise[] = {"\n", "\xC3\xA9", "\\u00e9", "\\u0080", "\x7F", "\\ "};
    for (size_t i = 0; i < COUNT_OF(noise); i++)
        check_report_at(noise[i], scanned(serialized(":serialized:", noise[i], pickled(PAYLOAD), ""), NULL),
                        "dangerous-call");
    check_report(scanned(serialized(":seri\\u0061lized:", "", pickled(PAYLOAD), ""), NULL), "dangerous-call");
    check_report(scanned(JOINED(SPAN("{\"a\0b\": \0 1, "), serialized(":serialized:", "", pickled(PAYLOAD), "")), NULL),
                 "dangerous-call");
    check_report(
        scanned(JOINED(SPAN("{\":serialized:\": 5, "), serialized(":serialized:", "", pickled(PAYLOAD), "")), NULL),
        "dangerous-call");
    check_report(scanned(serialized(":serialized:", "", pickled("None"), ""), NULL), "safe");
    check_report(scanned(serialized(":serialized:", "", pickled("None"), "AAAA"), NULL), "ambiguous");
}

static void json_has_its_own_words_and_marks(void **state) {
    (void)state;
    span file = safetensors_with("{'__metadata__': [null, true, [], {}, '\\n\\t']}", SPAN(""));
    check_text(rendered(tongs_value_get(tongs_document_details(opened(file, NULL)), "metadata")),
               "[None, True, [], {}, '\\n\\t']");
    static const example faults[] = {
        {"None", "value is expected"}, {"1L", "value is expected"},  {"'a'", "value is expected"},
        {"[1,]", "value is expected"}, {"(1)", "value is expected"}, {"\"a\\\nb\"", "broken escape"},
    };
    for (const example *e = faults; e < faults + COUNT_OF(faults); e++)
        check_scan_at(e->notation, TORCH_ZIP({"model.json", span_of(e->notation)}), e->wanted);
    check_scan(TORCH_ZIP({"model.json", SPAN("\"\\\0\"")}), "broken escape");
    assert_in_range(refusal(TORCH_ZIP({"model.json", SPAN("[1, 2, 03]")}), NULL)->offset, 7, 9);
    check_refusal(npy_with("'descr': [('a', ('|u1', [2]))]" ORDER_AND_SHAPE), "a subarray");
    check_refusal(npy_with("'descr': [('a', '|u1'), ('b', 'x')]" ORDER_AND_SHAPE), "descriptor `x`");
}

static bool parse_a_number(rig *r, const void *text) {
    heap h = {.arena = {.budget = r->budget}};
    value found = parse_literal(&h, span_of(text), NOTATION_JSON, &r->error);
    if (exists(found)) assert_true(float_of(found) == 12);
    heap_clear(&h);
    return exists(found);
}

static void a_word_that_finds_no_room_is_not_read_as_a_shorter_one(void **state) {
    (void)state;
    rig_sweep(parse_a_number, spelt("0.%s12e202", repeated(SPAN("0"), 200).data));
}

static void a_lenient_tokenizer_keeps_what_is_ascii_and_ends_at_a_failure(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    source *file = rig_input(&r, SPAN("\v\f\"\0a\\u0080b\xC3\xA9\n\" 1"));
    tokenizer t = tokenizer_of_file(r.budget, source_whole(file), &r.error);
    assert_int_equal(token_peek(&t), '"');
    assert_true(token_read_string(&t, SIZE_MAX));
    assert_true(span_equal(buffer_span(&t.text), SPAN("\0ab\n")));
    assert_false(tokenizer_fail(&t, "for this test"));
    assert_int_equal(token_peek(&t), -1);
    assert_false(token_accept(&t, -1));
    tokenizer_finish(&t);
    t = tokenizer_of_text(r.budget, SPAN(""), NOTATION_JSON, &r.error);
    assert_false(tokenizer_fail(&t, "for this test"));
    assert_false(token_read_word(&t));
    tokenizer_finish(&t);
    source_release(file);
    rig_finish(&r);
    assert_false(starts_as_json_object(repeated(SPAN(" "), 499)));
    assert_true(starts_as_json_object(repeated(SPAN(" "), 500)));
}

static void only_certain_keys_of_json_lead_anywhere(void **state) {
    (void)state;
    static const char *const idle[] = {"{'auto_map': []}", "{'a': 'weight_map', }", "{'a': 1, }",
                                       "{'a': {'weight_map': 1}, }", "a 'auto_map': {'a': 'b'}"};
    for (size_t i = 0; i < COUNT_OF(idle); i++)
        check_text_at(idle[i], rules_of(scanned(json(idle[i]), NULL)), "unrecognised");
    check_scan(json("{'auto_map': {'a': 'b'}}"), "through `auto_map`");
    check_scan(json("{'custom_pipelines': ['a']}"), "through `custom_pipelines`");
    check_scan(serialized(":serialized:", "", SPAN("K\1."), ""), NULL);
    check_no_finding(scanned(json("{':serialized:': 'gAL/"), NULL), "(:serialized:"); /* no loader gets this string */
}

static void an_array_that_is_cut_anywhere_has_one_fault(void **state) {
    (void)state;
    span whole = npy_of("'<f4'", 6, SIX_FLOATS);
    for (size_t size = 6; size < whole.size; size += size < 12 ? 1 : 7)
        check_rules(span_head(whole, size), "malformed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(pythons_strings_and_numbers_are_read),
        file_test(a_damaged_literal_says_what_is_wrong),
        file_test(json_joins_only_a_high_surrogate_and_a_low_one),
        file_test(a_header_has_a_version_and_exactly_three_keys),
        file_test(parentheses_without_a_comma_make_no_tuple),
        file_test(a_pickle_in_json_is_found_behind_any_noise),
        file_test(json_has_its_own_words_and_marks),
        file_test(a_word_that_finds_no_room_is_not_read_as_a_shorter_one),
        file_test(a_lenient_tokenizer_keeps_what_is_ascii_and_ends_at_a_failure),
        file_test(only_certain_keys_of_json_lead_anywhere),
        file_test(an_array_that_is_cut_anywhere_has_one_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
