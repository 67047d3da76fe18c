/* What a gate relies on. A file has one report however it arrives and whoever listens, its listing is harmless, no
 * danger is passed over or lost inside an object of git, and the writers of tongs.h give the bytes that they announce.
 */
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "export/disassembly.h"
#include "inspection.h"
#include "multipart.h"

enum { MOST_OUTPUT = 1 << 16, LONGEST_WRAPPED = 1 << 16 };

static bool give_some(void *user, void *into, size_t capacity, size_t *size) {
    span *rest = user;
    *size = (size_t)smaller(smaller(capacity, rest->size), 1 + rest->size % 5000);
    memcpy(into, rest->data, *size);
    *rest = span_after(*rest, *size);
    return true;
}

static void require_same(const tongs_report *wanted, tongs_report *found) {
    if (found != NULL && !report_has_rule(wanted, "limit") && !report_has_rule(found, "limit"))
        REQUIRE(inspect_report(found) == inspect_report(wanted));
    tongs_report_free(found);
}

static void check_stream(span file, const tongs_options *options, const tongs_report *wanted) {
    tongs_report *report;
    (void)tongs_scan_stream(&(tongs_stream){&file, give_some}, options, &report, NULL);
    require_same(wanted, report);
}

static void check_listing(span file, tongs_options options, bool is_json, const tongs_report *wanted) {
    static char text[4 * MOST_OUTPUT];
    sink out = sink_new(text, sizeof text - 1, NULL, NULL);
    disassembly listing = {&out, is_json, .max_output = MOST_OUTPUT};
    disassembly_begin(&listing, "-", &options);
    tongs_report *report;
    (void)tongs_scan_memory(file.data, file.size, &options, &report, NULL);
    REQUIRE(sink_ok(&out) && out.passed == 0);
    text[out.used] = '\0';
    for (const char *at = text; at < text + out.used; at++) {
        at = require_harmless_line(at);
        REQUIRE(*at == '\n' || at == text + out.used);
    }
    require_same(wanted, report);
}

static void check_as_git_object(span file, const tongs_options *options) {
    static Bytef plain[LONGEST_WRAPPED + 32], packed[2 * LONGEST_WRAPPED];
    if (file.size > LONGEST_WRAPPED) return;
    size_t header = (size_t)snprintf((char *)plain, sizeof plain, "blob %zu", file.size) + 1;
    memcpy(plain + header, file.data, file.size);
    uLongf size = sizeof packed;
    REQUIRE(compress2(packed, &size, plain, (uLong)(header + file.size), (int)(file.size % 2)) == Z_OK);
    tongs_report *report;
    REQUIRE(tongs_scan_memory(packed, size, options, &report, NULL) == TONGS_OK);
    REQUIRE(tongs_report_verdict(report) == TONGS_DANGEROUS || report_has_rule(report, "limit"));
    tongs_report_free(report);
}

static bool expect_bytes(void *user, const char *name, uint64_t size) {
    uint64_t *owed = user;
    require_harmless(name);
    REQUIRE(*owed == 0);
    *owed = size;
    return size <= MOST_OUTPUT;
}

static bool take_bytes(void *user, const void *data, size_t size) {
    uint64_t *owed = user, digest = 0;
    digest_bytes(&digest, data, size);
    REQUIRE(size <= *owed);
    *owed -= size;
    return true;
}

static void check_note(void *user, const tongs_note *note) {
    (void)user;
    require_harmless(note->message);
}

static void check_conversion(span file, const tongs_options *options, size_t choice) {
    tongs_document *document;
    if (tongs_open_memory(file.data, file.size, options, &document, NULL) != TONGS_OK) return;
    uint64_t owed = 0;
    bool is_checkpoint = choice % 2 == 0;
    tongs_conversion how = {sizeof how, .user = &owed, .on_file = expect_bytes, .on_note = check_note};
    if (choice / 2 % 2 == 1) how.dtype = TONGS_FLOAT16;
    if (!is_checkpoint)
        how.flags = choice & (TONGS_WRITE_SKIP_UNWRITABLE | TONGS_WRITE_TIED_ONCE | TONGS_WRITE_KEEP_VALUES);
    if (!is_checkpoint) how.max_shard_size = choice & 32;
    tongs_error error;
    tongs_output output = {&owed, take_bytes};
    if ((is_checkpoint ? tongs_write_checkpoint : tongs_write_safetensors)(document, &how, &output, &error) == TONGS_OK)
        REQUIRE(owed == 0);
    else
        require_sound_error(&error);
    tongs_close(document);
}

static void ignore_event(void *user, const tongs_event *event) {
    (void)user;
    (void)event;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    multipart mp;
    multipart_read_stretched(&mp, input_span(data, size));
    span file = mp.parts[0].bytes;
    test_heap kept = {0}, passing = {0};
    tongs_options first = fuzz_options(&kept), options = fuzz_options(&passing);
    /* Any listener has text loaded that would else stay in the file, and a message may quote it. */
    first.on_event = options.on_event = ignore_event;
    tongs_report *report;
    REQUIRE(tongs_scan_memory(file.data, file.size, &first, &report, NULL) == TONGS_OK);
    if (tongs_report_skip_reason(report, "file", TONGS_WALK_SKIP_OTHER_FORMATS) != NULL)
        REQUIRE(tongs_report_verdict(report) == TONGS_INVALID && tongs_report_finding(report, 1) == NULL);
    check_stream(file, &options, report);
    check_listing(file, options, size % 2 == 0, report);
    if (tongs_report_verdict(report) == TONGS_DANGEROUS) check_as_git_object(file, &options);
    check_conversion(file, &options, size);
    tongs_report_free(report);
    require_clean_heap(&kept);
    require_clean_heap(&passing);
    return 0;
}
