/* The VM's state, shared by the files that make it up. */
#ifndef TONGS_PICKLE_MACHINE_H
#define TONGS_PICKLE_MACHINE_H

#include "base/vector.h"
#include "pickle/memo.h"
#include "pickle/opcodes.h"
#include "pickle/vm.h"

#define NO_FRAME UINT64_MAX

typedef struct machine {
    const vm_setup *setup;
    heap *heap;
    stream *in; /* its offset is the position: whatever reads an opcode or an operand moves it */
    tongs_error *error;
    VECTOR(value) stack;
    VECTOR(size_t) outer_floors; /* one for each open mark */
    size_t floor;                /* the height of the stack at the last mark */
    memo memo;
    value empty_tuple;
    uint64_t opcode_offset; /* where the current opcode starts, for errors and actions; nothing is read from it */
    uint64_t frame_end;     /* or NO_FRAME */
    unsigned protocol;
} machine;

#define FAULT(m, ...) MALFORMED((m)->error, (m)->opcode_offset, __VA_ARGS__)

static inline bool machine_act(machine *m, action *a) {
    a->offset = m->opcode_offset;
    return m->setup->hook(m->setup->user, a, m->error);
}

/* Tells the hook of a fault that some loader survives. Returns whether to read on. */
COLD bool machine_doubt(machine *m, doubt how, const char *cause);

/* ---- operands.c: values that are written in the input. Each gives no value on failure. ---- */

/* INT, LONG, FLOAT, STRING, UNICODE, or the index of GET or PUT. */
NOINLINE value read_line_operand(machine *m, opcode code);
/* The `size` bytes that follow an opcode of text; or of a number or bytes. */
NOINLINE value read_text(machine *m, uint64_t size);
NOINLINE value read_counted_operand(machine *m, opcode code, uint64_t size);

/* ---- effects.c: opcodes whose meaning lies with the hook ---- */

/* GLOBAL and INST, whose two lines follow. */
NOINLINE value import_from_lines(machine *m);
NOINLINE value import_from_stack(machine *m, value module, value name);
NOINLINE value import_extension(machine *m, int64_t code);
NOINLINE value invoke(machine *m, action_kind kind, value target, value arguments, value keywords);
NOINLINE value build(machine *m, value target, value state);
/* `id` is no value for PERSID, whose line follows. */
NOINLINE value load_persistent(machine *m, value id);
/* ACTION_APPEND, ACTION_ADD or ACTION_ASSIGN, into any target. */
NOINLINE bool insert_items(machine *m, action_kind kind, value target, values items);
/* Tells the hook of the keys among items that go into this kind of container, if they have parts or are watched. */
NOINLINE bool announce_keys(machine *m, tongs_kind container, values items);

#endif
