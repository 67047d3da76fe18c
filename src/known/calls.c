/* Calls and instantiations: by a row of the table, or else as an inert object and a finding. */
#include "known/arrays.h"
#include "known/globals.h"
#include "known/objects.h"
#include "pickle/describe.h"

/* One known function may pass a call on to a second, and that to a third, as _rebuild_from_type_v2 does. */
enum { DEEPEST_CALL = 3 };

static value class_global(value v) { return as_object(v) != NULL ? as_object(v)->callable : v; }

static unsigned *reported_for(judge *j, value culprit) {
    meaning *m = meaning_of(class_global(culprit));
    return m != NULL ? &m->reported : &j->scope->reported;
}

static bool is_reported(judge *j, rule which, value culprit) { return (*reported_for(j, culprit) & 1U << which) != 0; }

void judge_note(judge *j, rule which, value culprit, const char *format, ...) {
    tongs_report *r = j->scope->report;
    if (r->muted || is_reported(j, which, culprit)) return;
    *reported_for(j, culprit) |= 1U << which;
    tongs_error what;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&what, TONGS_E_MALFORMED, 0, format, arguments);
    va_end(arguments);
    const global_node *g = meaning_of(class_global(culprit)) != NULL ? as_global(class_global(culprit)) : NULL;
    if (g != NULL) report_import(r, global_module(g), global_name(g), TONGS_UNKNOWN, j->action->offset);
    const char *allow =
        which == RULE_UNCHECKED_CALL && as_global(culprit) != NULL && g != NULL ? global_allowance(g) : NULL;
    report_note(r, which, j->action->offset, allow, "%s", what.cause);
}

bool judge_survive(judge *j) {
    if (status_is_fatal(j->error->status) || j->error->status == TONGS_E_IO) return false;
    j->error->offset = j->action->offset;
    report_fault(j->scope->report, j->error);
    return budget_work(j->heap->arena.budget, STEPS_PER_FINDING, j->error);
}

void judge_stray(judge *j, value guarded) {
    value culprit = as_global(guarded) != NULL ? guarded : NO_VALUE;
    if (!is_reported(j, RULE_STRAY_FUNCTION, culprit))
        judge_note(j, RULE_STRAY_FUNCTION, culprit, "keeps %s as data, where other code could call it",
                   describe(guarded).text);
}

NOINLINE static value inert_object(judge *j, value target, value arguments, value keywords) {
    value array = array_behind_foreign_call(j, target, tuple_items(arguments));
    if (!is_unfit(array)) return array;
    object *o = make_object(j->heap, sizeof *o, TONGS_OBJECT, j->error);
    if (o == NULL) return NO_VALUE;
    o->callable = target;
    o->arguments = arguments;
    o->keywords = keywords;
    o->native = meaning_of(target) != NULL ? (void *)meaning_of(target)->script_class : NULL;
    /* An fx module is made from its own __dict__, which as its state gives the names of its state_dict(). */
    values given = tuple_items(arguments);
    if (span_starts(class_of(target), SPAN("torch.fx.graph_module.reduce_")) && kind_of(nth(given, 0)) == TONGS_DICT &&
        !(object_keep_state(j->heap, o, given.at[0], j->error) &&
          exists(o->arguments = make_tuple(j->heap, values_after(given, 1), j->error))))
        return NO_VALUE;
    return value_of(o);
}

static bool announce_call(judge *j, value target, value arguments) {
    tongs_report *r = j->scope->report;
    const meaning *m = meaning_of(target);
    if (r->on_event != NULL)
        report_event(r, (tongs_event){TONGS_EVENT_CALL, .offset = j->action->offset,
                                      .name = published(m != NULL ? class_of(target) : SPAN("")),
                                      .arguments = &arguments});
    if (m == NULL || !m->is_dangerous) return true;
    report_note(r, RULE_DANGEROUS_CALL, j->action->offset, NULL, "calls %s", describe_call(target, arguments).text);
    return budget_work(j->heap->arena.budget, STEPS_PER_FINDING, j->error);
}

/* Whether a call that no row made is still no further finding. */
static bool is_accounted_for(const meaning *m, action_kind kind) {
    if (m == NULL) return false;
    if (m->is_dangerous || m->ruling == RULING_ALLOWED) return true;
    if (m->script_class != NULL) return kind == ACTION_NEW || m->script_class->is_enum;
    /* Whatever lets an unknown class be named lets it be instantiated. */
    return m->row == NULL && kind == ACTION_NEW;
}

NOINLINE static value unchecked_call(judge *j, action_kind kind, value target, value arguments, value keywords) {
    if (!is_accounted_for(meaning_of(target), kind)) {
        if (!is_reported(j, RULE_UNCHECKED_CALL, target))
            judge_note(j, RULE_UNCHECKED_CALL, target, "calls %s, %s", describe_call(target, arguments).text,
                       as_global(target) == NULL ? "which is an object"
                       : row_of(target) != NULL  ? "which is not a use that tongs knows"
                                                 : "which tongs cannot vouch for");
    } else if (is_guarded(arguments)) {
        judge_stray(j, arguments);
    }
    return inert_object(j, target, arguments, keywords);
}

/* Checking a signature may look through each argument. */
static uint64_t steps_to_check(values arguments) {
    uint64_t steps = arguments.count;
    for (size_t i = 0; i < arguments.count; i++) steps += contents_of(arguments.at[i]).count;
    return steps;
}

static value make_by_row(judge *j, const row *r, value target, value arguments) {
    known_call call = {target, arguments, tuple_items(arguments)};
    if (r->arguments != NULL) {
        if (!budget_work(j->heap->arena.budget, steps_to_check(call.arguments), j->error)) return NO_VALUE;
        if (!signature_fits(r->arguments, call.arguments))
            return (r->uses & USE_AS_TENSOR) == 0
                       ? UNFIT
                       : JUDGE_FAULT(j, "a tensor has wrong arguments: %s", describe_call(target, arguments).text);
    }
    if (r->make == NULL) return value_of(instance_new(j, &call, TONGS_OBJECT));
    j->call_depth++;
    value made = r->make(j, &call);
    j->call_depth--;
    return made;
}

value judge_call(judge *j, action_kind kind, value target, value arguments, value keywords) {
    if (!announce_call(j, target, arguments)) return NO_VALUE;
    const row *r = as_global(target) != NULL ? row_of(target) : NULL;
    bool has_row = r != NULL && (r->uses & (kind == ACTION_NEW ? USE_NEW : USE_CALLED)) != 0 &&
                   j->call_depth < DEEPEST_CALL && (!exists(keywords) || contents_of(keywords).count == 0);
    value made = has_row ? make_by_row(j, r, target, arguments) : UNFIT;
    if (is_unfit(made)) return unchecked_call(j, kind, target, arguments, keywords);
    if (exists(made)) return made;
    return judge_survive(j) ? inert_object(j, target, arguments, keywords) : NO_VALUE;
}

value judge_opaque_call(judge *j, value target, value arguments) {
    return announce_call(j, target, arguments) ? unchecked_call(j, ACTION_CALL, target, arguments, NO_VALUE) : NO_VALUE;
}
