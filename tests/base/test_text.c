#include "rig.h"

static void spans_are_cut_and_compared(void **state) {
    (void)state;
    span rest = SPAN("a,,b");
    assert_true(span_is(span_cut(&rest, ','), "a"));
    assert_true(span_is(span_cut(&rest, ','), ""));
    assert_true(span_is(span_cut(&rest, ','), "b") && rest.size == 0);
    assert_true(span_is(span_trim(SPAN(" \t a b\r\n")), "a b"));
    assert_true(span_contains(SPAN("abc"), SPAN("bc")) && !span_contains(SPAN("abc"), SPAN("cd")));
    assert_true(span_equal_folded(SPAN("aZ"), SPAN("Az")) && !span_equal_folded(SPAN("["), SPAN("{")));
    assert_true(span_among(SPAN("two"), "one two") && !span_among(SPAN("tw"), "one two"));
}

static void each_byte_of_a_short_span_counts(void **state) {
    (void)state;
    for (size_t size = 1; size <= 24; size++) {
        for (size_t odd = 0; odd <= size; odd++) {
            char plain[25] = {0}, marked[25] = {0};
            marked[odd] = '\x80';
            assert_int_equal(span_equal((span){plain, size}, (span){marked, size}), odd == size);
            assert_int_equal(is_ascii((span){marked, size}), odd == size);
            if (size <= 8)
                assert_true(load_le((const uint8_t *)marked, size) == (odd < size ? UINT64_C(0x80) << 8 * odd : 0));
        }
    }
}

static void decimals_are_digits_that_fit(void **state) {
    (void)state;
    static const char *const refused[] = {"", "-1", "1 ", "18446744073709551616"};
    uint64_t number;
    assert_true(span_decimal(SPAN("18446744073709551615"), &number) && number == UINT64_MAX);
    for (size_t i = 0; i < COUNT_OF(refused); i++) assert_false(span_decimal(span_of(refused[i]), &number));
}

static void every_character_survives_utf8(void **state) {
    (void)state;
    for (uint32_t code = 0; code <= 0x10FFFF; code++) {
        char bytes[4];
        span text = {bytes, utf8_put(code, bytes)};
        cursor c = span_cursor(text);
        assert_true(utf8_next(&c) == (int32_t)code && c.left == 0);
        assert_int_equal(utf8_valid(text, false), code < 0xD800 || code > 0xDFFF);
    }
}

static void forms_that_rfc_3629_forbids_are_invalid(void **state) {
    (void)state;
    static const char *const forms[] = {"\x80",     "\xC0\x80", "\xE0\x9F\xBF", "\xF0\x8F\xBF\xBF", "\xF4\x90\x80\x80",
                                        "\xE2\x82", "\xFF"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) assert_false(utf8_valid(span_of(forms[i]), true));
}

static void what_steers_a_terminal_is_escaped(void **state) {
    (void)state;
    const char text[] = {'a', '\n', 0, 0x1B, '\xC3', '\xA9', '\xC2', '\x9B', '\xE2', '\x80', '\xAE', '\xFF'};
    char out[64];
    tongs_escape(text, sizeof text, out, sizeof out);
    assert_string_equal(out, "a\\n\\x00\\x1b\xC3\xA9\\u009b\\u202e\\xff");
}

static void a_short_buffer_gets_a_printable_prefix(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        blob text = blob_of_noise(seed, 12);
        char whole[128], part[32];
        size_t size = tongs_escape(text.data, text.size, whole, sizeof whole), capacity = 1 + seed % sizeof part;
        assert_int_equal(size, strlen(whole));
        assert_int_equal(tongs_escape(text.data, text.size, part, capacity), size);
        assert_true(strlen(part) < capacity && span_starts(span_of(whole), span_of(part)));
        assert_true(utf8_valid(span_of(part), false));
        for (size_t i = 0; i < size; i++) assert_true((uint8_t)whole[i] >= ' ' && whole[i] != 0x7F);
        blob_free(&text);
    }
}

static void errors_escape_and_nest_what_they_quote(void **state) {
    (void)state;
    tongs_error error;
    error_set(&error, TONGS_E_MALFORMED, 7, "bad %s", "\x1B");
    error_within(&error, SPAN("inner\n"));
    error_within(&error, SPAN("outer"));
    assert_string_equal(error.cause, "bad \\x1b");
    assert_string_equal(error.record, "outer/inner\\n");
    assert_int_equal(error_publish(false, &error, NULL), TONGS_E_MALFORMED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spans_are_cut_and_compared),
        cmocka_unit_test(each_byte_of_a_short_span_counts),
        cmocka_unit_test(decimals_are_digits_that_fit),
        cmocka_unit_test(every_character_survives_utf8),
        cmocka_unit_test(forms_that_rfc_3629_forbids_are_invalid),
        cmocka_unit_test(what_steers_a_terminal_is_escaped),
        cmocka_unit_test(a_short_buffer_gets_a_printable_prefix),
        cmocka_unit_test(errors_escape_and_nest_what_they_quote),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
