#include "export/tour.h"

#include <stdlib.h>

#include "export/number.h"
#include "export/preview.h"
#include "export/quote.h"

enum { SMALL_COST = 512, FIRST_CAPACITY = 64, MOST_STEPS_SHOWN = 12, STEP_COLUMNS = 40 };

static uint32_t *bucket_of(const tour *t, const tongs_value *value) {
    uint64_t hash = tongs_value_identity(value) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15U;
    return &t->buckets[(hash >> 32) & (t->capacity - 1)];
}

/* A new stop goes to the head of its bucket, so the last stop is always easy to take out again. */
static void index_stop(tour *t, uint32_t index) {
    uint32_t *bucket = bucket_of(t, t->stops[index].branch.value);
    t->stops[index].next_in_bucket = *bucket;
    t->stops[index].is_indexed = true;
    *bucket = index + 1;
}

static const tour_stop *find_stop(const tour *t, const tongs_value *value) {
    uint64_t identity = tongs_value_identity(value);
    for (uint32_t link = *bucket_of(t, value); link != 0; link = t->stops[link - 1].next_in_bucket)
        if (tongs_value_identity(t->stops[link - 1].branch.value) == identity) return &t->stops[link - 1];
    return NULL;
}

static bool grow(tour *t) {
    const size_t each = sizeof *t->stops + sizeof *t->buckets + sizeof *t->trail;
    uint64_t capacity = t->capacity == 0 ? FIRST_CAPACITY : (uint64_t)t->capacity * 2;
    if (capacity > UINT32_MAX || capacity > SIZE_MAX / each ||
        (t->capacity > 0 && capacity * each > t->out->max_scratch)) {
        set_failure(&t->out->error, TONGS_E_LIMIT, "the value is too deep or too large to show; raise --max-memory");
        return false;
    }
    tour_stop *stops = realloc(t->stops, (size_t)capacity * sizeof *stops);
    if (stops == NULL) return set_out_of_memory(&t->out->error);
    t->stops = stops;
    free(t->buckets);
    t->buckets = calloc((size_t)capacity, sizeof *t->buckets + sizeof *t->trail);
    if (t->buckets == NULL) return set_out_of_memory(&t->out->error);
    t->trail = t->buckets + capacity;
    t->capacity = (uint32_t)capacity;
    for (uint32_t i = 0; i < t->count; i++)
        if (stops[i].is_indexed) index_stop(t, i);
    return true;
}

/* Adds a stop for `child`, and shows it to the visitor. There must be room for it. */
static tour_move enter(tour *t, const tour_visitor *visitor, branch child, uint32_t parent, size_t position) {
    bool has_identity = child.form == BRANCH_VALUE && tongs_value_identity(child.value) != 0;
    const tour_stop *first = has_identity && t->count > 0 ? find_stop(t, child.value) : NULL;
    uint32_t index = t->count++;
    tour_stop *stop = &t->stops[index];
    *stop = (tour_stop){.branch = child,
                        .position = position,
                        .start = sink_cost(t->out),
                        .parent = parent,
                        .level = index > 0 ? t->stops[parent].level : 0};
    if (has_identity && first == NULL) index_stop(t, index);
    tour_move move = visitor->enter(t, stop, first);
    if (move != TOUR_DESCEND) return move;
    if (first != NULL) return TOUR_PASS;
    tour_resolve(stop);
    return TOUR_DESCEND;
}

/* Drops a finished stop, unless a reference may need it. */
static void settle(tour *t, uint32_t index) {
    const tour_stop *stop = &t->stops[index];
    if (index + 1 != t->count || (stop->is_indexed && sink_cost(t->out) - stop->start > SMALL_COST)) return;
    if (stop->is_indexed) *bucket_of(t, stop->branch.value) = stop->next_in_bucket;
    t->count--;
}

static void visit_children(tour *t, const tongs_value *constants, const tour_visitor *visitor) {
    uint32_t current = 0;
    size_t position = 0;
    tour_move move = TOUR_DESCEND;
    while (sink_ok(t->out) && (t->count < t->capacity || grow(t))) {
        branch child;
        uint32_t finished = t->count;
        if (move != TOUR_SKIP_SIBLINGS &&
            outline_child(t->stops[current].branch, current == 0 ? constants : NULL, &position, &child)) {
            move = enter(t, visitor, child, current, position);
            if (move == TOUR_DESCEND) {
                current = finished;
                position = 0;
                continue;
            }
        } else {
            if (visitor->leave != NULL) visitor->leave(t, &t->stops[current]);
            if (current == 0) return;
            finished = current;
            move = TOUR_PASS;
        }
        current = t->stops[finished].parent;
        position = t->stops[finished].position + 1;
        settle(t, finished);
    }
}

void tour_run(sink *out, const tongs_value *root, const tongs_value *constants, const tour_visitor *visitor,
              void *user) {
    tour t = {.out = out, .user = user};
    if (grow(&t) && enter(&t, visitor, (branch){root, 0, BRANCH_VALUE}, 0, 0) == TOUR_DESCEND)
        visit_children(&t, constants, visitor);
    free(t.stops);
    free(t.buckets);
}

branch_form tour_resolve(tour_stop *stop) {
    if (stop->branch.form == BRANCH_VALUE) stop->branch.form = outline_resolve(stop->branch.value);
    return stop->branch.form;
}

size_t tour_trail(tour *t, const tour_stop *stop) {
    size_t length = 0;
    for (uint32_t index = (uint32_t)(stop - t->stops); index != 0; index = t->stops[index].parent)
        t->trail[length++] = index;
    return length;
}

/* People know a member or an attribute by its own name, without the field that holds it. */
static bool step_is_implied(const tour *t, const tour_stop *stop) {
    branch_form form = tour_parent(t, stop)->branch.form;
    if (form == BRANCH_TAGGED) return stop->branch.form != BRANCH_ARRAY || stop->position == FIELD_ITEMS;
    return form == BRANCH_PAIRS;
}

void put_tour_path(sink *out, tour *t, const tour_stop *stop) {
    size_t shown = 0;
    for (size_t left = tour_trail(t, stop); left-- > 0;) {
        const tour_stop *step = &t->stops[t->trail[left]];
        branch parent = tour_parent(t, step)->branch;
        if (left > 0 && step_is_implied(t, step)) continue;
        if (shown++ > 0) put_char(out, '.');
        if (shown > MOST_STEPS_SHOWN) {
            put(out, "..");
            return;
        }
        if (outline_has_names(parent))
            put_shortened(out, outline_name(parent, step->position), STEP_COLUMNS);
        else if (parent.form == BRANCH_PAIR)
            put_preview(out, tongs_value_key(parent.value, parent.at), STEP_COLUMNS);
        else
            put_unsigned(out, step->position);
    }
    if (shown == 0) put(out, "the root");
}
