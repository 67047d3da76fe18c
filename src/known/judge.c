/* The VM's hook: decides whether a reading counts, and passes each action on. */
#include "known/judge.h"

#include "known/globals.h"
#include "known/objects.h"
#include "known/tensors.h"
#include "pickle/collection.h"
#include "pickle/describe.h"

static void note_unresolved_id(judge *j, uint64_t offset) {
    report_note(
        j->scope->report, RULE_PERSISTENT_ID, offset, NULL,
        "holds a persistent id outside a checkpoint, so only the program's own loader knows what it stands for");
}

NOINLINE static void start_counting(judge *j) {
    j->reading->counts = true;
    tongs_report *r = j->scope->report;
    for (size_t i = 0; i < j->imports.count; i++)
        global_announce(r, j->imports.items[i].global, j->imports.items[i].offset);
    if (j->doubt.status != TONGS_OK) report_fault_as(r, RULE_AMBIGUOUS, &j->doubt);
    if (j->met_an_id) note_unresolved_id(j, j->id_offset);
}

static inline void commit(judge *j) {
    if (!j->reading->counts) start_counting(j);
}

value judge_import(judge *j, span module, span name) {
    value v = global_intern(j->scope, module, name, j->error);
    if (!exists(v)) return v;
    if (meaning_of(v)->is_dangerous) commit(j);
    postponed_import named = {as_global(v), j->action->offset};
    if (j->reading->counts)
        global_announce(j->scope->report, named.global, named.offset);
    else if (!VECTOR_PUSH(j->heap->arena.budget, &j->imports, named, j->error))
        return NO_VALUE;
    return v;
}

NOINLINE static value on_import(judge *j, const action *a) {
    span module = a->import->module, name = a->import->name;
    if (a->import->protocol < 3) rename_from_python_2(&module, &name);
    /* Read as a plain pickle, joblib's array of objects looks for the word `numpy` in the wrong memo. It mostly finds
     * one of the wrapper's own words there, and Python stops. */
    if (j->reading->is_rereading && span_is(name, "dtype") &&
        span_among(module, "joblib.numpy_pickle NumpyArrayWrapper"))
        return JUDGE_FAULT(j, "there is no such global");
    return judge_import(j, module, name);
}

NOINLINE static value unresolved_id(judge *j, value id) {
    object *o = make_object(j->heap, sizeof *o, TONGS_OBJECT, j->error);
    if (o == NULL) return NO_VALUE;
    o->label = "pickle.persistent_id";
    o->arguments = make_tuple(j->heap, (values){&id, 1}, j->error);
    return exists(o->arguments) ? value_of(o) : NO_VALUE;
}

static value on_persistent_id(judge *j, const action *a) {
    bool may_be_prose = !j->reading->counts && kind_of(a->given) != TONGS_TUPLE;
    /* Every zip starts with PERSID, and so does some prose. No loader of ours takes such an id first. */
    if (may_be_prose &&
        (j->reading->certainty == ALSO_SOMETHING_ELSE || (exists(a->given) && j->scope->resolve != NULL)))
        return JUDGE_FAULT(j, "a persistent id has no loader");
    if (!exists(a->given)) return NONE_VALUE;
    if (j->scope->resolve == NULL) {
        if (!j->met_an_id && j->reading->counts) note_unresolved_id(j, a->offset);
        if (!j->met_an_id) j->id_offset = a->offset;
        j->met_an_id = true;
        return unresolved_id(j, a->given);
    }
    commit(j);
    value resolved = j->scope->resolve(j, a->given);
    bool is_shown = j->scope->report->on_event != NULL && !is_unfit(resolved) && as_storage(resolved) != NULL;
    if (is_shown && view_of(j->heap, resolved, j->error) == NULL) return NO_VALUE;
    if (is_unfit(resolved)) resolved = JUDGE_FAULT(j, "persistent id %s is not understood", describe(a->given).text);
    return exists(resolved) ? resolved : judge_survive(j) ? unresolved_id(j, a->given) : NO_VALUE;
}

