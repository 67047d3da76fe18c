#include "verify/hook.h"

#include "pickle/collection.h"
#include "pickle/describe.h"
#include "rebuild/tensors.h"
#include "verify/calls.h"
#include "verify/changes.h"
#include "verify/globals.h"
#include "verify/renames.h"
#include "verify/rows/rows.h"
#include "verify/seal.h"

/* Transformer Engine, for one, unpickles what it finds under such a key of a state_dict. */
#define WATCHED_ENDING SPAN("_extra_state")

NOINLINE static value on_import(judge *j, const import *named) {
    span module = named->module, name = named->name;
    if (named->protocol < 3) rename_from_python_2(&module, &name);
    bool is_stray_dtype = j->at.loader == LOADER_PICKLE_ON_JOBLIB && span_is(name, "dtype");
    if (!is_stray_dtype) return judge_import(j, module, name);
    /* Read as a plain pickle, joblib's array of objects looks for the word `numpy` in the wrong memo. If it finds one
     * of the wrapper's own words there, Python stops. */
    if (span_among(module, "joblib.numpy_pickle NumpyArrayWrapper"))
        return REBUILD_FAULT(&j->at, "there is no such global");
    /* Any other word is imported. Python goes on only if that module has a `dtype`, which is then held to NumPy's. */
    value stray = judge_import(j, module, name);
    if (!exists(stray) || meaning_of(stray)->row != NULL) return stray;
    judge_exact_name(j, RULE_UNCHECKED_CALL, stray, "call it");
    return judge_import(j, SPAN("numpy"), name);
}

NOINLINE static value unresolved_id(judge *j, value id) {
    object *o = make_object(j->at.heap, sizeof *o, TONGS_OBJECT, j->at.error);
    if (o == NULL || !set_label(j->at.heap, o, "pickle.persistent_id", j->at.error)) return NO_VALUE;
    o->type = &allowed_instance_type;
    value arguments = make_tuple(j->at.heap, (values){&id, 1}, j->at.error);
    return set_arguments(j->at.heap, o, arguments, j->at.error) ? value_of(o) : NO_VALUE;
}

static value on_persistent_id(judge *j, value id) {
    site *at = &j->at;
    bool may_be_prose = !j->attempt->counts && kind_of(id) != TONGS_TUPLE;
    /* Every zip starts with PERSID, and so does some prose. No loader of ours takes such an id first. */
    if (may_be_prose && (j->attempt->certainty == ALSO_SOMETHING_ELSE || (exists(id) && at->resolve != NULL)))
        return REBUILD_FAULT(at, "a persistent id has no loader");
    if (!exists(id)) return NONE_VALUE;
    if (at->resolve == NULL) {
        judge_unresolved_id(j);
        return unresolved_id(j, id);
    }
    judge_weigh(j, SEEN_EFFECT);
    value resolved = at->resolve(at, id);
    if (is_unmade(resolved)) resolved = REBUILD_FAULT(at, "persistent id %s is not understood", describe(id).text);
    if (!exists(resolved)) return judge_survive(j) ? unresolved_id(j, id) : NO_VALUE;
    judge_adopt(resolved);
    bool is_shown = at->report->on_event != NULL && as_storage(resolved) != NULL;
    if (is_shown && view_of(at->heap, resolved, at->error) == NULL) return NO_VALUE;
    return resolved;
}

COLD static bool on_doubt(judge *j, const doubted_fault *doubted) {
    static const evidence seen[] = {[DOUBT_FAINT] = SEEN_FAINT_DOUBT,
                                    [DOUBT_FOLLOWED] = SEEN_FOLLOWED_DOUBT,
                                    [DOUBT_UNFOLLOWED] = SEEN_UNFOLLOWED_DOUBT};
    judge_weigh(j, seen[doubted->how]);
    if (j->attempt->counts)
        report_fault_as(j->at.report, RULE_AMBIGUOUS, &doubted->fault);
    else if (j->doubt.status == TONGS_OK)
        j->doubt = doubted->fault;
    return budget_work(judge_budget(j), STEPS_PER_FINDING, j->at.error);
}

