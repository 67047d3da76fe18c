#include "safe_rules.h"

#include "harness.h"
#include "roles.h"

enum { MOST_VISITS = 1024, SEEN_SLOTS = 4096, MOST_STEPS = 8192, DEEPEST_KEY = 128 };

#define NEXT_STEPS "eval train to state_dict load_state_dict backward"
#define FORWARD_HOOKS "_forward_pre_hooks _forward_hooks _backward_pre_hooks _backward_hooks"
#define STATE_DICT_HOOKS                                                                                               \
    "_state_dict_pre_hooks _state_dict_hooks _load_state_dict_pre_hooks _load_state_dict_post_hooks"

bool event_may_be_safe(const tongs_event *event, bool has_policy) {
    span name = span_of_text(event->name);
    if (event->kind != TONGS_EVENT_IMPORT && event->kind != TONGS_EVENT_CALL) return true;
    if (is_under_wildcard(name) && tongs_value_count(event->arguments) > 0) return false;
    return may_be_imported(name, has_policy);
}

/* ---- the walk ---- */

/* What a place asks of its value. */
typedef enum demand {
    DEMAND_KEPT,  /* nothing looks at it, so it may be live */
    DEMAND_INERT, /* nothing callable can be reached from it */
    DEMAND_OWNED  /* no second layer holds it */
} demand;

typedef struct visit {
    const tongs_value *value;
    demand demand;
} visit;

typedef struct walk {
    visit queue[MOST_VISITS];
    size_t count, seen_count, steps;
    uint64_t seen[SEEN_SLOTS];
    bool names_an_outsider;
} walk;

static bool take_step(walk *w) { return w->steps++ < MOST_STEPS; }

/* Notes that `v` has met this demand, and says whether that is new. Once the table is half full, everything is. */
static bool is_first_time(walk *w, const tongs_value *v, demand d) {
    uint64_t entry = tongs_value_identity(v) * 4 + d;
    size_t slot = (size_t)((entry * UINT64_C(0x9E3779B97F4A7C15) >> 32) % SEEN_SLOTS);
    for (; w->seen[slot] != 0; slot = (slot + 1) % SEEN_SLOTS)
        if (w->seen[slot] == entry) return false;
    if (w->seen_count++ < SEEN_SLOTS / 2) w->seen[slot] = entry;
    return true;
}

static void enqueue(walk *w, const tongs_value *v, demand d) {
    bool has_nothing_to_see = tongs_value_count(v) == 0 && origin_of(v).size == 0;
    if (has_nothing_to_see || w->count == MOST_VISITS || w->seen_count >= SEEN_SLOTS / 2) return;
    if (is_first_time(w, v, d)) w->queue[w->count++] = (visit){v, d};
}

static bool is_live(const tongs_value *v) { return role_of(v) != ROLE_DATA && role_of(v) != ROLE_NAMESPACE; }

/* ---- keys ---- */

/* NOLINTNEXTLINE(misc-no-recursion): DEEPEST_KEY bounds it */
static void check_key(walk *w, const tongs_value *key, unsigned depth) {
    REQUIRE(depth < DEEPEST_KEY);
    if (tongs_value_kind(key) == TONGS_TUPLE || tongs_value_kind(key) == TONGS_FROZENSET) {
        for (size_t i = 0; i < tongs_value_count(key) && take_step(w); i++)
            check_key(w, tongs_value_item(key, i), depth + 1);
        return;
    }
    role r = role_of(key);
    bool may_be_live = r == ROLE_CALLABLE || r == ROLE_OUTSIDER || r == ROLE_SCRIPTED;
    REQUIRE(!is_under_wildcard(origin_of(key)));
    enqueue(w, key, may_be_live ? DEMAND_KEPT : DEMAND_INERT);
}

/* ---- the slots of a layer, which an outsider has too if it has their names ---- */

static bool is_dunder(span name) { return span_starts(name, SPAN("__")) && span_ends(name, SPAN("__")); }

static bool fits_as_member(span slot, const tongs_value *v) {
    if (tongs_value_kind(v) == TONGS_NONE) return true;
    if (!span_is(slot, "_modules")) return may_be_a_tensor(v);
    role r = role_of(v);
    return tongs_value_kind(v) == TONGS_OBJECT && (r == ROLE_LAYER || r == ROLE_OUTSIDER || r == ROLE_SCRIPTED);
}

/* An outsider might be a layer, whose forward would run, so it fits only among the hooks that forward calls. */
static bool fits_as_hook(span slot, const tongs_value *v) {
    role r = role_of(v);
    if (r == ROLE_HOOK) return true;
    if (!is_outside_name(origin_of(v)) || is_under_wildcard(origin_of(v))) return false;
    return r == ROLE_CALLABLE || (r == ROLE_OUTSIDER && span_among(slot, FORWARD_HOOKS));
}

