/* Python's own data types, and the helpers through which pickle makes instances. */
#include "known/arrays.h"
#include "known/globals.h"
#include "known/objects.h"
#include "pickle/collection.h"

static value make_set(judge *j, const known_call *call) {
    tongs_kind kind = is_known_as(call->callee, "set") ? TONGS_SET : TONGS_FROZENSET;
    return collection_of(j->heap, kind, contents_of(nth(call->arguments, 0)), j->error);
}

value latin_1_bytes(judge *j, value text, tongs_kind kind) {
    span utf8 = text_of(text);
    if (!budget_work(j->heap->arena.budget, utf8.size / 4, j->error)) return NO_VALUE;
    uint64_t size = 0;
    for (size_t i = 0; i < utf8.size; i++) size += ((uint8_t)utf8.data[i] & 0xC0U) != 0x80;
    uint8_t *out;
    source *s = source_allocate(j->heap->arena.budget, size, &out, j->error);
    if (s == NULL) return NO_VALUE;
    uint8_t highest = 0;
    for (size_t i = 0; i < utf8.size && highest <= 0xC3; i++) {
        uint8_t byte = (uint8_t)utf8.data[i];
        if (byte > highest) highest = byte;
        if (byte >= 0x80) byte = (uint8_t)((byte & 3U) << 6 | ((uint8_t)utf8.data[++i] & 0x3FU));
        *out++ = byte;
    }
    value bytes = highest > 0xC3 ? JUDGE_FAULT(j, "text that stands for bytes is not Latin-1")
                  : size < 64    ? make_inline(j->heap, kind, (span){(const char *)s->memory, (size_t)size}, j->error)
                                 : make_outside(j->heap, kind, source_whole(s), j->error);
    source_release(s);
    return bytes;
}

/* Any other codec is imported by name. */
static value encode_as(judge *j, const known_call *call, tongs_kind kind) {
    bool fits = kind_of(call->arguments.at[0]) == TONGS_TEXT &&
                span_among(text_of(call->arguments.at[1]), "latin1 latin-1 latin_1 iso-8859-1 iso8859-1 l1");
    return fits ? latin_1_bytes(j, call->arguments.at[0], kind) : UNFIT;
}

static value encode(judge *j, const known_call *call) { return encode_as(j, call, TONGS_BYTES); }

static value make_bytes(judge *j, const known_call *call) {
    tongs_kind kind = is_known_as(call->callee, "bytes") ? TONGS_BYTES : TONGS_BYTEARRAY;
    if (call->arguments.count == 2) return encode_as(j, call, kind);
    if (call->arguments.count == 0) return make_inline(j->heap, kind, SPAN(""), j->error);
    extent bytes;
    return bytes_extent(j->heap, call->arguments.at[0], &bytes, j->error) ? make_outside(j->heap, kind, bytes, j->error)
                                                                          : NO_VALUE;
}

FLATTENED static value make_ordered_dict(judge *j, const known_call *call) {
    if (call->arguments.count > 0 && !signature_fits("l", call->arguments)) return UNFIT;
    values pairs = contents_of(nth(call->arguments, 0)); /* as Python 2 wrote it */
    if (pairs.count > 0 && !budget_work(j->heap->arena.budget, pairs.count, j->error)) return NO_VALUE;
    object *o = instance_new(j, call, TONGS_DICT);
    if (o == NULL) return NO_VALUE;
    o->arguments = NO_VALUE;
    for (size_t i = 0; i < pairs.count; i++) {
        values pair = contents_of(pairs.at[i]);
        if (!signature_fits("l|t", (values){&pairs.at[i], 1}) || pair.count != 2) return UNFIT;
        if (!judge_items(j, ACTION_ASSIGN, value_of(o), pair) || !judge_watch(j, pair)) return NO_VALUE;
    }
    return value_of(o);
}

static value make_default_dict(judge *j, const known_call *call) { return value_of(instance_new(j, call, TONGS_DICT)); }

static value make_counter(judge *j, const known_call *call) {
    object *o = instance_new(j, call, TONGS_DICT);
    if (o == NULL) return NO_VALUE;
    o->arguments = NO_VALUE;
    o->entries = collection_of(j->heap, TONGS_DICT, contents_of(nth(call->arguments, 0)), j->error);
    return exists(o->entries) ? value_of(o) : NO_VALUE;
}

