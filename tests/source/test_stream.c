#include "rig.h"
#include "source/stream.h"

static void take_a_step(stream *s, span all, uint64_t *seed, tongs_error *error) {
    static char copy[1 << 18];
    size_t at = (size_t)stream_offset(s), size = (size_t)seeded_below(seed, seeded_below(seed, 8) ? 600 : sizeof copy);
    span rest = span_after(all, at), wanted = span_head(rest, size), got = {copy, size};
    cursor taken;
    extent skipped;
    bool fits = size <= rest.size;
    switch (seeded_below(seed, 5)) {
    case 0:
        assert_int_equal(stream_take(s, size, &taken, error), fits);
        if (fits) got = cursor_span(taken);
        break;
    case 1: assert_int_equal(stream_copy(s, copy, size, error), fits); break;
    case 2:
        assert_int_equal(stream_skip(s, size, &skipped, error), fits);
        if (fits) got = (span){all.data + skipped.offset, (size_t)skipped.size};
        break;
    case 3:
        fits = memchr(rest.data, '\n', rest.size) != NULL;
        assert_int_equal(stream_line(s, &got, error), fits);
        wanted = span_cut(&rest, '\n');
        size = wanted.size + 1;
        break;
    default: stream_seek(s, seeded_below(seed, all.size + 1)); return;
    }
    if (fits)
        assert_true(span_equal(got, wanted) && stream_offset(s) == at + size);
    else
        assert_error(error, TONGS_E_MALFORMED, "truncated");
}

static void any_walk_gives_the_bytes_of_the_source(void **state) {
    (void)state;
    blob noise = blob_of_noise(1, 500000);
    for (uint64_t in_memory = 0, seed = 2; in_memory < 2; in_memory++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        source *input =
            in_memory ? source_of_memory(r.budget, noise.data, noise.size, &r.error) : rig_input(&r, blob_span(noise));
        stream s = stream_start(source_whole(input));
        for (int i = 0; i < 3000; i++) take_a_step(&s, blob_span(noise), &seed, &r.error);
        stream_finish(&s);
        source_release(input);
        rig_finish(&r);
    }
    blob_free(&noise);
}

static void a_line_without_an_end_costs_no_memory(void **state) {
    (void)state;
    blob zeros = {0};
    blob_extend(&zeros, 4 << 20);
    rig r;
    rig_start(&r, (tongs_options){.max_memory = 512 << 10});
    source *input = rig_input(&r, blob_span(zeros));
    stream s = stream_start(source_whole(input));
    span line;
    assert_false(stream_line(&s, &line, &r.error));
    assert_error(&r.error, TONGS_E_MALFORMED, "no end");
    assert_true(r.reads < 40);
    stream_finish(&s);
    source_release(input);
    rig_finish(&r);
    blob_free(&zeros);
}

static bool read_numbers(rig *r, const void *bytes) {
    source *input = rig_input(r, blob_span(*(const blob *)bytes));
    if (input == NULL) return false;
    stream s = stream_start(source_whole(input));
    bool given = true;
    for (uint64_t i = 0, number; given && stream_left(&s) > 0; i++) {
        given = stream_number(&s, 3, &number, &r->error);
        assert_true(!given || number == i);
    }
    stream_finish(&s);
    source_release(input);
    return given;
}

static void survives_each_failed_allocation_and_read(void **state) {
    (void)state;
    blob numbers = {0};
    for (uint64_t i = 0; i < 5000; i++) blob_add_number(&numbers, i, 3);
    rig_sweep(read_numbers, &numbers);
    blob_free(&numbers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_walk_gives_the_bytes_of_the_source),
        cmocka_unit_test(a_line_without_an_end_costs_no_memory),
        cmocka_unit_test(survives_each_failed_allocation_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
