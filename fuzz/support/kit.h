/* A kit is the input of a target for a file format: the parts of a file, without the lengths and checksums that
 * mutation would break.
 *
 *     first part \n--8<--NAME\n bytes \n--8<--NAME\n bytes ... \n--8<--!\n conditions
 *
 * Any bytes are a kit, and an ordinary file is one with only a first part.
 *
 * A stretch mark, anywhere in a kit, lets a short input stand for a long file:
 *
 *     \n--><--WIDTH COUNT\n
 *
 * It gives the WIDTH bytes before it COUNT times more or, if WIDTH is 0, COUNT bytes of filler. Filler is letters that
 * are no opcodes. It is quick to refuse or to pass over, so a kit may have much more of it than of repeats. */
#ifndef TONGS_FUZZ_KIT_H
#define TONGS_FUZZ_KIT_H

#include "rope.h"

#define CUT_TEXT "\n--8<--"
#define STRETCH_MARK SPAN("\n--><--")

enum { MOST_PARTS = 64, LONGEST_KEY = 63 };
enum { MOST_FILLER = 3 << 20, MOST_REPEATED = 24 << 10 }; /* bytes in one kit; marks give no more */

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
    TROUBLE_KINDS,
    TROUBLE_FAILED_LONG_READ /* no kit names it: it comes with each TROUBLE_FAILED_READ */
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

/* The kit borrows from `input`, and keeps its stretch marks. */
void kit_read(kit *k, span input);
/* As a target reads it, with the marks carried out. The kit lasts until the next call. */
void kit_read_stretched(kit *k, span input);
/* Roughly how many times as long as a usual input this one takes to run, for its marks: 1 or more. */
size_t kit_slowness(span input);
void kit_write(const kit *k, rope *out);
/* The bytes of the first part of that name, or else `fallback`. */
span kit_part(const kit *k, const char *name, span fallback);

#endif