/* Its arguments become ((), maxlen), whichever way the items came. */
static value make_deque(judge *j, const known_call *call) {
    object *o = instance_new(j, call, TONGS_LIST);
    if (o == NULL) return NO_VALUE;
    value arguments[2] = {make_tuple(j->heap, (values){0}, j->error),
                          call->arguments.count > 1 ? call->arguments.at[1] : NONE_VALUE};
    bool ok = exists(arguments[0]) && exists(o->arguments = make_tuple(j->heap, (values){arguments, 2}, j->error)) &&
              collection_add(j->heap, &o->items, TONGS_LIST, contents_of(nth(call->arguments, 0)), j->error);
    return ok ? value_of(o) : NO_VALUE;
}

/* A path is pickled as its parts, which become one argument. A part with a root of its own stays apart. */
static value make_path(judge *j, const known_call *call) {
    budget *b = j->heap->arena.budget;
    span separator = span_contains(class_of(call->callee), SPAN("Windows")) ? SPAN("\\") : SPAN("/");
    object *o = instance_new(j, call, TONGS_OBJECT);
    buffer whole = {0};
    bool ok = o != NULL, joins = call->arguments.count > 1;
    for (size_t i = 0; ok && joins && i < call->arguments.count; i++) {
        span part = text_of(call->arguments.at[i]);
        joins = part.size > 0 && (i == 0 || strpbrk(part.data, "/\\:") == NULL);
        ok = (i == 0 || span_ends(buffer_span(&whole), separator) || buffer_add(b, &whole, separator, j->error)) &&
             buffer_add(b, &whole, part, j->error) && budget_work(b, part.size / 16, j->error);
    }
    value text = ok && joins ? make_text(j->heap, buffer_span(&whole), j->error) : NO_VALUE;
    VECTOR_FREE(b, &whole);
    if (ok && joins) ok = exists(text) && exists(o->arguments = make_tuple(j->heap, (values){&text, 1}, j->error));
    return ok ? value_of(o) : NO_VALUE;
}

static value instantiate(judge *j, value class, values arguments, value keywords) {
    if (as_global(class) == NULL && as_object(class) == NULL) return UNFIT;
    value tuple = make_tuple(j->heap, arguments, j->error);
    return exists(tuple) ? judge_call(j, ACTION_NEW, class, tuple, keywords) : NO_VALUE;
}

static value new_object(judge *j, const known_call *call) {
    return instantiate(j, nth(call->arguments, 0), values_after(call->arguments, 1), NO_VALUE);
}

static value new_object_with_keywords(judge *j, const known_call *call) {
    return instantiate(j, call->arguments.at[0], tuple_items(call->arguments.at[1]), call->arguments.at[2]);
}

/* base.__new__(class, content), then base.__init__: the way of protocols 0 and 1. */
static value reconstruct(judge *j, const known_call *call) {
    value class = call->arguments.at[0], base = call->arguments.at[1], content = call->arguments.at[2];
    if (is_known_as(base, "object")) return instantiate(j, class, (values){0}, NO_VALUE);
    if (!is_known_as(base, "dict list")) return instantiate(j, class, (values){&content, 1}, NO_VALUE);
    value made = instantiate(j, class, (values){0}, NO_VALUE);
    if (as_object(made) == NULL) return exists(made) ? UNFIT : made;
    action_kind kind = kind_of(content) == TONGS_DICT ? ACTION_ASSIGN : ACTION_APPEND;
    return judge_items(j, kind, made, contents_of(content)) ? made : NO_VALUE;
}

/* A bound method or a nested class, as protocols below 4 write them. It is judged by its dotted name. */
static value get_attribute(judge *j, const known_call *call) {
    const global_node *owner = as_global(nth(call->arguments, 0));
    span attribute = text_of(nth(call->arguments, 1));
    if (owner == NULL || call->arguments.count != 2 || attribute.size == 0 || attribute.data[0] == '_') return UNFIT;
    budget *b = j->heap->arena.budget;
    buffer name = {0};
    bool ok = buffer_add(b, &name, global_name(owner), j->error) && buffer_add(b, &name, SPAN("."), j->error) &&
              buffer_add(b, &name, attribute, j->error);
    value found = ok ? judge_import(j, global_module(owner), buffer_span(&name)) : NO_VALUE;
    VECTOR_FREE(b, &name);
    return found;
}

