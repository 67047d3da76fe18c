#include "export/outline.h"

#include "export/quote.h"
#include "export/settings.h"
#include "export/string_array.h"

enum { KEYS_TRIED = 16 };

static const char *const field_names[FIELD_COUNT] = {"parameters", "buffers",   "attributes", "submodules", "methods",
                                                     "callable",   "arguments", "keywords",   "strings",    "state",
                                                     "items",      "entries",   "constants",  "settings"};

_Static_assert((int)FIELD_PARAMETERS == TONGS_MEMBER_PARAMETER && (int)FIELD_METHODS == TONGS_MEMBER_METHOD,
               "the first fields are the kinds of member");

static branch whole(const tongs_value *value) { return (branch){value, 0, .form = BRANCH_VALUE}; }
static branch unless_empty(const tongs_value *value) { return whole(tongs_value_count(value) > 0 ? value : NULL); }

static bool has_plain_keys(const tongs_value *dict) {
    for (size_t i = 0, count = tongs_value_count(dict); i < count; i++) {
        const tongs_value *key = tongs_value_key(dict, i);
        if (tongs_value_kind(key) != TONGS_TEXT || text_equals(tongs_value_text(key), "$")) return false;
    }
    return true;
}

branch_form outline_resolve(const tongs_value *value) {
    switch (tongs_value_kind(value)) {
    case TONGS_LIST:
    case TONGS_TUPLE: return BRANCH_ARRAY;
    case TONGS_DICT: return has_plain_keys(value) ? BRANCH_MAP : BRANCH_TAGGED;
    case TONGS_SET:
    case TONGS_FROZENSET:
    case TONGS_OBJECT:
    case TONGS_TENSOR:
    case TONGS_STORAGE: return BRANCH_TAGGED;
    default: return BRANCH_LEAF;
    }
}

static branch members_of_kind(const tongs_value *value, tongs_member_kind kind) {
    const tongs_module *module = tongs_value_module(value);
    if (module == NULL) return whole(NULL);
    size_t low = 0;
    for (size_t high = module->member_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (tongs_module_member(module, middle)->kind < kind)
            low = middle + 1;
        else
            high = middle;
    }
    const tongs_member *first = tongs_module_member(module, low);
    return (branch){first != NULL && first->kind == kind ? value : NULL, low, .form = BRANCH_MEMBERS};
}

/* Only the first keys are tried, so that the cost stays in step with the module. */
static bool names_members(const tongs_value *dict, const tongs_module *module) {
    if (tongs_value_kind(dict) != TONGS_DICT || tongs_value_count(dict) > module->member_count) return false;
    for (size_t i = 0; i < tongs_value_count(dict) && i < KEYS_TRIED; i++) {
        const tongs_member *member = tongs_module_find(module, tongs_value_text(tongs_value_key(dict, i)).data);
        if (member == NULL || member->value != tongs_value_item(dict, i)) return false;
    }
    return true;
}

/* An ordinary module's state is its __dict__, which its members show already. */
static const tongs_value *own_state(const tongs_value *value) {
    const tongs_value *state = tongs_value_part(value, TONGS_PART_STATE);
    if (tongs_value_kind(state) == TONGS_DICT && tongs_value_count(state) == 0) return NULL;
    const tongs_module *module = tongs_value_module(value);
    if (module == NULL) return state;
    return tongs_value_get(state, "_modules") != NULL || names_members(state, module) ? NULL : state;
}

