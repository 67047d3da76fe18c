#include "export/torch/forms.h"

#include "export/dates.h"
#include "export/elements.h"
#include "export/hidden_pickle.h"
#include "export/quote.h"
#include "export/settings.h"
#include "export/torch/composites.h"
#include "export/torch/pickler.h"
#include "export/torch/text_array.h"
#include "export/views.h"

enum {
    DEEPEST_PLAIN = 16,
    MOST_PLAIN_VALUES = 1 << 20,
    STEPS_FOR_A_VALUE = 6,
    LONGEST_CLASS = 256, /* that is compared with a report's, which are cut */
    MOST_DEVICE_INDEX = 127
};

forms forms_start(workspace *w) {
    forms f = {.workspace = w};
    const tongs_import *import;
    for (size_t i = 0; (import = tongs_report_import(tongs_document_report(w->document), i)) != NULL; i++) {
        if (import->verdict != TONGS_DANGEROUS) continue;
        char name[LONGEST_CLASS];
        sink words = sink_new(name, sizeof name, NULL, NULL);
        put(&words, import->module);
        put_char(&words, '.');
        put(&words, import->name);
        (void)id_map_set(&f.dangerous_classes, w, id_add_text(0, (tongs_text){name, words.used}), 1);
    }
    return f;
}

void forms_free(forms *f) {
    id_map_clear(&f->dangerous_classes, f->workspace);
    id_map_clear(&f->verdicts, f->workspace);
}

bool has_dangerous_class(forms *f, const tongs_value *value) {
    tongs_text name = tongs_value_class(value);
    return f->dangerous_classes.count > 0 && name.size <= LONGEST_CLASS &&
           workspace_spend(f->workspace, name.size / 4) &&
           id_map_get(&f->dangerous_classes, f->workspace, id_add_text(0, name)) != 0;
}

/* `words` has a space before and after each. */
static bool is_among(tongs_text text, const char *words) {
    if (text.size == 0 || text.size > strlen(words) || strcspn(text.data, " ") != text.size) return false;
    for (const char *at = words; (at = strstr(at, text.data)) != NULL; at++)
        if (at[-1] == ' ' && at[text.size] == ' ') return true;
    return false;
}

static bool has_class(const tongs_value *value, const char *name) {
    return text_equals(tongs_value_class(value), name);
}

/* None, a bool, a number of ordinary size, or text. */
static bool is_scalar(const tongs_value *value) {
    tongs_kind kind = tongs_value_kind(value);
    return kind >= TONGS_NONE && kind <= TONGS_TEXT && tongs_value_size(value) <= PICKLE_LONGEST_INTEGER;
}

static bool is_integer(const tongs_value *value) { return tongs_value_kind(value) == TONGS_INT; }
static bool is_real(const tongs_value *value) { return is_integer(value) || tongs_value_kind(value) == TONGS_FLOAT; }

static bool is_bytes(const tongs_value *value) {
    return tongs_value_kind(value) == TONGS_BYTES || tongs_value_kind(value) == TONGS_BYTEARRAY;
}

static bool are_all(forms *f, const tongs_value *container, bool (*fits)(const tongs_value *item)) {
    size_t count = tongs_value_count(container), i = 0;
    while (i < count && fits(tongs_value_item(container, i))) i++;
    return workspace_spend(f->workspace, i) && i == count;
}

static form form_of_global(const tongs_value *global) {
    static const char *const schemes[] = {"per_tensor_affine", "per_tensor_symmetric", "per_channel_affine",
                                          "per_channel_symmetric", "per_channel_affine_float_qparams"};
    tongs_text whole = tongs_value_class(global);
    if (strncmp(whole.data, "torch.", strlen("torch.")) != 0) return (form){AS_CODE, .change = CHANGE_CODE};
    tongs_text name = {whole.data + strlen("torch."), whole.size - strlen("torch.")};
    const char *known;
    for (int dtype = 0; (known = tongs_dtype_name((tongs_dtype)dtype)) != NULL; dtype++)
        if (text_equals(name, known)) return (form){AS_CONSTANT, .name = known};
    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++)
        if (text_equals(name, schemes[i])) return (form){AS_CONSTANT, .name = schemes[i]};
    return (form){AS_CODE, .change = CHANGE_CODE};
}

