/* Files that pass as one format, so that what another loader would find in them goes unread. */
#include "container/tar_header.h"
#include "samples.h"
#include "tar_writer.h"

#define DISTRIBUTED "torch.distributed.checkpoint."

static span model_json_that_claims(const char *key) {
    return span_of(spelt("{\"mainModule\": {\"name\": \"m\"}, \"tensors\": [{\"dims\": [\"1\"], \"strides\": [\"1\"], "
                         "\"dataType\": \"UINT8\", \"data\": {\"key\": \"%s\"}}]}",
                         key));
}

static void a_record_is_spared_as_weights_only_under_a_writers_name(void **state) {
    (void)state;
    span payload = pickled(PAYLOAD);
    check_verdict(zip_with_storage("94367", payload), "safe");
    check_verdict(zip_with_storage("model.pt", payload), "dangerous-call");
    check_verdict(zip_with_storage("model.pt", zip_checkpoint(payload)), "dangerous-call");
    check_verdict(zip_with_storage("model.pt", SIX_FLOATS), "safe");
    check_verdict(zip_with_storage("model.pt", SPAN("\x80\2\xFF\xFF")), "safe");

    scratch_write("version", SPAN("1\n"));
    scratch_write("model.json", model_json_that_claims("pytorch_model.bin"));
    scratch_write("pytorch_model.bin", SIX_FLOATS);
    check_report(scanned_path(".", NULL), "safe");
    scratch_write("pytorch_model.bin", payload);
    check_report(scanned_path(".", NULL), "dangerous-call");
}

static void a_checkpoints_records_excuse_no_code_beside_them(void **state) {
    (void)state;
    member object = {"data.pkl", pickled("None")}, version = {"version", SPAN("3\n")};
    member handler = {"handler.py", SPAN("import torch\n")};
    check_verdict(ZIP(handler, {"x/version", version.bytes}, {"x/data.pkl", object.bytes}), "carries-code");
    check_verdict(ZIP(object, version, handler), "carries-code");
    check_verdict(ZIP(object, version, {"serialized_exported_program.json", SPAN("{}")}), "carries-code");
    check_verdict(PACKAGE({".data/a.py", handler.bytes}), "carries-code");
    member extra = {"extra/a.py", handler.bytes}; /* only TorchScript has `_extra_files`, which come back as text */
    check_verdict(TORCH_ZIP(object, extra), "carries-code");
    check_verdict(TORCH_ZIP(object, extra, {"constants.pkl", pickled("()")}), "safe");
}

static void blanks_do_not_hide_json(void **state) {
    (void)state;
    span fields = span_of(spelt("{\"a\": {\":serialized:\": \"%s\"}}", base64_of(pickled(PAYLOAD)).data));
    static const size_t lengths[] = {499, 511, 512, 600, 100000};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        span blanks = repeated(SPAN(" "), lengths[i]);
        check_verdict(ZIP({"data", JOINED(blanks, fields)}), "dangerous-call");
        check_verdict(ZIP({"index.json", JOINED(blanks, SPAN("{\"weight_map\": {\"a\": \"../1.bin\"}}"))}),
                      "unjudged-file");
        check_verdict(ZIP({"a.pkl", pickled("None")}, {"notes", blanks}), "safe");
    }
}

static void a_tars_first_name_may_be_a_pickle_that_imports(void **state) {
    (void)state;
    static const example names[] = {
        {"\x80\2cunheard_of\nthing\n.", "ambiguous"},
        {"\x80\2cunheard_of\nthing\n", "ambiguous"},
        {"cunheard_of\nthing\n.", "ambiguous"},
        {"N.pkl", "safe"},
    };
    for (const example *e = names; e < names + COUNT_OF(names); e++)
        check_verdict_at(e->notation, TAR({e->notation, pickled("None")}), NULL, e->wanted);
}

/* Its one item is all of the record `path`. */
static span distributed_of(const char *item, const char *path, span slice) {
    span metadata = pickled(spelt(DISTRIBUTED "metadata.Metadata@() with {'state_dict_metadata': {'%s': " DISTRIBUTED
                                              "metadata.BytesStorageMetadata@()}, 'storage_data': {" DISTRIBUTED
                                              "metadata.MetadataIndex@() with {'fqn': '%s'}: " DISTRIBUTED
                                              "filesystem._StorageInfo@() with {'relative_path': '%s', 'offset': 0, "
                                              "'length': %zu}}}",
                                  item, item, path, slice.size));
    return ZIP({".metadata", metadata}, {"__1_0.distcp", SPAN("")}, {path, slice});
}

