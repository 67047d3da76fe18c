#include "export/torch/pickler.h"

#include "export/little_endian.h"
#include "export/quote.h"

enum {
    PICKLE_FLOAT = 'G',
    PICKLE_INT32 = 'J',
    PICKLE_UINT8 = 'K',
    PICKLE_UINT16 = 'M',
    PICKLE_TEXT = 'X',
    PICKLE_GLOBAL = 'c',
    PICKLE_GET = 'h',
    PICKLE_LONG_GET = 'j',
    PICKLE_PUT = 'q',
    PICKLE_LONG_PUT = 'r',
    PICKLE_PROTOCOL = 0x80,
    PICKLE_TRUE = 0x88,
    PICKLE_FALSE = 0x89,
    PICKLE_LONG = 0x8A
};

/* Text up to this size is written again each time, which keeps it out of the memo. */
enum { SHORT_TEXT = 32, CHUNK = 4096, BYTES_IN_A_STEP = 4 };

void pickler_free(pickler *p) {
    id_map_clear(&p->values, p->workspace);
    id_map_clear(&p->globals, p->workspace);
}

static void put_operation(pickler *p, int opcode, uint64_t operand, size_t width) {
    pickle_opcode(p, opcode);
    put_little_endian(p->out, operand, width);
}

void pickle_protocol(pickler *p) { put_operation(p, PICKLE_PROTOCOL, 2, 1); }
void pickle_filler(pickler *p) { put_operation(p, PICKLE_PUT, 0, 1); }
void pickle_bool(pickler *p, bool truth) { pickle_opcode(p, truth ? PICKLE_TRUE : PICKLE_FALSE); }

void pickle_integer(pickler *p, int64_t number) {
    if (number >= 0 && number <= UINT8_MAX) {
        put_operation(p, PICKLE_UINT8, (uint64_t)number, 1);
    } else if (number >= 0 && number <= UINT16_MAX) {
        put_operation(p, PICKLE_UINT16, (uint64_t)number, 2);
    } else if (number >= INT32_MIN && number <= INT32_MAX) {
        put_operation(p, PICKLE_INT32, (uint64_t)number, 4);
    } else {
        put_operation(p, PICKLE_LONG, 8, 1);
        put_little_endian(p->out, (uint64_t)number, 8);
    }
}

void pickle_float(pickler *p, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    pickle_opcode(p, PICKLE_FLOAT);
    for (int shift = 56; shift >= 0; shift -= 8) put_little_endian(p->out, bits >> shift, 1);
}

static bool begin_text(pickler *p, uint64_t size) {
    put_operation(p, PICKLE_TEXT, size, 4);
    return size <= UINT32_MAX ||
           set_failure(p->workspace->error, TONGS_E_UNSUPPORTED, "safe mode reads no text or bytes past 4 GiB");
}

void pickle_text(pickler *p, tongs_text text) {
    if (workspace_spend(p->workspace, text.size / BYTES_IN_A_STEP) && begin_text(p, text.size))
        put_bytes(p->out, text.data, text.size);
}

void pickle_numbers(pickler *p, const uint64_t *numbers, size_t count) {
    pickle_opcode(p, PICKLE_MARK);
    for (size_t i = 0; i < count; i++) pickle_integer(p, (int64_t)numbers[i]);
    pickle_opcode(p, PICKLE_TUPLE);
}

static void remember(pickler *p, id_map *map, uint64_t id) {
    uint32_t place = ++p->memo_count;
    put_operation(p, place <= UINT8_MAX ? PICKLE_PUT : PICKLE_LONG_PUT, place, place <= UINT8_MAX ? 1 : 4);
    (void)id_map_set(map, p->workspace, id, place);
}

static bool recall(pickler *p, const id_map *map, uint64_t id) {
    uint64_t place = id_map_get(map, p->workspace, id);
    if (place == 0) return false;
    put_operation(p, place <= UINT8_MAX ? PICKLE_GET : PICKLE_LONG_GET, place, place <= UINT8_MAX ? 1 : 4);
    return true;
}

void pickle_remember(pickler *p, const tongs_value *value) {
    if (tongs_value_identity(value) != 0) remember(p, &p->values, tongs_value_identity(value));
}

bool pickler_remembers(pickler *p, const tongs_value *value) {
    return id_map_get(&p->values, p->workspace, tongs_value_identity(value)) != 0;
}

