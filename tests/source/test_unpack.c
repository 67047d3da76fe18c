#include "packing.h"

/* Some plain bytes, and the same through one codec. */
typedef struct sample {
    codec codec;
    blob plain, packed;
    rig rig;
    unpacked out;
} sample;

/* Runs `check` with each codec that this build has. */
static void with_each_codec(size_t size, void (*check)(sample *s)) {
    sample s = {.plain = blob_of_noise(size, size)};
    for (int c = CODEC_DEFLATE; c <= CODEC_JOBLIB_ZF; c++) {
        s.codec = (codec)c;
        if (blob_add_packed(&s.packed, s.codec, blob_span(s.plain))) check(&s);
        blob_free(&s.packed);
    }
    blob_free(&s.plain);
}

static bool measure(sample *s, tongs_options options) {
    rig_start(&s->rig, options);
    source *input = rig_input(&s->rig, blob_span(s->packed));
    bool measured = unpack_measured(source_whole(input), s->codec, &s->out, &s->rig.error);
    source_release(input);
    return measured;
}

static extent open_sized(sample *s, uint64_t size, tongs_options options) {
    rig_start(&s->rig, options);
    source *input = rig_input(&s->rig, blob_span(s->packed));
    s->out.source = unpack_sized(source_whole(input), s->codec, size, &s->rig.error);
    source_release(input);
    return source_whole(s->out.source);
}

static void finish(sample *s) {
    source_release(s->out.source);
    rig_finish(&s->rig);
}

static void assert_range(const sample *s, size_t offset, size_t size) {
    span wanted = span_head(span_after(blob_span(s->plain), offset), size);
    assert_extent_holds(extent_part(source_whole(s->out.source), offset, wanted.size), wanted);
}

static void check_whole(sample *s) {
    assert_int_equal(codec_detect(span_head(blob_span(s->packed), 32)),
                     s->codec == CODEC_DEFLATE ? CODEC_NONE : s->codec);
    size_t size = s->packed.size;
    blob_add(&s->packed, SPAN("trailing garbage is no damage"));
    assert_true(measure(s, (tongs_options){0}));
    assert_int_equal(s->out.damage.status, TONGS_OK);
    assert_int_equal(s->out.consumed, size);
    assert_non_null(s->out.source->memory);
    assert_extent_holds(source_whole(s->out.source), blob_span(s->plain));
    finish(s);
}

static void small_content_is_detected_and_held(void **state) {
    (void)state;
    with_each_codec(0, check_whole);
    with_each_codec(100000, check_whole);
}

/* joblib pads the length to that of the longest `hex`, which under Python 2 ended in an L. */
static void a_zfile_of_python_2_has_a_wider_length(void **state) {
    (void)state;
    sample s = {.codec = CODEC_JOBLIB_ZF};
    blob_add(&s.packed, SPAN("ZF0x4                 "));
    assert_true(blob_add_packed(&s.packed, CODEC_ZLIB, SPAN("data")));
    assert_int_equal(codec_detect(span_head(blob_span(s.packed), 32)), CODEC_JOBLIB_ZF);
    assert_true(measure(&s, (tongs_options){0}));
    assert_extent_holds(source_whole(s.out.source), SPAN("data"));
    finish(&s);
    blob_free(&s.packed);
}

static void a_sized_stream_that_is_damaged_is_not_called_short(void **state) {
    (void)state;
    sample s = {.codec = CODEC_DEFLATE};
    blob_add(&s.packed, SPAN("\0\2\0\xFD\xFF"
                             "ab\7")); /* a stored block, and one of the reserved type */
    char content[4];
    assert_false(extent_read(open_sized(&s, 4, (tongs_options){0}), 0, content, 4, &s.rig.error));
    assert_error(&s.rig.error, TONGS_E_MALFORMED, "damaged");
    finish(&s);
    blob_free(&s.packed);
}

static void pickles_and_text_are_not_taken_for_streams(void **state) {
    (void)state;
    static const char *const heads[] = {"", "x", "x = 1", "(S'a'\n", "BZh9 is the magic", "ZF", "]q"};
    for (size_t i = 0; i < COUNT_OF(heads); i++) assert_int_equal(codec_detect(span_of(heads[i])), CODEC_NONE);
    assert_true(codec_magic_is_weak(CODEC_ZLIB) && !codec_magic_is_weak(CODEC_GZIP));
}

