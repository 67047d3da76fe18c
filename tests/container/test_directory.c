#define _XOPEN_SOURCE 700

#include <errno.h>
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

static void an_error_says_what_is_missing(void **state) {
    (void)state;
    scratch_write("empty", SPAN(""));
    scratch_write("removed", SPAN(""));
    rig r;
    rig_start(&r, (tongs_options){0});
    assert_null(directory_read(r.budget, "absent", false, &r.error));
    assert_error(&r.error, TONGS_E_IO, strerror(ENOENT));
    assert_null(directory_read_siblings(r.budget, "index", &SPAN(""), 1, &r.error));
    assert_error(&r.error, TONGS_E_MALFORMED, "not the name of a file");
    assert_null(directory_read_siblings(r.budget, "index", (const span[]){SPAN("empty"), SPAN("absent")}, 2, &r.error));
    assert_error(&r.error, TONGS_E_NOT_FOUND, "'absent' is missing");
    container *c = directory_read(r.budget, ".", false, &r.error);
    assert_int_equal(remove("empty") | remove("removed"), 0);
    assert_int_equal(mkfifo("empty", 0600), 0);
    extent bytes;
    assert_false(container_open(c, 0, &bytes, NULL, &r.error));
    assert_error(&r.error, TONGS_E_IO, "has changed");
    assert_false(container_open(c, 1, &bytes, NULL, &r.error));
    assert_error(&r.error, TONGS_E_IO, strerror(ENOENT));
    container_release(c);
    rig_finish(&r);
}

static void a_listing_knows_when_one_of_its_files_has_changed(void **state) {
    (void)state;
    make_model();
    assert_int_equal(symlink("version", "model/link"), 0);
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = directory_read(r.budget, "model", false, &r.error);
    assert_int_equal(remove("model/link"), 0);
    assert_true(directory_is_unchanged(c, &r.error));
    assert_int_equal(truncate("model/version", 2), 0);
    assert_false(directory_is_unchanged(c, &r.error));
    assert_string_equal(r.error.record, "version");
    assert_int_equal(remove("model/data/0"), 0);
    assert_false(directory_is_unchanged(c, &r.error));
    assert_string_equal(r.error.record, "data/0");
    container_release(c);
    rig_finish(&r);
}

static void only_a_second_visit_to_a_folder_costs(void **state) {
    (void)state;
    make_model();
    assert_int_equal(symlink("data", "model/again"), 0);
    for (int follow = 0; follow < 2; follow++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        container_release(directory_read(r.budget, "model", follow, &r.error));
        assert_int_equal(r.budget->work_left < r.budget->limit.work, follow);
        rig_finish(&r);
    }
}

static bool remove_path(void *path, uint64_t examined) {
    (void)examined;
    return remove(path) == 0;
}

/* A second visit to a folder is charged, and the first charge reports progress. */
static void what_vanishes_during_the_listing_is_named(void **state) {
    (void)state;
    assert_int_equal(mkdir("a", 0700), 0);
    assert_int_equal(symlink("a", "b") | mkdir("elsewhere", 0700), 0);
    scratch_write("a/inner", SPAN(""));
    rig r;
    rig_start(&r, (tongs_options){.on_progress = remove_path, .user = "a/inner"});
    assert_null(directory_read(r.budget, ".", true, &r.error));
    assert_error(&r.error, TONGS_E_IO, strerror(ENOENT));
    assert_non_null(strstr(r.error.record, "inner"));
    rig_finish(&r);

    /* Here the name stays, as a link, and the folder that was found through it is gone. */
    assert_int_equal(mkdir("root", 0700), 0);
    assert_int_equal(symlink("../a", "root/a") | symlink("../a", "root/b") | symlink("../elsewhere", "a/on"), 0);
    rig_start(&r, (tongs_options){.on_progress = remove_path, .user = "elsewhere"});
    assert_null(directory_read(r.budget, "root", true, &r.error));
    assert_error(&r.error, TONGS_E_IO, strerror(ENOENT));
    assert_non_null(strstr(r.error.record, "/on"));
    rig_finish(&r);
}

static void the_walk_stops_at_the_folder_that_has_too_many_names(void **state) {
    (void)state;
    assert_int_equal(mkdir("top", 0700), 0);
    for (int are_files = 0; are_files < 2; are_files++) {
        static const char *const paths[] = {"top/a", "top/b", "top/c"};
        for (size_t i = 0; i < COUNT_OF(paths); i++) {
            assert_int_equal(are_files ? remove(paths[i]) : mkdir(paths[i], 0700), 0);
            if (are_files) scratch_write(paths[i], SPAN(""));
        }
        rig r;
        rig_start(&r, (tongs_options){.max_records = 2});
        assert_null(directory_read(r.budget, ".", false, &r.error));
        assert_error(&r.error, TONGS_E_LIMIT, "--max-records");
        assert_string_equal(r.error.record, "top");
        rig_finish(&r);
    }
}

static void a_path_and_its_terminator_take_4000_bytes_at_most(void **state) {
    (void)state;
    char name[200] = {0};
    memset(name, 'n', 199);
    for (int depth = 0; depth < 19; depth++) {
        assert_int_equal(mkdir(name, 0700), 0);
        assert_int_equal(chdir(name), 0);
    }
    scratch_write(name, SPAN(""));
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = directory_read(r.budget, *state, false, &r.error);
    assert_non_null(c);
    assert_int_equal(container_record(c, 0)->name.size, 3999);
    container_release(c);
    char longer[201] = {0};
    scratch_write(memset(longer, 'n', 200), SPAN(""));
    assert_null(directory_read(r.budget, *state, false, &r.error));
    assert_error(&r.error, TONGS_E_UNSUPPORTED, "longer than 4000");
    rig_finish(&r);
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
        scratch_test(an_error_says_what_is_missing),
        scratch_test(a_listing_knows_when_one_of_its_files_has_changed),
        scratch_test(only_a_second_visit_to_a_folder_costs),
        scratch_test(what_vanishes_during_the_listing_is_named),
        scratch_test(the_walk_stops_at_the_folder_that_has_too_many_names),
        scratch_test(a_path_and_its_terminator_take_4000_bytes_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
