#include "format/torchscript/model_json.h"

#include <inttypes.h>

#include "format/json/literal.h"
#include "format/scope.h"
#include "format/torch/metadata.h"
#include "format/torchscript/code.h"
#include "rebuild/composite.h"

/* A module's description, and where it goes once it is made. */
typedef struct pending_module {
    value description;
    value *siblings; /* its parent's members; NULL for the main module */
} pending_module;

typedef struct model {
    session *session;
    heap *heap;
    archive *archive;
    value tensors, attributes, states; /* each a list or a tuple, or no value */
    map classes;
    size_t module_count;
    VECTOR(pending_module) pending;
    tongs_error error;
} model;

#define MODEL_FAULT(m, ...) MALFORMED(&(m)->error, 0, __VA_ARGS__)

/* Protobuf writes 64-bit integers as strings, and leaves out those that are not set. */
static bool read_integer(value v, int64_t *number) {
    span digits = text_of(v);
    bool is_negative = span_accept(&digits, SPAN("-"));
    uint64_t magnitude = 0;
    bool is_spelt = span_decimal(digits, &magnitude) && magnitude <= INT64_MAX;
    *number = !is_spelt ? int_of(v) : is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return is_spelt || kind_of(v) == TONGS_INT || !exists(v);
}

static value integer_value(model *m, value v) {
    int64_t number;
    if (read_integer(v, &number)) return make_int(m->heap, number, &m->error);
    error_set(&m->error, TONGS_E_MALFORMED, 0, "a tensor's geometry is not made of integers");
    return NO_VALUE;
}

static value integer_list(model *m, value list) {
    value made = make_collection(m->heap, TONGS_LIST, &m->error);
    for (values items = contents_of(list); exists(made) && items.count > 0; items = values_after(items, 1))
        if (!list_push(m->heap, &made, integer_value(m, items.at[0]), &m->error)) return NO_VALUE;
    return made;
}

static bool read_data_type(value name, bool is_quantized, tongs_dtype *dtype) {
    static const struct {
        const char *name;
        tongs_dtype plain, quantized;
    } types[] = {{"FLOAT", TONGS_FLOAT32, TONGS_FLOAT32},   {"DOUBLE", TONGS_FLOAT64, TONGS_FLOAT64},
                 {"FLOAT16", TONGS_FLOAT16, TONGS_FLOAT16}, {"INT8", TONGS_INT8, TONGS_QINT8},
                 {"UINT8", TONGS_UINT8, TONGS_QUINT8},      {"INT16", TONGS_INT16, TONGS_INT16},
                 {"INT32", TONGS_INT32, TONGS_QINT32},      {"INT64", TONGS_INT64, TONGS_INT64},
                 {"BOOL", TONGS_BOOL8, TONGS_BOOL8}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        *dtype = is_quantized ? types[i].quantized : types[i].plain;
        if (is_text(name, types[i].name)) return true;
    }
    return false;
}

static bool put_quantization(model *m, object *tensor, value description) {
    value scale = member_of(m->heap, description, "scale"),
          zero = integer_value(m, member_of(m->heap, description, "zeroPoint"));
    return exists(zero) && quantize_per_tensor(m->heap, tensor, scale, zero, &m->error);
}

static value read_storage(model *m, value description, bool is_quantized) {
    heap *h = m->heap;
    storage_id id = {.key = text_of(member_of(h, member_of(h, description, "data"), "key")),
                     .device = member_of(h, description, "device")};
    size_t index = archive_find(m->archive, id.key);
    if (index == NO_RECORD) {
        error_set(&m->error, TONGS_E_MALFORMED, 0, "the storage record `%.*s` is missing", QUOTED(id.key));
        return NO_VALUE;
    }
    if (!read_data_type(member_of(h, description, "dataType"), is_quantized, &id.dtype)) {
        error_set(&m->error, TONGS_E_MALFORMED, 0, "a tensor's dataType is not understood");
        return NO_VALUE;
    }
    id.count = container_record(m->archive->records, index)->size / tongs_dtype_size(id.dtype);
    return archive_storage(h, m->archive, index, &id, STORAGE_RETYPED, &m->error);
}