static bool names_a_device(const tongs_value *arguments) {
    const tongs_value *index = tongs_value_item(arguments, 1);
    bool has_index = is_integer(index) && tongs_value_int(index) >= 0 && tongs_value_int(index) <= MOST_DEVICE_INDEX;
    return tongs_value_count(arguments) == 1U + has_index &&
           is_among(tongs_value_text(tongs_value_item(arguments, 0)), " cpu cuda meta mps xpu xla hpu mtia ");
}

/* An object that is nothing but its arguments: a path, an enum's member, a version, a date. */
static form form_of_call(forms *f, const tongs_value *object, const tongs_value *arguments) {
    size_t count = tongs_value_count(arguments);
    const tongs_value *first = tongs_value_item(arguments, 0);
    if (has_class(object, "builtins.complex") && count == 2 && are_all(f, arguments, is_real))
        return (form){AS_CALL, CHANGE_NONE, arguments, "builtins", "complex"};
    if (has_class(object, "torch.device") && names_a_device(arguments))
        return (form){AS_CALL, CHANGE_NONE, arguments, "torch", "device"};
    if (count == 0 && strncmp(tongs_value_class(object).data, "pathlib.", strlen("pathlib.")) == 0)
        return (form){AS_WORD, CHANGE_VALUE, .name = "."};
    if (format_date(object, 'T').text[0] != '\0' && workspace_spend(f->workspace, 2 * STEPS_FOR_A_DATE))
        return (form){AS_DATE, CHANGE_VALUE, .subject = object};
    if (count == 1 && is_scalar(first)) return (form){AS_LEAF, CHANGE_VALUE, .subject = first};
    return (form){AS_OBJECT, .change = CHANGE_OBJECT};
}

static bool lacks(const tongs_value *object, tongs_part part) {
    const tongs_value *found = tongs_value_part(object, part);
    tongs_kind kind = tongs_value_kind(found);
    return found == NULL || (kind >= TONGS_LIST && kind <= TONGS_DICT && tongs_value_count(found) == 0);
}

static form form_of_object(forms *f, const tongs_value *object) {
    const tongs_value *state = tongs_value_part(object, TONGS_PART_STATE);
    if (tongs_value_module(object) != NULL) return (form){AS_MODEL, .change = CHANGE_MODEL};
    if (composite_of(object).kind != COMPOSITE_NONE) return (form){.kind = AS_COMPOSITE};
    bool is_called_object = tongs_value_kind(tongs_value_part(object, TONGS_PART_CALLABLE)) == TONGS_OBJECT;
    if (tongs_value_kind(state) != TONGS_DICT && (is_called_object || has_dangerous_class(f, object)))
        return (form){AS_CODE, .change = CHANGE_CODE};
    if (!lacks(object, TONGS_PART_ENTRIES) || !lacks(object, TONGS_PART_KEYWORDS))
        return (form){AS_OBJECT, .change = CHANGE_OBJECT};
    /* The state of an array of objects only describes it. */
    bool is_row = has_class(object, "numpy.ndarray") && tongs_value_count(tongs_value_get(state, "shape")) == 1;
    if (is_row && text_array_of(object).count > 0) return (form){AS_TEXTS, .change = CHANGE_CONTAINER};
    const tongs_value *items = tongs_value_part(object, TONGS_PART_ITEMS);
    if (items != NULL && lacks(object, TONGS_PART_ARGUMENTS) && (is_row || lacks(object, TONGS_PART_STATE)))
        return (form){AS_LIST, CHANGE_CONTAINER, .subject = items};
    if (state != NULL || items != NULL) return (form){AS_OBJECT, .change = CHANGE_OBJECT};
    return form_of_call(f, object, tongs_value_part(object, TONGS_PART_ARGUMENTS));
}

static form form_of_tensor(const tongs_value *tensor) {
    if (composite_of(tensor).kind != COMPOSITE_NONE) return (form){.kind = AS_COMPOSITE};
    if (tongs_value_kind(tensor) == TONGS_STORAGE) return (form){AS_DENSE, .change = CHANGE_STORAGE};
    if (has_class(tensor, "torch.Tensor") || has_class(tensor, "torch.nn.parameter.Parameter"))
        return (form){.kind = AS_DENSE};
    bool is_array = strncmp(tongs_value_class(tensor).data, "numpy.", strlen("numpy.")) == 0;
    return (form){AS_DENSE, .change = is_array ? CHANGE_ARRAY : CHANGE_SUBCLASS};
}

