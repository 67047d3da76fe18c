/* The VM's loop: fetching, frames, the stack and the memo. */
#include <inttypes.h>

#include "pickle/collection.h"
#include "pickle/machine.h"

enum { LONGEST_FETCH = 9, HIGHEST_PROTOCOL = 5 };

#define OPCODE_ROW(name, code, operand_bytes, needs) [code] = {#name, operand_bytes, needs},
static const struct opcode_row {
    const char *name;
    uint8_t operand_bytes, needs;
} opcode_rows[256] = {EACH_OPCODE(OPCODE_ROW)};

bool machine_doubt(machine *m, doubt how, const char *cause) {
    doubted_fault doubted = {.how = how};
    error_set(&doubted.fault, TONGS_E_MALFORMED, m->offset, "%s", cause);
    return machine_act(m, &(action){ACTION_DOUBT, .doubt = &doubted});
}

static bool push(machine *m, value v) {
    return exists(v) && VECTOR_PUSH(m->heap->arena.budget, &m->stack, v, m->error);
}

static inline value top(const machine *m) { return m->stack.items[m->stack.count - 1]; }

/* The items stay readable until the next push. */
static inline values pop(machine *m, size_t count) {
    m->stack.count -= count;
    return (values){m->stack.items + m->stack.count, count};
}

static inline bool pop_to_mark(machine *m, values *items) {
    if (m->outer_floors.count == 0) return FAULT(m, "an opcode needs a MARK, and there is none");
    *items = pop(m, m->stack.count - m->floor);
    m->floor = m->outer_floors.items[--m->outer_floors.count];
    return true;
}

COLD static bool underflow(machine *m, unsigned code) {
    return FAULT(m, "%s needs more items than the stack holds above its last MARK", opcode_rows[code].name);
}

NOINLINE static bool push_marked_collection(machine *m, tongs_kind kind) {
    values items;
    if (!pop_to_mark(m, &items)) return false;
    if (kind == TONGS_DICT && items.count % 2 != 0) return FAULT(m, "DICT has a key without a value");
    return announce_kept(m, items, kind == TONGS_DICT) && push(m, collection_of(m->heap, kind, items, m->error));
}

static inline bool insert_marked(machine *m, opcode code, action_kind kind) {
    values items;
    if (!pop_to_mark(m, &items)) return false;
    if (m->stack.count == m->floor) return underflow(m, code);
    /* pickle.py assigns the whole pairs before it notices the odd one. */
    size_t odd = kind == ACTION_ASSIGN ? items.count % 2 : 0;
    items.count -= odd;
    return insert_items(m, kind, top(m), items) && (odd == 0 || FAULT(m, "SETITEMS has a key without a value"));
}

static inline bool insert_popped(machine *m, action_kind kind, size_t count) {
    values items = pop(m, count);
    return insert_items(m, kind, top(m), items);
}

/* INST has imported `target`; OBJ finds it after the mark. */
NOINLINE static bool instantiate(machine *m, value target) {
    values items;
    if (!pop_to_mark(m, &items)) return false;
    if (!exists(target)) {
        if (items.count == 0) return underflow(m, OP_OBJ);
        target = items.at[0];
        items = values_after(items, 1);
    }
    value arguments = make_tuple(m->heap, items, m->error);
    return exists(arguments) && push(m, invoke(m, ACTION_CALL, target, arguments, NO_VALUE));
}

static bool recall(machine *m, uint64_t index) {
    value stored = memo_get(&m->memo, m->heap->arena.budget, index);
    return exists(stored) ? push(m, stored) : FAULT(m, "memo index %" PRIu64 " was never stored", index);
}

static bool remember(machine *m, uint64_t index) {
    return memo_put(&m->memo, &m->heap->arena, index, top(m), m->error);
}

NOINLINE static bool use_memo_by_line(machine *m, opcode code) {
    value index = read_line_operand(m, code);
    return exists(index) &&
           (code == OP_GET ? recall(m, (uint64_t)int_of(index)) : remember(m, (uint64_t)int_of(index)));
}

/* Called once the input has reached the end of the frame. */
NOINLINE static bool leave_frame(machine *m) {
    bool crossed = stream_offset(m->in) > m->frame_end;
    m->frame_end = NO_FRAME;
    return !crossed || machine_doubt(m, DOUBT_UNFOLLOWED, "an operand crosses the end of its frame");
}

