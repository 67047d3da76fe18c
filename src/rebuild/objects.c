#include "rebuild/objects.h"

#include "pickle/collection.h"

object *instance_new(site *at, const call_parts *call) {
    object *o = make_object(at->heap, sizeof(instance_object), TONGS_OBJECT, at->error);
    if (o == NULL || !set_arguments(at->heap, o, call->tuple, at->error)) return NULL;
    o->head.form = FORM_INSTANCE;
    o->callable = call->callee;
    return o;
}

bool object_keep_state(heap *h, object *o, value state, tongs_error *error) {
    if (is_dict(state) && (!exists(o->state) || is_dict(o->state)))
        return budget_work(h->arena.budget, contents_of(state).count, error) &&
               dict_update(h, &o->state, contents_of(state), error);
    value both[2] = {o->state, state};
    o->state = exists(o->state) ? make_tuple(h, (values){both, 2}, error) : state;
    return exists(o->state);
}
