#include "known/globals.h"

enum { STEPS_PER_IMPORT = 50, STEPS_PER_LOOKUP = 300 };

static uint64_t count_dots(span name) {
    uint64_t dots = 0;
    for (size_t i = 0; i < name.size; i++) dots += name.data[i] == '.';
    return dots;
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
    m->is_dangerous = m->ruling == RULING_DENIED ||
                      (m->ruling != RULING_ALLOWED && m->row == NULL && name_is_dangerous(full, module.size));
    return m;
}

value global_intern(scope *s, span module, span name, tongs_error *error) {
    budget *b = s->heap->arena.budget;
    if (!budget_work(b, STEPS_PER_IMPORT + (module.size + name.size) / 16, error)) return NO_VALUE;
    /* Two modules of one name-hash are told apart below; the secret key keeps a file from arranging that. */
    uint64_t module_hash = hash_span(&b->key, module);
    const map_entry *seen = map_find(&s->globals, b, name, module_hash);
    if (seen != NULL && span_equal(global_module(as_global((value){seen->held.number})), module))
        return (value){seen->held.number};
    value v = make_global(s->heap, module, name, error);
    global_node *g = as_global(v);
    if (g == NULL || (g->meaning = look_up(s, g, error)) == NULL) return NO_VALUE;
    if (row_of(v) != NULL && (row_of(v)->uses & USE_NAMED) == 0) v.bits |= TAG_GUARDED;
    map_entry *entry = map_enter(&s->globals, &s->heap->arena, global_name(g), module_hash, error);
    if (entry == NULL) return NO_VALUE;
    entry->held.number = v.bits;
    return v;
}

const char *global_allowance(const global_node *g) {
    const meaning *m = g->meaning;
    return m->row == NULL && !m->is_dangerous && policy_can_name(global_full(g)) ? g->full : NULL;
}

void global_announce(tongs_report *r, global_node *g, uint64_t offset) {
    meaning *m = g->meaning;
    report_event(r, (tongs_event){TONGS_EVENT_IMPORT, .offset = offset, .name = published(global_full(g))});
    if (m->is_announced) return;
    m->is_announced = true;
    bool is_vouched = m->row != NULL || m->script_class != NULL || m->ruling != RULING_NONE;
    tongs_verdict verdict = m->is_dangerous ? TONGS_DANGEROUS : is_vouched ? TONGS_SAFE : TONGS_UNKNOWN;
    report_import(r, global_module(g), global_name(g), verdict, offset);
    if (m->ruling == RULING_DENIED)
        report_note(r, RULE_DENIED_GLOBAL, offset, NULL, "names %.*s, which the policy denies", QUOTED(global_full(g)));
    else if (m->is_dangerous)
        report_note(r, RULE_DANGEROUS_GLOBAL, offset, NULL,
                    "names %.*s, which can run code or touch files, processes or the network", QUOTED(global_full(g)));
    else if (!is_vouched)
        report_note(r, RULE_UNKNOWN_GLOBAL, offset, global_allowance(g), "names %.400s, which tongs cannot vouch for",
                    g->full);
}
