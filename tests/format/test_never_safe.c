/* A call to an unlisted global is never safe: in any spelling, at any place in any container, under any nesting. */
#include "checks.h"
#include "corpus.h"

#define PICK(seed, array) (array)[seeded_below(seed, COUNT_OF(array))]

static span spell_text(uint64_t *seed, const char *text) {
    span s = span_of(text);
    const span forms[] = {
        span_of(spelt("V%s\n", text)),
        span_of(spelt("V\\u%04x%s\n", (unsigned)text[0], text + 1)),
        span_of(spelt("S'%s'\n", text)),
        span_of(spelt("S\"\\x%02x%s\"\n", (unsigned)text[0], text + 1)),
        JOINED(SPAN("U"), little_endian(s.size, 1), s),
        JOINED(SPAN("T"), little_endian(s.size, 4), s),
        JOINED(SPAN("\x8C"), little_endian(s.size, 1), s),
        JOINED(SPAN("X"), little_endian(s.size, 4), s),
        JOINED(SPAN("\x8D"), little_endian(s.size, 8), s),
    };
    return PICK(seed, forms);
}

/* Opcodes that leave the stack as it was. */
static span shuffle(uint64_t *seed) {
    const span forms[] = {SPAN(""),
                          SPAN("20"),
                          SPAN("N0"),
                          SPAN("(0"),
                          SPAN("(NN1"),
                          SPAN("p77\n0g77\n"),
                          SPAN("Nq\x09\x30q\x09\x30h\x09"),
                          SPAN("r\0\0\1\0\x30j\0\0\1\0"),
                          SPAN("\x80\4"),
                          SPAN("\x94")};
    return PICK(seed, forms);
}

static span spell_call(uint64_t *seed) {
    static const char *const names[][2] = {{"unheard_of", "run"},
                                           {"os", "system"},
                                           {"torch", "_utils.run"},
                                           {"collections", "namedtuple"},
                                           {"torch._utils", "_import_dotted_name"},
                                           {"__torch__", "Other"},
                                           {"numpy", "vectorize"},
                                           {"builtins", "map"}};
    const char *const *name = PICK(seed, names);
    span lines = span_of(spelt("%s\n%s\n", name[0], name[1])), argument = spell_text(seed, "tongs");
    span first = spell_text(seed, name[0]), between = shuffle(seed), second = spell_text(seed, name[1]);
    span global = seeded_below(seed, 2) ? JOINED(SPAN("c"), lines) : JOINED(first, between, second, SPAN("\x93"));
    global = JOINED(global, shuffle(seed));
    const span forms[] = {
        JOINED(global, argument, SPAN("\x85R")),
        JOINED(global, SPAN("("), argument, SPAN("t\x81")),
        JOINED(global, SPAN(")}\x92")),
        JOINED(SPAN("("), global, argument, SPAN("o")),
        JOINED(SPAN("("), argument, SPAN("i"), lines),
        JOINED(SPAN("ccopyreg\n__newobj__\n"), global, SPAN("\x85R")),
        JOINED(SPAN("ctorch._tensor\n_rebuild_from_type_v2\n("), global, SPAN("ctorch\nTensor\n)}tR")),
    };
    return PICK(seed, forms);
}

static span place_in_pickle(uint64_t *seed, span value) {
    static const char *const surroundings[][2] = {
        {"]", "a"},
        {"(N", "t"},
        {"}", "Ns"},
        {"}N", "s"},
        {"\x8F(", "\x90"},
        {"(", "\x91"},
        {"", "0N"},
        {"(", "1N"},
        {"", "N"},
        {"ccollections\nOrderedDict\n)RN", "s"},
        {"cargparse\nNamespace\n)\x81}Va\n", "sb"},
        {"cbuiltins\nslice\nNN", "\x87R"},
    };
    for (uint64_t depth = seeded_below(seed, 4); depth > 0; depth--) {
        const char *const *around = PICK(seed, surroundings);
        value = JOINED(span_of(around[0]), value, span_of(around[1]));
    }
    span body = JOINED(value, SPAN("."));
    const span headers[] = {SPAN(""),       SPAN("\x80\1"), SPAN("\x80\2"),
                            SPAN("\x80\3"), SPAN("\x80\5"), JOINED(SPAN("\x80\4\x95"), little_endian(body.size, 8))};
    return JOINED(PICK(seed, headers), body);
}

