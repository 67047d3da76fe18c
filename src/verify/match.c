/* NOLINTBEGIN(misc-no-recursion): an outline is as deep as its schema, and DEEPEST bounds the rest */
#include "verify/match.h"

#include "verify/misfit.h"
#include "verify/rows/rows.h"
#include "verify/seal.h"

enum { STEPS_PER_ITEM = 2, STEPS_PER_ATTRIBUTE = 16, STEPS_PER_METHOD = 100 };

typedef struct matcher {
    judge *judge;
    occasion *occasion;
    unsigned level;
    misfit found; /* if matching fails without a culprit, the site has an error */
} matcher;

static bool refuse(matcher *m, misfit_cause cause, value culprit, const schema *wanted) {
    m->found = (misfit){cause, culprit, .wanted = wanted};
    return false;
}

/* ---- the outline ---- */

static bool has_room_for(const slot *slots, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (slots[i].name.data == NULL) return false;
    return slots[count].name.data == NULL || slots[count].kind == SLOT_OPTIONAL;
}

/* All of the outline but the items' own. */
static bool surface_fits(const schema *s, value v) {
    if (s->type != NULL && !has_type(v, s->type)) return false;
    if (s->words != NULL && !span_among(text_of(v), s->words)) return false;
    if (s->has_range && (kind_of(v) == TONGS_BIG_INT || int_of(v) < s->least || int_of(v) > s->most)) return false;
    return s->items == NULL || has_room_for(s->items, contents_of(v).count);
}

static size_t count_fitting_items(const schema *s, value v) {
    values items = contents_of(v);
    size_t count = 0;
    while (count < items.count && match_outline(s->items[count].holds, items.at[count]) != NULL) count++;
    return count;
}

const schema *match_outline(const schema *s, value v) {
    if (s->alternatives != NULL) {
        const schema *found = NULL;
        for (const schema *const *a = s->alternatives; *a != NULL && found == NULL; a++) found = match_outline(*a, v);
        return found;
    }
    if (!surface_fits(s, v)) return NULL;
    return s->items == NULL || count_fitting_items(s, v) == contents_of(v).count ? s : NULL;
}

/* ---- attributes ---- */

