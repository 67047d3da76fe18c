/* Input that comes once and in order: where it is kept, and each way in which it can fail. */
#define _XOPEN_SOURCE 700

#include <signal.h>
#include <sys/resource.h>

#include "checks.h"
#include "rig_faults.h"
#include "source/spool.h"

enum { MEMORY = 1 << 20, MOST_HELD = MEMORY / 8 };

typedef struct feed {
    span rest;
    size_t calls, failing_call; /* counted from 1; 0 fails none */
    size_t excess;              /* what it claims beyond the truth */
} feed;

static bool give(void *user, void *into, size_t capacity, size_t *size) {
    feed *f = user;
    span piece = span_head(f->rest, capacity);
    memcpy(into, piece.data, piece.size);
    f->rest = span_after(f->rest, piece.size);
    *size = piece.size + f->excess;
    return ++f->calls != f->failing_call;
}

static source *spooled(rig *r, feed *f) { return source_of_stream(r->budget, &(tongs_stream){f, give}, &r->error); }

static tongs_error refusal_of(feed *f, tongs_options options) {
    rig r;
    rig_start(&r, options);
    assert_null(spooled(&r, f));
    rig_finish(&r);
    return r.error;
}

static void a_long_stream_moves_to_a_file_if_one_can_be_made(void **state) {
    (void)state;
    static const struct {
        const char *folder;
        size_t size;
        bool is_in_file;
    } cases[] = {{".", MOST_HELD - 1, false},
                 {".", MOST_HELD, true},
                 {".", 2 * MOST_HELD + 1, true},
                 {"absent", 2 * MOST_HELD + 1, false},
                 {NULL, 2 * MOST_HELD + 1, false}};
    span noise = kept(blob_of_noise(1, 2 * MOST_HELD + 1));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig r;
        rig_start(&r, (tongs_options){
                          .max_memory = MEMORY, .max_stream = cases[i].size, .temporary_folder = cases[i].folder});
        source *s = spooled(&r, &(feed){.rest = span_head(noise, cases[i].size)});
        assert_non_null(s);
        assert_extent_holds(source_whole(s), span_head(noise, cases[i].size));
        assert_int_equal(r.heap.live < MOST_HELD, cases[i].is_in_file);
        source_release(s);
        rig_finish(&r);
    }
}

static void each_limit_names_its_flag_and_the_obstacle(void **state) {
    (void)state;
    span plenty = repeated(repeated(SPAN("x"), 1024), 1024);
    tongs_error error = refusal_of(&(feed){.rest = span_head(plenty, 101)}, (tongs_options){.max_stream = 100});
    assert_error(&error, TONGS_E_LIMIT, "--max-stream");
    error = refusal_of(&(feed){.rest = plenty}, (tongs_options){.max_memory = MEMORY});
    assert_error(&error, TONGS_E_LIMIT, "no temporary file is in use");
    error = refusal_of(&(feed){.rest = plenty}, (tongs_options){.max_memory = MEMORY, .temporary_folder = "absent"});
    assert_error(&error, TONGS_E_LIMIT, "make a temporary file");
    error = refusal_of(&(feed){.rest = plenty, .excess = 1}, (tongs_options){0});
    assert_error(&error, TONGS_E_ARGUMENT, "more than was asked for");
}

static void a_stream_that_has_failed_is_not_asked_again(void **state) {
    (void)state;
    span content = repeated(repeated(SPAN("x"), MOST_HELD / 64), 128);
    for (size_t nth = 1; nth <= 5; nth++) {
        feed f = {.rest = content, .failing_call = nth};
        tongs_error error = refusal_of(&f, (tongs_options){.max_memory = MEMORY, .temporary_folder = "."});
        assert_error(&error, TONGS_E_IO, "the stream failed");
        assert_int_equal(f.calls, nth);
    }
}

static void a_full_disk_ends_the_reading(void **state) {
    (void)state;
    feed f = {.rest = repeated(repeated(SPAN("x"), MOST_HELD / 64), 128)};
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    rig r;
    rig_start(&r, (tongs_options){.max_memory = MEMORY, .temporary_folder = "."});
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){MOST_HELD - 1, usual.rlim_max}), 0);
    source *s = spooled(&r, &f);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_null(s);
    assert_error(&r.error, TONGS_E_IO, "write the temporary file");
    assert_int_equal(f.rest.size, MOST_HELD);
    rig_finish(&r);
}

static bool spool_some(rig *r, const void *content) {
    source *s = spooled(r, &(feed){.rest = *(const span *)content});
    bool is_held = s != NULL;
    source_release(s);
    return is_held;
}

static void survives_each_failed_allocation_and_can_be_cancelled(void **state) {
    (void)state;
    rig_sweep(spool_some, &SPAN("content"));
    rig_sweep_charges(spool_some, &SPAN("content"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_long_stream_moves_to_a_file_if_one_can_be_made),
        file_test(each_limit_names_its_flag_and_the_obstacle),
        file_test(a_stream_that_has_failed_is_not_asked_again),
        file_test(a_full_disk_ends_the_reading),
        file_test(survives_each_failed_allocation_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
