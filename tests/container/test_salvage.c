/* Zips that are listed from their local headers, with the layouts of APPNOTE.TXT. */
#include "container/zip.h"
#include "container/zip_salvage.h"
#include "fixture.h"

#define EMPTY_DEFLATE SPAN("\3\0")
#define EMPTY_STORED_BLOCK SPAN("\1\0\0\xFF\xFF")
#define DEFLATED_DATA SPAN("\1\4\0\xFB\xFF\x64\x61ta")

typedef struct header {
    unsigned flags, method;
    uint64_t packed_size, size;
} header;

static span local(header h, span name, span extra) {
    return JOINED(SPAN("PK\3\4\0\0"), little_endian(h.flags, 2), little_endian(h.method, 2), zeros(8),
                  little_endian(h.packed_size, 4), little_endian(h.size, 4), little_endian(name.size, 2),
                  little_endian(extra.size, 2), name, extra);
}

static span stored(span name, span data) {
    return JOINED(local((header){0, 0, data.size, data.size}, name, SPAN("")), data);
}

static span descriptor(size_t width, uint64_t packed_size, uint64_t size) {
    return JOINED(SPAN("PK\7\10\0\0\0\0"), little_endian(packed_size, width), little_endian(size, width));
}

static span streamed(unsigned method, span data, span after) {
    return JOINED(local((header){ZIP_HAS_DESCRIPTOR, method, 0, 0}, SPAN("a"), SPAN("")), data, after);
}

static span entry(span name) { return JOINED(SPAN("PK\1\2"), zeros(24), little_endian(name.size, 2), zeros(16), name); }

#define check_salvage(file, wanted) check_text(inventory(zip_salvage, file), wanted)

static void a_record_is_absent_then_lost_then_whole_as_more_of_it_arrives(void **state) {
    (void)state;
    const struct {
        span record;
        size_t header_size;
        const char *whole;
    } cases[] = {
        {stored(SPAN("a"), SPAN("data")), 31, "a=data;"},
        {stored(SPAN("a"), SPAN("")), 31, "a=;"},
        {JOINED(local((header){0, ZIP_DEFLATED, 9, 4}, SPAN("a"), SPAN("UT\0\0")), DEFLATED_DATA), 35, "a=data;"},
        {streamed(ZIP_STORED, SPAN("data"), descriptor(4, 4, 4)), 31, "a=data;"},
        {streamed(ZIP_STORED, SPAN("data"), descriptor(8, 4, 4)), 31, "a=data;"},
        {streamed(ZIP_STORED, SPAN(""), descriptor(4, 0, 0)), 31, "a=;"},
        {streamed(ZIP_DEFLATED, DEFLATED_DATA, descriptor(4, 9, 4)), 31, "a=data;"},
        {streamed(ZIP_DEFLATED, DEFLATED_DATA, descriptor(8, 9, 4)), 31, "a=data;"},
        {streamed(ZIP_DEFLATED, EMPTY_DEFLATE, descriptor(4, 2, 0)), 31, "a=;"},
        {streamed(ZIP_DEFLATED, EMPTY_STORED_BLOCK, descriptor(8, 5, 0)), 31, "a=;"},
        {entry(SPAN("a")), 47, "a=(lost);"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t size = 0; size <= cases[i].record.size; size++) {
            const char *part = size < cases[i].header_size ? "" : "a=(lost);";
            check_text_at(spelt("row %zu, %zu bytes", i, size),
                          inventory(zip_salvage, span_head(cases[i].record, size)),
                          size == cases[i].record.size ? cases[i].whole : part);
        }
    }
}

static void sizes_that_contradict_each_other_lose_the_record_but_not_the_next(void **state) {
    (void)state;
    span next = stored(SPAN("b"), SPAN("next"));
    const span records[] = {
        JOINED(local((header){0, ZIP_STORED, 20, 4}, SPAN("a"), SPAN("")), SPAN("data")),
        streamed(ZIP_STORED, SPAN("data"), descriptor(4, 4, 3)),
        streamed(ZIP_STORED, SPAN("data"), descriptor(4, 3, 3)),
        streamed(ZIP_STORED, SPAN("data"), descriptor(8, 4 + (UINT64_C(1) << 32), 4)),
        streamed(ZIP_STORED, SPAN("data"), SPAN("")),
    };
    for (size_t i = 0; i < COUNT_OF(records); i++) check_salvage(JOINED(records[i], next), "a=(lost);b=next;");
}

static void the_data_of_a_whole_record_is_not_searched(void **state) {
    (void)state;
    span data = stored(SPAN("inner"), SPAN(""));
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = list_on(&r, zip_salvage, stored(SPAN("a"), data));
    assert_true(container_is_salvaged(c));
    assert_int_equal(container_count(c), 1);
    assert_record(c, 0, "a", data);
    container_release(c);
    rig_finish(&r);
}

static void a_descriptor_gives_the_crc(void **state) {
    (void)state;
    span file = streamed(ZIP_STORED, SPAN("123456789"), descriptor(4, 9, 9));
    check_salvage(patched(file, file.size - 12, 4, 0xCBF43926), "a=123456789;");
    check_salvage(patched(file, file.size - 12, 4, 0xCBF43927), "a=(damaged);");
}

