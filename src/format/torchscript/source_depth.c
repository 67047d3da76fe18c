#include "format/torchscript/source_depth.h"

#include "format/torchscript/statement_depth.h"

#define ROOT SPAN("__torch__")

typedef struct reference {
    struct reference *next;
    definition *to;
    uint64_t cost; /* of the statement that makes it */
} reference;

/* Whatever a name may stand for: a class, a function, a method, a namespace, or nothing at all. */
struct definition {
    span name;
    definition *older;
    definition *as_namespace; /* the namespace of the same name, once a path has had it */
    reference *references;
    uint64_t cost;         /* of its deepest statement, and after the walk of its deepest chain */
    uint64_t methods_cost; /* of a class: the sum of its methods' deepest statements */
    bool is_defined;
    bool ends_a_path;
    bool shares_self; /* a class whose methods could reach each other through something other than `self` */
    enum { UNSEEN, ON_PATH, MEASURED } walk;
    definition *caller; /* the one before it on the walk's path */
};

static void note(source_depth *d, uint64_t offset, const char *what, span quoted) {
    if (!d->has_finding)
        report_note(d->report, RULE_SCRIPT_RUNS, offset, NULL, "compiling could exhaust the stack, since %s: %.*s",
                    what, QUOTED(quoted));
    d->has_finding = true;
}

/* ---- names ---- */

/* The address of a definition is even, which leaves the odd number for the namespaces in it. */
static definition *enter(source_depth *d, const definition *parent, span name, bool is_namespace, tongs_error *error) {
    map_entry *entry = map_enter(&d->names, &d->arena, name, (uintptr_t)parent + is_namespace, error);
    if (entry == NULL) return NULL;
    if (entry->held.pointer != NULL) return entry->held.pointer;
    definition *made = arena_alloc(&d->arena, sizeof *made, error);
    if (made == NULL) return NULL;
    *made = (definition){.name = name, .older = d->newest};
    entry->held.pointer = d->newest = made;
    return made;
}

/* Finds a name in `*space`, and moves `*space` to the namespace of that name. That is a record's name, whose case
 * PyTorch ignores. */
static definition *descend(source_depth *d, definition **space, span name, tongs_error *error) {
    definition *found = enter(d, *space, name, false, error);
    if (found == NULL) return NULL;
    if (found->as_namespace == NULL) {
        char *folded = arena_alloc(&d->arena, name.size + 1, error);
        if (folded == NULL) return NULL;
        for (size_t i = 0; i < name.size; i++) folded[i] = (char)ascii_lower((uint8_t)name.data[i]);
        found->as_namespace = enter(d, *space, (span){folded, name.size}, true, error);
    }
    *space = found->as_namespace;
    return *space != NULL ? found : NULL;
}

/* ---- references ---- */

typedef struct statement {
    tokens t;
    uint64_t offset, cost;
    definition *owner;
    tongs_error *error;
} statement;

static bool add_reference(source_depth *d, definition *from, definition *to, uint64_t cost, tongs_error *error) {
    if (to == NULL) return false;
    if (to == from) return true;
    reference *made = arena_alloc(&d->arena, sizeof *made, error);
    if (made == NULL) return false;
    *made = (reference){from->references, to, cost};
    from->references = made;
    return true;
}

static bool refer(source_depth *d, const statement *s, definition *to, bool is_type_of_self) {
    if (to == NULL || to != d->class) return add_reference(d, s->owner, to, s->cost + COST_OF_DEFINITION, s->error);
    if (!is_type_of_self) d->class->shares_self = true;
    return true;
}

/* `__torch__.a.B`, of which any step may be a definition. */
static bool read_path(source_depth *d, const statement *s, size_t start) {
    bool is_type_of_self = start == 5 && is_token(s->t, 0, "def") && is_token(s->t, 3, "self");
    definition *space = NULL;
    for (size_t i = start;; i += 2) {
        definition *found = descend(d, &space, s->t.at[i].text, s->error);
        if (!refer(d, s, found, is_type_of_self)) return false;
        if (is_token(s->t, i + 1, ".") && i + 2 < s->t.count) continue;
        found->ends_a_path = true;
        return true;
    }
}

