/* Checkpoints far larger than memory, which are mostly a hole that reads as zeros. */
#define _POSIX_C_SOURCE 200809L

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "checks.h"
#include "zip_writer.h"

/* The file is `head`, `hole` zeros, then `tail`. */
typedef struct hollow_file {
    span head, tail;
    uint64_t hole, bytes_read;
} hollow_file;

/* The tensor `large` is the hole, and has no CRC. `small` lies after it. */
static hollow_file hollow_checkpoint(uint64_t hole) {
    span object = pickled(
        spelt("{'large': <('storage', torch.ByteStorage, '1', 'cpu', %" PRIu64 ")>, 'small': " TENSOR "}", hole));
    zip_writer w = {0};
    zip_writer_add(&w, (zip_member){.name = SPAN("a/data.pkl"), .bytes = object});
    zip_writer_add(&w, (zip_member){.name = SPAN("a/data/1"), .bytes = SPAN(""), .wide = true, .hole = hole});
    size_t head = w.file.size;
    zip_writer_add(&w, (zip_member){.name = SPAN("a/data/0"), .bytes = SIX_FLOATS, .wide = true});
    zip_writer_add(&w, (zip_member){.name = SPAN("a/version"), .bytes = SPAN("3\n"), .wide = true});
    zip_writer_end(&w, true, SPAN(""));
    span solid = kept(w.file);
    return (hollow_file){span_head(solid, head), span_after(solid, head), hole, 0};
}

static bool read_hollow(void *user, uint64_t offset, void *into, size_t size) {
    hollow_file *f = user;
    uint64_t tail_start = f->head.size + f->hole;
    f->bytes_read += size;
    for (char *out = into; size > 0; size--, offset++, out++) {
        *out = 0;
        if (offset < f->head.size) *out = f->head.data[offset];
        if (offset >= tail_start) *out = f->tail.data[offset - tail_start];
    }
    return true;
}

static void assert_holds_both_tensors(const tongs_document *document, const hollow_file *f) {
    const tongs_tensor *large = tongs_tensor_find(document, "large"), *small = tongs_tensor_find(document, "small");
    check_text(rendered_tensor(small), "float32[2](1, 2)");
    assert_int_equal(tongs_tensor_size(large), f->hole);
    char last[2] = {1, 1};
    assert_int_equal(tongs_tensor_read(large, f->hole - 2, last, 2, 0, NULL), TONGS_OK);
    assert_memory_equal(last, "\0\0", 2);
    uint64_t offset;
    assert_int_equal(tongs_storage_file_offset(tongs_tensor_storage(small), &offset, NULL), TONGS_OK);
    assert_int_equal(offset, f->head.size + f->hole + 30 + strlen("a/data/0"));
}

static void a_sparse_file_past_4_gib_is_read_and_mapped(void **state) {
    (void)state;
    hollow_file f = hollow_checkpoint((UINT64_C(1) << 32) + 2);
    scratch_write("large.pt", f.head);
    int file = open("large.pt", O_WRONLY);
    assert_int_equal(pwrite(file, f.tail.data, f.tail.size, (off_t)(f.head.size + f.hole)), f.tail.size);
    assert_int_equal(close(file), 0);
    const tongs_document *document = opened_path("large.pt", OPTIONS(.max_memory = 4 << 20));
    assert_holds_both_tensors(document, &f);
    const void *data;
    assert_int_equal(tongs_storage_data(tongs_tensor_storage(tongs_tensor_find(document, "small")), &data, NULL),
                     TONGS_OK);
    assert_memory_equal(data, SIX_FLOATS.data, SIX_FLOATS.size);
}

static void a_100_gb_file_costs_what_its_metadata_costs(void **state) {
    (void)state;
    hollow_file f = hollow_checkpoint(UINT64_C(100000000000));
    tongs_reader reader = {&f, f.head.size + f.hole + f.tail.size, read_hollow, NULL};
    const tongs_options *options = OPTIONS(.max_memory = 4 << 20);
    tongs_report *report;
    assert_int_equal(tongs_scan_reader(&reader, options, &report, NULL), TONGS_OK);
    check_report(report, "safe");
    tongs_report_free(report);
    tongs_document *document;
    assert_int_equal(tongs_open_reader(&reader, options, &document, NULL), TONGS_OK);
    assert_holds_both_tensors(document, &f);
    tongs_close(document);
    assert_in_range(f.bytes_read, 1, 1 << 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_sparse_file_past_4_gib_is_read_and_mapped),
        file_test(a_100_gb_file_costs_what_its_metadata_costs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
