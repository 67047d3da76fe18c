/* Judges what is done to a value that already exists. Each fails only with the site's error. */
#ifndef TONGS_VERIFY_CHANGES_H
#define TONGS_VERIFY_CHANGES_H

#include "verify/judge.h"

/* BUILD. It gives what takes the target's place. */
NOINLINE value judge_build(judge *j, value target, value state);
/* ACTION_APPEND, ACTION_ADD or ACTION_ASSIGN, into anything but a built-in container. */
NOINLINE bool judge_items(judge *j, action_kind kind, value target, values items);
/* Items for a built-in container that has marks. */
NOINLINE bool judge_change(judge *j, value target, values items);
/* A value that Python hashes. */
NOINLINE bool judge_key(judge *j, value key);

/* Gives a type to a tensor, a storage or an array that a format has made from the file's bytes. */
void judge_adopt(value made);

#endif
