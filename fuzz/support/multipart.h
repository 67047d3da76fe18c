/* A target for a file format takes a multipart input: the parts of a file, without the lengths and checksums that
 * mutation would break.
 *
 *     first part \n--8<--NAME\n bytes \n--8<--NAME\n bytes ... \n--8<--!\n conditions
 *
 * Any bytes are such an input, and an ordinary file is one with only a first part.
 *
 * A stretch mark, anywhere in it, lets a short input stand for a long file:
 *
 *     \n--><--WIDTH COUNT\n
 *
 * It gives the WIDTH bytes before it COUNT times more or, if WIDTH is 0, COUNT bytes of filler. Filler is letters that
 * are no opcodes. It is quick to refuse or to pass over, so an input may have much more of it than of repeats. */
#ifndef TONGS_FUZZ_MULTIPART_H
#define TONGS_FUZZ_MULTIPART_H

#include "byte_buffer.h"

#define CUT_TEXT "\n--8<--"
#define STRETCH_MARK SPAN("\n--><--")

enum { MOST_PARTS = 64, LONGEST_KEY = 63 };
enum { MOST_FILLER = 3 << 20, MOST_REPEATED = 24 << 10 }; /* bytes in one input; marks give no more */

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
    /* No input names these. */
    TROUBLE_FAILED_LONG_READ, /* it comes with each TROUBLE_FAILED_READ */
    TROUBLE_REFUSED_CHARGE    /* a cancellation, where the caller is asked at every charge to the budget */
} trouble;

/* The lowest three bits are tongs_options.flags. */
enum {
    WITH_OPTION_FLAGS = 7,
    WITH_POLICY = 8,
    WITH_OWN_FINDINGS = 16,
    WITH_TROUBLED_SCAN = 32,
    WITHOUT_LIBRARIES = 64
};

/* How the file is packed and read, byte for byte as in the input. All zeros is the plainest way. */
typedef struct conditions {
    uint8_t trouble, amount[2], switches;
    uint8_t packing; /* each target gives it a meaning */
    uint8_t omitted; /* which of the target's stock parts is left out, counted from 1 */
    char key[LONGEST_KEY + 1];
} conditions;

typedef struct multipart {
    part parts[MOST_PARTS]; /* the first has no name */
    size_t count;
    conditions conditions;
} multipart;

/* The parts borrow from `input`, and keep their stretch marks. */
void multipart_read(multipart *mp, span input);
/* As a target reads it, with the marks carried out. The parts last until the next call. */
void multipart_read_stretched(multipart *mp, span input);
/* Roughly how many times as long as a usual input this one takes to run, for its marks: 1 or more. */
size_t multipart_slowness(span input);
void multipart_write(const multipart *mp, byte_buffer *out);
/* The bytes of the first part of that name, or else `fallback`. */
span multipart_part(const multipart *mp, const char *name, span fallback);

#endif
