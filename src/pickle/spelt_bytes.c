#include "pickle/spelt_bytes.h"

#include "pickle/operands.h"
#include "source/latin1.h"

enum { LONGEST_CALL = 32 };

#define CODEC SPAN("latin1")
#define NO_INDEX UINT64_MAX

/* Passes an opcode with a memo index, in its short or its long form, and gives the index. */
static uint64_t take_index(cursor *c, opcode short_form, opcode long_form) {
    uint64_t index;
    size_t width = cursor_accept(c, (uint8_t)short_form) ? 1 : cursor_accept(c, (uint8_t)long_form) ? 4 : 0;
    return width > 0 && cursor_number(c, width, &index) ? index : NO_INDEX;
}

static uint64_t take_put(cursor *c) { return take_index(c, OP_BINPUT, OP_LONG_BINPUT); }

static bool take_codec(const machine *m, cursor *c, uint64_t index_of_text) {
    uint64_t index = take_index(c, OP_BINGET, OP_LONG_BINGET), size;
    if (index != NO_INDEX)
        return index != index_of_text && span_equal(text_of(memo_get(&m->memo, m->heap->arena.budget, index)), CODEC);
    cursor name;
    if (!cursor_accept(c, OP_BINUNICODE) || !cursor_number(c, 4, &size) || !cursor_split(c, size, &name)) return false;
    take_put(c);
    return span_equal(cursor_span(name), CODEC);
}

/* The bytes stay in the window, so these very opcodes will run. */
static bool goes_on_with_call(const machine *m) {
    cursor c = {m->in->at, (size_t)(m->in->end - m->in->at), 0};
    if (!take_codec(m, &c, take_put(&c)) || !cursor_accept(&c, OP_TUPLE2)) return false;
    take_put(&c);
    return cursor_accept(&c, OP_REDUCE);
}

static value make_spelt(machine *m, source *bytes) {
    if (!heap_own_source(m->heap, bytes, m->error)) return NO_VALUE;
    m->has_spelt_bytes = true;
    spelt_node *n = node_new(m->heap, TONGS_TEXT, sizeof *n, 0, m->error);
    if (n != NULL) *n = (spelt_node){{.kind = TONGS_TEXT, .flags = NODE_OUTSIDE}, .bytes = bytes};
    return value_of(n);
}

value read_long_text(machine *m, uint32_t size) {
    const global_node *callee = m->stack.count > m->floor ? as_global(m->stack.items[m->stack.count - 1]) : NULL;
    if (callee == NULL || !callee->takes_spelt_bytes || size > stream_left(m->in)) return read_text(m, size);
    uint64_t start = stream_offset(m->in);
    source *bytes;
    if (!latin1_take(m->in, size, &bytes, m->error)) return NO_VALUE;
    bool ok = stream_fill(m->in, LONGEST_CALL, m->error);
    if (ok && bytes != NULL && goes_on_with_call(m)) return make_spelt(m, bytes);
    source_release(bytes);
    if (!ok) return NO_VALUE;
    stream_seek(m->in, start);
    return read_text(m, size);
}

static value load_text(machine *m, value spelt) {
    extent text = spelt_bytes(spelt)->beneath;
    inline_node *n = inline_new(m->heap, TONGS_TEXT, text.size, m->error);
    if (n == NULL || !budget_work(m->heap->arena.budget, text.size / 4, m->error) ||
        !extent_read(text, 0, n->data, (size_t)text.size, m->error))
        return NO_VALUE;
    if (utf8_valid(inline_bytes(value_of(n)), true)) return value_of(n);
    error_set(m->error, TONGS_E_IO, 0, "the file has changed since it was opened");
    return NO_VALUE;
}

value load_spelt(machine *m, value v) {
    if (spelt_bytes(v) != NULL) return load_text(m, v);
    value arguments[2] = {load_text(m, tuple_items(v).at[0]), tuple_items(v).at[1]};
    return exists(arguments[0]) ? make_tuple(m->heap, (values){arguments, 2}, m->error) : NO_VALUE;
}
