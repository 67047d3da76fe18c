#include "rig_faults.h"
#include "source/latin1.h"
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
    assert_int_equal(stream_offset(&s), 0);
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
    rig_sweep_charges(read_numbers, &numbers);
    blob_free(&numbers);
}

static void what_the_window_holds_is_not_read_again(void **state) {
    (void)state;
    blob noise = blob_of_noise(1, 100000);
    rig r;
    rig_start(&r, (tongs_options){0});
    source *input = rig_input(&r, blob_span(noise));
    stream s = stream_start(source_whole(input));
    assert_true(stream_fill(&s, 1, &r.error));
    uint64_t first_reach = r.bytes_read;
    stream_seek(&s, 0);
    assert_true(stream_fill(&s, first_reach, &r.error));
    assert_int_equal(r.reads, 1);

    /* Reading ahead grows while the steps are short and forward, and starts anew after any other. */
    static const struct {
        int step;
        bool starts_anew;
    } steps[] = {{0, false}, {4096, false}, {4097, true}, {0, false}, {-3000, true}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        stream_seek(&s, (uint64_t)((int64_t)s.end_offset + steps[i].step));
        r.bytes_read = 0;
        assert_true(stream_fill(&s, 1, &r.error));
        assert_int_equal(r.bytes_read == first_reach, steps[i].starts_anew);
    }
    stream_finish(&s);
    source_release(input);
    rig_finish(&r);
    blob_free(&noise);
}

static void a_window_is_allocated_only_to_grow_and_never_over_memory(void **state) {
    (void)state;
    blob noise = blob_of_noise(1, 100000);
    for (size_t in_memory = 0; in_memory < 2; in_memory++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        source *input =
            in_memory ? source_of_memory(r.budget, noise.data, noise.size, &r.error) : rig_input(&r, blob_span(noise));
        stream s = stream_start(source_whole(input));
        size_t before = r.heap.requests;
        for (uint64_t offset = 0; offset < noise.size; offset += 20000) {
            stream_seek(&s, offset);
            assert_true(stream_fill(&s, 1, &r.error));
        }
        assert_int_equal(r.heap.requests - before, !in_memory);
        stream_finish(&s);
        source_release(input);
        rig_finish(&r);
    }
    blob_free(&noise);
}

/* ---- Bytes that are spelt as Latin-1 text ---- */

enum { TEXT_BLOCK = 2048 };

static bool take_text(rig *r, span text, source **bytes) {
    source *input = rig_input(r, text);
    *bytes = NULL;
    if (input == NULL) return false;
    stream s = stream_start(source_whole(input));
    bool taken = latin1_take(&s, (uint32_t)text.size, bytes, &r->error);
    stream_finish(&s);
    source_release(input);
    return taken;
}

static void text_is_latin1_only_with_the_two_leads_that_spell_it(void **state) {
    (void)state;
    static const char *const texts[] = {"\xC2\x80", "\xC3\xBF", "\xC0", "\xC0\x80",
                                        "\xC4\x80", "\x80",     "\xC2", "\xC2z"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        rig r;
        source *bytes;
        rig_start(&r, (tongs_options){0});
        assert_true(take_text(&r, span_of(texts[i]), &bytes));
        assert_int_equal(bytes != NULL, i < 2);
        source_release(bytes);
        rig_finish(&r);
    }
}

static bool read_the_second_block(rig *r, const void *text) {
    source *bytes;
    char block[TEXT_BLOCK];
    if (!take_text(r, blob_span(*(const blob *)text), &bytes)) return false;
    r->bytes_read = 0;
    bool given = extent_read(source_whole(bytes), TEXT_BLOCK, block, sizeof block, &r->error);
    if (given) assert_int_equal(r->bytes_read, TEXT_BLOCK);
    source_release(bytes);
    return given;
}

static void text_is_decoded_only_where_it_is_read_and_paid_for_once(void **state) {
    (void)state;
    blob text = {0};
    blob_extend(&text, 4 * TEXT_BLOCK);
    rig_sweep(read_the_second_block, &text);
    rig_sweep_charges(read_the_second_block, &text);
    rig r;
    source *bytes;
    rig_start(&r, (tongs_options){0});
    assert_true(take_text(&r, blob_span(text), &bytes));
    budget_end_opening(r.budget);
    budget_give_out(r.budget, UINT64_MAX);
    uint64_t allowed = budget_steps_left(r.budget);
    assert_extent_holds((extent){bytes, 0, text.size}, blob_span(text));
    assert_int_equal(budget_steps_left(r.budget), allowed);
    source_release(bytes);
    rig_finish(&r);
    blob_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_walk_gives_the_bytes_of_the_source),
        cmocka_unit_test(a_line_without_an_end_costs_no_memory),
        cmocka_unit_test(survives_each_failed_allocation_and_read),
        cmocka_unit_test(what_the_window_holds_is_not_read_again),
        cmocka_unit_test(a_window_is_allocated_only_to_grow_and_never_over_memory),
        cmocka_unit_test(text_is_latin1_only_with_the_two_leads_that_spell_it),
        cmocka_unit_test(text_is_decoded_only_where_it_is_read_and_paid_for_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
