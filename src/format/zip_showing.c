#include "format/zip_showing.h"

#include "container/zip_directory.h"

enum { PIECE = 4096, STEPS_PER_PIECE = 200 };

static bool have_same_bytes(extent a, extent b, tongs_error *error) {
    for (uint64_t at = 0; at < a.size; at += PIECE) {
        char one[PIECE], other[PIECE];
        size_t size = (size_t)smaller(a.size - at, PIECE);
        if (!budget_work(a.source->budget, STEPS_PER_PIECE, error)) return false;
        if (!extent_read(a, at, one, size, error) || !extent_read(b, at, other, size, error)) return false;
        if (memcmp(one, other, size) != 0) return false;
    }
    return true;
}

static bool adds_nothing(container *showing, container *whole, size_t index, tongs_error *error) {
    if (!span_equal(zip_stored_name(showing, index), zip_stored_name(whole, index))) return false;
    const record *seen = container_record(showing, index), *judged = container_record(whole, index);
    if (!span_equal(seen->name, judged->name) || seen->size != judged->size) return false;
    bool has_header;
    if (!zip_has_header(showing, index, &has_header, error)) return false;
    if (!has_header) return true;
    extent a, b;
    if (!container_open(showing, index, &a, NULL, error)) return false;
    bool is_same = container_open(whole, index, &b, NULL, error);
    if (is_same) {
        is_same = a.size == b.size && have_same_bytes(a, b, error);
        source_release(b.source);
    }
    source_release(a.source);
    return is_same;
}

bool zip_shows_only(container *showing, extent unpacked, tongs_error *error) {
    container *whole[2];
    if (!zip_read(unpacked, whole, error)) return false;
    size_t count = container_count(showing);
    bool is_same = whole[1] == NULL && container_count(whole[0]) == count;
    for (size_t i = 0; is_same && i < count; i++) is_same = adds_nothing(showing, whole[0], i, error);
    container_release(whole[0]);
    container_release(whole[1]);
    return is_same;
}
