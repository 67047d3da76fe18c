/* Each field by which a distributed checkpoint says where a chunk is stored, and where it belongs. */
#include "samples.h"

#define DISTRIBUTED "torch.distributed.checkpoint."
#define DESCRIPTION(size, dtype)                                                                                       \
    "{'w': " DISTRIBUTED "metadata.TensorStorageMetadata@() with {'size': " size ", 'properties': " DISTRIBUTED        \
    "metadata.TensorProperties@() with {'dtype': " dtype "}}}"
#define FLOATS(size) DESCRIPTION(size, "torch.float32")
#define BYTES_ITEM DISTRIBUTED "metadata.BytesStorageMetadata@()"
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

static void ranks_without_elements_add_no_copy(void **state) {
    (void)state;
    span full = zip_checkpoint(pickled(TENSOR)), empty = zip_checkpoint(pickled(EMPTY));
    const char *places[] = {chunk("(0)", range(0, full.size)), chunk("(2)", range(full.size, empty.size)),
                            chunk("(2)", range(full.size + empty.size, empty.size))};
    check_root(ZIP({"__0.metadata", metadata_of(FLOATS("(2)"), spelt("{%s, %s}", places[0], places[1]))},
                   {"__1.metadata", metadata_of(FLOATS("(2)"), spelt("{%s}", places[2]))},
                   {"a.distcp", JOINED(full, empty, empty)}),
               "{'w': float32[2](1, 2)}");
}

static void one_metadata_names_each_chunk_and_each_slice_once(void **state) {
    (void)state;
    span slice = zip_checkpoint(pickled(TENSOR)), two = repeated(slice, 2);
    const char *first = chunk("(0)", range(0, slice.size));
    check_scan(checkpoint_of(FLOATS("(2)"), spelt("%s, %s", first, chunk("(0)", range(slice.size, slice.size))), two),
               "cannot be put together");
    check_scan(checkpoint_of(FLOATS("(4)"), spelt("%s, %s", first, chunk("(2)", range(0, slice.size))), slice),
               "could not be read");
    check_scan(one_chunk(DESCRIPTION("(2)", "torch.int32"), "(0)", TENSOR), "cannot be put together");
    check_root(one_chunk("{'w': " DISTRIBUTED "metadata.TensorStorageMetadata@() with {'size': (2), 'properties': "
                         "m.Properties@() with (torch.float32, None)}}",
                         "(0)", TENSOR),
               "{'w': float32[2](1, 2)}");
}

static void nothing_is_put_together_after_a_part_was_not_read(void **state) {
    (void)state;
    span slice = zip_checkpoint(pickled(TENSOR)), nothing = SPAN("");
    check_rules(checkpoint_of(FLOATS("(2)"), chunk("(0)", range(1, slice.size)), slice), "malformed");
    check_rules(ZIP({".metadata", BROKEN}, {"a.distcp", nothing}), "malformed");
    check_rules(
        ZIP({"__0.metadata", metadata_of(FLOATS("(2)"), "{}")}, {"__1.metadata", BROKEN}, {"a.distcp", nothing}),
        "malformed");
    check_scan(checkpoint_of(FLOATS("(2)"), chunk("(0)", range(0, BROKEN.size)), BROKEN),
               "part of `w` could not be read");
    span metadata = metadata_of(FLOATS("(2)"), spelt("{%s}", chunk("(0)", range(0, 1))));
    check_scan(ZIP({".metadata", metadata}, {"b.distcp", nothing}), "which holds part of `w`, is missing");
}

static void ranks_are_counted_by_their_metadata_in_the_top_folder(void **state) {
    (void)state;
    span empty = metadata_of("{}", "{}");
    check_rules(ZIP({"a/__0.metadata", empty}, {"a/__1_0.distcp", SPAN("")}, {"__2.metadata", SPAN("")}), "");
}

/* The item has two chunks of three bytes, or one if `first` is empty. */
static span extra_state_of(const char *metadata, span first, span second) {
    span slices[2];
    for (size_t i = 0; i < 2; i++) {
        span bytes = i == 0 ? first : second;
        const char *tensor =
            "torch._utils._rebuild_tensor(<('storage', torch.ByteStorage, '0', 'cpu', 3)>, 0, (3), (1))";
        slices[i] = bytes.size > 0 ? TORCH_ZIP({"data.pkl", pickled(tensor)}, {"data/0", bytes}) : bytes;
    }
    const char *places = chunk(spelt("(%zu)", first.size), range(slices[0].size, slices[1].size));
    if (first.size > 0) places = spelt("%s, %s", places, chunk("(0)", range(0, slices[0].size)));
    span described = metadata_of(spelt(DESCRIPTION("(%zu)", "torch.uint8"), first.size + 3), spelt("{%s}", places));
    span name = SPAN("X\1\0\0\0w");
    while (span_contains(described, name)) {
        size_t at = offset_of(described, name);
        described = JOINED(span_head(described, at), SPAN("U\14_extra_state"), span_after(described, at + name.size));
    }
    return ZIP({metadata, described}, {"a.distcp", JOINED(slices[0], slices[1])});
}

static void a_rank_with_its_own_metadata_may_unpickle_its_chunk_alone(void **state) {
    (void)state;
    check_rules(extra_state_of(".metadata", zeros(3), BROKEN), "");
    check_rules(extra_state_of("__0.metadata", zeros(3), BROKEN), "malformed");
    check_rules(extra_state_of("__0.metadata", zeros(3), zeros(3)), "");
    check_rules(extra_state_of("__0.metadata", SPAN(""), BROKEN), "malformed");
}

static tongs_record_kind kind_of_data_file(span file) {
    return tongs_record_find(opened(file, NULL), "a.distcp")->kind;
}