static void a_distributed_checkpoints_extra_state_is_scanned(void **state) {
    (void)state;
    span bytes = zip_checkpoint(pickled_around("?", pickled(PAYLOAD)));
    span listed = zip_checkpoint(pickled_around("[?]", pickled(PAYLOAD)));
    check_verdict(distributed_of("fc.blob", "__0_0.distcp", bytes), "safe");
    check_verdict(distributed_of("fc._extra_state", "__0_0.distcp", bytes), "dangerous-call");
    check_verdict(distributed_of("fc._extra_state/shard_0_1", "__0_0.distcp", listed), "dangerous-call");
}

static span tar_with(span storages, span tensors) {
    return TAR({"storages", storages}, {"tensors", tensors}, {"pickle", pickled("None")});
}

static void what_follows_a_nested_checkpoints_end_is_judged(void **state) {
    (void)state;
    span stream = stream_checkpoint(pickled("None"), false), payload = pickled(PAYLOAD), zero = pickled("0");
    check_verdict(distributed_of("a", "model.pt", stream), "safe");
    check_verdict(distributed_of("a", "model.pt", JOINED(stream, zip_checkpoint(payload))), "dangerous-call");
    check_verdict(distributed_of("a", "__0_0.distcp", JOINED(stream, payload)), "dangerous-call");
    check_verdict(pickled_around("torch.storage._load_from_bytes(?)", JOINED(stream, payload)), "dangerous-call");
    check_verdict(tar_with(JOINED(zero, pickled("[]")), zero), "safe");
    check_verdict(tar_with(JOINED(zero, pickled("[]"), payload), zero), "dangerous-call");
    check_verdict(tar_with(JOINED(zero, pickled("[]")), JOINED(zero, payload)), "dangerous-call");
}

static void a_tar_is_read_at_its_top_whatever_folder_comes_first(void **state) {
    (void)state;
    span zero = pickled("0"), none = pickled("None"), no_views = JOINED(zero, pickled("[]"));
    span hiding = JOINED(pickled("1"), pickled("(1, 'cpu', torch.ByteStorage)"), little_endian(1, 8), SPAN("\0"),
                         pickled(PAYLOAD));
    member decoy[] = {{"a/storages", no_views}, {"a/tensors", zero}, {"a/pickle", none}};
    check_verdict(TAR(decoy[0], decoy[1], decoy[2]), "safe");
    check_verdict(TAR(decoy[0], decoy[1], decoy[2], {"storages", hiding}, {"tensors", zero}, {"pickle", none}),
                  "dangerous-call");
}

#define SCRIPT_THAT_MAPS_A_FILE SPAN("class M:\n  def f(self, x: Tensor=torch.from_file('a')):\n    pass\n")

static void a_zip_is_read_in_the_folder_of_its_first_entry(void **state) {
    (void)state;
    static const char *const tops[][2] = {{"b/", "b/"}, {"./a/notes", "./"}, {"a\\b/notes", "a\\b/"}};
    span none = pickled("None"), version = SPAN("3\n");
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        const char *top = tops[i][1];
        check_verdict(ZIP({tops[i][0], SPAN("")}, {"a/data.pkl", none}, {"a/version", version},
                          {spelt("%sversion", top), version}, {spelt("%sdata.pkl", top), none},
                          {spelt("%sconstants.pkl", top), pickled("()")},
                          {spelt("%scode/__torch__.PY", top), SCRIPT_THAT_MAPS_A_FILE}),
                      "file-operator");
    }
}

static void constants_or_bytecode_alone_make_a_zip_torchscript(void **state) {
    (void)state;
    member constants = {"constants.pkl", pickled("()")};
    check_verdict(TORCH_ZIP(constants, {"code/__torch__.PY", SCRIPT_THAT_MAPS_A_FILE}), "file-operator");
    check_verdict(TORCH_ZIP(constants), "malformed");
    check_verdict(TORCH_ZIP({"bytecode.pkl", pickled("()")}), "malformed");
    check_verdict(ZIP(constants), "safe");
}

static void storages_are_read_if_the_file_is_named_for_numpy(void **state) {
    (void)state;
    span file = zip_with_storage("0", npy_of("'|O'", 1, pickled(PAYLOAD)));
    scratch_write("model.npz", file);
    check_report(scanned_path("model.npz", NULL), "dangerous-call");
    scratch_write("model.npz", zip_with_storage("0", SIX_FLOATS));
    check_report(scanned_path("model.npz", NULL), "safe");
}

