#include "inspection.h"

enum { MOST_VALUES = 1000, SEEN_SLOTS = 2048, MOST_ITEMS = 64, LONGEST_READ = 256 };

bool inspect_status(inspection *in, tongs_status status, const tongs_error *error) {
    if (in->owed != TONGS_OK)
        REQUIRE(status == in->owed);
    else
        REQUIRE(status != TONGS_E_NOMEM && status != TONGS_E_CANCELLED && (status != TONGS_E_IO || in->is_on_disk));
    in->owed = TONGS_OK;
    if (status == TONGS_OK) return true;
    require_sound_error(error);
    REQUIRE(error->status == status && status != TONGS_E_ARGUMENT);
    digest_number(&in->content, status);
    if (is_hindrance(status)) in->was_hindered = true;
    return false;
}

void inspect_text(inspection *in, tongs_text text) {
    REQUIRE(text.data[text.size] == '\0');
    digest_bytes(&in->structure, text.data, (size_t)smaller(text.size, LONGEST_READ));
}

static void require_escapable(tongs_text text) {
    char escaped[40];
    size_t size = (size_t)smaller(text.size, sizeof escaped);
    size_t whole = tongs_escape(text.data, size, escaped, sizeof escaped);
    require_harmless(escaped);
    REQUIRE(whole == tongs_escape(text.data, size, NULL, 0));
    REQUIRE(whole >= sizeof escaped || whole == strlen(escaped));
}

typedef struct walk {
    inspection *inspection;
    const tongs_value *queue[MOST_VALUES];
    size_t count;
    uint64_t seen[SEEN_SLOTS];
} walk;

static void enqueue(walk *w, const tongs_value *v) {
    if (v == NULL || w->count == MOST_VALUES) return;
    uint64_t identity = tongs_value_identity(v);
    size_t slot = (size_t)(identity / 8 % SEEN_SLOTS);
    while (identity != 0 && w->seen[slot] != 0) {
        if (w->seen[slot] == identity) return;
        slot = (slot + 1) % SEEN_SLOTS;
    }
    if (identity != 0) w->seen[slot] = identity;
    w->queue[w->count++] = v;
}

static void inspect_bytes(inspection *in, const tongs_value *v) {
    uint8_t bytes[LONGEST_READ];
    tongs_error error;
    uint64_t whole = tongs_value_size(v);
    size_t size = (size_t)smaller(whole, sizeof bytes);
    digest_number(&in->structure, whole);
    if (inspect_status(in, tongs_value_read(v, whole - size, bytes, size, &error), &error))
        digest_bytes(&in->content, bytes, size);
    REQUIRE(tongs_value_read(v, whole, bytes, 1, NULL) != TONGS_OK);
}

static bool is_whole_string(tongs_text text) { return strlen(text.data) == text.size; }

static void inspect_items(walk *w, const tongs_value *v) {
    size_t count = tongs_value_count(v);
    digest_number(&w->inspection->structure, count);
    REQUIRE(tongs_value_item(v, count) == NULL && tongs_value_key(v, count) == NULL);
    for (size_t i = 0; i < smaller(count, MOST_ITEMS); i++) {
        const tongs_value *key = tongs_value_key(v, i), *item = tongs_value_item(v, i);
        REQUIRE(tongs_value_kind(item) != TONGS_ABSENT && (key != NULL) == (tongs_value_kind(v) == TONGS_DICT));
        /* A repeated key would be found at its first place. */
        if (i + 1 == count && tongs_value_kind(key) == TONGS_TEXT && is_whole_string(tongs_value_text(key)))
            REQUIRE(tongs_value_get(v, tongs_value_text(key).data) != NULL);
        enqueue(w, key);
        enqueue(w, item);
    }
}

static void require_described(tongs_child child, const tongs_value *v) {
    REQUIRE(child.kind == tongs_value_kind(v) && tongs_value_identity(child.value) == tongs_value_identity(v));
    if (child.kind == TONGS_INT) REQUIRE(child.as.integer == tongs_value_int(v));
    if (child.kind == TONGS_TEXT) REQUIRE(child.as.text.size == tongs_value_text(v).size);
}

