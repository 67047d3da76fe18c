#include "export/string_array.h"

#include <stdlib.h>

#include "export/quote.h"

enum { MOST_STATE_KEYS = 8, CHUNK = 4096 };

typedef struct string_layout {
    const tongs_value *data;
    uint64_t length; /* characters in an element */
    size_t unit;     /* bytes in a character */
    bool big_endian;
} string_layout;

static bool find_layout(const tongs_value *array, string_layout *layout) {
    const tongs_value *state = tongs_value_part(array, TONGS_PART_STATE);
    if (!text_equals(tongs_value_class(array), "numpy.ndarray") || tongs_value_count(state) > MOST_STATE_KEYS)
        return false;
    tongs_text dtype = tongs_value_text(tongs_value_get(state, "dtype"));
    if (dtype.size < 3 || dtype.size > 12 || (dtype.data[1] != 'U' && dtype.data[1] != 'S')) return false;
    *layout = (string_layout){.data = tongs_value_get(state, "data"),
                              .length = strtoull(dtype.data + 2, NULL, 10),
                              .unit = dtype.data[1] == 'U' ? 4 : 1,
                              .big_endian = dtype.data[0] == '>'};
    tongs_kind kind = tongs_value_kind(layout->data);
    uint64_t size = tongs_value_size(layout->data);
    return (kind == TONGS_BYTES || kind == TONGS_BYTEARRAY) && layout->length > 0 && size % layout->unit == 0 &&
           size / layout->unit % layout->length == 0;
}

bool is_string_array(const tongs_value *value) {
    string_layout layout;
    return find_layout(value, &layout);
}

static uint32_t code_at(const string_layout *layout, const uint8_t *bytes) {
    uint32_t code = 0;
    for (size_t i = 0; i < layout->unit; i++) code = code << 8 | bytes[layout->big_endian ? i : layout->unit - 1 - i];
    return code;
}

void put_string_array(sink *out, const tongs_value *array, size_t room) {
    string_layout layout;
    if (!find_layout(array, &layout)) return;
    uint8_t chunk[CHUNK];
    uint64_t size = tongs_value_size(layout.data), start = sink_size(out), column = 0;
    uint64_t zeros = 0; /* held back: at the end of an element they are padding */
    put_char(out, '[');
    for (uint64_t at = 0; at < size; at += layout.unit) {
        if (room != SIZE_MAX && (sink_size(out) - start + zeros / 64 > room || at >= CHUNK * 16ULL)) {
            put(out, "...");
            break;
        }
        if (at % CHUNK == 0) {
            size_t part = size - at < CHUNK ? (size_t)(size - at) : CHUNK;
            out->effort += part / 16; /* padding costs time and writes nothing */
            out->steps += part / 4;
            if (!sink_ok(out) || tongs_value_read(layout.data, at, chunk, part, &out->error) != TONGS_OK) return;
        }
        if (column == 0) put(out, at == 0 ? "\"" : ", \"");
        uint32_t code = code_at(&layout, chunk + at % CHUNK);
        for (; code != 0 && zeros > 0; zeros--) put_json_character(out, 0);
        if (code == 0)
            zeros++;
        else
            put_json_character(out, code);
        if (++column < layout.length) continue;
        put_char(out, '"');
        column = zeros = 0;
    }
    put_char(out, ']');
}
