/* Readers of formats when an allocation, a read or a charge fails, and what they still do after a fault. */
#include "requests.h"
#include "samples.h"

typedef struct run {
    requests asked;
    span bytes;
    const char *path; /* in place of the bytes */
    bool only_scans;
    uint64_t flags;
    request failing;
    size_t nth; /* of that kind, counted from 1; 0 fails none */
    /* The rest is filled in as it runs. */
    size_t made[CHARGE + 1], made_after_fault;
    bool has_met_fault;
} run;

static bool grant(void *user, request kind) {
    run *r = user;
    r->made_after_fault += r->has_met_fault;
    return ++r->made[kind] != r->nth || kind != r->failing;
}

static void watch_for_fault(void *user, const tongs_event *event) {
    if (event->kind == TONGS_EVENT_FINDING && event->finding->verdict == TONGS_INVALID)
        ((run *)user)->has_met_fault = true;
}

/* A scan gives a failed read as a finding, which stands here for its status. */
static tongs_status status_of(run *r) {
    r->asked = (requests){grant, .bytes = r->bytes};
    tongs_allocator allocator = {r, requests_allocate, requests_release};
    tongs_reader reader = {r, r->bytes.size, requests_read, NULL};
    const tongs_options *options = OPTIONS(.flags = r->flags, .allocator = &allocator, .user = r,
                                           .on_event = watch_for_fault, .on_progress = requests_charge);
    tongs_report *report = NULL;
    tongs_document *document = NULL;
    tongs_status status;
    if (r->path != NULL)
        status = r->only_scans ? tongs_scan_path(r->path, options, &report, NULL)
                               : tongs_open_path(r->path, options, &document, NULL);
    else
        status = r->only_scans ? tongs_scan_reader(&reader, options, &report, NULL)
                               : tongs_open_reader(&reader, options, &document, NULL);
    if (report != NULL && finding_of(report, "unreadable") != NULL) status = TONGS_E_IO;
    tongs_report_free(report);
    tongs_close(document);
    assert_int_equal(r->asked.heap.live, 0);
    return status;
}

/* Each request fails once in turn. Later ones succeed, so only passing the failure on can give its status. */
static void sweep_at(const char *place, run plan) {
    static const tongs_status wanted[] = {
        [ALLOCATION] = TONGS_E_NOMEM, [READ] = TONGS_E_IO, [CHARGE] = TONGS_E_CANCELLED};
    static const char *const names[] = {[ALLOCATION] = "allocation", [READ] = "read", [CHARGE] = "charge"};
    run sound = plan;
    assert_int_equal(status_of(&sound), TONGS_OK);
    assert_true(sound.made[CHARGE] > 1);
    for (request kind = CHARGE + 1; kind-- > ALLOCATION;) {
        for (size_t nth = 1; nth <= sound.made[kind]; nth++) {
            run failed = plan;
            failed.failing = kind;
            failed.nth = nth;
            tongs_status status = status_of(&failed);
            if (status != wanted[kind])
                check_text_at(spelt("%s, %s %zu", place, names[kind], nth), spelt("status %d", (int)status),
                              "its status");
        }
    }
}

#define sweep_scan(...) sweep_at(HERE, (run){__VA_ARGS__, .only_scans = true})
#define sweep_opening(...) sweep_at(HERE, (run){__VA_ARGS__})

static void wrappers_pass_failures_on(void **state) {
    (void)state;
    sweep_scan(.bytes = JOINED(skippable_frame(0), packed(CODEC_GZIP, SPAN("N."))));
    sweep_scan(.bytes = zip_with_storage("a", packed(CODEC_ZLIB, SPAN("blob 2\0N."))));
}

static void zips_at_the_end_of_a_file_pass_failures_on(void **state) {
    (void)state;
    span zip = ZIP({"a", SPAN("N.")}, {"b", SPAN("N.")});
    sweep_scan(.bytes = stored_in_zlib(zip, 10));
    sweep_scan(.bytes = pickled_around("?", zip));
    sweep_scan(.bytes = JOINED(zip, zip));
}

static void arrays_and_rows_of_pickles_pass_failures_on(void **state) {
    (void)state;
    sweep_opening(.bytes = JOINED(npy_of("[('\xE9', '|u1')]", 1, SPAN("1")), SPAN("N.")));
    sweep_opening(.bytes = safetensors_with("{'a': {'dtype': 'F4', 'shape': [2], 'data_offsets': [0, 1]}}", SPAN("1")));
    sweep_scan(.bytes = json("{':serialized:': 'Ti4=', 'weight_map': {'a': 'b'}}"));
    span wrapper = pickled("joblib.numpy_pickle.NumpyArrayWrapper@() with {'subclass': numpy.ndarray, 'shape': (1), "
                           "'order': 'C', 'dtype': numpy.dtype('u1', False, True)}");
    sweep_scan(.bytes = JOINED(shortened(wrapper, 1), SPAN("\1.")));
}

