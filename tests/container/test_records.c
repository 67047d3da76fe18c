/* One record at a time: its name, its local header, its checksum, and what is kept of it. */
#include "container/container_private.h"
#include "container/record.h"
#include "container/zip.h"
#include "container/zip_record.h"
#include "fixture.h"

/* ---- Names ---- */

static container *empty_listing(rig *r) { return container_new(r->budget, &zip_kind, (extent){0}, &r->error); }

static bool is_slash(char c) { return c == '/' || c == '\\'; }

/* The contract of `record`, a byte at a time. `name` is terminated. */
static unsigned model_tidy(const char *name, char *tidy) {
    bool escapes = is_slash(name[0]) || (name[0] != '\0' && name[1] == ':' && is_slash(name[2]));
    size_t size = 0;
    for (size_t step; *name != '\0'; name += step + (name[step] != '\0')) {
        step = strcspn(name, "/\\");
        escapes |= span_is((span){name, step}, "..");
        if (step == 0 || span_is((span){name, step}, ".")) continue;
        if (size > 0) tidy[size++] = '/';
        memcpy(tidy + size, name, step);
        size += step;
    }
    tidy[size] = '\0';
    return escapes ? RECORD_ESCAPES : 0;
}

static void every_short_name_is_tidied_by_the_rule(void **state) {
    (void)state;
    static const char letters[] = "a./\\:";
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = empty_listing(&r);
    for (size_t size = 0, count = 1, index = 0; size <= 4; size++, count *= 5) {
        for (size_t number = 0; number < count; number++, index++) {
            char name[8] = {0}, tidy[8];
            for (size_t i = 0, rest = number; i < size; i++, rest /= 5) name[i] = letters[rest % 5];
            unsigned flags = model_tidy(name, tidy);
            name[size] = '/'; /* it is no part of the name */
            assert_true(container_add(c, (span){name, size}, 0, 0, &r.error));
            assert_string_equal(container_record(c, index)->name.data, tidy);
            assert_int_equal(container_record(c, index)->flags, flags);
        }
    }
    container_release(c);
    rig_finish(&r);
}

static void a_name_of_over_256_bytes_costs_work(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){.max_work = 1});
    container *c = empty_listing(&r);
    assert_true(container_add(c, repeated(SPAN("n"), 256), 0, 0, &r.error));
    assert_false(container_add(c, repeated(SPAN("n"), 257), 0, 0, &r.error));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-work");
    container_release(c);
    rig_finish(&r);
}

static void no_guess_changes_what_is_found(void **state) {
    (void)state;
    static const char *const names[] = {"m/a", "n/a", "M/a", "m/a", "m/b", "M/B", "n/b", "mm"};
    static const struct {
        const char *folder, *name;
        size_t index;
    } queries[] = {{"m/", "a", 0}, {"n/", "a", 1}, {"M/", "a", 2},        {"M/", "A", 0},
                   {"M/", "B", 5}, {"m/", "B", 4}, {"o/", "a", NO_RECORD}};
    static const char *const short_names[] = {"a", "n/a", "a", "a", "b", "B", "n/b", "mm"};
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = empty_listing(&r);
    for (size_t i = 0; i < COUNT_OF(names); i++) assert_true(container_add(c, span_of(names[i]), 0, 0, &r.error));
    assert_ptr_equal(container_finish(c, true, &r.error), c);
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        span folder = span_of(queries[i].folder), name = span_of(queries[i].name);
        assert_int_equal(container_find(c, folder, name), queries[i].index);
        for (size_t guess = 0; guess < 40; guess++)
            assert_int_equal(container_find_near(c, guess, folder, name), queries[i].index);
    }
    container_set_top(c, SPAN("m/"));
    for (size_t i = 0; i < COUNT_OF(names); i++) assert_string_equal(container_short_name(c, i).data, short_names[i]);
    container_release(c);
    rig_finish(&r);
}

/* ---- Local headers ---- */

#define check_zip(file, wanted) check_text(inventory(first_reading, file), wanted)

static void a_local_header_may_leave_out_what_the_directory_says(void **state) {
    (void)state;
    span file = WRITTEN(false, MEMBER("a", SPAN("data"))).file;
    check_zip(patched(file, 18, 4, UINT32_MAX), "a=data;");
    check_zip(patched(file, 18, 4, 3), "a=data(odd);");
    check_zip(patched(patched(file, 18, 4, 3), 6, 2, ZIP_HAS_DESCRIPTOR), "a=data;");
    check_zip(patched(WRITTEN(false, MEMBER("a", SPAN(""))).file, 8, 2, ZIP_DEFLATED), "a=;");
}

/* Of the first record: why it cannot be opened, its oddity, or why it does not verify. */
static tongs_error fault_of(span file, tongs_options options) {
    rig r;
    rig_start(&r, options);
    tongs_error fault = {.status = TONGS_OK};
    assert_false(verify_and_release(list_on(&r, first_reading, file), &fault));
    rig_finish(&r);
    return fault;
}

