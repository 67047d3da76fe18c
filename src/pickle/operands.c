/* Numbers, text and bytes as the input spells them. */
#include "pickle/operands.h"

#include "pickle/numerals.h"

static value refuse(machine *m, const char *cause) {
    (void)FAULT(m, "%s", cause);
    return NO_VALUE;
}

static value doubted(machine *m, value v, const char *cause) {
    if (!exists(v) || !machine_doubt(m, DOUBT_FOLLOWED, cause)) return NO_VALUE;
    return v;
}

/* The C unpickler tries strtol first, which takes a leading 0 for octal, and empty text for 0. */
static value parse_int_line(machine *m, span line, bool cut_at_nul) {
    if (cut_at_nul && line.size == 0) return value_small(0);
    if (span_is(line, "00") || span_is(line, "01")) return value_bool(line.data[1] == '1');
    value number = parse_integer(m->heap, line, 0, m->error);
    bool ends_in_digit = line.size > 0 && is_digit(line.data[line.size - 1]);
    if (!exists(number) && m->error->status == TONGS_E_MALFORMED && ends_in_digit)
        return doubted(m, parse_integer(m->heap, line, 8, m->error),
                       "INT is octal to one unpickler, and wrong to the other");
    if (line.size == 2 && ends_in_digit && (is_same(number, value_small(0)) || is_same(number, value_small(1))))
        return doubted(m, number, "INT is a bool to one unpickler, and an int to the other");
    return number;
}

static value parse_float_line(machine *m, span line) {
    enum { STEPS_PER_FLOAT = 48 };
    double real;
    bool plain;
    if (!budget_use(m->heap->arena.budget, STEPS_PER_FLOAT, m->error)) return NO_VALUE;
    if (!parse_float(line, &real, &plain)) return refuse(m, "FLOAT is not followed by a number");
    value number = make_float(m->heap, real, m->error);
    if (plain) return number;
    if (span_ends(line, SPAN("\r"))) return doubted(m, number, "FLOAT ends in CR: the pickle's line ends were changed");
    return doubted(m, number, "only one of the unpicklers takes this FLOAT");
}

static value parse_memo_index(machine *m, span line) {
    value index = parse_integer(m->heap, line, 10, m->error);
    if (kind_of(index) == TONGS_BIG_INT) {
        if (!machine_doubt(m, DOUBT_UNFOLLOWED, "only one of the unpicklers takes so large a memo index"))
            return NO_VALUE;
        return refuse(m, "a memo index is too large");
    }
    if (int_of(index) < 0) return refuse(m, "a memo index is negative");
    return index;
}

static value parse_number_line(machine *m, opcode code, span whole) {
    span rest = whole, line = span_cut(&rest, '\0');
    bool cut = line.size < whole.size;
    if (code == OP_LONG && !cut && span_ends(line, SPAN("L"))) line.size--;
    value number;
    switch (code) {
    case OP_INT: number = parse_int_line(m, line, cut); break;
    case OP_LONG: number = parse_integer(m->heap, line, 0, m->error); break;
    case OP_FLOAT: number = parse_float_line(m, line); break;
    default: number = parse_memo_index(m, line); break;
    }
    if (cut) return doubted(m, number, "a number holds a NUL, which only one of the unpicklers takes");
    return number;
}

static value mark_python_2(value v) {
    if (!exists(v)) return v;
    node_of(v)->flags |= NODE_PYTHON_2;
    if ((node_of(v)->flags & NODE_OUTSIDE) == 0 && utf8_valid(inline_bytes(v), false)) node_of(v)->kind = TONGS_TEXT;
    return v;
}

/* Decodes what follows a backslash in a bytes literal. Gives -1 if the backslash stands for itself. */
static bool string_escape(cursor *c, int *byte) {
    static const char letters[] = "\\'\"abfnrtv", meanings[] = "\\'\"\a\b\f\n\r\t\v";
    uint32_t code = 0;
    if (c->left == 0) return false;
    const char *letter = memchr(letters, cursor_peek(c), sizeof letters - 1);
    if (letter != NULL) {
        cursor_skip(c, 1);
        code = (uint8_t)meanings[letter - letters];
    } else if (cursor_accept(c, 'x')) {
        if (!cursor_hex(c, 2, &code)) return false;
    } else {
        int digits = 0;
        for (; digits < 3 && cursor_peek(c) >= '0' && cursor_peek(c) <= '7'; digits++)
            code = code * 8 + (uint32_t)(cursor_next(c) - '0');
        if (digits == 0) {
            *byte = -1;
            return true;
        }
    }
    *byte = (int)(code & 0xFF);
    return true;
}

static bool is_quoted(span line) {
    if (line.size < 2 || line.data[0] != line.data[line.size - 1]) return false;
    return line.data[0] == '"' || line.data[0] == '\'';
}

