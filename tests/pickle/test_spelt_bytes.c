/* Bytes that protocol 2 spells as text, and that stay in the file. */
#include "checks.h"

#define START "\x80\2c_codecs\nencode\n"
#define CODEC "X\6\0\0\0latin1"

static span as_latin1(span bytes) {
    blob text = {0};
    for (size_t i = 0; i < bytes.size; i++) {
        uint8_t byte = (uint8_t)bytes.data[i];
        if (byte >= 0x80) blob_add_number(&text, 0xC0U | byte >> 6, 1);
        blob_add_number(&text, byte >= 0x80 ? 0x80U | (byte & 0x3FU) : byte, 1);
    }
    return kept(text);
}

static span unicode(span text) { return JOINED(SPAN("X"), little_endian(text.size, 4), text); }

static span seeded_bytes(uint64_t seed, size_t size) {
    blob bytes = {0};
    for (size_t i = 0; i < size; i++) blob_add_number(&bytes, seeded_below(&seed, 256), 1);
    return kept(bytes);
}

static span encoded(span text) { return JOINED(SPAN(START), unicode(text), SPAN("q\1" CODEC "q\2\x86q\3Rq\4.")); }

static void any_range_reads_as_the_bytes(void **state) {
    (void)state;
    const span contents[] = {seeded_bytes(1, 30000), repeated(SPAN("\xFF"), 8192), repeated(SPAN("a"), 8192),
                             JOINED(SPAN("a"), repeated(SPAN("\x80"), 9000))};
    static char found[30000];
    for (size_t i = 0; i < COUNT_OF(contents); i++) {
        span bytes = contents[i];
        const tongs_value *root = tongs_document_root(opened(encoded(as_latin1(bytes)), NULL));
        assert_int_equal(tongs_value_size(root), bytes.size);
        uint64_t seed = i + 1;
        for (int round = 0; round < 300; round++) {
            size_t start = round == 0 ? 0 : (size_t)seeded_below(&seed, bytes.size);
            size_t size = round == 0 ? bytes.size : (size_t)seeded_below(&seed, bytes.size - start + 1);
            assert_int_equal(tongs_value_read(root, start, found, size, NULL), TONGS_OK);
            assert_memory_equal(found, bytes.data + start, size);
        }
        /* The text is decoded in blocks, which start at such places. */
        for (size_t start = 0; start < bytes.size; start += 1024) {
            assert_int_equal(tongs_value_read(root, start, found, 1, NULL), TONGS_OK);
            assert_int_equal(found[0], bytes.data[start]);
        }
    }
}

static void the_text_is_not_held(void **state) {
    (void)state;
    span text = unicode(as_latin1(seeded_bytes(2, 1 << 20)));
    span file = JOINED(SPAN(START "q\0"), text, SPAN("q\1" CODEC "q\2\x86q\3Rq\4h\0"), text,
                       SPAN("r\5\0\0\0h\2\x86r\6\0\0\0R\x86."));
    check_report(scanned(file, OPTIONS(.max_memory = 1 << 20)), "safe");
}

static void text_that_is_not_latin1_is_refused_as_if_it_were_short(void **state) {
    (void)state;
    const span endings[] = {SPAN("\xC4\x80"), SPAN("\xC3"),         SPAN("\x80"),
                            SPAN("\xC1\xBF"), SPAN("\xC3\xC3\x80"), SPAN("\xC2z")};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        for (size_t before = 2046; before <= 2048; before++)
            check_verdict(encoded(JOINED(repeated(SPAN("a"), before), endings[i])), "malformed");
}

static void text_that_goes_anywhere_else_is_whole(void **state) {
    (void)state;
    span text = repeated(SPAN("\xC3\xA9"), 1000);
    const struct {
        span rest;
        bool is_in_tuple;
    } uses[] = {{SPAN("q\1" CODEC "\x86Rh\1."), false},
                {SPAN(CODEC "\x86q\1Rh\1."), true},
                {SPAN(CODEC "\x86."), true},
                {SPAN("."), false},
                {SPAN("\x32" CODEC "\x87."), true}};
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        const tongs_value *root = tongs_document_root(opened(JOINED(SPAN(START), unicode(text), uses[i].rest), NULL));
        tongs_text found = tongs_value_text(uses[i].is_in_tuple ? tongs_value_item(root, 0) : root);
        assert_true(span_equal((span){found.data, found.size}, text));
    }
}

/* The index that held the codec's name is given to the text itself, or the codec is another. */
static void a_call_that_is_not_understood_keeps_its_text(void **state) {
    (void)state;
    span text = repeated(SPAN("a"), 2000);
    const span files[] = {JOINED(SPAN("\x80\2" CODEC "q\1c_codecs\nencode\n"), unicode(text), SPAN("q\1h\1\x86R.")),
                          JOINED(SPAN(START), unicode(text), SPAN("X\4\0\0\0idna\x86R."))};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        check_verdict(files[i], "unchecked-call");
        const tongs_value *arguments =
            tongs_value_part(tongs_document_root(opened(files[i], NULL)), TONGS_PART_ARGUMENTS);
        assert_int_equal(tongs_value_text(tongs_value_item(arguments, 0)).size, text.size);
    }
}

static void note_size(void *size, const tongs_event *event) {
    if (event->kind == TONGS_EVENT_CALL) *(size_t *)size = tongs_value_text(tongs_value_item(event->arguments, 0)).size;
}

static void a_callback_is_shown_the_text(void **state) {
    (void)state;
    size_t size = 0;
    scanned(encoded(repeated(SPAN("a"), 2000)), OPTIONS(.user = &size, .on_event = note_size));
    assert_int_equal(size, 2000);
}

static void a_pickle_in_such_bytes_is_judged(void **state) {
    (void)state;
    span hidden = unicode(as_latin1(JOINED(SPAN("\x80\2"), repeated(SPAN("N0"), 3000), pickled(PAYLOAD))));
    check_verdict(
        JOINED(SPAN("\x80\2ctorch.storage\n_load_from_bytes\nc_codecs\nencode\n"), hidden, SPAN(CODEC "\x86R\x85R.")),
        "dangerous-call");
}

static void a_file_that_has_changed_fails_the_read(void **state) {
    (void)state;
    span file = encoded(repeated(SPAN("\xC3\xA9"), 1000));
    const tongs_value *root = tongs_document_root(opened(file, NULL));
    memset((char *)file.data + 100, 'a', 100);
    char byte;
    assert_int_equal(tongs_value_read(root, 999, &byte, 1, NULL), TONGS_E_IO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(any_range_reads_as_the_bytes),
        file_test(the_text_is_not_held),
        file_test(text_that_is_not_latin1_is_refused_as_if_it_were_short),
        file_test(text_that_goes_anywhere_else_is_whole),
        file_test(a_call_that_is_not_understood_keeps_its_text),
        file_test(a_callback_is_shown_the_text),
        file_test(a_pickle_in_such_bytes_is_judged),
        file_test(a_file_that_has_changed_fails_the_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
