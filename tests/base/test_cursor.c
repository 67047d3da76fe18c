#include "rig.h"

static void numbers_have_the_stated_byte_order(void **state) {
    (void)state;
    const uint8_t bytes[] = {0x81, 2, 3, 0x84, 5, 6, 7, 0x88};
    assert_int_equal(load_le16(bytes), 0x0281);
    assert_int_equal(load_le32(bytes), 0x84030281);
    assert_int_equal(load_le64(bytes), 0x8807060584030281);
    assert_int_equal(load_le(bytes, 3), 0x030281);
    assert_int_equal(load_be(bytes, 3), 0x810203);
    uint8_t stored[8];
    store_le(stored, 0x8807060584030281, 8);
    assert_memory_equal(stored, bytes, 8);
}

static void a_read_that_does_not_fit_moves_nothing(void **state) {
    (void)state;
    cursor c = span_cursor(SPAN("abc"));
    uint64_t number = 0;
    assert_false(cursor_number(&c, 4, &number) || cursor_skip(&c, (1ULL << 32) + 1) || cursor_accept(&c, 'b'));
    assert_true(c.left == 3 && c.offset == 0);
    assert_true(cursor_accept(&c, 'a') && cursor_number(&c, 2, &number));
    assert_int_equal(number, 'c' << 8 | 'b');
    assert_int_equal(cursor_next(&c), -1);
    assert_int_equal(c.offset, 3);
}

static void a_head_cannot_reach_its_neighbour(void **state) {
    (void)state;
    cursor c = {(const uint8_t *)"abcd", 4, 100}, head = c;
    assert_true(cursor_split(&c, 1, &head));
    assert_int_equal(cursor_next(&head), 'a');
    assert_int_equal(cursor_peek(&head), -1);
    assert_true(c.offset == 101 && cursor_peek(&c) == 'b');
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_have_the_stated_byte_order),
        cmocka_unit_test(a_read_that_does_not_fit_moves_nothing),
        cmocka_unit_test(a_head_cannot_reach_its_neighbour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
