/* The walk that names the tensors: depth first in stored order, entering each container once. A submodule, and the
 * parts of a tensor, are entered under each of their names, though never from inside themselves. */
#include "document/names.h"

#include <inttypes.h>

#include "document/children.h"
#include "document/listing.h"
#include "document/losses.h"
#include "document/modules.h"
#include "pickle/collection.h"

/* The bytes that spell a container pay for entering it once. */
enum { STEPS_PER_BATCH = 1024, STEPS_PER_REENTRY = 16 };

typedef struct frame {
    children rest;
    size_t path_size;
    bool is_module;
    bool is_listed; /* else the walk only makes what lies here ready for callers */
} frame;

typedef struct walk {
    tongs_document *document;
    budget *budget;
    tongs_error *error;
    VECTOR(frame) frames;
    buffer path;
    bool has_step; /* the path has one, though it may be empty */
    bool as_state_dict, is_beside_root;
    VECTOR(value) listed; /* the value of each tensor, for a state dict */
    VECTOR(value) lost;   /* these stay tensors until each of their names is known */
    uint64_t unpaid_steps;
} walk;

static bool has_data(value v) { return shown_kind(v) == TONGS_TENSOR || shown_kind(v) == TONGS_STORAGE; }

/* A tensor that is not listed is checked too, since callers can reach its value. */
COLD static bool set_aside_if_lost(walk *w, value v, const tongs_tensor *view, bool *is_listed) {
    const char *cause;
    if (!find_damage(w->document, view, &cause, w->error)) return false;
    if (cause == NULL) return true;
    if (*is_listed && !add_loss(w->document, buffer_span(&w->path), cause, w->error)) return false;
    *is_listed = false;
    node_of(v)->flags |= NODE_LISTED;
    return VECTOR_PUSH(w->budget, &w->lost, v, w->error);
}

static bool list(walk *w, const child *c, const tongs_tensor *view) {
    value v = *c->slot;
    span name = w->path.count > 0 ? buffer_span(&w->path) : SPAN("tensor");
    if (name.size > w->budget->limit.name)
        return FAIL(w->error, TONGS_E_LIMIT, 0,
                    "the name of a tensor, `%.*s...`, is longer than %" PRIu64 " bytes; raise --max-name", QUOTED(name),
                    w->budget->limit.name);
    tongs_document *d = w->document;
    if (!VECTOR_RESERVE(w->budget, &d->tensors, 1, w->error)) return false;
    tongs_tensor *listed = &d->tensors.items[d->tensors.count++];
    *listed = *view;
    listed->name = span_equal(text_of(c->key), name) ? c->key : make_text(&d->heap, name, w->error);
    if (c->kind == TONGS_MEMBER_PARAMETER) listed->role = TONGS_ROLE_PARAMETER;
    if (c->kind == TONGS_MEMBER_BUFFER) listed->role = TONGS_ROLE_BUFFER;
    node_of(v)->flags |= NODE_LISTED;
    return exists(listed->name) && (!w->as_state_dict || VECTOR_PUSH(w->budget, &w->listed, v, w->error));
}

static bool will_enter(value v, tongs_member_kind kind) {
    if (has_data(v) && !exists(as_object(v)->state)) return false;
    bool under_each_name = has_data(v) || kind != TONGS_MEMBER_ATTRIBUTE;
    return (node_of(v)->flags & (under_each_name ? NODE_ON_PATH : NODE_ENTERED)) == 0;
}

/* The path already leads to the child. */
static bool visit(walk *w, const child *c, bool is_listed) {
    heap *h = &w->document->heap;
    value v = *c->slot;
    if (has_data(v)) {
        const tongs_tensor *view = view_of(h, v, w->error);
        /* model.json has one table for the modules' tensors and the constants. */
        bool is_named_already = w->is_beside_root && (node_of(v)->flags & NODE_LISTED) != 0;
        is_listed = is_listed && !is_named_already;
        if (view == NULL || (w->document->report->salvages && !set_aside_if_lost(w, v, view, &is_listed))) return false;
        if (is_listed && !list(w, c, view)) return false;
    }
    if (!will_enter(v, c->kind)) return true;
    if ((node_of(v)->flags & NODE_ENTERED) != 0) w->unpaid_steps += STEPS_PER_REENTRY;
    frame entered = {children_of(w->budget, v), w->path.count, is_module(w->budget, v), is_listed};
    node_of(v)->flags |= NODE_ENTERED | NODE_ON_PATH;
    return (!entered.is_module || module_describe(h, v, text_of(c->key), w->error)) &&
           VECTOR_PUSH(w->budget, &w->frames, entered, w->error);
}

