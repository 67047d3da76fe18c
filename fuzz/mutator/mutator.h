/* Mutation that knows kits, pickles and the text of JSON and TorchScript. Both engines use it beside their own. */
#ifndef TONGS_FUZZ_MUTATOR_H
#define TONGS_FUZZ_MUTATOR_H

#include "kit.h"

/* Seeded chance. */
typedef struct dice {
    uint64_t state;
} dice;

static inline uint64_t roll(dice *d, uint64_t sides) {
    d->state = d->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    uint64_t mixed = (d->state ^ d->state >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    return (mixed ^ mixed >> 32) % sides;
}

static inline size_t pick(dice *d, size_t count) { return (size_t)roll(d, count); }
static inline bool one_in(dice *d, uint64_t sides) { return roll(d, sides) == 0; }

/* Appends a mutant of `input`, which may take pieces of `donor`. */
void mutate_kit(dice *d, span input, span donor, rope *out);

/* ---- grammar.c ---- */

/* Appends, in decimal, a number that is close to `near`, small, or next to where arithmetic wraps. */
void write_number(dice *d, int64_t near, rope *out);
/* Appends the opcode that pushes `number`. */
void write_integer(uint64_t number, rope *out);
/* Appends `pattern` with each `<symbol>` expanded. `home` is the name of the part, which decides how storages are
 * named. */
void write_pattern(dice *d, span home, const char *pattern, rope *out);

/* ---- long_edits.c: each appends something with a stretch mark in it ---- */

void write_filler(dice *d, rope *out);
void write_repeats(dice *d, span unit, rope *out);
/* An opcode that pushes long text, bytes or a long integer. */
void write_long_operand(dice *d, rope *out);
/* A whole kit of the same format as `like`, with one tensor or array. */
void write_long_tensor(dice *d, const kit *like, rope *out);

/* ---- pickle_edits.c and text_edits.c: each appends `p`'s bytes with one edit ---- */

void edit_pickle(dice *d, part p, span donor, rope *out);
void edit_text(dice *d, span text, span donor, rope *out);
/* These make the bytes long. */
void stretch_pickle(dice *d, span pickle, rope *out);
void stretch_text(dice *d, span text, rope *out);
/* One of the pickle's strings, or nothing. */
span pick_string(dice *d, span pickle);

#endif
