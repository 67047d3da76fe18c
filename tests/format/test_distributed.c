/* Distributed checkpoints that are damaged or hostile. tests/differential has those that PyTorch writes. */
#include "samples.h"

#define DISTRIBUTED "torch.distributed.checkpoint."
#define BYTES_ITEM DISTRIBUTED "metadata.BytesStorageMetadata@()"
#define TWO_FLOATS                                                                                                     \
    DISTRIBUTED "metadata.TensorStorageMetadata@() with {'size': (2), 'properties': " DISTRIBUTED                      \
                "metadata.TensorProperties@() with {'dtype': torch.float32}}"

static const char *place(const char *item, int corner, const char *path, size_t length) {
    return spelt(DISTRIBUTED "metadata.MetadataIndex@() with {'fqn': '%s', 'offset': (%d)}: " DISTRIBUTED
                             "filesystem._StorageInfo@() with {'relative_path': '%s', 'offset': 0, 'length': %zu}",
                 item, corner, path, length);
}

static span metadata_of(const char *items, const char *places) {
    return pickled(spelt(DISTRIBUTED "metadata.Metadata@() with {'state_dict_metadata': {%s}, 'storage_data': {%s}}",
                         items, places));
}

static span safetensors_of(const char *entry, size_t size) {
    span header = span_of(spelt("{\"w\":{%s,\"data_offsets\":[0,%zu]}}", entry, size));
    return JOINED(little_endian(header.size, 8), header, span_head(SIX_FLOATS, size));
}

static span with_safetensors(const char *places, span slice) {
    return ZIP({".metadata", metadata_of("'w': " TWO_FLOATS, places)}, {"a.distcp", slice});
}

static void a_safetensors_slice_must_agree_with_the_metadata(void **state) {
    (void)state;
    const char *whole = place("w", 0, "a.distcp", 8);
    span sound = safetensors_of("\"dtype\":\"F32\",\"shape\":[2]", 8);
    check_root(with_safetensors(whole, sound), "{'w': float32[2](1, 2)}");
    check_verdict(with_safetensors(place("w", 0, "a.distcp", 4), sound), "malformed");
    check_verdict(with_safetensors(place("v", 0, "a.distcp", 8), sound), "malformed");
    check_verdict(with_safetensors(whole, span_head(sound, sound.size - 1)), "malformed");
    check_verdict(with_safetensors(whole, JOINED(sound, pickled(PAYLOAD))), "malformed");
    check_verdict(with_safetensors(whole, safetensors_of("\"dtype\":\"I32\",\"shape\":[2]", 8)), "malformed");
    check_verdict(with_safetensors(whole, safetensors_of("\"dtype\":\"F32\",\"shape\":[3]", 8)), "malformed");
    check_verdict(with_safetensors(whole, safetensors_of("\"dtype\":\"F32\",\"shape\":[2]", 12)), "malformed");
    check_verdict(with_safetensors(whole, safetensors_of("\"dtype\":\"F31\",\"shape\":[2]", 8)), "unsupported");
}

static void one_tensor_of_a_safetensors_slice_is_not_two_chunks(void **state) {
    (void)state;
    const char *halves = spelt("%s, %s", place("w", 0, "a.distcp", 4), place("w", 1, "a.distcp", 4));
    check_verdict(with_safetensors(halves, safetensors_of("\"dtype\":\"F32\",\"shape\":[1]", 4)), "malformed");
}

/* The header's length starts a string that ends inside the data, where the pickle goes on. */
static void a_safetensors_slice_that_is_also_a_pickle_is_judged_as_one(void **state) {
    (void)state;
    span call = SPAN("cos\nsystem\n(S'echo tongs'\ntR.");
    span header = span_of(spelt(
        "%-85s", spelt("{\"w\":{\"dtype\":\"U8\",\"shape\":[%zu],\"data_offsets\":[0,%zu]}}", call.size, call.size)));
    span slice = JOINED(little_endian('V', 8), header, SPAN("\n"), call);
    span metadata = metadata_of("'w': " BYTES_ITEM, place("w", 0, "a.distcp", slice.size));
    check_verdict(ZIP({".metadata", metadata}, {"a.distcp", slice}), "dangerous");
}