/* Each is a place from which some loader unpickles. */
static span place_in_file(uint64_t *seed, span p) {
    span none = pickled("None"), zero = pickled("0"), no_keys = pickled("[]"), no_storages = JOINED(zero, no_keys);
    span magic = span_head(stream_header(), 15), version = pickled("1001");
    switch (seeded_below(seed, 22)) {
    case 0: return JOINED(none, p);
    case 1: return JOINED(magic, p, none, none, no_keys);
    case 2: return JOINED(magic, version, p, none, no_keys);
    case 3: return stream_checkpoint(p, false);
    case 4: return JOINED(stream_header(), none, p);
    case 5: return TAR({"storages", JOINED(p, no_keys)}, {"tensors", zero}, {"pickle", none});
    case 6: return TAR({"storages", JOINED(pickled("1"), p)}, {"tensors", zero}, {"pickle", none});
    case 7: return TAR({"storages", JOINED(zero, p)}, {"tensors", zero}, {"pickle", none});
    case 8: return TAR({"storages", no_storages}, {"tensors", p}, {"pickle", none});
    case 9: return TAR({"storages", no_storages}, {"tensors", zero}, {"pickle", p});
    case 10: return zip_checkpoint(p);
    case 11: return TORCH_ZIP({"data.pkl", none}, {"spare", p});
    case 12: return TORCH_ZIP({"data.pkl", none}, {"constants.pkl", p});
    case 13: return TORCH_ZIP({"data.pkl", none}, {"constants.pkl", pickled("()")}, {"bytecode.pkl", p});
    case 14: return TORCH_ZIP({"model.json", SPAN("{\"mainModule\": {}}")}, {"attributes.pkl", p});
    case 15: return PACKAGE({"a/notes.txt", p});
    case 16: return npy_of("'|O'", 1, p);
    case 17: return ZIP({"a.npy", npy_of("'|O'", 1, p)});
    case 18: return span_of(spelt("{\"a\": {\":serialized:\": \"%s\"}}", base64_of(p).data));
    case 19: return pickled_around("torch.storage._load_from_bytes(?)", p);
    case 20:
        return pickled_around(
            "torch.utils.data.datapipes.datapipe._IterDataPipeSerializationWrapper@() with (?, False)", p);
    default: return p;
    }
}

static span nest(uint64_t *seed, span file) {
    static const codec codecs[] = {CODEC_GZIP, CODEC_ZLIB, CODEC_BZIP2, CODEC_LZ4, CODEC_ZSTD};
    switch (seeded_below(seed, 7)) {
    case 0: return ZIP({"a.pkl", pickled("None")}, {"README.md", file});
    case 1: return TAR({"folder/picture.png", file});
    case 2: return TORCH_ZIP({"data.pkl", pickled("None")}, {"extra/a", file});
    case 3: return PACKAGE({"a/b", file});
    case 4: return pickled_around("{'layer._extra_state': ?}", file);
    default: break;
    }
    span compressed = packed(PICK(seed, codecs), file);
    return compressed.size > 0 ? compressed : file;
}

static span file_around(uint64_t seed, span value) {
    span file = place_in_file(&seed, place_in_pickle(&seed, value));
    for (uint64_t depth = seeded_below(&seed, 4); depth > 0; depth--) file = nest(&seed, file);
    return file;
}

static bool reports_an_unlisted_import(const tongs_report *report) {
    return finding_of(report, "unknown-global") != NULL || finding_of(report, "dangerous-global") != NULL;
}

static void a_call_to_an_unlisted_global_is_always_found(void **state) {
    (void)state;
    for (unsigned round = 0; round < (wants_all_tests() ? 20000U : 1500U); round++) {
        uint64_t seed = round;
        span call = spell_call(&seed);
        const tongs_report *report = scanned(file_around(seed, call), NULL);
        /* Whatever else is wrong with the file, the scan has reached the planted name. */
        bool is_named = finding_of(report, "unknown-global") != NULL || finding_of(report, "dangerous-global") != NULL;
        if (!is_named) check_report_at(spelt("round %u", round), report, "unknown-global");
        if (!reports_an_unlisted_import(report)) check_report_at(spelt("round %u", round), report, "the import");
        forget_files();
    }
}

/* Without this, a scanner that refused every such file would pass. Some places need a value of their own shape. */
static void the_same_files_without_the_call_are_mostly_safe(void **state) {
    (void)state;
    enum { ROUNDS = 200 };
    size_t safe = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        const tongs_report *report = scanned(file_around(seed, SPAN("N")), NULL);
        assert_false(reports_an_unlisted_import(report));
        safe += tongs_report_verdict(report) == TONGS_SAFE;
    }
    assert_true(safe > ROUNDS / 2);
}

static void a_later_pickle_does_not_vouch_for_a_first_that_holds_a_persistent_id(void **state) {
    (void)state;
    check_report(scanned(SPAN("NQ.N."), NULL), "persistent-id");
    check_report(scanned(SPAN("cnumpy\ndtype\nQ.\x80\2N."), NULL), "persistent-id");
    check_verdict(SPAN("NQ."), "unrecognised");
    check_verdict(SPAN("N.N."), "safe");
}

static void a_limit_that_is_met_in_bytes_for_an_unknown_class_is_a_limit(void **state) {
    (void)state;
    span hidden = packed(CODEC_GZIP, SPAN("\x80\2cos\ngetcwd\n)R."));
    span file = JOINED(SPAN("\x80\3cacme\nload\nB"), little_endian(hidden.size, 4), hidden, SPAN("\x85R."));
    assert_int_equal(tongs_report_verdict(scanned(file, NULL)), TONGS_DANGEROUS);
    assert_int_equal(tongs_report_verdict(scanned(file, OPTIONS(.max_nesting = 1))), TONGS_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_call_to_an_unlisted_global_is_always_found),
        file_test(the_same_files_without_the_call_are_mostly_safe),
        file_test(a_later_pickle_does_not_vouch_for_a_first_that_holds_a_persistent_id),
        file_test(a_limit_that_is_met_in_bytes_for_an_unknown_class_is_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
