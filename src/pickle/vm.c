/* The VM's loop: fetching, frames, the stack and the memo. */
#include "pickle/vm.h"

#include <inttypes.h>

#include "pickle/collection.h"
#include "pickle/effects.h"
#include "pickle/lookahead.h"
#include "pickle/machine.h"
#include "pickle/observing.h"
#include "pickle/operands.h"
#include "pickle/spelt_bytes.h"

enum { LONGEST_FETCH = 9, HIGHEST_PROTOCOL = 5 };

#define OPCODE_ROW(name, byte, operand_bytes, tail, pops, peeks) [byte] = {#name, operand_bytes, pops, peeks},
static const struct opcode_row {
    const char *name;
    uint8_t operand_bytes, pops, peeks;
} opcode_rows[256] = {EACH_OPCODE(OPCODE_ROW)};

static bool push(machine *m, value v) {
    return exists(v) && VECTOR_PUSH(m->heap->arena.budget, &m->stack, v, m->error);
}

static inline value top(const machine *m) { return m->stack.items[m->stack.count - 1]; }

static inline size_t count_above_mark(const machine *m) { return m->stack.count - m->floor; }

/* The items stay readable until the next push. */
static inline values pop(machine *m, size_t count) {
    m->stack.count -= count;
    return (values){m->stack.items + m->stack.count, count};
}

static inline bool pop_to_mark(machine *m, values *items) {
    if (m->outer_floors.count == 0) return FAULT(m, "an opcode needs a MARK, and there is none");
    *items = pop(m, count_above_mark(m));
    m->floor = m->outer_floors.items[--m->outer_floors.count];
    return true;
}

COLD static bool underflow(machine *m, opcode code) {
    return FAULT(m, "%s needs more items than the stack holds above its last MARK", opcode_rows[code].name);
}

static bool push_mark(machine *m) {
    if (!VECTOR_PUSH(m->heap->arena.budget, &m->outer_floors, m->floor, m->error)) return false;
    m->floor = m->stack.count;
    return true;
}

static bool drop_item_or_mark(machine *m) {
    values items;
    if (count_above_mark(m) == 0) {
        if (m->outer_floors.count == 0) return underflow(m, OP_POP);
        return pop_to_mark(m, &items);
    }
    items = pop(m, 1);
    if (kind_of(items.at[0]) != TONGS_OBJECT) return true;
    return machine_act(m, &(action){ACTION_DROPPED, .given = items.at[0]});
}

NOINLINE static bool push_collection(machine *m, tongs_kind kind, values items) {
    if (kind == TONGS_DICT && items.count % 2 != 0) return FAULT(m, "DICT has a key without a value");
    return announce_keys(m, kind, items) && push(m, collection_of(m->heap, kind, items, m->error));
}

static bool assign_items(machine *m, values items) {
    /* pickle.py assigns the whole pairs before it notices the odd one. */
    size_t odd = items.count % 2;
    items.count -= odd;
    if (!insert_items(m, ACTION_ASSIGN, top(m), items)) return false;
    if (odd != 0) return FAULT(m, "SETITEMS has a key without a value");
    return true;
}

NOINLINE static bool instantiate(machine *m, value target, values items) {
    value arguments = make_tuple(m->heap, items, m->error);
    return exists(arguments) && push(m, invoke(m, ACTION_CALL, target, arguments, NO_VALUE));
}

static bool import_and_instantiate(machine *m) {
    value target = import_from_lines(m);
    values items;
    if (!exists(target) || !pop_to_mark(m, &items)) return false;
    return instantiate(m, target, items);
}

static bool recall(machine *m, uint64_t index) {
    value stored = memo_get(&m->memo, m->heap->arena.budget, index);
    if (!exists(stored)) return FAULT(m, "memo index %" PRIu64 " was never stored", index);
    if (needs_loading(m, stored)) {
        stored = load_spelt(m, stored);
        if (!exists(stored) || !memo_put_anywhere(&m->memo, &m->heap->arena, index, stored, m->error)) return false;
    }
    return push(m, stored);
}

static bool remember(machine *m, uint64_t index) {
    if (memo_passes_over(&m->memo, index)) return true;
    if (memo_is_full(&m->memo) && !look_ahead(m)) return false;
    return memo_put(&m->memo, &m->heap->arena, index, share(top(m)), m->error);
}

NOINLINE static bool use_memo_by_line(machine *m, opcode code) {
    value index = read_line_operand(m, code);
    if (!exists(index)) return false;
    if (code == OP_GET) return recall(m, (uint64_t)int_of(index));
    return remember(m, (uint64_t)int_of(index));
}

