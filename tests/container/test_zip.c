/* Sound zips: what is listed and read, and at what cost. */
#include <pthread.h>
#include <stdio.h>

#include "container/zip_directory.h"
#include "listing.h"
#include "packing.h"
#include "zip_writer.h"

static container *read_zip(rig *r, span bytes) {
    source *input = rig_input(r, bytes);
    container *readings[2] = {0};
    if (input != NULL) zip_read(source_whole(input), readings, &r->error);
    source_release(input);
    assert_null(readings[1]);
    return readings[0];
}

static span numbered(char name[32], size_t number) {
    return (span){name, (size_t)snprintf(name, 32, "archive/data/%zu", number)};
}

static blob zip_of(size_t count, span bytes, bool deflated) {
    zip_writer w = {0};
    char name[32];
    for (size_t i = 0; i < count; i++)
        zip_writer_add(&w, (zip_member){.name = numbered(name, i), .bytes = bytes, .deflated = deflated});
    zip_writer_end(&w, true, SPAN(""));
    return w.file;
}

static void every_honest_layout_reads_without_an_oddity(void **state) {
    (void)state;
    blob noise = blob_of_noise(1, 20000);
    for (uint64_t round = 0, seed = 2; round < 200; round++) {
        zip_writer w = {0};
        size_t count = (size_t)seeded_below(&seed, 6), sizes[6];
        char name[32];
        for (size_t i = 0; i < count; i++) {
            uint64_t style = seeded_below(&seed, 32);
            sizes[i] = (size_t)seeded_below(&seed, style & 8 ? 3 : noise.size);
            if (style & 16) zip_writer_add(&w, (zip_member){.name = SPAN("a/"), .bytes = SPAN(""), .deflated = true});
            zip_writer_add(&w, (zip_member){numbered(name, i), span_head(blob_span(noise), sizes[i]), SPAN("UT\1\0\0"),
                                            style & 1, style & 2, style & 4, 0});
        }
        zip_writer_end(&w, round & 1, span_head(blob_span(noise), round & 2 ? (size_t)round * 100 : 0));
        rig r;
        rig_start(&r, (tongs_options){0});
        container *c = read_zip(&r, blob_span(w.file));
        assert_non_null(c);
        assert_oddity(c, NULL);
        assert_int_equal(container_count(c), count);
        for (size_t i = 0; i < count; i++)
            assert_record(c, i, numbered(name, i).data, span_head(blob_span(noise), sizes[i]));
        uint64_t start, end;
        container_bounds(c, &start, &end);
        assert_true(start == 0 && end == w.file.size);
        container_release(c);
        rig_finish(&r);
        blob_free(&w.file);
    }
    blob_free(&noise);
}

/* Names are looked at a word at a time, so each blemish is tried at each place in a word. */
static void names_are_tidied_wherever_the_blemish_lies(void **state) {
    (void)state;
    static const struct {
        const char *stored, *listed;
        unsigned flags;
    } blemishes[] = {{"//", "/", 0}, {"/./", "/", 0}, {"\\", "/", 0}, {"/../", "/../", RECORD_ESCAPES}};
    for (int place = 1; place <= 24; place++) {
        for (size_t i = 0; i < COUNT_OF(blemishes); i++) {
            char stored[64], listed[64];
            (void)snprintf(stored, sizeof stored, "%0*d%sx", place, 0, blemishes[i].stored);
            (void)snprintf(listed, sizeof listed, "%0*d%sx", place, 0, blemishes[i].listed);
            zip_writer w = {0};
            zip_writer_add(&w, (zip_member){.name = span_of(stored), .bytes = SPAN("x")});
            zip_writer_end(&w, false, SPAN(""));
            rig r;
            rig_start(&r, (tongs_options){0});
            container *c = read_zip(&r, blob_span(w.file));
            assert_record(c, 0, listed, SPAN("x"));
            assert_int_equal(container_record(c, 0)->flags, blemishes[i].flags);
            container_release(c);
            rig_finish(&r);
            blob_free(&w.file);
        }
    }
}

