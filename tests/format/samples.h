/* Files and checks that several tests of formats share. */
#ifndef TONGS_TESTS_FORMAT_SAMPLES_H
#define TONGS_TESTS_FORMAT_SAMPLES_H

#include "checks.h"

/* A pickle that is damaged after its header. That is a fault unless the bytes are soundly something else. */
#define BROKEN SPAN("\x80\2\xFF")

#define SCRIPT_ZIP(...) TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")}, __VA_ARGS__)

/* JSON that is written here with single quotes. */
static inline span json(const char *text) {
    span copy = repeated(span_of(text), 1);
    for (char *c = (char *)copy.data; (c = strchr(c, '\'')) != NULL;) *c = '"';
    return copy;
}

static inline span safetensors_with(const char *header, span data) {
    return JOINED(little_endian(strlen(header), 8), json(header), data);
}

static inline span skippable_frame(size_t size) {
    return JOINED(SPAN("\x50\x2A\x4D\x18"), little_endian(size, 4), repeated(SPAN("\0"), size));
}

static inline span zeros(size_t size) {
    blob bytes = {0};
    blob_extend(&bytes, size);
    return kept(bytes);
}

static inline size_t offset_of(span file, span part) {
    size_t at = 0;
    while (at < file.size && !span_starts(span_after(file, at), part)) at++;
    assert_true(at < file.size);
    return at;
}

static inline span overwritten(span file, size_t at, span bytes) {
    return JOINED(span_head(file, at), bytes, span_after(file, at + bytes.size));
}

/* Overwrites the first place where `part` stands. A zip's CRC then fails. */
static inline span altered(span file, span part, span bytes) { return overwritten(file, offset_of(file, part), bytes); }

static inline span shortened(span file, size_t by) { return span_head(file, file.size - by); }

static inline span stored_block(span plain, bool is_last) {
    return JOINED(little_endian(is_last, 1), little_endian(plain.size, 2), little_endian(plain.size ^ 0xFFFF, 2),
                  plain);
}

/* A zlib stream that copies its short content in two blocks, as RFC 1951 allows. The first has `split` bytes. */
static inline span stored_in_zlib(span plain, size_t split) {
    span usual = packed(CODEC_ZLIB, plain), checksum = span_after(usual, usual.size - 4);
    return JOINED(SPAN("\x78\1"), stored_block(span_head(plain, split), false),
                  stored_block(span_after(plain, split), true), checksum);
}

/* Rewrites the end of a zip as PyTorch writes it, with zip64 records. */
static inline span with_zip64_ending(span zip) {
    span body = span_head(zip, zip.size - 22), classic = span_after(zip, body.size);
    const uint8_t *end = (const uint8_t *)classic.data;
    span count = little_endian(load_le16(end + 10), 8);
    return JOINED(body, SPAN("PK\6\6"), little_endian(44, 8), SPAN("-\0-\0"), little_endian(0, 8), count, count,
                  little_endian(load_le32(end + 12), 8), little_endian(load_le32(end + 16), 8), SPAN("PK\6\7\0\0\0\0"),
                  little_endian(body.size, 8), little_endian(1, 4), classic);
}

/* A checkpoint that takes the record `data/KEY` for a storage of bytes. */
static inline span zip_with_storage(const char *key, span bytes) {
    return TORCH_ZIP(
        {"data.pkl", pickled(spelt("<('storage', torch.ByteStorage, '%s', 'cpu', %zu)>", key, bytes.size))},
        {spelt("data/%s", key), bytes});
}

/* The rules of all the findings in order, with spaces between them. */
static inline const char *rules_of(const tongs_report *report) {
    const char *all = "";
    for (size_t i = 0; tongs_report_finding(report, i) != NULL; i++)
        all = spelt("%s%s%s", all, i > 0 ? " " : "", tongs_report_finding(report, i)->rule);
    return all;
}

/* The first finding with these words in its message or its record, or NULL. */
static inline const tongs_finding *finding_with(const tongs_report *report, const char *words) {
    const tongs_finding *f;
    for (size_t i = 0; (f = tongs_report_finding(report, i)) != NULL; i++)
        if (strstr(f->message, words) != NULL || strstr(f->record, words) != NULL) break;
    return f;
}

static inline void check_no_finding_at(const char *place, const tongs_report *report, const char *words) {
    const tongs_finding *f = finding_with(report, words);
    if (f != NULL) check_text_at(place, f->message, spelt("no finding with \"%s\"", words));
}

/* With NULL for `words` the file is safe, and otherwise some finding has them. */
static inline void check_scan_at(const char *place, span file, const char *words) {
    if (words == NULL)
        check_report_at(place, scanned(file, NULL), "safe");
    else
        check_finding_at(place, scanned(file, NULL), words);
}

#define check_no_finding(report, words) check_no_finding_at(HERE, report, words)
#define check_scan(file, words) check_scan_at(HERE, file, words)
#define check_rules(file, wanted) check_text(rules_of(scanned(file, NULL)), wanted)
#define check_format(file, wanted) check_text(tongs_report_format(scanned(file, NULL)), wanted)

#endif
