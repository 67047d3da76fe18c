#include "export/disassembly.h"

#include <inttypes.h>
#include <stdio.h>

#include "export/number.h"
#include "export/preview.h"
#include "export/quote.h"
#include "export/value_json.h"

enum { OFFSET_COLUMNS = 8, NAME_COLUMNS = 17, CHUNK = 4096, WIDEST_ESCAPE = 6 };

static bool goes_on(void *user, uint64_t examined) {
    disassembly *d = user;
    (void)examined;
    return d->error.status == TONGS_OK && sink_ok(d->out);
}

/* Refuses an operand before it is begun, if it could take the output past twice the limit. */
static bool has_room(disassembly *d, const tongs_value *operand) {
    uint64_t size = tongs_value_size(operand) + tongs_value_text(operand).size;
    uint64_t spent = saturating_sum(sink_size(d->out), d->out->steps);
    if (saturating_sum(spent, saturating_product(size, WIDEST_ESCAPE / 2)) > d->max_output)
        set_failure(&d->error, TONGS_E_LIMIT, "the output would pass %" PRIu64 " bytes; raise --max-output",
                    d->max_output);
    return goes_on(d, 0);
}

/* A backslash before each quote and backslash makes the escapes unambiguous. */
static void put_quoted_text(sink *out, tongs_text text) {
    put_char(out, '"');
    size_t start = 0;
    for (size_t at = 0; at < text.size; at++) {
        if (text.data[at] != '"' && text.data[at] != '\\') continue;
        put_escaped(out, (tongs_text){text.data + start, at - start});
        put_char(out, '\\');
        start = at;
    }
    put_escaped(out, (tongs_text){text.data + start, text.size - start});
    put_char(out, '"');
}

static void put_byte(sink *out, uint8_t byte) {
    if (byte == '\n') {
        put(out, "\\n");
    } else if (byte < ' ' || byte > '~') {
        put(out, "\\x");
        put_hex(out, byte, 2);
    } else {
        if (byte == '"' || byte == '\\') put_char(out, '\\');
        put_char(out, (char)byte);
    }
}

/* Bytes that cannot be read are damage, which the scan goes on to report. */
static bool put_all_bytes(const disassembly *d, const tongs_value *bytes) {
    uint64_t size = tongs_value_size(bytes);
    for (uint64_t at = 0; at < size && sink_ok(d->out); at += CHUNK) {
        uint8_t chunk[CHUNK];
        size_t part = size - at < CHUNK ? (size_t)(size - at) : CHUNK;
        if (tongs_value_read(bytes, at, chunk, part, NULL) != TONGS_OK) return false;
        for (size_t i = 0; i < part; i++) {
            if (d->is_json)
                put_json_character(d->out, chunk[i]);
            else
                put_byte(d->out, chunk[i]);
        }
    }
    return true;
}

static bool holds_bytes(const tongs_value *value) {
    return tongs_value_kind(value) == TONGS_BYTES || tongs_value_kind(value) == TONGS_BYTEARRAY;
}

static void put_operand(const disassembly *d, const tongs_value *operand) {
    sink *out = d->out;
    tongs_kind kind = tongs_value_kind(operand);
    if (holds_bytes(operand)) {
        put(out, "b\"");
        put(out, put_all_bytes(d, operand) ? "\"" : "\" (the rest cannot be read)");
    } else if (kind == TONGS_TEXT) {
        put_quoted_text(out, tongs_value_text(operand));
    } else if (kind == TONGS_BIG_INT) {
        if (!put_big_decimal(out, operand)) put_big_hex(out, operand);
    } else {
        put_preview(out, operand, out->columns);
    }
}