/* NumPy reads such an array as raw bytes, so the next load from the open file starts inside the pickle. */
static void a_field_of_objects_has_a_name(void **state) {
    (void)state;
    check_verdict(npy_of("[('a', '|O', (1,)), ('', '|V4')]", 1, pickled("None")), "safe");
    check_verdict(npy_of("[('', '|O', (1,))]", 1, pickled("None")), "unsupported");
    check_verdict(npy_of("[('', [('a', '|O')], (1,))]", 1, pickled("None")), "unsupported");
}

static void a_fault_that_pytorch_survives_hides_no_later_call(void **state) {
    (void)state;
    span payload = pickled(PAYLOAD), zero = pickled("0"), ones = repeated(SPAN("1, "), 65);
    span listed_entry = JOINED(pickled("2"), pickled("[1, 'cpu', torch.FloatStorage]"), little_endian(0, 8));
    check_verdict(tar_with(JOINED(pickled("True"), payload), zero), "dangerous-call");
    check_verdict(tar_with(JOINED(pickled("-1"), payload), zero), "dangerous-call");
    check_verdict(tar_with(JOINED(listed_entry, payload), zero), "dangerous-call");
    check_verdict(JOINED(stream_header(), pickled("None"), pickled("()"), payload), "dangerous-call");
    check_verdict(
        zip_checkpoint(pickled(
            spelt("[torch._utils._rebuild_tensor(" STORAGE ", 0, (%s), (%s)), " PAYLOAD "]", ones.data, ones.data))),
        "dangerous-call");
}

static void nested_bytes_are_found_under_other_names_of_latin_1(void **state) {
    (void)state;
    static const char *const names[] = {"latin1", "latin-1", "latin_1", "iso-8859-1", "iso8859-1", "l1"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *notation = spelt("torch.storage._load_from_bytes(_codecs.encode('cm\nf\n.', '%s'))", names[i]);
        assert_non_null(finding_of(scanned(pickled(notation), NULL), "unknown-global"));
    }
}

static void a_zip_is_found_as_far_from_the_end_as_zipfile_looks(void **state) {
    (void)state;
    span data = JOINED(zip_checkpoint(pickled(PAYLOAD)), repeated(SPAN("\0"), 1 << 16));
    check_verdict(npy_of("'|u1'", (unsigned)data.size, data), "dangerous-call");
}

static void a_tar_may_start_with_a_gzip_header_that_only_python_accepts(void **state) {
    (void)state;
    enum { FLAGS_OFFSET = 3, RESERVED_FLAG = 0x20 };
    span gzip = packed(CODEC_GZIP, pickled(PAYLOAD));
    blob tar = {0};
    uint8_t *header = memcpy(tar_writer_add(&tar, "a", '0', SPAN("")), gzip.data, gzip.size);
    header[FLAGS_OFFSET] |= RESERVED_FLAG;
    tar_writer_seal(header, false);
    blob_extend(&tar, 2 * TAR_BLOCK);
    check_verdict(kept(tar), "malformed");
}

static void what_follows_a_compressed_stream_is_judged(void **state) {
    (void)state;
    static const codec codecs[] = {CODEC_GZIP, CODEC_ZLIB};
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        span first = packed(codecs[i], pickled("[1]"));
        check_verdict(JOINED(first, pickled(PAYLOAD)), "dangerous-call");
        check_verdict(JOINED(first, packed(codecs[1 - i], pickled(PAYLOAD))), "dangerous-call");
        check_verdict(JOINED(first, pickled("[2]")), "safe");
        check_verdict(JOINED(first, SPAN("\0\0\0\0")), "safe");
    }
}

static void slices_that_were_not_followed_are_unjudged(void **state) {
    (void)state;
#define INDEX DISTRIBUTED "metadata.MetadataIndex@() with {'fqn': 'a'}"
#define PLACE " with {'relative_path': 'a.npy', 'offset': 128, 'length': 4}"
    span metadata = pickled("{" INDEX ": " DISTRIBUTED "filesystem._StorageInfo@()" PLACE "}");
    check_verdict(metadata, "unjudged-file");
    check_verdict(pickled("{" INDEX ": argparse.Namespace@()" PLACE "}"), "unjudged-file");
    check_verdict(ZIP({".metadata", metadata}, {"a.npy", npy_of("'<f4'", 6, SIX_FLOATS)}), "unjudged-file");
    check_verdict(ZIP({"__1.metadata", metadata}, {"__1_0.distcp", SPAN("")}), "unjudged-file");
    check_verdict(ZIP({".metadata", pickled("{'a': 1}")}), "safe");
}

