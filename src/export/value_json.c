#include "export/value_json.h"

#include "export/dates.h"
#include "export/number.h"
#include "export/paths.h"
#include "export/preview.h"
#include "export/quote.h"
#include "export/string_array.h"
#include "export/tiny_tensors.h"
#include "export/traversal.h"

enum { MOST_BYTES_SHOWN = 65536, CHUNK = 4096, LONGEST_PATH = 4096 };

static void open_tag(sink *out, const char *tag) {
    put(out, "{\"$\":");
    put_json_string(out, tag);
}

static void put_bytes_value(sink *out, const tongs_value *value) {
    uint64_t size = tongs_value_size(value);
    size_t shown = size < MOST_BYTES_SHOWN ? (size_t)size : MOST_BYTES_SHOWN;
    open_tag(out, kind_word(tongs_value_kind(value)));
    put(out, ",\"size\":");
    put_unsigned(out, size);
    put(out, ",\"latin1\":\"");
    for (size_t at = 0; at < shown; at += CHUNK) {
        uint8_t chunk[CHUNK];
        size_t part = shown - at < CHUNK ? shown - at : CHUNK;
        if (!sink_ok(out) || tongs_value_read(value, at, chunk, part, &out->error) != TONGS_OK) return;
        for (size_t i = 0; i < part; i++) put_json_character(out, chunk[i]);
    }
    put(out, shown < size ? "\",\"cut\":true}" : "\"}");
}

static void put_leaf(sink *out, const tongs_value *value) {
    switch (tongs_value_kind(value)) {
    case TONGS_BOOL: put(out, tongs_value_int(value) != 0 ? "true" : "false"); break;
    case TONGS_INT: put_signed(out, tongs_value_int(value)); break;
    case TONGS_BIG_INT:
        if (put_big_decimal(out, value)) break;
        put(out, "{\"$\":\"int\",\"hex\":\"");
        put_big_hex(out, value);
        put(out, "\"}");
        break;
    case TONGS_FLOAT: put_json_float(out, tongs_value_float(value)); break;
    case TONGS_TEXT: put_json_text(out, tongs_value_text(value)); break;
    case TONGS_BYTES:
    case TONGS_BYTEARRAY: put_bytes_value(out, value); break;
    case TONGS_GLOBAL:
        put(out, "{\"$\":\"global\",\"name\":");
        put_json_text(out, tongs_value_class(value));
        put_char(out, '}');
        break;
    default: put(out, "null");
    }
}

/* Writes the tag, and the fields that hold no further values. */
static void open_tagged(sink *out, const tongs_value *value) {
    const tongs_module *module = tongs_value_module(value);
    const tongs_tensor *tensor = tongs_value_tensor(value);
    tongs_kind kind = tongs_value_kind(value);
    open_tag(out, module != NULL ? "module" : kind_word(kind));
    if (kind == TONGS_OBJECT || tongs_value_class(value).size > 0) {
        put(out, ",\"class\":");
        put_json_text(out, tongs_value_class(value));
    }
    if (module != NULL) {
        put(out, ",\"name\":");
        put_json_text(out, module->name);
        put(out, module->training ? ",\"training\":true" : ",\"training\":false");
    }
    if (tensor != NULL) {
        put(out, ",\"dtype\":");
        put_json_string(out, tongs_dtype_name(tongs_tensor_dtype(tensor)));
        put(out, ",\"shape\":");
        put_numbers(out, tongs_tensor_shape(tensor), tongs_tensor_rank(tensor), ",");
        put(out, ",\"device\":");
        put_json_text(out, tongs_tensor_device(tensor));
        if (tongs_tensor_flags(tensor) & TONGS_TENSOR_REQUIRES_GRAD) put(out, ",\"requires_grad\":true");
    }
}

/* The fields that only say in a handier way what a value is. They do not make it large. */
static void put_handy_fields(traversal *t, const tongs_value *value) {
    uint64_t start = sink_size(t->out);
    date_text date = format_date(value, 'T');
    tongs_text text = date.text[0] != '\0' ? text_from(date.text) : path_text(value);
    if (date.text[0] != '\0') t->out->steps += STEPS_FOR_A_DATE;
    if (text.size > 0 && text.size <= LONGEST_PATH) {
        put(t->out, ",\"text\":");
        put_json_text(t->out, text);
    }
    if (tongs_value_tensor(value) != NULL) put_tiny_tensor_json(t->out, tongs_value_tensor(value));
    t->uncounted += sink_size(t->out) - start;
}

static void put_method(sink *out, const tongs_member *method) {
    put(out, "{\"signature\":");
    put_json_text(out, method->signature);
    put(out, ",\"source\":");
    put_json_text(out, method->source);
    put_char(out, '}');
}

/* Only a tag has the key "$". A dict with that key is written as pairs, and a member of that name is renamed. */
static void put_name(sink *out, branch parent, size_t position) {
    tongs_text name = outline_name(parent, position);
    put_json_text(out, text_equals(name, "$") ? text_from("$$") : name);
}

static void put_reference(traversal *t, const traversal_node *first) {
    put(t->out, "{\"$\":\"ref\",\"path\":[");
    for (size_t left = traversal_find_path(t, first); left-- > 0 && sink_ok(t->out);) {
        const traversal_node *step = &t->nodes[t->path[left]];
        branch parent = traversal_parent(t, step)->branch;
        if (outline_has_names(parent))
            put_name(t->out, parent, step->position);
        else
            put_unsigned(t->out, step->position);
        if (left > 0) put_char(t->out, ',');
    }
    put(t->out, "]}");
}

static traversal_move enter(traversal *t, traversal_node *node, const traversal_node *first) {
    sink *out = t->out;
    const traversal_node *parent = traversal_parent(t, node);
    if (parent != NULL && (node->position > 0 || parent->branch.form == BRANCH_TAGGED)) put_char(out, ',');
    if (parent != NULL && outline_has_names(parent->branch)) {
        put_name(out, parent->branch, node->position);
        put_char(out, ':');
    }
    node->start = traversal_cost(t); /* a long key does not make its value large */
    if (first != NULL) {
        put_reference(t, first);
        return SKIP_CHILDREN;
    }
    switch (traversal_resolve(node)) {
    case BRANCH_LEAF: put_leaf(out, node->branch.value); return SKIP_CHILDREN;
    case BRANCH_METHOD: put_method(out, outline_method(node->branch)); return SKIP_CHILDREN;
    case BRANCH_STRINGS: put_string_array(out, node->branch.value, SIZE_MAX); return SKIP_CHILDREN;
    case BRANCH_TAGGED:
        open_tagged(out, node->branch.value);
        put_handy_fields(t, node->branch.value);
        return VISIT_CHILDREN;
    default: put_char(out, outline_has_names(node->branch) ? '{' : '['); return VISIT_CHILDREN;
    }
}

static void leave(traversal *t, const traversal_node *node) {
    put_char(t->out, outline_has_names(node->branch) ? '}' : ']');
}

void write_value_json(sink *out, const tongs_value *value, const tongs_value *constants) {
    traversal_run(out, value, constants, &(traversal_visitor){enter, leave, .keeps_nodes = true}, NULL);
}
