#include "export/torch/changes.h"

#include "export/number.h"
#include "export/quote.h"

static const struct wording {
    const char *id, *noun;
    const char *of_one, *of_several;
} wordings[CHANGE_KIND_COUNT] = {
    [CHANGE_MODEL] = {"model", "model", "became a dict of its tensors", "became dicts of their tensors"},
    [CHANGE_OBJECT] = {"object", "object", "became a dict of its attributes", "became dicts of their attributes"},
    [CHANGE_VALUE] = {"value", "object", "became text or a number", "became text or numbers"},
    [CHANGE_CONTAINER] = {"container", "container", "became a plain one", "became plain ones"},
    [CHANGE_KEY] = {"key", "key", "got a new name", "got new names"},
    [CHANGE_INTEGER] = {"integer", "huge integer", "became bytes", "became bytes"},
    [CHANGE_ARRAY] = {"array", "array", "became a tensor", "became tensors"},
    [CHANGE_STORAGE] = {"storage", "bare storage", "became a tensor", "became tensors"},
    [CHANGE_VIEW] = {"view", "tensor", "moved from a view to its root storage",
                     "moved from views to their root storages"},
    [CHANGE_SUBCLASS] = {"subclass", "tensor", "lost its subclass", "lost their subclasses"},
    [CHANGE_DEVICE] = {"device", "tensor", "moved to the CPU", "moved to the CPU"},
    [CHANGE_COPY] = {"copy", "tensor", "became a dense copy", "became dense copies"},
    [CHANGE_QUANTIZED] = {"quantized", "quantized tensor", "became its integers", "became their integers"},
    [CHANGE_MOVED] = {"moved", "tensor", "moved to the root", "moved to the root"},
    [CHANGE_WRAPPED] = {"wrapped", "value", "was put in a dict", "were put in dicts"},
    [CHANGE_FLATTENED] = {"flattened", "value", "became a dict of the chosen tensors", "became dicts"},
    [CHANGE_CODE] = {"code", "value", "was code, and became None", "were code, and became None"},
    [CHANGE_HIDDEN_PICKLE] = {"hidden-pickle", "hidden pickle", "was left out", "were left out"},
    [CHANGE_ATTRIBUTE] = {"attribute", "attribute", "was left out", "were left out"},
    [CHANGE_DETAILS] = {"details", "list", "of values beside the root was left out, but for its tensors",
                        "of values beside the root were left out, but for their tensors"},
    [CHANGE_LOST] = {"lost", "lost tensor", "was left out", "were left out"},
};

const char *change_kind_name(change_kind kind) { return wordings[kind].id; }

char *change_list_add(change_list *list, change_kind kind) {
    uint64_t earlier = list->counts[kind]++;
    return earlier < CHANGES_NAMED ? list->paths[kind][earlier] : NULL;
}

void put_change(sink *out, const change_list *list, change_kind kind) {
    uint64_t count = list->counts[kind];
    put_counted(out, count, wordings[kind].noun);
    put_char(out, ' ');
    put(out, count == 1 ? wordings[kind].of_one : wordings[kind].of_several);
    for (size_t i = 0; i < count && i < CHANGES_NAMED; i++) {
        put(out, i > 0 ? ", " : ": ");
        put(out, list->paths[kind][i]);
    }
    if (count > CHANGES_NAMED) put(out, ", ...");
}

void put_changes_json(sink *out, const change_list *list) {
    put_char(out, '[');
    for (size_t kind = CHANGE_NONE + 1, listed = 0; kind < CHANGE_KIND_COUNT; kind++) {
        if (list->counts[kind] == 0) continue;
        put(out, listed++ > 0 ? ",{\"kind\":" : "{\"kind\":");
        put_json_string(out, wordings[kind].id);
        put(out, ",\"count\":");
        put_unsigned(out, list->counts[kind]);
        put(out, ",\"names\":[");
        for (size_t i = 0; i < list->counts[kind] && i < CHANGES_NAMED; i++) {
            if (i > 0) put_char(out, ',');
            put_json_string(out, list->paths[kind][i]);
        }
        put(out, "]}");
    }
    put_char(out, ']');
}