/* The branch's value is NULL if there is no such field. */
static branch field_of(const tongs_value *value, const tongs_value *constants, branch_field field) {
    tongs_kind kind = tongs_value_kind(value);
    if (kind == TONGS_DICT) return (branch){field == FIELD_ENTRIES ? value : NULL, 0, .form = BRANCH_PAIRS};
    if (kind == TONGS_SET || kind == TONGS_FROZENSET)
        return (branch){field == FIELD_ITEMS ? value : NULL, 0, .form = BRANCH_ARRAY};
    if (kind != TONGS_OBJECT) return whole(field == FIELD_STATE ? own_state(value) : NULL);
    switch (field) {
    case FIELD_CALLABLE: {
        const tongs_value *callable = tongs_value_part(value, TONGS_PART_CALLABLE);
        return whole(tongs_value_kind(callable) == TONGS_GLOBAL ? NULL : callable);
    }
    case FIELD_ARGUMENTS: return unless_empty(tongs_value_part(value, TONGS_PART_ARGUMENTS));
    case FIELD_KEYWORDS: return unless_empty(tongs_value_part(value, TONGS_PART_KEYWORDS));
    case FIELD_STRINGS: return (branch){is_string_array(value) ? value : NULL, 0, .form = BRANCH_STRINGS};
    case FIELD_STATE: return whole(own_state(value));
    case FIELD_ITEMS: return unless_empty(tongs_value_part(value, TONGS_PART_ITEMS));
    case FIELD_ENTRIES: return unless_empty(tongs_value_part(value, TONGS_PART_ENTRIES));
    case FIELD_CONSTANTS: return unless_empty(tongs_value_module(value) != NULL ? constants : NULL);
    case FIELD_SETTINGS: return whole(is_settings_container(value) ? value : NULL);
    default: return members_of_kind(value, (tongs_member_kind)field);
    }
}

static const tongs_member *member_at(branch members, size_t position) {
    return tongs_module_member(tongs_value_module(members.value), members.at + position);
}

static branch child_at(branch parent, const tongs_value *constants, size_t position) {
    switch (parent.form) {
    case BRANCH_ARRAY:
    case BRANCH_MAP: return whole(tongs_value_item(parent.value, position));
    case BRANCH_TAGGED: return field_of(parent.value, constants, (branch_field)position);
    case BRANCH_PAIRS:
        return (branch){position < tongs_value_count(parent.value) ? parent.value : NULL, position,
                        .form = BRANCH_PAIR};
    case BRANCH_PAIR:
        if (position > 1) return whole(NULL);
        return whole((position == 0 ? tongs_value_key : tongs_value_item)(parent.value, parent.at));
    case BRANCH_MEMBERS: {
        const tongs_member *member = member_at(parent, position);
        if (member == NULL || member->kind != member_at(parent, 0)->kind) return whole(NULL);
        if (member->kind == TONGS_MEMBER_METHOD)
            return (branch){parent.value, parent.at + position, .form = BRANCH_METHOD};
        return whole(member->value);
    }
    default: return whole(NULL);
    }
}

branch outline_root(const tongs_value *value, bool keeps_nodes) {
    return (branch){keeps_nodes ? value : unwrap_setting(value), .form = BRANCH_VALUE, .keeps_nodes = keeps_nodes};
}

bool outline_child(branch parent, const tongs_value *constants, size_t *position, branch *child) {
    for (; parent.form != BRANCH_TAGGED || *position < FIELD_COUNT; ++*position) {
        *child = child_at(parent, constants, *position);
        if (child->value == NULL && parent.form == BRANCH_TAGGED) continue;
        child->keeps_nodes = parent.keeps_nodes && !(parent.form == BRANCH_TAGGED && *position == FIELD_SETTINGS);
        if (child->form == BRANCH_VALUE) *child = outline_root(child->value, child->keeps_nodes);
        return child->value != NULL;
    }
    return false;
}

bool outline_has_names(branch parent) {
    return parent.form == BRANCH_MAP || parent.form == BRANCH_TAGGED || parent.form == BRANCH_MEMBERS;
}

tongs_text outline_name(branch parent, size_t position) {
    if (parent.form == BRANCH_TAGGED) return text_from(field_names[position]);
    if (parent.form == BRANCH_MEMBERS) return member_at(parent, position)->name;
    return tongs_value_text(tongs_value_key(parent.value, position));
}

bool outline_is_bookkeeping(branch parent, size_t position) {
    const tongs_member *member = parent.form == BRANCH_MEMBERS ? member_at(parent, position) : NULL;
    if (member == NULL || member->kind != TONGS_MEMBER_ATTRIBUTE) return false;
    tongs_kind kind = tongs_value_kind(member->value);
    if (kind == TONGS_BOOL) return text_equals(member->name, "training");
    return member->name.data[0] == '_' && (kind == TONGS_NONE || kind == TONGS_DICT || kind == TONGS_SET) &&
           tongs_value_count(member->value) == 0;
}

const tongs_member *outline_method(branch method) { return member_at(method, 0); }
