#include "verify/seal.h"

#include "pickle/describe.h"
#include "rebuild/objects.h"

/* No shorter pickle imports anything and then uses it. */
enum { SHORTEST_HIDDEN_PICKLE = 6 };

bool seal(value v, claim wanted) {
    node *n = node_of(v);
    unsigned held = n->marks & MARK_CLAIM;
    if (held != 0) return held == wanted && wanted != CLAIM_OWNED;
    n->marks |= (uint8_t)wanted;
    return true;
}

static bool is_inert_itself(value v) {
    if (!has_trait(type_of(v), TRAIT_INERT | TRAIT_CONTAINER)) return false;
    if (kind_of(v) == TONGS_TUPLE && depth_of(v) > DEEPEST) return false; /* whoever is given it may hash it */
    return kind_of(v) == TONGS_GLOBAL || kind_of(v) == TONGS_BYTES || seal(v, CLAIM_READ);
}

static bool keep_itself(judge *j, value v, unsigned marks) {
    const type *t = type_of(v);
    const meaning *m = meaning_of(v);
    if (t == &allowed_global_type)
        judge_exact_name(j, RULE_STRAY_FUNCTION, v, "keep it as data");
    else if (t == NULL)
        judge_note(j, RULE_UNCHECKED_STATE, v, "holds %s in a form that tongs does not know", describe(v).text);
    else if (m != NULL && !has_trait(t, TRAIT_KEEPABLE | TRAIT_INERT) && m->ruling != RULING_ALLOWED)
        judge_note(j, RULE_STRAY_FUNCTION, v, "keeps %s as data, where other code could call it", describe(v).text);
    /* A dataclass hashes its fields, and a layer hashes its members. */
    if ((marks & MARK_HANDED_OVER) != 0 && kind_of(v) == TONGS_TUPLE && depth_of(v) > DEEPEST)
        judge_note(j, RULE_UNCHECKED_STATE, v, "gives a class a tuple nested so deeply that hashing it could crash");
    bool may_be_a_pickle = (marks & MARK_HANDED_OVER) != 0 && is_bytes(v) && bytes_size(v) >= SHORTEST_HIDDEN_PICKLE;
    return !may_be_a_pickle || judge_hiding_place(j, v, true);
}

static bool postpone(judge *j, values more) {
    return more.count == 0 || VECTOR_PUSH(judge_budget(j), &j->unwalked, more, j->at.error);
}

static bool postpone_parts(judge *j, value v) {
    if (!has_trait(type_of(v), TRAIT_CONTAINER)) return true; /* any other type's own schemas have covered its parts */
    object *o = as_object(v);
    if (o == NULL) return postpone(j, contents_of(v));
    bool has_state = exists(o->state) && o->head.form != FORM_ARRAY; /* an array's is tongs' own description of it */
    value *items = (value *)&o->parts->items, *entries = (value *)&o->parts->entries; /* a walk only reads them */
    return postpone(j, (values){&o->state, has_state}) && postpone(j, (values){items, exists(*items)}) &&
           postpone(j, (values){entries, exists(*entries)});
}

static bool walk(judge *j, values rest, unsigned marks, value *culprit) {
    j->unwalked.count = 0;
    while (rest.count > 0 || j->unwalked.count > 0) {
        if (rest.count == 0) rest = j->unwalked.items[--j->unwalked.count];
        value v = rest.at[0];
        rest = values_after(rest, 1);
        if (is_atom(v) || (node_of(v)->marks & marks) == marks) continue;
        if (marks == MARK_INERT && !is_inert_itself(v)) {
            *culprit = v;
            return true;
        }
        if (marks != MARK_INERT && !keep_itself(j, v, marks)) return false;
        node_of(v)->marks |= (uint8_t)marks;
        if (!postpone(j, rest) || !postpone_parts(j, v)) return false;
        rest = no_values();
    }
    return true;
}

bool seal_inert(judge *j, value v, value *culprit) {
    *culprit = NO_VALUE;
    return walk(j, (values){&v, 1}, MARK_INERT, culprit);
}

bool keep(judge *j, values kept, unsigned marks) {
    value unused;
    return walk(j, kept, marks, &unused);
}
