/* The fields are those of PKWARE's APPNOTE.TXT, sections 4.3 and 4.5.3. */
#include "export/torch/zip_stream.h"

#include "export/little_endian.h"

enum {
    VERSION_PLAIN = 20,
    VERSION_ZIP64 = 45,
    FLAG_CRC_FOLLOWS = 8,
    FIRST_OF_JANUARY_1980 = 0x21,
    LOCAL_HEADER_BYTES = 30,
    FIELD_HEADER_BYTES = 4,
    ZIP64_END_BYTES = 44, /* after its signature and this number */
    ALIGNMENT = 64,
    /* A tar's first header has its checksum before this. With padding there, no content can make the zip a tar too. */
    LEAST_DATA_OFFSET = 192
};

static bool needs_64_bits(uint64_t number) { return number >= UINT32_MAX; }

/* A number that is too large for its field fills it with ones, and stands in a field of zip64's. */
static void put_capped(sink *out, uint64_t number, size_t width) {
    uint64_t most = (UINT64_C(1) << (8 * width)) - 1;
    put_little_endian(out, number < most ? number : most, width);
}

static void put_shared_fields(sink *out, const zip_entry *entry) {
    bool is_zip64 = needs_64_bits(entry->size) || needs_64_bits(entry->offset);
    put_little_endian(out, is_zip64 ? VERSION_ZIP64 : VERSION_PLAIN, 2);
    put_little_endian(out, FLAG_CRC_FOLLOWS, 2);
    put_little_endian(out, 0, 4); /* stored, and at midnight */
    put_little_endian(out, FIRST_OF_JANUARY_1980, 2);
}

void zip_begin_record(sink *out, zip_entry *entry) {
    entry->offset = sink_size(out);
    bool is_large = needs_64_bits(entry->size);
    size_t name_size = strlen(entry->name);
    size_t fields = FIELD_HEADER_BYTES + (is_large ? FIELD_HEADER_BYTES + 16 : 0);
    uint64_t earliest = entry->offset + LOCAL_HEADER_BYTES + name_size + fields;
    size_t padding = (size_t)(earliest < LEAST_DATA_OFFSET ? LEAST_DATA_OFFSET - earliest : -earliest % ALIGNMENT);
    put(out, "PK\3\4");
    put_shared_fields(out, entry);
    put_little_endian(out, 0, 4);
    put_little_endian(out, is_large ? UINT64_MAX : 0, 8); /* both sizes */
    put_little_endian(out, name_size, 2);
    put_little_endian(out, fields + padding, 2);
    put(out, entry->name);
    if (is_large) {
        put_little_endian(out, 1, 2);
        put_little_endian(out, 16, 2);
        put_little_endian(out, entry->size, 8);
        put_little_endian(out, entry->size, 8);
    }
    put(out, "FB"); /* the field with which PyTorch pads */
    put_little_endian(out, padding, 2);
    for (size_t i = 0; i < padding; i++) put_char(out, 'Z');
}

void zip_end_record(sink *out, const zip_entry *entry) {
    size_t width = needs_64_bits(entry->size) ? 8 : 4;
    put(out, "PK\7\10");
    put_little_endian(out, entry->checksum, 4);
    put_little_endian(out, entry->size, width);
    put_little_endian(out, entry->size, width);
}

static void put_directory_entry(sink *out, const zip_entry *entry) {
    const uint64_t numbers[] = {entry->size, entry->size, entry->offset};
    size_t wide_bytes = 0;
    for (size_t i = 0; i < 3; i++) wide_bytes += needs_64_bits(numbers[i]) ? 8 : 0;
    put(out, "PK\1\2");
    put_little_endian(out, VERSION_ZIP64, 2);
    put_shared_fields(out, entry);
    put_little_endian(out, entry->checksum, 4);
    put_capped(out, entry->size, 4);
    put_capped(out, entry->size, 4);
    put_little_endian(out, strlen(entry->name), 2);
    put_little_endian(out, wide_bytes > 0 ? FIELD_HEADER_BYTES + wide_bytes : 0, 2);
    put_little_endian(out, 0, 4); /* no comment, and the first disk */
    put_little_endian(out, 0, 6); /* no attributes */
    put_capped(out, entry->offset, 4);
    put(out, entry->name);
    if (wide_bytes == 0) return;
    put_little_endian(out, 1, 2);
    put_little_endian(out, wide_bytes, 2);
    for (size_t i = 0; i < 3; i++)
        if (needs_64_bits(numbers[i])) put_little_endian(out, numbers[i], 8);
}

static void put_zip64_end(sink *out, size_t count, uint64_t start, uint64_t end) {
    put(out, "PK\6\6");
    put_little_endian(out, ZIP64_END_BYTES, 8);
    put_little_endian(out, VERSION_ZIP64, 2);
    put_little_endian(out, VERSION_ZIP64, 2);
    put_little_endian(out, 0, 8); /* this disk, and the directory's */
    put_little_endian(out, count, 8);
    put_little_endian(out, count, 8);
    put_little_endian(out, end - start, 8);
    put_little_endian(out, start, 8);
    put(out, "PK\6\7");
    put_little_endian(out, 0, 4);
    put_little_endian(out, end, 8);
    put_little_endian(out, 1, 4); /* disks */
}

void zip_put_directory(sink *out, const zip_entry *entries, size_t count) {
    uint64_t start = sink_size(out);
    for (size_t i = 0; i < count; i++) put_directory_entry(out, &entries[i]);
    uint64_t end = sink_size(out);
    if (count >= UINT16_MAX || needs_64_bits(end)) put_zip64_end(out, count, start, end);
    put(out, "PK\5\6");
    put_little_endian(out, 0, 4); /* this disk, and the directory's */
    put_capped(out, count, 2);
    put_capped(out, count, 2);
    put_capped(out, end - start, 4);
    put_capped(out, start, 4);
    put_little_endian(out, 0, 2); /* no comment */
}
