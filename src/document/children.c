#include "document/children.h"

#include <inttypes.h>
#include <stdio.h>

enum { PART_STATE, PART_SLOTS, PART_ENTRIES, PART_ITEMS, PART_ARGUMENTS, PART_KEYWORDS, PART_CALLABLE, PART_COUNT };

/* A key that holds something is a child too, before its value. */
static bool next_in(values all, bool is_dict, size_t *next, child *out) {
    if (is_dict && *next % 2 == 0 && *next < all.count && !can_hold(all.at[*next])) ++*next;
    if (*next >= all.count) return false;
    size_t i = (*next)++;
    *out = (child){&all.at[i], .index = is_dict ? i / 2 : i, .is_indexed = true, .kind = TONGS_MEMBER_ATTRIBUTE};
    if (is_dict && i % 2 == 0) out->label = "keys";
    if (is_dict && i % 2 == 1) out->key = all.at[i - 1];
    return true;
}

static tongs_member_kind group_named(value key) {
    if (!span_starts(text_of(key), SPAN("_"))) return TONGS_MEMBER_ATTRIBUTE;
    return is_text(key, "_parameters") ? TONGS_MEMBER_PARAMETER
           : is_text(key, "_buffers")  ? TONGS_MEMBER_BUFFER
           : is_text(key, "_modules")  ? TONGS_MEMBER_SUBMODULE
                                       : TONGS_MEMBER_ATTRIBUTE;
}

static tongs_member_kind kind_in_script(const children *c, const script_class *class, child *member) {
    const script_class *own = script_class_of(*member->slot);
    if (own != NULL && own->is_module) return TONGS_MEMBER_SUBMODULE;
    span name = span_head(text_of(member->key), 4096);
    member->steps = (unsigned)steps_to_look_up(name);
    const map_entry *role = map_find(&class->roles, c->budget, name, 0);
    if (role == NULL || role->held.number == TONGS_ROLE_TENSOR) return TONGS_MEMBER_ATTRIBUTE;
    return role->held.number == TONGS_ROLE_PARAMETER ? TONGS_MEMBER_PARAMETER : TONGS_MEMBER_BUFFER;
}

NOINLINE static bool next_attribute(children *c, value attributes, child *out) {
    const script_class *class = script_class_of(c->parent);
    bool are_members = class == NULL || !class->has_custom_state || c->part == PART_ENTRIES;
    for (size_t next = c->next; next_in(contents_of(attributes), true, &next, out);
         c->next = next, c->next_in_group = 0) {
        bool is_group = class == NULL && shown_kind(c->parent) == TONGS_OBJECT && shown_kind(*out->slot) == TONGS_DICT;
        tongs_member_kind kind = is_group ? group_named(out->key) : TONGS_MEMBER_ATTRIBUTE;
        if (kind == TONGS_MEMBER_ATTRIBUTE)
            c->next = next;
        else if (!next_in(contents_of(*out->slot), true, &c->next_in_group, out))
            continue;
        out->is_member = are_members && kind_of(out->key) == TONGS_TEXT;
        if (out->is_member) out->kind = class != NULL ? kind_in_script(c, class, out) : kind;
        return true;
    }
    return false;
}

static bool next_whole(children *c, value *slot, const char *label, child *out) {
    *out = (child){slot, label, .kind = TONGS_MEMBER_ATTRIBUTE};
    return c->next++ == 0 && exists(*slot);
}

static bool next_labelled(children *c, value part, const char *label, child *out) {
    if (!next_in(contents_of(part), shown_kind(part) == TONGS_DICT, &c->next, out)) return false;
    if (out->label == NULL) out->label = label;
    return true;
}

static bool next_in_part(children *c, object *o, child *out) {
    values pair = tuple_items(o->state);
    bool has_slots = pair.count == 2 && (is_none(pair.at[0]) || kind_of(pair.at[0]) == TONGS_DICT) &&
                     kind_of(pair.at[1]) == TONGS_DICT;
    value attributes = has_slots ? pair.at[0] : o->state;
    switch (c->part) {
    case PART_STATE:
        return has_slots || kind_of(attributes) == TONGS_DICT ? next_attribute(c, attributes, out)
                                                              : next_whole(c, &o->state, "state", out);
    case PART_SLOTS: return has_slots && next_attribute(c, pair.at[1], out);
    case PART_ENTRIES:
        return script_class_of(c->parent) != NULL ? next_attribute(c, o->parts->entries, out)
                                                  : next_labelled(c, o->parts->entries, NULL, out);
    case PART_ITEMS: return next_labelled(c, o->parts->items, NULL, out);
    case PART_ARGUMENTS: return next_labelled(c, o->parts->arguments, "args", out);
    case PART_KEYWORDS: return next_labelled(c, o->parts->keywords, "kwargs", out);
    default: return as_object(o->callable) != NULL && next_whole(c, &o->callable, "callable", out);
    }
}

bool children_next(children *c, child *out) {
    object *o = as_object(c->parent);
    if (o == NULL) return next_labelled(c, c->parent, NULL, out);
    for (; c->part < PART_COUNT; c->part++, c->next = 0)
        if (next_in_part(c, o, out)) return true;
    return false;
}

static bool add_within(budget *b, buffer *path, span piece, uint64_t most, tongs_error *error) {
    uint64_t room = path->count > most ? 0 : saturating_add(most - path->count, 1);
    return buffer_add(b, path, span_head(piece, (size_t)smaller(room, piece.size)), error);
}

/* A Python 2 string that is not UTF-8, or bytes, is read as Latin-1. */
NOINLINE static bool add_bytes(budget *b, buffer *path, span bytes, uint64_t most, tongs_error *error) {
    char character[4];
    for (size_t i = 0; i < bytes.size && path->count <= most; i++)
        if (!buffer_add(b, path, (span){character, utf8_put((uint8_t)bytes.data[i], character)}, error)) return false;
    return true;
}

bool path_add(budget *b, buffer *path, const child *c, bool is_first, uint64_t most, tongs_error *error) {
    if (!is_first && !add_within(b, path, SPAN("."), most, error)) return false;
    if (c->label != NULL && !(add_within(b, path, span_of(c->label), most, error) &&
                              add_within(b, path, c->is_indexed ? SPAN(".") : SPAN(""), most, error)))
        return false;
    tongs_kind kind = kind_of(c->key);
    if (kind == TONGS_TEXT) return add_within(b, path, text_of(c->key), most, error);
    if (kind == TONGS_BYTES && (node_of(c->key)->flags & NODE_OUTSIDE) == 0)
        return add_bytes(b, path, inline_bytes(c->key), most, error);
    if (kind == TONGS_NONE || kind == TONGS_BOOL)
        return add_within(b, path,
                          span_of(kind == TONGS_NONE ? "None"
                                  : is_true(c->key)  ? "True"
                                                     : "False"),
                          most, error);
    char digits[24] = "";
    if (c->is_indexed)
        (void)snprintf(digits, sizeof digits, "%" PRId64, kind == TONGS_INT ? int_of(c->key) : (int64_t)c->index);
    return add_within(b, path, span_of(digits), most, error);
}
