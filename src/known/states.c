/* BUILD, and items added to objects. Python looks methods up on the instance first, so state can change what the
 * next opcode runs: an object gets one BUILD, and no items after it. */
#include "known/globals.h"
#include "known/objects.h"
#include "pickle/collection.h"

enum { STEPS_PER_ATTRIBUTE = 16, STEPS_PER_LINE_OF_METHODS = 3 };

static span described(value v) { return class_of(v).size > 0 ? class_of(v) : SPAN("an object"); }

static bool is_tensor_to_python(const object *o) {
    const row *r = o->row;
    return o->head.shown_as == TONGS_TENSOR || o->head.shown_as == TONGS_STORAGE ||
           (r != NULL && (r->uses & USE_AS_TENSOR) != 0);
}

bool dict_take(value dict, dict_use use) {
    node *n = node_of(dict);
    if (n->dtype != 0 && (n->dtype != use || use == DICT_AS_ATTRIBUTES)) return false;
    n->dtype = (uint8_t)use;
    if (use != DICT_AS_SCRATCH) n->flags |= NODE_FROZEN;
    return true;
}

bool object_keep_state(heap *h, object *o, value state, tongs_error *error) {
    if (kind_of(state) == TONGS_DICT && (!exists(o->state) || kind_of(o->state) == TONGS_DICT))
        return budget_work(h->arena.budget, contents_of(state).count, error) &&
               collection_add(h, &o->state, TONGS_DICT, contents_of(state), error);
    value both[2] = {o->state, state};
    o->state = exists(o->state) ? make_tuple(h, (values){both, 2}, error) : state;
    return exists(o->state);
}

/* pickle.py asks any state for its `items`, so an object there is a way to call whatever it holds. */
static bool foreign_attributes_fit(value part) {
    return shown_kind(part) == TONGS_DICT ? attributes_fit(part, NULL) : shown_kind(part) != TONGS_OBJECT;
}

/* The methods of a class outside the table are not known, but a dunder is one of any class. */
static bool foreign_state_fits(const object *o, value state) {
    const meaning *m = meaning_of(o->callable);
    if (m != NULL && m->script_class != NULL) return true; /* its source is judged instead */
    values pair = tuple_items(state);
    if (pair.count != 2) return foreign_attributes_fit(state);
    bool sets_slots =
        is_none(pair.at[0]) || shown_kind(pair.at[0]) == TONGS_DICT || shown_kind(pair.at[1]) == TONGS_DICT;
    bool is_trusted = m != NULL && m->ruling == RULING_ALLOWED && !sets_slots;
    return is_trusted || (foreign_attributes_fit(pair.at[0]) && foreign_attributes_fit(pair.at[1]));
}

static value build_by_row(judge *j, const row *r, object *o, value state) {
    if (r->state != NULL && !signature_fits(r->state, (values){&state, 1})) return UNFIT;
    static const char *const no_methods[] = {NULL};
    if (r->state != NULL && kind_of(state) == TONGS_DICT &&
        !attributes_fit(state, r->methods != NULL ? r->methods : no_methods))
        return UNFIT;
    if (r->build != NULL) return r->build(j, o, state);
    if (r->state == NULL) return UNFIT;
    return object_keep_state(j->heap, o, state, j->error) ? value_of(o) : NO_VALUE;
}

static uint64_t steps_to_check(const row *r, value state) {
    uint64_t each = STEPS_PER_ATTRIBUTE;
    for (const char *const *line = r != NULL ? r->methods : NULL; line != NULL && *line != NULL; line++)
        each += STEPS_PER_LINE_OF_METHODS;
    values pair = tuple_items(state);
    uint64_t items = kind_of(state) == TONGS_LIST ? 0 : contents_of(state).count;
    if (pair.count == 2) items += contents_of(pair.at[0]).count + contents_of(pair.at[1]).count;
    return items * each / 2;
}