/* A type may be given as a string. Its slashes part folders, as its dots do. */
static bool read_string(source_depth *d, const statement *s, size_t i) {
    span text = unquoted(s->t.at[i].text);
    size_t same = 0;
    while (same < text.size && same < ROOT.size && ascii_lower((uint8_t)text.data[same]) == ROOT.data[same]) same++;
    bool is_continued = i + 1 < s->t.count && s->t.at[i + 1].kind == TOKEN_STRING;
    bool has_escape =
        same == ROOT.size ? span_contains(text, SPAN("\\")) : span_starts(span_after(text, same), SPAN("\\1"));
    if (is_continued || has_escape) note(d, s->offset, "this string could name any class", s->t.at[i].text);
    for (definition *space = NULL; same == ROOT.size && text.size > 0;)
        for (span folders = span_cut(&text, '.'); folders.size > 0;)
            if (!refer(d, s, descend(d, &space, span_cut(&folders, '/'), s->error), false)) return false;
    return true;
}

/* The member that is taken from the `self` at token `i`, in one of the printer's three ways; or else empty. */
static span member_of_self(tokens t, size_t i) {
    if (i + 2 < t.count && is_token(t, i + 1, ".")) return t.at[i + 2].text;
    if (i + 3 >= t.count || !is_token(t, i - 1, "(")) return SPAN("");
    if (is_token(t, i - 2, "getattr") && t.at[i + 2].kind == TOKEN_STRING && is_token(t, i + 3, ")"))
        return span_contains(t.at[i + 2].text, SPAN("\\")) ? SPAN("") : unquoted(t.at[i + 2].text);
    bool is_no_call = i == 1 || is_mark_among(t, i - 2, "( [ , =") || span_among(t.at[i - 2].text, "return if");
    return is_no_call && is_token(t, i + 1, ")") && is_token(t, i + 2, ".") ? t.at[i + 3].text : SPAN("");
}

static bool read_self(source_depth *d, const statement *s, size_t i) {
    if (d->class == NULL || (i == 3 && is_token(s->t, 0, "def"))) return true;
    span member = member_of_self(s->t, i);
    if (member.size > 0) return refer(d, s, enter(d, d->class, member, false, s->error), false);
    d->class->shares_self = true;
    return true;
}

static bool read_references(source_depth *d, const statement *s) {
    for (size_t i = 0; i < s->t.count; i++) {
        const token *t = &s->t.at[i];
        bool ok = true;
        if (t->kind == TOKEN_STRING)
            ok = read_string(d, s, i);
        else if (t->kind != TOKEN_NAME || is_token(s->t, i - 1, "."))
            continue;
        else if (span_equal_folded(t->text, ROOT))
            ok = read_path(d, s, i);
        else if (span_is(t->text, "self"))
            ok = read_self(d, s, i);
        if (!ok) return false;
    }
    return true;
}

/* ---- lines ---- */

bool source_depth_start_file(source_depth *d, span qualifier, bool is_one_class, tongs_error *error) {
    d->file = d->class = d->function = NULL;
    d->is_one_class = is_one_class;
    d->may_define = is_one_class;
    do {
        span step = span_cut(&qualifier, '.');
        if (d->file == NULL && span_equal_folded(step, ROOT)) d->may_define = true;
        if (descend(d, &d->file, step, error) == NULL) return false;
        d->file->is_defined = true;
    } while (qualifier.size > 0);
    return true;
}

static definition *define(source_depth *d, const definition *parent, const statement *s) {
    if (!d->may_define) note(d, s->offset, "this is defined outside `__torch__`", s->t.at[1].text);
    definition *made = enter(d, parent, s->t.at[1].text, false, s->error);
    if (made != NULL) made->is_defined = true;
    return made;
}

