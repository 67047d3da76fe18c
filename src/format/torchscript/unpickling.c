/* This follows the opcodes and does not walk the result, because libtorch also frees what the result lacks: the value
 * of a repeated key, the arguments of a call, and all that was built before an error. */
#include "format/torchscript/unpickling.h"

#include "format/torchscript/type_text.h"
#include "pickle/memo.h"
#include "pickle/opcodes.h"

/* A stack of 8 MiB holds over 60,000 levels of containers. */
enum { DEEPEST = 200 };

#define OPCODE_ROW(name, byte, operand_bytes, tail, pops, peeks) [byte] = {true, operand_bytes, tail, pops, peeks},
static const struct opcode_row {
    bool exists;
    uint8_t operand_bytes, tail, pops, peeks;
} opcode_rows[256] = {EACH_OPCODE(OPCODE_ROW)};

typedef struct outline {
    uint8_t depth;
    bool is_complete;
    bool holds_unfit_tag;  /* one of its own items is an UNFIT_TAG */
    bool holds_other_text; /* one of them is OTHER_TEXT */
    bool holds_callable;   /* one of them is a function or a class */
} outline;

/* A value is its index among the containers. The first few stand for all values without parts. An UNFIT_TAG is text
 * which could nest too deeply if it were parsed as a type. In a mobile archive, OTHER_TEXT is any more that is no type
 * to its loader. A CONSTANT is a storage's class or a scheme, and the TAGGER is the function that parses a type. */
enum { ATOM, OTHER_TEXT, UNFIT_TAG, CONSTANT, FUNCTION, TAGGER, CLASS, FIRST_CONTAINER };

typedef struct follower {
    stream in;
    arena arena; /* the memo's */
    tongs_error error;
    VECTOR(outline) containers;
    VECTOR(size_t) stack, marks;
    memo memo;
    bool is_mobile;
    const char *misfit;
} follower;

static bool refuse(follower *r, const char *misfit) {
    r->misfit = misfit;
    return false;
}

static bool push(follower *r, size_t v) { return VECTOR_PUSH(r->arena.budget, &r->stack, v, &r->error); }

static bool add_container(follower *r, outline made) {
    return VECTOR_PUSH(r->arena.budget, &r->containers, made, &r->error);
}

/* Moves the top `count` items of the stack into `holder`. */
static bool take_items(follower *r, outline *holder, size_t count) {
    for (; count > 0; count--) {
        size_t v = r->stack.items[--r->stack.count];
        outline *item = &r->containers.items[v];
        if (item->depth == DEEPEST) return refuse(r, "containers nest so deeply that libtorch could exhaust its stack");
        item->is_complete = true;
        if (item->depth >= holder->depth) holder->depth = (uint8_t)(item->depth + 1);
        if (v == UNFIT_TAG) holder->holds_unfit_tag = true;
        if (v == OTHER_TEXT) holder->holds_other_text = true;
        if (v == FUNCTION || v == TAGGER || v == CLASS) holder->holds_callable = true;
    }
    return true;
}

static bool fill(follower *r, size_t count) {
    if (count >= r->stack.count) return false;
    outline *target = &r->containers.items[r->stack.items[r->stack.count - count - 1]];
    if (!take_items(r, target, count)) return false;
    if (target->is_complete) return refuse(r, "a value is filled after another took it, so it could hold itself");
    return true;
}

/* `items` are those that the opcode takes. A class is called only for an enum's member, and with its bare value. */
static bool uses_globals_as_written(const follower *r, opcode code, const size_t *items) {
    switch (code) {
    case OP_REDUCE: return items[0] == FUNCTION || items[0] == TAGGER || (items[0] == CLASS && items[1] <= UNFIT_TAG);
    case OP_NEWOBJ: return items[0] == CLASS;
    case OP_BINPERSID: return !r->containers.items[items[0]].holds_callable;
    default: return true;
    }
}

static bool make(follower *r, opcode code, size_t count) {
    if (count > r->stack.count) return false;
    if (count > 0 && !uses_globals_as_written(r, code, r->stack.items + r->stack.count - count))
        return refuse(r, "a global is not used as libtorch writes it, and libtorch could take it for another");
    if (code == OP_REDUCE && r->containers.items[r->stack.items[r->stack.count - 1]].holds_unfit_tag)
        return refuse(r, "a call is given a long text that is not a type of bounded depth");
    if (code == OP_REDUCE && r->stack.items[r->stack.count - 2] == TAGGER &&
        r->containers.items[r->stack.items[r->stack.count - 1]].holds_other_text)
        return refuse(r, "a value is tagged with a type that could crash the mobile loader");
    /* The result of a call may be one of its arguments, so it may not be filled either. */
    outline made = {.is_complete = code == OP_REDUCE};
    return take_items(r, &made, count) && add_container(r, made) && push(r, r->containers.count - 1);
}

static bool push_counted(follower *r, uint64_t size) {
    cursor bytes;
    if (!stream_take(&r->in, size, &bytes, &r->error)) return false;
    span text = cursor_span(bytes);
    if (!is_shallow_type(text)) return push(r, UNFIT_TAG);
    return push(r, r->is_mobile && !is_mobile_type(text) ? OTHER_TEXT : ATOM);
}

