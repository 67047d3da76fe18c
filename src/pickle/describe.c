#include "pickle/describe.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEEPEST = 3, MOST_ITEMS = 8, LONGEST_TEXT = 160 };

static void add_quoted(phrase *p, const char *opening, span text) {
    phrase_add(p, span_of(opening));
    phrase_add(p, span_head(text, LONGEST_TEXT));
    phrase_add(p, text.size > LONGEST_TEXT ? SPAN("...\"") : SPAN("\""));
}

static void add_atom(phrase *p, value v) {
    char number[40];
    switch (kind_of(v)) {
    case TONGS_TEXT: add_quoted(p, "\"", text_of(v)); return;
    case TONGS_GLOBAL: phrase_add(p, class_of(v)); return;
    case TONGS_BOOL: phrase_add(p, is_true(v) ? SPAN("True") : SPAN("False")); return;
    case TONGS_INT: (void)snprintf(number, sizeof number, "%" PRId64, int_of(v)); break;
    case TONGS_FLOAT: (void)snprintf(number, sizeof number, "%g", float_of(v)); break;
    case TONGS_BIG_INT: phrase_add(p, SPAN("<a large integer>")); return;
    case TONGS_BYTES:
    case TONGS_BYTEARRAY:
        if ((node_of(v)->flags & NODE_OUTSIDE) == 0) {
            add_quoted(p, "b\"", inline_bytes(v));
            return;
        }
        (void)snprintf(number, sizeof number, "<%" PRIu64 " bytes>", bytes_size(v));
        break;
    case TONGS_OBJECT:
        phrase_add(p, SPAN("<"));
        phrase_add(p, class_of(v).size > 0 ? class_of(v) : SPAN("object"));
        phrase_add(p, SPAN(">"));
        return;
    default: phrase_add(p, SPAN("None")); return;
    }
    phrase_add(p, span_of(number));
}

static const char *brackets_of(value v) {
    switch (kind_of(v)) {
    case TONGS_TUPLE: return "()";
    case TONGS_LIST: return "[]";
    case TONGS_DICT:
    case TONGS_SET:
    case TONGS_FROZENSET: return "{}";
    default: return NULL;
    }
}

static void add_value(phrase *p, value v) {
    struct {
        value container;
        size_t next;
    } open[DEEPEST + 1];
    size_t depth = 0;
    for (;;) {
        if (brackets_of(v) != NULL) {
            phrase_add(p, (span){brackets_of(v), 1});
            open[depth].container = v;
            open[depth++].next = 0;
        } else {
            add_atom(p, v);
        }
        for (v = NO_VALUE; !exists(v);) {
            if (depth == 0 || p->full) return;
            value container = open[depth - 1].container;
            size_t i = open[depth - 1].next++;
            v = nth(contents_of(container), i);
            if (exists(v) && i > 0)
                phrase_add(p, kind_of(container) == TONGS_DICT && i % 2 == 1 ? SPAN(": ") : SPAN(", "));
            if (exists(v) && (i == MOST_ITEMS || depth > DEEPEST)) {
                phrase_add(p, SPAN("..."));
                v = NO_VALUE;
            }
            if (exists(v)) continue;
            phrase_add(p, (span){brackets_of(container) + 1, 1});
            depth--;
        }
    }
}

description describe_call(value target, value arguments) {
    description d;
    phrase p = phrase_start(d.text, sizeof d.text - 3);
    add_value(&p, target);
    if (exists(arguments)) add_value(&p, arguments);
    if (p.full) memcpy(d.text + p.size, "...", 4);
    return d;
}

description describe(value v) { return describe_call(v, NO_VALUE); }
