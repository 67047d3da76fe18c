/* What opening gives of a damaged file under TONGS_SALVAGE, as docs/salvage.md has it. */
#include "samples.h"

#define SALVAGE OPTIONS(.flags = TONGS_SALVAGE)
#define FLOATS(key, rest) "<('storage', torch.FloatStorage, '" key "', 'cpu', 6" rest ")>"
#define TWO_STORAGES(rest) "{'a': " FLOATS("0", rest) ", 'b': " FLOATS("1", rest) "}"
#define OTHER_FLOATS SPAN("the second storage's 24.")

/* The names of the tensors, and then those of the losses, each after a minus. */
static const char *summary_of(const tongs_document *document) {
    const char *lost = "";
    for (size_t i = 0; tongs_loss_at(document, i) != NULL; i++)
        lost = spelt("%s -%s", lost, tongs_loss_at(document, i)->name.data);
    bool has_root = tongs_value_kind(tongs_document_root(document)) != TONGS_ABSENT;
    return spelt("%s%s", has_root ? rendered_names(document) : "no root", lost);
}

/* Opens without failing any request, since salvage may pass over a read that it makes again. */
static void check_salvage_at(const char *place, span file, const char *tensors, const char *rules) {
    tongs_document *document;
    tongs_error error;
    if (tongs_open_memory(file.data, file.size, SALVAGE, &document, &error) != TONGS_OK) {
        check_text_at(place, error.cause, tensors);
        return;
    }
    check_text_at(place, summary_of(document), tensors);
    if (rules != NULL) check_text_at(place, rules_of(tongs_document_report(document)), rules);
    tongs_close(document);
}

#define check_salvage(file, tensors, rules) check_salvage_at(HERE, file, tensors, rules)

static span two_in_a_zip(void) {
    return TORCH_ZIP({"data.pkl", pickled(TWO_STORAGES(""))}, {"byteorder", SPAN("little")}, {"data/0", SIX_FLOATS},
                     {"data/1", OTHER_FLOATS});
}

static span cut_at(span file, span part, size_t more) { return span_head(file, offset_of(file, part) + more); }
static span without_directory(span zip) { return cut_at(zip, SPAN("PK\1\2"), 0); }

static void a_zips_records_are_found_by_their_own_headers(void **state) {
    (void)state;
    span zip = two_in_a_zip();
    check_salvage(zip, "a b", "");
    check_salvage(without_directory(zip), "a b", "malformed");
    check_salvage(cut_at(zip, OTHER_FLOATS, 5), "a -b", NULL);
    const tongs_document *cut = opened(cut_at(zip, OTHER_FLOATS, 5), SALVAGE);
    assert_non_null(strstr(tongs_loss_at(cut, 0)->cause, "truncated"));
    check_salvage(cut_at(zip, SPAN("little"), 6), " -a -b", NULL);
    check_format(without_directory(zip), "zip");
    size_t entry = offset_of(zip, SPAN("PK\1\2"));
    check_salvage(overwritten(zip, entry + 6, SPAN("\xFF")), "a b", "malformed"); /* a version that does not exist */
    /* The name that only the directory has is that of a lost record. */
    check_salvage(overwritten(zip, entry + 46 + strlen("archive/"), SPAN("x")), "a b", "malformed malformed");
}

static void a_cut_zip_is_still_taken_for_its_format(void **state) {
    (void)state;
    span object = pickled("{'a': " FLOATS("0", "") "}");
    check_salvage(without_directory(ZIP({"note", SPAN("")}, {"m/data.pkl", object})), " -a", "malformed");
    check_salvage(without_directory(ZIP({"p/r", object}, {"p/.data/0.storage", SIX_FLOATS})), "r.a", "malformed");
    check_salvage(without_directory(ZIP({"m/data.pkl", object}, {"m/version", SPAN("99")})), " -a",
                  "malformed unsupported");
    check_salvage(without_directory(ZIP({"m/data.pkl", object}, {"m/.data/version", SPAN("99")})), " -a",
                  "malformed unsupported");
}

