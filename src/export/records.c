#include "export/records.h"

#include "export/columns.h"
#include "export/number.h"
#include "export/quote.h"
#include "export/value_json.h"
#include "export/value_tree.h"

static const char *record_kind_word(const tongs_record *record) {
    static const char *const words[] = {[TONGS_RECORD_RESOURCE] = "resource",
                                        [TONGS_RECORD_STORAGE] = "storage",
                                        [TONGS_RECORD_PICKLE] = "pickle",
                                        [TONGS_RECORD_SOURCE] = "source"};
    return words[record->kind];
}

static tongs_text name_cell(const void *document, size_t row) { return tongs_record_at(document, row)->name; }

static void kind_cell(sink *out, const void *document, size_t row) {
    put(out, record_kind_word(tongs_record_at(document, row)));
}

static void size_cell(sink *out, const void *document, size_t row) {
    put_size(out, tongs_record_at(document, row)->size);
}

/* A line for each detail that is not empty: a list of names is never shortened. */
static void put_details(sink *out, const tongs_value *details) {
    for (size_t i = 0; i < tongs_value_count(details); i++) {
        const tongs_value *detail = tongs_value_item(details, i);
        if (tongs_value_text(detail).size == 0 && tongs_value_count(detail) == 0) continue;
        put_escaped(out, tongs_value_text(tongs_value_key(details, i)));
        put(out, ": ");
        if (tongs_value_kind(detail) == TONGS_DICT || tongs_value_kind(tongs_value_item(detail, 0)) != TONGS_TEXT) {
            write_value_tree(out, detail, NULL);
            continue;
        }
        put_counted(out, tongs_value_count(detail), "item");
        put_char(out, '\n');
        for (size_t item = 0; item < tongs_value_count(detail) && sink_ok(out); item++) {
            put_spaces(out, 2);
            write_value_tree(out, tongs_value_item(detail, item), NULL);
        }
    }
}

void write_records_table(sink *out, const tongs_document *document) {
    size_t count = 0;
    uint64_t bytes = 0;
    for (const tongs_record *record; (record = tongs_record_at(document, count)) != NULL; count++)
        bytes = saturating_sum(bytes, record->size);
    grid g = {
        {{"NAME", .text = name_cell}, {"KIND", .put = kind_cell}, {"SIZE", .put = size_cell, .to_the_right = true}},
        .column_count = 3,
        .row_count = count,
        .subject = document};
    measure_columns(out, &g);
    if (count > 0) write_columns(out, &g);
    put_counted(out, count, "record");
    put(out, ", ");
    put_size(out, bytes);
    put(out, " (");
    put(out, tongs_report_format(tongs_document_report(document)));
    put(out, ")\n");
    put_details(out, tongs_document_details(document));
}

void write_records_json(sink *out, const tongs_document *document) {
    put(out, "{\"format\":");
    put_json_string(out, tongs_report_format(tongs_document_report(document)));
    put(out, ",\"records\":[");
    const tongs_record *record;
    for (size_t i = 0; (record = tongs_record_at(document, i)) != NULL && sink_ok(out); i++) {
        put(out, i > 0 ? ",{\"name\":" : "{\"name\":");
        put_json_text(out, record->name);
        put(out, ",\"size\":");
        put_unsigned(out, record->size);
        put(out, ",\"kind\":");
        put_json_string(out, record_kind_word(record));
        put_char(out, '}');
    }
    put(out, "],\"details\":");
    write_value_json(out, tongs_document_details(document), NULL);
    put(out, "}\n");
}
