#include "rig.h"

static void results_that_wrap_are_refused_and_change_nothing(void **state) {
    (void)state;
    uint64_t n = UINT64_MAX - 1;
    assert_true(checked_add(&n, 1));
    assert_false(checked_add(&n, 1));
    assert_int_equal(n, UINT64_MAX);
    n = 1ULL << 32;
    assert_false(checked_multiply(&n, 1ULL << 32));
    assert_false(checked_add_product(&n, UINT32_MAX, (1ULL << 32) + 1));
    assert_true(checked_multiply(&n, UINT32_MAX));
    assert_int_equal(n, 0xFFFFFFFF00000000);
    assert_true(checked_multiply(&n, 0) && n == 0);
}

static void saturation_agrees_with_the_compiler(void **state) {
    (void)state;
    for (uint64_t i = 0, seed = 1, exact; i < 100000; i++) {
        uint64_t a = seeded_below(&seed, UINT64_MAX) >> i % 64, b = seeded_below(&seed, UINT64_MAX) >> i / 64 % 64;
        assert_int_equal(saturating_add(a, b), __builtin_add_overflow(a, b, &exact) ? UINT64_MAX : exact);
        assert_int_equal(saturating_multiply(a, b), __builtin_mul_overflow(a, b, &exact) ? UINT64_MAX : exact);
    }
}

static void a_range_may_touch_the_end_but_not_wrap(void **state) {
    (void)state;
    assert_true(range_fits(10, 0, 10) && range_fits(0, 10, 10));
    assert_false(range_fits(11, 0, 10) || range_fits(1, 10, 10) || range_fits(2, UINT64_MAX, 10));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_that_wrap_are_refused_and_change_nothing),
        cmocka_unit_test(saturation_agrees_with_the_compiler),
        cmocka_unit_test(a_range_may_touch_the_end_but_not_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
