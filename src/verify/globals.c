#include "verify/globals.h"

#include "rebuild/python.h"
#include "verify/dangerous.h"
#include "verify/table.h"

enum { STEPS_PER_IMPORT = 50, STEPS_PER_LOOKUP = 300 };

static uint64_t count_dots(span name) {
    uint64_t dots = 0;
    for (size_t i = 0; i < name.size; i++) dots += name.data[i] == '.';
    return dots;
}

static bool joins_circle(tongs_report *r, const library *owner, const row *found) {
    if (owner->circle == CIRCLE_ANY || found->named_as != &allowed_global_type) return true;
    if (r->circle == CIRCLE_ANY) r->circle = (int)owner->circle;
    return r->circle == (int)owner->circle;
}

/* Whoever allows a library's class by its exact name trusts its own code, with more than the library's row accepts. */
static bool ask_libraries(scope *s, meaning *m, const global_node *g, tongs_error *error) {
    const library *owner = NULL;
    uint64_t steps = 0;
    const row *found = table_find_in_libraries(global_module(g), global_name(g), &owner, &steps);
    bool applies = found != NULL && (m->ruling != RULING_ALLOWED || found->outranks_policy);
    if (applies && joins_circle(s->report, owner, found)) {
        m->row = found;
        m->library = owner->name;
    }
    return budget_work(s->heap->arena.budget, steps, error);
}

static meaning *look_up(scope *s, const global_node *g, tongs_error *error) {
    budget *b = s->heap->arena.budget;
    span full = global_full(g), module = global_module(g), name = global_name(g);
    meaning *m = arena_array(&s->heap->arena, 1, sizeof *m, error);
    if (m == NULL || !budget_work(b, STEPS_PER_LOOKUP * (1 + count_dots(name)), error)) return NULL;
    const map_entry *defined = s->script_classes != NULL ? map_find(s->script_classes, b, full, 0) : NULL;
    m->script_class = defined != NULL ? defined->held.pointer : NULL;
    m->row = defined != NULL ? NULL : table_find(s->dialect, module, name);
    m->ruling = policy_rule(s->report->policy, full, module.size);
    if (defined == NULL && m->row == NULL && !s->report->without_libraries && !ask_libraries(s, m, g, error))
        return NULL;
    m->type = m->row != NULL ? m->row->named_as : &allowed_global_type;
    if (defined != NULL) m->type = &keepable_type;
    m->is_dangerous = m->ruling == RULING_DENIED ||
                      (m->ruling != RULING_ALLOWED && m->row == NULL && name_is_dangerous(full, module.size));
    return m;
}

static value intern(scope *s, span module, span name, tongs_error *error) {
    budget *b = s->heap->arena.budget;
    if (!budget_work(b, STEPS_PER_IMPORT + (module.size + name.size) / 16, error)) return NO_VALUE;
    /* Two modules of one name-hash are told apart below; the secret key keeps a file from arranging that. */
    uint64_t module_hash = hash_span(&b->key, module);
    const map_entry *seen = map_find(&s->globals, b, name, module_hash);
    if (seen != NULL && span_equal(global_module(as_global((value){seen->held.number})), module))
        return (value){seen->held.number};
    value v = make_global(s->heap, module, name, error);
    global_node *g = as_global(v);
    if (g == NULL) return NO_VALUE;
    g->meaning = look_up(s, g, error);
    if (g->meaning == NULL) return NO_VALUE;
    g->is_in_table = g->meaning->row != NULL && g->meaning->library == NULL;
    /* A callback is shown the arguments of each call. */
    g->takes_spelt_bytes = g->is_in_table && g->meaning->row->make == make_encoded && !g->meaning->is_dangerous &&
                           s->report->on_event == NULL;
    map_entry *entry = map_enter(&s->globals, &s->heap->arena, global_name(g), module_hash, error);
    if (entry == NULL) return NO_VALUE;
    entry->held.number = v.bits;
    return v;
}

value judge_import(judge *j, span module, span name) {
    value v = intern(j->scope, module, name, j->at.error);
    return exists(v) && judge_announce(j, as_global(v)) ? v : NO_VALUE;
}