static void a_flatbuffers_mark_counts_whatever_else_the_file_is(void **state) {
    (void)state;
    span pickle = SPAN("(U\5\0PTMF."), zip = zip_checkpoint(pickled("None"));
    check_verdict(SPAN("(U\5\0PTMG."), "safe");
    check_verdict(pickle, "ambiguous");
    check_verdict(ZIP({"model.ptl", pickle}), "ambiguous");
    check_verdict(TAR({"abcdPTMF", pickled("None")}), "ambiguous");
    zip = JOINED(span_head(zip, 4), SPAN("PTMF"), span_after(zip, 8));
    const tongs_report *nested = scanned(pickled_around("torch.storage._load_from_bytes(?)", zip), NULL);
    bool is_named = false;
    for (size_t i = 0; tongs_report_finding(nested, i) != NULL; i++)
        is_named = is_named || strstr(tongs_report_finding(nested, i)->message, "flatbuffer") != NULL;
    assert_true(is_named);
}

static void a_streams_magic_may_be_anything_that_equals_it(void **state) {
    (void)state;
    span version = pickled("1001"), decimal = pickled("decimal.Decimal('119547037146038801333356')");
    check_verdict(JOINED(decimal, version), "ambiguous");
    check_verdict(JOINED(decimal, pickled("1001.0")), "ambiguous");
    check_verdict(JOINED(pickled("fractions.Fraction('119547037146038801333356')"), version), "ambiguous");
    check_verdict(JOINED(SPAN("F1.195470371460388e23\n."), version), "ambiguous");
    check_verdict(JOINED(decimal, pickled("1002")), "safe");
    check_verdict(JOINED(pickled("0.5"), version), "safe");
    check_verdict(JOINED(pickled("argparse.Namespace@()"), version), "safe");
}

static void a_storage_class_without_a_module_hides_no_later_call(void **state) {
    (void)state;
    span none = pickled("None"), payload = span_after(pickled(PAYLOAD), 2);
    check_verdict(JOINED(none, SPAN("V\nVFloatStorage\n\x93"), payload), "dangerous-call");
    check_verdict(JOINED(none, SPAN("V\nVFloatStorage\n\x93.")), "ambiguous");
    check_verdict(JOINED(none, SPAN("V\nVFloat\n\x93"), payload), "safe");
}

static void a_name_that_pytorch_cuts_short_is_ambiguous(void **state) {
    (void)state;
    member script[] = {{"/data.pkl", pickled("None")}, {"/constants.pkl", pickled("()")}, {"/version", SPAN("3\n")}};
    size_t room = 511 - strlen("/constants.pkl");
    check_verdict(zip_of(repeated(SPAN("a"), room).data, script, COUNT_OF(script)), "safe");
    check_verdict(zip_of(repeated(SPAN("a"), room + 1).data, script, COUNT_OF(script)), "ambiguous");
    check_verdict(zip_of(repeated(SPAN("a"), 600).data, script, 1), "safe");
}

static void a_scan_refuses_the_serialization_id_that_opening_does(void **state) {
    (void)state;
    check_verdict(TORCH_ZIP({"data.pkl", pickled("None")}, {".data/serialization_id", repeated(SPAN("1"), 5000)}),
                  "malformed");
}

static void a_slice_is_described_by_pytorchs_own_classes(void **state) {
    (void)state;
#define METADATA DISTRIBUTED "metadata.Metadata@() with "
#define STORAGE_INFO DISTRIBUTED "filesystem._StorageInfo@() with "
    static const struct {
        const char *root, *place, *more, *wanted;
    } cases[] = {
        {METADATA, STORAGE_INFO, "'transform_descriptors': None", "safe"},
        {METADATA, STORAGE_INFO, "'transform_descriptors': []", "safe"},
        {METADATA, STORAGE_INFO, "'transform_descriptors': ['stream.zstd/1']", "unsupported"},
        {METADATA, STORAGE_INFO, "'transform_descriptors': torch.return_types.max(('a', 'b'), {})", "unsupported"},
        {METADATA, "torch.nn.modules.linear.Identity@() with ", "'_modules': {'transform_descriptors': ['a']}",
         "malformed"},
        {METADATA, "collections.OrderedDict() add ", "'a': 1", "malformed"},
        {"collections.OrderedDict() add ", STORAGE_INFO, "'a': 1", "malformed"},
    };
    span slice = zip_checkpoint(pickled("None"));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *notation = spelt("%s{'state_dict_metadata': {}, 'storage_data': {" INDEX
                                     ": %s{'relative_path': 'a.distcp', 'offset': 0, 'length': %zu, %s}}}",
                                     cases[i].root, cases[i].place, slice.size, cases[i].more);
        check_verdict_at(notation, ZIP({".metadata", pickled(notation)}, {"a.distcp", slice}), NULL, cases[i].wanted);
    }
}

