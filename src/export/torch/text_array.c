#include "export/torch/text_array.h"

#include <stdlib.h>

#include "export/quote.h"

enum { CHARACTER_BYTES = 4, CHUNK = 4096, LAST_CODE = 0x10FFFF, REPLACEMENT = 0xFFFD };

text_array text_array_of(const tongs_value *array) {
    const tongs_value *state = tongs_value_part(array, TONGS_PART_STATE);
    tongs_text dtype = tongs_value_text(tongs_value_get(state, "dtype")); /* as "<U12" */
    text_array found = {.data = tongs_value_get(state, "data"), .is_big_endian = dtype.data[0] == '>'};
    if (dtype.size < 3 || dtype.size > 12 || dtype.data[1] != 'U' || tongs_value_kind(found.data) != TONGS_BYTES)
        return found;
    found.length = strtoull(dtype.data + 2, NULL, 10);
    if (found.length > 0) found.count = tongs_value_size(found.data) / CHARACTER_BYTES / found.length;
    return found;
}

static uint32_t code_at(const uint8_t *bytes, bool is_big_endian) {
    uint32_t code = 0;
    for (size_t i = 0; i < CHARACTER_BYTES; i++) code = code << 8 | bytes[is_big_endian ? i : CHARACTER_BYTES - 1 - i];
    return code <= LAST_CODE ? code : REPLACEMENT;
}

void pickle_text_array(pickler *p, text_array array, name_buffer *scrap) {
    workspace *w = p->workspace;
    uint8_t chunk[CHUNK];
    uint64_t size = array.count * array.length * CHARACTER_BYTES, column = 0;
    size_t unpadded = 0;
    pickle_opcode(p, PICKLE_EMPTY_LIST);
    pickle_opcode(p, PICKLE_MARK);
    scrap->size = 0;
    for (uint64_t at = 0; at < size && workspace_ok(w); at += CHARACTER_BYTES) {
        size_t part = size - at < CHUNK ? (size_t)(size - at) : CHUNK;
        if (at % CHUNK == 0 && tongs_value_read(array.data, at, chunk, part, w->error) != TONGS_OK) return;
        uint32_t code = code_at(chunk + at % CHUNK, array.is_big_endian);
        char character[4];
        name_add(scrap, (tongs_text){character, encode_utf8(code, character)});
        if (code != 0) unpadded = scrap->size;
        if (++column < array.length) continue;
        pickle_text(p, (tongs_text){name_text(scrap).data, unpadded});
        column = scrap->size = unpadded = 0;
    }
    pickle_opcode(p, PICKLE_APPENDS);
}
