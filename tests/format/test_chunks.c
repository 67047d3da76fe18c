/* Each field by which a distributed checkpoint says where a chunk is stored, and where it belongs. */
#include "checks.h"

#define DISTRIBUTED "torch.distributed.checkpoint."
#define DESCRIPTION(size, dtype)                                                                                       \
    "{'w': " DISTRIBUTED "metadata.TensorStorageMetadata@() with {'size': " size ", 'properties': " DISTRIBUTED        \
    "metadata.TensorProperties@() with {'dtype': " dtype "}}}"
#define FLOATS(size) DESCRIPTION(size, "torch.float32")
#define EMPTY "torch.FloatTensor()"

static const char *chunk(const char *corner, const char *range) {
    return spelt(DISTRIBUTED "metadata.MetadataIndex@() with {'fqn': 'w', 'offset': %s}: " DISTRIBUTED
                             "filesystem._StorageInfo@() with {'relative_path': 'a.distcp', %s}",
                 corner, range);
}

static const char *range(size_t offset, size_t length) { return spelt("'offset': %zu, 'length': %zu", offset, length); }

static span metadata_of(const char *items, const char *places) {
    return pickled(
        spelt(DISTRIBUTED "metadata.Metadata@() with {'state_dict_metadata': %s, 'storage_data': %s}", items, places));
}

static span checkpoint_of(const char *items, const char *place, span file) {
    return ZIP({".metadata", metadata_of(items, spelt("{%s}", place))}, {"a.distcp", file});
}

static span one_chunk(const char *items, const char *corner, const char *content) {
    span slice = zip_checkpoint(pickled(content));
    return checkpoint_of(items, chunk(corner, range(0, slice.size)), slice);
}

static void a_chunk_fills_its_place_in_the_whole(void **state) {
    (void)state;
    check_root(one_chunk(FLOATS("(2)"), "(0)", TENSOR), "{'w': float32[2](1, 2)}");
    check_refusal(one_chunk(FLOATS("(2)"), "(1)", TENSOR), "cannot be put together");
    check_refusal(one_chunk(FLOATS("(3)"), "(0)", TENSOR), "cannot be put together");
    check_refusal(one_chunk(FLOATS("(2, 1)"), "(0, 0)", TENSOR), "cannot be put together");
    check_refusal(one_chunk(FLOATS("()"), "()", TENSOR), "cannot be put together");
    check_refusal(one_chunk(FLOATS("(2)"), "(0, 0)", TENSOR), "the whole's rank");
    check_refusal(one_chunk(FLOATS("(2)"), "(0)", "5"), "the whole's rank");
    check_refusal(one_chunk(FLOATS("(2)"), "None", TENSOR), "not a tuple or list");
    check_refusal(one_chunk(FLOATS("2"), "(0)", TENSOR), "not a tuple or list");
    check_refusal(one_chunk(DESCRIPTION("(2)", "5"), "(0)", TENSOR), "its dtype");
    check_refusal(checkpoint_of(FLOATS("(2)"), "", SPAN("")), "cannot be put together");
}

static void a_slice_lies_inside_its_file(void **state) {
    (void)state;
    span slice = zip_checkpoint(pickled(TENSOR));
    check_refusal(checkpoint_of(FLOATS("(2)"), chunk("(0)", "'offset': -1, 'length': 1"), slice), "lacks its offset");
    check_refusal(checkpoint_of(FLOATS("(2)"), chunk("(0)", "'offset': 0"), slice), "lacks its offset");
    check_refusal(checkpoint_of(FLOATS("(2)"), chunk("(0)", range(1, slice.size)), slice), "lies outside it");
    check_refusal(checkpoint_of(FLOATS("(2)"), chunk("(0)", range(0, 0)), slice), "could not be read");
    check_refusal(ZIP({".metadata", metadata_of("[]", "{}")}, {"a.distcp", SPAN("")}), "does not say where");
    check_refusal(ZIP({".metadata", metadata_of("{}", "[]")}, {"a.distcp", SPAN("")}), "does not say where");
}

static void bytes_that_no_slice_covers_are_judged(void **state) {
    (void)state;
    span slice = zip_checkpoint(pickled(TENSOR)), hidden = zip_checkpoint(pickled(PAYLOAD));
    const char *first = chunk("(0)", range(0, slice.size));
    check_verdict(checkpoint_of(FLOATS("(2)"), first, JOINED(slice, hidden)), "dangerous-call");
    check_verdict(checkpoint_of(FLOATS("(2)"), chunk("(0)", range(hidden.size, slice.size)), JOINED(hidden, slice)),
                  "ambiguous");
}

/* Each rank has a list of chunks, and the file holds four slices of two elements, and two empty ones. */
static span two_ranks(const char *first, const char *second) {
    return ZIP({"__0.metadata", metadata_of(FLOATS("(4)"), spelt("{%s}", first))},
               {"__1.metadata", metadata_of(FLOATS("(4)"), spelt("{%s}", second))}, {"9.metadata", SPAN("")},
               {"a.distcp",
                JOINED(repeated(zip_checkpoint(pickled(TENSOR)), 4), repeated(zip_checkpoint(pickled(EMPTY)), 2))});
}

static void the_ranks_chunks_fit_together(void **state) {
    (void)state;
    size_t size = zip_checkpoint(pickled(TENSOR)).size, empty = zip_checkpoint(pickled(EMPTY)).size;
    const char *low = chunk("(0)", range(0, size)), *high = chunk("(2)", range(size, size));
    const char *low_again = chunk("(0)", range(2 * size, size)), *high_again = chunk("(2)", range(3 * size, size));
    const char *none = chunk("(4)", range(4 * size, empty)), *none_again = chunk("(4)", range(4 * size + empty, empty));
    check_root(two_ranks(spelt("%s, %s, %s", low, high, none), spelt("%s, %s, %s", low_again, high_again, none_again)),
               "{'w': float32[4](1, 2, 1, 2), '__1': {'w': float32[4](1, 2, 1, 2)}}");
    check_refusal(two_ranks(spelt("%s, %s", low, low_again), high), "do not fit together");
    check_refusal(two_ranks(low, chunk("('2')", range(size, size))), "integer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_chunk_fills_its_place_in_the_whole),
        file_test(a_slice_lies_inside_its_file),
        file_test(bytes_that_no_slice_covers_are_judged),
        file_test(the_ranks_chunks_fit_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