static void a_storage_that_is_missing_or_wrong_is_lost(void **state) {
    (void)state;
    span zip = two_in_a_zip(), lacking = TORCH_ZIP({"data.pkl", pickled(TWO_STORAGES(""))});
    check_salvage(lacking, " -a -b", "malformed");
    check_rules(lacking, "malformed malformed");
    check_salvage(altered(zip, OTHER_FLOATS, SPAN("x")), "a -b", NULL);
    check_salvage(altered(zip, SPAN("little"), SPAN("x")), " -a -b", NULL);
}

static void a_pickle_that_fails_its_crc_gives_nothing(void **state) {
    (void)state;
    span pickle = pickled("{'sound': " LOOSE_TENSOR "}"), sound = SPAN("sound"), wrong = SPAN("wrong");
    check_salvage(altered(zip_checkpoint(pickle), sound, wrong), "no root", "bad-checksum");
    check_salvage(altered(ZIP({"a", pickle}, {"b", pickle}, {"c", SPAN("text")}), sound, wrong), "b.sound",
                  "bad-checksum");
    /* A stream has its own framing, and damage is more likely to lie in its weights. */
    span stream = stream_checkpoint(pickle, false);
    check_salvage(altered(ZIP({"a", JOINED(stream, SPAN("\1tail"))}), SPAN("tail"), SPAN("x")), "a.sound",
                  "bad-checksum");
}

static span two_in_a_stream(uint64_t first_count, uint64_t second_count) {
    return JOINED(stream_header(), pickled(TWO_STORAGES(", None")), pickled("['0', '1']"),
                  little_endian(first_count, 8), SIX_FLOATS, little_endian(second_count, 8), OTHER_FLOATS);
}

static void a_stream_loses_the_storage_before_a_wrong_count(void **state) {
    (void)state;
    check_salvage(two_in_a_stream(6, 6), "a b", "");
    check_salvage(shortened(two_in_a_stream(6, 6), 1), "a -b", "malformed");
    check_salvage(two_in_a_stream(6, 7), " -a -b", "malformed");
    check_salvage(two_in_a_stream(7, 6), " -a -b", "malformed");
}

static span two_in_a_tar(span first_entry, span second_entry) {
    span six = little_endian(6, 8);
    span tensors = JOINED(pickled("2"), pickled("(3, 1, torch.FloatTensor)"), zeros(16),
                          pickled("(4, 2, torch.FloatTensor)"), zeros(16));
    return TAR({"pickle", pickled("{'a': <3>, 'b': <4>}")}, {"tensors", tensors},
               {"storages",
                JOINED(pickled("2"), first_entry, six, SIX_FLOATS, second_entry, six, OTHER_FLOATS, pickled("[]"))});
}

static void a_tar_loses_the_storage_before_damage_but_not_before_a_cut(void **state) {
    (void)state;
    span first = pickled("(1, 'cpu', torch.FloatStorage)"), second = pickled("(2, 'cpu', torch.FloatStorage)");
    span tar = two_in_a_tar(first, second), cut = cut_at(tar, OTHER_FLOATS, 5);
    check_salvage(tar, "a b", "");
    check_salvage(cut, "a -b", NULL);
    check_salvage(two_in_a_tar(first, BROKEN), " -a -b", NULL);
    check_salvage(two_in_a_tar(BROKEN, second), " -a -b", NULL);
    assert_non_null(finding_of(scanned(cut, NULL), "ambiguous"));
}

#define TENSOR_AT(name, range) "'" name "': {'dtype': 'F32', 'shape': [2], 'data_offsets': " range "}"

