/* How streams are recognised, and what happens between one and the next. */
#include "checks.h"
#include "rig_faults.h"
#include "source/decoder.h"

#define SKIPPABLE_FRAME SPAN("\x5F\x2A\x4D\x18\1\0\0\0x")

static span zeros(size_t size) { return repeated(SPAN("\0"), size); }

/* Skips the test if this build lacks the library. */
static span stream_of(codec c, span plain) {
    span stream = packed(c, plain);
    if (stream.size == 0) skip();
    return stream;
}

static void each_magic_is_matched_in_full(void **state) {
    (void)state;
    const struct {
        span head;
        codec wanted;
    } cases[] = {
        {SPAN("\x78\x9C"), CODEC_ZLIB},
        {span_head(SPAN("\x78\x9C"), 1), CODEC_NONE},
        {SPAN("\x78\x9D"), CODEC_NONE},
        {SPAN("\x78\x20"), CODEC_NONE}, /* it needs a dictionary */
        {SPAN("\x68\x81"), CODEC_NONE},
        {SPAN("ZF0x4                \x78\x9C"), CODEC_JOBLIB_ZF},
        {SPAN("ZG0x4                \x78\x9C"), CODEC_NONE},
        {SPAN("ZF0x4                \x79\x94"), CODEC_NONE},
        {SPAN("BZh91AY&SY"), CODEC_BZIP2},
        {SPAN("BZh9\x17\x72\x45\x38\x50\x90"), CODEC_BZIP2},
        {SPAN("BZi91AY&SY"), CODEC_NONE},
        {SPAN("\xFD\x2F\xB5\x1E"), CODEC_ZSTD},
        {SPAN("\x21\xB5\x2F\xFD"), CODEC_NONE},
        {SPAN("\x22\xB5\x2F\xFD"), CODEC_ZSTD},
        {SPAN("\x28\xB5\x2F\xFD"), CODEC_ZSTD},
        {SPAN("\x29\xB5\x2F\xFD"), CODEC_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_text_at(spelt("row %zu", i), codec_name(codec_detect(cases[i].head)), codec_name(cases[i].wanted));
    assert_true(starts_as_skippable_frame(SKIPPABLE_FRAME));
    assert_false(starts_as_skippable_frame(SPAN("\x60\x2A\x4D\x18")));
}

static void only_xz_with_sha256_costs_a_step_a_byte(void **state) {
    (void)state;
    assert_int_equal(codec_cost_of(CODEC_XZ, SPAN("\xFD\x37zXZ\0\0\x0A")).bytes_per_step, 1);
    assert_true(codec_cost_of(CODEC_XZ, SPAN("\xFD\x37zXZ\0\0\4")).bytes_per_step > 1);
    assert_true(codec_cost_of(CODEC_GZIP, SPAN("\x1F\x8B\x08\0\0\0\0\x0A")).bytes_per_step > 1);
}

static void the_build_lists_the_decompressors_that_it_has(void **state) {
    (void)state;
    tongs_error error;
    size_t listed = 0;
    for (codec c = CODEC_ZLIB; c <= CODEC_ZSTD; c++)
        if (decoder_supports(c, &error)) assert_string_equal(tongs_decompressor_at(listed++), codec_name(c));
    assert_null(tongs_decompressor_at(listed));
    rig r;
    rig_start(&r, (tongs_options){0});
    source *input = rig_input(&r, SPAN("plain"));
    assert_null(decoder_new(source_whole(input), CODEC_NONE, &r.error));
    assert_null(unpack_sized(source_whole(input), CODEC_NONE, 5, &r.error));
    assert_error(&r.error, TONGS_E_UNSUPPORTED, "not compressed");
    source_release(input);
    rig_finish(&r);
}

typedef struct job {
    codec codec;
    span file;
    size_t run; /* bytes asked for at a time */
} job;

typedef struct outcome {
    span content;
    uint64_t consumed, python_end, bytes_read, steps;
    size_t reads;
    tongs_error damage;
} outcome;

static bool decode_on(rig *r, const job *j, outcome *out) {
    source *input = rig_input(r, j->file);
    decoder *d = input != NULL ? decoder_new(source_whole(input), j->codec, &r->error) : NULL;
    uint64_t allowed = budget_steps_left(r->budget);
    blob content = {0};
    bool ran = d != NULL;
    for (size_t given = j->run; ran && given == j->run; content.size -= j->run - given)
        ran = decoder_run(d, blob_extend(&content, j->run), j->run, true, &given, &r->error);
    *out = (outcome){.content = kept(content),
                     .bytes_read = r->bytes_read,
                     .steps = allowed - budget_steps_left(r->budget),
                     .reads = r->reads};
    if (ran) {
        out->consumed = decoder_consumed(d);
        out->python_end = smaller(decoder_python_end(d), out->content.size);
        bool is_sound = decoder_is_sound(d, &out->damage);
        assert_int_equal(is_sound, out->damage.status == TONGS_OK);
    }
    decoder_free(d);
    source_release(input);
    return ran;
}

static bool decode_all(rig *r, const void *j) {
    outcome ignored;
    return decode_on(r, j, &ignored);
}

static outcome decoded_in_runs(codec c, span file, size_t run) {
    rig r;
    outcome out;
    rig_start(&r, (tongs_options){0});
    assert_true(decode_on(&r, &(job){c, file, run}, &out));
    rig_finish(&r);
    return out;
}

static outcome decoded(codec c, span file) { return decoded_in_runs(c, file, 1000); }

static void assert_damage(codec c, span file, span content, const char *words) {
    outcome out = decoded(c, file);
    assert_true(span_equal(out.content, content));
    assert_error(&out.damage, TONGS_E_MALFORMED, words);
}

/* xz passes over zeros in fours. Python reads 18 as an empty .lzma stream, and stops at any others. */
static void zeros_between_xz_streams_are_read_as_xz_and_python_do(void **state) {
    (void)state;
    span a = stream_of(CODEC_XZ, SPAN("a")), b = packed(CODEC_XZ, SPAN("b")), old = packed(CODEC_LZMA, SPAN("b"));
    span starts_with_zeros = JOINED(SPAN("\0\0\x10\0\0"), little_endian(1, 8), zeros(8));
    const struct {
        span rest, content;
        size_t python_end;
        bool is_consumed;
    } cases[] = {
        {b, SPAN("ab"), 2, true},
        {JOINED(zeros(4), b), SPAN("ab"), 1, true},
        {JOINED(zeros(18), b), SPAN("ab"), 2, true},
        {JOINED(zeros(36), b), SPAN("ab"), 2, true},
        {JOINED(zeros(3), b), SPAN("a"), 1, false},
        {JOINED(zeros(4), old), SPAN("a"), 1, false},
        {starts_with_zeros, SPAN("a\0"), 2, true},
        {zeros(7), SPAN("a"), 1, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        outcome out = decoded(CODEC_XZ, JOINED(a, cases[i].rest));
        assert_int_equal(out.damage.status, TONGS_OK);
        assert_true(span_equal(out.content, cases[i].content));
        assert_int_equal(out.python_end, cases[i].python_end);
        assert_int_equal(out.consumed, a.size + (cases[i].is_consumed ? cases[i].rest.size : 0));
    }
    assert_damage(CODEC_XZ, JOINED(zeros(4), a), SPAN(""), "damaged");
    assert_int_equal(decoded(CODEC_XZ, JOINED(a, old)).bytes_read, a.size + old.size);
    span empty_streams = JOINED(a, zeros(18 * 20), old);
    assert_true(decoded(CODEC_XZ, empty_streams).bytes_read <= 2 * empty_streams.size);
}

static void other_zeros_are_padding_only_after_gzip(void **state) {
    (void)state;
    span gzip = packed(CODEC_GZIP, SPAN("a")), zlib = packed(CODEC_ZLIB, SPAN("a"));
    assert_int_equal(decoded(CODEC_GZIP, JOINED(gzip, zeros(5))).consumed, gzip.size + 5);
    assert_int_equal(decoded(CODEC_ZLIB, JOINED(zlib, zeros(5))).consumed, zlib.size);
    assert_damage(CODEC_GZIP, JOINED(zeros(5), gzip), SPAN(""), "damaged");
}

static void what_follows_is_a_stream_once_it_has_magic_or_output(void **state) {
    (void)state;
    span gzip = packed(CODEC_GZIP, SPAN("a"));
    assert_damage(CODEC_GZIP, JOINED(gzip, span_head(gzip, 5)), SPAN("a"), "truncated");
    assert_damage(CODEC_ZLIB, SPAN("\x78\x20 needs a dictionary"), SPAN(""), "damaged");
    assert_true(decoded(CODEC_GZIP, JOINED(gzip, SPAN("x"))).steps > decoded(CODEC_GZIP, gzip).steps + 500);
    span old = stream_of(CODEC_LZMA, SPAN("b"));
    assert_damage(CODEC_XZ, JOINED(packed(CODEC_XZ, SPAN("a")), span_head(old, old.size - 1)), SPAN("ab"), "truncated");
}

static void zstd_passes_over_skippable_frames_and_reads_nothing_else(void **state) {
    (void)state;
    span a = stream_of(CODEC_ZSTD, SPAN("a"));
    assert_true(span_is(decoded(CODEC_ZSTD, JOINED(a, SKIPPABLE_FRAME, a)).content, "aa"));
    assert_damage(CODEC_ZSTD, SPAN("text"), SPAN(""), "damaged");
    assert_damage(CODEC_ZSTD, span_head(a, 3), SPAN(""), "truncated");
}

static void lz4_pays_for_the_blocks_that_a_frame_asks_for(void **state) {
    (void)state;
    span a = stream_of(CODEC_LZ4, SPAN("a")), largest_blocks = SPAN("\4\x22\x4D\x18\x60\x70\x73");
    const span files[] = {largest_blocks, span_head(largest_blocks, 5), JOINED(a, SPAN("text \x70"))};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        rig r;
        rig_start(&r, (tongs_options){.max_memory = 8 << 20});
        assert_int_equal(decode_all(&r, &(job){CODEC_LZ4, files[i], 10}), i > 0);
        rig_finish(&r);
    }
}

static void short_runs_lose_no_content_and_take_no_more_reads(void **state) {
    (void)state;
    static const codec checked[] = {CODEC_ZLIB, CODEC_LZ4, CODEC_ZSTD};
    span plain = JOINED(kept(blob_of_noise(1, 70000)), zeros(1000));
    for (size_t i = 0; i < COUNT_OF(checked); i++) {
        span file = packed(checked[i], plain);
        if (file.size == 0) continue;
        ((char *)file.data)[file.size - 1] ^= 1;
        outcome out = decoded_in_runs(checked[i], file, 99);
        assert_true(span_equal(out.content, plain));
        assert_int_equal(out.damage.status, TONGS_E_CHECKSUM);
        assert_true(out.reads <= 3);
    }
}

static void only_a_zlib_decoder_inside_its_stream_can_be_copied(void **state) {
    (void)state;
    for (codec c = CODEC_GZIP; c <= CODEC_ZSTD; c++) {
        span file = packed(c, SPAN("data"));
        if (file.size == 0) continue;
        rig r;
        rig_start(&r, (tongs_options){0});
        source *input = rig_input(&r, file);
        decoder *d = decoder_new(source_whole(input), c, &r.error);
        uint8_t content[8];
        size_t given;
        uint64_t allowed = budget_steps_left(r.budget);
        assert_false(decoder_can_copy(d));
        assert_true(decoder_run(d, content, 1, false, &given, &r.error));
        assert_int_equal(decoder_can_copy(d), c == CODEC_GZIP);
        assert_true(decoder_run(d, content, sizeof content, false, &given, &r.error));
        assert_false(decoder_can_copy(d));
        assert_int_equal(budget_steps_left(r.budget), allowed);
        decoder_free(d);
        source_release(input);
        rig_finish(&r);
    }
}

/* The zeros end a little before the first read does, or after it. */
static void padding_survives_each_failed_read_and_charge(void **state) {
    (void)state;
    static const codec padded[] = {CODEC_GZIP, CODEC_XZ};
    span padding = zeros(33000);
    for (size_t i = 0; i < COUNT_OF(padded); i++) {
        span a = stream_of(padded[i], SPAN("a"));
        for (size_t end = 32760; end < 32800; end += 20) {
            job j = {padded[i], JOINED(a, span_head(padding, end - a.size), a), 10};
            assert_true(span_is(decoded(j.codec, j.file).content, "aa"));
            rig_sweep_reads(decode_all, &j);
            rig_sweep_charges(decode_all, &j);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(each_magic_is_matched_in_full),
        file_test(only_xz_with_sha256_costs_a_step_a_byte),
        file_test(the_build_lists_the_decompressors_that_it_has),
        file_test(zeros_between_xz_streams_are_read_as_xz_and_python_do),
        file_test(other_zeros_are_padding_only_after_gzip),
        file_test(what_follows_is_a_stream_once_it_has_magic_or_output),
        file_test(zstd_passes_over_skippable_frames_and_reads_nothing_else),
        file_test(lz4_pays_for_the_blocks_that_a_frame_asks_for),
        file_test(short_runs_lose_no_content_and_take_no_more_reads),
        file_test(only_a_zlib_decoder_inside_its_stream_can_be_copied),
        file_test(padding_survives_each_failed_read_and_charge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
