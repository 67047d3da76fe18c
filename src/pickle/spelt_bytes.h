/* Before protocol 3, Python pickles bytes as `_codecs.encode(text, "latin1")`. The text of an array may be too large
 * to hold, so it stays in the file if the opcodes after it give it to that call and to nothing else.
 *
 * Such text is a spelt_node. It is on the stack, in the call's tuple and in the memo, and nowhere else. Whatever the
 * pickle fetches from the memo again is loaded first. */
#ifndef TONGS_PICKLE_SPELT_BYTES_H
#define TONGS_PICKLE_SPELT_BYTES_H

#include "pickle/machine.h"

/* As read_text, for BINUNICODE of SMALLEST_OUTSIDE bytes or more. */
NOINLINE value read_long_text(machine *m, uint32_t size);

static inline bool needs_loading(const machine *m, value v) {
    return m->has_spelt_bytes && spelt_bytes(kind_of(v) == TONGS_TUPLE ? nth(tuple_items(v), 0) : v) != NULL;
}

/* A copy of the text, or of the call's tuple, that is all in memory. */
COLD value load_spelt(machine *m, value v);

#endif