static span skippable(char kind, span content) {
    return JOINED((span){&kind, 1}, SPAN("\x2A\x4D\x18"), little_endian(content.size, 4), content);
}

static void skippable_frames_hide_no_stream(void **state) {
    (void)state;
    static const codec codecs[] = {CODEC_ZSTD, CODEC_LZ4};
    span frames = JOINED(skippable(0x50, SPAN("size")), skippable(0x5F, repeated(SPAN("far"), 30000)));
    span honest = pickled("[1, 2]"), hostile = pickled(PAYLOAD);
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        codec c = codecs[i];
        if (packed(c, honest).size == 0) continue;
        span halves = JOINED(frames, packed(c, span_head(honest, 4)), frames, packed(c, span_after(honest, 4)), frames);
        check_root(halves, "[1, 2]");
        check_verdict(halves, "safe");
        check_verdict(TAR({"a", JOINED(frames, packed(c, hostile))}), "dangerous-call");
        check_verdict(JOINED(packed(c, honest), frames, packed(c, hostile)), "dangerous-call");
        check_verdict(JOINED(packed(CODEC_GZIP, honest), frames, packed(c, hostile)), "dangerous-call");
    }
    check_verdict(TAR({"a", JOINED(frames, SPAN("\x02\x21\x4C\x18"))}), "unsupported");
    check_verdict(TAR({"a", JOINED(frames, SPAN("\x27\xB5\x2F\xFD"))}), "unsupported");
}

static span padded_xz(span first, span second) {
    span zeros = repeated(SPAN("\0"), 8);
    return JOINED(packed(CODEC_XZ, first), zeros, packed(CODEC_XZ, second), zeros);
}

static void a_padded_xz_file_is_judged_as_xz_and_as_python_read_it(void **state) {
    (void)state;
    if (packed(CODEC_XZ, SPAN("")).size == 0) skip();
    span honest = zip_checkpoint(pickled(TENSOR)), twice = packed(CODEC_GZIP, honest);
    check_root(padded_xz(span_head(honest, 99), span_after(honest, 99)), "float32[2](1, 2)");
    check_verdict(padded_xz(span_head(honest, 99), span_after(honest, 99)), "safe");
    check_verdict(padded_xz(pickled("1"), pickled(PAYLOAD)), "dangerous-call");
    check_verdict(padded_xz(span_head(twice, 20), span_after(twice, 20)), "ambiguous");
    /* The whole is an array, too long for a zip at its start to be found. Python's part ends with that zip. */
    span hostile = zip_checkpoint(pickled(PAYLOAD));
    span array = npy_of("'|u1'", (unsigned)hostile.size + 99000, JOINED(hostile, repeated(SPAN("\1"), 99000)));
    check_verdict(packed(CODEC_XZ, array), "safe");
    check_verdict(padded_xz(span_head(array, array.size - 99000), span_after(array, array.size - 99000)),
                  "dangerous-call");
}

static span in_a_pickle(span content) { return JOINED(SPAN("B"), little_endian(content.size, 4), content, SPAN(".")); }

/* The gap keeps zipfile from the directory, and the offsets are right only for a load that starts at the zip. */
static void a_second_load_may_start_at_a_zip(void **state) {
    (void)state;
    span zip = zip_checkpoint(pickled(PAYLOAD));
    zip = JOINED(shortened(zip, 22), SPAN("gap"), span_after(zip, zip.size - 22));
    check_verdict(JOINED(stream_checkpoint(pickled("None"), false), zip), "dangerous-call");
    check_verdict(JOINED(pickled("1"), zip), "dangerous-call");
    check_verdict(JOINED(npy_of("'<f4'", 6, SIX_FLOATS), zip), "dangerous-call");
}

/* Beyond zipfile's reach only PyTorch finds the end record. It counts the directory's offset from the host's start,
 * and there finds another, inside the harmless zip's record. */