/* Returns false if `name` is no such slot. */
static bool check_layer_slot(walk *w, span name, const tongs_value *held) {
    bool holds_members = span_among(name, "_parameters _buffers _modules");
    bool holds_hooks = span_among(name, FORWARD_HOOKS " " STATE_DICT_HOOKS);
    bool holds_weights = span_is(name, "_flat_weights");
    if (!holds_members && !holds_hooks && !holds_weights) return false;
    REQUIRE(tongs_value_kind(held) == (holds_weights ? TONGS_LIST : TONGS_DICT));
    bool has_one_owner = is_first_time(w, held, DEMAND_OWNED);
    REQUIRE(has_one_owner);
    for (size_t i = 0; i < tongs_value_count(held) && take_step(w); i++) {
        const tongs_value *key = tongs_value_key(held, i), *item = tongs_value_item(held, i);
        if (holds_members)
            REQUIRE(tongs_value_kind(key) == TONGS_TEXT && !is_dunder(span_of_text(tongs_value_text(key))));
        if (holds_hooks)
            REQUIRE(fits_as_hook(name, item));
        else
            REQUIRE(fits_as_member(name, item));
    }
    enqueue(w, held, DEMAND_KEPT);
    return true;
}

/* ---- attributes ---- */

/* A tensor of an outsider's class has no slots of a layer. One without data has its class as its first argument. */
static bool may_be_a_layer(const tongs_value *v) {
    if (role_of(v) == ROLE_LAYER) return true;
    const tongs_value *first = tongs_value_item(tongs_value_part(v, TONGS_PART_ARGUMENTS), 0);
    return role_of(v) == ROLE_OUTSIDER && tongs_value_kind(v) == TONGS_OBJECT &&
           tongs_value_kind(first) != TONGS_GLOBAL;
}

static bool may_have_own_attributes(const walk *w, const tongs_value *v) {
    if (role_of(v) == ROLE_NAMESPACE || role_of(v) == ROLE_OUTSIDER) return true;
    /* A sparse or nested tensor does not show the class that it was given. */
    return w->names_an_outsider && tongs_value_kind(v) == TONGS_OBJECT && may_be_a_tensor(v);
}

static bool has_live_slot(role owner, span name) {
    if (owner == ROLE_LAYER) return span_among(name, "activation distance_function _load_hook _initialize_hook");
    return owner == ROLE_HOOK && span_among(name, "fn hook module _pruning_methods");
}

static void check_attributes(walk *w, visit owner, const tongs_value *attributes) {
    role r = role_of(owner.value);
    bool is_layer = may_be_a_layer(owner.value), is_open = may_have_own_attributes(w, owner.value);
    for (size_t i = 0; i < tongs_value_count(attributes) && take_step(w); i++) {
        const tongs_value *key = tongs_value_key(attributes, i), *held = tongs_value_item(attributes, i);
        span name = span_of_text(tongs_value_text(key));
        REQUIRE(tongs_value_kind(key) == TONGS_TEXT ||
                (r == ROLE_OUTSIDER && !is_under_wildcard(origin_of(owner.value))));
        REQUIRE(!is_dunder(name) || (is_layer && span_is(name, "__overloads__")));
        bool is_settings =
            r == ROLE_OUTSIDER && role_of(held) == ROLE_OUTSIDER && tongs_value_part(held, TONGS_PART_ENTRIES) != NULL;
        REQUIRE(!span_among(name, NEXT_STEPS) || !is_live(held) || is_settings);
        if (is_layer && check_layer_slot(w, name, held)) continue;
        enqueue(w, held, is_open || has_live_slot(r, name) ? owner.demand : DEMAND_INERT);
    }
}

static void check_state(walk *w, visit owner) {
    const tongs_value *state = tongs_value_part(owner.value, TONGS_PART_STATE);
    role r = role_of(owner.value);
    bool is_pair = tongs_value_kind(state) == TONGS_TUPLE && tongs_value_count(state) == 2;
    if (state == NULL) return;
    if (r == ROLE_SCRIPTED) {
        enqueue(w, state, DEMAND_KEPT); /* no Python code is given it */
    } else if (tongs_value_kind(state) == TONGS_DICT) {
        /* joblib's wrapper names a class of arrays, and its loader then puts the array in its place. */
        if (r != ROLE_WRAPPER) check_attributes(w, owner, state);
    } else if (is_pair && r == ROLE_OUTSIDER) {
        for (size_t i = 0; i < 2; i++) {
            const tongs_value *half = tongs_value_item(state, i);
            if (tongs_value_kind(half) == TONGS_DICT) check_attributes(w, owner, half);
            enqueue(w, half, DEMAND_KEPT);
        }
    } else {
        REQUIRE(r != ROLE_LAYER && r != ROLE_NAMESPACE);
        bool may_be_live = r != ROLE_DATA || may_have_own_attributes(w, owner.value);
        enqueue(w, state, may_be_live ? owner.demand : DEMAND_INERT);
    }
}

