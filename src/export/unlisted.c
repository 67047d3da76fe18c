/* Bytes are judged by what stands beside them: the other items of their list, tuple or dict, or all the arguments and
 * state of their object. They look like an array beside both a shape and a dtype, or if they are large, beside either.
 */
#include "export/unlisted.h"

#include "export/number.h"
#include "export/quote.h"
#include "export/traversal.h"

enum { LARGE_BYTES = 256, MOST_DIMENSIONS = 32, LONGEST_DTYPE = 32 };
enum { ITEM_EFFORT = 8, STOP_EFFORT = 32, CLUE_EFFORT = 64, MOST_EFFORT = 1 << 28 };

/* The values that stand beside each other. Each part is a container of them, or one of them, or NULL. */
typedef struct neighbours {
    const tongs_value *parts[3];
} neighbours;

typedef struct clues {
    uint64_t bytes; /* of the largest run of bytes */
    bool has_shape, has_dtype;
    bool is_text, is_date, is_scalar;
} clues;

static bool is_sequence(tongs_kind kind) { return kind == TONGS_LIST || kind == TONGS_TUPLE; }
static bool is_container(tongs_kind kind) { return is_sequence(kind) || kind == TONGS_DICT; }
static bool is_bytes(tongs_kind kind) { return kind == TONGS_BYTES || kind == TONGS_BYTEARRAY; }

static size_t count_in(const tongs_value *part) {
    if (is_container(tongs_value_kind(part))) return tongs_value_count(part);
    return part != NULL ? 1 : 0;
}

static const tongs_value *item_in(const tongs_value *part, size_t index) {
    return is_container(tongs_value_kind(part)) ? tongs_value_item(part, index) : part;
}

/* Whether it is a few whole numbers whose product could count the elements in so many bytes, packed or not. */
static bool is_shape_of(const tongs_value *value, uint64_t bytes) {
    size_t rank = tongs_value_count(value);
    if (!is_sequence(tongs_value_kind(value)) || rank == 0 || rank > MOST_DIMENSIONS) return false;
    uint64_t elements = 1;
    for (size_t i = 0; i < rank; i++) {
        const tongs_value *length = tongs_value_item(value, i);
        if (tongs_value_kind(length) != TONGS_INT || tongs_value_int(length) < 0) return false;
        elements = saturating_product(elements, (uint64_t)tongs_value_int(length));
    }
    if (elements == 0 || bytes == 0) return false;
    if (elements > bytes) return elements % bytes == 0 && elements / bytes <= 8;
    return bytes % elements == 0;
}

