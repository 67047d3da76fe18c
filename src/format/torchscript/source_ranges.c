#include "format/torchscript/source_ranges.h"

#include "format/scope.h"
#include "format/torchscript/range_opcodes.h"
#include "format/torchscript/unpickling.h"
#include "rebuild/site.h"

#define ENDING SPAN(".debug_pkl")

typedef struct range_reader {
    heap *heap;
    size_t text_count; /* in the record's table; 0 if each source holds its own text */
    map checked;       /* the lists of lines, which many ranges share */
    tongs_error error;
} range_reader;

static bool is_text_index(const range_reader *r, value v) {
    uint64_t index;
    return as_count(v, &index) && index < r->text_count;
}

static bool is_string_or_none(value v) { return is_string(v) || is_none(v); }

/* (text, file's name, first line), or with a table (indices of the lines, index of the name, first line). */
static bool is_source(range_reader *r, values parts) {
    if (r->text_count == 0) return VALUES_ARE(parts, 3, is_string, is_string_or_none, is_integer);
    if (!VALUES_ARE(parts, 3, is_list, is_integer, is_integer) || !is_text_index(r, parts.at[1])) return false;
    map_entry *seen = map_enter(&r->checked, &r->heap->arena, SPAN(""), parts.at[0].bits, &r->error);
    if (seen == NULL) return false;
    if (seen->held.number++ > 0) return true;
    for (values lines = contents_of(parts.at[0]); lines.count > 0; lines = values_after(lines, 1))
        if (!is_text_index(r, lines.at[0])) return false;
    return true;
}

/* (offset, (source, start, end)), and in later versions a tag. */
static bool is_range(range_reader *r, values parts) {
    if (!VALUES_ARE(parts, 2, is_integer, exists, is_integer)) return false;
    values range = tuple_items(parts.at[1]);
    return VALUES_ARE(range, 3, exists, is_integer, is_integer) && is_source(r, tuple_items(range.at[0]));
}

static bool is_table_of_texts(value texts) {
    for (values left = tuple_items(texts); left.count > 0; left = values_after(left, 1))
        if (!is_string(left.at[0])) return false;
    return kind_of(texts) == TONGS_TUPLE;
}

static bool are_ranges(range_reader *r, value ranges) {
    values parts = tuple_items(ranges);
    if (parts.count == 3 && is_text(parts.at[0], "FORMAT_WITH_STRING_TABLE")) {
        if (!is_table_of_texts(parts.at[1])) return false;
        r->text_count = tuple_items(parts.at[1]).count;
        ranges = parts.at[2];
    }
    for (values left = tuple_items(ranges); left.count > 0; left = values_after(left, 1))
        if (!is_range(r, tuple_items(left.at[0]))) return false;
    return kind_of(ranges) == TONGS_TUPLE;
}

static bool describes_source(const archive *a, size_t index) {
    span name = archive_name(a, index);
    size_t described = archive_find(a, span_head(name, name.size - ENDING.size));
    return described != NO_RECORD && container_record(a->records, described)->size > 0;
}

static void read_record(session *s, archive *a, size_t index) {
    scope in_scope = session_scope(s);
    in_scope.dialect = DIALECT_SCRIPT;
    parsed_file found;
    archive_examine(s, a, index, (expectation){.scope = &in_scope, .certainty = PERHAPS_A_PICKLE}, &found);
    check_unpickling(s, a, index);
    range_reader r = {.heap = s->heap};
    bool fits = !exists(found.root) || are_ranges(&r, found.root);
    /* libtorch words an error in source where no exception may be raised, so there any fault aborts the process. */
    if (fits && report_goes_on(s->report) && describes_source(a, index))
        fits = tuple_items(found.root).count > 0 && has_range_opcodes(s, a, index);
    if (fits) return;
    size_t outer = report_enter(s->report, archive_name(a, index));
    if (session_check(s, r.error.status == TONGS_OK, &r.error))
        report_note(s->report, RULE_UNCHECKED_STATE, 0, NULL,
                    "these are not source ranges as libtorch writes them, so reading them could crash it");
    report_leave(s->report, outer);
}

void read_source_ranges(session *s, archive *a) {
    for (size_t i = 0; i < container_count(a->records) && report_goes_on(s->report); i++) {
        if (!archive_holds(a, i) || !span_ends_folded(archive_name(a, i), ENDING)) continue;
        heap aside, *outer = session_step_aside(s, &aside);
        read_record(s, a, i);
        session_step_back(s, outer);
    }
}