static void check_repeats(sample *s) {
    bool repeats = s->codec >= CODEC_GZIP && s->codec <= CODEC_ZSTD;
    if (s->codec == CODEC_GZIP) blob_extend(&s->packed, 40000);
    blob_add_packed(&s->packed, s->codec == CODEC_XZ ? CODEC_LZMA : s->codec, SPAN("more"));
    assert_true(measure(s, (tongs_options){0}));
    assert_int_equal(s->out.damage.status, TONGS_OK);
    assert_int_equal(s->out.consumed == s->packed.size, repeats);
    assert_extent_holds(extent_after(source_whole(s->out.source), s->plain.size), repeats ? SPAN("more") : SPAN(""));
    finish(s);
}

static void streams_follow_one_another_as_in_python(void **state) {
    (void)state;
    with_each_codec(1000, check_repeats);
}

static void check_cuts(sample *s) {
    while (s->packed.size-- > 0) {
        assert_true(measure(s, (tongs_options){0}));
        assert_error(&s->out.damage, TONGS_E_MALFORMED, "truncated");
        assert_range(s, 0, (size_t)s->out.source->size);
        assert_true(source_verify(s->out.source, &s->rig.error)); /* a cut is not a wrong checksum */
        finish(s);
    }
}

static void every_cut_keeps_a_true_prefix_and_says_truncated(void **state) {
    (void)state;
    with_each_codec(200, check_cuts);
}

static void check_checksum(sample *s) {
    if (s->codec != CODEC_GZIP && s->codec != CODEC_ZLIB && s->codec != CODEC_LZ4 && s->codec != CODEC_ZSTD) return;
    s->packed.data[s->packed.size - (s->codec == CODEC_GZIP ? 5 : 1)] ^= 1;
    assert_true(measure(s, (tongs_options){0}));
    assert_error(&s->out.damage, TONGS_E_CHECKSUM, "CRC");
    assert_extent_holds(source_whole(s->out.source), blob_span(s->plain));
    assert_false(source_verify(s->out.source, &s->rig.error));
    finish(s);
}

static void a_wrong_checksum_loses_no_content(void **state) {
    (void)state;
    with_each_codec(1000, check_checksum);
}

static void check_declared_sizes(sample *s) {
    for (size_t size = s->plain.size - 1; size <= s->plain.size + 1; size++) {
        extent e = open_sized(s, size, (tongs_options){0});
        char last;
        assert_range(s, 0, size - 1);
        for (int again = 0; again < 2; again++)
            assert_int_equal(extent_read(e, size - 1, &last, 1, &s->rig.error), size == s->plain.size);
        assert_int_equal(source_verify(e.source, &s->rig.error), size == s->plain.size);
        finish(s);
    }
}

static void a_sized_stream_must_end_exactly_there(void **state) {
    (void)state;
    with_each_codec(1000, check_declared_sizes);
}

static void check_patterns(sample *s) {
    enum { STORAGE = 300000 };
    assert_true(measure(s, (tongs_options){.max_memory = 6 << 20, .max_work = 100000}));
    assert_null(s->out.source->memory);
    s->rig.bytes_read = 0;
    assert_range(s, s->plain.size - 70000, 70000);
    assert_int_equal(s->rig.bytes_read, 0);
    for (size_t at = 0; at < s->plain.size; at += 5000) assert_range(s, at, 9000);
    assert_true(s->rig.bytes_read <= s->packed.size);
    for (size_t at = 0; at < s->plain.size; at += STORAGE)
        for (int tied = 0; tied < 2; tied++) assert_range(s, at, STORAGE);
    assert_true(s->rig.bytes_read <= 4 * s->packed.size);
    for (uint64_t i = 0, seed = 1; i < 8; i++)
        assert_range(s, (size_t)seeded_below(&seed, s->plain.size), (size_t)seeded_below(&seed, STORAGE));
    finish(s);
}

/* gzip's decoder can be copied, and the others cannot. */
static void steps_back_cost_a_few_passes_at_most(void **state) {
    (void)state;
    static const codec quickest[] = {CODEC_GZIP, CODEC_LZ4, CODEC_ZSTD};
    sample s = {.plain = blob_of_noise(1, 2500000)};
    for (size_t i = 0; i < COUNT_OF(quickest); i++) {
        s.codec = quickest[i];
        if (blob_add_packed(&s.packed, s.codec, blob_span(s.plain))) check_patterns(&s);
        blob_free(&s.packed);
    }
    blob_free(&s.plain);
}