/* The globals that libtorch's pickler writes. The first row that fits decides, and one without names takes any. */
static const struct written_global {
    const char *module, *names;
    uint8_t stands_for;
} written_globals[] = {
    {"torch._utils", "_rebuild_tensor_v2 _rebuild_qtensor _rebuild_sparse_tensor", FUNCTION},
    {"torch.jit._pickle", "restore_type_tag", TAGGER},
    {"torch.jit._pickle", NULL, FUNCTION},
    {"collections", "OrderedDict", FUNCTION},
    {"builtins", "complex", FUNCTION},
    {"torch", "device", FUNCTION},
    {"torch", NULL, CONSTANT},
    {"__main__", NULL, CLASS},
    {"__torch__", NULL, CLASS},
};

static const struct written_global *first_row_of(span module) {
    if (span_starts(module, SPAN("__torch__."))) module = SPAN("__torch__");
    for (size_t i = 0; i < COUNT_OF(written_globals); i++)
        if (span_is(module, written_globals[i].module)) return &written_globals[i];
    return NULL;
}

/* The second line may move the window, so the module is looked up before it is read. */
static bool push_global(follower *r) {
    span line;
    if (!stream_line(&r->in, &line, &r->error)) return false;
    const struct written_global *first = first_row_of(line), *end = written_globals + COUNT_OF(written_globals);
    if (!stream_line(&r->in, &line, &r->error)) return false;
    for (const struct written_global *g = first; g != NULL && g < end && strcmp(g->module, first->module) == 0; g++)
        if (g->names == NULL || span_among(line, g->names)) return push(r, g->stands_for);
    return refuse(r, "this global is none that libtorch writes, and libtorch may not read it as Python would");
}

static bool remember(follower *r, uint64_t index) {
    if (r->stack.count == 0) return false;
    return memo_put(&r->memo, &r->arena, index, value_small((int64_t)r->stack.items[r->stack.count - 1]), &r->error);
}

static bool recall(follower *r, uint64_t index) {
    /* libtorch gives None for an index that was passed over. */
    value stored = memo_get(&r->memo, r->arena.budget, index);
    return push(r, exists(stored) ? (size_t)int_of(stored) : ATOM);
}

/* Returns false at the end, which is also wherever libtorch raises an error, as at an opcode that it lacks. */
static bool step(follower *r) {
    uint64_t byte, operand = 0;
    if (!stream_number(&r->in, 1, &byte, &r->error)) return false;
    const struct opcode_row *op = &opcode_rows[byte];
    if (!op->exists) return false;
    if (op->operand_bytes > 0 && !stream_number(&r->in, op->operand_bytes, &operand, &r->error)) return false;
    size_t count = op->pops;
    if (op->pops == TO_MARK) {
        if (r->marks.count == 0) return false;
        size_t mark = r->marks.items[--r->marks.count];
        if (mark > r->stack.count) return refuse(r, "items are taken from beneath a MARK");
        count = r->stack.count - mark;
    }
    switch (byte) {
    case OP_PROTO: return true;
    case OP_MARK: return VECTOR_PUSH(r->arena.budget, &r->marks, r->stack.count, &r->error);
    case OP_BINPUT:
    case OP_LONG_BINPUT: return remember(r, operand);
    case OP_BINGET:
    case OP_LONG_BINGET: return recall(r, operand);
    case OP_GLOBAL: return push_global(r);
    case OP_BUILD: return fill(r, 1);
    case OP_EMPTY_LIST:
    case OP_EMPTY_DICT: return make(r, (opcode)byte, 0);
    case OP_POP:
    case OP_FRAME: return false;
    default: break;
    }
    if (op->tail == TAIL_BYTES) return push_counted(r, operand);
    if (op->tail != TAIL_NONE) return false;
    if (op->pops == 0) return op->peeks == 0 && push(r, ATOM);
    return op->peeks > 0 ? fill(r, count) : make(r, (opcode)byte, count);
}

void check_unpickling(session *s, archive *a, size_t index) {
    extent bytes;
    if (!report_goes_on(s->report) || !archive_open(s, a, index, &bytes)) return;
    follower r = {
        .in = stream_start(bytes), .arena = {.budget = s->budget}, .is_mobile = archive_has(a, "bytecode.pkl")};
    bool goes_on = true;
    while (goes_on && r.containers.count < FIRST_CONTAINER) goes_on = add_container(&r, (outline){.is_complete = true});
    uint64_t offset = 0;
    while (goes_on) {
        offset = stream_offset(&r.in);
        goes_on = step(&r);
    }
    if (r.misfit != NULL) {
        size_t outer = report_enter(s->report, archive_name(a, index));
        report_note(s->report, RULE_UNCHECKED_STATE, offset, NULL, "%s", r.misfit);
        report_leave(s->report, outer);
    } else if (r.error.status != TONGS_OK && r.error.status != TONGS_E_MALFORMED) {
        archive_fault(s, a, index, &r.error);
    }
    stream_finish(&r.in);
    memo_free(&r.memo, s->budget);
    arena_clear(&r.arena);
    VECTOR_FREE(s->budget, &r.containers);
    VECTOR_FREE(s->budget, &r.stack);
    VECTOR_FREE(s->budget, &r.marks);
}
