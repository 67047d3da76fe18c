/* Filling and searching lists, sets and dicts, with Python's meaning. */
#ifndef TONGS_PICKLE_COLLECTION_H
#define TONGS_PICKLE_COLLECTION_H

#include "pickle/value.h"

/* Appends to a list, adds to a set, or assigns each key and value in turn to a dict. A key that is there already
 * keeps its place and takes the new value. If `*container` is no value, one of `kind` is made first.
 * Python may keep apart two keys that are equal here, so the heap notes when one value replaces another. */
bool collection_add(heap *h, value *container, tongs_kind kind, values items, tongs_error *error);

/* A new container of these items. */
value collection_of(heap *h, tongs_kind kind, values items, tongs_error *error);

/* Assigns to a dict that tongs itself puts together, in which a replacement hides nothing. */
bool dict_update(heap *h, value *dict, values entries, tongs_error *error);

/* These two add one item. It may be no value from a maker that failed, and then they fail too. */
NOINLINE bool list_push(heap *h, value *list, value item, tongs_error *error);
NOINLINE bool dict_put(heap *h, value *dict, span key, value item, tongs_error *error);

/* The item under a text key of anything that is shown as a dict, or no value. */
value dict_find(const budget *b, value dict, span key);

/* Adds to an object's entries if `kind` is TONGS_DICT, or to its items if it is TONGS_LIST. */
bool object_add(heap *h, object *o, tongs_kind kind, values items, tongs_error *error);

#endif
