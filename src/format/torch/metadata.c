#include "format/torch/metadata.h"

#include "pickle/collection.h"

enum { NEWEST_VERSION = 10, LONGEST_METADATA = 4096 };

static bool load_metadata(session *s, archive *a, size_t index, span *content) {
    if (index == NO_RECORD || container_record(a->records, index)->size <= LONGEST_METADATA)
        return archive_load(s, a, index, content);
    report_note(s->report, RULE_MALFORMED, 0, NULL, "the record `%.*s` is far too long",
                QUOTED(archive_name(a, index)));
    return false;
}

static void check_version(session *s, archive *a) {
    /* PyTorch writes it last, so any cut takes it, and the cut has been reported. */
    if (container_is_salvaged(a->records) && !archive_has(a, "version") && !archive_has(a, ".data/version")) return;
    size_t index = archive_has(a, ".data/version") ? archive_find(a, SPAN(".data/version"))
                                                   : archive_require(s, a, SPAN("version"));
    span text;
    uint64_t version;
    if (!load_metadata(s, a, index, &text)) return;
    span digits = span_trim(text);
    size_t size = 0;
    while (size < digits.size && is_digit(digits.data[size])) size++;
    if (!span_decimal(span_head(digits, size), &version) || version < 1 || version > NEWEST_VERSION)
        report_note(s->report, RULE_UNSUPPORTED, 0, NULL, "the archive's version, `%.*s`, is not one from 1 to %d",
                    QUOTED(digits), NEWEST_VERSION);
}

void read_checkpoint_metadata(session *s, archive *a, parsed_file *out) {
    span text;
    tongs_error error;
    check_version(s, a);
    a->is_order_unknown = archive_has(a, "byteorder");
    if (load_metadata(s, a, archive_consult(s, a, SPAN("byteorder")), &text)) {
        a->big_endian = span_is(text, "big");
        a->is_order_unknown = !a->big_endian && !span_is(text, "little");
        if (a->is_order_unknown)
            report_note(s->report, RULE_MALFORMED, 0, NULL, "the record `byteorder` is neither `little` nor `big`");
    }
    if (load_metadata(s, a, archive_find(a, SPAN(".data/serialization_id")), &text) && s->keeps_values)
        session_check(s,
                      dict_put(s->heap, &out->details, SPAN("serialization_id"),
                               make_text_leniently(s->heap, text, &error), &error),
                      &error);
}

void read_torch_metadata(session *s, archive *a, parsed_file *out) {
    read_checkpoint_metadata(s, a, out);
    if (a->big_endian)
        report_note(s->report, RULE_AMBIGUOUS, 0, NULL,
                    "the archive is big-endian, which PyTorch's loader for this format ignores");
}
