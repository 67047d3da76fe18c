/* What a call, a state or added items make of a value, whether or not anyone vouches for them. */
#ifndef TONGS_REBUILD_ACTIONS_H
#define TONGS_REBUILD_ACTIONS_H

#include "rebuild/objects.h"

/* What a call gives that no maker understands: an object that keeps its arguments. */
value rebuild_plain_call(site *at, const call_parts *call, const script_class *class);
/* Gives what takes the target's place, UNMADE, or no value after a fault. `own` is the builder of its class, or NULL.
 */
value rebuild_state(site *at, object *target, value state, builder *own);
/* ACTION_APPEND, ACTION_ADD or ACTION_ASSIGN, into an object or a bytearray. */
bool rebuild_items(site *at, action_kind kind, value target, values items);

#endif