static void nested_files_pass_failures_on(void **state) {
    (void)state;
    span stream = stream_checkpoint(pickled("<('storage', torch.FloatStorage, '0', 'cpu', 6, ('v', 1, 2))>"), true);
    sweep_opening(.bytes = pickled_around("torch.storage._load_from_bytes(?)", stream));
}

#define BYTES_ON_0(stride)                                                                                             \
    "torch._utils._rebuild_tensor(<('storage', torch.ByteStorage, '0', 'cpu', 24)>, 0, (2), (" stride "))"

static void hiding_places_pass_failures_on(void **state) {
    (void)state;
    sweep_scan(.bytes = zip_checkpoint(
                   pickled("{'a._extra_state': " BYTES_ON_0("1") ", 'b._extra_state': " BYTES_ON_0("2") "}")));
    sweep_scan(.bytes = pickled("{'_extra_state': b'N.'}"));
}

static void a_tar_passes_failures_on(void **state) {
    (void)state;
    span storages =
        JOINED(pickled("1"), pickled("(1, 'cpu', torch.FloatStorage)"), little_endian(6, 8), SIX_FLOATS, pickled("[]"));
    span tensors = JOINED(pickled("1"), pickled("(2, 1, None)"), little_endian(1, 8), little_endian(1, 8),
                          little_endian(INT64_MAX, 8), zeros(8));
    sweep_opening(.bytes = TAR({"storages", storages}, {"tensors", tensors}, {"pickle", pickled("<2>")}));
}

static void bundles_pass_failures_on(void **state) {
    (void)state;
    sweep_opening(.bytes = ZIP({"a/data.pkl", SPAN("N.")}, {"a/version", SPAN("3")},
                               {"b", safetensors_with("{}", SPAN(""))}));
    sweep_opening(.bytes = PACKAGE({"a", SPAN("N.")}));
}

static void script_passes_failures_on(void **state) {
    (void)state;
    span code = SPAN("def f(a: \"__torch__.A\"):\n  __torch__.g\n");
    span bytecode = pickled("(4, ('f', ((0, ()), (0, ()), (0, ()), (0, ('int')))))");
    sweep_scan(.bytes = SCRIPT_ZIP({"code/__torch__.py", code}, {"bytecode.pkl", bytecode}));
}

static void model_json_passes_failures_on(void **state) {
    (void)state;
    span model = json("{'mainModule': {'submodules': [{'parameters': [{'name': 'w'}]}]}, 'tensors': [{'data': {'key': "
                      "'0'}, 'dataType': 'FLOAT', 'dims': [1], 'strides': [1]}]}");
    sweep_scan(.bytes = TORCH_ZIP({"model.json", model}, {"0", SIX_FLOATS}));
}

static void a_pt2_passes_failures_on(void **state) {
    (void)state;
    span config = json("{'config': {'w': {'path_name': '0', 'tensor_meta': {'dtype': 7, 'layout': 7, 'sizes': "
                       "[{'as_int': 1}], 'strides': [{'as_int': 1}], 'storage_offset': {'as_int': 0}}}}}");
    sweep_scan(.bytes = TORCH_ZIP({"archive_format", SPAN("")}, {"data/weights/m_weights_config.json", config},
                                  {"data/weights/0", SIX_FLOATS}));
}

#define DISTRIBUTED "torch.distributed.checkpoint."

/* The one item is the start of `a.distcp`. */
static span metadata_for(size_t length, size_t copies) {
    const char *place =
        spelt(DISTRIBUTED "metadata.MetadataIndex@() with {'fqn': 'w'}: " DISTRIBUTED
                          "filesystem._StorageInfo@() with {'relative_path': 'a.distcp', 'offset': 0, 'length': %zu}, ",
              length);
    return pickled(spelt(DISTRIBUTED
                         "metadata.Metadata@() with {'state_dict_metadata': {'w': 0}, 'storage_data': {%s}}",
                         repeated(span_of(place), copies).data));
}

static void slices_of_checkpoints_pass_failures_on(void **state) {
    (void)state;
    /* A short record would be read whole with its header. */
    span slice = JOINED(stream_checkpoint(SPAN("N."), false), zeros(20000));
    sweep_scan(.bytes = ZIP({"__0.metadata", metadata_for(slice.size, 1)},
                            {"a.distcp", JOINED(slice, safetensors_with("{}", SPAN("")))},
                            {"b.distcp", with_zip64_ending(ZIP({"a", SPAN("")}))}));
}