NOINLINE static bool enter_frame(machine *m, uint64_t size) {
    if (stream_offset(m->in) >= m->frame_end && !leave_frame(m)) return false;
    if (size > INT64_MAX) return FAULT(m, "a frame is longer than any file");
    if (m->frame_end != NO_FRAME) return machine_doubt(m, DOUBT_UNFOLLOWED, "a frame starts inside another");
    if (size > stream_left(m->in)) return machine_doubt(m, DOUBT_FAINT, "truncated: a frame is longer than the input");
    m->frame_end = stream_offset(m->in) + size;
    return true;
}

NOINLINE static bool stop(machine *m) {
    uint64_t here = stream_offset(m->in);
    /* A file is left after the STOP or after the frame, as its buffering has it, so the next pickle has two starts. */
    if (here < m->frame_end && m->frame_end < m->in->over.size &&
        !machine_doubt(m, DOUBT_UNFOLLOWED, "a pickle stops inside a frame, and more bytes follow"))
        return false;
    value result = top(m);
    return announce_kept(m, (values){&result, 1}, false);
}

NOINLINE static bool mark_read_only(machine *m) {
    return is_bytes(top(m)) || kind_of(top(m)) == TONGS_OBJECT || FAULT(m, "READONLY_BUFFER is not given a buffer");
}

static inline value float_from_big_endian(machine *m, uint64_t operand) {
    uint8_t bytes[8];
    store_le(bytes, operand, sizeof bytes);
    uint64_t bits = load_be(bytes, sizeof bytes);
    double real;
    memcpy(&real, &bits, sizeof real);
    return make_float(m->heap, real, m->error);
}

static inline int64_t signed_in(uint64_t operand, unsigned bits) {
    uint64_t sign = UINT64_C(1) << (bits - 1);
    return (int64_t)(operand ^ sign) - (int64_t)sign;
}

