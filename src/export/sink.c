#include "export/sink.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum { STEPS_PER_CHARGE = 4096 };

sink sink_new(char *buffer, size_t capacity, sink_drain *drain, void *user) {
    return (sink){.buffer = buffer,
                  .capacity = capacity,
                  .drain = drain,
                  .user = user,
                  .max_output = UINT64_MAX,
                  .max_scratch = UINT64_MAX,
                  .columns = 80};
}

bool set_failure(tongs_error *error, tongs_status status, const char *format, ...) {
    if (error->status != TONGS_OK) return false;
    *error = (tongs_error){.status = status};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    return false;
}

static void pay_steps(sink *out) {
    uint64_t unpaid = sink_steps(out) - out->steps_paid;
    if (unpaid < STEPS_PER_CHARGE || out->error.status != TONGS_OK) return;
    out->steps_paid += unpaid;
    (void)tongs_document_charge(out->payer, unpaid, &out->error);
}

bool sink_ok(sink *out) {
    if (sink_cost(out) > out->max_output)
        set_failure(&out->error, TONGS_E_LIMIT, "the output would pass %" PRIu64 " bytes; raise --max-output",
                    out->max_output);
    if (out->payer != NULL) pay_steps(out);
    return out->error.status == TONGS_OK;
}

bool sink_flush(sink *out) {
    bool ok = sink_ok(out);
    if (ok && out->drain != NULL && out->used > 0) ok = out->drain(out->user, out->buffer, out->used, &out->error);
    out->passed += out->used;
    out->used = 0;
    return ok;
}

bool can_afford_second_pass(const tongs_document *document, uint64_t steps_before, tongs_error *error) {
    uint64_t left = tongs_document_steps_left(document);
    return left >= steps_before / 2 ||
           set_failure(error, TONGS_E_LIMIT, "printing needs more steps than the file's size earns; raise --max-work");
}

/* Pays for writing what has been measured, so that the budget does not run out once output has begun. */
static void pay_in_advance(sink *out, uint64_t steps_before) {
    const tongs_document *payer = out->payer;
    out->payer = NULL;
    if (tongs_document_charge_output(payer, sink_size(out), &out->error) == TONGS_OK && out->passed > 0 &&
        can_afford_second_pass(payer, steps_before, &out->error))
        (void)tongs_document_charge(payer, out->steps_paid, &out->error);
}

bool sink_render(sink *out, void (*writer)(sink *out, const void *subject), const void *subject) {
    sink_drain *drain = out->drain;
    uint64_t steps_before = out->payer != NULL ? tongs_document_steps_left(out->payer) : 0;
    out->drain = NULL;
    writer(out, subject);
    out->drain = drain;
    if (sink_ok(out) && out->payer != NULL) pay_in_advance(out, steps_before);
    if (sink_ok(out) && out->passed > 0) {
        out->used = 0;
        out->passed = out->effort = 0;
        writer(out, subject);
    }
    return sink_flush(out);
}

void put_overflow(sink *out, const char *data, size_t size) {
    while (size > 0) {
        if (out->used == out->capacity && !sink_flush(out)) return;
        size_t room = out->capacity - out->used;
        size_t part = size < room ? size : room;
        memcpy(out->buffer + out->used, data, part);
        out->used += part;
        data += part;
        size -= part;
    }
}

void put_many_spaces(sink *out, size_t count) {
    char spaces[FEW_SPACES];
    memset(spaces, ' ', sizeof spaces);
    for (; count > sizeof spaces; count -= sizeof spaces) put_bytes(out, spaces, sizeof spaces);
    put_bytes(out, spaces, count);
}

void put_style(sink *out, style look) {
    static const char *const sequences[] = {
        [STYLE_PLAIN] = "\033[0m",   [STYLE_BOLD] = "\033[1m",   [STYLE_DIM] = "\033[2m",
        [STYLE_RED] = "\033[1;31m",  [STYLE_GREEN] = "\033[32m", [STYLE_YELLOW] = "\033[33m",
        [STYLE_MAGENTA] = "\033[35m"};
    if (out->colour) put(out, sequences[look]);
}

void put_styled(sink *out, style look, const char *text) {
    put_style(out, look);
    put(out, text);
    put_style(out, STYLE_PLAIN);
}
