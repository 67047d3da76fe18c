#include "tar_writer.h"
#include "container/tar_header.h"

#include <stdio.h>

void tar_writer_seal(uint8_t *block, bool as_signed) {
    int sum = 0;
    memset(block + 148, ' ', 8);
    for (size_t i = 0; i < TAR_BLOCK; i++) sum += as_signed && block[i] >= 128 ? block[i] - 256 : block[i];
    snprintf((char *)block + 148, 8, "%06o", (unsigned)sum & 0777777);
}

uint8_t *tar_writer_add(blob *tar, const char *name, char type, span data) {
    uint8_t *block = blob_extend(tar, TAR_BLOCK + (data.size + TAR_BLOCK - 1) / TAR_BLOCK * TAR_BLOCK);
    snprintf((char *)block, 100, "%s", name);
    snprintf((char *)block + 124, 12, "%011o", (unsigned)data.size);
    block[156] = (uint8_t)type;
    tar_writer_seal(block, false);
    memcpy(block + TAR_BLOCK, data.data, data.size);
    return block;
}
