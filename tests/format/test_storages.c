/* How each of PyTorch's formats names a storage, and the records that say how to read one. */
#include "samples.h"

#define ID(class, key, device, rest) "<('storage', " class ", " key ", " device ", " rest ")>"
#define FLOATS(rest) ID("torch.FloatStorage", "'0'", "'cpu'", rest)
#define ALL_SIX "float32[6](1, 2, 3, 4, 5, 6)"

static void each_field_of_an_id_is_checked(void **state) {
    (void)state;
    static const example examples[] = {
        {ID("5", "'0'", "'cpu'", "6"), "not a storage class"},
        {ID("torch.FloatStorage", "None", "'cpu'", "6"), "not a storage's key"},
        {ID("torch.FloatStorage", "'0'", "0", "6"), "not a device's name"},
        {FLOATS("'6'"), "size is not an integer"},
        {FLOATS("5"), "holds 24 bytes"},
        {"[" STORAGE ", " ID("torch.IntStorage", "'0'", "'cpu'", "6") "]", "two sizes or dtypes"},
    };
    check_refusals(examples, COUNT_OF(examples));
    const char *longest = repeated(SPAN("k"), 200).data;
    check_refusals(&(example){spelt(ID("torch.FloatStorage", "'%s'", "'cpu'", "6"), longest), "is missing"}, 1);
    check_refusals(&(example){spelt(ID("torch.FloatStorage", "'%sk'", "'cpu'", "6"), longest), "not a storage's key"},
                   1);
    check_verdicts(&(example){spelt(ID("torch.FloatStorage", "'0'", "'%s'", "6"), longest), "safe"}, 1);
    check_refusals(&(example){spelt(ID("torch.FloatStorage", "'0'", "'%sk'", "6"), longest), "not a device's name"}, 1);
}

static span script_with(const char *notation, span bytes, const char *order) {
    return TORCH_ZIP({"data.pkl", pickled(notation)}, {"constants.pkl", pickled("()")}, {"data/0", bytes},
                     {"byteorder", span_of(order)});
}

static void a_storage_changes_its_dtype_only_where_pytorch_lets_it(void **state) {
    (void)state;
    span empty = pickled("[" FLOATS("0") ", " ID("torch.IntStorage", "'0'", "'cpu'", "0") "]");
    check_root(TORCH_ZIP({"data.pkl", empty}, {"data/0", SPAN("")}), "[float32[0](), int32[0]()]");
    const char *both = "[" FLOATS("1") ", " ID("torch.IntStorage", "'0'", "'cpu'", "1") "]";
    check_root(script_with(both, SIX_FLOATS, "little"), "[float32[1](1), int32[1](1065353216)]");
    check_refusal(script_with(both, SIX_FLOATS, "big"), "big-endian");
#define ON_META ID("torch.FloatStorage", "'0'", "'meta'", "6")
    check_root(script_with("[" ON_META ", " ON_META "]", SPAN(""), "little"), "[float32[6], float32[6]]");
}

static span stream_of(const char *notation, const char *keys, size_t payloads) {
    return JOINED(stream_header(), pickled(notation), pickled(keys),
                  repeated(JOINED(little_endian(6, 8), SIX_FLOATS), payloads));
}

#define VIEW(key, view) ID("torch.FloatStorage", key, "'cpu'", "6, " view)
#define ONE_VIEW VIEW("'0'", "('v', 1, 2)")

