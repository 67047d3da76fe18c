#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "container/directory.h"
#include "listing.h"
#include "scratch.h"
#include "source/file.h"

static void make_model(void) {
    assert_int_equal(mkdir("model", 0700) | mkdir("model/data", 0700) | mkdir("model/empty", 0700), 0);
    scratch_write("model/version", SPAN("3"));
    scratch_write("model/data/0", SPAN("weights"));
    scratch_write("model/data.pkl", SPAN("pickle"));
    scratch_write("outside", SPAN("outside"));
}

static void files_are_sorted_and_outlast_a_change_of_directory(void **state) {
    (void)state;
    make_model();
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = directory_read(r.budget, "model", false, &r.error);
    assert_int_equal(chdir("/"), 0);
    assert_int_equal(container_count(c), 3);
    assert_record(c, 0, "data.pkl", SPAN("pickle"));
    assert_record(c, 1, "data/0", SPAN("weights"));
    assert_record(c, 2, "version", SPAN("3"));
    extent bytes;
    const uint8_t *mapped;
    assert_true(container_open(c, 1, &bytes, NULL, &r.error));
    assert_int_equal(extent_order(bytes), container_order(c, 1));
    container_release(c);
    assert_true(extent_map(extent_after(bytes, 1), &mapped, &r.error));
    assert_memory_equal(mapped, "eights", 6);
    source_release(bytes.source);
    rig_finish(&r);
}

static void links_are_followed_only_on_request_and_never_in_circles(void **state) {
    (void)state;
    make_model();
    assert_int_equal(symlink("../outside", "model/a-file") | symlink("data", "model/b-folder") |
                         symlink(".", "model/c-cycle") | symlink("nowhere", "model/c-dangling") |
                         mkfifo("model/c-fifo", 0600),
                     0);
    for (int follow = 0; follow < 2; follow++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        container *c = directory_read(r.budget, "model", follow, &r.error);
        assert_int_equal(container_count(c), 8);
        for (size_t i = follow ? 2 : 0; i < 5; i++) assert_int_equal(container_record(c, i)->flags, RECORD_LINK);
        if (follow) {
            assert_record(c, 0, "a-file", SPAN("outside"));
            assert_record(c, 1, "b-folder/0", SPAN("weights"));
        }
        container_release(c);
        rig_finish(&r);
    }
}

static void links_that_multiply_meet_the_work_limit(void **state) {
    (void)state;
    for (int depth = 0; depth < 30; depth++) {
        assert_int_equal(mkdir("next", 0700) | symlink("next", "again"), 0);
        assert_int_equal(chdir("next"), 0);
    }
    rig r;
    rig_start(&r, (tongs_options){.max_work = 100000});
    assert_null(directory_read(r.budget, *state, true, &r.error));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-work");
    rig_finish(&r);
}

static void what_changes_after_the_listing_is_refused(void **state) {
    (void)state;
    make_model();
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = directory_read(r.budget, "model", false, &r.error);
    assert_int_equal(rename("model/data", "moved"), 0);
    assert_int_equal(symlink("../moved", "model/data") | remove("model/version"), 0);
    assert_int_equal(mkfifo("model/version", 0600) | truncate("model/data.pkl", 2), 0);
    for (size_t i = 0; i < 3; i++) {
        extent bytes;
        assert_false(container_open(c, i, &bytes, NULL, &r.error));
        assert_int_equal(r.error.status, TONGS_E_IO);
    }
    container_release(c);
    rig_finish(&r);
}

static int lowest_free_descriptor(void) {
    int descriptor = dup(STDERR_FILENO);
    close(descriptor);
    return descriptor;
}

static void many_held_records_keep_few_descriptors(void **state) {
    (void)state;
    enum { COUNT = 100 };
    char name[16];
    for (int i = 0; i < COUNT; i++) scratch_write(name, (span){name, (size_t)snprintf(name, sizeof name, "%03d", i)});
    int before = lowest_free_descriptor();
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = directory_read(r.budget, ".", false, &r.error);
    extent held[COUNT];
    for (size_t i = 0; i < COUNT; i++) assert_true(container_open(c, i, &held[i], NULL, &r.error));
    for (size_t i = 0; i < COUNT; i++) assert_extent_holds(held[i], container_record(c, i)->name);
    assert_true(lowest_free_descriptor() <= before + 10);
    for (size_t i = 0; i < COUNT; i++) source_release(held[i].source);
    container_release(c);
    assert_int_equal(lowest_free_descriptor(), before);
    rig_finish(&r);
}

static void siblings_are_single_steps_beside_the_file(void **state) {
    (void)state;
    make_model();
    rig r;
    rig_start(&r, (tongs_options){0});
    const span names[] = {SPAN("version"), SPAN("data.pkl")};
    container *c = directory_read_siblings(r.budget, "model/index.json", names, 2, &r.error);
    assert_record(c, 0, "version", SPAN("3"));
    assert_record(c, 1, "data.pkl", SPAN("pickle"));
    container_release(c);
    const span refused[] = {SPAN("../outside"), SPAN("data/0"), SPAN("data"), SPAN("absent"), SPAN("version\0x")};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_null(directory_read_siblings(r.budget, "model/index.json", &refused[i], 1, &r.error));
        assert_non_null(strstr(r.error.cause, refused[i].data));
    }
    rig_finish(&r);
}

static void too_many_files_name_the_flag(void **state) {
    (void)state;
    make_model();
    rig r;
    rig_start(&r, (tongs_options){.max_records = 2});
    assert_null(directory_read(r.budget, "model", false, &r.error));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-records");
    rig_finish(&r);
}

static bool list_and_verify(rig *r, const void *context) {
    (void)context;
    return verify_and_release(directory_read(r->budget, "model", true, &r->error), &r->error) &&
           verify_and_release(directory_read_siblings(r->budget, "index", &SPAN("outside"), 1, &r->error), &r->error);
}

static void survives_each_failed_allocation(void **state) {
    (void)state;
    make_model();
    int before = lowest_free_descriptor();
    rig_sweep(list_and_verify, NULL);
    assert_int_equal(lowest_free_descriptor(), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(files_are_sorted_and_outlast_a_change_of_directory),
        scratch_test(links_are_followed_only_on_request_and_never_in_circles),
        scratch_test(links_that_multiply_meet_the_work_limit),
        scratch_test(what_changes_after_the_listing_is_refused),
        scratch_test(many_held_records_keep_few_descriptors),
        scratch_test(siblings_are_single_steps_beside_the_file),
        scratch_test(too_many_files_name_the_flag),
        scratch_test(survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