static value parse_string_line(machine *m, span line) {
    if (span_ends(line, SPAN("\r"))) return refuse(m, "STRING ends in CR: the pickle's line ends were changed");
    if (!is_quoted(line)) return refuse(m, "STRING is not quoted");
    cursor c = span_cursor((span){line.data + 1, line.size - 2});
    inline_node *n = inline_new(m->heap, TONGS_BYTES, c.left, m->error);
    if (n == NULL) return NO_VALUE;
    size_t size = 0;
    while (c.left > 0) {
        int byte = cursor_next(&c);
        if (byte == '\\' && !string_escape(&c, &byte)) return refuse(m, "STRING has a broken escape");
        n->data[size++] = (char)(byte < 0 ? '\\' : byte);
    }
    return mark_python_2(inline_finish(n, size));
}

static value parse_unicode_line(machine *m, span line) {
    uint64_t room = line.size;
    for (size_t i = 0; i < line.size; i++) room += (uint8_t)line.data[i] >> 7;
    inline_node *n = inline_new(m->heap, TONGS_TEXT, room, m->error);
    if (n == NULL) return NO_VALUE;
    size_t size = 0;
    for (cursor c = span_cursor(line); c.left > 0;) {
        uint32_t code = (uint32_t)cursor_next(&c);
        if (code == '\\' && c.left > 0) {
            code = (uint32_t)cursor_next(&c);
            if (code != 'u' && code != 'U')
                n->data[size++] = '\\';
            else if (!cursor_hex(&c, code == 'u' ? 4 : 8, &code) || code > 0x10FFFF)
                return refuse(m, "UNICODE has a broken escape");
        }
        size += utf8_put(code, n->data + size);
    }
    return inline_finish(n, size);
}

value read_line_operand(machine *m, opcode code) {
    span line;
    if (!stream_line(m->in, &line, m->error)) return NO_VALUE;
    if (code == OP_STRING) return parse_string_line(m, line);
    if (code == OP_UNICODE) return parse_unicode_line(m, line);
    return parse_number_line(m, code, line);
}

static inline value copy_in(machine *m, tongs_kind kind, uint64_t size) {
    stream *in = m->in;
    if (size <= (uint64_t)(in->end - in->at)) {
        in->at += size;
        return make_inline(m->heap, kind, (span){(const char *)in->at - size, (size_t)size}, m->error);
    }
    if (!stream_has(in, size, m->error)) return NO_VALUE;
    inline_node *n = inline_new(m->heap, kind, size, m->error);
    if (n == NULL || !stream_copy(in, n->data, (size_t)size, m->error)) return NO_VALUE;
    return value_of(n);
}

FLATTENED value read_text(machine *m, uint64_t size) {
    value text = copy_in(m, TONGS_TEXT, size);
    if (!exists(text) || is_ascii(inline_bytes(text)) || utf8_valid(inline_bytes(text), true)) return text;
    if (m->setup->dialect == DIALECT_PYTHON) return refuse(m, "text is not valid UTF-8");
    node_of(text)->kind = TONGS_BYTES;
    return text;
}

static value read_bytes(machine *m, tongs_kind kind, uint64_t size) {
    if (size < SMALLEST_OUTSIDE) return copy_in(m, kind, size);
    extent bytes;
    if (!stream_skip(m->in, size, &bytes, m->error)) return NO_VALUE;
    return make_outside(m->heap, kind, bytes, m->error);
}

/* Python 2 wrote text and arrays alike. A long string is loaded only if it starts as text does. */
static value read_python_2_string(machine *m, uint64_t size) {
    bool reads_as_text = size >= SMALLEST_OUTSIDE && size <= stream_left(m->in);
    if (reads_as_text) {
        if (!stream_fill(m->in, SMALLEST_OUTSIDE, m->error)) return NO_VALUE;
        for (cursor c = {m->in->at, SMALLEST_OUTSIDE, 0}; reads_as_text && c.left >= 4;)
            reads_as_text = utf8_next(&c) > 0;
    }
    return mark_python_2(reads_as_text ? copy_in(m, TONGS_BYTES, size) : read_bytes(m, TONGS_BYTES, size));
}

static value read_long(machine *m, uint64_t size) {
    cursor bytes;
    if (!stream_take(m->in, size, &bytes, m->error)) return NO_VALUE;
    return make_long(m->heap, cursor_span(bytes), m->error);
}

value read_counted_operand(machine *m, opcode code, uint64_t size) {
    if ((code == OP_LONG4 || code == OP_BINSTRING) && size > INT32_MAX) return refuse(m, "a length is negative");
    if (code == OP_LONG1 || code == OP_LONG4) return read_long(m, size);
    if (code == OP_SHORT_BINSTRING || code == OP_BINSTRING) return read_python_2_string(m, size);
    return read_bytes(m, code == OP_BYTEARRAY8 ? TONGS_BYTEARRAY : TONGS_BYTES, size);
}
