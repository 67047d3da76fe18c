/* Whatever a small file can have done again and again is charged as work. */
#include "checks.h"

/* Each file asks for a few times this, so that it stays under the limit unless its own kind of work is charged. */
enum { LITTLE_WORK = 100000 };

static void check_charged_at(const char *place, span file) {
    if (finding_of(scanned(file, NULL), "limit") != NULL) check_text_at(place, "limit", "none by default");
    const tongs_finding *f = finding_of(scanned(file, OPTIONS(.max_work = LITTLE_WORK)), "limit");
    if (f == NULL || strstr(f->message, "--max-work") == NULL)
        check_text_at(place, f != NULL ? f->message : NULL, "--max-work");
}

#define check_charged(file) check_charged_at(HERE, file)

/* A pickle of `before`, and then `opcodes` many times, which leave the stack as it was. */
static span looping(span before, span opcodes, size_t times) {
    return JOINED(SPAN("\x80\2"), before, repeated(opcodes, times), SPAN("N."));
}

static span text_opcode(span text) { return JOINED(SPAN("X"), little_endian(text.size, 4), text); }

static void a_long_operand_is_charged_at_each_use_even_if_that_fails(void **state) {
    (void)state;
    span not_latin_1 = text_opcode(JOINED(repeated(SPAN("a"), 20000), SPAN("\xC4\x80")));
    span call = JOINED(SPAN("c_codecs\nencode\nq\0"), not_latin_1, SPAN("Vlatin1\n\x86q\1"));
    check_charged(looping(call, SPAN("h\0h\1R0"), 100));
}

static void a_long_path_is_charged_for_each_slice(void **state) {
    (void)state;
    span place = JOINED(SPAN("}Vrelative_path\n"), text_opcode(repeated(SPAN("a"), 20000)), SPAN("sq\0"));
    span metadata = JOINED(SPAN("\x80\2"), place, SPAN("0}Vstate_dict_metadata\n}sVstorage_data\n}"));
    for (uint64_t key = 0; key < 100; key++)
        metadata = JOINED(metadata, SPAN("K"), little_endian(key, 1), SPAN("h\0s"));
    check_charged(ZIP({".metadata", JOINED(metadata, SPAN("s."))}, {"a.distcp", SPAN("")}));
}

static void a_cast_is_charged_by_its_elements(void **state) {
    (void)state;
    check_charged(zip_checkpoint(pickled("torch._utils._rebuild_xla_tensor(torch._utils._rebuild_tensor(" STORAGE
                                         ", 0, (300000), (0)), torch.float16, 'xla', False)")));
}

static void a_hiding_place_is_charged_at_each_search(void **state) {
    (void)state;
    member members[50];
    for (size_t i = 0; i < COUNT_OF(members); i++) members[i] = (member){spelt("%zu", i), SPAN("")};
    span zip = zip_of("", members, COUNT_OF(members));
    span entry = JOINED(SPAN("}V_extra_state\nq\0B"), little_endian(zip.size, 4), zip, SPAN("q\1s"));
    check_charged(looping(entry, SPAN("h\0h\1s"), 100));
}

static void opcodes_that_cost_more_than_their_bytes_earn_are_charged(void **state) {
    (void)state;
    check_charged(looping(SPAN(""), JOINED(SPAN("L"), repeated(SPAN("9"), 4300), SPAN("\n0")), 5));
    check_charged(looping(SPAN(""), SPAN("ctorch\nSize\n0"), 10000));
}

static void each_value_in_a_row_is_charged(void **state) {
    (void)state;
    check_charged(JOINED(pickled("None"), repeated(SPAN("N."), 3000)));
    check_charged(repeated(SPAN("\x93NUMPY\1\0\0\0"), 600));
}

static void script_source_is_charged_by_its_tokens(void **state) {
    (void)state;
    span code = JOINED(SPAN("def f(a: int) -> int:\n"), repeated(SPAN("  a.a.a.a.a.a.a.a\n"), 2000));
    check_charged(
        TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")}, {"code/__torch__.py", code}));
}

static void bytes_that_compression_multiplied_earn_no_work(void **state) {
    (void)state;
    span plain = looping(SPAN(""), SPAN("N0"), 250000);
    check_report(scanned(plain, OPTIONS(.max_work = LITTLE_WORK)), "safe");
    check_charged(packed(CODEC_GZIP, plain));
}

static void members_that_modules_share_are_charged_for_each(void **state) {
    (void)state;
    span members = SPAN("");
    for (uint64_t key = 0; key < 250; key++) members = JOINED(members, SPAN("K"), little_endian(key, 1), SPAN("Ns"));
    span file = JOINED(SPAN("\x80\2cm\nC\nq\0}V_modules\n}sV_parameters\n}"), members, SPAN("sq\1]"),
                       repeated(SPAN("h\0)\x81h\1ba"), 150), SPAN("."));
    check_verdict(file, "unknown");
    assert_error(refusal(file, OPTIONS(.max_work = LITTLE_WORK)), TONGS_E_LIMIT, "--max-work");
}

static void the_search_for_a_zips_end_is_charged(void **state) {
    (void)state;
    member sixes = {"a", repeated(SPAN("\6"), 60000)};
    member members[] = {sixes, {"b", sixes.bytes}, {"c", sixes.bytes}, {"d", sixes.bytes}};
    check_charged(zip_of("", members, COUNT_OF(members)));
}

static void decompression_earns_no_work_for_the_pickle(void **state) {
    (void)state;
    span doubling_key = JOINED(SPAN("\x80\2})"), repeated(SPAN("2\x86"), 17), SPAN("Ns."));
    check_charged(packed(CODEC_GZIP, JOINED(doubling_key, repeated(SPAN("\0"), 8 << 20))));
}

static void a_shared_state_is_charged_each_time_it_is_matched(void **state) {
    (void)state;
    span attributes = SPAN("");
    for (unsigned i = 0; i < 100; i++) attributes = JOINED(attributes, span_of(spelt("Va%u\nNs", i)));
    span before = JOINED(SPAN("ctorch.nn.modules.linear\nLinear\nq\0}q\1"), attributes);
    check_charged(looping(before, SPAN("h\0)\x81h\1b0"), 150));
}

static void starting_an_lzma_decoder_is_charged(void **state) {
    (void)state;
    span stream = packed(CODEC_LZMA, SPAN("N."));
    span entry = JOINED(SPAN("}V_extra_state\nq\0B"), little_endian(stream.size, 4), stream, SPAN("q\1s"));
    if (stream.size > 0) check_charged(looping(entry, SPAN("h\0h\1s"), 70));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_long_operand_is_charged_at_each_use_even_if_that_fails),
        file_test(a_long_path_is_charged_for_each_slice),
        file_test(the_search_for_a_zips_end_is_charged),
        file_test(decompression_earns_no_work_for_the_pickle),
        file_test(a_cast_is_charged_by_its_elements),
        file_test(a_hiding_place_is_charged_at_each_search),
        file_test(opcodes_that_cost_more_than_their_bytes_earn_are_charged),
        file_test(each_value_in_a_row_is_charged),
        file_test(script_source_is_charged_by_its_tokens),
        file_test(bytes_that_compression_multiplied_earn_no_work),
        file_test(members_that_modules_share_are_charged_for_each),
        file_test(a_shared_state_is_charged_each_time_it_is_matched),
        file_test(starting_an_lzma_decoder_is_charged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
