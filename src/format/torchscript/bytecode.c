#include "format/torchscript/bytecode.h"

#include "format/torchscript/operators.h"
#include "format/torchscript/type_text.h"
#include "rebuild/site.h"

enum { STEPS_PER_ITEM = 16, FIRST_VERSION_WITH_SCHEMAS = 5 };
enum { INSTRUCTIONS, OPERATORS, CONSTANTS, TYPES };

typedef struct table_reader {
    session *session;
    int64_t version;
    map taken; /* the tuples that were met */
    tongs_error error;
} table_reader;

/* The items of a tuple that has at least `least`, and is empty or was not met before. */
static bool take(table_reader *r, value tuple, size_t least, values *items) {
    *items = tuple_items(tuple);
    if (kind_of(tuple) != TONGS_TUPLE || items->count < least) return false;
    if (items->count == 0) return true;
    if (!budget_work(r->session->budget, STEPS_PER_ITEM * (uint64_t)items->count, &r->error)) return false;
    map_entry *entry = map_enter(&r->taken, &r->session->heap->arena, SPAN(""), tuple.bits, &r->error);
    return entry != NULL && entry->held.number++ == 0;
}

/* A table is a tuple of (label, content), in which the loader goes by position. */
static value content_of(values rows, size_t position) { return nth(tuple_items(nth(rows, position)), 1); }

/* Adds to `*named` what the type may add to the depth of those that follow it. */
static bool is_type(table_reader *r, value tag, size_t *named) {
    span text = text_of(tag);
    if (!budget_work(r->session->budget, text.size, &r->error)) return false;
    *named += named_type_brackets(text);
    return kind_of(tag) == TONGS_TEXT && is_shallow_type(text) && is_mobile_type(text) &&
           *named <= MOST_NAMED_TYPE_BRACKETS;
}

/* ((arguments, ...), (returns, ...)), where each is a table of a name, a type and a default. */
static bool is_schema(table_reader *r, value signature) {
    values rows, arguments, fields;
    if (!take(r, signature, 2, &rows)) return false;
    for (size_t position = 0; position < 2; position++) {
        if (!take(r, content_of(rows, position), 0, &arguments)) return false;
        for (; arguments.count > 0; arguments = values_after(arguments, 1))
            if (!take(r, arguments.at[0], 3, &fields) || !is_type(r, content_of(fields, 1), &(size_t){0})) return false;
    }
    return true;
}

/* The opcodes whose operands loading does not follow. The loader takes any other name for `OP`. */
static const char plain_opcodes[] =
    "OPN LOAD MOVE STOREN STORE DROP DROPR LOADC JF JMP LOOP RET WAIT CALL GUARD TYPECHECK FAIL_GUARD PROFILE_OP "
    "TAIL_CALL INTERFACE_CALL GET_ATTR SET_ATTR LIST_UNPACK TUPLE_CONSTRUCT NAMED_TUPLE_CONSTRUCT LIST_CONSTRUCT "
    "DICT_CONSTRUCT CREATE_OBJECT ISINSTANCE TUPLE_SLICE TUPLE_INDEX RAISE_EXCEPTION DICT_INDEX UNCHECKED_CAST "
    "__IS__ UN_INITIALIZED __ISNOT__ FORMAT DEVICE DTYPE DIM __NOT__ TO_LIST NUM_TO_TENSOR IS_CUDA FORK WARN ENTER "
    "EXIT AWAITABLE";

/* (opcode, operand, count), where the operand of `OP` is an operator's index. */
static bool is_instruction(values parts, size_t operator_count) {
    uint64_t index;
    if (!VALUES_ARE(parts, 3, is_string, is_integer, is_integer)) return false;
    if (is_text(parts.at[0], "OP")) return as_count(parts.at[1], &index) && index < operator_count;
    return span_among(text_of(parts.at[0]), plain_opcodes);
}

static bool is_code(table_reader *r, value code) {
    values rows, instructions, operators, types;
    if (!take(r, code, 0, &rows) || !take(r, content_of(rows, OPERATORS), 0, &operators)) return false;
    for (size_t i = 0; i < operators.count; i++)
        check_bytecode_operator(r->session->report, text_of(nth(contents_of(operators.at[i]), 0)));
    if (!take(r, content_of(rows, INSTRUCTIONS), 0, &instructions) ||
        !take(r, content_of(rows, CONSTANTS), 0, &(values){0}) || !take(r, content_of(rows, TYPES), 0, &types))
        return false;
    for (; instructions.count > 0; instructions = values_after(instructions, 1))
        if (!is_instruction(tuple_items(instructions.at[0]), operators.count)) return false;
    for (size_t named = 0; types.count > 0; types = values_after(types, 1))
        if (!is_type(r, types.at[0], &named)) return false;
    return true;
}

/* (name, code, schema) */
static bool is_function(table_reader *r, value function) {
    values parts;
    span name = text_of(nth(tuple_items(function), 0));
    if (span_ends(name, SPAN("__setstate__")))
        report_note(r->session->report, RULE_SCRIPT_RUNS, 0, NULL, "bytecode defines %.*s, which loading runs",
                    QUOTED(name));
    return take(r, function, r->version < FIRST_VERSION_WITH_SCHEMAS ? 2 : 3, &parts) &&
           kind_of(parts.at[0]) == TONGS_TEXT && is_code(r, parts.at[1]) &&
           (parts.count == 2 || is_schema(r, parts.at[2]));
}

/* (name, ((label, (handles,)),)) */
static bool is_function_of_handles(table_reader *r, value function) {
    values parts, rows;
    return take(r, function, 2, &parts) && take(r, parts.at[1], 1, &rows) && take(r, content_of(rows, 0), 1, &parts);
}

/* (version, function, ...), or only the functions before version 4. */
static void check_functions(session *s, value root, bool (*fits)(table_reader *r, value function)) {
    if (!exists(root)) return;
    table_reader r = {.session = s};
    values functions;
    bool all_fit = take(&r, root, 0, &functions);
    if (kind_of(nth(functions, 0)) == TONGS_INT) {
        r.version = int_of(functions.at[0]);
        functions = values_after(functions, 1);
    }
    for (; functions.count > 0 && r.error.status == TONGS_OK; functions = values_after(functions, 1))
        if (!fits(&r, functions.at[0])) all_fit = false;
    if (session_check(s, r.error.status == TONGS_OK, &r.error) && !all_fit)
        report_note(s->report, RULE_UNCHECKED_STATE, 0, NULL,
                    "these tables are not as PyTorch writes them, so they could crash the mobile loader");
}

void check_bytecode(session *s, value root) { check_functions(s, root, is_function); }
void check_debug_handles(session *s, value root) { check_functions(s, root, is_function_of_handles); }