static sample deflated_zeros(size_t size) {
    sample s = {.codec = CODEC_GZIP};
    blob_extend(&s.plain, size);
    blob_add_packed(&s.packed, s.codec, blob_span(s.plain));
    return s;
}

static void free_sample(sample *s) {
    blob_free(&s->plain);
    blob_free(&s->packed);
}

static void endless_steps_back_meet_the_work_limit(void **state) {
    (void)state;
    sample s = deflated_zeros(1 << 20);
    extent e =
        open_sized(&s, s.plain.size, (tongs_options){.max_memory = 256 << 10, .max_work = 1, .max_expansion = 1 << 20});
    char byte;
    size_t at = s.plain.size - 1;
    while (at > 20000 && extent_read(e, at, &byte, 1, &s.rig.error)) at -= 20000;
    assert_error(&s.rig.error, TONGS_E_LIMIT, "--max-work");
    finish(&s);
    free_sample(&s);
}

/* As if the packed bytes had come out of another stream. */
static bool measure_unearned(sample *s, tongs_options options) {
    rig_start(&s->rig, options);
    source *unearned = source_of_memory(s->rig.budget, s->packed.data, s->packed.size, &s->rig.error);
    bool measured = unpack_measured(source_whole(unearned), CODEC_GZIP, &s->out, &s->rig.error);
    source_release(unearned);
    return measured;
}

static void empty_streams_and_bombs_meet_their_limits(void **state) {
    (void)state;
    sample s = deflated_zeros(0);
    for (int i = 0; i < 100; i++) blob_add_packed(&s.packed, CODEC_GZIP, SPAN(""));
    assert_false(measure_unearned(&s, (tongs_options){.max_work = 1000, .max_expansion = 1000}));
    assert_error(&s.rig.error, TONGS_E_LIMIT, "--max-work");
    finish(&s);
    free_sample(&s);

    s = deflated_zeros(1 << 20);
    assert_false(measure_unearned(&s, (tongs_options){.max_expansion = 500000}));
    assert_error(&s.rig.error, TONGS_E_LIMIT, "--max-expansion");
    finish(&s);
    free_sample(&s);
}

static void check_memory_limit(sample *s) {
    assert_false(measure(s, (tongs_options){.max_memory = 10000}));
    assert_error(&s->rig.error, TONGS_E_LIMIT, "--max-memory");
    finish(s);
}

static void each_library_draws_on_the_budget(void **state) {
    (void)state;
    with_each_codec(2000, check_memory_limit);
}

/* RFC 8878: a frame with a window of 2^(10 + exponent) bytes, and the raw block "data". */
static sample zstd_frame(unsigned exponent, bool is_last_block) {
    sample s = {.codec = CODEC_ZSTD};
    blob_add(&s.packed, SPAN("\x28\xB5\x2F\xFD\0"));
    blob_add_number(&s.packed, exponent << 3, 1);
    blob_add_number(&s.packed, 4 << 3 | is_last_block, 3);
    blob_add(&s.packed, SPAN("data"));
    return s;
}

static void skip_without_zstd(void) {
    blob probe = {0};
    bool has_zstd = blob_add_packed(&probe, CODEC_ZSTD, SPAN(""));
    blob_free(&probe);
    if (!has_zstd) skip();
}

static void the_budget_limits_a_zstd_window(void **state) {
    (void)state;
    skip_without_zstd();
    sample s = zstd_frame(18, true);
    assert_false(measure(&s, (tongs_options){.max_memory = 200 << 20}));
    assert_error(&s.rig.error, TONGS_E_LIMIT, "--max-memory");
    finish(&s);
    assert_true(measure(&s, (tongs_options){.max_memory = 300 << 20}));
    assert_extent_holds(source_whole(s.out.source), SPAN("data"));
    finish(&s);
    free_sample(&s);
}