static void an_embedded_zip_hides_no_other_directory(void **state) {
    (void)state;
    enum { START = 500, DATA = START + 30 + 2, ROOM = 1000, STATED = 30 + 2 + ROOM, ENTRY = 46 + 2 };
    span hostile = ZIP({"ab", pickled(PAYLOAD)});
    span local = span_head(hostile, hostile.size - 22 - ENTRY);
    span entry = span_head(span_after(hostile, local.size), ENTRY);
    span content = overwritten(repeated(SPAN("\1"), ROOM), 0, local);
    span hiding = overwritten(content, STATED - DATA, overwritten(entry, 42, little_endian(DATA, 4)));
    /* A second entry, which is a folder, makes the hidden zip seem to start where the harmless one does. */
    span folder = ZIP({"c/", SPAN("")});
    folder = overwritten(span_head(span_after(folder, 30 + 2), ENTRY), 42, little_endian(START, 4));
    hiding = overwritten(hiding, STATED - DATA + ENTRY, folder);
    for (int hides = 0; hides < 2; hides++) {
        span zip = ZIP({"ab", hides ? hiding : content}, {"c/", SPAN("")});
        zip = JOINED(span_head(zip, STATED), span_after(zip, STATED + 30 + 2));
        zip = overwritten(zip, zip.size - 6, little_endian(STATED, 4));
        span file = in_a_pickle(JOINED(zeros(START - 5), zip, zeros(66000)));
        check_verdict(file, hides ? "dangerous-call" : "safe");
    }
}

static span zip64_end(uint64_t count, uint64_t size, uint64_t offset, uint64_t extension) {
    return JOINED(SPAN("PK\6\6"), little_endian(44 + extension, 8), SPAN("-\0-\0"), zeros(8), little_endian(count, 8),
                  little_endian(count, 8), little_endian(size, 8), little_endian(offset, 8));
}

/* The locator leads to an empty directory. Python 3.11.7 takes the record that stands before the locator instead. */
static void an_older_zipfile_ignores_where_the_locator_leads(void **state) {
    (void)state;
    span zip = ZIP({"ab", pickled(PAYLOAD)}), body = shortened(zip, 22);
    size_t directory = offset_of(zip, SPAN("PK\1\2"));
    span ending = JOINED(SPAN("PK\6\7"), zeros(4), little_endian(5, 8), little_endian(1, 4), SPAN("PK\5\6"), zeros(4),
                         repeated(SPAN("\xFF"), 12), zeros(2));
    check_verdict(in_a_pickle(JOINED(zip64_end(0, 0, 5, body.size + 56), body,
                                     zip64_end(1, body.size - directory, directory, 0), ending)),
                  "dangerous-call");
}

static void a_shard_is_not_judged_by_being_a_storage(void **state) {
    (void)state;
    member object = {"a/data.pkl", pickled("<('storage', torch.ByteStorage, '0', 'cpu', 2)>")};
    member version = {"a/version", SPAN("3\n")}, storage = {"a/data/0", SPAN("N.")},
           shard = {"b/0", pickled("{'w': 1}")};
    check_verdict(TAR(object, version, storage, shard, {"index.json", json("{'weight_map': {'w': 'b/0'}}")}), "safe");
    check_verdict(TAR(object, version, storage, shard, {"index.json", json("{'weight_map': {'w': 'a/data/0'}}")}),
                  "unjudged-file");
}

static void a_members_name_tells_which_loader_may_get_it(void **state) {
    (void)state;
    member last = {"notes", zeros(70000)}; /* so that no zip shows at the end of the tar */
    span checkpoint = zip_with_storage("0", npy_of("'|O'", 1, pickled(PAYLOAD))),
         zip = zip_checkpoint(pickled(PAYLOAD));
    check_verdict(TAR({"a.pt", checkpoint}, last), "safe");
    check_verdict(TAR({"a.npz", checkpoint}, last), "dangerous-call");
    check_verdict(TAR({"a.npy", npy_of("'|u1'", (unsigned)zip.size, zip)}, last), "safe");
    check_verdict(TAR({"a.pt", npy_of("'|u1'", (unsigned)zip.size, zip)}, last), "dangerous-call");
}

static void only_torch_load_heeds_the_byte_order(void **state) {
    (void)state;
    member big = {"byteorder", SPAN("big")};
    check_verdict(TORCH_ZIP({"data.pkl", pickled("None")}, big), "safe");
    check_verdict(SCRIPT_ZIP({"byteorder", SPAN("little")}), "safe");
    check_verdict(SCRIPT_ZIP(big), "ambiguous");
    check_verdict(PACKAGE(big), "ambiguous");
    check_verdict(TORCH_ZIP({"archive_format", SPAN("pt2")}, big), "ambiguous");
}