/* ---- the other parts ---- */

static void check_arguments(walk *w, visit owner) {
    const tongs_value *arguments = tongs_value_part(owner.value, TONGS_PART_ARGUMENTS);
    span origin = origin_of(owner.value);
    bool is_data = role_of(owner.value) == ROLE_DATA;
    bool names_a_class = is_data && !span_is(origin, "builtins.slice");
    bool may_hold_a_zone = span_starts(origin, SPAN("datetime."));
    for (size_t i = 0; i < tongs_value_count(arguments) && take_step(w); i++) {
        const tongs_value *argument = tongs_value_item(arguments, i);
        /* A dtype, a generator or a defaultdict is told which class to use. */
        if (names_a_class && tongs_value_kind(argument) == TONGS_GLOBAL) continue;
        enqueue(w, argument, is_data && !may_hold_a_zone ? DEMAND_INERT : owner.demand);
    }
    enqueue(w, tongs_value_part(owner.value, TONGS_PART_KEYWORDS), owner.demand);
}

static void check_contents(walk *w, visit owner) {
    const tongs_value *v = owner.value;
    bool is_set = tongs_value_kind(v) == TONGS_SET || tongs_value_kind(v) == TONGS_FROZENSET;
    bool is_sorted_by_repr = span_is(origin_of(v), "collections.Counter");
    for (size_t i = 0; i < tongs_value_count(v) && take_step(w); i++) {
        const tongs_value *key = is_set ? tongs_value_item(v, i) : tongs_value_key(v, i);
        if (key != NULL) check_key(w, key, 0);
        enqueue(w, key, owner.demand);
        enqueue(w, tongs_value_item(v, i), is_sorted_by_repr ? DEMAND_INERT : owner.demand);
    }
    if (tongs_value_kind(v) != TONGS_OBJECT) return;
    enqueue(w, tongs_value_part(v, TONGS_PART_ITEMS), owner.demand);
    enqueue(w, tongs_value_part(v, TONGS_PART_ENTRIES), owner.demand);
}

/* An instance with no arguments, no items, and at most one dict of attributes. */
static bool is_loaded_plainly(const tongs_value *v) {
    static const tongs_part others[] = {TONGS_PART_ARGUMENTS, TONGS_PART_KEYWORDS, TONGS_PART_ITEMS,
                                        TONGS_PART_ENTRIES};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (tongs_value_count(tongs_value_part(v, others[i])) > 0) return false;
    const tongs_value *state = tongs_value_part(v, TONGS_PART_STATE);
    return tongs_value_kind(v) == TONGS_OBJECT && (state == NULL || tongs_value_kind(state) == TONGS_DICT);
}

static void check_value(walk *w, visit at) {
    span origin = origin_of(at.value);
    REQUIRE(at.demand != DEMAND_INERT || !is_live(at.value));
    REQUIRE(tongs_value_kind(at.value) != TONGS_GLOBAL || !is_maker(origin));
    REQUIRE(!is_under_wildcard(origin) || is_loaded_plainly(at.value));
    check_contents(w, at);
    check_arguments(w, at);
    check_state(w, at);
}

static bool names_an_outsider(const tongs_report *report) {
    const tongs_import *named;
    for (size_t i = 0; (named = tongs_report_import(report, i)) != NULL; i++)
        if (span_among(span_of(named->module), "m models __main__")) return true;
    return false;
}

static bool names_a_library(const tongs_report *report) {
    const tongs_import *named;
    for (size_t i = 0; (named = tongs_report_import(report, i)) != NULL; i++)
        if (named->library != NULL) return true;
    return false;
}

void require_safe_values(const tongs_document *document) {
    if (names_a_library(tongs_document_report(document))) return; /* only the witness knows what those may hold */
    walk w = {.names_an_outsider = names_an_outsider(tongs_document_report(document))};
    enqueue(&w, tongs_document_root(document), DEMAND_KEPT);
    enqueue(&w, tongs_document_details(document), DEMAND_KEPT);
    for (size_t i = 0; i < w.count; i++) check_value(&w, w.queue[i]);
}