#define assert_fault(file, status, words)                                                                              \
    do {                                                                                                               \
        tongs_error fault = fault_of(file, (tongs_options){0});                                                        \
        assert_error(&fault, status, words);                                                                           \
    } while (0)

static void a_header_lies_inside_the_file_and_has_the_whole_name(void **state) {
    (void)state;
    written_zip z = WRITTEN(false, MEMBER("a", SPAN("data")));
    assert_fault(patched(z.file, z.directory + 42, 4, z.file.size - 29), TONGS_E_MALFORMED, "lies outside the file");
    span file = WRITTEN(false, {.name = repeated(SPAN("n"), 10000), .bytes = SPAN("")}).file;
    for (size_t at = 0; at < 10000; at += 909)
        assert_fault(patched(file, ZIP_LOCAL_SIZE + at, 1, 'm'), TONGS_E_MALFORMED, "different names");
}

static void a_stream_decides_where_its_record_ends(void **state) {
    (void)state;
    written_zip z = WRITTEN(false, MEMBER("a", SPAN("data"), .deflated = true, .streamed = true));
    check_zip(patched(z.file, z.directory + 20, 4, 5000), "a=data(odd);!");
    assert_fault(patched(z.file, z.directory + 20, 4, 0), TONGS_E_MALFORMED, "the deflate stream has no end");
}

static void bzip2_is_read_as_zipfile_does_at_the_price_of_a_block(void **state) {
    (void)state;
    span stream = packed(CODEC_BZIP2, SPAN("data"));
    if (stream.size == 0) skip();
    written_zip z = WRITTEN(false, MEMBER("a", stream));
    span file = patched(patched(z.file, 8, 2, ZIP_BZIP2), z.directory + 10, 2, ZIP_BZIP2);
    file = patched(patched(file, z.directory + 16, 4, 0), z.directory + 24, 4, 4);
    check_zip(file, "a=data;!");
    tongs_error fault = fault_of(file, (tongs_options){.max_work = 1000});
    assert_error(&fault, TONGS_E_LIMIT, "--max-work");
}

/* ---- What is kept ---- */

static extent open_record(rig *r, container *c, size_t index) {
    extent bytes;
    assert_true(container_open(c, index, &bytes, NULL, &r->error));
    return bytes;
}

