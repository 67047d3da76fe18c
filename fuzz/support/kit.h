/* A kit is the input of a target for a file format: the parts of a file, without the lengths and checksums that
 * mutation would break.
 *
 *     first part \n--8<--NAME\n bytes \n--8<--NAME\n bytes ... \n--8<--!\n conditions
 *
 * Any bytes are a kit, and an ordinary file is one with only a first part. */
#ifndef TONGS_FUZZ_KIT_H
#define TONGS_FUZZ_KIT_H

#include "rope.h"

enum { MOST_PARTS = 64, LONGEST_KEY = 63 };

typedef struct part {
    span name, bytes;
} part;

/* What goes wrong in a run. */
typedef enum trouble {
    TROUBLE_NONE,
    TROUBLE_ONE_REFUSAL,
    TROUBLE_LASTING_REFUSAL,
    TROUBLE_FAILED_READ,
    TROUBLE_CANCELLATION,
    TROUBLE_MEMORY,
    TROUBLE_WORK,
    TROUBLE_EXPANSION,
    TROUBLE_COUNTS, /* the limits on nesting, records, dimensions, names and findings */
    TROUBLE_KINDS
} trouble;

/* The lowest three bits are tongs_options.flags. */
enum { WITH_OPTION_FLAGS = 7, WITH_POLICY = 8, WITH_OWN_FINDINGS = 16, WITH_TROUBLED_SCAN = 32 };

/* How the file is packed and read, byte for byte as in the kit. All zeros is the plainest way. */
typedef struct conditions {
    uint8_t trouble, amount[2], switches;
    uint8_t packing; /* each target gives it a meaning */
    uint8_t omitted; /* which of the target's stock parts is left out, counted from 1 */
    char key[LONGEST_KEY + 1];
} conditions;

typedef struct kit {
    part parts[MOST_PARTS]; /* the first has no name */
    size_t count;
    conditions conditions;
} kit;

/* The kit borrows from `input`. */
void kit_read(kit *k, span input);
void kit_write(const kit *k, rope *out);
/* The bytes of the first part of that name, or else `fallback`. */
span kit_part(const kit *k, const char *name, span fallback);

#endif
