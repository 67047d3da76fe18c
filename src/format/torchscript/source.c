/* TorchScript source. Loading compiles it, evaluates its constants and default arguments, and runs __setstate__; so
 * outside the bodies of functions only names, types and literal values may stand. It also folds the constants inside
 * them, so there only accepted operators may be named. */
#include "format/torchscript/source.h"

#include "format/torchscript/enums.h"
#include "format/torchscript/hooks.h"
#include "format/torchscript/lexer.h"
#include "format/torchscript/operators.h"

enum { STEPS_PER_TOKEN = 12 };

typedef struct source_reader {
    heap *heap;
    tongs_report *report;
    tongs_error *error;
    const script_file *file;
    script_line line;
    script_class *class;         /* the one being defined, or NULL */
    script_hooks hooks;          /* of that class */
    script_method **last_method; /* where the next one is linked in; NULL if it belongs to nothing */
    script_method *method;       /* the one whose body is being read, if it is kept */
    size_t body_indent;          /* lines with this much or more are in a body; 0 outside one */
    bool self_is_own;            /* `self` is the instance whose method this is */
    bool has_misfit;
} source_reader;

static tokens tokens_after(tokens t, size_t count) {
    return count < t.count ? (tokens){t.at + count, t.count - count} : (tokens){t.at, 0};
}
static span between(span first, span last) { return (span){first.data, (size_t)(last.data + last.size - first.data)}; }

/* Whether the call whose bracket is token `i` is one by which the printer writes a value. */
static bool is_literal_call(tokens t, size_t i) {
    if (is_token(t, i - 2, "."))
        return is_token(t, i - 1, "device") && is_token(t, i - 3, "torch") && !is_token(t, i - 4, ".");
    return span_among(t.at[i - 1].text, "annotate float");
}

/* A constant may be an object with methods, so nothing may be done to it. */
static bool is_bare_constant(tokens t, size_t i) {
    return is_token(t, i - 1, "=") && is_token(t, i + 1, ".") && (i + 3 == t.count || is_mark_among(t, i + 3, ", )"));
}

/* Names, types and literal values, joined by marks alone: no call, and no keyword between two operands. */
static bool is_inert(tokens t, size_t outer_depth) {
    size_t depth = 0;
    for (size_t i = 0; i < t.count; i++) {
        bool follows_operand = i > 0 && (t.at[i - 1].kind != TOKEN_MARK || is_mark_among(t, i - 1, ") ] }"));
        if (t.at[i].kind != TOKEN_MARK) {
            if (follows_operand || (is_token(t, i, "CONSTANTS") && !(depth == outer_depth && is_bare_constant(t, i))))
                return false;
            continue;
        }
        if (!is_mark_among(t, i, "( ) [ ] { } , : . = + - * >") ||
            (is_token(t, i, "(") && follows_operand && !is_literal_call(t, i)))
            return false;
        depth += is_mark_among(t, i, "( [ {");
        depth -= is_mark_among(t, i, ") ] }");
    }
    return true;
}

static void note_misfit(source_reader *r) {
    tokens t = {r->line.tokens.items, r->line.tokens.count};
    if (!r->has_misfit)
        report_note(r->report, RULE_SCRIPT_RUNS, r->line.offset, NULL,
                    "loading may evaluate this line, which is not of a form that tongs knows: %.*s",
                    QUOTED(between(t.at[0].text, t.at[t.count - 1].text)));
    r->has_misfit = true;
}

/* Whether the line may give the name `self` to something else. */
static bool may_rebind_self(tokens t) {
    bool is_bare = false, binds_names = false;
    for (size_t i = 0; i < t.count; i++) {
        if (is_token(t, i, "self") && !is_token(t, i + 1, ".")) is_bare = true;
        if (span_among(t.at[i].text, "for with def")) binds_names = true;
        if (is_bare && (binds_names || is_token(t, i, "="))) return true;
    }
    return false;
}

static void check_operators(source_reader *r, tokens t) {
    if (may_rebind_self(t)) r->self_is_own = false;
    if (r->line.indent == 0 && is_token(t, 0, "import")) return;
    bool declares_attribute = r->body_indent == 0 && is_token(t, 1, ":");
    tokens used = tokens_after(t, declares_attribute ? 1 : 0);
    if (!check_line_operators(r->report, r->line.offset, used, r->self_is_own)) note_misfit(r);
}