static bool set_protocol(machine *m, uint64_t protocol) {
    m->protocol = (unsigned)protocol;
    if (protocol > HIGHEST_PROTOCOL) return FAULT(m, "pickle protocol %u is not known", m->protocol);
    return true;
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
    bool has_two_starts = here < m->frame_end && m->frame_end < m->in->over.size;
    return !has_two_starts ||
           machine_doubt(m, DOUBT_UNFOLLOWED, "a pickle stops inside a frame, and more bytes follow");
}

NOINLINE static bool mark_read_only(machine *m) {
    if (is_bytes(top(m))) return true;
    if (kind_of(top(m)) == TONGS_OBJECT) return machine_act(m, &(action){ACTION_VIEW, .given = top(m)});
    return FAULT(m, "READONLY_BUFFER is not given a buffer");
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

/* What each opcode does. It is given the operand and the popped items of its row, and reads its own tail. */
static bool execute(machine *m, opcode code, uint64_t operand, values items) {
    heap *h = m->heap;
    switch (code) {
    case OP_NONE: return push(m, NONE_VALUE);
    case OP_NEWTRUE: return push(m, value_bool(true));
    case OP_NEWFALSE: return push(m, value_bool(false));
    case OP_BININT: return push(m, value_small(signed_in(operand, 32)));
    case OP_BININT1:
        if (m->setup->dialect == DIALECT_EARLY_SCRIPT) return push(m, value_small(signed_in(operand, 8)));
        return push(m, value_small((int64_t)operand));
    case OP_BININT2: return push(m, value_small((int64_t)operand));
    case OP_BINFLOAT: return push(m, float_from_big_endian(m, operand));
    case OP_INT:
    case OP_LONG:
    case OP_FLOAT:
    case OP_STRING:
    case OP_UNICODE: return push(m, read_line_operand(m, code));
    case OP_BINUNICODE:
        return push(m, operand < SMALLEST_OUTSIDE ? read_text(m, operand) : read_long_text(m, (uint32_t)operand));
    case OP_SHORT_BINUNICODE:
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
        if (!machine_doubt(m, DOUBT_FAINT, "the pickle needs an out-of-band buffer, which is not in the file"))
            return false;
        return push(m, make_inline(h, TONGS_BYTES, SPAN(""), m->error));
    case OP_READONLY_BUFFER: return mark_read_only(m);

    case OP_EMPTY_TUPLE:
        if (!exists(m->empty_tuple)) m->empty_tuple = make_tuple(h, (values){0}, m->error);
        return push(m, m->empty_tuple);
    case OP_TUPLE:
    case OP_TUPLE1:
    case OP_TUPLE2:
    case OP_TUPLE3: return push(m, make_unshared_tuple(&m->spares, h, items, m->error));
    case OP_EMPTY_LIST: return push(m, make_collection(h, TONGS_LIST, m->error));
    case OP_EMPTY_DICT: return push(m, make_collection(h, TONGS_DICT, m->error));
    case OP_EMPTY_SET: return push(m, make_collection(h, TONGS_SET, m->error));
    case OP_LIST: return push_collection(m, TONGS_LIST, items);
    case OP_DICT: return push_collection(m, TONGS_DICT, items);
    case OP_FROZENSET: return push_collection(m, TONGS_FROZENSET, items);
    case OP_APPEND:
    case OP_APPENDS: return insert_items(m, ACTION_APPEND, top(m), items);
    case OP_SETITEM:
    case OP_SETITEMS: return assign_items(m, items);
    case OP_ADDITEMS: return insert_items(m, ACTION_ADD, top(m), items);

    case OP_MARK: return push_mark(m);
    case OP_POP: return drop_item_or_mark(m);
    case OP_POP_MARK: return true;
    case OP_DUP: return push(m, share(top(m)));
    case OP_GET:
    case OP_PUT: return use_memo_by_line(m, code);
    case OP_BINGET:
    case OP_LONG_BINGET: return recall(m, operand);
    case OP_BINPUT:
    case OP_LONG_BINPUT: return remember(m, operand);
    case OP_MEMOIZE: return remember(m, m->memo.occupied);

    case OP_GLOBAL: return push(m, import_from_lines(m));
    case OP_STACK_GLOBAL: return push(m, import_from_stack(m, items.at[0], items.at[1]));
    case OP_EXT1:
    case OP_EXT2:
    case OP_EXT4: return push(m, import_extension(m, signed_in(operand, 32)));
    case OP_INST: return import_and_instantiate(m);
    case OP_OBJ:
        if (items.count == 0) return underflow(m, code);
        return instantiate(m, items.at[0], values_after(items, 1));
    case OP_REDUCE: return push(m, invoke(m, ACTION_CALL, items.at[0], items.at[1], NO_VALUE));
    case OP_NEWOBJ: return push(m, invoke(m, ACTION_NEW, items.at[0], items.at[1], NO_VALUE));
    case OP_NEWOBJ_EX: return push(m, invoke(m, ACTION_NEW, items.at[0], items.at[1], items.at[2]));
    case OP_BUILD: return push(m, build(m, items.at[0], items.at[1]));
    case OP_PERSID: return push(m, load_persistent(m, NO_VALUE));
    case OP_BINPERSID: return push(m, load_persistent(m, items.at[0]));

    case OP_PROTO: return set_protocol(m, operand);
    case OP_FRAME: return enter_frame(m, operand);
    case OP_STOP: return stop(m);
    }
    return false;
}

/* Does for every opcode what its row says: moves past it and its operand, and takes its items. Then runs it. */
static bool step(machine *m, stream *in, opcode code) {
    const struct opcode_row *row = &opcode_rows[code];
    uint64_t operand = load_le(in->at + 1, row->operand_bytes);
    in->at += 1 + row->operand_bytes;

    values items;
    if (row->pops == TO_MARK) {
        if (!pop_to_mark(m, &items)) return false;
    } else {
        if (count_above_mark(m) < row->pops) return underflow(m, code);
        items = pop(m, row->pops);
    }
    if (count_above_mark(m) < row->peeks) return underflow(m, code);
    return execute(m, code, operand, items);
}

NOINLINE static bool fetch_at_edge(machine *m, stream *in) {
    /* An operand that crossed the end of its frame is the fault of the opcode before, whose offset still stands. */
    if (stream_offset(in) >= m->frame_end && !leave_frame(m)) return false;
    m->opcode_offset = stream_offset(in);
    if (!stream_fill(in, LONGEST_FETCH, m->error)) return false;
    size_t held = (size_t)(in->end - in->at);
    if (held == 0 || held <= opcode_rows[in->at[0]].operand_bytes)
        return FAULT(m, "truncated: the pickle ends before its STOP");
    return true;
}

/* Makes sure that the window holds the next opcode and its operand, and notes where they start. */
static bool fetch(machine *m, stream *in) {
    if (stream_offset(in) >= m->frame_end || in->end - in->at < LONGEST_FETCH) return fetch_at_edge(m, in);
    m->opcode_offset = stream_offset(in);
    return true;
}

COLD static bool refuse_byte(machine *m, unsigned byte) { return FAULT(m, "byte 0x%02x is not a pickle opcode", byte); }

/* Every row has a case of its own, so that `step` is compiled with a constant opcode and needs no look-up. One
 * shared call would mean the same, and take about 40% more instructions. */
#define STEP_CASE(name, ...)                                                                                           \
    case OP_##name: ok = step(m, in, OP_##name); break;

NOINLINE FLATTENED static bool run(machine *m, stream *in) {
    for (;;) {
        if (!fetch(m, in)) return false;
        uint8_t byte = in->at[0];
        bool ok;
        switch (byte) {
            EACH_OPCODE(STEP_CASE)
        /* With both ends as cases of their own, the jump needs no test of its range. */
        case 0x00: return refuse_byte(m, 0x00);
        case 0xFF: return refuse_byte(m, 0xFF);
        default: return refuse_byte(m, byte);
        }
        if (!ok || byte == OP_STOP) return ok;
    }
}

/* The same for an observer, with one shared call of `step`, so that `run` need not look for one. */
COLD static bool run_observed(machine *m, stream *in) {
    for (;;) {
        if (!fetch(m, in) || !observe_before(m)) return false;
        uint8_t byte = in->at[0];
        if (opcode_rows[byte].name == NULL) return refuse_byte(m, byte);
        if (!observe_after(m, byte, step(m, in, (opcode)byte))) return false;
        if (byte == OP_STOP) return true;
    }
}

/* Puts the opcode's offset into the error that ended the run. An operand that is bad as we read it may be sound to a
 * loader that drops the rest of its frame. The hook is told of that, and if it fails, its error stands instead. */
static void finish_error(machine *m) {
    tongs_error fault = *m->error;
    fault.offset = m->opcode_offset;
    bool crossed_frame = fault.status == TONGS_E_MALFORMED && stream_offset(m->in) > m->frame_end;
    if (crossed_frame && !leave_frame(m)) return;
    *m->error = fault;
}

bool vm_run(const vm_setup *setup, stream *in, value *result, tongs_error *error) {
    machine m = {.setup = setup, .heap = setup->heap, .in = in, .error = error, .frame_end = NO_FRAME};
    m.start = stream_offset(in);
    budget *b = m.heap->arena.budget;
    bool ok = VECTOR_RESERVE(b, &m.stack, 1, error) && (setup->observe == NULL ? run : run_observed)(&m, in);
    *result = ok ? share(top(&m)) : NO_VALUE;
    if (!ok) finish_error(&m);
    VECTOR_FREE(b, &m.stack);
    VECTOR_FREE(b, &m.outer_floors);
    memo_free(&m.memo, b);
    return ok;
}