static change_kind loss_of_class(const tongs_value *container) {
    return tongs_value_class(container).size > 0 ? CHANGE_CONTAINER : CHANGE_NONE;
}

static form form_of_dict(forms *f, const tongs_value *dict) {
    if (has_class(dict, "collections.OrderedDict")) return (form){AS_DICT, .name = "OrderedDict"};
    if (has_class(dict, "collections.Counter") && are_all(f, dict, is_real)) {
        /* A key that is renamed is kept as a value, which no Counter may have. */
        size_t i = 0;
        while (i < tongs_value_count(dict) && is_plain_key(f, tongs_value_key(dict, i))) i++;
        if (i == tongs_value_count(dict)) return (form){AS_DICT, .name = "Counter"};
    }
    return (form){AS_DICT, .change = loss_of_class(dict)};
}

static form form_of_set(forms *f, const tongs_value *set) {
    for (size_t i = 0; i < tongs_value_count(set); i++)
        if (!is_plain_key(f, tongs_value_item(set, i))) return (form){AS_LIST, CHANGE_CONTAINER, .subject = set};
    return (form){AS_SET, .change = tongs_value_kind(set) == TONGS_FROZENSET ? CHANGE_CONTAINER : CHANGE_NONE};
}

form form_of(forms *f, const tongs_value *value) {
    (void)workspace_spend(
        f->workspace, STEPS_FOR_A_VALUE * (1 + (uint64_t)tongs_value_count(tongs_value_part(value, TONGS_PART_STATE))));
    switch (tongs_value_kind(value)) {
    case TONGS_BIG_INT: return (form){AS_LEAF, is_scalar(value) ? CHANGE_NONE : CHANGE_INTEGER, .subject = value};
    case TONGS_LIST: return (form){AS_LIST, loss_of_class(value), .subject = value};
    case TONGS_TUPLE:
        if (has_class(value, "torch.Size") && are_all(f, value, is_integer)) return (form){.kind = AS_SIZE};
        return (form){AS_TUPLE, .change = loss_of_class(value)};
    case TONGS_DICT: return form_of_dict(f, value);
    case TONGS_SET:
    case TONGS_FROZENSET: return form_of_set(f, value);
    case TONGS_GLOBAL: return form_of_global(value);
    case TONGS_OBJECT: return form_of_object(f, value);
    case TONGS_TENSOR:
    case TONGS_STORAGE: return form_of_tensor(value);
    default: return (form){AS_LEAF, CHANGE_NONE, .subject = value};
    }
}

/* ---- Keys and attributes ---- */

typedef enum plain_use { FOR_A_KEY, FOR_AN_ATTRIBUTE } plain_use;

/* Whether a value may be part of a key or an attribute, provided that its items and keys may. */
static bool may_be_plain(forms *f, const tongs_value *value, plain_use use) {
    bool has_state = tongs_value_part(value, TONGS_PART_STATE) != NULL;
    switch (tongs_value_kind(value)) {
    case TONGS_TUPLE: return true;
    case TONGS_BYTES: return find_hidden_pickle(f, value, false) == NULL;
    case TONGS_TENSOR: return use == FOR_A_KEY || !has_state;
    case TONGS_GLOBAL: return form_of_global(value).kind == AS_CONSTANT;
    case TONGS_LIST:
    case TONGS_DICT:
    case TONGS_SET:
    case TONGS_FROZENSET: return use == FOR_AN_ATTRIBUTE && !has_state;
    case TONGS_OBJECT: {
        form_kind kind = has_state ? AS_OBJECT : form_of_object(f, value).kind;
        return use == FOR_AN_ATTRIBUTE && (kind == AS_LEAF || kind == AS_CALL || kind == AS_DATE || kind == AS_WORD);
    }
    default: return is_scalar(value);
    }
}

/* The bound on the depth rules out a cycle, and keeps a key within what Python can hash. */
static bool is_plain(forms *f, const tongs_value *value, plain_use use) {
    struct {
        const tongs_value *container;
        size_t next; /* counts a dict's keys and items in turn */
    } open[DEEPEST_PLAIN];
    size_t depth = 0;
    for (size_t seen = 0; seen < MOST_PLAIN_VALUES && workspace_spend(f->workspace, STEPS_FOR_A_VALUE); seen++) {
        if (depth == DEEPEST_PLAIN || !may_be_plain(f, value, use)) return false;
        open[depth].container = value;
        open[depth++].next = 0;
        for (value = NULL; value == NULL;) {
            if (depth == 0) return true;
            const tongs_value *container = open[depth - 1].container;
            size_t i = open[depth - 1].next++;
            if (tongs_value_kind(container) != TONGS_DICT)
                value = tongs_value_item(container, i);
            else
                value = i % 2 == 0 ? tongs_value_key(container, i / 2) : tongs_value_item(container, i / 2);
            if (value == NULL) depth--;
        }
    }
    return false;
}

