#include "export/settings.h"

#include "export/quote.h"

enum { MOST_NODE_ATTRIBUTES = 8 };

static const tongs_value *unwrap_once(const tongs_value *value) {
    if (tongs_value_kind(value) != TONGS_OBJECT || !text_starts(tongs_value_class(value), "omegaconf.")) return value;
    const tongs_value *state = tongs_value_part(value, TONGS_PART_STATE);
    if (tongs_value_count(state) > MOST_NODE_ATTRIBUTES) return value;
    const tongs_value *held = tongs_value_get(state, "_val");
    if (held == NULL) held = tongs_value_get(state, "_content");
    /* A cycle must keep a value that Python makes empty and then fills, or no pickle could spell it. */
    tongs_kind kind = tongs_value_kind(held);
    return held == NULL || kind == TONGS_TUPLE || kind == TONGS_SET || kind == TONGS_FROZENSET ? value : held;
}

/* The node of a union holds another node. */
const tongs_value *unwrap_setting(const tongs_value *value) { return unwrap_once(unwrap_once(value)); }

bool is_settings_container(const tongs_value *value) {
    return text_ends(tongs_value_class(value), "Config") && unwrap_once(value) != value;
}