/* `def name(parameters) -> type:` and `class Name(base):` */
static bool is_sound_heading(tokens t) {
    return t.count >= 3 && t.at[1].kind == TOKEN_NAME && is_token(t, t.count - 1, ":") &&
           is_inert(tokens_after(t, 2), 1);
}

static bool terminate(source_reader *r, span *text) {
    return (text->data = arena_copy(&r->heap->arena, *text, r->error)) != NULL;
}

static bool end_method(source_reader *r) {
    script_method *m = r->method;
    r->method = NULL;
    r->body_indent = 0;
    return m == NULL || (terminate(r, &m->name) && terminate(r, &m->signature) && terminate(r, &m->source));
}

static bool start_method(source_reader *r, tokens t) {
    r->body_indent = r->line.indent + 1;
    r->self_is_own = (r->class != NULL || r->file->bare_owner != NULL) && is_token(t, 3, "self");
    if (t.count < 4) return true;
    if (r->class != NULL) {
        if (t.at[3].kind != TOKEN_NAME) note_misfit(r); /* libtorch assumes a first parameter */
        hooks_define(&r->hooks, r->heap->arena.budget, t.at[1].text);
    }
    script_class *owner = r->class != NULL ? r->class : r->file->bare_owner;
    if (owner != NULL && is_token(t, 1, "__setstate__")) owner->has_custom_state = true;
    if (r->last_method == NULL) return true;
    r->method = arena_alloc(&r->heap->arena, sizeof *r->method, r->error);
    if (r->method == NULL) return false;
    *r->method = (script_method){NULL, t.at[1].text, between(t.at[2].text, t.at[t.count - 2].text),
                                 between(t.at[0].text, t.at[t.count - 1].text)};
    *r->last_method = r->method;
    r->last_method = &r->method->next;
    return true;
}

/* `class Name:` or `class Name(Base):`. In further brackets, a base would still count. */
static bool is_plain_class_heading(tokens t) {
    return t.count == 3 || (t.count == 6 && is_token(t, 2, "(") && t.at[3].kind == TOKEN_NAME);
}

static bool start_class(source_reader *r, tokens t) {
    if (!is_plain_class_heading(t)) note_misfit(r);
    r->class = arena_array(&r->heap->arena, 1, sizeof *r->class, r->error);
    if (r->class == NULL) return false;
    r->class->is_module = is_token(t, 3, "Module");
    r->class->is_enum = is_token(t, 3, "Enum");
    r->last_method = &r->class->methods;
    if (r->file->classes == NULL || t.count < 2) return true;
    const global_node *name = as_global(make_global(r->heap, r->file->qualifier, t.at[1].text, r->error));
    map_entry *entry =
        name != NULL ? map_enter(r->file->classes, &r->heap->arena, global_full(name), 0, r->error) : NULL;
    if (entry != NULL) entry->held.pointer = r->class;
    return entry != NULL;
}

static void end_class(source_reader *r) {
    if (r->hooks.awaited_count > 0)
        report_note(r->report, RULE_SCRIPT_RUNS, r->line.offset, NULL,
                    "the class that ends here lists a hook that it does not go on to define, so loading would crash");
    r->hooks = (script_hooks){0};
    r->class = NULL;
    r->last_method = NULL;
}

/* `__parameters__ = ["weight", "bias", ]` */
static bool is_list_of_names(tokens t) {
    if (!is_token(t, 1, "=") || !is_token(t, 2, "[") || !is_token(t, t.count - 1, "]")) return false;
    for (size_t i = 3; i + 1 < t.count; i++)
        if (i % 2 == 1 ? !has_no_escapes(t.at[i]) : !is_token(t, i, ",")) return false;
    return true;
}

static bool read_roles(source_reader *r, tokens t, tongs_role role) {
    if (!is_list_of_names(t)) note_misfit(r);
    for (size_t i = 0; i < t.count; i++) {
        if (t.at[i].kind != TOKEN_STRING) continue;
        map_entry *entry = map_enter(&r->class->roles, &r->heap->arena, unquoted(t.at[i].text), 0, r->error);
        if (entry == NULL) return false;
        entry->held.number = role;
    }
    return true;
}

