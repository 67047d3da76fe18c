/* The memo's three stores, against one plain array. */
#include "pickle/memo.h"
#include "rig.h"

enum { INDICES = 3000, STEPS = 1500 };

/* Low indices lie close together, so that the array grows over some that were stored as sparse. */
static uint64_t index_at(size_t place) { return place < INDICES / 2 ? place : (uint64_t)place << 40; }

static void it_holds_what_a_plain_array_would(void **state) {
    (void)state;
    for (uint64_t round = 1; round <= 20; round++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        arena a = {.budget = r.budget};
        memo m = {0};
        value model[INDICES] = {0};
        uint64_t seed = round, occupied = 0;
        for (size_t step = 1; step <= STEPS; step++) {
            /* Odd rounds tend upwards. */
            size_t place = (size_t)seeded_below(&seed, round % 2 == 1 ? 2 * step : INDICES);
            occupied += !exists(model[place]);
            model[place] = value_small((int64_t)step);
            assert_true(memo_put(&m, &a, index_at(place), model[place], &r.error));
            assert_true(m.occupied == occupied);
        }
        for (size_t place = 0; place < INDICES; place++)
            assert_true(is_same(memo_get(&m, r.budget, index_at(place)), model[place]));
        assert_true(m.dense.count > 0 && m.rising.count > 0 && m.scattered.index.count > 0);
        memo_free(&m, r.budget);
        arena_clear(&a);
        rig_finish(&r);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_holds_what_a_plain_array_would)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
