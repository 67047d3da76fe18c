#include "zip_writer.h"

#include <zlib.h>

#include "packing.h"

static void add_sums(blob *to, uint64_t crc, uint64_t packed_size, uint64_t size) {
    blob_add_number(to, crc, 4);
    blob_add_number(to, packed_size, 4);
    blob_add_number(to, size, 4);
}

/* From the version that is needed to the date. */
static void add_manner(blob *to, const zip_member *m) {
    blob_add_number(to, 20, 2);
    blob_add_number(to, m->streamed ? 8 : 0, 2);
    blob_add_number(to, m->deflated ? 8 : 0, 2);
    blob_extend(to, 4);
}

static void add_central(blob *to, const zip_member *m, uint64_t crc, uint64_t packed_size, uint64_t header) {
    blob_add(to, SPAN("PK\1\2\0\0"));
    add_manner(to, m);
    add_sums(to, crc, m->wide ? UINT32_MAX : packed_size, m->wide ? UINT32_MAX : m->bytes.size);
    blob_add_number(to, m->name.size, 2);
    blob_add_number(to, m->extra.size + (m->wide ? 28 : 0), 2);
    blob_extend(to, 10);
    blob_add_number(to, m->wide ? UINT32_MAX : header, 4);
    blob_add(to, m->name);
    if (m->wide) {
        blob_add(to, SPAN("\1\0\x18\0"));
        blob_add_number(to, m->bytes.size + m->hole, 8);
        blob_add_number(to, packed_size, 8);
        blob_add_number(to, header, 8);
    }
    if (m->extra.size > 0) blob_add(to, m->extra);
}

void zip_writer_add(zip_writer *w, zip_member member) {
    blob packed = {0};
    if (member.deflated) blob_add_packed(&packed, CODEC_DEFLATE, member.bytes);
    span data = member.deflated ? blob_span(packed) : member.bytes;
    uint64_t crc = crc32(0, (const uint8_t *)member.bytes.data, (unsigned)member.bytes.size);
    add_central(&w->directory, &member, crc, data.size + member.hole, w->holes + w->file.size);
    w->holes += member.hole;
    blob_add(&w->file, SPAN("PK\3\4"));
    add_manner(&w->file, &member);
    if (member.streamed || member.hole > 0)
        add_sums(&w->file, 0, 0, 0);
    else
        add_sums(&w->file, crc, data.size, member.bytes.size);
    blob_add_number(&w->file, member.name.size, 4);
    blob_add(&w->file, member.name);
    blob_add(&w->file, data);
    if (member.streamed) {
        blob_add(&w->file, SPAN("PK\7\x08"));
        add_sums(&w->file, crc, data.size, member.bytes.size);
    }
    w->count++;
    blob_free(&packed);
}

static void add_whereabouts(zip_writer *w, size_t count_width, size_t width) {
    blob_add_number(&w->file, w->count, count_width);
    blob_add_number(&w->file, w->count, count_width);
    blob_add_number(&w->file, w->directory.size, width);
    blob_add_number(&w->file, smaller(w->holes + w->directory_start, width == 4 ? UINT32_MAX : UINT64_MAX), width);
}

void zip_writer_end(zip_writer *w, bool zip64, span comment) {
    w->directory_start = w->file.size;
    blob_add(&w->file, blob_span(w->directory));
    if (zip64) {
        uint64_t wide_record = w->holes + w->file.size;
        blob_add(&w->file, SPAN("PK\6\6"));
        blob_add_number(&w->file, 44, 8);
        blob_extend(&w->file, 12);
        add_whereabouts(w, 8, 8);
        blob_add(&w->file, SPAN("PK\6\7\0\0\0\0"));
        blob_add_number(&w->file, wide_record, 8);
        blob_add_number(&w->file, 1, 4);
    }
    w->end_record = w->file.size;
    blob_add(&w->file, SPAN("PK\5\6\0\0\0\0"));
    add_whereabouts(w, 2, 4);
    blob_add_number(&w->file, comment.size, 2);
    blob_add(&w->file, comment);
    blob_free(&w->directory);
}
