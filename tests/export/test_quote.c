#include "capture.h"
#include "export/quote.h"

#define TEXT(literal) ((tongs_text){literal, sizeof(literal) - 1})

static void json_escapes_what_steers_a_terminal(void **state) {
    (void)state;
    ASSERT_WRITES(put_json_text(out, TEXT("\"\\\n\0\x7f\xc2\x9b\xe2\x80\x8f")),
                  "\"\\\"\\\\\\n\\u0000\\u007f\\u009b\\u200f\"");
    ASSERT_WRITES(put_json_text(out, TEXT("\xc3\xa9\xf0\x9f\xa5\x92")), "\"\xc3\xa9\xf0\x9f\xa5\x92\"");
    ASSERT_WRITES(put_json_string(out, NULL), "null");
}

static void json_stays_utf8_whatever_it_is_given(void **state) {
    (void)state;
    ASSERT_WRITES(put_json_text(out, TEXT("\xed\xa0\x80")), "\"\\ud800\"");
    ASSERT_WRITES(put_json_text(out, TEXT("\xc0\xa2")), "\"\\udcc0\\udca2\"");
    ASSERT_WRITES(put_json_text(out, TEXT("\xe2\x80")), "\"\\udce2\\udc80\"");
    ASSERT_WRITES(put_json_text(out, TEXT("\xf4\x90\x80\x80")), "\"\\udcf4\\udc90\\udc80\\udc80\"");
    ASSERT_WRITES(put_json_character(out, 0x110000), "\xef\xbf\xbd");
    assert_true(text_is_unicode(TEXT("\xc3\xa9")));
    assert_false(text_is_unicode(TEXT("\xed\xa0\x80")));
    assert_false(text_is_unicode(TEXT("\xff")));
}

static void shortening_counts_columns_and_splits_nothing(void **state) {
    (void)state;
    ASSERT_WRITES(put_shortened(out, TEXT("abcd"), 4), "abcd");
    ASSERT_WRITES(put_shortened(out, TEXT("abcde"), 4), "abcd...");
    ASSERT_WRITES(put_shortened(out, TEXT("ab\033"), 4), "ab...");
    ASSERT_WRITES(put_shortened(out, TEXT("a\xe5\x90\x8d\xe5\x89\x8d"), 4), "a\xe5\x90\x8d...");
    assert_int_equal(escaped_width(TEXT("\033\xc3\xa9\xe5\x90\x8d"), 80), 7);
}

static void wrapping_breaks_only_at_spaces(void **state) {
    (void)state;
    ASSERT_WRITES((out->columns = 10, put_wrapped(out, "one two three extraordinarily a", 0, 2)),
                  "one two\n  three\n  extraordinarily\n  a");
}

static void graphviz_and_uris_get_their_own_escapes(void **state) {
    (void)state;
    ASSERT_WRITES(put_dot_text(out, TEXT("\"\\N&\n")), "\\\"\\\\N&amp;\\\\n");
    ASSERT_WRITES(put_uri(out, ".//./a:b c%.pt"), "a%3ab%20c%25.pt");
    ASSERT_WRITES(put_uri(out, "/a/b"), "file:///a/b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_escapes_what_steers_a_terminal),
        cmocka_unit_test(json_stays_utf8_whatever_it_is_given),
        cmocka_unit_test(shortening_counts_columns_and_splits_nothing),
        cmocka_unit_test(wrapping_breaks_only_at_spaces),
        cmocka_unit_test(graphviz_and_uris_get_their_own_escapes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