static value on_call(judge *j, const action *a) {
    value made = judge_call(j, a->kind, a->target, a->given, a->keywords);
    /* An OrderedDict that is made from pairs has entries that the VM never saw. */
    bool is_from_pairs =
        as_object(made) != NULL && is_same(as_object(made)->callable, a->target) && shown_kind(made) == TONGS_DICT;
    values entries = is_from_pairs ? contents_of(made) : no_values();
    for (size_t i = 0; i < entries.count; i += 2)
        if (span_ends(text_of(entries.at[i]), WATCHED_ENDING) && !judge_hiding_place(j, entries.at[i + 1], false))
            return NO_VALUE;
    return made;
}

/* Whether it comes from a library's class, or from a class or a function that the table does not know. */
static bool is_from_outside(value v) {
    const object *o = as_object(v);
    if (o == NULL) return as_global(v) == NULL || is_outside_table(v);
    bool is_outside = o->type == &allowed_instance_type || o->type == &script_instance_type ||
                      (meaning_of(o->callable) != NULL && meaning_of(o->callable)->library != NULL);
    return is_outside && !holds_elements(o);
}

/* STACK_GLOBAL takes nothing but a plain `str`, which nothing in the table is. The second reading of a joblib file
 * mostly gives it the class of the file's first object, or that object, which the file had no means to choose. */
static bool may_be_text(const judge *j, value v) {
    const object *o = as_object(v);
    const meaning *m = meaning_of(o != NULL ? o->callable : v);
    bool is_bare = o == NULL || (tuple_items(o->parts->arguments).count == 0 && !exists(o->parts->keywords));
    if (j->at.loader == LOADER_PICKLE_ON_JOBLIB && m != NULL && m->is_class && is_bare) return false;
    return is_from_outside(v);
}

COLD static void raise_state(const judge *j, const action *a) {
    tongs_text class = published(class_of(a->target));
    report_event(j->at.report,
                 (tongs_event){TONGS_EVENT_STATE, .offset = a->offset, .name = class, .value = &a->given});
}

static bool act(judge *j, action *a) {
    switch (a->kind) {
    case ACTION_IMPORT: a->result = on_import(j, a->import); return exists(a->result);
    case ACTION_PERSISTENT: a->result = on_persistent_id(j, a->given); return exists(a->result);
    case ACTION_DOUBT: return on_doubt(j, a->doubt);
    case ACTION_KEY: return judge_key(j, a->given);
    case ACTION_CHANGE: return judge_change(j, a->target, a->items);
    case ACTION_WATCHED: return judge_hiding_place(j, a->given, false);
    case ACTION_DROPPED:
        return !is_from_outside(a->given) || list_push(j->at.heap, &j->attempt->dropped, a->given, j->at.error);
    case ACTION_NAMING:
        return (may_be_text(j, a->target) && may_be_text(j, a->given)) ||
               MALFORMED(j->at.error, 0, "STACK_GLOBAL is not given two strings");
    case ACTION_VIEW:
        judge_note(j, RULE_UNCHECKED_STATE, a->given, "puts a memoryview in the place of %s", describe(a->given).text);
        return true;
    default: break;
    }
    judge_weigh(j, SEEN_EFFECT);
    switch (a->kind) {
    case ACTION_CALL:
    case ACTION_NEW: a->result = on_call(j, a); return exists(a->result);
    case ACTION_BUILD:
        j->at.is_inside_frame = a->after == NULL;
        if (report_wants(j->at.report, TONGS_EVENT_STATE)) raise_state(j, a);
        a->result = judge_build(j, a->target, a->given);
        return exists(a->result);
    default: return judge_items(j, a->kind, a->target, a->items);
    }
}

static void stop_repeating(judge *j) {
    j->attempt->repeats_until = 0;
    j->attempt->counts = false;
    j->at.report->muted = false;
}

/* Python might still hold the old value, which no rule has seen. Its pickler writes no key twice. */
COLD static void note_replaced_entry(judge *j) {
    j->at.heap->has_replaced_an_entry = false;
    judge_note(j, RULE_UNCHECKED_STATE, NO_VALUE, "has given a dict one key twice, or two that Python may keep apart");
}

