#include "base/arena.h"
#include "base/vector.h"
#include "rig.h"

static bool fill_an_arena(rig *r, const void *context) {
    (void)context;
    enum { OBJECTS = 200 };
    arena a = {.budget = r->budget};
    uint8_t *objects[OBJECTS];
    size_t sizes[OBJECTS], made = 0;
    for (uint64_t seed = 1; made < OBJECTS; made++) {
        sizes[made] = (size_t)seeded_below(&seed, made % 20 == 0 ? 5000 : 50);
        objects[made] = arena_alloc(&a, sizes[made], &r->error);
        if (objects[made] == NULL) break;
        assert_int_equal((uintptr_t)objects[made] % 8, 0);
        memset(objects[made], (int)made, sizes[made]);
    }
    for (size_t i = 0; i < made; i++)
        for (size_t at = 0; at < sizes[i]; at++) assert_int_equal(objects[i][at], i);
    arena_clear(&a);
    return made == OBJECTS;
}

static void objects_are_aligned_and_apart_through_each_failed_allocation(void **state) {
    (void)state;
    rig_sweep(fill_an_arena, NULL);
}

static void sizes_that_wrap_meet_the_limit(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    arena a = {.budget = r.budget};
    assert_string_equal(arena_copy(&a, span_head(SPAN("abc"), 2), &r.error), "ab");
    assert_null(arena_alloc(&a, UINT64_MAX, &r.error));
    assert_null(arena_array(&a, 1ULL << 61, 8, &r.error));
    VECTOR(uint64_t) numbers = {0};
    uint64_t too_many = 1ULL << 61;
    assert_false(VECTOR_RESERVE(r.budget, &numbers, too_many, &r.error));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-memory");
    arena_clear(&a);
    rig_finish(&r);
}

static bool fill_a_vector(rig *r, const void *context) {
    (void)context;
    VECTOR(size_t) squares = {0};
    size_t count = 0;
    while (count < 1000 && VECTOR_PUSH(r->budget, &squares, count * count, &r->error)) count++;
    assert_int_equal(squares.count, count);
    for (size_t i = 0; i < count; i++) assert_int_equal(squares.items[i], i * i);
    VECTOR_FREE(r->budget, &squares);
    return count == 1000;
}

static void a_vector_keeps_its_items_through_each_failed_allocation(void **state) {
    (void)state;
    rig_sweep(fill_a_vector, NULL);
}

static void a_large_array_is_given_back_wherever_it_lies(void **state) {
    (void)state;
    enum { LARGE = 1 << 20 };
    rig r;
    rig_start(&r, (tongs_options){0});
    arena a = {.budget = r.budget}, other = a;
    void *arrays[] = {arena_alloc(&a, LARGE, &r.error), arena_alloc(&other, LARGE, &r.error),
                      arena_alloc(&other, LARGE, &r.error)};
    char *small = arena_copy(&other, SPAN("stays"), &r.error);
    arena_absorb(&a, &other);
    arena_clear(&other);
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        arena_discard(&a, arrays[(i + 1) % COUNT_OF(arrays)], LARGE);
        assert_int_equal(r.heap.live / LARGE, COUNT_OF(arrays) - 1 - i);
    }
    assert_string_equal(small, "stays");
    arena_clear(&a);
    rig_finish(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_are_aligned_and_apart_through_each_failed_allocation),
        cmocka_unit_test(sizes_that_wrap_meet_the_limit),
        cmocka_unit_test(a_vector_keeps_its_items_through_each_failed_allocation),
        cmocka_unit_test(a_large_array_is_given_back_wherever_it_lies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
