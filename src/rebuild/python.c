#include "rebuild/python.h"

#include "pickle/collection.h"
#include "rebuild/objects.h"

value make_set(site *at, const call_parts *call) {
    if (!VALUES_ARE(call->arguments, 0, is_list_or_tuple)) return UNMADE;
    tongs_kind kind = is_global_among(call->callee, "builtins", "set") ? TONGS_SET : TONGS_FROZENSET;
    return collection_of(at->heap, kind, contents_of(nth(call->arguments, 0)), at->error);
}

bool depends_on_encoding(value v) {
    if (!has_node(v) || (node_of(v)->flags & NODE_PYTHON_2) == 0) return false;
    return kind_of(v) != TONGS_TEXT || !is_ascii(text_of(v));
}

value latin_1_bytes(site *at, value text, tongs_kind kind) {
    if (spelt_bytes(text) != NULL) return make_outside(at->heap, kind, source_whole(spelt_bytes(text)), at->error);
    span utf8 = text_of(text);
    if (!budget_work(at->heap->arena.budget, utf8.size / 4, at->error)) return NO_VALUE;
    uint64_t size = 0;
    for (size_t i = 0; i < utf8.size; i++) size += ((uint8_t)utf8.data[i] & 0xC0U) != 0x80;
    uint8_t *out;
    source *s = source_allocate(at->heap->arena.budget, size, &out, at->error);
    if (s == NULL) return NO_VALUE;
    uint8_t highest = 0;
    for (size_t i = 0; i < utf8.size && highest <= 0xC3; i++) {
        uint8_t byte = (uint8_t)utf8.data[i];
        if (byte > highest) highest = byte;
        if (byte >= 0x80) byte = (uint8_t)((byte & 3U) << 6 | ((uint8_t)utf8.data[++i] & 0x3FU));
        *out++ = byte;
    }
    value bytes = highest > 0xC3 ? REBUILD_FAULT(at, "text that stands for bytes is not Latin-1")
                  : size < 64    ? make_inline(at->heap, kind, (span){(const char *)s->memory, (size_t)size}, at->error)
                                 : make_outside(at->heap, kind, source_whole(s), at->error);
    source_release(s);
    return bytes;
}

/* Any other codec is imported by name. */
static value encode_as(site *at, const call_parts *call, tongs_kind kind) {
    bool fits = call->arguments.count == 2 && kind_of(call->arguments.at[0]) == TONGS_TEXT &&
                !depends_on_encoding(call->arguments.at[0]) &&
                span_among(text_of(call->arguments.at[1]), "latin1 latin-1 latin_1 iso-8859-1 iso8859-1 l1");
    return fits ? latin_1_bytes(at, call->arguments.at[0], kind) : UNMADE;
}

value make_encoded(site *at, const call_parts *call) { return encode_as(at, call, TONGS_BYTES); }

value make_bytes(site *at, const call_parts *call) {
    tongs_kind kind = is_global_among(call->callee, "builtins", "bytes") ? TONGS_BYTES : TONGS_BYTEARRAY;
    if (call->arguments.count == 2) return encode_as(at, call, kind);
    if (call->arguments.count == 0) return make_inline(at->heap, kind, SPAN(""), at->error);
    if (!VALUES_ARE(call->arguments, 1, is_bytes)) return UNMADE;
    extent bytes;
    return bytes_extent(at->heap, call->arguments.at[0], &bytes, at->error)
               ? make_outside(at->heap, kind, bytes, at->error)
               : NO_VALUE;
}

/* An object that is shown as a container, and so has no arguments to show. */
static object *container_new(site *at, const call_parts *call, tongs_kind shown_as) {
    object *o = make_object(at->heap, sizeof *o, shown_as, at->error);
    if (o != NULL) o->callable = call->callee;
    return o;
}

value make_ordered_dict(site *at, const call_parts *call) {
    if (!VALUES_ARE(call->arguments, 0, is_list)) return UNMADE;
    values pairs = contents_of(nth(call->arguments, 0)); /* as Python 2 wrote it */
    if (pairs.count > 0 && !budget_work(at->heap->arena.budget, pairs.count, at->error)) return NO_VALUE;
    object *o = container_new(at, call, TONGS_DICT);
    if (o == NULL) return NO_VALUE;
    for (size_t i = 0; i < pairs.count; i++) {
        values pair = contents_of(pairs.at[i]);
        if (!is_list_or_tuple(pairs.at[i]) || pair.count != 2) return UNMADE;
        if (!object_add(at->heap, o, TONGS_DICT, pair, at->error)) return NO_VALUE;
    }
    return value_of(o);
}