bool pickle_recall(pickler *p, const tongs_value *value) { return recall(p, &p->values, tongs_value_identity(value)); }

void pickle_global(pickler *p, const char *module, const char *name) {
    uint64_t id = id_add_text(id_add_text(0, text_from(module)), text_from(name));
    if (recall(p, &p->globals, id)) return;
    pickle_opcode(p, PICKLE_GLOBAL);
    put(p->out, module);
    put_char(p->out, '\n');
    put(p->out, name);
    put_char(p->out, '\n');
    remember(p, &p->globals, id);
}

void pickle_begin_call(pickler *p, const char *module, const char *name) {
    pickle_global(p, module, name);
    pickle_opcode(p, PICKLE_MARK);
}

void pickle_end_call(pickler *p) {
    pickle_opcode(p, PICKLE_TUPLE);
    pickle_opcode(p, PICKLE_REDUCE);
}

/* Turns each byte into the character of that number, and writes them to `out` unless it is NULL. Returns their size. */
static uint64_t spell_bytes(workspace *w, const tongs_value *value, sink *out) {
    uint8_t chunk[CHUNK];
    char spelt[2 * CHUNK];
    uint64_t size = tongs_value_size(value), total = 0;
    for (uint64_t at = 0; at < size && (out == NULL || sink_ok(out)); at += CHUNK) {
        size_t part = size - at < CHUNK ? (size_t)(size - at) : CHUNK, used = 0;
        if (!workspace_ok(w) || tongs_value_read(value, at, chunk, part, w->error) != TONGS_OK) break;
        for (size_t i = 0; i < part; i++) {
            size_t is_high = chunk[i] >> 7;
            spelt[used] = (char)(0xC0 | chunk[i] >> 6);
            spelt[used + is_high] = (char)(chunk[i] & ~(is_high << 6));
            used += 1 + is_high;
        }
        if (out != NULL) put_bytes(out, spelt, used);
        total += used;
    }
    return total;
}

/* Protocol 2 has no opcode for bytes, so Python writes them as text that is to be encoded. */
static void pickle_bytes(pickler *p, const tongs_value *value) {
    if (!workspace_spend(p->workspace, tongs_value_size(value) / BYTES_IN_A_STEP)) return;
    pickle_begin_call(p, "_codecs", "encode");
    if (begin_text(p, spell_bytes(p->workspace, value, NULL))) (void)spell_bytes(p->workspace, value, p->out);
    pickle_text(p, text_from("latin1"));
    pickle_end_call(p);
}

static void pickle_big_integer(pickler *p, const tongs_value *value) {
    char bytes[PICKLE_LONGEST_INTEGER];
    size_t size = (size_t)tongs_value_size(value);
    if (!workspace_ok(p->workspace) || tongs_value_read(value, 0, bytes, size, p->workspace->error) != TONGS_OK) return;
    put_operation(p, PICKLE_LONG, size, 1);
    put_bytes(p->out, bytes, size);
}

static void pickle_long_leaf(pickler *p, const tongs_value *value) {
    tongs_kind kind = tongs_value_kind(value);
    if (pickle_recall(p, value)) return;
    if (kind == TONGS_TEXT) {
        pickle_text(p, tongs_value_text(value));
    } else if (kind == TONGS_BIG_INT && tongs_value_size(value) <= PICKLE_LONGEST_INTEGER) {
        pickle_big_integer(p, value);
    } else if (kind == TONGS_BYTEARRAY) {
        pickle_begin_call(p, "builtins", "bytearray");
        pickle_bytes(p, value);
        pickle_end_call(p);
    } else {
        pickle_bytes(p, value);
    }
    pickle_remember(p, value);
}

void pickle_leaf(pickler *p, const tongs_value *value) {
    tongs_kind kind = tongs_value_kind(value);
    if (kind == TONGS_NONE)
        pickle_opcode(p, PICKLE_NONE);
    else if (kind == TONGS_BOOL)
        pickle_bool(p, tongs_value_int(value) != 0);
    else if (kind == TONGS_INT)
        pickle_integer(p, tongs_value_int(value));
    else if (kind == TONGS_FLOAT)
        pickle_float(p, tongs_value_float(value));
    else if (kind == TONGS_TEXT && tongs_value_text(value).size <= SHORT_TEXT)
        pickle_text(p, tongs_value_text(value));
    else
        pickle_long_leaf(p, value);
}