COLD static bool on_doubt(judge *j, const action *a) {
    doubt least = j->reading->certainty == ALSO_SOMETHING_ELSE ? DOUBT_UNFOLLOWED : DOUBT_FOLLOWED;
    if (a->doubt->how >= least) commit(j);
    if (j->reading->counts)
        report_fault_as(j->scope->report, RULE_AMBIGUOUS, &a->doubt->fault);
    else if (j->doubt.status == TONGS_OK)
        j->doubt = a->doubt->fault;
    return budget_work(j->heap->arena.budget, STEPS_PER_FINDING, j->error);
}

/* Transformer Engine, for one, unpickles what it finds under such a key of a state_dict. */
#define WATCHED_ENDING SPAN("_extra_state")

static bool on_watched(judge *j, value content) {
    hiding_place place = {content, j->action->offset};
    return !has_node(content) || j->scope->report->muted ||
           VECTOR_PUSH(j->heap->arena.budget, j->scope->hiding_places, place, j->error);
}

bool judge_watch(judge *j, values entry) {
    return !span_ends(text_of(entry.at[0]), WATCHED_ENDING) || on_watched(j, entry.at[1]);
}

/* joblib's wrapper names its array's class under this key, and no loader calls a method of that name. */
COLD static void on_stray(judge *j, const action *a) {
    if (!is_text(a->target, "subclass") || !is_known_as(a->given, "memmap")) judge_stray(j, a->given);
}

static bool act(judge *j, action *a) {
    switch (a->kind) {
    case ACTION_IMPORT: return exists(a->result = on_import(j, a));
    case ACTION_PERSISTENT: return exists(a->result = on_persistent_id(j, a));
    case ACTION_DOUBT: return on_doubt(j, a);
    case ACTION_DROPPED:
        return row_of(a->given) != NULL || list_push(j->heap, &j->reading->dropped, a->given, j->error);
    case ACTION_NAMING: /* nothing that has a row is a plain `str` */
        return (row_of(a->target) == NULL && row_of(a->given) == NULL) ||
               MALFORMED(j->error, 0, "STACK_GLOBAL is not given two strings");
    case ACTION_WATCHED: return on_watched(j, a->given);
    default: commit(j); break;
    }
    switch (a->kind) {
    case ACTION_CALL:
    case ACTION_NEW: return exists(a->result = judge_call(j, a->kind, a->target, a->given, a->keywords));
    case ACTION_BUILD: return exists(a->result = judge_build(j, a->target, a->given));
    case ACTION_STRAY: on_stray(j, a); return true;
    default: return judge_items(j, a->kind, a->target, a->items);
    }
}

static void stop_repeating(judge *j) {
    j->reading->repeats_until = 0;
    j->reading->counts = j->scope->report->muted = false;
}

FLATTENED static bool hook(void *user, action *a, tongs_error *error) {
    judge *j = user;
    j->action = a;
    if (j->reading->repeats_until != 0 && a->offset >= j->reading->repeats_until) stop_repeating(j);
    bool ok = act(j, a);
    if (report_goes_on(j->scope->report)) return ok;
    *error = j->scope->report->stop;
    return false;
}

static bool names_the_unknown(const judge *j) {
    for (size_t i = 0; i < j->imports.count; i++)
        if (row_of(value_of(j->imports.items[i].global)) == NULL) return true;
    return false;
}

bool judge_pickle(scope *s, stream *in, pickle_reading *reading, tongs_error *error) {
    judge j = {.scope = s, .heap = s->heap, .error = error, .reading = reading, .in = in};
    reading->counts = reading->certainty == SURELY_A_PICKLE || reading->repeats_until != 0;
    if (reading->repeats_until != 0) s->report->muted = true;
    vm_setup setup = {s->heap, s->dialect, WATCHED_ENDING, hook, &j};
    bool ok = vm_run(&setup, in, &reading->result, error);
    if (reading->repeats_until != 0) stop_repeating(&j);
    if (ok ? reading->certainty == PERHAPS_A_PICKLE && !j.met_an_id : error->status != TONGS_E_MALFORMED) commit(&j);
    if ((ok || reading->has_header) && names_the_unknown(&j)) commit(&j);
    VECTOR_FREE(s->heap->arena.budget, &j.imports);
    return ok;
}