static value read_tensor(model *m, value description) {
    heap *h = m->heap;
    bool is_quantized = is_true(member_of(h, description, "isQuantized"));
    value storage = read_storage(m, description, is_quantized);
    if (!exists(storage)) return NO_VALUE;
    value offset = integer_value(m, member_of(h, description, "offset"));
    if (!exists(offset)) return NO_VALUE;
    value sizes = integer_list(m, member_of(h, description, "dims"));
    if (!exists(sizes)) return NO_VALUE;
    value strides = integer_list(m, member_of(h, description, "strides"));
    if (!exists(strides)) return NO_VALUE;
    value arguments[4] = {storage, offset, sizes, strides};
    object *tensor = as_object(tensor_from_arguments(h, arguments, NULL, &m->error));
    if (tensor == NULL || (is_quantized && !put_quantization(m, tensor, description))) return NO_VALUE;
    if (is_true(member_of(h, description, "requiresGrad"))) tensor_of(tensor)->flags |= TONGS_TENSOR_REQUIRES_GRAD;
    return value_of(tensor);
}

static value resolve_tensor(site *at, value index) {
    uint64_t position;
    values tensors = contents_of(((const model *)at->format)->tensors);
    return as_count(index, &position) && position < tensors.count
               ? tensors.at[position]
               : REBUILD_FAULT(at, "model.json has no tensor of this index");
}

static value read_table(model *m, const char *name) {
    scope tables = session_scope(m->session);
    tables.dialect = DIALECT_EARLY_SCRIPT;
    tables.script_classes = &m->classes;
    tables.resolve = resolve_tensor;
    tables.format = m;
    size_t index = archive_find(m->archive, span_of(name));
    bool is_there = index != NO_RECORD && container_record(m->archive->records, index)->size > 0;
    return is_there ? read_script_pickle(m->session, m->archive, span_of(name), &tables) : NO_VALUE;
}

/* An index of -1 gives no value: __setstate__ supplies it. */
static bool look_up(model *m, value table_of, value index, value *found) {
    int64_t position;
    bool is_integer = read_integer(index, &position);
    *found = is_integer && position >= 0 && (uint64_t)position < contents_of(table_of).count
                 ? contents_of(table_of).at[position]
                 : NO_VALUE;
    return exists(*found) || (is_integer && position == -1) ||
           MODEL_FAULT(m, "a module names value %" PRId64 ", which its table lacks", position);
}

static bool add_member(model *m, value *members, span name, value member) {
    if (exists(dict_find(m->session->budget, *members, name)))
        return MODEL_FAULT(m, "a module has two members named `%.*s`", QUOTED(name));
    return dict_put(m->heap, members, name, member, &m->error);
}

/* Protobuf also takes a field's name in snake case, under which we would not look. */
static bool has_usual_fields(model *m, value description) {
    if (kind_of(description) != TONGS_DICT)
        return MODEL_FAULT(m, "a module, a member or a tensor lacks its description");
    for (values entries = contents_of(description); entries.count > 0; entries = values_after(entries, 2)) {
        span name = text_of(entries.at[0]);
        bool is_repeated = span_among(name, "tensors dims strides parameters attributes submodules");
        if (span_contains(name, SPAN("_")) || (is_repeated && kind_of(entries.at[1]) != TONGS_LIST))
            return MODEL_FAULT(m, "the field `%.*s` is not known, or is not a list", QUOTED(name));
    }
    return true;
}

static bool add_members(model *m, value list, bool are_parameters, value *members, script_class *class) {
    heap *h = m->heap;
    for (values items = contents_of(list); items.count > 0; items = values_after(items, 1)) {
        value entry = items.at[0], member;
        span name = text_of(member_of(h, entry, "name"));
        if (!has_usual_fields(m, entry) || !look_up(m, are_parameters ? m->tensors : m->attributes,
                                                    member_of(h, entry, are_parameters ? "tensorId" : "id"), &member))
            return false;
        if (!exists(member)) continue;
        /* 1.0 marked a buffer; 1.1 made it an attribute whose type is Tensor. */
        bool is_buffer =
            are_parameters ? is_true(member_of(h, entry, "isBuffer")) : is_text(member_of(h, entry, "type"), "Tensor");
        if (!add_member(m, members, name, member)) return false;
        map_entry *role = map_enter(&class->roles, &h->arena, name, 0, &m->error);
        if (role == NULL) return false;
        role->held.number = is_buffer ? TONGS_ROLE_BUFFER : are_parameters ? TONGS_ROLE_PARAMETER : TONGS_ROLE_TENSOR;
    }
    return true;
}