static void safetensors_gives_what_lies_before_a_cut_unless_its_header_is_wrong(void **state) {
    (void)state;
    const char *header = "{" TENSOR_AT("a", "[0, 8]") ", " TENSOR_AT("b", "[8, 16]") "}";
    check_salvage(safetensors_with(header, span_head(SIX_FLOATS, 8)), "a -b", "malformed");
    check_salvage(safetensors_with(header, SIX_FLOATS), "a b", "malformed");
    assert_error(refusal(safetensors_with("{" TENSOR_AT("a", "[4, 12]") "}", SIX_FLOATS), SALVAGE), TONGS_E_MALFORMED,
                 "does not account");
}

static void the_tensors_of_a_missing_shard_are_lost(void **state) {
    (void)state;
    span index = json("{'weight_map': {'a': 'absent', 'b': 'b.safetensors'}}");
    scratch_write("index.json", index);
    scratch_write("b.safetensors", safetensors_with("{" TENSOR_AT("b", "[0, 8]") "}", span_head(SIX_FLOATS, 8)));
    const tongs_document *document = opened_path("index.json", SALVAGE);
    check_text(summary_of(document), "b -a");
    check_report(tongs_document_report(document), "invalid");
    assert_error(refusal(index, SALVAGE), TONGS_E_UNSUPPORTED, "only from its path");
    scratch_write("index.json", json("{'weight_map': {'a': 'absent', 'b': 5}}"));
    tongs_document *none;
    tongs_error error;
    tongs_open_path("index.json", SALVAGE, &none, &error);
    assert_error(&error, TONGS_E_MALFORMED, "names no file for `b`");
}

static void a_lost_record_is_not_taken_for_the_empty_one_of_a_meta_tensor(void **state) {
    (void)state;
    span object = pickled("{'a': " TENSOR_ON("<('storage', torch.FloatStorage, '0', 'meta', 6)>") "}");
    span zip = TORCH_ZIP({"data.pkl", object}, {"constants.pkl", pickled("()")}, {"data/0", OTHER_FLOATS});
    check_salvage(cut_at(zip, OTHER_FLOATS, 5), " -a", NULL);
}

static void the_pickles_before_a_damaged_one_are_given(void **state) {
    (void)state;
    check_salvage(JOINED(pickled("1"), pickled(LOOSE_TENSOR), BROKEN), "appended.0", "malformed");
}

#define BYTES_OF(storage) "torch._utils._rebuild_tensor(" storage ", 0, (3), (1))"

static void a_scan_still_searches_the_storage_that_salvage_would_lose(void **state) {
    (void)state;
    span object = pickled("{'_extra_state': " BYTES_OF(
        "<('storage', torch.ByteStorage, '0', 'cpu', 3, None)>") ", 'b': " FLOATS("1", ", None") "}");
    span first = JOINED(little_endian(3, 8), BROKEN);
    check_scan(JOINED(stream_header(), object, pickled("['0', '1']"), first, little_endian(7, 8)), "byte 0xff");
    span storages = JOINED(pickled("2"), pickled("(1, 'cpu', torch.ByteStorage)"), first);
    check_scan(TAR({"storages", storages}, {"tensors", pickled("0")},
                   {"pickle", pickled("{'_extra_state': " BYTES_OF("<1>") "}")}),
               "byte 0xff");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_zips_records_are_found_by_their_own_headers),
        file_test(a_cut_zip_is_still_taken_for_its_format),
        file_test(a_storage_that_is_missing_or_wrong_is_lost),
        file_test(a_pickle_that_fails_its_crc_gives_nothing),
        file_test(a_stream_loses_the_storage_before_a_wrong_count),
        file_test(a_tar_loses_the_storage_before_damage_but_not_before_a_cut),
        file_test(safetensors_gives_what_lies_before_a_cut_unless_its_header_is_wrong),
        file_test(the_tensors_of_a_missing_shard_are_lost),
        file_test(a_lost_record_is_not_taken_for_the_empty_one_of_a_meta_tensor),
        file_test(the_pickles_before_a_damaged_one_are_given),
        file_test(a_scan_still_searches_the_storage_that_salvage_would_lose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
