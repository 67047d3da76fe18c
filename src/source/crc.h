/* CRC-32 as zip and gzip use it. */
#ifndef TONGS_SOURCE_CRC_H
#define TONGS_SOURCE_CRC_H

#include <stddef.h>
#include <stdint.h>

/* The CRC of the bytes that gave `crc`, followed by these. That of no bytes is 0. */
uint32_t crc_extend(uint32_t crc, const void *bytes, size_t size);

#endif
