#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#define ZLIB_CONST

#include "packers.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "harness.h"

enum { BLOCK = 512, TAR_NAME = 100, TAR_SIZE_AT = 124, TAR_CHECKSUM_AT = 148, TAR_TYPE_AT = 156, TAR_MAGIC_AT = 257 };
enum { SMALL_WINDOW = 10, AS_GZIP = 16, LONGEST_NAME = 200 };

static void add_deflated(byte_buffer *out, span bytes, int window_bits) {
    z_stream z = {.next_in = (const uint8_t *)bytes.data, .avail_in = (unsigned)bytes.size};
    REQUIRE(deflateInit2(&z, 1, Z_DEFLATED, window_bits, 2, Z_DEFAULT_STRATEGY) == Z_OK);
    z.avail_out = (unsigned)deflateBound(&z, bytes.size);
    z.next_out = byte_buffer_extend(out, z.avail_out);
    REQUIRE(deflate(&z, Z_FINISH) == Z_STREAM_END);
    out->size -= z.avail_out;
    deflateEnd(&z);
}

void pack_gzip(byte_buffer *out, span bytes) { add_deflated(out, bytes, SMALL_WINDOW + AS_GZIP); }

/* The fields that a local header and a central one share. */
static void add_zip_fields(byte_buffer *out, size_t name_size, span bytes, size_t packed_size, bool deflated) {
    byte_buffer_add_number(out, 20, 4);
    byte_buffer_add_number(out, deflated ? Z_DEFLATED : 0, 6);
    byte_buffer_add_number(out, crc32(0, (const uint8_t *)bytes.data, (unsigned)bytes.size), 4);
    byte_buffer_add_number(out, packed_size, 4);
    byte_buffer_add_number(out, bytes.size, 4);
    byte_buffer_add_number(out, name_size, 4);
}

static void add_zip_member(byte_buffer *out, byte_buffer *directory, span top, part p, bool deflated) {
    byte_buffer packed = {0};
    if (deflated) add_deflated(&packed, p.bytes, -SMALL_WINDOW);
    span stored = deflated ? byte_buffer_span(&packed) : p.bytes, name = span_head(p.name, 4096);
    byte_buffer_add(directory, SPAN("PK\1\2\0\0"));
    add_zip_fields(directory, top.size + name.size, p.bytes, stored.size, deflated);
    byte_buffer_extend(directory, 10);
    byte_buffer_add_number(directory, out->size, 4);
    byte_buffer_add(directory, top);
    byte_buffer_add(directory, name);
    byte_buffer_add(out, SPAN("PK\3\4"));
    add_zip_fields(out, top.size + name.size, p.bytes, stored.size, deflated);
    byte_buffer_add(out, top);
    byte_buffer_add(out, name);
    byte_buffer_add(out, stored);
    byte_buffer_free(&packed);
}

void pack_zip(byte_buffer *out, span top, parts all, bool deflated) {
    byte_buffer directory = {0};
    for (size_t i = 0; i < all.count; i++) add_zip_member(out, &directory, top, all.at[i], deflated);
    size_t start = out->size;
    byte_buffer_add(out, byte_buffer_span(&directory));
    byte_buffer_add(out, SPAN("PK\5\6\0\0\0\0"));
    byte_buffer_add_number(out, all.count, 2);
    byte_buffer_add_number(out, all.count, 2);
    byte_buffer_add_number(out, directory.size, 4);
    byte_buffer_add_number(out, start, 6);
    byte_buffer_free(&directory);
}

/* Takes the mark off a link's name. */
static bool is_link(span *name) {
    bool is_marked = span_ends(*name, SPAN("@"));
    name->size -= is_marked;
    return is_marked;
}

void tar_mend_checksum(uint8_t *header) {
    unsigned sum = 0;
    memset(header + TAR_CHECKSUM_AT, ' ', 8);
    for (size_t i = 0; i < BLOCK; i++) sum += header[i];
    snprintf((char *)header + TAR_CHECKSUM_AT, 8, "%06o", sum & 0777777);
}

void pack_tar(byte_buffer *out, parts all) {
    for (size_t i = 0; i < all.count; i++) {
        part p = all.at[i];
        uint8_t *header = byte_buffer_extend(out, BLOCK);
        header[TAR_TYPE_AT] = is_link(&p.name) ? '2' : '0';
        span content = header[TAR_TYPE_AT] == '0' ? p.bytes : SPAN("");
        memcpy(header, p.name.data, span_head(p.name, TAR_NAME).size);
        snprintf((char *)header + TAR_SIZE_AT, 12, "%011o", (unsigned)content.size);
        memcpy(header + TAR_MAGIC_AT, "ustar  ", sizeof "ustar  ");
        tar_mend_checksum(header);
        byte_buffer_add(out, content);
        byte_buffer_extend(out, (BLOCK - content.size % BLOCK) % BLOCK);
    }
    byte_buffer_extend(out, 2 * BLOCK);
}

/* Copies a relative path that never climbs. */
static bool take_path(span given, char path[LONGEST_NAME]) {
    snprintf(path, LONGEST_NAME, "%.*s", QUOTED(given));
    return path[0] != '\0' && path[0] != '/' && strstr(path, "..") == NULL;
}

/* Returns false for a part that is left out, as when its name is used twice. */
static bool add_file(int root, part p) {
    char path[LONGEST_NAME], target[LONGEST_NAME];
    bool links = is_link(&p.name);
    if (!take_path(p.name, path)) return false;
    for (char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdirat(root, path, 0700);
        *slash = '/';
    }
    if (links) return take_path(p.bytes, target) && symlinkat(target, root, path) == 0;
    int file = openat(root, path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (file >= 0) REQUIRE(write(file, p.bytes.data, p.bytes.size) == (ssize_t)p.bytes.size && close(file) == 0);
    return file >= 0;
}

const char *temporary_folder(void) {
    const char *named = getenv("TMPDIR");
    return named != NULL ? named : "/tmp";
}

folder folder_new(parts all) {
    folder f;
    snprintf(f.path, sizeof f.path, "%s/tongs-fuzz-XXXXXX", temporary_folder());
    REQUIRE(mkdtemp(f.path) != NULL);
    int root = open(f.path, O_RDONLY | O_DIRECTORY);
    REQUIRE(root >= 0);
    for (size_t i = 0; i < all.count; i++) add_file(root, all.at[i]);
    close(root);
    return f;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

void folder_remove(const folder *f) { REQUIRE(nftw(f->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0); }
