#include "verify/judge.h"

/* For each kind of evidence, whether it makes an attempt count under each certainty. One that does not count is not
 * reported at all, since most bytes fail at once as a pickle and do nothing on the way. */
/* clang-format off */
static const bool counts[][ALSO_SOMETHING_ELSE + 1] = {
    /*                         surely perhaps also something else */
    [SEEN_START]            = {true,  false,  false},
    [SEEN_FAINT_DOUBT]      = {true,  false,  false},
    [SEEN_HEADER]           = {true,  true,   false},
    [SEEN_STOP]             = {true,  true,   false},
    [SEEN_FOLLOWED_DOUBT]   = {true,  true,   false},
    [SEEN_UNFOLLOWED_DOUBT] = {true,  true,   true},
    [SEEN_UNKNOWN_IMPORT]   = {true,  true,   true},
    [SEEN_EFFECT]           = {true,  true,   true},
};
/* clang-format on */

/* The name by which a policy could allow it, or NULL. */
static const char *allowance_for(const global_node *g) {
    const meaning *m = g->meaning;
    return !g->is_in_table && !m->is_dangerous && policy_can_name(global_full(g)) ? g->full : NULL;
}

static void announce(tongs_report *r, global_node *g, uint64_t offset) {
    meaning *m = g->meaning;
    report_event(r, (tongs_event){TONGS_EVENT_IMPORT, .offset = offset, .name = published(global_full(g))});
    if (m->is_announced) return;
    m->is_announced = true;
    bool is_vouched = m->row != NULL || m->script_class != NULL || m->ruling != RULING_NONE;
    tongs_verdict verdict = is_vouched ? TONGS_SAFE : TONGS_UNKNOWN;
    report_import(r, global_module(g), global_name(g), m->is_dangerous ? TONGS_DANGEROUS : verdict, offset, m->library);
    if (m->ruling == RULING_DENIED)
        report_note(r, RULE_DENIED_GLOBAL, offset, NULL, "names %.*s, which the policy denies", QUOTED(global_full(g)));
    else if (m->is_dangerous)
        report_note(r, RULE_DANGEROUS_GLOBAL, offset, NULL,
                    "names %.*s, which can run code or touch files, processes or the network", QUOTED(global_full(g)));
    else if (!is_vouched)
        report_note(r, RULE_UNKNOWN_GLOBAL, offset, allowance_for(g), "names %.400s, which tongs cannot vouch for",
                    g->full);
}

static void note_unresolved_id(judge *j) {
    report_note(
        j->at.report, RULE_PERSISTENT_ID, j->id_offset, NULL,
        "holds a persistent id outside a checkpoint, so only the program's own loader knows what it stands for");
}

NOINLINE static void start_counting(judge *j) {
    j->attempt->counts = true;
    for (size_t i = 0; i < j->imports.count; i++) {
        trace_catch_up(&j->trace, j->at.report, j->imports.items[i].offset);
        announce(j->at.report, j->imports.items[i].global, j->imports.items[i].offset);
    }
    trace_catch_up(&j->trace, j->at.report, UINT64_MAX);
    if (j->doubt.status != TONGS_OK) report_fault_as(j->at.report, RULE_AMBIGUOUS, &j->doubt);
    if (j->met_an_id) note_unresolved_id(j);
}

void judge_weigh(judge *j, evidence seen) {
    if (!j->attempt->counts && counts[seen][j->attempt->certainty]) start_counting(j);
}

bool judge_announce(judge *j, global_node *g) {
    if (g->meaning->is_dangerous) judge_weigh(j, SEEN_EFFECT);
    if (!j->attempt->counts)
        return VECTOR_PUSH(judge_budget(j), &j->imports, ((postponed_import){g, j->at.offset}), j->at.error);
    announce(j->at.report, g, j->at.offset);
    return true;
}

void judge_unresolved_id(judge *j) {
    if (j->met_an_id) return;
    j->met_an_id = true;
    j->id_offset = j->at.offset;
    if (j->attempt->counts) note_unresolved_id(j);
}

/* The global itself, or the one that made an object; else NULL. */
static global_node *class_global(value v) { return as_global(as_object(v) != NULL ? as_object(v)->callable : v); }

static unsigned *reported_for(judge *j, value culprit) {
    return class_global(culprit) != NULL ? &class_global(culprit)->meaning->reported : &j->scope->reported;
}

bool judge_would_note(judge *j, rule which, value culprit) {
    return !j->at.report->muted && (*reported_for(j, culprit) & 1U << which) == 0;
}

static void add_finding(judge *j, rule which, const global_node *class, const char *allow, const char *message) {
    judge_weigh(j, SEEN_EFFECT);
    if (class != NULL)
        report_import(j->at.report, global_module(class), global_name(class), TONGS_UNKNOWN, j->at.offset, NULL);
    report_note(j->at.report, which, j->at.offset, allow, "%s", message);
}

void judge_note(judge *j, rule which, value culprit, const char *format, ...) {
    if (!judge_would_note(j, which, culprit)) return;
    *reported_for(j, culprit) |= 1U << which;
    tongs_error what;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&what, TONGS_E_MALFORMED, 0, format, arguments);
    va_end(arguments);
    const global_node *class = class_global(culprit);
    bool is_liftable = false;
    if (class != NULL && class->meaning->library != NULL)
        is_liftable = !class->meaning->row->outranks_policy;
    else if (class != NULL)
        is_liftable = which == RULE_UNCHECKED_CALL && as_global(culprit) != NULL;
    add_finding(j, which, class, is_liftable ? allowance_for(class) : NULL, what.cause);
}

void judge_exact_name(judge *j, rule which, value v, const char *use) {
    const global_node *g = class_global(v);
    meaning *m = g != NULL ? g->meaning : NULL;
    if (m == NULL || m->type != &allowed_global_type) return;
    if (m->ruling != RULING_CLASS_ALLOWED && m->library == NULL) return;
    if (m->lacks_exact_name || j->at.report->muted) return;
    m->lacks_exact_name = true;
    tongs_error what;
    error_set(&what, TONGS_E_MALFORMED, 0,
              "%s lets %.*s be loaded plainly, but `allow` with its exact name is needed to %s",
              m->library != NULL ? "the table" : "the policy", QUOTED(global_full(g)), use);
    add_finding(j, which, g, allowance_for(g), what.cause);
}

bool judge_survive(judge *j) {
    tongs_error *error = j->at.error;
    if (status_is_fatal(error->status) || error->status == TONGS_E_IO) return false;
    error->offset = j->at.offset;
    report_fault(j->at.report, error);
    return budget_work(judge_budget(j), STEPS_PER_FINDING, error);
}

bool judge_hiding_place(judge *j, value content, bool is_speculative) {
    if (!has_node(content) || j->at.report->muted) return true;
    hiding_place place = {content, j->at.offset, is_speculative};
    return VECTOR_PUSH(judge_budget(j), j->scope->hiding_places, place, j->at.error);
}
