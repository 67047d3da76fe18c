#include "format/zip_file.h"

#include "container/zip_directory.h"
#include "container/zip_salvage.h"
#include "format/archive_reader.h"
#include "format/nested.h"
#include "format/zip_showing.h"

bool starts_as_zip(span head) { return span_starts(head, SPAN("PK\3\4")) || span_starts(head, SPAN("PK\5\6")); }

static void judge_aside(session *s, container *records) {
    if (records == NULL) return;
    heap aside, *outer = session_step_aside(s, &aside);
    read_archive(s, records, ARCHIVE_ZIP, &(parsed_file){0});
    session_step_back(s, outer);
}

/* Whether the directory has a fault, or says something else of a record than that record's own header does. */
static bool find_oddity(container *directory, tongs_error *oddity) {
    if (container_oddity(directory, 0) != NULL) {
        *oddity = *container_oddity(directory, 0);
        return true;
    }
    for (size_t i = 0; i < container_count(directory); i++) {
        extent bytes;
        tongs_error met_again_later;
        if (!container_open(directory, i, &bytes, oddity, &met_again_later)) continue;
        source_release(bytes.source);
        if (oddity->status == TONGS_OK) continue;
        error_within(oddity, container_record(directory, i)->name);
        return true;
    }
    return false;
}

/* A directory with any fault is no guide to what is whole. Each record's own header and CRC are. */
static bool needs_salvage(session *s, container *directories[2]) {
    tongs_error oddity;
    if (!s->report->salvages || !find_oddity(directories[0], &oddity)) return false;
    report_fault(s->report, &oddity);
    container_release(directories[0]);
    container_release(directories[1]);
    return true;
}

void read_zip(session *s, extent bytes, parsed_file *out) {
    container *directories[2];
    tongs_error error;
    if (!session_check(s, zip_read(bytes, directories, &error), &error) || needs_salvage(s, directories)) {
        bool salvages = s->report->salvages && report_goes_on(s->report);
        container *records = salvages ? zip_salvage(bytes, &error) : NULL;
        if (salvages && session_check(s, records != NULL, &error)) read_archive(s, records, ARCHIVE_ZIP, out);
        if (out->format == NULL) out->format = "zip";
        return;
    }
    read_archive(s, directories[0], ARCHIVE_ZIP, out);
    if (directories[1] != NULL)
        report_note(s->report, RULE_AMBIGUOUS, 0, NULL,
                    "PyTorch and Python's zipfile find different records in this zip");
    judge_aside(s, directories[1]);
    if (out->end > 0) examine_rest(s, bytes, out->end, PERHAPS_A_PICKLE);
}

/* The scan's own troubles say nothing of whether bytes are a zip, so they are reported. Returns whether it was one. */
static bool report_if_trouble(session *s, const tongs_error *error) {
    bool is_trouble = status_is_fatal(error->status) || error->status == TONGS_E_LIMIT || error->status == TONGS_E_IO;
    return !session_check(s, !is_trouble, error);
}

/* Whether the zip is only the end of one that was judged after decompression. */
static bool is_judged_already(session *s, container *const directories[2], extent unpacked) {
    char start[4];
    if (directories[1] != NULL || unpacked.size < sizeof start) return false;
    tongs_error error = {0};
    if (extent_read(unpacked, 0, start, sizeof start, &error) && starts_as_zip((span){start, sizeof start}) &&
        zip_shows_only(directories[0], unpacked, &error))
        return true;
    return report_if_trouble(s, &error);
}

/* A zip that was stored whole as a member, a tensor or a value is judged from its own start, where it is sound.
 * Its offsets lead elsewhere when they count from the host's start, so both ways must find the same records. */
static bool judge_embedded_zip(session *s, extent bytes, container *const directories[2], uint64_t host_end) {
    uint64_t start, end;
    container_bounds(directories[0], &start, &end);
    if (directories[1] != NULL || start == 0 || start > end || end > host_end) return false;
    container *own[2];
    tongs_error error;
    if (!zip_read(extent_part(bytes, start, end - start), own, &error)) return report_if_trouble(s, &error);
    bool is_same = zip_lists_the_same(directories[0], own[0], start);
    size_t outer = session_enter(s, SPAN("(embedded zip)"), extent_part(bytes, start, end - start));
    judge_aside(s, own[0]);
    judge_aside(s, own[1]);
    report_leave(s->report, outer);
    return is_same;
}

void read_trailing_zip(session *s, extent bytes, uint64_t host_end, extent unpacked, parsed_file *out) {
    container *directories[2];
    tongs_error error;
    uint8_t last;
    /* Damage in a compressed record shows here; below, it would pass for the lack of a zip. */
    if (bytes.size == 0 || !session_check(s, extent_read(bytes, bytes.size - 1, &last, 1, &error), &error)) return;
    if (!zip_read(bytes, directories, &error)) {
        session_check(s, error.status == TONGS_E_NOT_FOUND || error.status == TONGS_E_MALFORMED, &error);
        return;
    }
    bool is_empty = container_count(directories[0]) == 0 && directories[1] == NULL;
    if (is_empty || is_judged_already(s, directories, unpacked) ||
        judge_embedded_zip(s, bytes, directories, host_end)) {
        container_release(directories[0]);
        return;
    }
    report_note(s->report, RULE_AMBIGUOUS, host_end, NULL,
                "other data comes before a zip, which some loaders read and others do not");
    read_archive(s, directories[0], ARCHIVE_ZIP, out);
    judge_aside(s, directories[1]);
}
