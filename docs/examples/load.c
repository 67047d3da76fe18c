/* Reads each tensor of a checkpoint, as an inference engine would, and prints its name, dtype and shape.
 * Usage: load FILE */
#include <inttypes.h>
#include <stdio.h>

#include <tongs.h>

/* Reads the dense, row-major bytes through a small buffer, so that a tensor of any size fits. */
static tongs_status read_tensor(const tongs_tensor *tensor, tongs_error *error) {
    const tongs_storage *storage = tongs_tensor_storage(tensor);
    if (storage == NULL) return TONGS_OK; /* a meta tensor has no data */

    unsigned char piece[1 << 16];
    uint64_t size = tongs_tensor_size(tensor);
    for (uint64_t offset = 0; offset < size; offset += sizeof piece) {
        size_t length = size - offset < sizeof piece ? (size_t)(size - offset) : sizeof piece;
        tongs_status status = tongs_tensor_read(tensor, offset, piece, length, 0, error);
        if (status != TONGS_OK) return status;
        /* An engine would send `piece` to its device here. */
    }
    return tongs_storage_verify(storage, error); /* pieces leave the CRC to the caller */
}

static void describe(const tongs_tensor *tensor) {
    char printable[256];
    tongs_text name = tongs_tensor_name(tensor); /* chosen by the file, so escaped for the terminal */
    tongs_escape(name.data, name.size, printable, sizeof printable);
    printf("%s %s [", printable, tongs_dtype_name(tongs_tensor_dtype(tensor)));
    for (size_t i = 0; i < tongs_tensor_rank(tensor); i++)
        printf("%s%" PRIu64, i > 0 ? ", " : "", tongs_tensor_shape(tensor)[i]);
    puts("]");
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: load FILE\n", stderr);
        return 2;
    }
    tongs_document *document;
    tongs_error error;
    tongs_status status = tongs_open_path(argv[1], NULL, &document, &error);
    for (size_t i = 0; status == TONGS_OK && i < tongs_tensor_count(document); i++) {
        const tongs_tensor *tensor = tongs_tensor_at(document, i);
        status = read_tensor(tensor, &error);
        if (status == TONGS_OK) describe(tensor);
    }
    tongs_close(document);
    if (status == TONGS_OK) return 0;
    fprintf(stderr, "%s: %s\n", argv[1], error.cause); /* an error's text is escaped already */
    if (error.record[0] != '\0') fprintf(stderr, "  in %s, at byte %" PRIu64 "\n", error.record, error.offset);
    return 2;
}