static void slices_of_safetensors_pass_failures_on(void **state) {
    (void)state;
    span slice = safetensors_with("{'w': {'dtype': 'U8', 'shape': [1], 'data_offsets': [0, 1]}}", SPAN("1"));
    sweep_scan(.bytes = ZIP({".metadata", metadata_for(1, 1)}, {"a.distcp", slice}));
}

static void files_beside_the_input_pass_failures_on(void **state) {
    (void)state;
    scratch_write("a", pickled("{'a': 1}"));
    scratch_write("b", safetensors_with("{}", SPAN("")));
    scratch_write("index.json", json("{'weight_map': {'a': 'a', 'b': 'b', 'c': 'absent'}}"));
    sweep_opening(.path = "index.json", .flags = TONGS_SALVAGE);
    scratch_write("a.z", packed(CODEC_JOBLIB_ZF, SPAN("1")));
    scratch_write("a.pkl",
                  pickled("joblib.numpy_pickle.ZNDArrayWrapper@() with {'filename': 'a.z', 'init_args': "
                          "(numpy.ndarray, (0), b'b'), 'state': (1, (1), numpy.dtype('u1', False, True), False)}"));
    sweep_scan(.path = "a.pkl");
    scratch_write("data.pkl", SPAN("N."));
    scratch_write("version", SPAN("3"));
    sweep_scan(.path = ".");
}

static void salvage_passes_failures_on(void **state) {
    (void)state;
    sweep_opening(.bytes = shortened(zip_checkpoint(pickled(STORAGE)), 1), .flags = TONGS_SALVAGE);
}

/* The archive has the given records, and then `count` more, whose names are a number between `before` and `after`. */
static size_t requests_after_fault(const member *start, size_t start_count, const char *before, const char *after,
                                   span content, size_t count) {
    member all[16];
    memcpy(all, start, start_count * sizeof *start);
    for (size_t i = 0; i < count; i++) all[start_count + i] = (member){spelt("%s%zu%s", before, i + 1, after), content};
    run r = {.bytes = zip_of("top/", all, start_count + count)};
    assert_int_not_equal(status_of(&r), TONGS_OK);
    assert_true(r.has_met_fault);
    return r.made_after_fault;
}

static void check_stop_at(const char *place, const char *before, const char *after, span content, const member *start,
                          size_t start_count) {
    check_text_at(place, spelt("%zu", requests_after_fault(start, start_count, before, after, content, 6)),
                  spelt("%zu", requests_after_fault(start, start_count, before, after, content, 2)));
}

#define check_stop(before, after, content, ...)                                                                        \
    check_stop_at(HERE, before, after, content, ARRAY_AND_COUNT(member, __VA_ARGS__))

static void opening_does_no_more_after_a_fault_for_the_records_that_follow(void **state) {
    (void)state;
    member version = {"version", SPAN("3")}, data = {"data.pkl", SPAN("N.")}, constants = {"constants.pkl", SPAN(").")};
    member modules = {".data/extern_modules", SPAN("")}, wrong_version = {"version", SPAN("0")};
    check_stop("", "", BROKEN, {"a", BROKEN});
    check_stop("", "", BROKEN, version, modules);
    check_stop(".data/ts_code/", "/data.pkl", BROKEN, version, modules);
    check_stop("code/", ".py", SPAN("a\n"), wrong_version, data, constants);
    check_stop("", ".debug_pkl", BROKEN, version, data, constants);
    check_stop("data/weights/", ".pt", BROKEN, version, {"archive_format", SPAN("")});
    check_stop("__", ".metadata", BROKEN, {"__0.metadata", BROKEN}, {"a.distcp", SPAN("")});
    check_stop("", ".distcp", SPAN("stale"), {".metadata", BROKEN});
}

static size_t requests_after_fault_in(span bytes, const char *path) {
    run r = {.bytes = bytes, .path = path};
    assert_int_not_equal(status_of(&r), TONGS_OK);
    assert_true(r.has_met_fault);
    return r.made_after_fault;
}

static span with_places(size_t count) { return ZIP({".metadata", metadata_for(1, count)}, {"a.distcp", SPAN("")}); }

static span with_stale_slices(size_t count) {
    return ZIP(
        {".metadata", pickled(DISTRIBUTED "metadata.Metadata@() with {'state_dict_metadata': {}, 'storage_data': {}}")},
        {"a.distcp", repeated(with_zip64_ending(ZIP({"a", BROKEN})), count)});
}

static span with_extra_states(size_t count) {
    return pickled_around(spelt("[%s]", repeated(SPAN("{'_extra_state': ?}, "), count).data), BROKEN);
}

static span with_serialized_fields(size_t count) {
    return json(spelt("{%s}", repeated(SPAN("':serialized:': 'gAL/', "), count).data));
}

static span with_followers(size_t count) { return repeated(JOINED(SPAN("F1.1954703e23\n."), pickled("1001")), count); }