static void the_first_descriptor_that_fits_ends_a_record(void **state) {
    (void)state;
    check_salvage(streamed(ZIP_STORED, SPAN("data"), JOINED(descriptor(4, 4, 4), descriptor(4, 20, 20))), "a=data;");
}

static void a_zip64_field_gives_the_sizes_only_where_the_header_defers_to_it(void **state) {
    (void)state;
    span sizes = JOINED(little_endian(4, 8), little_endian(9, 8)), wide = JOINED(SPAN("\1\0\x10\0"), sizes);
    const struct {
        uint64_t packed_size, size;
        span extra;
        const char *wanted;
    } cases[] = {
        {UINT32_MAX, UINT32_MAX, wide, "a=data;"},
        {UINT32_MAX, UINT32_MAX, JOINED(SPAN("UT\1\0\0"), wide), "a=data;"},
        {9, 4, JOINED(SPAN("\1\0\x10\0"), zeros(16)), "a=data;"},
        {UINT32_MAX, UINT32_MAX, JOINED(SPAN("UT\x10\0"), sizes), "a=(lost);"},
        {UINT32_MAX, UINT32_MAX, JOINED(SPAN("UT\xFF\0"), wide), "a=(lost);"},
        {UINT32_MAX, UINT32_MAX, JOINED(SPAN("\1\0\x08\0"), little_endian(4, 8)), "a=(lost);"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        header h = {0, ZIP_DEFLATED, cases[i].packed_size, cases[i].size};
        check_salvage(JOINED(local(h, SPAN("a"), cases[i].extra), DEFLATED_DATA), cases[i].wanted);
    }
}

static void folders_and_overwritten_names_are_no_records(void **state) {
    (void)state;
    const span names[] = {SPAN(""), SPAN("a/"), SPAN("a\0\0")};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        check_salvage(stored(names[i], SPAN("")), "");
        check_salvage(entry(names[i]), "");
    }
}

static void the_directory_adds_only_records_whose_headers_are_gone(void **state) {
    (void)state;
    check_salvage(JOINED(SPAN("PPK\3"), stored(SPAN("a"), SPAN("data")), zeros(3000), entry(SPAN("a")),
                         entry(SPAN("b")), entry(SPAN("b"))),
                  "a=data;b=(lost);");
}

static void descriptors_are_sought_in_one_pass(void **state) {
    (void)state;
    span file = repeated(streamed(ZIP_STORED, zeros(5000), SPAN("")), 40);
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = list_on(&r, zip_salvage, file);
    assert_int_equal(container_count(c), 40);
    assert_true(r.bytes_read <= 2 * file.size);
    container_release(c);
    rig_finish(&r);
}

static span one_of_each(void) {
    return JOINED(local((header){0}, SPAN("name"), SPAN("UT\0\0")), entry(SPAN("gone")),
                  streamed(ZIP_STORED, SPAN("data"), descriptor(8, 4, 4)));
}

/* The filler moves the edge of the first read through every field. */
static void survives_each_failed_allocation_read_and_charge(void **state) {
    (void)state;
    span records = one_of_each();
    for (size_t filler = 512 - records.size; filler <= 512; filler += 3)
        rig_sweep_reads(do_listing, &(listing_job){zip_salvage, JOINED(zeros(filler), records), false});
    listing_job job = {zip_salvage, records, false};
    rig_sweep(do_listing, &job);
    rig_sweep_charges(do_listing, &job);
}

static void no_descriptor_is_sought_for_a_record_that_states_its_size(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    assert_true(do_listing(&r, &(listing_job){zip_salvage, stored(SPAN("a"), zeros(100000)), false}));
    assert_true(r.bytes_read < 1000);
    rig_finish(&r);
}

static void a_descriptor_of_more_bytes_than_precede_it_takes_no_memory(void **state) {
    (void)state;
    span file = streamed(ZIP_STORED, repeated(descriptor(4, 1 << 20, 1 << 20), 2000), SPAN(""));
    rig r;
    rig_start(&r, (tongs_options){.max_memory = 2 * file.size});
    assert_true(do_listing(&r, &(listing_job){zip_salvage, file, false}));
    rig_finish(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_record_is_absent_then_lost_then_whole_as_more_of_it_arrives),
        file_test(sizes_that_contradict_each_other_lose_the_record_but_not_the_next),
        file_test(the_data_of_a_whole_record_is_not_searched),
        file_test(a_descriptor_gives_the_crc),
        file_test(the_first_descriptor_that_fits_ends_a_record),
        file_test(a_zip64_field_gives_the_sizes_only_where_the_header_defers_to_it),
        file_test(folders_and_overwritten_names_are_no_records),
        file_test(the_directory_adds_only_records_whose_headers_are_gone),
        file_test(descriptors_are_sought_in_one_pass),
        file_test(survives_each_failed_allocation_read_and_charge),
        file_test(no_descriptor_is_sought_for_a_record_that_states_its_size),
        file_test(a_descriptor_of_more_bytes_than_precede_it_takes_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