static void a_streams_keys_each_mean_one_range(void **state) {
    (void)state;
    static const example examples[] = {
        {FLOATS("6"), "is not understood"},
        {"<('other', torch.FloatStorage, '0', 'cpu', 6, None)>", "is not understood"},
        {FLOATS("-1, None"), "size is not an integer"},
        {VIEW("'0'", "('v', 1, 2, 3)"), "is not understood"},
        {VIEW("'0'", "(None, 1, 2)"), "not a storage's key"},
        {VIEW("'0'", "('v', 1, None)"), "does not lie inside"},
        {"[" ONE_VIEW ", " VIEW("'0'", "('v', 2, 2)") "]", "two ranges"},
        {"[" ONE_VIEW ", " VIEW("'0'", "('v', 1, 3)") "]", "two ranges"},
        {"[" ONE_VIEW ", " VIEW("'1'", "('v', 1, 2)") "]", "two ranges"},
        {"[" ONE_VIEW ", " VIEW("'v'", "None") "]", "both a view and a root"},
        {"<('module', 5, None, None)>", "is not understood"},
        {"<('module', m.C, 5, None)>", "is not understood"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_refusal_at(e->notation, stream_of(e->notation, "['0']", 1), e->wanted);
    check_root(stream_of("[" ONE_VIEW ", " ONE_VIEW "]", "['0']", 1), "[float32[2](2, 3), float32[2](2, 3)]");
    check_refusal(stream_of(ONE_VIEW, "['0', '0']", 2), "listed twice");
    check_refusal(stream_of(ONE_VIEW, "['v']", 1), "never names it");
    check_refusal(stream_of(ONE_VIEW, "['0']", 0), "truncated");
}

static void only_what_could_equal_the_magic_passes_for_a_stream(void **state) {
    (void)state;
    static const example firsts[] = {{"119547037146038801333356.0", "ambiguous"},
                                     {LOOSE_TENSOR, "ambiguous"},
                                     {"219547037146038801333356.0", "safe"},
                                     {"5", "safe"}};
    for (const example *e = firsts; e < firsts + COUNT_OF(firsts); e++)
        check_verdict_at(e->notation, JOINED(pickled(e->notation), pickled("1001")), NULL, e->wanted);
}

static span storages_of(const char *entry, const char *views) {
    return JOINED(pickled("1"), pickled(entry), little_endian(6, 8), SIX_FLOATS, pickled(views));
}

/* One tensor without dimensions. */
static span tar_with(span storages, const char *tensor, const char *root) {
    return TAR({"storages", storages}, {"tensors", JOINED(pickled("1"), pickled(tensor), repeated(SPAN("\0"), 16))},
               {"pickle", pickled(root)});
}

#define STORED "(1, 'cpu', torch.FloatStorage)"
#define SCALAR "(2, 1, torch.FloatTensor)"

static void each_entry_of_a_tar_is_checked(void **state) {
    (void)state;
    span sound = storages_of(STORED, "[]");
    check_root(tar_with(sound, SCALAR, "[<1>, <'2'>]"), "[" ALL_SIX ", float32[](1)]");
    check_root(tar_with(sound, "(2, None, torch.LongTensor)", "<2>"), "int64[0]()");
    check_root(tar_with(sound, "(2, None, 5)", "<2>"), "float32[0]()");
    check_root(tar_with(sound, "(2, None, torch.LongStorage)", "<2>"), "float32[0]()");
    check_refusal(tar_with(sound, SCALAR, "<None>"), "is not understood");
    check_refusal(tar_with(sound, "(2, 1)", "1"), "not (key, storage, class)");
    check_refusal(tar_with(sound, "(1, 1, torch.FloatTensor)", "1"), "used twice");
    check_refusal(tar_with(sound, "('2', 1, torch.FloatTensor)", "1"), "not an integer");
    check_refusal(tar_with(storages_of("(1, 'cpu', 5)", "[]"), SCALAR, "1"), "not a storage class");
    check_verdict(TAR({"pickle", pickled("1")}), "safe");
}

static span of_version(const char *name, const char *text) {
    return ZIP({"a/data.pkl", pickled("1")}, {spelt("a/%s", name), span_of(text)});
}

static void the_version_is_a_number_from_1_to_10(void **state) {
    (void)state;
    static const example versions[] = {{"1", "safe"},        {"10\n", "safe"},      {"3 and more", "safe"},
                                       {"0", "unsupported"}, {"11", "unsupported"}, {"v3", "unsupported"}};
    for (const example *e = versions; e < versions + COUNT_OF(versions); e++) {
        check_verdict_at(e->notation, of_version("version", e->notation), NULL, e->wanted);
        check_verdict_at(e->notation, of_version(".data/version", e->notation), NULL, e->wanted);
    }
    check_verdict(of_version("version", repeated(SPAN("3   "), 1024).data), "safe");
    check_refusal(of_version("data/0", ""), "`version` is missing");
    check_refusal(PACKAGE({"byteorder", SPAN("big")}), "big-endian");
}

static void a_packages_ids_have_one_form(void **state) {
    (void)state;
    static const char *const others[] = {"<('reduce_package', 0, m.f, (), 1)>", "<('reduce_package', '0', m.f, ())>",
                                         "<('reduce_package', 0, m.f, [])>", "<('reduce_package', 0, 5, ())>"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        check_refusal_at(others[i], PACKAGE({"a/b.pkl", pickled(others[i])}), "is not understood");
    check_root(PACKAGE({"a/b.pkl", pickled("<('reduce_package', 0, m.f, (1))>")}), "{'a/b.pkl': m.f(1)}");
    check_verdict(PACKAGE({"a/b.pkl", pickled("<('reduce_package', 0, m.F@(), (1))>")}), "unchecked-call");
    span mock = SPAN("from _mock import MockedObject\n");
    const tongs_value *details = tongs_document_details(
        opened(zip_of("p/", ARRAY_AND_COUNT(member, {".data/extern_modules", SPAN("a\n\nb\n")},
                                            {".data/version", SPAN("6")}, {"m/n/__init__.py", mock})),
               NULL));
    check_text(rendered(tongs_value_get(details, "extern_modules")), "['a', 'b']");
    check_text(rendered(tongs_value_get(details, "mocked_modules")), "['m.n']");
}

static void a_storage_has_one_class_and_one_size(void **state) {
    (void)state;
    static const example examples[] = {
        {ID("torch.FloatTensor", "'0'", "'cpu'", "6"), "not a storage class"},
        {"[" STORAGE ", " FLOATS("5") "]", "two sizes or dtypes"},
        {"[" STORAGE ", " ID("torch.IntStorage", "'0'", "'cpu'", "5") "]", "two sizes or dtypes"},
        {"<('storage', torch.FloatStorage, '0', 'cpu')>", "is not understood"},
        {"<('other', torch.FloatStorage, '0', 'cpu', 6)>", "is not understood"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_scan_at(e->notation, script_with(e->notation, SIX_FLOATS, "little"), e->wanted);
    check_scan(script_with("[" ID("torch.FloatStorage", "'0'", "'meta'", "0") ", " FLOATS("0") "]", SPAN(""), "little"),
               NULL);
    check_root(
        script_with("[" ON_META ", " TENSOR_ON(ID("torch.IntStorage", "'0'", "'meta'", "6")) "]", SPAN(""), "little"),
        "[float32[6], int32[2]]");
    check_scan(SCRIPT_ZIP({"traced_inputs.pkl", pickled(STORAGE)}, {"traced_inputs/0", SPAN("1234")}), "holds 4 bytes");
}

static void a_stream_that_is_cut_anywhere_has_one_fault(void **state) {
    (void)state;
    span whole = stream_of(FLOATS("6, None"), "('0')", 1);
    check_rules(whole, "");
    for (size_t size = 17; size < whole.size; size += 5) check_rules(span_head(whole, size), "malformed");
    check_scan(altered(whole, pickled("1001"), pickled("1000")), "version is not 1001");
    check_scan(stream_of(FLOATS("6, None"), "[None]", 1), "not a storage's key");
    check_scan(stream_of(VIEW("'0'", "('v', None, 1)"), "['0']", 1), "does not lie inside");
    check_rules(JOINED(SPAN("F1.195e23\n."), pickled("1001")), "");
    check_rules(JOINED(SPAN("F1.196e23\n."), pickled("1001")), "");
}

static void a_tars_members_start_with_a_count_and_end_with_views(void **state) {
    (void)state;
    span sound = storages_of(STORED, "[]"), rest = span_after(sound, pickled("1").size);
    check_rules(tar_with(JOINED(pickled("True"), rest), "[2, 1, None]", "<2>"), "");
    check_rules(shortened(tar_with(sound, SCALAR, "<2>"), 1024), "");
    check_scan(tar_with(JOINED(pickled("None"), rest), SCALAR, "1"), "does not start with a count");
    check_scan(tar_with(storages_of("(1, 5, torch.FloatStorage)", "[]"), SCALAR, "1"), "not (key, location, class)");
    check_scan(tar_with(storages_of(STORED, "()"), SCALAR, "1"), "not followed by a list of views");
    check_scan(tar_with(storages_of(STORED, "[(3, 1, 0)]"), SCALAR, "1"), "not (key, root, offset, count)");
    check_scan(tar_with(storages_of(STORED, "[(3, 7, 0, 1)]"), SCALAR, "1"), "does not lie inside");
    check_rules(TAR({"storages", sound}, {"pickle", pickled("1")}), "malformed");
    span odd_place = altered(pickled(STORED), SPAN("X\3\0\0\0cpu"), SPAN("T\3\0\0\0\xFF"));
    span file = tar_with(JOINED(pickled("1"), odd_place, span_after(rest, odd_place.size)), SCALAR, "<2>");
    check_text(tongs_tensor_device(tongs_tensor_at(opened(file, NULL), 0)).data, "cpu");
}

static void a_tars_member_that_ends_early_is_truncated(void **state) {
    (void)state;
    span storages = storages_of(STORED, "[]"), none = pickled("0"), entry = JOINED(pickled("1"), pickled(SCALAR));
    const span members[][2] = {
        {span_head(storages, offset_of(storages, SIX_FLOATS) - 1), none},
        {span_head(storages, offset_of(storages, SIX_FLOATS) + 1), none},
        {storages, JOINED(entry, zeros(7))},
        {storages, JOINED(entry, little_endian(UINT32_MAX, 8))},
    };
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        span file = TAR({"storages", members[i][0]}, {"tensors", members[i][1]}, {"pickle", none});
        check_rules(file, "malformed");
        check_scan(file, "truncated");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(each_field_of_an_id_is_checked),
        file_test(a_storage_changes_its_dtype_only_where_pytorch_lets_it),
        file_test(a_streams_keys_each_mean_one_range),
        file_test(only_what_could_equal_the_magic_passes_for_a_stream),
        file_test(each_entry_of_a_tar_is_checked),
        file_test(the_version_is_a_number_from_1_to_10),
        file_test(a_packages_ids_have_one_form),
        file_test(a_storage_has_one_class_and_one_size),
        file_test(a_stream_that_is_cut_anywhere_has_one_fault),
        file_test(a_tars_members_start_with_a_count_and_end_with_views),
        file_test(a_tars_member_that_ends_early_is_truncated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