static bool is_listed(span name, const word_list *list) {
    for (size_t low = 0, high = list->count; low < high;) {
        size_t middle = (low + high) / 2;
        int order = strcmp(name.data, list->sorted[middle]); /* text is terminated */
        if (order == 0) return strlen(list->sorted[middle]) == name.size;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

static bool is_among_any(span name, const char *const *lists) {
    for (; lists != NULL && *lists != NULL; lists++)
        if (span_among(name, *lists)) return true;
    return false;
}

static bool stands_for(const slot *s, value key, const char *const *methods) {
    span name = text_of(key);
    /* An object or an enum's member might equal any text. */
    bool is_no_name = is_none(key) || is_real(key) || kind_of(key) == TONGS_BYTES || kind_of(key) == TONGS_TUPLE;
    if (kind_of(key) != TONGS_TEXT) return s->kind == SLOT_NO_NAME && is_no_name;
    if (s->kind == SLOT_NAMED) return span_equal(name, s->name);
    if (is_dunder(name)) return false;
    if (s->kind == SLOT_OWN_METHOD) return is_among_any(name, methods);
    return s->kind == SLOT_OTHER_NAMES || (s->kind == SLOT_AMONG && is_listed(name, s->among));
}

static bool match_value(matcher *m, const schema *s, value v);

static bool match_attribute(matcher *m, const schema *owner, value name, value given) {
    /* What is inert by its very type may hide any method, so most names need no search. */
    const char *const *methods = has_trait(type_of(given), TRAIT_INERT) ? NULL : m->occasion->methods;
    if (methods != NULL && !budget_work(judge_budget(m->judge), STEPS_PER_METHOD, m->judge->at.error)) return false;
    const slot *s = owner->attributes;
    while (s->name.data != NULL && !stands_for(s, name, methods)) s++;
    if (s->holds == NULL) return refuse(m, MISFIT_NAME, name, owner);
    return match_value(m, s->holds, given) || misfit_within(&m->found, text_of(name));
}

/* ---- the whole value ---- */

/* Most parts are small integers in a slot for any integer, about which there is no more to ask. */
static bool match_part(matcher *m, const schema *s, value v) {
    return (s == &integer_schema && !has_node(v) && has_type(v, &int_type)) || match_value(m, s, v);
}

/* `width` is 2 for a dict, whose keys are passed over. */
static bool match_each(matcher *m, const schema *s, values contents, size_t width) {
    for (size_t i = width - 1; i < contents.count; i += width)
        if (!match_part(m, s, contents.at[i])) return false;
    return true;
}

static bool match_contents(matcher *m, const schema *s, value v) {
    values contents = contents_of(v);
    for (size_t i = 0; s->items != NULL && i < contents.count; i++)
        if (!match_part(m, s->items[i].holds, contents.at[i])) return misfit_within(&m->found, s->items[i].name);
    /* A container that is shown as an object has no contents here, so nothing can be said of each of them. */
    if (s->each != NULL && shown_kind(v) == TONGS_OBJECT) return refuse(m, MISFIT_KIND, v, s);
    if (s->each != NULL && !match_each(m, s->each, contents, shown_kind(v) == TONGS_DICT ? 2 : 1)) return false;
    if (s->condition_steps != NULL && !budget_work(judge_budget(m->judge), s->condition_steps(v), m->judge->at.error))
        return false;
    if (s->condition != NULL && !s->condition->holds(v)) return refuse(m, MISFIT_CONDITION, v, s);
    for (size_t i = 0; s->attributes != NULL && i < contents.count; i += 2) {
        if (match_attribute(m, s, contents.at[i], contents.at[i + 1])) continue;
        m->found.is_of_attribute = true;
        return false;
    }
    return true;
}

/* A live object is not sealed: only its type was matched, and its own schemas cover whatever it is given later. But a
 * constructed one could still take entries as members, after a condition has found that it has none. */
static bool needs_seal(const schema *s, value v) {
    if (s->is_alias || s->reach != REACH_NOTHING) return false;
    if (s->condition != NULL && is_constructed(v)) return true;
    if (kind_of(v) == TONGS_OBJECT) return has_trait(type_of(v), TRAIT_INERT | TRAIT_CONTAINER);
    if (s->claim != 0 && is_bytes(v)) return true;
    return kind_of(v) == TONGS_BYTEARRAY || has_trait(type_of(v), TRAIT_CONTAINER);
}

static bool looks_inside(const schema *s) {
    return s->items != NULL || s->each != NULL || s->condition != NULL || s->attributes != NULL;
}

/* The bytes that spell a container pay for one look at it. */
static bool pay_for_repeat(matcher *m, const schema *s, value v) {
    if (s->attributes == NULL && s->each == NULL && s->condition == NULL) return true;
    uint64_t each = s->attributes != NULL ? STEPS_PER_ATTRIBUTE / 2 : STEPS_PER_ITEM;
    return budget_work(judge_budget(m->judge), each * contents_of(v).count, m->judge->at.error);
}

static bool match_depth(matcher *m, value v) {
    occasion *o = m->occasion;
    o->depth = (unsigned)larger(o->depth, m->level + depth_of(v));
    bool holds_itself = kind_of(v) == TONGS_OBJECT && is_same(v, o->subject);
    if (o->depth > DEEPEST || holds_itself) return refuse(m, MISFIT_DEEP, v, NULL);
    /* Filling it later would deepen whatever holds it. Any claim seals it, so an earlier one will do. */
    if (has_trait(type_of(v), TRAIT_NESTS) && kind_of(v) == TONGS_OBJECT) seal(v, CLAIM_READ);
    return true;
}

/* No walk enters an object that is not a container, so what it keeps is held to the rules for an allowed class's. */
static unsigned kept_marks(const occasion *o) {
    return o->holder == NULL || has_trait(o->holder, TRAIT_CONTAINER) ? MARK_KEPT : MARK_KEPT | MARK_HANDED_OVER;
}

static bool match_reach(matcher *m, reach rule_for_all, value v) {
    if (rule_for_all == REACH_KEPT) return keep(m->judge, (values){&v, 1}, kept_marks(m->occasion));
    value culprit;
    if (!seal_inert(m->judge, v, &culprit)) return false;
    if (!exists(culprit)) return true;
    if (depth_of(culprit) > DEEPEST) return refuse(m, MISFIT_DEEP, culprit, NULL);
    bool has_an_owner = has_trait(type_of(culprit), TRAIT_INERT | TRAIT_CONTAINER);
    return refuse(m, has_an_owner ? MISFIT_SHARED : MISFIT_LIVE, culprit, NULL);
}

/* No alternative fits. The one whose items fit for longest can best say which of them is at fault. */
COLD static bool refuse_alternatives(matcher *m, const schema *s, value v) {
    const schema *closest = NULL;
    size_t most = 0;
    for (const schema *const *a = s->alternatives; *a != NULL; a++) {
        if ((*a)->items == NULL || !surface_fits(*a, v)) continue;
        size_t fitting = count_fitting_items(*a, v);
        if (closest != NULL && fitting <= most) continue;
        closest = *a;
        most = fitting;
    }
    if (closest != NULL && !match_value(m, closest, v)) return false;
    return refuse(m, MISFIT_KIND, v, s);
}

FLATTENED static bool match_value(matcher *m, const schema *s, value v) {
    if (s->alternatives != NULL) {
        const schema *chosen = match_outline(s, v);
        if (chosen == NULL) return refuse_alternatives(m, s, v);
        s = chosen;
    } else if (!surface_fits(s, v)) {
        return refuse(m, MISFIT_KIND, v, s);
    }
    if (s->exact == EXACT_SUBJECT)
        judge_exact_name(m->judge, m->occasion->rule, m->occasion->subject, "give it more than one dict of attributes");
    if (s->exact == EXACT_VALUE) judge_exact_name(m->judge, m->occasion->rule, v, "use it as a key, a hook or a type");
    if (!has_node(v)) return true;
    if (m->occasion->nests && !match_depth(m, v)) return false;
    if (m->level > DEEPEST) return refuse(m, MISFIT_DEEP, v, s);
    if (is_sealed(v) && !pay_for_repeat(m, s, v)) return false;
    if (needs_seal(s, v) && !seal(v, s->claim != 0 ? s->claim : CLAIM_READ)) return refuse(m, MISFIT_SHARED, v, s);
    m->level++;
    bool fits = !looks_inside(s) || match_contents(m, s, v);
    m->level--;
    return fits && (s->reach == REACH_NOTHING || match_reach(m, s->reach, v));
}

bool match(judge *j, occasion *o, const schema *s, value v) {
    matcher m = {.judge = j, .occasion = o};
    if (match_value(&m, s, v)) return true;
    if (!exists(m.found.culprit)) return false;
    misfit_note(j, &m.found, m.found.is_of_attribute ? RULE_UNCHECKED_STATE : o->rule, o->role, o->subject);
    return true;
}
/* NOLINTEND(misc-no-recursion) */
