/* The VM's state, shared by the files that make it up. */
#ifndef TONGS_PICKLE_MACHINE_H
#define TONGS_PICKLE_MACHINE_H

#include "base/vector.h"
#include "pickle/hook.h"
#include "pickle/memo.h"
#include "pickle/opcodes.h"
#include "pickle/spare_tuples.h"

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
    spare_tuples spares;
    uint64_t start;         /* the offset of the first opcode */
    uint64_t opcode_offset; /* where the current opcode starts, for errors and actions; nothing is read from it */
    uint64_t frame_end;     /* or NO_FRAME */
    unsigned protocol;
    bool has_spelt_bytes;
} machine;

#define FAULT(m, ...) MALFORMED((m)->error, (m)->opcode_offset, __VA_ARGS__)

static inline bool machine_act(machine *m, action *a) {
    a->offset = m->opcode_offset;
    return m->setup->hook(m->setup->user, a, m->error);
}

/* Tells the hook of a fault that some loader survives. Returns whether to read on. */
COLD bool machine_doubt(machine *m, doubt how, const char *cause);

#endif
