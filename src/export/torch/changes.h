/* What a rewrite for safe mode changed, and where. */
#ifndef TONGS_EXPORT_TORCH_CHANGES_H
#define TONGS_EXPORT_TORCH_CHANGES_H

#include "export/sink.h"

typedef enum change_kind {
    CHANGE_NONE,
    CHANGE_MODEL,
    CHANGE_OBJECT,
    CHANGE_VALUE,
    CHANGE_CONTAINER,
    CHANGE_KEY,
    CHANGE_INTEGER,
    CHANGE_ARRAY,
    CHANGE_STORAGE,
    CHANGE_VIEW,
    CHANGE_SUBCLASS,
    CHANGE_DEVICE,
    CHANGE_COPY,
    CHANGE_QUANTIZED,
    CHANGE_MOVED,
    CHANGE_WRAPPED,
    CHANGE_FLATTENED,
    CHANGE_CODE,
    CHANGE_HIDDEN_PICKLE,
    CHANGE_ATTRIBUTE,
    CHANGE_DETAILS,
    CHANGE_LOST,
    CHANGE_KIND_COUNT
} change_kind;

enum { CHANGES_NAMED = 3, CHANGE_PATH_BYTES = 128 };

/* Start one as all zeros. */
typedef struct change_list {
    uint64_t counts[CHANGE_KIND_COUNT];
    char paths[CHANGE_KIND_COUNT][CHANGES_NAMED][CHANGE_PATH_BYTES]; /* of the first few, printable */
} change_list;

/* As reports give it: "hidden-pickle". */
const char *change_kind_name(change_kind kind);

/* Counts a change. Returns room for its path, or NULL if enough of its kind are named. */
char *change_list_add(change_list *list, change_kind kind);

/* "2 arrays became tensors: a, b". The list has a change of this kind. */
void put_change(sink *out, const change_list *list, change_kind kind);
void put_changes_json(sink *out, const change_list *list);

#endif
