#include "format/torchscript/range_opcodes.h"

#include "pickle/opcodes.h"
#include "source/stream.h"

/* Even if each tuple starts with a MARK, a list of lines lies beneath fewer than this. */
enum { MOST_MARKS = 8 };

typedef struct opcode_reader {
    stream in;
    tongs_error error;
    uint64_t height; /* of the stack */
    uint64_t memo_count;
    uint64_t marks[MOST_MARKS];
    size_t mark_count;
} opcode_reader;

static bool read_number(opcode_reader *r, unsigned size, uint64_t *number) {
    return stream_number(&r->in, size, number, &r->error);
}

static bool expect_number(opcode_reader *r, unsigned size, uint64_t wanted) {
    uint64_t found;
    return read_number(r, size, &found) && found == wanted;
}

static bool expect_line(opcode_reader *r, const char *wanted) {
    span line;
    return stream_line(&r->in, &line, &r->error) && span_is(line, wanted);
}

static bool skip(opcode_reader *r, uint64_t size) {
    cursor bytes;
    return stream_take(&r->in, size, &bytes, &r->error);
}

static bool read_integer(opcode_reader *r, uint64_t code) {
    switch (code) {
    case OP_BININT1: return skip(r, 1);
    case OP_BININT2: return skip(r, 2);
    case OP_BININT: return skip(r, 4);
    case OP_LONG1: return expect_number(r, 1, 8) && skip(r, 8);
    default: return false;
    }
}

static bool read_atom(opcode_reader *r, uint64_t code) {
    uint64_t size;
    switch (code) {
    case OP_NONE:
    case OP_EMPTY_TUPLE: return true;
    case OP_BINGET: return skip(r, 1);
    case OP_LONG_BINGET: return skip(r, 4);
    case OP_BINUNICODE: return read_number(r, 4, &size) && skip(r, size);
    case OP_GLOBAL: return expect_line(r, "torch.jit._pickle") && expect_line(r, "build_intlist");
    default: return read_integer(r, code);
    }
}

static bool close_mark(opcode_reader *r) {
    if (r->mark_count == 0) return false;
    r->height = r->marks[--r->mark_count];
    return true;
}

/* A list is filled and given to build_intlist at once. The result takes the place of that function. */
static bool read_typed_list(opcode_reader *r) {
    uint64_t code;
    if (!expect_number(r, 1, OP_MARK) || !read_number(r, 1, &code)) return false;
    while (code != OP_APPENDS)
        if (!read_integer(r, code) || !read_number(r, 1, &code)) return false;
    return expect_number(r, 1, OP_TUPLE) && expect_number(r, 1, OP_REDUCE) && close_mark(r);
}

static bool follow_opcode(opcode_reader *r, uint64_t code) {
    switch (code) {
    case OP_MARK:
        if (r->mark_count == MOST_MARKS) return false;
        r->marks[r->mark_count++] = r->height;
        return true;
    case OP_TUPLE:
        if (!close_mark(r)) return false;
        r->height++;
        return true;
    case OP_TUPLE1:
    case OP_TUPLE2:
    case OP_TUPLE3: r->height -= code - OP_TUPLE1; return true;
    case OP_BINPUT: return expect_number(r, 1, r->memo_count++);
    case OP_LONG_BINPUT: return expect_number(r, 4, r->memo_count++);
    case OP_EMPTY_LIST: return read_typed_list(r);
    default: r->height++; return read_atom(r, code);
    }
}

static bool follow_pickle(opcode_reader *r) {
    uint64_t code;
    if (!expect_number(r, 1, OP_PROTO) || !expect_number(r, 1, 2) || !read_number(r, 1, &code)) return false;
    while (code != OP_STOP)
        if (!follow_opcode(r, code) || !read_number(r, 1, &code)) return false;
    return r->height == 1;
}

bool has_range_opcodes(session *s, archive *a, size_t index) {
    extent bytes;
    if (!archive_open(s, a, index, &bytes)) return false;
    opcode_reader r = {.in = stream_start(bytes)};
    bool fits = follow_pickle(&r);
    if (r.error.status != TONGS_OK && r.error.status != TONGS_E_MALFORMED) archive_fault(s, a, index, &r.error);
    stream_finish(&r.in);
    return fits;
}