static bool is_factory(value v) {
    return is_none(v) ||
           is_global_among(v, "builtins", "bool bytes complex dict float frozenset int list set str tuple") ||
           is_global_among(v, "collections", "Counter OrderedDict defaultdict deque") ||
           is_global_among(v, "torch torch.cuda torch.sparse torch.cuda.sparse", "Tensor") ||
           is_global_among(v, "torch numpy", "bool float int");
}

value make_default_dict(site *at, const call_parts *call) {
    if (VALUES_ARE(call->arguments, 1, is_outside_table)) return value_of(instance_new(at, call));
    if (!VALUES_ARE(call->arguments, 0, is_factory)) return UNMADE;
    object *o = container_new(at, call, TONGS_DICT);
    return o != NULL && set_arguments(at->heap, o, call->tuple, at->error) ? value_of(o) : NO_VALUE;
}

value make_counter(site *at, const call_parts *call) {
    if (!VALUES_ARE(call->arguments, 0, is_dict)) return UNMADE;
    object *o = container_new(at, call, TONGS_DICT);
    if (o == NULL) return NO_VALUE;
    return object_add(at->heap, o, TONGS_DICT, contents_of(nth(call->arguments, 0)), at->error) ? value_of(o)
                                                                                                : NO_VALUE;
}

/* Its arguments become ((), maxlen), whichever way the items came. */
value make_deque(site *at, const call_parts *call) {
    values given = call->arguments;
    if (!VALUES_ARE(given, 0, is_list_or_tuple, is_integer_or_none) && !VALUES_ARE(given, 1, is_integer_or_none))
        return UNMADE;
    object *o = container_new(at, call, TONGS_LIST);
    if (o == NULL) return NO_VALUE;
    value arguments[2] = {make_tuple(at->heap, (values){0}, at->error),
                          call->arguments.count > 1 ? call->arguments.at[1] : NONE_VALUE};
    bool ok = exists(arguments[0]) &&
              set_arguments(at->heap, o, make_tuple(at->heap, (values){arguments, 2}, at->error), at->error) &&
              object_add(at->heap, o, TONGS_LIST, contents_of(nth(call->arguments, 0)), at->error);
    return ok ? value_of(o) : NO_VALUE;
}

/* A path is pickled as its parts, which become one argument. A part with a root of its own stays apart. */
value make_path(site *at, const call_parts *call) {
    if (!budget_work(at->heap->arena.budget, call->arguments.count, at->error)) return NO_VALUE;
    for (size_t i = 0; i < call->arguments.count; i++)
        if (!is_string(call->arguments.at[i])) return UNMADE;
    budget *b = at->heap->arena.budget;
    span separator = span_contains(class_of(call->callee), SPAN("Windows")) ? SPAN("\\") : SPAN("/");
    object *o = instance_new(at, call);
    buffer whole = {0};
    bool ok = o != NULL, joins = call->arguments.count > 1;
    for (size_t i = 0; ok && joins && i < call->arguments.count; i++) {
        span part = text_of(call->arguments.at[i]);
        joins = part.size > 0 && (i == 0 || strpbrk(part.data, "/\\:") == NULL);
        ok = (i == 0 || span_ends(buffer_span(&whole), separator) || buffer_add(b, &whole, separator, at->error)) &&
             buffer_add(b, &whole, part, at->error) && budget_work(b, part.size / 16, at->error);
    }
    value text = ok && joins ? make_text(at->heap, buffer_span(&whole), at->error) : NO_VALUE;
    VECTOR_FREE(b, &whole);
    if (ok && joins)
        ok = exists(text) && set_arguments(at->heap, o, make_tuple(at->heap, (values){&text, 1}, at->error), at->error);
    return ok ? value_of(o) : NO_VALUE;
}

value build_datapipe_wrapper(site *at, object *target, value state) {
    values given = tuple_items(state);
    if (!VALUES_ARE(given, 2, is_bytes, is_integer)) return UNMADE;
    value parts[2] = {at->open_nested(at, NESTED_PICKLE, given.at[0]), given.at[1]};
    if (!exists(parts[0])) return NO_VALUE;
    target->state = make_tuple(at->heap, (values){parts, 2}, at->error);
    return exists(target->state) ? value_of(target) : NO_VALUE;
}
