/* What a step back in a compressed stream costs. The stream is of stored blocks, made up as they are read, so the
 * packed bytes that a read takes say how far back its decoder started. */
#include "rig_faults.h"
#include "source/unpack.h"

enum { KIB = 1 << 10, MIB = 1 << 20, BLOCK = 64 * KIB, HEADER = 5, PAYLOAD = BLOCK - HEADER, ONE_READ = 32 * KIB };

typedef struct stored_blocks {
    source base;
    rig *rig;
} stored_blocks;

/* Each byte of a block's payload is the block's number. */
static bool read_blocks(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    rig *r = ((stored_blocks *)s)->rig;
    r->bytes_read += size;
    for (size_t done = 0, piece; done < size; done += piece) {
        uint64_t start = (offset + done) / BLOCK * BLOCK, length = smaller(s->size - start, BLOCK) - HEADER;
        size_t at = (size_t)(offset + done - start);
        uint8_t header[HEADER] = {start + BLOCK >= s->size};
        store_le(header + 1, length | ~length << 16, 4);
        piece = at < HEADER ? 1 : (size_t)smaller(size - done, BLOCK - at);
        memset((uint8_t *)into + done, at < HEADER ? header[at] : (uint8_t)(start / BLOCK), piece);
    }
    return ++r->reads != r->failing_read || FAIL(error, TONGS_E_IO, offset, "the read failed");
}

static void own_nothing(source *s) { (void)s; }

static source *deflated(rig *r, uint64_t size) {
    static const source_kind kind = {.read = read_blocks, .destroy = own_nothing};
    uint64_t packed_size = size + (size + PAYLOAD - 1) / PAYLOAD * HEADER;
    budget_admit_input(r->budget, packed_size);
    source *s = source_new(r->budget, &kind, sizeof(stored_blocks), packed_size, (extent){0}, &r->error);
    if (s != NULL) ((stored_blocks *)s)->rig = r;
    return s;
}

static source *sized(rig *r, uint64_t size) {
    source *input = deflated(r, size);
    source *s = input != NULL ? unpack_sized(source_whole(input), CODEC_DEFLATE, size, &r->error) : NULL;
    source_release(input);
    return s;
}

static bool read_range(rig *r, source *s, uint64_t offset, size_t size) {
    static uint8_t content[300 * KIB];
    if (!extent_read(source_whole(s), offset, content, size, &r->error)) return false;
    for (size_t i = 0; i < size; i += 997) assert_int_equal(content[i], (uint8_t)((offset + i) / PAYLOAD));
    return true;
}

/* In packed bytes. */
static uint64_t cost_of(rig *r, source *s, uint64_t offset, size_t size) {
    r->bytes_read = 0;
    assert_true(read_range(r, s, offset, size));
    return r->bytes_read;
}

static uint64_t steps_of(rig *r, source *s, uint64_t offset, size_t size) {
    uint64_t before = budget_steps_left(r->budget);
    assert_true(read_range(r, s, offset, size));
    return before - budget_steps_left(r->budget);
}

/* A stream that has been decoded once, to its end. */
static source *start(rig *r, uint64_t max_memory, uint64_t size) {
    rig_start(r, (tongs_options){.max_memory = max_memory});
    source *s = sized(r, size);
    assert_int_equal(cost_of(r, s, size - 1, 1), s->beneath.size);
    return s;
}

static void finish(rig *r, source *s) {
    source_release(s);
    rig_finish(r);
}

static void a_step_back_starts_at_the_last_whole_mebibyte(void **state) {
    (void)state;
    rig r;
    source *s = start(&r, 0, 8 * MIB);
    assert_true(r.heap.live < 900 * KIB);
    for (uint64_t mark = 7 * MIB; mark > 0; mark -= MIB) {
        assert_in_range(cost_of(&r, s, mark + 200 * KIB, 1), 200 * KIB, 200 * KIB + ONE_READ);
        assert_int_equal(cost_of(&r, s, mark, 1), 0);
    }
    assert_int_equal(cost_of(&r, s, 6 * MIB, 1), ONE_READ);
    assert_int_equal(r.budget->unpacked, 8 * MIB);
    finish(&r, s);
}

static void marks_thin_out_as_the_stream_grows_or_memory_shrinks(void **state) {
    (void)state;
    static const struct {
        uint64_t max_memory, size, most_held, longest_step;
    } cases[] = {
        {0, 35 * MIB, 2 * MIB, 2 * MIB}, {4 * MIB, 15 * MIB, 600 * KIB, 4 * MIB}, {MIB, 3 * MIB, 150 * KIB, 3 * MIB}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig r;
        source *s = start(&r, cases[i].max_memory, cases[i].size);
        assert_true(r.heap.live < cases[i].most_held);
        assert_true(cost_of(&r, s, cases[i].size / 2, 1) <= cases[i].longest_step);
        if (cases[i].max_memory == MIB) assert_true(r.heap.peak < cases[i].most_held);
        finish(&r, s);
    }
}

