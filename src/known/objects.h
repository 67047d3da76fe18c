/* Judging what is done to objects. calls.c also has judge_call and judge_note. */
#ifndef TONGS_KNOWN_OBJECTS_H
#define TONGS_KNOWN_OBJECTS_H

#include "known/table.h"

/* Reports the judge's error if it is the file's, which a loader might survive, and returns whether to read on. */
SELDOM bool judge_survive(judge *j);
/* Reports a guarded value that is kept as data. */
SELDOM void judge_stray(judge *j, value guarded);

/* Remembers the value of an entry if its key is one whose loader unpickles it. The VM does this for SETITEM. */
APART bool judge_watch(judge *j, values entry);

/* Returns what takes the target's place. */
APART value judge_build(judge *j, value target, value state);
APART bool judge_items(judge *j, action_kind kind, value target, values items);

/* Gives an object a copy of a state, beside any that it has. */
bool object_keep_state(heap *h, object *o, value state, tongs_error *error);

#endif
