/* Python looks methods up on the instance first, so a state can change what the next opcode runs. An object is
 * therefore sealed by its state, as it is by a slot that it has fitted. */
#include "verify/changes.h"

#include "rebuild/actions.h"
#include "tensor/dtype.h"
#include "verify/match.h"
#include "verify/rows/rows.h"
#include "verify/seal.h"

static span described(value v) {
    if (class_of(v).size > 0) return class_of(v);
    return span_of(as_object(v) != NULL ? "an object" : type_of(v)->name);
}

COLD static void note_change(judge *j, value target, const char *verb, const char *cause) {
    judge_note(j, RULE_UNCHECKED_STATE, target, "%s %.*s, %s", verb, QUOTED(described(target)), cause);
}

/* Whatever goes into a container is where the container is; whatever goes into an allowed instance is handed over. */
static bool keep_as_part(judge *j, value target, values parts) {
    unsigned marks = node_of(target)->marks & (MARK_KEPT | MARK_HANDED_OVER);
    if (has_trait(type_of(target), TRAIT_OWN_CODE)) return keep(j, parts, MARK_KEPT | MARK_HANDED_OVER);
    return marks == 0 || !has_trait(type_of(target), TRAIT_CONTAINER) || keep(j, parts, marks);
}

/* Matches one value that an object is given, and lets the object's depth grow by it. */
static bool give(judge *j, object *o, const char *role, const schema *s, value given) {
    occasion place = {RULE_UNCHECKED_STATE, role, value_of(o), o->type, .nests = has_trait(o->type, TRAIT_NESTS)};
    const meaning *class = meaning_of(o->callable);
    if (class != NULL && class->row != NULL) place.methods = class->row->methods;
    if (!match(j, &place, s, given)) return false;
    if (place.nests) o->head.depth = (uint8_t)smaller(larger(o->head.depth, place.depth + 1), UINT8_MAX);
    return true;
}

void judge_adopt(value made) {
    object *o = as_object(made);
    if (o == NULL || o->type != NULL) return;
    if (o->head.form == FORM_STORAGE)
        o->type = dtype_is_quantized(as_storage(made)->dtype) ? &quantized_storage_type : &storage_type;
    if (o->head.form == FORM_TENSOR && !dtype_is_quantized((tongs_dtype)tensor_of(o)->dtype))
        o->type = &dense_tensor_type;
    else if (o->head.form == FORM_TENSOR && exists(o->state)) /* which holds its quantizer */
        o->type = &composite_type;
    if (o->head.form == FORM_ARRAY && !exists(o->parts->items)) o->type = &array_type;
}

static bool check_state(judge *j, object *o, value state, value built) {
    value target = value_of(o);
    const type *t = o->type;
    if (is_sealed(target)) {
        note_change(j, target, "gives a state to", "which already has one or was already checked");
        return true;
    }
    seal(target, CLAIM_READ);
    if (t == NULL || t->state == NULL) {
        note_change(j, target, "gives a state to", "which takes none");
        return true;
    }
    if (has_trait(t, TRAIT_NAMES_A_SLICE) && !j->scope->follows_slices)
        judge_note(j, RULE_UNJUDGED_FILE, NO_VALUE,
                   "names the slices of a distributed checkpoint, which this scan did not judge");
    if (!give(j, o, "the state of ", t->state, state) || !keep_as_part(j, target, (values){&state, 1})) return false;
    if (is_unmade(built)) note_change(j, target, "gives a state to", "in a form that tongs does not know");
    if (is_unmade(built) || is_same(built, target)) return true;
    judge_adopt(built);
    return t->becomes == NULL || give(j, o, "the place of ", t->becomes, built);
}

value judge_build(judge *j, value target, value state) {
    object *o = as_object(target);
    if (o == NULL) {
        judge_note(j, RULE_UNCHECKED_STATE, target, "changes the attributes of %.*s itself", QUOTED(class_of(target)));
        return target;
    }
    value built = rebuild_state(&j->at, o, state, o->type != NULL ? o->type->build : NULL);
    if (!exists(built)) return judge_survive(j) ? target : NO_VALUE;
    if (!check_state(j, o, state, built)) return NO_VALUE;
    return is_unmade(built) ? target : built;
}

bool judge_items(judge *j, action_kind kind, value target, values items) {
    if (as_global(target) != NULL) {
        judge_note(j, RULE_UNCHECKED_STATE, target, "adds items to %.*s itself", QUOTED(class_of(target)));
        return true;
    }
    if (!rebuild_items(&j->at, kind, target, items)) return judge_survive(j);
    object *o = as_object(target);
    const schema *s = NULL;
    if (o->type != NULL) s = kind == ACTION_ASSIGN ? o->type->entry : o->type->item;
    if (s == NULL || is_sealed(target)) {
        note_change(j, target, "adds items to",
                    s == NULL ? "which takes none" : "after it was checked or given a state");
        return true;
    }
    if (s->attributes != NULL) {
        value entries = make_tuple(j->at.heap, items, j->at.error);
        return exists(entries) && give(j, o, "the entries of ", s, entries) && keep_as_part(j, target, items);
    }
    size_t width = kind == ACTION_ASSIGN ? 2 : 1;
    for (size_t i = width - 1; i < items.count; i += width)
        if (!give(j, o, "an item of ", s, items.at[i])) return false;
    return keep_as_part(j, target, items);
}

bool judge_change(judge *j, value target, values items) {
    if (is_sealed(target)) note_change(j, target, "adds items to", "after it was checked as part of another object");
    return keep_as_part(j, target, items);
}

bool judge_key(judge *j, value key) {
    return match(j, &(occasion){RULE_UNCHECKED_STATE, "a key", NO_VALUE, .nests = true}, &key_schema, key);
}
