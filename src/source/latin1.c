#include "source/latin1.h"

enum { BLOCK = 2 << 10, BLOCKS_AT_ONCE = 4, BYTES_PER_STEP = 6 };

/* Where decoding can start. A character belongs to the block that has its last byte. */
typedef struct block_start {
    uint32_t decoded; /* characters in the earlier blocks */
    uint8_t previous; /* the byte before the block */
} block_start;

typedef struct latin1_source {
    source base;
    size_t block_count;
    block_start *starts;
} latin1_source;

static bool is_lead(uint8_t byte) { return byte >= 0xC0; }

static bool may_follow(uint8_t previous, uint8_t byte) {
    bool continues = (byte & 0xC0) == 0x80;
    bool is_expected = continues == is_lead(previous), leads = is_lead(byte), leads_latin1 = (byte & 0xFE) == 0xC2;
    return is_expected & (!leads | leads_latin1); /* without a branch, so that the loop is vectorised */
}

/* `text` is not empty. */
static bool count_characters(uint8_t previous, cursor text, uint64_t *count) {
    unsigned leads = is_lead(text.at[0]), faults = !may_follow(previous, text.at[0]);
    for (size_t i = 1; i < text.left; i++) {
        leads += is_lead(text.at[i]);
        faults += !may_follow(text.at[i - 1], text.at[i]);
    }
    *count += text.left - leads;
    return faults == 0;
}

/* Decodes in place, and returns the number of characters. */
static size_t decode(uint8_t previous, uint8_t *text, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = text[i];
        /* The second byte of a pair is already the character, but for the lowest bit of the first. */
        text[count] = (uint8_t)(byte | (byte >> 7 & previous & 1) << 6);
        count += !is_lead(byte);
        previous = byte;
    }
    return count;
}

static size_t block_holding(const latin1_source *l, uint64_t offset) {
    size_t first = 0;
    for (size_t count = l->block_count; count > 1; count -= count / 2)
        if (l->starts[first + count / 2].decoded <= offset) first += count / 2;
    return first;
}

static uint64_t decoded_before(const latin1_source *l, size_t block) {
    return block < l->block_count ? l->starts[block].decoded : l->base.size;
}

static bool read_decoded(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    const latin1_source *l = (const latin1_source *)s;
    NOT_ZEROED uint8_t text[BLOCK * BLOCKS_AT_ONCE];
    uint8_t *next = into;
    for (size_t first = block_holding(l, offset), end; size > 0; first = end) {
        end = first + 1;
        while (end - first < BLOCKS_AT_ONCE && decoded_before(l, end) < offset + size) end++;
        uint64_t start = (uint64_t)first * BLOCK;
        size_t spelt = (size_t)(smaller((uint64_t)end * BLOCK, s->beneath.size) - start);
        if (!budget_is_rereading(s->budget) && !budget_bulk(s->budget, spelt / BYTES_PER_STEP, error)) return false;
        if (!extent_read(s->beneath, start, text, spelt, error)) return false;
        size_t count = decode((uint8_t)l->starts[first].previous, text, spelt);
        if (count != decoded_before(l, end) - decoded_before(l, first))
            return FAIL(error, TONGS_E_IO, offset, "the file has changed since it was opened");
        size_t skipped = (size_t)(offset - decoded_before(l, first)), taken = (size_t)smaller(count - skipped, size);
        memcpy(next, text + skipped, taken);
        next += taken;
        offset += taken;
        size -= taken;
    }
    return true;
}

static void destroy(source *s) {
    latin1_source *l = (latin1_source *)s;
    budget_free(s->budget, l->starts, (uint64_t)l->block_count * sizeof *l->starts);
}

static bool find_starts(latin1_source *l, stream *in, bool *is_latin1, tongs_error *error) {
    uint64_t count = (l->base.beneath.size + BLOCK - 1) / BLOCK;
    l->starts = budget_alloc(l->base.budget, count * sizeof *l->starts, error);
    if (l->starts == NULL) return false;
    l->block_count = (size_t)count;
    uint8_t previous = 0;
    for (size_t i = 0; i < l->block_count; i++) {
        cursor text;
        if (!stream_take(in, smaller(l->base.beneath.size - (uint64_t)i * BLOCK, BLOCK), &text, error)) return false;
        l->starts[i] = (block_start){(uint32_t)l->base.size, previous};
        if (!count_characters(previous, text, &l->base.size)) return true;
        previous = text.at[text.left - 1];
    }
    *is_latin1 = !is_lead(previous);
    return true;
}

bool latin1_take(stream *in, uint32_t size, source **bytes, tongs_error *error) {
    static const source_kind kind = {.read = read_decoded, .destroy = destroy};
    extent text = extent_part(in->over, stream_offset(in), size);
    source *s = source_new(text.source->budget, &kind, sizeof(latin1_source), 0, text, error);
    bool is_latin1 = false, ok = s != NULL && find_starts((latin1_source *)s, in, &is_latin1, error);
    if (!is_latin1) source_release(s);
    *bytes = is_latin1 ? s : NULL;
    return ok;
}