static void names_are_tidied_flagged_and_found(void **state) {
    (void)state;
    static const struct {
        const char *stored, *listed;
        unsigned flags;
    } names[] = {{"m/data.pkl", "m/data.pkl", 0},
                 {"m/DATA.pkl", "m/DATA.pkl", RECORD_CASE_TWIN},
                 {"./m\\\\data.pkl", "m/data.pkl", RECORD_DUPLICATE},
                 {"m/DATA.pkl", "m/DATA.pkl", RECORD_CASE_TWIN | RECORD_DUPLICATE},
                 {"m/../x", "m/../x", RECORD_ESCAPES},
                 {"/etc/x", "etc/x", RECORD_ESCAPES},
                 {"C:\\x", "C:/x", RECORD_ESCAPES},
                 {"m/..x/@[", "m/..x/@[", 0},
                 {"m/..x/`{", "m/..x/`{", 0}};
    zip_writer w = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        zip_writer_add(&w, (zip_member){.name = span_of(names[i].stored), .bytes = SPAN("x")});
    zip_writer_end(&w, false, SPAN(""));
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = read_zip(&r, blob_span(w.file));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_record(c, i, names[i].listed, SPAN("x"));
        assert_int_equal(container_record(c, i)->flags, names[i].flags);
    }
    for (size_t cut = 0; cut <= 10; cut++) {
        span exact = SPAN("m/DATA.pkl"), other = SPAN("M/Data.PKL");
        assert_int_equal(container_find(c, span_head(exact, cut), span_after(exact, cut)), 1);
        assert_int_equal(container_find(c, span_head(other, cut), span_after(other, cut)), 0);
    }
    assert_int_equal(container_find(c, SPAN("m/"), SPAN("data.pk")), NO_RECORD);
    container_release(c);
    rig_finish(&r);
    blob_free(&w.file);
}

static void listing_and_small_records_take_few_reads(void **state) {
    (void)state;
    blob file = zip_of(500, SPAN("weights"), false);
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = read_zip(&r, blob_span(file));
    assert_int_equal(r.reads, 2);
    assert_record(c, 77, "archive/data/77", SPAN("weights"));
    assert_int_equal(r.reads, 3);
    assert_true(container_order(c, 77) < container_order(c, 78));
    container_release(c);
    rig_finish(&r);
    blob_free(&file);
}

static void verifying_reads_only_what_no_open_has_read_in_order(void **state) {
    (void)state;
    blob noise = blob_of_noise(3, 400000), file = zip_of(1, blob_span(noise), false);
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = read_zip(&r, blob_span(file));
    extent bytes;
    for (size_t start = 0; start < 200000; start += 100000) {
        assert_true(container_open(c, 0, &bytes, NULL, &r.error));
        assert_extent_holds(extent_part(bytes, start, 200000), (span){noise.data + start, 200000});
        source_release(bytes.source);
    }
    assert_true(container_open(c, 0, &bytes, NULL, &r.error));
    container_release(c);
    r.bytes_read = 0;
    assert_true(source_verify(bytes.source, &r.error) && source_verify(bytes.source, &r.error));
    assert_int_equal(r.bytes_read, 100000);
    assert_int_equal(extent_lowest(bytes).offset, 30 + strlen("archive/data/0"));
    source_release(bytes.source);
    rig_finish(&r);
    blob_free(&noise);
    blob_free(&file);
}

static void many_deflated_records_can_be_held_in_little_memory(void **state) {
    (void)state;
    enum { COUNT = 100 };
    blob noise = blob_of_noise(4, 10000), file = zip_of(COUNT, blob_span(noise), true);
    rig r;
    rig_start(&r, (tongs_options){.max_memory = 512 << 10});
    container *c = read_zip(&r, blob_span(file));
    extent held[COUNT];
    for (size_t i = 0; i < COUNT; i++) assert_true(container_open(c, i, &held[i], NULL, &r.error));
    for (size_t start = 0; start < noise.size; start += 5000)
        for (size_t i = 0; i < COUNT; i++)
            assert_extent_holds(extent_part(held[i], start, 5000), (span){noise.data + start, 5000});
    for (size_t i = 0; i < COUNT; i++) source_release(held[i].source);
    assert_true(verify_and_release(c, &r.error));
    rig_finish(&r);
    blob_free(&noise);
    blob_free(&file);
}

static void a_record_opened_again_is_not_more_expansion(void **state) {
    (void)state;
    blob zeros = {0};
    blob_extend(&zeros, 1 << 20);
    blob file = zip_of(1, blob_span(zeros), true);
    rig r;
    rig_start(&r, (tongs_options){.max_expansion = 1});
    container *c = read_zip(&r, blob_span(file));
    for (int i = 0; i < 10; i++) assert_record(c, 0, "archive/data/0", blob_span(zeros));
    container_release(c);
    rig_finish(&r);
    blob_free(&zeros);
    blob_free(&file);
}

