/* NOLINTBEGIN(misc-no-recursion): DEEPEST_CALL bounds it */
#include "verify/calls.h"

#include "pickle/describe.h"
#include "rebuild/actions.h"
#include "verify/changes.h"
#include "verify/dangerous.h"
#include "verify/forwarding.h"
#include "verify/match.h"
#include "verify/rows/rows.h"
#include "verify/seal.h"

/* One known function may pass a call on to a second, and that to a third, as _rebuild_from_type_v2 does. */
enum { DEEPEST_CALL = 3 };

NOINLINE static void raise_call(const judge *j, const call_parts *call) {
    tongs_text name = published(meaning_of(call->callee) != NULL ? class_of(call->callee) : SPAN(""));
    uint64_t offset = j->at.offset;
    report_event(j->at.report,
                 (tongs_event){TONGS_EVENT_CALL, .offset = offset, .name = name, .arguments = &call->tuple});
    if (exists(call->keywords))
        report_event(j->at.report,
                     (tongs_event){TONGS_EVENT_KEYWORDS, .offset = offset, .name = name, .value = &call->keywords});
}

static bool announce_call(judge *j, const call_parts *call) {
    tongs_report *r = j->at.report;
    const meaning *m = meaning_of(call->callee);
    if (r->on_event != NULL) raise_call(j, call);
    if (m == NULL || (m->row != NULL && !m->is_dangerous)) return true;
    if (!m->is_dangerous) {
        const global_node *g = as_global(call->callee);
        if (!call_is_dangerous(global_full(g), text_of(nth(call->arguments, 0)))) return true;
        report_import(r, global_module(g), global_name(g), TONGS_DANGEROUS, j->at.offset, NULL);
    }
    report_note(r, RULE_DANGEROUS_CALL, j->at.offset, NULL, "calls %s", describe_call(call->callee, call->tuple).text);
    return budget_work(judge_budget(j), STEPS_PER_FINDING, j->at.error);
}

/* An object of whose class nothing is known. It is live, and is held to the rules for allowed classes. */
static value outside_instance(judge *j, const call_parts *call) {
    const meaning *m = meaning_of(call->callee);
    const script_class *class = m != NULL ? m->script_class : NULL;
    object *o = as_object(rebuild_plain_call(&j->at, call, class));
    if (o == NULL) return NO_VALUE;
    o->type = class != NULL ? &script_instance_type : &allowed_instance_type;
    o->head.depth = (uint8_t)depth_of(call->tuple);
    return value_of(o);
}

/* Whether a call that no row covers is still no further finding. */
static bool is_accounted_for(judge *j, const meaning *m, action_kind kind, values arguments) {
    if (m == NULL) return false;
    if (m->is_dangerous) return true;
    /* For a value that an enum lacks, libtorch gives nothing at all, and reads on with a shorter stack. */
    if (m->script_class != NULL && m->script_class->is_enum)
        return kind == ACTION_CALL && arguments.count == 1 &&
               enum_has_value(m->script_class, judge_budget(j), arguments.at[0]);
    if (m->ruling == RULING_ALLOWED) return true;
    if (m->script_class != NULL) return kind == ACTION_NEW;
    /* Whatever lets an unknown class be named lets it be instantiated. */
    return m->row == NULL && kind == ACTION_NEW;
}

COLD static void note_unchecked_call(judge *j, const call_parts *call) {
    if (!judge_would_note(j, RULE_UNCHECKED_CALL, call->callee)) return;
    const meaning *m = meaning_of(call->callee);
    const char *cause = "which is an object";
    if (m != NULL) cause = m->row != NULL ? "which is not a use that tongs knows" : "which tongs cannot vouch for";
    judge_note(j, RULE_UNCHECKED_CALL, call->callee, "calls %s, %s", describe_call(call->callee, call->tuple).text,
               cause);
}

NOINLINE static value call_without_row(judge *j, action_kind kind, const call_parts *call) {
    const meaning *m = meaning_of(call->callee);
    if (!is_accounted_for(j, m, kind, call->arguments))
        note_unchecked_call(j, call);
    else if (call->arguments.count > 0 || contents_of(call->keywords).count > 0 || as_object(call->keywords) != NULL)
        judge_exact_name(j, RULE_UNCHECKED_CALL, call->callee, "give it arguments");
    bool is_own_code = m == NULL || (m->row == NULL && m->script_class == NULL) || m->ruling == RULING_ALLOWED;
    value given[2] = {call->tuple, call->keywords};
    if (is_own_code && !keep(j, (values){given, exists(call->keywords) ? 2 : 1}, MARK_KEPT | MARK_HANDED_OVER))
        return NO_VALUE;
    value made = outside_instance(j, call);
    if (exists(made) && is_own_code && kind == ACTION_CALL) node_of(made)->marks |= MARK_CONSTRUCTED;
    return made;
}

