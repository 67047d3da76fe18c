#include "rig.h"

static void memory_is_granted_to_the_last_byte(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){.max_memory = 10000});
    uint64_t left = budget_memory_left(r.budget);
    void *all = budget_alloc(r.budget, left, &r.error);
    assert_int_equal(r.heap.live, 10000);
    assert_null(budget_alloc(r.budget, 1, &r.error));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-memory");
    budget_free(r.budget, all, left);
    r.heap.refuse_at = r.heap.requests + 1;
    assert_null(budget_alloc(r.budget, 1, &r.error));
    assert_int_equal(r.error.status, TONGS_E_NOMEM);
    assert_int_equal(budget_memory_left(r.budget), left);
    rig_finish(&r);
}

static void examining_input_earns_work(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){.max_work = 10});
    assert_true(budget_work(r.budget, 10, &r.error));
    assert_false(budget_work(r.budget, 1, &r.error));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-work");
    budget_admit_input(r.budget, 100);
    assert_true(budget_examine(r.budget, 100, &r.error) && budget_work(r.budget, 100, &r.error));
    assert_false(budget_examine(r.budget, 100000, &r.error)); /* far past the input's share, bytes cost work */
    assert_error(&r.error, TONGS_E_LIMIT, "--max-work");
    rig_finish(&r);
}

static void input_earns_what_one_layer_of_deflate_can_give(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){.max_expansion = 1});
    budget_admit_input(r.budget, 1000);
    assert_true(budget_unpack(r.budget, 1032000, &r.error));
    assert_false(budget_unpack(r.budget, 1032000, &r.error));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-expansion");
    rig_finish(&r);
}

static void bulk_has_the_larger_of_two_allowances_and_then_work(void **state) {
    (void)state;
    static const uint64_t inputs[] = {10, 1000}, allowed[] = {100000, 256000};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        rig r;
        rig_start(&r, (tongs_options){.max_work = 7, .max_expansion = 100000});
        budget_admit_input(r.budget, inputs[i]);
        assert_true(budget_unpack(r.budget, 50000, &r.error)); /* which earns nothing */
        assert_true(budget_bulk(r.budget, allowed[i] + 7, &r.error));
        assert_false(budget_bulk(r.budget, 1, &r.error) || budget_work(r.budget, 1, &r.error));
        rig_finish(&r);
    }
}

static void a_refused_use_takes_nothing(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){.max_work = 7});
    budget_admit_input(r.budget, 10);
    assert_false(budget_use(r.budget, 2560 + 8, &r.error));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-work");
    assert_true(budget_use(r.budget, 2560 + 7, &r.error));
    rig_finish(&r);
}

static void all_output_shares_one_allowance(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){.max_expansion = 1000});
    budget_admit_input(r.budget, 10);
    assert_true(budget_output(r.budget, 15360, &r.error) && budget_output(r.budget, 1000, &r.error));
    assert_false(budget_output(r.budget, 1, &r.error));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-expansion");
    rig_finish(&r);
}

static bool cancel(void *examined_so_far, uint64_t examined) {
    *(uint64_t *)examined_so_far = examined;
    return false;
}

static void the_callback_cancels_only_while_opening(void **state) {
    (void)state;
    uint64_t examined = 0;
    rig r;
    rig_start(&r, (tongs_options){.user = &examined, .on_progress = cancel});
    assert_false(budget_examine(r.budget, 1 << 20, &r.error));
    assert_true(r.error.status == TONGS_E_CANCELLED && examined == 1 << 20);
    budget_end_opening(r.budget);
    assert_true(budget_examine(r.budget, 1 << 20, &r.error));
    rig_finish(&r);
}

static void wrong_options_are_refused(void **state) {
    (void)state;
    tongs_error error;
    assert_null(budget_new(&(tongs_options){.max_nesting = 33}, &error));
    assert_error(&error, TONGS_E_ARGUMENT, "--max-nesting");
    assert_null(budget_new(&(tongs_options){.allocator = &(tongs_allocator){0}}, &error));
    assert_error(&error, TONGS_E_ARGUMENT, "allocator");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_is_granted_to_the_last_byte),
        cmocka_unit_test(examining_input_earns_work),
        cmocka_unit_test(input_earns_what_one_layer_of_deflate_can_give),
        cmocka_unit_test(bulk_has_the_larger_of_two_allowances_and_then_work),
        cmocka_unit_test(a_refused_use_takes_nothing),
        cmocka_unit_test(all_output_shares_one_allowance),
        cmocka_unit_test(the_callback_cancels_only_while_opening),
        cmocka_unit_test(wrong_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