/* As "float32", "torch.bfloat16" or "jax.numpy.int8". */
static bool names_a_dtype(tongs_text name) {
    static const char *const endings[] = {"int4",    "int8",    "int16",     "int32",      "int64", "float16",
                                          "float32", "float64", "complex64", "complex128", "dtype", "DType"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (text_ends(name, endings[i])) return true;
    return false;
}

static bool is_dtype(const tongs_value *value) {
    if (tongs_value_kind(value) != TONGS_TEXT) return names_a_dtype(tongs_value_class(value));
    tongs_text text = tongs_value_text(value);
    if (text.size < 3 || text.size > LONGEST_DTYPE) return false;
    bool has_byte_order = text.data[0] == '<' || text.data[0] == '>' || text.data[0] == '|';
    return names_a_dtype(text) || (has_byte_order && text.data[2] >= '1' && text.data[2] <= '9');
}

static void note_clue(clues *seen, tongs_text key, const tongs_value *item) {
    if (text_ends(key, "shape") || is_shape_of(item, seen->bytes)) seen->has_shape = true;
    if (text_ends(key, "dtype") || is_dtype(item)) seen->has_dtype = true;
    if (text_equals(key, "shape")) seen->is_scalar = tongs_value_count(item) == 0;
    tongs_text dtype = tongs_value_text(item);
    if (!text_equals(key, "dtype") || dtype.size < 3 || strchr("<>|", dtype.data[0]) == NULL) return;
    seen->is_text = dtype.data[1] == 'U' || dtype.data[1] == 'S';
    seen->is_date = dtype.data[1] == 'M' || dtype.data[1] == 'm';
}

/* The size of the array among them, or 0. An array of text and a single date are values, which `show` prints. */
static uint64_t array_among(sink *meter, const neighbours *all) {
    const tongs_value *const *end = all->parts + sizeof all->parts / sizeof(const tongs_value *);
    clues seen = {0};
    for (const tongs_value *const *part = all->parts; part < end; part++) {
        size_t count = count_in(*part);
        meter->effort += (uint64_t)count * ITEM_EFFORT;
        for (size_t i = 0; i < count; i++) {
            const tongs_value *item = item_in(*part, i);
            if (is_bytes(tongs_value_kind(item)) && tongs_value_size(item) > seen.bytes)
                seen.bytes = tongs_value_size(item);
        }
    }
    if (seen.bytes == 0) return 0;
    for (const tongs_value *const *part = all->parts; part < end; part++) {
        size_t count = count_in(*part);
        meter->effort += (uint64_t)count * CLUE_EFFORT;
        for (size_t i = 0; i < count; i++)
            note_clue(&seen, tongs_value_text(tongs_value_key(*part, i)), item_in(*part, i));
    }
    if (seen.is_text || (seen.is_date && seen.is_scalar)) return 0;
    if (seen.has_shape && seen.has_dtype) return seen.bytes;
    return seen.bytes >= LARGE_BYTES && (seen.has_shape || seen.has_dtype) ? seen.bytes : 0;
}

static void record(traversal *t, const traversal_node *node, uint64_t bytes) {
    unlisted_arrays *found = t->user;
    found->count++;
    found->bytes = saturating_sum(found->bytes, bytes);
    if (found->named == UNLISTED_NAMED) return;
    struct unlisted_array *array = &found->first[found->named++];
    char path[8192];
    sink scrap = sink_new(path, sizeof path, NULL, NULL);
    put_node_path(&scrap, t, node);
    (void)tongs_escape(path, scrap.used, array->path, sizeof array->path);
    array->bytes = bytes;
}

/* Whether a value is bytes, or could lead to some. A tensor could through its attributes. */
static bool may_hold_bytes(const tongs_value *value) {
    tongs_kind kind = tongs_value_kind(value);
    if (kind == TONGS_TENSOR) return tongs_value_part(value, TONGS_PART_STATE) != NULL;
    if (is_container(kind)) return tongs_value_count(value) > 0;
    return is_bytes(kind) || kind == TONGS_OBJECT;
}

/* This one pass is all that a state dict or a list of numbers costs. */
static bool some_item_may_hold_bytes(sink *meter, const tongs_value *container) {
    size_t count = tongs_value_count(container);
    meter->effort += (uint64_t)count * ITEM_EFFORT;
    for (size_t i = 0; i < count; i++)
        if (may_hold_bytes(tongs_value_item(container, i))) return true;
    return false;
}

/* Most of a whole model is layers that hold only tensors, numbers and flat containers of them. */
static bool is_layer_without_bytes(sink *meter, const tongs_value *value) {
    const tongs_value *state = tongs_value_part(value, TONGS_PART_STATE);
    if (tongs_value_module(value) == NULL || tongs_value_kind(state) != TONGS_DICT) return false;
    for (tongs_part part = TONGS_PART_ARGUMENTS; part <= TONGS_PART_ENTRIES; part++)
        if (part != TONGS_PART_STATE && tongs_value_count(tongs_value_part(value, part)) > 0) return false;
    size_t count = tongs_value_count(state);
    meter->effort += (uint64_t)count * ITEM_EFFORT;
    for (size_t i = 0; i < count; i++) {
        const tongs_value *item = tongs_value_item(state, i);
        if (!may_hold_bytes(item)) continue;
        if (!is_container(tongs_value_kind(item)) || some_item_may_hold_bytes(meter, item) || !sink_ok(meter))
            return false;
    }
    return true;
}

/* Such a container has been looked at with its object. */
static bool is_part_of_object(const traversal *t, const traversal_node *node) {
    const traversal_node *parent = traversal_parent(t, node);
    if (parent == NULL || parent->branch.form != BRANCH_TAGGED) return false;
    if (tongs_value_kind(parent->branch.value) != TONGS_OBJECT) return false;
    return node->position == FIELD_ARGUMENTS || node->position == FIELD_KEYWORDS || node->position == FIELD_STATE;
}

static traversal_move enter(traversal *t, traversal_node *node, const traversal_node *first) {
    const tongs_value *value = node->branch.value;
    t->out->effort += STOP_EFFORT;
    if (first != NULL) return SKIP_CHILDREN;
    if (node->branch.form != BRANCH_VALUE) return VISIT_CHILDREN;
    if (!may_hold_bytes(value)) return SKIP_CHILDREN;
    neighbours all = {0};
    if (tongs_value_kind(value) == TONGS_OBJECT) {
        if (is_layer_without_bytes(t->out, value)) return SKIP_CHILDREN;
        all = (neighbours){{tongs_value_part(value, TONGS_PART_ARGUMENTS), tongs_value_part(value, TONGS_PART_KEYWORDS),
                            tongs_value_part(value, TONGS_PART_STATE)}};
    } else if (is_container(tongs_value_kind(value))) {
        if (!some_item_may_hold_bytes(t->out, value)) return SKIP_CHILDREN;
        if (!is_part_of_object(t, node)) all.parts[0] = value;
    }
    uint64_t bytes = array_among(t->out, &all);
    if (bytes > 0) record(t, node, bytes);
    return VISIT_CHILDREN;
}

void find_unlisted_arrays(const tongs_document *payer, const tongs_value *root, uint64_t max_scratch,
                          unlisted_arrays *found) {
    char unused[1];
    sink meter = sink_new(unused, sizeof unused, NULL, NULL);
    meter.max_output = MOST_EFFORT;
    meter.max_scratch = max_scratch;
    meter.payer = payer;
    traversal_run(&meter, root, NULL, &(traversal_visitor){.enter = enter}, found);
    if (!sink_ok(&meter)) found->is_partial = true;
}

void put_unlisted_json(sink *out, const unlisted_arrays *found) {
    put(out, "{\"count\":");
    put_unsigned(out, found->count);
    put(out, ",\"bytes\":");
    put_unsigned(out, found->bytes);
    put(out, found->is_partial ? ",\"complete\":false,\"first\":[" : ",\"complete\":true,\"first\":[");
    for (size_t i = 0; i < found->named; i++) {
        put(out, i > 0 ? ",{\"path\":" : "{\"path\":");
        put_json_string(out, found->first[i].path);
        put(out, ",\"bytes\":");
        put_unsigned(out, found->first[i].bytes);
        put_char(out, '}');
    }
    put(out, "]}");
}
