#include "export/torch/steps.h"

#include "export/quote.h"

enum { PART_STATE, PART_SLOTS, PART_ENTRIES, PART_ITEMS, PART_ARGUMENTS, PART_KEYWORDS, PART_COUNT };

static bool is_dict(const tongs_value *value) { return tongs_value_kind(value) == TONGS_DICT; }

static bool next_in(const tongs_value *container, size_t *position, step *next) {
    if (*position >= tongs_value_count(container)) return false;
    size_t i = (*position)++;
    *next = (step){.value = tongs_value_item(container, i), .key = tongs_value_key(container, i), .index = i};
    next->is_entry = next->key != NULL;
    return true;
}

static bool is_group(const step *attribute) {
    tongs_text name = tongs_value_text(attribute->key);
    return is_dict(attribute->value) &&
           (text_equals(name, "_parameters") || text_equals(name, "_buffers") || text_equals(name, "_modules"));
}

static bool next_attribute(step_list *list, const tongs_value *attributes, step *next) {
    for (size_t position = list->next; next_in(attributes, &position, next); list->next_in_group = 0) {
        if (!is_group(next)) {
            list->next = position;
            /* TorchScript keeps its submodules among its attributes. */
            next->is_reentered = tongs_value_module(next->value) != NULL &&
                                 strncmp(tongs_value_class(list->parent).data, "__torch__", 9) == 0;
        } else if (next_in(next->value, &list->next_in_group, next)) {
            next->is_reentered = true;
        } else {
            list->next = position;
            continue;
        }
        next->is_entry = false;
        return true;
    }
    return false;
}

static bool next_whole(step_list *list, const tongs_value *part, const char *label, step *next) {
    *next = (step){.value = part, .label = label, .is_reentered = tongs_value_module(part) == NULL};
    return list->next++ == 0 && part != NULL;
}

static const tongs_value *unless_empty(const tongs_value *part) { return tongs_value_count(part) > 0 ? part : NULL; }

static bool next_in_part(step_list *list, step *next) {
    const tongs_value *object = list->parent, *state = tongs_value_part(object, TONGS_PART_STATE);
    const tongs_value *first = tongs_value_item(state, 0), *second = tongs_value_item(state, 1);
    bool has_slots = tongs_value_kind(state) == TONGS_TUPLE && tongs_value_count(state) == 2 &&
                     (is_dict(first) || tongs_value_kind(first) == TONGS_NONE) && is_dict(second);
    switch (list->part) {
    case PART_STATE:
        if (has_slots || is_dict(state)) return next_attribute(list, has_slots ? first : state, next);
        return next_whole(list, state, "state", next);
    case PART_SLOTS: return has_slots && next_attribute(list, second, next);
    case PART_ENTRIES: return next_in(tongs_value_part(object, TONGS_PART_ENTRIES), &list->next, next);
    case PART_ITEMS: return next_in(tongs_value_part(object, TONGS_PART_ITEMS), &list->next, next);
    case PART_ARGUMENTS:
        return next_whole(list, unless_empty(tongs_value_part(object, TONGS_PART_ARGUMENTS)), "args", next);
    default: return next_whole(list, unless_empty(tongs_value_part(object, TONGS_PART_KEYWORDS)), "kwargs", next);
    }
}

bool step_list_next(step_list *list, step *next) {
    if (tongs_value_kind(list->parent) != TONGS_OBJECT) return next_in(list->parent, &list->next, next);
    for (; list->part < PART_COUNT; list->part++, list->next = 0)
        if (next_in_part(list, next)) return true;
    return false;
}
