#include "verify/misfit.h"

#include <inttypes.h>
#include <stdio.h>

#include "pickle/describe.h"

bool misfit_within(misfit *m, span slot_name) {
    if (m->path_size == COUNT_OF(m->path)) m->path_size--; /* the outermost says most */
    m->path[m->path_size++] = slot_name;
    return false;
}

static void add_slot_names(phrase *p, const slot *slots) {
    phrase_add(p, SPAN("("));
    for (const slot *s = slots; s->name.data != NULL; s++) {
        if (s != slots) phrase_add(p, SPAN(", "));
        phrase_add(p, s->name);
    }
    phrase_add(p, SPAN(")"));
}

/* NOLINTNEXTLINE(misc-no-recursion): alternatives lie only a few deep in the table */
static void add_schema(phrase *p, const schema *s) {
    if (s->name != NULL) {
        phrase_add(p, span_of(s->name));
        return;
    }
    for (const schema *const *a = s->alternatives; a != NULL && *a != NULL; a++) {
        if (a != s->alternatives) phrase_add(p, a[1] != NULL ? SPAN(", ") : SPAN(" or "));
        add_schema(p, *a);
    }
    if (s->type != NULL) phrase_add(p, span_of(s->type->name));
    char detail[160] = "";
    if (s->words != NULL) (void)snprintf(detail, sizeof detail, " among `%s`", s->words);
    if (s->has_range) (void)snprintf(detail, sizeof detail, " from %" PRId64 " to %" PRId64, s->least, s->most);
    phrase_add(p, span_of(detail));
    if (s->items == NULL) return;
    phrase_add(p, SPAN(" of "));
    add_slot_names(p, s->items);
}

static void add_accepted_names(phrase *p, const slot *slots) {
    bool is_open = false;
    for (const slot *s = slots; s->name.data != NULL; s++) is_open = is_open || s->kind == SLOT_OTHER_NAMES;
    if (is_open) {
        phrase_add(p, SPAN("text to which neither Python nor a loader gives a meaning"));
    } else if (slots->name.data == NULL) {
        phrase_add(p, SPAN("an empty dict"));
    } else {
        phrase_add(p, SPAN("one of "));
        add_slot_names(p, slots);
    }
}

void misfit_note(judge *j, const misfit *m, rule which, const char *role, value subject) {
    static const char *const causes[] = {
        [MISFIT_KIND] = "where tongs expects ",
        [MISFIT_NAME] = "where tongs expects ",
        [MISFIT_LIVE] = "where tongs expects inert data, through which nothing can be called",
        [MISFIT_SHARED] = "which something else holds too, where tongs expects it to have one owner",
        [MISFIT_DEEP] = "nested so deeply that Python's stack could overflow",
        [MISFIT_CONDITION] = "where tongs expects "};
    if (!judge_would_note(j, which, subject)) return;
    char path[120], cause[240];
    phrase p = phrase_start(path, sizeof path);
    for (size_t i = m->path_size; i-- > 0;) {
        phrase_add(&p, i + 1 == m->path_size ? SPAN(" in `") : SPAN("."));
        phrase_add(&p, span_head(m->path[i], 40));
    }
    if (m->path_size > 0) phrase_add(&p, SPAN("`"));
    p = phrase_start(cause, sizeof cause);
    phrase_add(&p, span_of(causes[m->cause]));
    if (m->cause == MISFIT_KIND) add_schema(&p, m->wanted);
    if (m->cause == MISFIT_CONDITION) phrase_add(&p, span_of(m->wanted->condition->wanted));
    if (m->cause == MISFIT_NAME) add_accepted_names(&p, m->wanted->attributes);
    judge_note(j, which, subject, "%s%.*s has %s%.100s%s, %s", role, QUOTED(class_of(subject)),
               m->cause == MISFIT_NAME ? "the key " : "", describe(m->culprit).text, path, cause);
}