/* One byte may ask for an action, which takes far longer than parsing a byte does. */
static bool pay_for_action(judge *j, tongs_error *error) {
    enum { STEPS_PER_ACTION = 16, ACTIONS_PER_CHARGE = 64 };
    if (++j->action_count % ACTIONS_PER_CHARGE != 0) return true;
    return budget_use(judge_budget(j), (uint64_t)ACTIONS_PER_CHARGE * STEPS_PER_ACTION, error);
}

FLATTENED static bool hook(void *user, action *a, tongs_error *error) {
    judge *j = user;
    j->at.offset = a->offset;
    if (j->attempt->repeats_until != 0 && a->offset >= j->attempt->repeats_until) stop_repeating(j);
    j->at.spent = NO_VALUE;
    bool ok = act(j, a) && pay_for_action(j, error);
    a->is_spent = is_same(j->at.spent, a->given);
    if (j->at.heap->has_replaced_an_entry && j->attempt->counts) note_replaced_entry(j);
    if (report_goes_on(j->at.report)) return ok;
    *error = j->at.report->stop;
    return false;
}

static bool observe(void *user, const seen_opcode *seen, tongs_error *error) {
    judge *j = user;
    if (seen->offset < j->attempt->repeats_until) return true;
    bool counts = j->attempt->counts && j->attempt->repeats_until == 0;
    if (!trace_opcode(&j->trace, j->at.report, seen, counts, error)) return false;
    if (report_goes_on(j->at.report)) return true;
    *error = j->at.report->stop;
    return false;
}

static bool names_the_unknown(const judge *j) {
    for (size_t i = 0; i < j->imports.count; i++)
        if (j->imports.items[i].global->meaning->row == NULL) return true;
    return false;
}

/* Nothing looks at a pickle's value. It can hold no class or function unless one was named. */
static bool keep_result(judge *j) {
    j->at.offset = stream_offset(j->at.in) - 1;
    return j->scope->globals.index.count == 0 || keep(j, (values){&j->attempt->result, 1}, MARK_KEPT);
}

bool judge_pickle(scope *s, stream *in, pickle_attempt *attempt, tongs_error *error) {
    judge j = {.at = {s->heap, error, s->report, s->dialect, attempt->loader, in, .open_nested = s->open_nested,
                      .resolve = s->resolve, .format = s->format},
               .scope = s,
               .attempt = attempt};
    attempt->counts = attempt->repeats_until != 0;
    if (attempt->repeats_until != 0) s->report->muted = true;
    judge_weigh(&j, attempt->has_header ? SEEN_HEADER : SEEN_START);
    vm_setup setup = {s->heap, s->dialect, WATCHED_ENDING, hook, &j, trace_is_wanted(s->report) ? observe : NULL};
    bool was_replaced_outside = s->heap->has_replaced_an_entry;
    s->heap->has_replaced_an_entry = false;
    bool starts_the_input =
        attempt->certainty == PERHAPS_A_PICKLE && stream_offset(in) == 0 && s->report->record[0] == '\0';
    bool ok = vm_run(&setup, in, &attempt->result, error);
    if (attempt->repeats_until != 0) stop_repeating(&j);
    if (ok && !keep_result(&j)) {
        ok = false;
        attempt->result = NO_VALUE;
    }
    if (ok && !j.met_an_id) judge_weigh(&j, SEEN_STOP);
    if (!ok && error->status != TONGS_E_MALFORMED) {
        j.doubt.status = TONGS_OK; /* what stopped us is the fault, since these bytes may yet have been no pickle */
        judge_weigh(&j, SEEN_EFFECT);
    }
    if ((ok || attempt->has_header) && names_the_unknown(&j)) judge_weigh(&j, SEEN_UNKNOWN_IMPORT);
    if (s->heap->has_replaced_an_entry && attempt->counts) note_replaced_entry(&j);
    if (starts_the_input && !attempt->counts) trace_show_opcodes(&j.trace, s->report);
    s->heap->has_replaced_an_entry = was_replaced_outside;
    attempt->first_array = j.at.first_array;
    VECTOR_FREE(judge_budget(&j), &j.imports);
    VECTOR_FREE(judge_budget(&j), &j.unwalked);
    VECTOR_FREE(judge_budget(&j), &j.trace.postponed);
    return ok;
}