/* Python's lzma wrote this for a pickle of os.system('true'), with lc=4, lp=0, pb=3 and a dictionary of 4096 bytes. */
static span unusual_lzma(void) {
    if (packed(CODEC_LZMA, SPAN("")).size == 0) skip();
    return SPAN("\x8B\x00\x10\x00\x00\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x00\x31\x9B\xCA\xC6\xB3\x09\xB0\x6D\x0D\x16"
                "\x3B\xA2\x4A\x8A\x11\xE6\x6D\x22\x08\x13\x88\xC1\x6C\x89\xB6\xC0\xFF\xFF\xCD\x81\x00\x00");
}

/* The properties are the opcode LONG4, and the dictionary's size is that integer's length. */
static void a_pickle_may_be_an_lzma_stream_too(void **state) {
    (void)state;
    check_verdict(overwritten(JOINED(zeros(5 + 4096), SPAN(".")), 0, unusual_lzma()), "dangerous-call");
}

static void a_name_leads_to_lzma_without_its_magic(void **state) {
    (void)state;
    span stream = unusual_lzma(), after_empty = JOINED(zeros(18), packed(CODEC_XZ, pickled(PAYLOAD)));
    check_verdict(TAR({"a.pkl.xz", stream}), "dangerous-call");
    check_verdict(TAR({"a.pkl.TAR", JOINED(repeated(zeros(18), 40), stream)}), "dangerous-call");
    check_verdict(TAR({"a.pkl.xz", after_empty}), "dangerous-call");
    check_verdict(TAR({"numbers", stream}), "safe");
    scratch_write("zeros.tar", zeros(10240));
    assert_non_null(finding_with(scanned_path("zeros.tar", NULL), "data of no kind"));
    check_verdict(TAR({"numbers.gz", packed(CODEC_GZIP, stream)}), "safe");
}

/* Its header starts as empty .lzma streams do, and a build without liblzma must read it too. */
static void a_tars_short_first_name_is_no_lzma_stream(void **state) {
    (void)state;
    span tar = TAR({"0", pickled("None")});
    blob header = {0};
    blob_add(&header, overwritten(span_head(tar, TAR_BLOCK), 100, SPAN("0000644")));
    tar_writer_seal((uint8_t *)header.data, false);
    tar = overwritten(tar, 0, kept(header));
    assert_false(may_start_as_lzma(span_head(tar, TAR_BLOCK)));
    check_verdict(tar, "safe");
}

/* Recent versions of tarfile give the member its data. Taken for a folder, it is followed by another folder. */
static void a_global_header_makes_an_old_folder_a_file(void **state) {
    (void)state;
    blob inner = {0}, tar = {0};
    tar_writer_add(&inner, "cos\nsystem\n(Vtrue\ntR.", '5', SPAN(""));
    tar_writer_add(&tar, "pax", 'g', SPAN("15 path=pickle\n"));
    tar_writer_add(&tar, "x/", '\0', kept(inner));
    check_verdict(JOINED(kept(tar), zeros(1024)), "dangerous-call");
}

/* The locator's offset leads to one end record from the zip's start, and to another from the host's. Both name one
 * directory, whose record is harmless only from the zip's start. */
static void an_embedded_zips_directory_leads_to_no_other_records(void **state) {
    (void)state;
    enum { START = 5000, ENTRY = 46 + 2 };
    span payload = pickled(PAYLOAD), hostile = ZIP({"ab", payload});
    span harmless = ZIP({"ab", zeros(payload.size)}), folder = ZIP({"c/", SPAN("")});
    size_t local = hostile.size - 22 - ENTRY, directory = START + local, end = directory + (size_t)2 * ENTRY;
    span entry = overwritten(span_head(span_after(harmless, local), ENTRY), 42, little_endian(START, 4));
    span zip = JOINED(overwritten(zeros(START), 0, span_head(hostile, local)), span_head(harmless, local),
                      overwritten(entry, 16, zeros(4)), span_head(span_after(folder, 32), ENTRY),
                      zip64_end(2, (size_t)2 * ENTRY, directory, 0), SPAN("PK\6\7"), zeros(4), little_endian(end, 8),
                      little_endian(1, 4), SPAN("PK\5\6"), zeros(4), repeated(SPAN("\xFF"), 12), zeros(2));
    span file = in_a_pickle(JOINED(zeros(START - 5), zip, zeros(66000)));
    check_verdict(file, "safe");
    check_verdict(overwritten(file, end, zip64_end(1, ENTRY, START + directory, 0)), "dangerous-call");
}