/* The stack is known to hold what the opcode needs. */
static bool execute(machine *m, opcode code, uint64_t operand) {
    heap *h = m->heap;
    values items;
    switch (code) {
    case OP_NONE: return push(m, NONE_VALUE);
    case OP_NEWTRUE: return push(m, value_bool(true));
    case OP_NEWFALSE: return push(m, value_bool(false));
    case OP_BININT: return push(m, value_small(signed_in(operand, 32)));
    case OP_BININT1:
        return push(m,
                    value_small(m->setup->dialect == DIALECT_EARLY_SCRIPT ? signed_in(operand, 8) : (int64_t)operand));
    case OP_BININT2: return push(m, value_small((int64_t)operand));
    case OP_BINFLOAT: return push(m, float_from_big_endian(m, operand));
    case OP_INT:
    case OP_LONG:
    case OP_FLOAT:
    case OP_STRING:
    case OP_UNICODE: return push(m, read_line_operand(m, code));
    case OP_SHORT_BINUNICODE:
    case OP_BINUNICODE:
    case OP_BINUNICODE8: return push(m, read_text(m, operand));
    case OP_LONG1:
    case OP_LONG4:
    case OP_SHORT_BINSTRING:
    case OP_BINSTRING:
    case OP_SHORT_BINBYTES:
    case OP_BINBYTES:
    case OP_BINBYTES8:
    case OP_BYTEARRAY8: return push(m, read_counted_operand(m, code, operand));
    case OP_NEXT_BUFFER:
        return machine_doubt(m, DOUBT_FAINT, "the pickle needs an out-of-band buffer, which is not in the file") &&
               push(m, make_inline(h, TONGS_BYTES, SPAN(""), m->error));
    case OP_READONLY_BUFFER: return mark_read_only(m);

    case OP_EMPTY_TUPLE:
        if (!exists(m->empty_tuple)) m->empty_tuple = make_tuple(h, (values){0}, m->error);
        return push(m, m->empty_tuple);
    case OP_TUPLE: return pop_to_mark(m, &items) && push(m, make_tuple(h, items, m->error));
    case OP_TUPLE1:
    case OP_TUPLE2:
    case OP_TUPLE3: return push(m, make_tuple(h, pop(m, opcode_rows[code].needs), m->error));
    case OP_EMPTY_LIST: return push(m, make_collection(h, TONGS_LIST, m->error));
    case OP_EMPTY_DICT: return push(m, make_collection(h, TONGS_DICT, m->error));
    case OP_EMPTY_SET: return push(m, make_collection(h, TONGS_SET, m->error));
    case OP_LIST: return push_marked_collection(m, TONGS_LIST);
    case OP_DICT: return push_marked_collection(m, TONGS_DICT);
    case OP_FROZENSET: return push_marked_collection(m, TONGS_FROZENSET);
    case OP_APPEND: return insert_popped(m, ACTION_APPEND, 1);
    case OP_SETITEM: return insert_popped(m, ACTION_ASSIGN, 2);
    case OP_APPENDS: return insert_marked(m, code, ACTION_APPEND);
    case OP_SETITEMS: return insert_marked(m, code, ACTION_ASSIGN);
    case OP_ADDITEMS: return insert_marked(m, code, ACTION_ADD);

    case OP_MARK:
        if (!VECTOR_PUSH(h->arena.budget, &m->outer_floors, m->floor, m->error)) return false;
        m->floor = m->stack.count;
        return true;
    case OP_POP:
        if (m->stack.count == m->floor) return m->outer_floors.count > 0 ? pop_to_mark(m, &items) : underflow(m, code);
        items = pop(m, 1);
        return kind_of(items.at[0]) != TONGS_OBJECT || machine_act(m, &(action){ACTION_DROPPED, .given = items.at[0]});
    case OP_POP_MARK: return pop_to_mark(m, &items);
    case OP_DUP: return push(m, top(m));
    case OP_GET:
    case OP_PUT: return use_memo_by_line(m, code);
    case OP_BINGET:
    case OP_LONG_BINGET: return recall(m, operand);
    case OP_BINPUT:
    case OP_LONG_BINPUT: return remember(m, operand);
    case OP_MEMOIZE: return remember(m, m->memo.occupied);

    case OP_GLOBAL: return push(m, import_from_lines(m));
    case OP_STACK_GLOBAL: items = pop(m, 2); return push(m, import_from_stack(m, items.at[0], items.at[1]));
    case OP_EXT1:
    case OP_EXT2:
    case OP_EXT4: return push(m, import_extension(m, signed_in(operand, 32)));
    case OP_INST: {
        value target = import_from_lines(m);
        return exists(target) && instantiate(m, target);
    }
    case OP_OBJ: return instantiate(m, NO_VALUE);
    case OP_REDUCE:
    case OP_NEWOBJ:
    case OP_NEWOBJ_EX:
        items = pop(m, opcode_rows[code].needs);
        return push(m,
                    invoke(m, code == OP_REDUCE ? ACTION_CALL : ACTION_NEW, items.at[0], items.at[1], nth(items, 2)));
    case OP_BUILD: items = pop(m, 2); return push(m, build(m, items.at[0], items.at[1]));
    case OP_PERSID: return push(m, load_persistent(m, NO_VALUE));
    case OP_BINPERSID: return push(m, load_persistent(m, pop(m, 1).at[0]));

    case OP_PROTO:
        m->protocol = (unsigned)operand;
        return operand <= HIGHEST_PROTOCOL || FAULT(m, "pickle protocol %u is not known", m->protocol);
    case OP_FRAME: return enter_frame(m, operand);
    case OP_STOP: return stop(m);
    }
    return false;
}

/* The loop has a copy of this for each opcode, in which the compiler folds the row and the switch away. */
static bool step(machine *m, opcode code, const uint8_t *operand) {
    const struct opcode_row *row = &opcode_rows[code];
    if (m->stack.count - m->floor < row->needs) return underflow(m, code);
    uint64_t mask = row->operand_bytes == 8 ? UINT64_MAX : (UINT64_C(1) << 8 * row->operand_bytes) - 1;
    return execute(m, code, load_le64(operand) & mask);
}

/* Whether the opcode is sure to leave the input and the frame alone. */
static bool keeps_place(opcode code) {
    switch (code) {
    case OP_NONE:
    case OP_NEWTRUE:
    case OP_NEWFALSE:
    case OP_BININT:
    case OP_BININT1:
    case OP_BININT2:
    case OP_BINFLOAT:
    case OP_EMPTY_TUPLE:
    case OP_TUPLE:
    case OP_TUPLE1:
    case OP_TUPLE2:
    case OP_TUPLE3:
    case OP_EMPTY_LIST:
    case OP_EMPTY_DICT:
    case OP_MARK:
    case OP_BINGET:
    case OP_LONG_BINGET:
    case OP_BINPUT:
    case OP_LONG_BINPUT:
    case OP_MEMOIZE: return true;
    default: return false;
    }
}

