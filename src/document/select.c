/* The `key` option: starting afresh at a path, or keeping the flat keys that begin with it. */
#include "document/select.h"

#include "document/children.h"
#include "pickle/collection.h"

typedef struct selection {
    heap *heap;
    budget *budget;
    tongs_error *error;
    buffer step;
    value at;
    span rest; /* of the key */
} selection;

static bool next_step(selection *s, children *all, child *c, bool *ok) {
    s->step.count = 0;
    return *ok && children_next(all, c) &&
           (*ok = path_add(s->budget, &s->step, c, true, s->rest.size + s->budget->limit.name, s->error) &&
                  budget_work(s->budget, 1 + c->steps + s->step.count / 32, s->error));
}

/* Whether `head` is `whole`, or its first steps. */
static bool leads(span head, span whole) {
    return span_starts(whole, head) && (whole.size == head.size || whole.data[head.size] == '.');
}

static bool refuse(selection *s, span key) {
    char listed[300];
    phrase keys = phrase_start(listed, sizeof listed);
    bool ok = true;
    child c;
    for (children all = children_of(s->budget, s->at); !keys.full && next_step(s, &all, &c, &ok);) {
        if (keys.size > 0) phrase_add(&keys, SPAN(", "));
        phrase_add(&keys, buffer_span(&s->step));
    }
    span found = span_head(key, key.size - s->rest.size - (s->rest.size < key.size));
    return ok && FAIL(s->error, TONGS_E_NOT_FOUND, 0, "there is no key `%.*s`; %s%.*s%s has %s%s", QUOTED(key),
                      found.size > 0 ? "`" : "the root", QUOTED(found), found.size > 0 ? "`" : "",
                      keys.size > 0 ? listed : "no keys", keys.full ? "..." : "");
}

/* An attribute of one of the nodes in which omegaconf wraps each setting, and each dict or list of them. */
static value node_attribute(const selection *s, value v, span name) {
    bool is_node = as_object(v) != NULL && span_starts(class_of(v), SPAN("omegaconf."));
    return is_node ? dict_find(s->budget, as_object(v)->state, name) : NO_VALUE;
}

/* Steps into the settings that a node holds, unless the key goes on with an attribute of the node itself. */
static bool enter_settings(selection *s) {
    span rest = s->rest;
    value content = node_attribute(s, s->at, SPAN("_content"));
    if (!can_hold(content) || exists(node_attribute(s, s->at, span_cut(&rest, '.')))) return false;
    s->at = content;
    return true;
}

/* The node of a union holds the node of a setting. */
static value setting_in(const selection *s, value wrapper) {
    value setting = node_attribute(s, wrapper, SPAN("_val"));
    if (!exists(setting)) setting = node_attribute(s, node_attribute(s, wrapper, SPAN("_content")), SPAN("_val"));
    return exists(setting) ? setting : wrapper;
}

/* Takes the longest step that the key starts with; failing that, all the steps that start with the key. */
static bool descend(selection *s, span key, bool *is_done) {
    value deepest = NO_VALUE, flat = NO_VALUE;
    size_t longest = 0;
    bool ok = true, is_among_settings = enter_settings(s);
    child c;
    for (children all = children_of(s->budget, s->at); next_step(s, &all, &c, &ok);) {
        span step = buffer_span(&s->step);
        if (leads(step, s->rest) && (!exists(deepest) || step.size > longest)) {
            deepest = is_among_settings ? setting_in(s, *c.slot) : *c.slot;
            longest = step.size;
        } else if (step.size > s->rest.size && leads(s->rest, step)) {
            span whole = kind_of(c.key) == TONGS_TEXT && c.label == NULL ? text_of(c.key) : step;
            value entry[2] = {make_text(s->heap, span_after(whole, s->rest.size + 1), s->error), *c.slot};
            ok = exists(entry[0]) && collection_add(s->heap, &flat, TONGS_DICT, (values){entry, 2}, s->error);
        }
    }
    if (!ok || (!exists(deepest) && !exists(flat))) return ok && refuse(s, key);
    bool goes_down = exists(deepest) && (longest == s->rest.size || !exists(flat));
    *is_done = !goes_down || longest == s->rest.size;
    s->at = goes_down ? deepest : flat;
    s->rest = span_after(s->rest, longest + 1);
    return true;
}

bool select_key(tongs_document *d, span key, tongs_error *error) {
    if (span_ends(key, SPAN("."))) key.size--;
    selection s = {&d->heap, d->heap.arena.budget, error, .at = d->root, .rest = key};
    bool ok = true, is_done = key.size == 0;
    while (ok && !is_done) ok = descend(&s, key, &is_done);
    VECTOR_FREE(s.budget, &s.step);
    d->root = s.at;
    return ok;
}