static void a_file_is_weights_only_if_its_slices_tile_it(void **state) {
    (void)state;
    span slice = zip_checkpoint(pickled("1")), outer = TORCH_ZIP({"data.pkl", pickled("2")}, {"inner", slice});
    const char *whole = chunk("None", range(0, slice.size));
    assert_int_equal(kind_of_data_file(checkpoint_of("{}", whole, slice)), TONGS_RECORD_STORAGE);
    assert_int_equal(kind_of_data_file(checkpoint_of("{}", whole, JOINED(slice, safetensors_with("{}", SPAN(""))))),
                     TONGS_RECORD_STORAGE);
    assert_int_equal(kind_of_data_file(checkpoint_of("{}", whole, JOINED(slice, SPAN("\1")))), TONGS_RECORD_PICKLE);
    const char *overlapping =
        spelt("%s, %s", chunk("(0)", range(0, outer.size)), chunk("(1)", range(offset_of(outer, slice), slice.size)));
    assert_int_equal(kind_of_data_file(checkpoint_of("{}", overlapping, outer)), TONGS_RECORD_PICKLE);
    assert_int_equal(kind_of_data_file(checkpoint_of("{}", "", SPAN(""))), TONGS_RECORD_RESOURCE);
    span own = ZIP({"__0.metadata", metadata_of("{'w': " BYTES_ITEM "}", spelt("{%s}", whole))}, {"a.distcp", slice});
    check_root(own, "{'w': 1}");
}

static bool is_split(const char *name, span stale) {
    span file = ZIP({"a/.metadata", metadata_of("{}", "{}")}, {"a/a.distcp", SPAN("")}, {name, stale});
    const tongs_report *report = scanned(file, NULL);
    assert_null(finding_of(report, "unreadable"));
    return finding_with(report, "(slice at") != NULL;
}

static void only_a_data_file_that_is_a_row_of_pytorchs_zips_is_split(void **state) {
    (void)state;
    span zip = with_zip64_ending(zip_checkpoint(BROKEN));
    assert_true(is_split("a/b.distcp", zip));
    assert_false(is_split("a/b.bin", zip));
    assert_false(is_split("b.distcp", zip));
    const span others[] = {JOINED(SPAN("gap"), zip), span_after(zip, 1), altered(zip, SPAN("PK\6\6"), SPAN("x")),
                           altered(zip, SPAN("PK\6\7"), SPAN("x"))};
    for (size_t i = 0; i < COUNT_OF(others); i++) assert_false(is_split("a/b.distcp", others[i]));
    check_rules(checkpoint_of("{}", "", SPAN("short")), "");
}

static void the_tensors_of_a_safetensors_slice_share_its_offset(void **state) {
    (void)state;
    span slice = safetensors_with("{'v': {'dtype': 'U8', 'shape': [1], 'data_offsets': [0, 1]}, "
                                  "'w': {'dtype': 'U8', 'shape': [1], 'data_offsets': [1, 2]}}",
                                  SPAN("\1\2"));
    const char *w = chunk("None", range(0, 1)), *v = altered(span_of(w), SPAN("'w'"), SPAN("'v'")).data;
    check_root(checkpoint_of("{'v': " BYTES_ITEM ", 'w': " BYTES_ITEM "}", spelt("%s, %s", v, w), slice),
               "{'v': uint8[1](1), 'w': uint8[1](2)}");
    check_scan(checkpoint_of("{}", spelt("%s, %s", w, w), slice), "keeps only the last");
    check_scan(checkpoint_of("{}", w, shortened(slice, 1)), "could not be read");
    check_scan(checkpoint_of("{}", w, JOINED(shortened(slice, 1), zip_checkpoint(pickled("1")))), "could not be read");
    check_scan(checkpoint_of("{}", w, altered(slice, SPAN("\"w\""), SPAN("\"x\""))), "header lacks `w`");
}

static void only_a_class_that_is_judged_by_its_name_may_stand_for_a_place(void **state) {
    (void)state;
    static const example classes[] = {{"m.Place@()", "cannot vouch for"},
                                      {"m.f()()", "not a _StorageInfo"},
                                      {"sklearn.preprocessing._data.StandardScaler@()", "not a _StorageInfo"}};
    span slice = zip_checkpoint(pickled("1"));
    for (const example *e = classes; e < classes + COUNT_OF(classes); e++) {
        const char *place = spelt("0: %s with {'relative_path': 'a.distcp', %s}", e->notation, range(0, slice.size));
        const tongs_report *report = scanned(checkpoint_of("{}", place, slice), NULL);
        check_finding_at(e->notation, report, e->wanted);
        check_report_at(e->notation, report, e == classes ? "unknown" : "invalid");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_chunk_fills_its_place_in_the_whole),
        file_test(a_slice_lies_inside_its_file),
        file_test(bytes_that_no_slice_covers_are_judged),
        file_test(the_ranks_chunks_fit_together),
        file_test(ranks_without_elements_add_no_copy),
        file_test(one_metadata_names_each_chunk_and_each_slice_once),
        file_test(nothing_is_put_together_after_a_part_was_not_read),
        file_test(ranks_are_counted_by_their_metadata_in_the_top_folder),
        file_test(a_rank_with_its_own_metadata_may_unpickle_its_chunk_alone),
        file_test(a_file_is_weights_only_if_its_slices_tile_it),
        file_test(only_a_data_file_that_is_a_row_of_pytorchs_zips_is_split),
        file_test(the_tensors_of_a_safetensors_slice_share_its_offset),
        file_test(only_a_class_that_is_judged_by_its_name_may_stand_for_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