/* The storage is deflated as one stored block, whose header of five bytes moves what mmap=True sees. */
static span extra_state_in_a_deflated_record(span storage, unsigned offset, unsigned count, unsigned stride) {
    span object = pickled(spelt("{'a._extra_state': torch._utils._rebuild_tensor("
                                "<('storage', torch.ByteStorage, '0', 'cpu', %zu)>, %u, (%u), (%u))}",
                                storage.size, offset, count, stride));
    span block = JOINED(SPAN("\1"), little_endian(storage.size, 2), little_endian(storage.size ^ 0xFFFF, 2), storage);
    span zip = TORCH_ZIP({"data/0", block}, {"data.pkl", object});
    size_t entry = offset_of(zip, SPAN("PK\1\2"));
    zip = overwritten(overwritten(zip, 8, SPAN("\10")), entry + 10, SPAN("\10"));
    return overwritten(overwritten(zip, entry + 16, zeros(4)), entry + 24, little_endian(storage.size, 4));
}

static void a_mapped_extra_state_is_not_inflated(void **state) {
    (void)state;
    span storage = JOINED(SPAN("I123\n."), zeros(40)), hiding = JOINED(SPAN("cos\nsystem\n(Vtrue\ntR."), zeros(5));
    check_verdict(extra_state_in_a_deflated_record(storage, 0, 6, 1), "safe");
    check_verdict(extra_state_in_a_deflated_record(hiding, 5, (unsigned)hiding.size - 5, 1), "dangerous-call");
    check_verdict(extra_state_in_a_deflated_record(storage, 10, 6, 2), "ambiguous");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_record_is_spared_as_weights_only_under_a_writers_name),
        file_test(a_checkpoints_records_excuse_no_code_beside_them),
        file_test(blanks_do_not_hide_json),
        file_test(a_tars_first_name_may_be_a_pickle_that_imports),
        file_test(a_distributed_checkpoints_extra_state_is_scanned),
        file_test(what_follows_a_nested_checkpoints_end_is_judged),
        file_test(a_tar_is_read_at_its_top_whatever_folder_comes_first),
        file_test(a_zip_is_read_in_the_folder_of_its_first_entry),
        file_test(constants_or_bytecode_alone_make_a_zip_torchscript),
        file_test(storages_are_read_if_the_file_is_named_for_numpy),
        file_test(a_field_of_objects_has_a_name),
        file_test(a_fault_that_pytorch_survives_hides_no_later_call),
        file_test(nested_bytes_are_found_under_other_names_of_latin_1),
        file_test(a_zip_is_found_as_far_from_the_end_as_zipfile_looks),
        file_test(a_tar_may_start_with_a_gzip_header_that_only_python_accepts),
        file_test(what_follows_a_compressed_stream_is_judged),
        file_test(slices_that_were_not_followed_are_unjudged),
        file_test(a_flatbuffers_mark_counts_whatever_else_the_file_is),
        file_test(a_streams_magic_may_be_anything_that_equals_it),
        file_test(a_storage_class_without_a_module_hides_no_later_call),
        file_test(skippable_frames_hide_no_stream),
        file_test(a_padded_xz_file_is_judged_as_xz_and_as_python_read_it),
        file_test(a_name_that_pytorch_cuts_short_is_ambiguous),
        file_test(a_scan_refuses_the_serialization_id_that_opening_does),
        file_test(a_slice_is_described_by_pytorchs_own_classes),
        file_test(a_second_load_may_start_at_a_zip),
        file_test(an_embedded_zip_hides_no_other_directory),
        file_test(an_older_zipfile_ignores_where_the_locator_leads),
        file_test(a_shard_is_not_judged_by_being_a_storage),
        file_test(a_members_name_tells_which_loader_may_get_it),
        file_test(only_torch_load_heeds_the_byte_order),
        file_test(a_pickle_may_be_an_lzma_stream_too),
        file_test(a_name_leads_to_lzma_without_its_magic),
        file_test(a_tars_short_first_name_is_no_lzma_stream),
        file_test(a_global_header_makes_an_old_folder_a_file),
        file_test(an_embedded_zips_directory_leads_to_no_other_records),
        file_test(a_mapped_extra_state_is_not_inflated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