static bool start_function(source_depth *d, const statement *s) {
    d->exits = 0;
    d->indents.count = 0;
    d->function = define(d, d->class != NULL ? d->class : d->file, s);
    if (d->function == NULL) return false;
    if (d->class == NULL) return true;
    if (!is_token(s->t, 3, "self")) d->class->shares_self = true;
    d->class->methods_cost += COST_OF_DEFINITION;
    return add_reference(d, d->class, d->function, 0, s->error);
}

/* Works out which class and which function the statement belongs to. */
static bool place(source_depth *d, const statement *s, size_t indent) {
    if (d->function != NULL && indent > d->indents.items[0]) return true;
    d->function = NULL;
    if (indent == 0) d->class = d->is_one_class ? d->file : NULL;
    if (s->t.count < 2) return true;
    if (is_token(s->t, 0, "def")) return start_function(d, s);
    if (!is_token(s->t, 0, "class")) return true;
    d->class = define(d, d->file, s);
    return d->class != NULL;
}

/* The compiler turns `elif`, and whatever follows an early exit, into a further block. */
static bool add_blocks(source_depth *d, statement *s, size_t indent) {
    while (d->indents.count > 0 && d->indents.items[d->indents.count - 1] >= indent) d->indents.count--;
    s->cost += COST_OF_LEVEL * (d->indents.count + d->exits);
    for (size_t i = 0; i < s->t.count; i++)
        if (s->t.at[i].kind == TOKEN_NAME && span_among(s->t.at[i].text, "elif return break continue")) d->exits++;
    return VECTOR_PUSH(d->arena.budget, &d->indents, indent, s->error);
}

bool source_depth_add_line(source_depth *d, const script_line *line, tongs_error *error) {
    tokens t = {line->tokens.items, line->tokens.count};
    if (d->has_finding) return true;
    statement s = {t, line->offset, statement_cost(t), .error = error};
    if (!place(d, &s, line->indent)) return false;
    if (d->function != NULL && !add_blocks(d, &s, line->indent)) return false;
    if (s.cost > COST_LIMIT) {
        span last = t.at[t.count - 1].text;
        note(d, s.offset, "this statement nests too deeply",
             (span){t.at[0].text.data, (size_t)(last.data + last.size - t.at[0].text.data)});
        return true;
    }
    s.owner = d->function != NULL ? d->function : d->class;
    if (s.owner == NULL) return true;
    if (s.cost > s.owner->cost) {
        if (d->function != NULL && d->class != NULL) d->class->methods_cost += s.cost - s.owner->cost;
        s.owner->cost = s.cost;
    }
    return read_references(d, &s);
}

/* ---- chains ---- */

/* Walks depth first, and uses up each reference once the cost of its target is known. */
static void measure(source_depth *d, definition *at) {
    while (at != NULL && !d->has_finding) {
        at->walk = ON_PATH;
        const reference *next = at->references;
        if (next == NULL) {
            /* Without types, any of these methods could be the one that another calls. */
            if (at->shares_self) at->cost += at->methods_cost;
            if (at->cost > COST_LIMIT) note(d, 0, "too long a chain of definitions starts here", at->name);
            at->walk = MEASURED;
            at = at->caller;
        } else if (next->to->walk == UNSEEN) {
            next->to->caller = at;
            at = next->to;
        } else if (next->to->walk == ON_PATH) {
            note(d, 0, "this definition needs itself through others", next->to->name);
        } else {
            if (next->to->is_defined) at->cost = larger(at->cost, next->cost + next->to->cost);
            at->references = next->next;
        }
    }
}

void source_depth_finish(source_depth *d) {
    for (definition *each = d->newest; each != NULL && report_goes_on(d->report); each = each->older) {
        if (each->ends_a_path && !each->is_defined && each->as_namespace->is_defined)
            note(d, 0, "this namespace is passed on, and could give any definition", each->name);
        if (each->walk == UNSEEN) measure(d, each);
    }
    VECTOR_FREE(d->arena.budget, &d->indents);
    arena_clear(&d->arena);
}