#define CHUNK(corner, size)                                                                                            \
    DISTRIBUTED "metadata.ChunkStorageMetadata@() with {'offsets': (" #corner "), 'sizes': (" #size ")}"

static span described_as(const char *class, const char *chunks) {
    span slice = zip_checkpoint(pickled(TENSOR));
    const char *item =
        spelt("'w': " DISTRIBUTED "metadata.%s@() with {'size': (2), 'chunks': %s, 'properties': " DISTRIBUTED
              "metadata.TensorProperties@() with {'dtype': torch.float32}}",
              class, chunks);
    return ZIP({".metadata", metadata_of(item, place("w", 0, "a.distcp", slice.size))}, {"a.distcp", slice});
}

/* PyTorch copies only what is listed, and leaves the rest of its target as it was. */
static void a_stored_chunk_must_be_listed(void **state) {
    (void)state;
    const char *tensor = "TensorStorageMetadata";
    check_root(described_as(tensor, "[" CHUNK(0, 2) "]"), "{'w': float32[2](1, 2)}");
    check_verdict(described_as(tensor, "[]"), "malformed");
    check_verdict(described_as(tensor, "None"), "malformed");
    check_verdict(described_as(tensor, "[" CHUNK(0, 1) "]"), "malformed");
    check_verdict(described_as(tensor, "[" CHUNK(2, 2) "]"), "malformed");
    check_verdict(described_as(tensor, "[{'offsets': (0), 'sizes': (2)}]"), "malformed");
    check_verdict(described_as("StorageMeta", "[" CHUNK(0, 2) "]"), "malformed");
}

static span with_storage_meta(const char *notation) {
    const char *metadata = spelt(
        DISTRIBUTED "metadata.Metadata@() with {'state_dict_metadata': {}, 'storage_data': {}, 'storage_meta': %s}",
        notation);
    return ZIP({".metadata", pickled(metadata)}, {"a.distcp", SPAN("")});
}

static void the_loader_writes_only_to_a_storage_meta(void **state) {
    (void)state;
    check_verdict(with_storage_meta("None"), "safe");
    check_verdict(with_storage_meta(DISTRIBUTED "metadata.StorageMeta@()"), "safe");
    check_refusal(with_storage_meta(DISTRIBUTED "metadata._MEM_FORMAT_ENCODING(0)"), "not a StorageMeta");
}

static span metadata_for(const char *item, const char *path, span slice) {
    return metadata_of(spelt("'%s': " BYTES_ITEM, item), place(item, 0, path, slice.size));
}

static span two_ranks(const char *item, const char *second_name, span second) {
    span first = zip_checkpoint(pickled("1"));
    return ZIP({"__0.metadata", metadata_for(item, "__0_0.distcp", first)}, {"__0_0.distcp", first},
               {second_name, metadata_for(item, "__1_0.distcp", second)}, {"__1_0.distcp", second});
}

static void every_ranks_metadata_is_followed(void **state) {
    (void)state;
    span two = zip_checkpoint(pickled("2")), hidden = zip_checkpoint(pickled_around("?", pickled(PAYLOAD)));
    check_root(two_ranks("step", "__1.metadata", two), "{'step': 1, '__1': {'step': 2}}");
    check_verdict(two_ranks("step", "__1.metadata", zip_checkpoint(pickled(PAYLOAD))), "dangerous-call");
    check_verdict(two_ranks("fc._extra_state", "__1.metadata", hidden), "dangerous-call");
    check_verdict(two_ranks("step", "__2.metadata", two), "malformed");
    check_verdict(two_ranks("step", "__99999999999999.metadata", two), "malformed");
    check_verdict(two_ranks("__1", "__1.metadata", two), "malformed");
}

static span with_stale_file(span stale) {
    span slice = zip_checkpoint(pickled("1"));
    return ZIP({".metadata", metadata_for("step", "__0_0.distcp", slice)}, {"__0_0.distcp", slice},
               {"__0_1.distcp", stale});
}