/* The quick way to walk agrees with the accessors. */
static void inspect_children(const tongs_value *v) {
    tongs_child self = tongs_value_describe(v), children[MOST_ITEMS];
    require_described(self, v);
    size_t count = tongs_value_children(v, 0, children, MOST_ITEMS);
    for (size_t i = 0; i < count; i++) {
        if (self.has_parts)
            require_described(children[i], tongs_value_part(v, (tongs_part)i));
        else if (self.kind == TONGS_DICT)
            require_described(children[i], (i % 2 == 0 ? tongs_value_key : tongs_value_item)(v, i / 2));
        else
            require_described(children[i], tongs_value_item(v, i));
    }
    REQUIRE(count == MOST_ITEMS || tongs_value_children(v, count, children, 1) == 0);
}

static void inspect_module(walk *w, const tongs_module *module) {
    inspect_text(w->inspection, module->name);
    REQUIRE(tongs_module_member(module, module->member_count) == NULL);
    tongs_member_kind last = TONGS_MEMBER_PARAMETER;
    for (size_t i = 0; i < smaller(module->member_count, MOST_ITEMS); i++) {
        const tongs_member *member = tongs_module_member(module, i);
        REQUIRE(member->kind >= last && (member->value == NULL) == (member->kind == TONGS_MEMBER_METHOD));
        last = member->kind;
        inspect_text(w->inspection, member->name);
        inspect_text(w->inspection, member->signature);
        inspect_text(w->inspection, member->source);
        REQUIRE(tongs_module_find(module, member->name.data) != NULL || !is_whole_string(member->name));
        enqueue(w, member->value);
    }
}

static void inspect_value(walk *w, const tongs_value *v) {
    inspection *in = w->inspection;
    tongs_kind kind = tongs_value_kind(v);
    REQUIRE(kind > TONGS_ABSENT && kind <= TONGS_STORAGE);
    double real = tongs_value_float(v);
    digest_number(&in->structure, kind);
    digest_number(&in->structure, (uint64_t)tongs_value_int(v));
    digest_bytes(&in->structure, &real, sizeof real);
    inspect_text(in, tongs_value_text(v));
    inspect_text(in, tongs_value_class(v));
    if (kind == TONGS_TEXT) require_escapable(tongs_value_text(v));
    if (kind == TONGS_BYTES || kind == TONGS_BYTEARRAY || kind == TONGS_BIG_INT) inspect_bytes(in, v);
    if (kind == TONGS_NONE) REQUIRE(tongs_value_read(v, 0, &real, 1, NULL) == TONGS_E_ARGUMENT);
    if (tongs_value_tensor(v) != NULL) inspect_geometry(in, tongs_value_tensor(v));
    if (tongs_value_module(v) != NULL) inspect_module(w, tongs_value_module(v));
    inspect_items(w, v);
    inspect_children(v);
    for (int which = TONGS_PART_CALLABLE; which <= TONGS_PART_ENTRIES + 1; which++)
        enqueue(w, tongs_value_part(v, (tongs_part)which));
}

void inspect_values(inspection *in, const tongs_value *root) {
    walk w = {.inspection = in};
    enqueue(&w, root);
    for (size_t i = 0; i < w.count; i++) inspect_value(&w, w.queue[i]);
}

/* What has been seen so far picks the pattern and the flags. */
void inspect_graph(inspection *in, const tongs_document *document) {
    static const char *const patterns[] = {NULL, NULL, "torch.*", "*.?o*", "int"};
    const char *only = patterns[(in->structure >> 32) % COUNT_OF(patterns)];
    tongs_graph *graph;
    tongs_error error;
    if (!inspect_status(in, tongs_graph_new(document, only, (unsigned)(in->structure >> 62), &graph, &error), &error)) {
        REQUIRE(graph == NULL);
        return;
    }
    size_t nodes = 0, last = 0;
    for (const tongs_node *node; (node = tongs_graph_node(graph, nodes)) != NULL; nodes++) {
        REQUIRE(tongs_value_kind(node->value) != TONGS_ABSENT && node->class_name.data[node->class_name.size] == '\0');
        digest_number(&in->content, node->is_root);
    }
    const tongs_edge *edge;
    for (size_t i = 0; (edge = tongs_graph_edge(graph, i)) != NULL; i++, last = edge->from) {
        REQUIRE(edge->from >= last && edge->from < nodes && edge->to < nodes && edge->via.data[edge->via.size] == '\0');
        digest_number(&in->content, edge->to);
    }
    tongs_graph_free(graph);
}