static bool read_custom_state(model *m, value description, object *module) {
    value index = member_of(m->heap, description, "getStateAttributeId");
    size_t position = m->module_count++;
    if (exists(index) && !look_up(m, m->attributes, index, &module->state)) return false;
    if (!exists(m->states) || exists(module->state)) return true;
    if (position >= contents_of(m->states).count)
        return MODEL_FAULT(m, "states.pkl has fewer entries than there are modules");
    if (!is_none(contents_of(m->states).at[position])) module->state = contents_of(m->states).at[position];
    return true;
}

static object *read_module(model *m, value description) {
    heap *h = m->heap;
    object *module =
        has_usual_fields(m, description) ? make_object(h, sizeof(instance_object), TONGS_OBJECT, &m->error) : NULL;
    script_class *class = module != NULL ? arena_array(&h->arena, 1, sizeof *class, &m->error) : NULL;
    if (class == NULL || !read_custom_state(m, description, module)) return NULL;
    object_parts *parts = own_parts(h, module, &m->error);
    if (parts == NULL) return NULL;
    parts->label = "torch.jit.ScriptModule";
    module->head.form = FORM_INSTANCE;
    as_instance(value_of(module))->script_class = class;
    class->is_module = true;
    class->module_name = text_of(member_of(h, description, "name"));
    value code = member_of(h, member_of(h, description, "torchscriptArena"), "key");
    if (exists(code))
        read_script_methods(m->session, m->archive, archive_require(m->session, m->archive, text_of(code)), class);
    /* Here a module with a state of its own has members too. */
    class->has_custom_state = exists(module->state);
    value *members = class->has_custom_state ? &parts->entries : &module->state;
    if (!add_members(m, member_of(h, description, "parameters"), true, members, class) ||
        !add_members(m, member_of(h, description, "attributes"), false, members, class))
        return NULL;
    values submodules = contents_of(member_of(h, description, "submodules"));
    for (size_t i = submodules.count; i-- > 0;)
        if (!VECTOR_PUSH(m->session->budget, &m->pending, ((pending_module){submodules.at[i], members}), &m->error))
            return NULL;
    return module;
}

static value read_tree(model *m, value main) {
    object *root = read_module(m, main);
    while (root != NULL && m->pending.count > 0) {
        pending_module next = m->pending.items[--m->pending.count];
        const object *module = read_module(m, next.description);
        if (module == NULL ||
            !add_member(m, next.siblings, as_instance(value_of(module))->script_class->module_name, value_of(module)))
            root = NULL;
    }
    VECTOR_FREE(m->session->budget, &m->pending);
    return value_of(root);
}

static bool read_tensors(model *m, value description) {
    for (values listed = contents_of(member_of(m->heap, description, "tensors")); listed.count > 0;
         listed = values_after(listed, 1))
        if (!has_usual_fields(m, listed.at[0]) ||
            !list_push(m->heap, &m->tensors, read_tensor(m, listed.at[0]), &m->error))
            return false;
    return true;
}

/* Code refers to the tensors that no module holds by their indices. */
static bool keep_constants(model *m, parsed_file *out) {
    values tensors = contents_of(m->tensors);
    return dict_put(m->heap, &out->details, SPAN("constants"), make_tuple(m->heap, tensors, &m->error), &m->error);
}

static bool fits(const record_names *names) { return has_record(names, "model.json") && has_record(names, "version"); }

static void read_early_script(session *s, archive *a, parsed_file *out) {
    model m = {.session = s, .heap = s->heap, .archive = a};
    span text;
    size_t index = archive_require(s, a, SPAN("model.json"));
    read_torch_metadata(s, a, out);
    read_script_code(s, a, SPAN("libs/"), &m.classes);
    if (!archive_load(s, a, index, &text)) return;
    value description = parse_literal(s->heap, text, NOTATION_JSON, &m.error);
    bool ok = exists(description) && has_usual_fields(&m, description) && read_tensors(&m, description) &&
              keep_constants(&m, out);
    if (!ok) archive_fault(s, a, index, &m.error);
    m.attributes = read_table(&m, "attributes.pkl");
    m.states = read_table(&m, "states.pkl");
    if (!ok) return;
    out->root = read_tree(&m, member_of(s->heap, description, "mainModule"));
    if (!exists(out->root)) archive_fault(s, a, index, &m.error);
}

const archive_format early_script_format = {"torchscript", fits, read_early_script, .marks_folder = true};
