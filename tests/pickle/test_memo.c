/* The memo's three stores against one plain array, and what it foresees from the rest of the input. */
#include "checks.h"
#include "pickle/lookahead.h"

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

enum { STORED = 4096, READ = 100, ASKED = 5000 };

/* A machine that has read READ bytes, and stored some entries. */
typedef struct halfway {
    rig rig;
    heap heap;
    source *input;
    stream in;
    machine machine;
} halfway;

static memo *start_halfway(halfway *h, size_t stored, span rest) {
    rig_start(&h->rig, (tongs_options){0});
    h->heap = (heap){.arena = {.budget = h->rig.budget}};
    h->input = rig_input(&h->rig, JOINED(repeated(SPAN("N"), READ), rest));
    h->in = stream_start(source_whole(h->input));
    stream_seek(&h->in, READ);
    h->machine = (machine){.heap = &h->heap, .in = &h->in, .error = &h->rig.error};
    for (size_t i = 0; i < stored; i++)
        assert_true(memo_put(&h->machine.memo, &h->heap.arena, i, NONE_VALUE, &h->rig.error));
    return &h->machine.memo;
}

static void finish_halfway(halfway *h) {
    memo_free(&h->machine.memo, h->rig.budget);
    stream_finish(&h->in);
    source_release(h->input);
    heap_clear(&h->heap);
    rig_finish(&h->rig);
}

static const char *fate_of_entry(size_t stored, span rest) {
    halfway h;
    memo *m = start_halfway(&h, stored, rest);
    assert_true(look_ahead(&h.machine));
    assert_true(memo_put(m, &h.heap.arena, ASKED, value_small(7), &h.rig.error));
    bool is_kept = is_same(memo_get(m, h.rig.budget, ASKED), value_small(7));
    assert_true(m->occupied == stored + 1);
    assert_true(m->foreseen.count == 0 || m->dense.count == stored);
    finish_halfway(&h);
    return is_kept ? "kept" : "dropped";
}

#define check_fate(rest, wanted) check_text_at(#rest, fate_of_entry(STORED, SPAN(rest)), wanted)

static void an_entry_is_kept_if_any_bytes_ahead_could_fetch_it(void **state) {
    (void)state;
    check_fate("j\x88\x13\0\0", "kept");
    check_fate("g5000\n", "kept");
    check_fate("g5000\0", "kept");
    check_fate("g +5_000\n", "kept");
    check_fate("g-5000\n", "kept");
    check_fate("g0000000000000000000000000000000001\n", "kept");
    check_fate("g5001\ng1\ng99999999\n", "dropped");
    check_fate("g50x00\n", "dropped");
    check_fate("g5000", "dropped");
    check_fate("j\x88\x13\0", "dropped");
}

static void the_search_is_made_once_and_only_if_it_is_cheap(void **state) {
    (void)state;
    check_text(fate_of_entry(255, repeated(SPAN("N"), 30 * (size_t)READ)), "kept");
    check_text(fate_of_entry(STORED, repeated(SPAN("N"), 32 * (size_t)READ)), "dropped");
    check_text(fate_of_entry(STORED, repeated(SPAN("N"), 33 * (size_t)READ)), "kept");
    for (int has_sparse_entry = 0; has_sparse_entry <= 1; has_sparse_entry++) {
        halfway h;
        memo *m = start_halfway(&h, STORED, SPAN("N."));
        if (has_sparse_entry) assert_true(memo_put(m, &h.heap.arena, 1U << 30, NONE_VALUE, &h.rig.error));
        assert_true(look_ahead(&h.machine) && look_ahead(&h.machine));
        assert_int_equal(h.rig.reads, !has_sparse_entry);
        finish_halfway(&h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_what_a_plain_array_would),
        file_test(an_entry_is_kept_if_any_bytes_ahead_could_fetch_it),
        file_test(the_search_is_made_once_and_only_if_it_is_cheap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