static void a_gzipped_zip_larger_than_memory_is_read_in_a_few_passes(void **state) {
    (void)state;
    blob noise = blob_of_noise(5, 50000), file = zip_of(100, blob_span(noise), false), packed = {0};
    blob_add_packed(&packed, CODEC_GZIP, blob_span(file));
    rig r;
    rig_start(&r, (tongs_options){.max_memory = 2 << 20, .max_work = 1});
    source *input = rig_input(&r, blob_span(packed));
    unpacked plain;
    container *readings[2];
    assert_true(unpack_measured(source_whole(input), CODEC_GZIP, &plain, &r.error));
    assert_true(zip_read(source_whole(plain.source), readings, &r.error));
    assert_true(verify_and_release(readings[0], &r.error));
    assert_true(r.bytes_read < 3 * packed.size);
    source_release(plain.source);
    source_release(input);
    rig_finish(&r);
    blob_free(&noise);
    blob_free(&file);
    blob_free(&packed);
}

static void too_many_records_name_the_flag(void **state) {
    (void)state;
    blob file = zip_of(4, SPAN(""), false);
    for (uint64_t most = 3; most <= 4; most++) {
        rig r;
        rig_start(&r, (tongs_options){.max_records = most});
        assert_int_equal(verify_and_release(read_zip(&r, blob_span(file)), &r.error), most == 4);
        if (most == 3) assert_error(&r.error, TONGS_E_LIMIT, "--max-records");
        rig_finish(&r);
    }
    blob_free(&file);
}

static void *verify_on_a_thread(void *c) {
    tongs_error error;
    return verify_and_release(c, &error) ? c : NULL;
}

static void threads_share_a_container(void **state) {
    (void)state;
    blob noise = blob_of_noise(6, 300000), file = zip_of(6, blob_span(noise), true);
    tongs_error error;
    budget *b = budget_new(&(tongs_options){.max_memory = 16 << 20}, &error);
    source *input = source_of_memory(b, file.data, file.size, &error);
    container *readings[2];
    assert_true(zip_read(source_whole(input), readings, &error));
    budget_end_opening(b);
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, verify_on_a_thread, container_retain(readings[0])), 0);
    container_release(readings[0]);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *result;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_non_null(result);
    }
    source_release(input);
    budget_release(b);
    blob_free(&noise);
    blob_free(&file);
}

static bool list_and_verify(rig *r, const void *file) {
    return verify_and_release(read_zip(r, blob_span(*(const blob *)file)), &r->error);
}

static void survives_each_failed_allocation_and_read(void **state) {
    (void)state;
    blob noise = blob_of_noise(7, 20000);
    zip_writer w = {0};
    zip_writer_add(&w, (zip_member){.name = SPAN("./small"), .bytes = SPAN("abc")});
    zip_writer_add(&w, (zip_member){.name = SPAN("SMALL"), .bytes = SPAN(""), .deflated = true});
    zip_writer_add(&w, (zip_member){.name = SPAN("large"), .bytes = blob_span(noise)});
    zip_writer_add(&w, (zip_member){.name = SPAN("packed"), .bytes = blob_span(noise), .deflated = true});
    zip_writer_end(&w, true, span_head(blob_span(noise), 200));
    rig_sweep(list_and_verify, &w.file);
    blob_free(&noise);
    blob_free(&w.file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_honest_layout_reads_without_an_oddity),
        cmocka_unit_test(names_are_tidied_wherever_the_blemish_lies),
        cmocka_unit_test(names_are_tidied_flagged_and_found),
        cmocka_unit_test(listing_and_small_records_take_few_reads),
        cmocka_unit_test(verifying_reads_only_what_no_open_has_read_in_order),
        cmocka_unit_test(many_deflated_records_can_be_held_in_little_memory),
        cmocka_unit_test(a_record_opened_again_is_not_more_expansion),
        cmocka_unit_test(a_gzipped_zip_larger_than_memory_is_read_in_a_few_passes),
        cmocka_unit_test(too_many_records_name_the_flag),
        cmocka_unit_test(threads_share_a_container),
        cmocka_unit_test(survives_each_failed_allocation_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