static value give_state(judge *j, object *o, value state) {
    bool is_first = (o->head.flags & NODE_BUILT) == 0;
    o->head.flags |= NODE_BUILT;
    uint64_t steps = steps_to_check(o->row, state);
    /* Each object of a large file has a state, so this work is earned by the bytes that spell it. */
    if (kind_of(state) == TONGS_DICT && (node_of(state)->flags & NODE_USED) == 0) {
        node_of(state)->flags |= NODE_USED;
        budget_earn_work(j->heap->arena.budget, steps);
    }
    if (!budget_work(j->heap->arena.budget, steps, j->error)) return NO_VALUE;
    if (!is_first) return is_tensor_to_python(o) ? JUDGE_FAULT(j, "a tensor is given a second state") : UNFIT;
    if (o->row != NULL) return build_by_row(j, o->row, o, state);
    if (is_tensor_to_python(o)) return JUDGE_FAULT(j, "a storage is given a state");
    if (!foreign_state_fits(o, state)) return UNFIT;
    if (o->native == NULL && kind_of(state) == TONGS_DICT) state = take_layer_state(j, state, false);
    if (is_unfit(state) || !exists(state)) return state;
    return object_keep_state(j->heap, o, state, j->error) ? value_of(o) : NO_VALUE;
}

value judge_build(judge *j, value target, value state) {
    object *o = as_object(target);
    if (is_guarded(state)) judge_stray(j, state);
    if (o == NULL) {
        judge_note(j, RULE_UNCHECKED_STATE, target, "changes the attributes of %.*s itself", QUOTED(class_of(target)));
        return target;
    }
    value built = give_state(j, o, state);
    if (!exists(built)) return judge_survive(j) ? target : NO_VALUE;
    if (!is_unfit(built)) return built;
    judge_note(j, RULE_UNCHECKED_STATE, target,
               "gives %.*s a state that could shadow a method, or that tongs does not know", QUOTED(described(target)));
    if (o->head.shown_as == TONGS_OBJECT && o->row != NULL) o->row = o->native = NULL;
    return object_keep_state(j->heap, o, state, j->error) ? target : NO_VALUE;
}

static bool takes_items(const object *o, action_kind kind) {
    const row *r = o->row;
    if ((o->head.flags & NODE_BUILT) != 0) return false;
    if (r == NULL) return o->native == NULL;
    return kind != ACTION_ADD && (r->uses & (kind == ACTION_APPEND ? USE_APPENDED : USE_ASSIGNED)) != 0;
}

/* A layer that one of its own members refers to may get its state before the dict of those members is filled. */
COLD static void check_late_members(judge *j, values entries) {
    for (size_t i = 0; i < entries.count; i += 2)
        if (!member_name_fits(entries.at[i]))
            judge_note(j, RULE_UNCHECKED_STATE, NO_VALUE,
                       "gives a layer a member whose name is a dunder, or that of one of its containers");
}

bool judge_items(judge *j, action_kind kind, value target, values items) {
    object *o = as_object(target);
    if (as_global(target) != NULL) {
        judge_note(j, RULE_UNCHECKED_STATE, target, "adds items to %.*s itself", QUOTED(class_of(target)));
        return true;
    }
    if (kind == ACTION_ASSIGN && shown_kind(target) == TONGS_DICT && node_of(target)->dtype == DICT_AS_MEMBERS) {
        check_late_members(j, items);
        if (o == NULL) return collection_add(j->heap, &target, TONGS_DICT, items, j->error);
    }
    if (o == NULL || is_tensor_to_python(o) || o->head.shown_as == TONGS_TUPLE) {
        (void)JUDGE_FAULT(j, "an item is assigned into a tensor, a storage, a size, a bytearray, or a dict that an "
                             "object has kept");
        return judge_survive(j);
    }
    if (!takes_items(o, kind))
        judge_note(j, RULE_UNCHECKED_STATE, target, "adds items to %.*s, %s", QUOTED(described(target)),
                   (o->head.flags & NODE_BUILT) != 0 ? "whose state may have shadowed its methods"
                                                     : "which takes none");
    return kind == ACTION_ASSIGN ? collection_add(j->heap, &o->entries, TONGS_DICT, items, j->error)
                                 : collection_add(j->heap, &o->items, TONGS_LIST, items, j->error);
}