static void four_places_are_held_and_the_one_that_rested_longest_goes(void **state) {
    (void)state;
    static const uint64_t places[] = {4 * MIB + 9, 3 * MIB + 9, 2 * MIB + 9, MIB + 9};
    rig r;
    source *s = start(&r, 0, 5 * MIB);
    for (size_t i = 0; i < COUNT_OF(places); i++) cost_of(&r, s, places[i], 1);
    for (size_t i = 0; i < COUNT_OF(places); i++) assert_int_equal(cost_of(&r, s, places[i], 1), 0);
    assert_int_equal(cost_of(&r, s, places[0] + 1, 1), 0);
    cost_of(&r, s, 9, 1);
    for (size_t i = COUNT_OF(places); i-- > 0;)
        if (i != 1) assert_int_equal(cost_of(&r, s, places[i], 1), 0);
    assert_int_equal(cost_of(&r, s, places[1], 1), ONE_READ);
    finish(&r, s);
}

static void a_second_step_back_to_one_place_starts_there(void **state) {
    (void)state;
    rig r;
    source *s = start(&r, 0, 3 * MIB);
    assert_true(cost_of(&r, s, 600 * KIB, 300 * KIB) >= 900 * KIB);
    assert_int_equal(cost_of(&r, s, 2 * MIB, 1), ONE_READ);
    assert_int_equal(cost_of(&r, s, 600 * KIB, 1), ONE_READ);
    finish(&r, s);
}

static void starting_from_a_mark_costs_as_much_as_starting_a_stream(void **state) {
    (void)state;
    rig r;
    source *s = start(&r, 0, 2 * MIB);
    assert_in_range(steps_of(&r, s, MIB, 1), 512, 600);
    assert_in_range(steps_of(&r, s, 0, 1), 512, 600);
    finish(&r, s);
}

static void start_rereading(rig *r) {
    budget_end_opening(r->budget);
    budget_give_out(r->budget, UINT64_MAX);
}

static void a_caller_who_reads_again_earns_two_passes_over_old_bytes(void **state) {
    (void)state;
    rig r;
    source *s = start(&r, 0, 2 * MIB);
    start_rereading(&r);
    assert_int_equal(steps_of(&r, s, 1, 1), 0);
    assert_true(steps_of(&r, s, 100 * KIB, 1) > 0);
    for (uint64_t at = MIB; at < 2 * MIB; at += 256 * KIB) assert_int_equal(steps_of(&r, s, at, 256 * KIB), 0);
    finish(&r, s);

    rig_start(&r, (tongs_options){0});
    source *input = deflated(&r, MIB);
    _Atomic uint64_t reached = 1000;
    s = unpack_sized_again(source_whole(input), CODEC_DEFLATE, MIB, &reached, &r.error);
    start_rereading(&r);
    assert_int_equal(steps_of(&r, s, 0, 1000), 0);
    assert_true(steps_of(&r, s, 1000, 1000) > 0);
    assert_int_equal(reached, 2000);
    source_release(input);
    finish(&r, s);
}

static void the_tail_grows_with_the_content_up_to_its_share_of_memory(void **state) {
    (void)state;
    static const struct {
        uint64_t size, peak;
        bool is_held;
    } cases[] = {{200 * KIB, 400 * KIB, true}, {1500 * KIB, 1600 * KIB, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig r;
        unpacked out;
        rig_start(&r, (tongs_options){.max_memory = 16 * MIB});
        source *input = deflated(&r, cases[i].size);
        assert_true(unpack_measured(source_whole(input), CODEC_DEFLATE, &out, &r.error));
        assert_true(r.heap.peak < cases[i].peak);
        assert_int_equal(out.source->memory != NULL, cases[i].is_held);
        assert_int_equal(cost_of(&r, out.source, cases[i].size - 200 * KIB, 200 * KIB), 0);
        assert_int_equal(cost_of(&r, out.source, 0, 1), cases[i].is_held ? 0 : ONE_READ);
        source_release(input);
        finish(&r, out.source);
    }
}

static bool step_back_and_forth(rig *r, const void *context) {
    (void)context;
    source *s = sized(r, MIB + 300 * KIB);
    bool given = s != NULL && source_verify(s, &r->error) && read_range(r, s, MIB + 9, 1) && read_range(r, s, 9, 1);
    source_release(s);
    return given;
}

static void survives_each_failed_allocation_read_and_charge(void **state) {
    (void)state;
    rig_sweep(step_back_and_forth, NULL);
    rig_sweep_charges(step_back_and_forth, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_back_starts_at_the_last_whole_mebibyte),
        cmocka_unit_test(marks_thin_out_as_the_stream_grows_or_memory_shrinks),
        cmocka_unit_test(four_places_are_held_and_the_one_that_rested_longest_goes),
        cmocka_unit_test(a_second_step_back_to_one_place_starts_there),
        cmocka_unit_test(starting_from_a_mark_costs_as_much_as_starting_a_stream),
        cmocka_unit_test(a_caller_who_reads_again_earns_two_passes_over_old_bytes),
        cmocka_unit_test(the_tail_grows_with_the_content_up_to_its_share_of_memory),
        cmocka_unit_test(survives_each_failed_allocation_read_and_charge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
