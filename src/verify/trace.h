/* The events for a pickle's opcodes, text and bytes. Like its imports, they wait until the attempt counts. */
#ifndef TONGS_VERIFY_TRACE_H
#define TONGS_VERIFY_TRACE_H

#include "pickle/hook.h"
#include "report/report.h"

typedef struct trace {
    VECTOR(seen_opcode) postponed;
    size_t raised; /* how many of those */
} trace;

static inline bool trace_is_wanted(const tongs_report *r) {
    return report_wants(r, TONGS_EVENT_OPCODE) || report_wants(r, TONGS_EVENT_TEXT) ||
           report_wants(r, TONGS_EVENT_BYTES);
}

/* Raises the opcode's events if the attempt `counts`, and else postpones them. */
bool trace_opcode(trace *t, tongs_report *r, const seen_opcode *seen, bool counts, tongs_error *error);
/* For an attempt that does not count, but whose fault the report may quote: raises its opcodes, and nothing else. */
void trace_show_opcodes(trace *t, tongs_report *r);
/* Raises the postponed events as far as the opcode at `offset`. */
void trace_catch_up(trace *t, tongs_report *r, uint64_t offset);

#endif
