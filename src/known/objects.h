/* Judging what is done to objects. calls.c also has judge_call and judge_note. */
#ifndef TONGS_KNOWN_OBJECTS_H
#define TONGS_KNOWN_OBJECTS_H

#include "known/table.h"

/* Reports the judge's error if it is the file's, which a loader might survive, and returns whether to read on. */
COLD bool judge_survive(judge *j);
/* Reports a guarded value that is kept as data. */
COLD void judge_stray(judge *j, value guarded);

/* Remembers the value of an entry if its key is one whose loader unpickles it. The VM does this for SETITEM. */
NOINLINE bool judge_watch(judge *j, values entry);

/* Returns what takes the target's place. */
NOINLINE value judge_build(judge *j, value target, value state);
NOINLINE bool judge_items(judge *j, action_kind kind, value target, values items);

/* What a dict of the file has become, where Python uses the very dict and no copy. Its node's `dtype` holds this. */
typedef enum dict_use {
    DICT_AS_FIELDS = 1, /* of a dtype */
    DICT_AS_LENGTHS,    /* of a jagged tensor */
    DICT_AS_MEMBERS,    /* of a layer; it may still grow, by names that fit */
    DICT_AS_ATTRIBUTES, /* the __dict__ of one object alone */
    DICT_AS_SCRATCH     /* loading may add an entry to it */
} dict_use;

/* Freezes a dict, unless it is scratch. Fails if it has another use, by which loading could change it unseen. */
bool dict_take(value dict, dict_use use);

/* Whether a layer may have a member under this key: no dunder, and not the name of one of its own containers. */
bool member_name_fits(value key);

/* Gives the state if a layer can safely be set up from it, or UNFIT, or no value with the judge's error. A class that
 * is not a stock one may be no layer, and may keep anything under the names of a layer's containers. */
value take_layer_state(judge *j, value state, bool is_stock);

/* Gives an object a copy of a state, beside any that it has. */
bool object_keep_state(heap *h, object *o, value state, tongs_error *error);

#endif