/* As `show` has values, but with all of the bytes. */
static void put_operand_json(const disassembly *d, const tongs_value *operand) {
    sink *out = d->out;
    if (holds_bytes(operand)) {
        put(out, "{\"$\":");
        put_json_string(out, kind_word(tongs_value_kind(operand)));
        put(out, ",\"size\":");
        put_unsigned(out, tongs_value_size(operand));
        put(out, ",\"latin1\":\"");
        put(out, put_all_bytes(d, operand) ? "\"}" : "\",\"cut\":true}");
    } else if (tongs_value_kind(operand) == TONGS_INT) {
        put_signed(out, tongs_value_int(operand));
    } else {
        write_value_json(out, operand, NULL);
    }
}

static void put_opcode_json(const disassembly *d, const tongs_event *event) {
    put(d->out, d->count > 0 ? ",{\"record\":" : "{\"record\":");
    put_json_string(d->out, event->record);
    put(d->out, ",\"offset\":");
    put_unsigned(d->out, event->offset);
    put(d->out, ",\"name\":");
    put_json_text(d->out, event->name);
    put(d->out, ",\"operand\":");
    if (event->value != NULL)
        put_operand_json(d, event->value);
    else
        put(d->out, "null");
    put_char(d->out, '}');
}

/* Begins a line with its offset, under a heading if its record is not that of the line before. */
static void begin_line(disassembly *d, const tongs_event *event) {
    sink *out = d->out;
    if (strcmp(d->record, event->record) != 0) {
        (void)snprintf(d->record, sizeof d->record, "%s", event->record);
        if (d->has_lines) put_char(out, '\n');
        put_style(out, STYLE_BOLD);
        put(out, d->record[0] != '\0' ? "record " : "the file itself");
        put(out, d->record);
        put_style(out, STYLE_PLAIN);
        put_char(out, '\n');
    }
    d->has_lines = true;
    size_t digits = 1;
    for (uint64_t rest = event->offset; rest >= 10; rest /= 10) digits++;
    put_spaces(out, digits < OFFSET_COLUMNS ? OFFSET_COLUMNS - digits : 0);
    put_unsigned(out, event->offset);
    put_spaces(out, 2);
}

static void put_line(disassembly *d, const tongs_event *event) {
    sink *out = d->out;
    begin_line(d, event);
    if (event->kind == TONGS_EVENT_FINDING) {
        put_style(out, verdict_style(event->finding->verdict));
        put(out, "! ");
        put(out, event->finding->rule);
        put_style(out, STYLE_PLAIN);
        put(out, ": ");
        put(out, event->finding->message);
    } else {
        put(out, event->name.data);
    }
    if (event->value != NULL) {
        put_spaces(out, NAME_COLUMNS - event->name.size);
        put_operand(d, event->value);
    }
    put_char(out, '\n');
}

static void take_event(void *user, const tongs_event *event) {
    disassembly *d = user;
    if (!has_room(d, event->value)) return;
    if (d->is_json)
        put_opcode_json(d, event);
    else
        put_line(d, event);
    d->count += event->kind == TONGS_EVENT_OPCODE;
}

void disassembly_begin(disassembly *d, const char *path, tongs_options *options) {
    options->user = d;
    options->on_event = take_event;
    options->on_progress = goes_on;
    options->events = TONGS_EVENT_BIT(TONGS_EVENT_OPCODE) | (d->is_json ? 0 : TONGS_EVENT_BIT(TONGS_EVENT_FINDING));
    if (!d->is_json) return;
    put(d->out, "{\"path\":");
    put_json_string(d->out, path);
    put(d->out, ",\"opcodes\":[");
}

void disassembly_end(disassembly *d, const tongs_report *report) {
    sink *out = d->out;
    if (d->is_json) {
        put(out, "],");
        put_result_members(out, &(scan_result){.report = report});
        put(out, "}\n");
        return;
    }
    tongs_verdict verdict = tongs_report_verdict(report);
    if (d->has_lines) put_char(out, '\n');
    put_styled(out, verdict_style(verdict), tongs_verdict_name(verdict));
    put(out, " (");
    put(out, tongs_report_format(report));
    put(out, "), ");
    put_counted(out, d->count, "opcode");
    put_char(out, '\n');
}