/* (content, position, attributes). That dict becomes its __dict__. */
static value build_bytes_io(judge *j, object *target, value state) {
    values parts = tuple_items(state);
    if (!signature_fits("y i n|y i d", parts) || contents_of(parts.at[2]).count > 0) return UNFIT;
    if (!is_none(parts.at[2]) && !dict_take(parts.at[2], DICT_AS_ATTRIBUTES)) return UNFIT;
    return object_keep_state(j->heap, target, state, j->error) ? value_of(target) : NO_VALUE;
}

static const char *const dict_methods[] = {
    "clear copy fromkeys get items keys move_to_end pop popitem setdefault update values", NULL};
static const char *const namespace_methods[] = {"_get_args _get_kwargs", NULL};
static const char *const uuid_methods[] = {
    "bytes bytes_le clock_seq clock_seq_hi_variant clock_seq_low fields hex node time time_hi_version time_low "
    "time_mid urn variant version",
    NULL};

#define DATA_TYPES "bool bytes complex dict float frozenset int list set str tuple Counter OrderedDict deque"

const row python_rows[] = {
    {"collections", "OrderedDict", CLASS | USE_ASSIGNED, NULL, make_ordered_dict, "d", .methods = dict_methods},
    /* The factory is called for a missing key, which a layer's __setstate__ can bring about. */
    {"collections", "defaultdict", CLASS | USE_ASSIGNED, "n?|<" DATA_TYPES " defaultdict Tensor>",
     .make = make_default_dict},
    {"collections", "Counter", CLASS | USE_ASSIGNED, "d?", .make = make_counter},
    {"collections", "deque", CLASS | USE_APPENDED, "l? o?|t o?", .make = make_deque},
    {"array", "array", CLASS, .arguments = "s l?|s y"},
    {"array", "_array_reconstructor", FUNCTION, .arguments = "<array> s i y"},
    {"builtins", "set frozenset", CLASS, "l?|t", .make = make_set},
    {"builtins", "bytes bytearray", CLASS, "y?|s s", .make = make_bytes},
    {"builtins", "complex", CLASS | USE_NEW, .arguments = "f f"},
    {"builtins", "range", CLASS, .arguments = "i i i"},
    {"builtins", "slice", CLASS, .arguments = "a a a"},
    {"builtins", "object", USE_NAMED | USE_NEW, .arguments = ""},
    {"builtins", "bool dict float int list str tuple Ellipsis NotImplemented", .uses = USE_NAMED},
    {"builtins", "type", FUNCTION, .arguments = "n|<Ellipsis NotImplemented>"},
    {"builtins", "getattr", FUNCTION, .make = get_attribute},
    {"_codecs", "encode", FUNCTION, "s s", .make = encode},
    {"copyreg", "__newobj__", FUNCTION, .make = new_object},
    {"copyreg", "__newobj_ex__", FUNCTION, "a t d", .make = new_object_with_keywords},
    {"copyreg", "_reconstructor", FUNCTION,
     "a <object> n|a <dict> d|a <list set frozenset> l|a <tuple> t|a <str> s|a <bytes> y|a <int float> f",
     .make = reconstruct},
    {"argparse", "Namespace", CLASS | USE_NEW, "", .state = "d", .methods = namespace_methods},
    {"types", "SimpleNamespace", CLASS | USE_NEW, "", .state = "d"},
    {"datetime", "date", CLASS, .arguments = "y"},
    {"datetime", "datetime time", CLASS, .arguments = "y [timezone]?"},
    {"datetime", "timedelta", CLASS, .arguments = "i i i"},
    {"datetime", "timezone", CLASS, .arguments = "[timedelta] s?"},
    {"decimal", "Decimal", CLASS, .arguments = "s"},
    {"fractions", "Fraction", CLASS, .arguments = "i i|s"},
    {"pathlib pathlib._local", "Path PosixPath WindowsPath PurePath PurePosixPath PureWindowsPath", CLASS, "s*",
     .make = make_path},
    {"_io io", "BytesIO", USE_NAMED | USE_NEW, "", .state = "t", .build = build_bytes_io},
    {"uuid", "UUID", USE_NAMED | USE_NEW, "", .state = "d", .methods = uuid_methods},
    {0},
};
