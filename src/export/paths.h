/* pathlib's paths. */
#ifndef TONGS_EXPORT_PATHS_H
#define TONGS_EXPORT_PATHS_H

#include "export/quote.h"

/* A path as str() writes it; empty for any other value. The library has joined the parts of a path already. */
static inline tongs_text path_text(const tongs_value *value) {
    const tongs_value *parts = tongs_value_part(value, TONGS_PART_ARGUMENTS);
    if (parts == NULL || !text_starts(tongs_value_class(value), "pathlib.") || tongs_value_count(parts) > 1 ||
        tongs_value_part(value, TONGS_PART_STATE) != NULL)
        return text_from("");
    return tongs_value_count(parts) == 0 ? text_from(".") : tongs_value_text(tongs_value_item(parts, 0));
}

#endif
