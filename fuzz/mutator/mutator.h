/* Mutation that knows multipart inputs, pickles, JSON and TorchScript. Both engines use it beside their own. */
#ifndef TONGS_FUZZ_MUTATOR_H
#define TONGS_FUZZ_MUTATOR_H

#include "multipart.h"

/* Seeded chance. */
typedef struct random_state {
    uint64_t state;
} random_state;

static inline uint64_t random_below(random_state *rng, uint64_t sides) {
    rng->state = rng->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    uint64_t mixed = (rng->state ^ rng->state >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    return (mixed ^ mixed >> 32) % sides;
}

static inline size_t pick(random_state *rng, size_t count) { return (size_t)random_below(rng, count); }
static inline bool one_in(random_state *rng, uint64_t sides) { return random_below(rng, sides) == 0; }

/* Appends a mutant of `input`, which may take pieces of `donor`. */
void mutate_multipart(random_state *rng, span input, span donor, byte_buffer *out);

/* ---- grammar.c ---- */

/* Appends, in decimal, a number that is close to `near`, small, or next to where arithmetic wraps. */
void write_number(random_state *rng, int64_t near, byte_buffer *out);
/* Appends the opcode that pushes `number`. */
void write_integer(uint64_t number, byte_buffer *out);
/* Appends `pattern` with each `<symbol>` expanded. `home` is the name of the part, which decides how storages are
 * named. */
void write_pattern(random_state *rng, span home, const char *pattern, byte_buffer *out);

/* ---- long_edits.c: each appends something with a stretch mark in it ---- */

void write_filler(random_state *rng, byte_buffer *out);
void write_repeats(random_state *rng, span unit, byte_buffer *out);
/* An opcode that pushes long text, bytes or a long integer. */
void write_long_operand(random_state *rng, byte_buffer *out);
/* A whole input of the same format as `like`, with one tensor or array. */
void write_long_tensor(random_state *rng, const multipart *like, byte_buffer *out);

/* ---- pickle_edits.c and text_edits.c: each appends `p`'s bytes with one edit ---- */

void edit_pickle(random_state *rng, part p, span donor, byte_buffer *out);
void edit_text(random_state *rng, span text, span donor, byte_buffer *out);
/* These make the bytes long. */
void stretch_pickle(random_state *rng, span pickle, byte_buffer *out);
void stretch_text(random_state *rng, span text, byte_buffer *out);
/* One of the pickle's strings, or nothing. */
span pick_string(random_state *rng, span pickle);

#endif