static void only_a_small_stored_record_is_read_with_its_header(void **state) {
    (void)state;
    static const struct {
        size_t size;
        uint64_t memory;
        bool deflated, is_kept;
    } cases[] = {{4000, 0, false, true}, {4000, 0, true, false}, {8192, 0, false, false}, {4000, 200000, false, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        span data = zeros(cases[i].size);
        rig r;
        rig_start(&r, (tongs_options){.max_memory = cases[i].memory});
        container *c =
            list_on(&r, first_reading, WRITTEN(false, MEMBER("a", data, .deflated = cases[i].deflated)).file);
        r.bytes_read = 0;
        extent bytes = open_record(&r, c, 0);
        assert_int_equal(r.bytes_read, ZIP_LOCAL_SIZE + 1 + (cases[i].is_kept ? data.size : 0));
        assert_int_equal(extent_memory(bytes) != NULL, cases[i].is_kept);
        source_release(bytes.source);
        container_release(c);
        rig_finish(&r);
    }
}

static void copies_have_a_share_of_the_memory_and_give_it_back(void **state) {
    (void)state;
    span data = zeros(4000);
    rig r;
    rig_start(&r, (tongs_options){.max_memory = 6000 * 64});
    container *c = list_on(&r, first_reading, WRITTEN(false, MEMBER("a", data)).file);
    for (int round = 0; round < 2; round++) {
        extent first = open_record(&r, c, 0);
        record_progress progress = {0};
        source *second = record_verbatim(c, 0, first.source->beneath, (const uint8_t *)data.data, &progress, &r.error);
        assert_non_null(extent_memory(first));
        assert_null(second->memory);
        source_release(second);
        source_release(first.source);
    }
    source *in_memory = source_of_memory(r.budget, data.data, data.size, &r.error);
    record_progress progress = {0};
    source *s = record_verbatim(c, 0, source_whole(in_memory), in_memory->memory, &progress, &r.error);
    assert_ptr_equal(s->memory, data.data);
    source_release(s);
    source_release(in_memory);
    container_release(c);
    rig_finish(&r);
}

static void a_decoder_stays_unless_its_record_is_short_and_finished(void **state) {
    (void)state;
    enum { SHORT = 128 << 10 };
    static const struct {
        size_t size, wanted;
        bool stays;
    } cases[] = {{SHORT, SHORT, false}, {SHORT, SHORT - 1, true}, {SHORT + 1, SHORT + 1, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        span data = zeros(cases[i].size);
        rig r;
        rig_start(&r, (tongs_options){0});
        container *c = list_on(&r, first_reading, WRITTEN(false, MEMBER("a", data, .deflated = true)).file);
        extent bytes = open_record(&r, c, 0);
        size_t before = r.heap.live;
        assert_extent_holds(extent_part(bytes, 0, cases[i].wanted), span_head(data, cases[i].wanted));
        source_release(bytes.source);
        assert_int_equal(r.heap.live > before, cases[i].stays);
        container_release(c);
        rig_finish(&r);
    }
}

/* ---- Checksums ---- */

static void a_record_without_a_crc_has_that_of_what_holds_its_zip(void **state) {
    (void)state;
    written_zip inner = WRITTEN(false, MEMBER("a", SPAN("data")));
    written_zip outer = WRITTEN(false, MEMBER("z", patched(inner.file, inner.directory + 16, 4, 0)));
    for (int is_sound = 0; is_sound < 2; is_sound++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        container *c =
            list_on(&r, first_reading, is_sound ? outer.file : patched(outer.file, outer.directory + 16, 4, 1));
        extent zip = open_record(&r, c, 0);
        container *within = first_reading(zip, &r.error);
        extent bytes = open_record(&r, within, 0);
        assert_true(zip.source->has_checksum && !bytes.source->has_checksum);
        assert_int_equal(source_verify(bytes.source, &r.error), is_sound);
        source_release(bytes.source);
        source_release(zip.source);
        container_release(within);
        container_release(c);
        rig_finish(&r);
    }
}

static void a_record_is_summed_once_and_an_empty_stream_is_still_decoded(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = list_on(&r, first_reading, WRITTEN(false, MEMBER("a", zeros(20000))).file);
    extent bytes = open_record(&r, c, 0);
    assert_true(source_verify(bytes.source, &r.error));
    size_t requests = r.heap.requests + r.reads;
    assert_true(source_verify(bytes.source, &r.error));
    assert_int_equal(r.heap.requests + r.reads, requests);
    source_release(bytes.source);
    container_release(c);
    rig_finish(&r);

    span file = WRITTEN(false, MEMBER("a", SPAN(""), .deflated = true), MEMBER("b", SPAN("b"), .deflated = true)).file;
    check_zip(patched(file, ZIP_LOCAL_SIZE + 1, 1, 7), "a=(damaged);b=b;");
    rig_sweep(do_listing, &(listing_job){first_reading, file, true});
}

static void verifying_a_stream_decodes_it_once(void **state) {
    (void)state;
    span file = WRITTEN(false, MEMBER("a", kept(blob_of_noise(1, 400000)), .deflated = true)).file;
    rig r;
    rig_start(&r, (tongs_options){0});
    assert_true(do_listing(&r, &(listing_job){first_reading, file, true}));
    assert_true(r.bytes_read < file.size + 1000);
    rig_finish(&r);
}

static void a_detached_record_keeps_its_crc_and_blames_its_new_home(void **state) {
    (void)state;
    span file = WRITTEN(false, MEMBER("sound", SPAN("data")), MEMBER("wrong", SPAN("data")),
                        MEMBER("packed", SPAN("data"), .deflated = true), MEMBER("home", SPAN("")))
                    .file;
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = list_on(&r, first_reading, patched(file, 39 + 35, 1, 'D'));
    for (size_t i = 0; i < 3; i++) {
        extent bytes = open_record(&r, c, i);
        source *detached = record_detach(bytes.source, c, 3, &r.error);
        assert_int_equal(detached == bytes.source, i == 2);
        assert_extent_holds(source_whole(detached), i == 1 ? SPAN("Data") : SPAN("data"));
        assert_int_equal(source_verify(detached, &r.error), i != 1);
        if (i == 1) assert_string_equal(r.error.record, "home");
        source *again = record_detach(detached, c, 0, &r.error);
        assert_ptr_equal(again, detached);
        source_release(again);
        source_release(detached);
        source_release(bytes.source);
    }
    container_release(c);
    rig_finish(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(every_short_name_is_tidied_by_the_rule),
        file_test(a_name_of_over_256_bytes_costs_work),
        file_test(no_guess_changes_what_is_found),
        file_test(a_local_header_may_leave_out_what_the_directory_says),
        file_test(a_header_lies_inside_the_file_and_has_the_whole_name),
        file_test(a_stream_decides_where_its_record_ends),
        file_test(bzip2_is_read_as_zipfile_does_at_the_price_of_a_block),
        file_test(only_a_small_stored_record_is_read_with_its_header),
        file_test(copies_have_a_share_of_the_memory_and_give_it_back),
        file_test(a_decoder_stays_unless_its_record_is_short_and_finished),
        file_test(a_record_without_a_crc_has_that_of_what_holds_its_zip),
        file_test(a_record_is_summed_once_and_an_empty_stream_is_still_decoded),
        file_test(verifying_a_stream_decodes_it_once),
        file_test(a_detached_record_keeps_its_crc_and_blames_its_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