NOINLINE static bool is_in_state_dict(walk *w, const frame *parent, const child *c) {
    value holder = parent->rest.parent;
    if (has_data(holder)) return exists(dict_find(w->budget, as_object(holder)->state, SPAN("qscheme")));
    if (!parent->is_module) return true;
    if (c->kind != TONGS_MEMBER_BUFFER) return c->kind != TONGS_MEMBER_ATTRIBUTE;
    w->unpaid_steps += steps_to_look_up(text_of(c->key));
    return !module_forgets_buffer(w->budget, holder, text_of(c->key));
}

static bool step(walk *w) {
    frame *top = &w->frames.items[w->frames.count - 1];
    child c;
    if (!children_next(&top->rest, &c)) {
        node_of(top->rest.parent)->flags &= (uint8_t)~NODE_ON_PATH;
        w->frames.count--;
        return true;
    }
    w->unpaid_steps += c.steps;
    if (!can_hold(*c.slot) || (!has_data(*c.slot) && !will_enter(*c.slot, c.kind))) return true;
    w->path.count = top->path_size;
    if (!path_add(w->budget, &w->path, &c, w->frames.count == 1 && !w->has_step, w->budget->limit.name, w->error))
        return false;
    w->unpaid_steps += (w->path.count - top->path_size) / 32;
    bool is_listed = top->is_listed && (!w->as_state_dict || is_in_state_dict(w, top, &c));
    /* What a state dict leaves out cannot be reached from the new root, unless it is a tensor's attribute. */
    return (!is_listed && top->is_module) || visit(w, &c, is_listed);
}

NOINLINE FLATTENED static bool walk_from(walk *w, value *root, const char *first_step, bool is_listed) {
    if (has_data(*root) && first_step[0] == '\0') first_step = "tensor";
    w->has_step = first_step[0] != '\0';
    w->path.count = 0;
    bool ok = buffer_add(w->budget, &w->path, span_of(first_step), w->error) &&
              (!can_hold(*root) || visit(w, &(child){root, .kind = TONGS_MEMBER_ATTRIBUTE}, is_listed));
    while (ok && w->frames.count > 0) {
        ok = step(w);
        if (!ok || ++w->unpaid_steps < STEPS_PER_BATCH) continue;
        ok = budget_work(w->budget, w->unpaid_steps, w->error);
        w->unpaid_steps = 0;
    }
    return ok;
}

static bool make_state_dict(walk *w) {
    tongs_document *d = w->document;
    d->root = make_collection(&d->heap, TONGS_DICT, w->error);
    for (size_t i = 0; exists(d->root) && i < w->listed.count; i++) {
        value entry[2] = {make_text(&d->heap, text_of(d->tensors.items[i].name), w->error), w->listed.items[i]};
        if (!exists(entry[0]) || !collection_add(&d->heap, &d->root, TONGS_DICT, (values){entry, 2}, w->error))
            return false;
    }
    return exists(d->root);
}

bool list_tensors(tongs_document *d, bool as_state_dict, bool with_details, tongs_error *error) {
    walk w = {d, d->heap.arena.budget, error, .as_state_dict = as_state_dict};
    uint64_t likely = smaller(contents_of(d->root).count / 2, d->heap.object_count);
    bool ok = d->heap.object_count == 0 ||
              (VECTOR_RESERVE(w.budget, &d->tensors, likely, error) && walk_from(&w, &d->root, "", true));
    w.is_beside_root = true;
    values details = contents_of(d->details);
    for (size_t i = 0; ok && i < details.count; i += 2)
        ok = walk_from(&w, &details.at[i + 1], text_of(details.at[i]).data, with_details);
    for (size_t i = 0; i < w.lost.count; i++) make_lost(w.lost.items[i]);
    ok = ok && finish_listing(d, error) && (!as_state_dict || make_state_dict(&w));
    VECTOR_FREE(w.budget, &w.frames);
    VECTOR_FREE(w.budget, &w.path);
    VECTOR_FREE(w.budget, &w.listed);
    VECTOR_FREE(w.budget, &w.lost);
    return ok;
}