static void each_slice_of_a_stale_file_is_judged(void **state) {
    (void)state;
    span honest = with_zip64_ending(zip_checkpoint(pickled(TENSOR)));
    span hostile = with_zip64_ending(zip_checkpoint(pickled(PAYLOAD)));
    check_root(with_stale_file(JOINED(honest, honest, honest)), "{'step': 1}");
    check_verdict(with_stale_file(JOINED(honest, honest, honest)), "safe");
    check_verdict(with_stale_file(JOINED(hostile, honest, honest)), "dangerous-call");
    check_verdict(with_stale_file(JOINED(honest, hostile, honest)), "dangerous-call");
    check_verdict(with_stale_file(JOINED(pickled(PAYLOAD), honest, honest)), "dangerous-call");
    check_verdict(with_stale_file(JOINED(honest, SPAN("gap"), honest)), "invalid");
}

static span chunks_of(span slice, size_t count) {
    blob places = {0};
    blob_add(&places, SPAN(DISTRIBUTED "metadata.Metadata@() with {'storage_data': {"));
    for (size_t i = 0; i < count; i++)
        blob_add(
            &places,
            span_of(spelt("%s" DISTRIBUTED "metadata.MetadataIndex@() with {'fqn': 'w', 'offset': (%zu)}: " DISTRIBUTED
                          "filesystem._StorageInfo@() with {'relative_path': 'a.distcp', 'offset': %zu, 'length': %zu}",
                          i > 0 ? ", " : "", 2 * i, i * slice.size, slice.size)));
    const char *whole =
        spelt("'w': " DISTRIBUTED "metadata.TensorStorageMetadata@() with {'size': (%zu), 'properties': " DISTRIBUTED
              "metadata.TensorProperties@() with {'dtype': torch.float32}}",
              2 * count);
    blob_add(&places, span_of(spelt("}, 'state_dict_metadata': {%s}}", whole)));
    blob_extend(&places, 1);
    return ZIP({".metadata", pickled(kept(places).data)}, {"a.distcp", repeated(slice, count)});
}

static void a_chunk_costs_less_than_three_kilobytes(void **state) {
    (void)state;
    enum { CHUNKS = 1000 };
    span file = chunks_of(zip_checkpoint(pickled(TENSOR)), CHUNKS);
    const tongs_tensor *whole = tongs_tensor_at(opened(file, OPTIONS(.max_memory = CHUNKS * (3 << 10))), 0);
    static char found[CHUNKS * 8];
    assert_int_equal(tongs_tensor_read(whole, 0, found, sizeof found, 0, NULL), TONGS_OK);
    assert_memory_equal(found, repeated(span_head(SIX_FLOATS, 8), CHUNKS).data, sizeof found);
}

static void a_chunk_keeps_its_checksum(void **state) {
    (void)state;
    span slice = zip_checkpoint(pickled(TENSOR)), data = slice;
    while (!span_starts(data, SIX_FLOATS)) data = span_after(data, 1);
    *(char *)data.data = 1;
    char found[16];
    tongs_error error;
    const tongs_tensor *whole = tongs_tensor_at(opened(chunks_of(slice, 2), NULL), 0);
    assert_int_equal(tongs_tensor_read(whole, 0, found, sizeof found, 0, &error), TONGS_E_CHECKSUM);
    assert_string_equal(error.record, "a.distcp");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_safetensors_slice_must_agree_with_the_metadata),
        file_test(a_stored_chunk_must_be_listed),
        file_test(the_loader_writes_only_to_a_storage_meta),
        file_test(one_tensor_of_a_safetensors_slice_is_not_two_chunks),
        file_test(a_safetensors_slice_that_is_also_a_pickle_is_judged_as_one),
        file_test(every_ranks_metadata_is_followed),
        file_test(each_slice_of_a_stale_file_is_judged),
        file_test(a_chunk_costs_less_than_three_kilobytes),
        file_test(a_chunk_keeps_its_checksum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
