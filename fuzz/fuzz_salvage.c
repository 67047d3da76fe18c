/* Whatever salvage lists can be read. Of a zip that is cut or has a wrong byte, it gives each tensor exactly, or names
 * it as lost. The first part is tried as a file, and as the pickle of such a zip. */
#include "layout.h"

enum { MOST_WORK = 1 << 20, MOST_TENSORS = 64, MOST_TENSOR_BYTES = 1 << 12 };

/* The lowest bit of `conditions.packing` chooses a wrong byte over a cut, and the next a deflated zip. */
enum { FLIPS = 1, DEFLATES = 2 };

static tongs_document *open_with(span bytes, uint64_t flags, test_heap *heap) {
    tongs_options options = fuzz_options(heap);
    options.max_work = MOST_WORK;
    options.flags = flags;
    tongs_document *document;
    return tongs_open_memory(bytes.data, bytes.size, &options, &document, NULL) == TONGS_OK ? document : NULL;
}

static tongs_status read_whole(const tongs_tensor *t, char into[MOST_TENSOR_BYTES]) {
    if (tongs_tensor_size(t) > MOST_TENSOR_BYTES) return TONGS_E_LIMIT;
    return tongs_tensor_read(t, 0, into, (size_t)tongs_tensor_size(t), 0, NULL);
}

/* False if it is too large, or has no data. */
static bool read_salvaged(const tongs_tensor *t, char into[MOST_TENSOR_BYTES]) {
    tongs_status status = read_whole(t, into);
    REQUIRE(status != TONGS_E_CHECKSUM && status != TONGS_E_MALFORMED);
    return status == TONGS_OK;
}

static void check_any_file(span bytes, uint64_t flags) {
    test_heap heap = {0};
    tongs_document *document = open_with(bytes, flags | TONGS_SALVAGE, &heap);
    char content[MOST_TENSOR_BYTES];
    for (size_t i = 0; document != NULL && i < smaller(tongs_tensor_count(document), MOST_TENSORS); i++)
        read_salvaged(tongs_tensor_at(document, i), content);
    tongs_close(document);
    require_clean_heap(&heap);
}

static size_t count_losses(const tongs_document *document) {
    size_t count = 0;
    while (tongs_loss_at(document, count) != NULL) count++;
    return count;
}

static void require_exact_or_lost(const tongs_document *whole, const tongs_document *salvaged) {
    REQUIRE(tongs_tensor_count(salvaged) + count_losses(salvaged) <= tongs_tensor_count(whole));
    REQUIRE(count_losses(salvaged) > 0 || tongs_tensor_count(salvaged) == tongs_tensor_count(whole));
    char found[MOST_TENSOR_BYTES], wanted[MOST_TENSOR_BYTES];
    for (size_t i = 0; i < smaller(tongs_tensor_count(salvaged), MOST_TENSORS); i++) {
        const tongs_tensor *t = tongs_tensor_at(salvaged, i);
        bool is_known = !read_salvaged(t, found);
        for (size_t k = 0; !is_known && k < tongs_tensor_count(whole); k++) {
            const tongs_tensor *original = tongs_tensor_at(whole, k);
            if (tongs_tensor_size(original) != tongs_tensor_size(t)) continue;
            is_known =
                read_whole(original, wanted) != TONGS_OK || memcmp(found, wanted, (size_t)tongs_tensor_size(t)) == 0;
        }
        REQUIRE(is_known);
    }
}

static void check_damaged_zip(span pickle, const conditions *c) {
    const part stock[] = {STOCK("version", "3\n"), {SPAN("data.pkl"), pickle}, STOCK("data/s", STOCK_WEIGHTS)};
    byte_buffer zip = {0}, damaged = {0};
    pack_zip(&zip, SPAN("m/"), (parts){stock, COUNT_OF(stock)}, (c->packing & DEFLATES) != 0);
    span sound = byte_buffer_span(&zip);
    size_t place = sound.size - 1 - load_le16(c->amount) % sound.size;
    byte_buffer_add(&damaged, span_head(sound, place));
    if ((c->packing & FLIPS) != 0) {
        byte_buffer_add(&damaged, (span){&(char){(char)(sound.data[place] ^ 1)}, 1});
        byte_buffer_add(&damaged, span_after(sound, place + 1));
    }
    test_heap heaps[2] = {{0}};
    tongs_document *whole = open_with(sound, 0, &heaps[0]);
    tongs_document *salvaged = open_with(byte_buffer_span(&damaged), TONGS_SALVAGE, &heaps[1]);
    if (whole != NULL && salvaged != NULL && tongs_value_kind(tongs_document_root(salvaged)) != TONGS_ABSENT &&
        strcmp(tongs_report_format(tongs_document_report(salvaged)), "torch-zip") == 0)
        require_exact_or_lost(whole, salvaged);
    tongs_close(whole);
    tongs_close(salvaged);
    require_clean_heap(&heaps[0]);
    require_clean_heap(&heaps[1]);
    byte_buffer_free(&zip);
    byte_buffer_free(&damaged);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    multipart mp;
    multipart_read_stretched(&mp, input_span(data, size));
    check_any_file(mp.parts[0].bytes, mp.conditions.switches & TONGS_STATE_DICT);
    check_damaged_zip(mp.parts[0].bytes, &mp.conditions);
    return 0;
}
