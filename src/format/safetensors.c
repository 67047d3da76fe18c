#include "format/safetensors.h"

#include "format/json/literal.h"

enum { LONGEST_HEADER = 100000000 }; /* the format's own limit */

/* How many bytes of data the header accounts for. */
static bool measure_data(const heap *h, value header, uint64_t *total, uint64_t *furthest) {
    values entries = contents_of(header);
    for (size_t i = 0; i < entries.count; i += 2) {
        if (is_text(entries.at[i], "__metadata__")) continue;
        values range = contents_of(member_of(h, entries.at[i + 1], "data_offsets"));
        uint64_t start, end;
        if (range.count != 2 || !as_count(range.at[0], &start) || !as_count(range.at[1], &end) || start > end)
            return false;
        *total = saturating_add(*total, end - start);
        *furthest = larger(*furthest, end);
    }
    return true;
}

static bool has_sound_header(session *s, extent bytes, uint64_t size) {
    tongs_error error;
    span text;
    uint64_t total = 0, furthest = 0, left = bytes.size - 8 - size;
    value header = NO_VALUE;
    if (session_load(s, extent_part(bytes, 8, size), &text, &error))
        header = parse_literal(s->heap, text, NOTATION_JSON, &error);
    if (!exists(header)) session_check(s, error.status == TONGS_E_MALFORMED, &error);
    if (!exists(header) || !measure_data(s->heap, header, &total, &furthest)) return false;
    if (total == left && furthest == left) return true;
    report_note(s->report, RULE_MALFORMED, 8 + size, NULL, "this safetensors file is %s",
                furthest > left ? "truncated; download it again" : "damaged: its header does not account for its data");
    return false;
}

bool is_safetensors(session *s, extent bytes, span head) {
    uint64_t size = head.size >= 10 ? load_le64((const uint8_t *)head.data) : 0;
    if (size < 2 || size > LONGEST_HEADER || !starts_as_json_object(span_after(head, 8))) return false;
    if (size > bytes.size - 8) return false;
    heap aside, *outer = session_step_aside(s, &aside);
    bool is_sound = has_sound_header(s, bytes, size);
    session_step_back(s, outer);
    return is_sound;
}
