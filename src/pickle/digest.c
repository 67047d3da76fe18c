#include "pickle/digest.h"

#include "base/vector.h"

enum { BYTES_PER_STEP = 32, READ_BYTES_PER_STEP = 8 /* long bytes come from the input, a system call at a time */ };

static void add_tagged(hasher *h, tongs_kind kind, uint64_t word) {
    hasher_word(h, kind);
    hasher_word(h, word);
}

static void add_run(hasher *h, tongs_kind kind, span bytes) {
    hasher_word(h, (uint64_t)bytes.size << 8 | kind);
    hasher_bytes(h, bytes);
}

static bool pay_for_run(budget *b, span bytes, tongs_error *error) {
    if (bytes.size < 32) return true;
    if (bytes.size < 128) return budget_use(b, bytes.size / 8, error);
    return budget_work(b, bytes.size / BYTES_PER_STEP, error);
}

/* A whole float has the digest of the integer that it equals. */
NOINLINE static void add_float(hasher *h, value v) {
    double real = float_of(v);
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    unsigned exponent = (unsigned)(bits >> 52) & 0x7FF;
    if (exponent == 0x7FF && bits << 12 != 0) {
        add_tagged(h, TONGS_OBJECT, v.bits); /* a NaN equals only itself */
    } else if (real >= -0x1p63 && real < 0x1p63 && (double)(int64_t)real == real) {
        add_tagged(h, TONGS_INT, (uint64_t)(int64_t)real);
    } else if (exponent == 0x7FF || exponent < 1023 + 63) {
        add_tagged(h, TONGS_FLOAT, bits);
    } else {
        uint8_t bytes[136] = {0};
        unsigned shift = exponent - 1075;
        uint64_t low = ((bits & ((UINT64_C(1) << 52) - 1)) | UINT64_C(1) << 52) << (shift % 8);
        store_le(bytes + shift / 8, real < 0 ? 0 - low : low, 8);
        size_t size = shift / 8 + 8;
        uint8_t sign = real < 0 ? 0xFF : 0;
        while (bytes[size - 1] == sign && ((bytes[size - 2] ^ sign) & 0x80) == 0) size--;
        add_run(h, TONGS_BIG_INT, (span){(const char *)bytes, size});
    }
}

NOINLINE static bool add_bytes(budget *b, hasher *h, value v, tongs_error *error) {
    char piece[1024];
    uint64_t size = bytes_size(v);
    add_tagged(h, TONGS_BYTES, size);
    if (!budget_work(b, size / READ_BYTES_PER_STEP, error)) return false;
    for (uint64_t done = 0; done < size; done += sizeof piece) {
        span run = {piece, (size_t)smaller(sizeof piece, size - done)};
        if (!bytes_read(v, done, piece, run.size, error)) return false;
        hasher_bytes(h, run);
    }
    return true;
}

/* Adds all of a value but the items of a tuple. */
static bool add_shallow(budget *b, hasher *h, value v, tongs_error *error) {
    tongs_kind kind = shown_kind(v);
    switch (kind) {
    case TONGS_BOOL:
    case TONGS_INT: add_tagged(h, TONGS_INT, (uint64_t)int_of(v)); return true;
    case TONGS_FLOAT: add_float(h, v); return true;
    case TONGS_TUPLE: add_tagged(h, kind, contents_of(v).count); return true;
    case TONGS_BYTES: return add_bytes(b, h, v, error);
    case TONGS_TEXT:
    case TONGS_BIG_INT:
    case TONGS_GLOBAL: {
        span bytes = kind == TONGS_GLOBAL ? class_of(v) : inline_bytes(v);
        add_run(h, kind, bytes);
        return pay_for_run(b, bytes, error);
    }
    case TONGS_FROZENSET: {
        const key_index *index = ((collection *)address_of(v))->index;
        add_tagged(h, kind, index != NULL ? index->sum.half[0] : 0);
        hasher_word(h, index != NULL ? index->sum.half[1] : 0);
        return true;
    }
    case TONGS_LIST:
    case TONGS_DICT:
    case TONGS_SET:
    case TONGS_BYTEARRAY: return MALFORMED(error, 0, "a list, dict, set or bytearray is used as a key");
    default: add_tagged(h, TONGS_OBJECT, v.bits); return true;
    }
}

static bool add_items(budget *b, hasher *h, values left, tongs_error *error) {
    VECTOR(values) postponed = {0};
    bool ok = budget_work(b, left.count, error);
    while (ok && (left.count > 0 || postponed.count > 0)) {
        if (left.count == 0) left = postponed.items[--postponed.count];
        value item = left.at[0];
        left = values_after(left, 1);
        ok = add_shallow(b, h, item, error);
        if (!ok || shown_kind(item) != TONGS_TUPLE) continue;
        ok = (left.count == 0 || VECTOR_PUSH(b, &postponed, left, error)) &&
             budget_work(b, 4 * (uint64_t)contents_of(item).count, error);
        left = contents_of(item);
    }
    VECTOR_FREE(b, &postponed);
    return ok;
}

static digest finish(hasher *h) {
    uint64_t first = hasher_finish(h);
    return (digest){{first, hasher_finish(h)}};
}

NOINLINE static bool digest_of_other(budget *b, value key, digest *out, tongs_error *error) {
    hasher h = hasher_start(&b->key);
    if (!add_shallow(b, &h, key, error) ||
        (shown_kind(key) == TONGS_TUPLE && !add_items(b, &h, contents_of(key), error)))
        return false;
    *out = finish(&h);
    return true;
}

bool digest_of(budget *b, value key, digest *out, tongs_error *error) {
    if (kind_of(key) != TONGS_TEXT) return digest_of_other(b, key, out, error);
    *out = digest_of_text(b, text_of(key));
    return pay_for_run(b, text_of(key), error);
}

digest digest_of_text(const budget *b, span text) {
    hasher h = hasher_start(&b->key);
    add_run(&h, TONGS_TEXT, text);
    return finish(&h);
}
