/* A value in part of a line, for people, at a cost that does not depend on its size. */
#ifndef TONGS_EXPORT_PREVIEW_H
#define TONGS_EXPORT_PREVIEW_H

#include "export/sink.h"

/* Fills about `room` columns at most. A value that is not flat is only named: "dict, 3 items". */
void put_preview(sink *out, const tongs_value *value, size_t room);

/* Whether put_preview shows the value's content, perhaps shortened, so that it needs no further lines. It writes
 * nothing, and adds its steps to `out`. */
bool preview_suffices(sink *out, const tongs_value *value, size_t room);

/* Python's name for the kind: "bytes", "frozenset". */
const char *kind_word(tongs_kind kind);

/* "float32 [2, 3]", and the device unless it is the CPU. */
void put_tensor_summary(sink *out, const tongs_tensor *tensor);

#endif