/* At the end of a stretch, copies the opcode and its operand to where a whole word can be loaded. */
NOINLINE static bool fetch_near_end(machine *m, uint8_t padded[LONGEST_FETCH]) {
    if (!stream_fill(m->in, LONGEST_FETCH, m->error)) return false;
    size_t held = (size_t)smaller((size_t)(m->in->end - m->in->at), LONGEST_FETCH);
    memset(padded, 0, LONGEST_FETCH);
    memcpy(padded, m->in->at, held);
    return held > opcode_rows[padded[0]].operand_bytes || FAULT(m, "truncated: the pickle ends before its STOP");
}

/* An opcode that starts before this ends, with its fixed operand, inside both the window and the frame. */
static inline const uint8_t *end_of_stretch(const machine *m) {
    uint64_t in_frame = m->frame_end - smaller(m->frame_end, stream_offset(m->in));
    uint64_t left = smaller((uint64_t)(m->in->end - m->in->at), in_frame);
    return m->in->at + (left - smaller(left, LONGEST_FETCH));
}

/* Tells the stream and the machine of the opcode at `at`, which has `size` bytes. */
static inline void take_place(machine *m, const uint8_t *at, size_t size) {
    m->in->at = at;
    m->offset = stream_offset(m->in);
    m->in->at += size;
}

COLD static bool refuse_byte(machine *m, const uint8_t *at, unsigned byte) {
    take_place(m, at, 0);
    return FAULT(m, "byte 0x%02x is not a pickle opcode", byte);
}

/* The place is kept in `at` alone for as long as the opcodes keep it. vm_run puts it into their errors. */
NOINLINE FLATTENED static bool run(machine *m) {
    uint8_t padded[LONGEST_FETCH];
    for (const uint8_t *at = m->in->at, *end = at;;) {
        const uint8_t *fetched = at;
        if (at >= end) {
            m->in->at = at;
            if (stream_offset(m->in) >= m->frame_end && !leave_frame(m)) return false;
            m->offset = stream_offset(m->in);
            if (!fetch_near_end(m, padded)) return false;
            fetched = padded;
            at = m->in->at;
            end = end_of_stretch(m);
        }
#define OPCODE_CASE(name, code, operand_bytes, needs)                                                                  \
    case code:                                                                                                         \
        if (!keeps_place(OP_##name)) take_place(m, at, 1 + (operand_bytes));                                           \
        if (!step(m, OP_##name, fetched + 1)) {                                                                        \
            if (keeps_place(OP_##name)) take_place(m, at, 1 + (operand_bytes));                                        \
            return false;                                                                                              \
        }                                                                                                              \
        if (OP_##name == OP_STOP) return true;                                                                         \
        at = keeps_place(OP_##name) ? at + 1 + (operand_bytes) : m->in->at;                                            \
        if (!keeps_place(OP_##name)) end = end_of_stretch(m);                                                          \
        break;
        switch (fetched[0]) {
            EACH_OPCODE(OPCODE_CASE)
        /* With both ends as cases of their own, the jump needs no test of its range. */
        case 0x00: return refuse_byte(m, at, 0x00);
        case 0xFF: return refuse_byte(m, at, 0xFF);
        default: return refuse_byte(m, at, fetched[0]);
        }
    }
}

bool vm_run(const vm_setup *setup, stream *in, value *result, tongs_error *error) {
    machine m = {.setup = setup, .heap = setup->heap, .in = in, .error = error, .frame_end = NO_FRAME};
    bool ok = VECTOR_RESERVE(m.heap->arena.budget, &m.stack, 1, error) && run(&m);
    *result = ok ? top(&m) : NO_VALUE;
    if (!ok) {
        tongs_error fault = *error;
        fault.offset = m.offset;
        /* An operand that is bad as we read it may be sound to a loader that drops the rest of its frame. */
        if (fault.status != TONGS_E_MALFORMED || stream_offset(in) <= m.frame_end || leave_frame(&m)) *error = fault;
    }
    budget *b = m.heap->arena.budget;
    VECTOR_FREE(b, &m.stack);
    VECTOR_FREE(b, &m.outer_floors);
    memo_free(&m.memo, b);
    return ok;
}