bool is_plain_key(forms *f, const tongs_value *key) { return is_scalar(key) || is_plain(f, key, FOR_A_KEY); }

/* To assign one of these would run a setter of PyTorch's. */
static const char tensor_properties[] =
    " H T _backward_hooks _base _cdata _grad _grad_fn _has_symbolic_sizes_strides _post_accumulate_grad_hooks"
    " _python_dispatch _version data device dtype grad grad_dtype grad_fn imag is_cpu is_cuda is_ipu is_leaf is_maia"
    " is_meta is_mkldnn is_mps is_mtia is_nested is_quantized is_sparse is_sparse_csr is_vulkan is_xla is_xpu itemsize"
    " layout mH mT name nbytes ndim output_nr real requires_grad retains_grad shape volatile ";

bool keeps_attribute(forms *f, const tongs_value *owner, const step *attribute) {
    tongs_text name = tongs_value_text(attribute->key);
    /* load_state_dict reads each layer's version from this one. */
    bool fits = text_equals(name, "_metadata");
    if (tongs_value_kind(owner) != TONGS_DICT)
        fits = name.size > 0 && !text_ends(name, "__") && !is_hiding_place(name) && !is_among(name, tensor_properties);
    return workspace_spend(f->workspace, sizeof tensor_properties / 16) && fits &&
           is_plain(f, attribute->value, FOR_AN_ATTRIBUTE);
}

/* ---- Hidden pickles ---- */

/* One of `bytes` and `tensor` is NULL. */
static tongs_verdict verdict_on(forms *f, const tongs_value *bytes, const tongs_tensor *tensor) {
    workspace *w = f->workspace;
    uint64_t id = tensor != NULL ? view_id(tensor) : tongs_value_identity(bytes);
    uint64_t known = id_map_get(&f->verdicts, w, id);
    if (known != 0) return (tongs_verdict)(known - 1);
    tongs_verdict verdict = tensor != NULL ? judge_hidden_tensor(w, tensor) : judge_hidden_bytes(w, bytes);
    (void)id_map_set(&f->verdicts, w, id, (uint64_t)verdict + 1);
    return verdict;
}

static bool tensor_hides_pickle(forms *f, const tongs_tensor *tensor) {
    return unquantized(tongs_tensor_dtype(tensor)) == TONGS_UINT8 && verdict_on(f, NULL, tensor) != TONGS_SAFE;
}

bool row_hides_pickle(forms *f, const tensor_selection *selected, size_t row) {
    return is_hiding_row(selected, row) && tensor_hides_pickle(f, selection_tensor(selected, row));
}

const tongs_value *find_hidden_pickle(forms *f, const tongs_value *value, bool is_in_hiding_place) {
    if (!is_in_hiding_place) {
        bool is_suspect =
            is_bytes(value) && tongs_report_verdict(tongs_document_report(f->workspace->document)) == TONGS_DANGEROUS;
        return is_suspect && verdict_on(f, value, NULL) == TONGS_DANGEROUS ? value : NULL;
    }
    const tongs_value *items =
        tongs_value_kind(value) == TONGS_OBJECT ? tongs_value_part(value, TONGS_PART_ITEMS) : value;
    if (tongs_value_count(items) == 1 && tongs_value_kind(items) != TONGS_DICT)
        value = unwrap_setting(tongs_value_item(items, 0));
    if (has_class(value, "_io.BytesIO") || has_class(value, "io.BytesIO"))
        value = tongs_value_item(tongs_value_part(value, TONGS_PART_STATE), 0);
    if (tongs_value_tensor(value) != NULL) return tensor_hides_pickle(f, tongs_value_tensor(value)) ? value : NULL;
    bool becomes_bytes = tongs_value_size(value) > 0 && !is_scalar(value);
    return becomes_bytes && verdict_on(f, value, NULL) != TONGS_SAFE ? value : NULL;
}