static void a_damaged_zstd_block_loses_no_earlier_one(void **state) {
    (void)state;
    skip_without_zstd();
    sample s = zstd_frame(0, false);
    blob_add(&s.packed, SPAN("\7\0\0 is a block of the reserved type"));
    assert_true(measure(&s, (tongs_options){0}));
    assert_error(&s.out.damage, TONGS_E_MALFORMED, "damaged");
    assert_extent_holds(source_whole(s.out.source), SPAN("data"));
    finish(&s);
    free_sample(&s);
}

static void a_zstd_frame_holds_the_size_that_it_declares(void **state) {
    (void)state;
    skip_without_zstd();
    for (uint64_t declared = 4; declared <= 5; declared++) {
        sample s = {.codec = CODEC_ZSTD};
        blob_add(&s.packed, SPAN("\x28\xB5\x2F\xFD\x80\0"));
        blob_add_number(&s.packed, declared, 4);
        blob_add(&s.packed, SPAN("\x20\0\0data\1\0\0")); /* a raw block, and an empty last one */
        assert_true(measure(&s, (tongs_options){0}));
        assert_int_equal(s.out.damage.status, declared == 4 ? TONGS_OK : TONGS_E_MALFORMED);
        assert_extent_holds(source_whole(s.out.source), SPAN("data"));
        finish(&s);
        free_sample(&s);
    }
}

static void an_old_zstd_frame_is_refused_even_after_a_sound_one(void **state) {
    (void)state;
    sample s = zstd_frame(0, true);
    blob_add(&s.packed, SPAN("\x27\xB5\x2F\xFD\0\0\xC0\0\0"));
    assert_false(measure(&s, (tongs_options){0}));
    assert_error(&s.rig.error, TONGS_E_UNSUPPORTED, "zstd");
    finish(&s);
    free_sample(&s);
}

static bool measure_and_seek(rig *r, const void *context) {
    const sample *s = context;
    source *input = rig_input(r, blob_span(s->packed)), *sized = NULL;
    unpacked out = {0};
    char byte;
    bool given = input != NULL && unpack_measured(source_whole(input), s->codec, &out, &r->error) &&
                 (sized = unpack_sized(source_whole(input), s->codec, s->plain.size, &r->error)) != NULL &&
                 source_verify(sized, &r->error) && extent_read(source_whole(sized), 1, &byte, 1, &r->error);
    source_release(sized);
    source_release(out.source);
    source_release(input);
    return given;
}

static bool verify_empty(rig *r, const void *context) {
    const sample *s = context;
    source *input = rig_input(r, blob_span(s->packed));
    source *sized = input != NULL ? unpack_sized(source_whole(input), s->codec, 0, &r->error) : NULL;
    bool is_sound = sized != NULL && source_verify(sized, &r->error);
    source_release(sized);
    source_release(input);
    return is_sound;
}

static void check_sweep(sample *s) { rig_sweep(measure_and_seek, s); }

static void survives_each_failed_allocation_and_read(void **state) {
    (void)state;
    with_each_codec(5000, check_sweep);
    sample empty = deflated_zeros(0);
    rig_sweep(verify_empty, &empty);
    free_sample(&empty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_content_is_detected_and_held),
        cmocka_unit_test(a_zfile_of_python_2_has_a_wider_length),
        cmocka_unit_test(a_sized_stream_that_is_damaged_is_not_called_short),
        cmocka_unit_test(pickles_and_text_are_not_taken_for_streams),
        cmocka_unit_test(streams_follow_one_another_as_in_python),
        cmocka_unit_test(every_cut_keeps_a_true_prefix_and_says_truncated),
        cmocka_unit_test(a_wrong_checksum_loses_no_content),
        cmocka_unit_test(a_sized_stream_must_end_exactly_there),
        cmocka_unit_test(steps_back_cost_a_few_passes_at_most),
        cmocka_unit_test(endless_steps_back_meet_the_work_limit),
        cmocka_unit_test(empty_streams_and_bombs_meet_their_limits),
        cmocka_unit_test(each_library_draws_on_the_budget),
        cmocka_unit_test(the_budget_limits_a_zstd_window),
        cmocka_unit_test(a_damaged_zstd_block_loses_no_earlier_one),
        cmocka_unit_test(a_zstd_frame_holds_the_size_that_it_declares),
        cmocka_unit_test(an_old_zstd_frame_is_refused_even_after_a_sound_one),
        cmocka_unit_test(survives_each_failed_allocation_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
