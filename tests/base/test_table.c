#include "base/table.h"
#include "rig.h"

/* The values are hash(bytes) % 2**64 in CPython 3.12 under PYTHONHASHSEED=0. */
static void the_hash_is_siphash13(void **state) {
    (void)state;
    const hash_key zero = {{0, 0}};
    assert_int_equal(hash_span(&zero, SPAN("a")), 0x407448D2B89B1813);
    assert_int_equal(hash_span(&zero, SPAN("abcdefg")), 0x6DB12AAE9070F506);
    assert_int_equal(hash_span(&zero, SPAN("abcdefgh")), 0x3F7B849C0B8E35EA);
    assert_int_equal(hash_span(&zero, SPAN("archive/data.pkl!")), 0x0B933C4D9F2FFB9F);
}

static void each_budget_has_a_key_of_its_own(void **state) {
    (void)state;
    rig a, b;
    rig_start(&a, (tongs_options){0});
    rig_start(&b, (tongs_options){0});
    assert_int_not_equal(hash_span(&a.budget->key, SPAN("a")), hash_span(&b.budget->key, SPAN("a")));
    rig_finish(&a);
    rig_finish(&b);
}

static void a_probe_gives_every_index_under_its_hash(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    arena a = {.budget = r.budget};
    table t = {0};
    for (size_t i = 0; i < 300; i++) assert_true(table_add(&t, &a, i % 3, i, &r.error));
    for (uint64_t hash = 0; hash < 4; hash++) {
        size_t found = 0, i;
        for (table_probe p = table_lookup(&t, hash); table_next(&p, &i); found++) assert_int_equal(i % 3, hash);
        assert_int_equal(found, hash < 3 ? 100 : 0);
    }
    arena_clear(&a);
    rig_finish(&r);
}

static bool count_in_a_map(rig *r, const void *context) {
    (void)context;
    enum { KEYS = 500 };
    const span names[] = {SPAN(""), SPAN("name")};
    uint64_t counts[KEYS] = {0};
    arena a = {.budget = r->budget};
    map m = {0};
    bool entered = true;
    for (uint64_t i = 0, seed = 1; entered && i < 1000; i++) {
        uint64_t key = seeded_below(&seed, KEYS);
        map_entry *entry = map_enter(&m, &a, names[key % 2], key / 2, &r->error);
        entered = entry != NULL;
        if (entered) assert_int_equal(entry->held.number++, counts[key]++);
    }
    for (uint64_t key = 0; key < KEYS; key++)
        assert_int_equal(map_find(&m, r->budget, names[key % 2], key / 2) != NULL, counts[key] > 0);
    arena_clear(&a);
    return entered;
}

static void a_map_agrees_with_an_array_through_each_failed_allocation(void **state) {
    (void)state;
    rig_sweep(count_in_a_map, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_is_siphash13),
        cmocka_unit_test(each_budget_has_a_key_of_its_own),
        cmocka_unit_test(a_probe_gives_every_index_under_its_hash),
        cmocka_unit_test(a_map_agrees_with_an_array_through_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