static span with_lines_of_source(size_t count) {
    span code = JOINED(SPAN("sound\n"), repeated(SPAN("a\n"), count));
    return altered(SCRIPT_ZIP({"code/__torch__.py", code}), SPAN("sound"), SPAN("wrong"));
}

static span with_script_values(size_t count) {
    span constants = pickled(spelt("('sound', %s)", repeated(SPAN("[], "), 20 * count).data));
    return altered(TORCH_ZIP({"data.pkl", SPAN("N.")}, {"constants.pkl", constants}), SPAN("sound"), SPAN("wrong"));
}

static span with_appended_pickles(size_t count) { return JOINED(ZIP({"a", BROKEN}), repeated(SPAN("N."), count - 2)); }

static span with_long_tail(size_t count) { return JOINED(BROKEN, zeros(count * 9000)); }

static void opening_does_no_more_after_a_fault_for_the_values_that_follow(void **state) {
    (void)state;
    span (*const makers[])(size_t count) = {
        with_places,    with_stale_slices,    with_extra_states,  with_serialized_fields, with_followers,
        with_long_tail, with_lines_of_source, with_script_values, with_appended_pickles};
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        size_t few = requests_after_fault_in(makers[i](2), NULL), many = requests_after_fault_in(makers[i](18), NULL);
        /* The same work takes one more allocation if it happens to start near the end of an arena's block. */
        if (many > few + 1) fail_msg("maker %zu: %zu requests, and %zu for a shorter file", i, many, few);
    }
    scratch_write("a", BROKEN);
    scratch_write("b", BROKEN);
    scratch_write("one.json", json("{'weight_map': {'a': 'a'}}"));
    scratch_write("two.json", json("{'weight_map': {'a': 'a', 'b': 'b'}}"));
    assert_int_equal(requests_after_fault_in(SPAN(""), "two.json"), requests_after_fault_in(SPAN(""), "one.json"));
}

static void nothing_more_is_read_of_a_file_whose_start_is_unreadable(void **state) {
    (void)state;
    run r = {
        .bytes = JOINED(zip_checkpoint(pickled("1")), zeros(100000)), .only_scans = true, .failing = READ, .nth = 1};
    assert_int_equal(status_of(&r), TONGS_E_IO);
    assert_int_equal(r.made[READ], 1);
    r = (run){.bytes = zeros(100000), .only_scans = true, .failing = READ, .nth = 1};
    assert_int_equal(status_of(&r), TONGS_E_IO);
    assert_int_equal(r.made[READ], 1);
}

static void a_streams_views_pass_failures_on(void **state) {
    (void)state;
    const char *views = "";
    for (int i = 1; i <= 9; i++) views = spelt("%s<('storage', $0, '0', 'cpu', 6, (%d, 0, 1))>, ", views, i);
    sweep_scan(.bytes = stream_checkpoint(pickled(spelt("[torch.FloatStorage as 0, %s]", views)), true));
}

static void a_limit_is_not_taken_for_a_missing_file(void **state) {
    (void)state;
    scratch_write("a.npy", npy_of("'|u1'", 1, SPAN("1")));
    scratch_write(
        "a.pkl",
        pickled("joblib.numpy_pickle.NDArrayWrapper@() with {'filename': 'a.npy', 'subclass': numpy.ndarray}"));
    tongs_status status = TONGS_E_LIMIT;
    for (uint64_t memory = 4096; status == TONGS_E_LIMIT; memory += 128) {
        tongs_document *document;
        status = tongs_open_path("a.pkl", OPTIONS(.flags = TONGS_SAFE_ONLY, .max_memory = memory), &document, NULL);
        tongs_close(document);
    }
    assert_int_equal(status, TONGS_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(wrappers_pass_failures_on),
        file_test(zips_at_the_end_of_a_file_pass_failures_on),
        file_test(arrays_and_rows_of_pickles_pass_failures_on),
        file_test(nested_files_pass_failures_on),
        file_test(hiding_places_pass_failures_on),
        file_test(a_tar_passes_failures_on),
        file_test(bundles_pass_failures_on),
        file_test(script_passes_failures_on),
        file_test(model_json_passes_failures_on),
        file_test(a_pt2_passes_failures_on),
        file_test(slices_of_checkpoints_pass_failures_on),
        file_test(slices_of_safetensors_pass_failures_on),
        file_test(files_beside_the_input_pass_failures_on),
        file_test(salvage_passes_failures_on),
        file_test(opening_does_no_more_after_a_fault_for_the_records_that_follow),
        file_test(opening_does_no_more_after_a_fault_for_the_values_that_follow),
        file_test(nothing_more_is_read_of_a_file_whose_start_is_unreadable),
        file_test(a_streams_views_pass_failures_on),
        file_test(a_limit_is_not_taken_for_a_missing_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
