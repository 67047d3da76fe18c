#include "files.h"

#include <stdio.h>
#include <stdlib.h>

#include "container/tar_header.h"
#include "notation.h"
#include "tar_writer.h"
#include "zip_writer.h"

static blob kept_blobs; /* an array of them */

span kept(blob bytes) {
    blob_extend(&bytes, 1);
    blob_add(&kept_blobs, (span){(const char *)&bytes, sizeof bytes});
    return (span){bytes.data, bytes.size - 1};
}

void forget_files(void) {
    for (size_t at = 0; at < kept_blobs.size; at += sizeof(blob)) {
        blob bytes;
        memcpy(&bytes, kept_blobs.data + at, sizeof bytes);
        blob_free(&bytes);
    }
    blob_free(&kept_blobs);
}

const char *spelt(const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_in_range(size, 0, sizeof text - 1);
    return repeated(span_of(text), 1).data;
}

span repeated(span piece, size_t times) {
    blob all = {0};
    while (times-- > 0) blob_add(&all, piece);
    return kept(all);
}

span little_endian(uint64_t number, size_t width) {
    blob bytes = {0};
    blob_add_number(&bytes, number, width);
    return kept(bytes);
}

span base64_of(span bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    blob text = {0};
    for (; bytes.size > 0; bytes = span_after(bytes, 3)) {
        uint8_t group[3] = {0};
        memcpy(group, bytes.data, span_head(bytes, 3).size);
        for (size_t i = 0; i < 4; i++)
            blob_add(&text, i <= bytes.size ? (span){digits + (load_be(group, 3) >> (18 - 6 * i) & 63), 1} : SPAN("="));
    }
    return kept(text);
}

span packed(codec c, span plain) {
    blob bytes = {0};
    blob_add_packed(&bytes, c, plain);
    return kept(bytes);
}

span joined(const span *pieces, size_t count) {
    blob all = {0};
    for (size_t i = 0; i < count; i++) blob_add(&all, pieces[i]);
    return kept(all);
}

span pickled_around(const char *notation, span inserted) {
    blob bytes = {0};
    blob_add(&bytes, SPAN("\x80\2"));
    blob_add_notation(&bytes, notation, inserted);
    blob_add(&bytes, SPAN("."));
    return kept(bytes);
}

span pickled(const char *notation) { return pickled_around(notation, SPAN("")); }

span zip_of(const char *folder, const member *members, size_t count) {
    zip_writer w = {0};
    for (const member *m = members; m < members + count; m++)
        zip_writer_add(&w, (zip_member){.name = span_of(spelt("%s%s", folder, m->name)), .bytes = m->bytes});
    zip_writer_end(&w, false, SPAN(""));
    return kept(w.file);
}

span tar_of(const member *members, size_t count) {
    blob tar = {0};
    for (const member *m = members; m < members + count; m++) tar_writer_add(&tar, m->name, '0', m->bytes);
    blob_extend(&tar, 2 * TAR_BLOCK);
    return kept(tar);
}

span zip_checkpoint(span pickle) { return TORCH_ZIP({"data.pkl", pickle}, {"data/0", SIX_FLOATS}); }

span stream_header(void) {
    return JOINED(SPAN("\x80\2\x8A\x0A\x6C\xFC\x9C\x46\xF9\x20\x6A\xA8\x50\x19."), pickled("1001"),
                  pickled("{'protocol_version': 1001, 'little_endian': True}"));
}

span stream_checkpoint(span pickle, bool has_storage) {
    span storages = has_storage ? JOINED(pickled("['0']"), little_endian(6, 8), SIX_FLOATS) : pickled("[]");
    return JOINED(stream_header(), pickle, storages);
}

span npy_of(const char *descr, unsigned count, span data) {
    span header = span_of(spelt("{'descr': %s, 'fortran_order': False, 'shape': (%u,), }\n", descr, count));
    return JOINED(SPAN("\x93NUMPY\1\0"), little_endian(header.size, 2), header, data);
}
