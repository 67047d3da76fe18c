#include "capture.h"

static void write_spaces(sink *out, const void *count) { put_spaces(out, *(const size_t *)count); }

static void write_and_fail(sink *out, const void *count) {
    write_spaces(out, count);
    set_failure(&out->error, TONGS_E_CHECKSUM, "first");
    set_failure(&out->error, TONGS_E_IO, "second");
}

static void output_is_whole_or_absent_on_both_sides_of_the_limit(void **state) {
    (void)state;
    for (size_t count = 0; count < 80; count++) {
        for (uint64_t limit = 0; limit < 80; limit++) {
            capture c;
            capture_start(&c)->max_output = limit;
            assert_int_equal(sink_render(&c.out, write_spaces, &count), count <= limit);
            assert_int_equal(strspn(c.text, " "), count <= limit ? count : 0);
            assert_int_equal(strstr(c.out.error.cause, "--max-output") != NULL, count > limit);
        }
    }
}

static void a_late_failure_prints_nothing_and_the_first_stands(void **state) {
    (void)state;
    capture c;
    assert_false(sink_render(capture_start(&c), write_and_fail, &(size_t){100}));
    assert_int_equal(c.size, 0);
    assert_string_equal(c.out.error.cause, "first");
}

static void a_failed_drain_is_reported(void **state) {
    (void)state;
    capture c;
    assert_false(sink_render(capture_start(&c), write_spaces, &(size_t){5000}));
    assert_int_equal(c.out.error.status, TONGS_E_IO);
}

static void styles_need_colour(void **state) {
    (void)state;
    ASSERT_WRITES(put_styled(out, STYLE_GREEN, "a"), "a");
    ASSERT_WRITES((out->colour = true, put_styled(out, STYLE_GREEN, "a")), "\033[32ma\033[0m");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(output_is_whole_or_absent_on_both_sides_of_the_limit),
        cmocka_unit_test(a_late_failure_prints_nothing_and_the_first_stands),
        cmocka_unit_test(a_failed_drain_is_reported),
        cmocka_unit_test(styles_need_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