static bool read_hooks(source_reader *r, tokens t, hook_list list) {
    if (!is_list_of_names(t)) note_misfit(r);
    for (size_t i = 0; i < t.count; i++) {
        if (t.at[i].kind != TOKEN_STRING) continue;
        if (!hooks_await(&r->hooks, &r->heap->arena, unquoted(t.at[i].text), list, r->error)) return false;
    }
    return true;
}

/* A statement of a class that is no method. It starts with the name that it declares, with no brackets around that. */
static bool read_declaration(source_reader *r, tokens t) {
    if (t.at[0].kind != TOKEN_NAME) note_misfit(r);
    if (r->class->is_enum) {
        if (!is_token(t, 1, "=")) note_misfit(r); /* libtorch assumes a value */
        return read_enum_member(r->class, &r->heap->arena, t, r->error);
    }
    if (is_token(t, 0, "__parameters__")) return read_roles(r, t, TONGS_ROLE_PARAMETER);
    if (is_token(t, 0, "__buffers__")) return read_roles(r, t, TONGS_ROLE_BUFFER);
    if (is_token(t, 0, "__forward_pre_hooks__")) return read_hooks(r, t, PRE_HOOKS);
    if (is_token(t, 0, "__forward_hooks__")) return read_hooks(r, t, FORWARD_HOOKS);
    return true;
}

/* Empty brackets may only be a list. As a subscript, they crash the compiler. */
static bool has_empty_subscript(tokens t) {
    for (size_t i = 1; i < t.count; i++) {
        if (!is_token(t, i, "[") || !is_token(t, i + 1, "]")) continue;
        if (!is_mark_among(t, i - 1, "( [ { , : = +") && !span_among(t.at[i - 1].text, "return in else")) return true;
    }
    return false;
}

static void check_definitions(source_reader *r, tokens t) {
    if (is_token(t, 0, "def") && is_token(t, 1, "__setstate__"))
        report_note(r->report, RULE_SCRIPT_RUNS, r->line.offset, NULL, "defines __setstate__, which loading runs");
    if (r->line.is_odd || ((is_token(t, 0, "def") || is_token(t, 0, "class")) && !is_sound_heading(t))) note_misfit(r);
    if (has_empty_subscript(t)) note_misfit(r);
    for (size_t i = 1; i < t.count; i++)
        if (t.at[i].kind == TOKEN_NAME && span_among(t.at[i].text, "def class lambda")) note_misfit(r);
}

static bool read_line(source_reader *r) {
    tokens t = {r->line.tokens.items, r->line.tokens.count};
    if (!budget_work(r->heap->arena.budget, STEPS_PER_TOKEN * (uint64_t)t.count, r->error)) return false;
    check_definitions(r, t);
    check_operators(r, t);
    if (!source_depth_add_line(r->file->depth, &r->line, r->error)) return false;
    if (r->body_indent > 0 && r->line.indent >= r->body_indent) {
        if (is_token(t, 0, "class")) note_misfit(r);
        if (r->method != NULL) r->method->source = between(r->method->source, t.at[t.count - 1].text);
        return true;
    }
    if (!end_method(r)) return false;
    if (r->line.indent == 0 && r->class != NULL) end_class(r);
    if (is_token(t, 0, "def")) return start_method(r, t);
    if (is_token(t, 0, "class") && r->line.indent == 0) return start_class(r, t);
    if (!is_inert(tokens_after(t, is_token(t, 0, "import")), 0)) note_misfit(r);
    return r->class == NULL || read_declaration(r, t);
}

bool read_script_source(heap *h, tongs_report *r, span text, const script_file *file, tongs_error *error) {
    source_reader reader = {h, r, error, file,
                            .last_method = file->bare_owner != NULL ? &file->bare_owner->methods : NULL};
    cursor at = span_cursor(text);
    bool ok = source_depth_start_file(file->depth, file->qualifier, file->bare_owner != NULL, error);
    while (ok && report_goes_on(r) && (ok = script_next_line(h->arena.budget, &at, &reader.line, error)) &&
           reader.line.tokens.count > 0)
        ok = read_line(&reader);
    VECTOR_FREE(h->arena.budget, &reader.line.tokens);
    if (ok) end_class(&reader);
    if (ok && end_method(&reader)) return true;
    error->offset = reader.line.offset;
    return false;
}