static value instantiate(judge *j, const instantiation *wanted) {
    values members = wanted->hashes_arguments ? contents_of(wanted->arguments.at[0]) : no_values();
    if (!budget_work(judge_budget(j), members.count + contents_of(wanted->content).count, j->at.error)) return NO_VALUE;
    for (size_t i = 0; i < members.count; i++)
        if (!judge_key(j, members.at[i])) return NO_VALUE;
    value tuple = make_tuple(j->at.heap, wanted->arguments, j->at.error);
    value made = exists(tuple) ? judge_call(j, ACTION_NEW, wanted->class, tuple, wanted->keywords) : NO_VALUE;
    if (!exists(made) || !exists(wanted->content)) return made;
    if (as_object(made) == NULL) return UNMADE;
    action_kind kind = kind_of(wanted->content) == TONGS_DICT ? ACTION_ASSIGN : ACTION_APPEND;
    return judge_items(j, kind, made, contents_of(wanted->content)) ? made : NO_VALUE;
}

/* Gives the result of what the call is passed on to, or UNMADE. */
NOINLINE static value forward(judge *j, forwarding how, values given) {
    if (how == FORWARDS_ATTRIBUTE) return forwarded_import(j, given);
    if (how == FORWARDS_INNER_CALL) {
        bool is_call = given.count == 4 && may_be_called(given.at[0]) && kind_of(given.at[2]) == TONGS_TUPLE;
        return is_call ? judge_call(j, ACTION_CALL, given.at[0], given.at[2], NO_VALUE) : UNMADE;
    }
    instantiation wanted;
    return forwarded_instantiation(how, given, &wanted) ? instantiate(j, &wanted) : UNMADE;
}

/* Matches the arguments, and gives the result the type that the matching form makes. */
static bool vouch(judge *j, const schema *forms, const schema *form, const call_parts *call, value made) {
    const type *makes = form != NULL ? form->makes : NULL;
    occasion place = {RULE_UNCHECKED_CALL, "the call of ", call->callee, makes, .nests = has_trait(makes, TRAIT_NESTS)};
    if (!match(j, &place, form != NULL ? form : forms, call->tuple)) return false;
    if (has_trait(makes, TRAIT_OWN_CODE) && !keep(j, values_after(call->arguments, 1), MARK_KEPT | MARK_HANDED_OVER))
        return false;
    object *o = as_object(made);
    if (o != NULL && makes != NULL) {
        o->type = makes;
        o->head.depth = (uint8_t)smaller(place.depth + 1, UINT8_MAX);
    } else if (form != NULL) {
        judge_adopt(made);
    } else if (o != NULL && o->type == NULL) {
        o->type = &allowed_instance_type; /* it has been reported, and need not be again wherever it goes */
    }
    return true;
}

static value call_by_row(judge *j, const row *r, action_kind kind, call_parts *call) {
    if (r->forwards != FORWARDS_NOTHING) {
        j->call_depth++;
        value result = forward(j, r->forwards, call->arguments);
        j->call_depth--;
        if (!exists(result) || (!is_unmade(result) && r->forwards != FORWARDS_INNER_CALL)) return result;
        if (!is_unmade(result)) call->inner = result;
    }
    const schema *forms = kind == ACTION_NEW ? r->instantiation : r->call;
    if (forms == NULL) return call_without_row(j, kind, call);
    /* A maker looks at the arguments itself, so the outline is needed only to choose among forms. */
    const schema *form = r->make != NULL && forms->alternatives == NULL ? forms : match_outline(forms, call->tuple);
    value made = UNMADE;
    if (r->make != NULL)
        made = r->make(&j->at, call);
    else if (form != NULL)
        made = value_of(instance_new(&j->at, call));
    if (!exists(made)) return judge_survive(j) ? outside_instance(j, call) : NO_VALUE;
    if (!is_unmade(made)) return vouch(j, forms, form, call, made) ? made : NO_VALUE;
    /* The matcher may be able to say which argument is at fault. */
    if (meaning_of(call->callee)->ruling != RULING_ALLOWED && !vouch(j, forms, form, call, NO_VALUE)) return NO_VALUE;
    return call_without_row(j, kind, call);
}

value judge_call(judge *j, action_kind kind, value target, value arguments, value keywords) {
    call_parts call = {target, arguments, keywords, tuple_items(arguments), NO_VALUE};
    if (!announce_call(j, &call)) return NO_VALUE;
    meaning *m = meaning_of(target);
    if (m != NULL && kind == ACTION_NEW) m->is_class = true;
    const row *r = m != NULL ? m->row : NULL;
    bool has_keywords = exists(keywords) && !(kind_of(keywords) == TONGS_DICT && node_of(keywords)->count == 0);
    bool is_usable = r != NULL && (kind == ACTION_CALL || r->instantiation != NULL);
    if (!is_usable || has_keywords || j->call_depth >= DEEPEST_CALL) return call_without_row(j, kind, &call);
    return call_by_row(j, r, kind, &call);
}

value judge_opaque_call(judge *j, value target, value arguments) {
    call_parts call = {target, arguments, NO_VALUE, tuple_items(arguments), NO_VALUE};
    return announce_call(j, &call) ? call_without_row(j, ACTION_CALL, &call) : NO_VALUE;
}
/* NOLINTEND(misc-no-recursion) */
