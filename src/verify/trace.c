#include "verify/trace.h"

/* The event for what an opcode spells out, if the caller wants one; else TONGS_EVENT_OPCODE. */
static tongs_event_kind kind_of_data(const tongs_report *r, const seen_opcode *seen) {
    if (!seen->is_data) return TONGS_EVENT_OPCODE;
    if (kind_of(seen->operand) == TONGS_TEXT)
        return report_wants(r, TONGS_EVENT_TEXT) ? TONGS_EVENT_TEXT : TONGS_EVENT_OPCODE;
    return is_bytes(seen->operand) && report_wants(r, TONGS_EVENT_BYTES) ? TONGS_EVENT_BYTES : TONGS_EVENT_OPCODE;
}

static void raise_events(tongs_report *r, const seen_opcode *seen) {
    const value *operand = exists(seen->operand) ? &seen->operand : NULL;
    tongs_text name = published(span_of(seen->name));
    report_event(r, (tongs_event){TONGS_EVENT_OPCODE, .offset = seen->offset, .name = name, .value = operand});
    tongs_event_kind kind = kind_of_data(r, seen);
    if (kind != TONGS_EVENT_OPCODE) report_event(r, (tongs_event){kind, .offset = seen->offset, .value = operand});
}

bool trace_opcode(trace *t, tongs_report *r, const seen_opcode *seen, bool counts, tongs_error *error) {
    if (!report_wants(r, TONGS_EVENT_OPCODE) && kind_of_data(r, seen) == TONGS_EVENT_OPCODE) return true;
    if (!counts) return VECTOR_PUSH(r->arena.budget, &t->postponed, *seen, error);
    raise_events(r, seen);
    return budget_check_deadline(r->arena.budget, error);
}

void trace_show_opcodes(trace *t, tongs_report *r) {
    for (size_t i = 0; i < t->postponed.count; i++) t->postponed.items[i].is_data = false;
    trace_catch_up(t, r, UINT64_MAX);
}

void trace_catch_up(trace *t, tongs_report *r, uint64_t offset) {
    for (; t->raised < t->postponed.count && t->postponed.items[t->raised].offset <= offset; t->raised++)
        raise_events(r, &t->postponed.items[t->raised]);
}
