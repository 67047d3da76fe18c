#include "pickle/observing.h"

#include "pickle/numerals.h"

#define OBSERVED_ROW(name, byte, operand_bytes, tail, pops, peeks) [byte] = {#name, operand_bytes, tail},
static const struct observed_row {
    const char *name;
    uint8_t operand_bytes, tail;
} rows[256] = {EACH_OPCODE(OBSERVED_ROW)};

/* Whether the opcode does nothing but push its operand. */
static bool spells_a_value(uint8_t byte) {
    if (byte == OP_BININT || byte == OP_BININT1 || byte == OP_BININT2 || byte == OP_BINFLOAT) return true;
    if (rows[byte].tail == TAIL_LINE) return byte != OP_GET && byte != OP_PUT && byte != OP_PERSID;
    return rows[byte].tail == TAIL_BYTES;
}

/* Gives the lines after the opcode, joined by a space. */
static bool peek_lines(machine *m, buffer *joined, tongs_error *error) {
    stream *in = m->in, before = *in;
    budget *b = m->heap->arena.budget;
    bool has_two = rows[*in->at++].tail == TAIL_TWO_LINES;
    span line;
    bool ok = stream_line(in, &line, error) && buffer_add(b, joined, line, error);
    if (ok && has_two)
        ok = buffer_add(b, joined, SPAN(" "), error) && stream_line(in, &line, error) &&
             buffer_add(b, joined, line, error);
    if (in->end == before.end && in->end_offset == before.end_offset) {
        in->at = before.at; /* the window has not moved */
        return ok;
    }
    stream_seek(in, m->opcode_offset);
    return stream_fill(in, 1, error) && ok;
}

static value line_operand(machine *m, uint8_t byte, tongs_error *error) {
    buffer joined = {0};
    value operand = NO_VALUE;
    if (peek_lines(m, &joined, error)) {
        span text = buffer_span(&joined);
        if (byte == OP_GET || byte == OP_PUT)
            operand = parse_integer(m->heap, text, 10, error);
        else
            operand = make_inline(m->heap, utf8_valid(text, true) ? TONGS_TEXT : TONGS_BYTES, text, error);
    }
    VECTOR_FREE(m->heap->arena.budget, &joined);
    return operand;
}

static value number_operand(machine *m, uint8_t byte, tongs_error *error) {
    char bytes[9] = {0}; /* the last keeps the number from being negative */
    memcpy(bytes, m->in->at + 1, rows[byte].operand_bytes);
    return make_long(m->heap, (span){bytes, rows[byte].operand_bytes + (byte == OP_EXT4 ? 0U : 1U)}, error);
}

bool observe_before(machine *m) {
    uint8_t byte = m->in->at[0];
    if (rows[byte].name == NULL || spells_a_value(byte)) return true;
    seen_opcode seen = {rows[byte].name, m->opcode_offset, NO_VALUE, byte == OP_PERSID};
    tongs_error error = {0};
    if (rows[byte].tail != TAIL_NONE) seen.operand = line_operand(m, byte, &error);
    if (rows[byte].operand_bytes > 0) seen.operand = number_operand(m, byte, &error);
    /* An operand that is wrong is the VM's to refuse, if it still has the opcode to run. */
    bool is_only_wrong = error.status == TONGS_E_MALFORMED || error.status == TONGS_E_UNSUPPORTED;
    if (error.status == TONGS_OK || (is_only_wrong && m->in->at != m->in->end))
        return m->setup->observe(m->setup->user, &seen, m->error);
    *m->error = error;
    return false;
}

bool observe_after(machine *m, uint8_t byte, bool has_run) {
    if (!spells_a_value(byte)) return has_run;
    value operand = has_run ? m->stack.items[m->stack.count - 1] : NO_VALUE;
    seen_opcode seen = {rows[byte].name, m->opcode_offset, operand, true};
    return m->setup->observe(m->setup->user, &seen, m->error) && has_run;
}
