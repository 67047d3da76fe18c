#include "render.h"

#include <inttypes.h>

#include "files.h"

typedef struct ancestor {
    uint64_t identity;
    const struct ancestor *parent;
} ancestor;

static void put(blob *out, const char *text) { blob_add(out, span_of(text)); }

static void put_text(blob *out, tongs_text text) {
    char escaped[256];
    assert_true(tongs_escape(text.data, text.size, escaped, sizeof escaped) < sizeof escaped);
    put(out, spelt("'%s'", escaped));
}

static void put_float(blob *out, double number) {
    const char *digits = spelt("%.17g", number);
    put(out, spelt("%s%s", digits, strpbrk(digits, ".en") == NULL ? ".0" : ""));
}

static void put_bytes(blob *out, const char *prefix, const tongs_value *value) {
    put(out, prefix);
    for (uint64_t i = 0; i < tongs_value_size(value); i++) {
        uint8_t byte;
        assert_int_equal(tongs_value_read(value, i, &byte, 1, NULL), TONGS_OK);
        put(out, spelt("%02x", byte));
    }
    put(out, "'");
}

/* What cannot be cast is shown as an unsigned integer. */
static void put_element(blob *out, const tongs_tensor *t, uint64_t index) {
    bool is_real = tongs_dtype_is_castable(tongs_tensor_dtype(t));
    tongs_dtype dtype = is_real ? TONGS_FLOAT32 : tongs_tensor_dtype(t);
    size_t size = tongs_dtype_size(dtype);
    uint8_t bytes[16] = {0};
    assert_int_equal(tongs_tensor_read_as(t, dtype, index * size, bytes, size, 0, NULL), TONGS_OK);
    float real;
    memcpy(&real, &(uint32_t){load_le32(bytes)}, sizeof real);
    put(out, is_real ? spelt("%g", real) : spelt("%" PRIu64, load_le64(bytes)));
}

static void put_tensor(blob *out, const tongs_tensor *t) {
    if (t == NULL) {
        put(out, "absent");
        return;
    }
    put(out, spelt("%s[", tongs_dtype_name(tongs_tensor_dtype(t))));
    for (size_t i = 0; i < tongs_tensor_rank(t); i++)
        put(out, spelt("%s%" PRIu64, i > 0 ? ", " : "", tongs_tensor_shape(t)[i]));
    put(out, "]");
    if (tongs_tensor_storage(t) == NULL) return;
    put(out, "(");
    for (uint64_t i = 0; i < tongs_tensor_size(t) / tongs_dtype_size(tongs_tensor_dtype(t)); i++) {
        if (i > 0) put(out, ", ");
        put_element(out, t, i);
    }
    put(out, ")");
}

/* NOLINTBEGIN(misc-no-recursion): tests render only shallow values. */
static void put_value(blob *out, const tongs_value *value, const ancestor *above);

static void put_items(blob *out, const char *opener, const tongs_value *value, const char *closer,
                      const ancestor *self) {
    put(out, opener);
    for (size_t i = 0; i < tongs_value_count(value); i++) {
        if (i > 0) put(out, ", ");
        if (tongs_value_kind(value) == TONGS_DICT) {
            put_value(out, tongs_value_key(value, i), self);
            put(out, ": ");
        }
        put_value(out, tongs_value_item(value, i), self);
    }
    put(out, closer);
}

static void put_object(blob *out, const tongs_value *value, const ancestor *self) {
    static const char *const links[] = {[TONGS_PART_ARGUMENTS] = "",
                                        [TONGS_PART_KEYWORDS] = "**",
                                        [TONGS_PART_STATE] = " with ",
                                        [TONGS_PART_ITEMS] = " add ",
                                        [TONGS_PART_ENTRIES] = " add "};
    put(out, tongs_value_class(value).data);
    for (tongs_part part = TONGS_PART_ARGUMENTS; part <= TONGS_PART_ENTRIES; part++) {
        if (tongs_value_part(value, part) == NULL) continue;
        put(out, links[part]);
        put_value(out, tongs_value_part(value, part), self);
    }
}

static void put_value(blob *out, const tongs_value *value, const ancestor *above) {
    ancestor self = {tongs_value_identity(value), above};
    while (above != NULL && above->identity != self.identity) above = above->parent;
    if (above != NULL) {
        put(out, "...");
        return;
    }
    switch (tongs_value_kind(value)) {
    case TONGS_ABSENT: put(out, "absent"); break;
    case TONGS_NONE: put(out, "None"); break;
    case TONGS_BOOL: put(out, tongs_value_int(value) ? "True" : "False"); break;
    case TONGS_INT: put(out, spelt("%" PRId64, tongs_value_int(value))); break;
    case TONGS_BIG_INT: put_bytes(out, "big'", value); break;
    case TONGS_FLOAT: put_float(out, tongs_value_float(value)); break;
    case TONGS_TEXT: put_text(out, tongs_value_text(value)); break;
    case TONGS_BYTES: put_bytes(out, "x'", value); break;
    case TONGS_BYTEARRAY: put_bytes(out, "bytearray'", value); break;
    case TONGS_LIST: put_items(out, "[", value, "]", &self); break;
    case TONGS_TUPLE: put_items(out, "(", value, ")", &self); break;
    case TONGS_DICT: put_items(out, "{", value, "}", &self); break;
    case TONGS_SET: put_items(out, "set(", value, ")", &self); break;
    case TONGS_FROZENSET: put_items(out, "frozenset(", value, ")", &self); break;
    case TONGS_GLOBAL: put(out, tongs_value_class(value).data); break;
    case TONGS_OBJECT: put_object(out, value, &self); break;
    case TONGS_TENSOR:
    case TONGS_STORAGE: put_tensor(out, tongs_value_tensor(value)); break;
    }
}
/* NOLINTEND(misc-no-recursion) */

const char *rendered(const tongs_value *value) {
    blob out = {0};
    put_value(&out, value, NULL);
    return kept(out).data;
}

const char *rendered_tensor(const tongs_tensor *tensor) {
    blob out = {0};
    put_tensor(&out, tensor);
    return kept(out).data;
}

const char *rendered_names(const tongs_document *document) {
    static const char *const endings[] = {
        [TONGS_ROLE_TENSOR] = "", [TONGS_ROLE_PARAMETER] = ":p", [TONGS_ROLE_BUFFER] = ":b"};
    blob out = {0};
    for (size_t i = 0; i < tongs_tensor_count(document); i++) {
        const tongs_tensor *t = tongs_tensor_at(document, i);
        put(&out, spelt("%s%s%s", i > 0 ? " " : "", tongs_tensor_name(t).data, endings[tongs_tensor_role(t)]));
    }
    return kept(out).data;
}
