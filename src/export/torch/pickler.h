/* Writes a pickle of protocol 2, with only the opcodes that torch.load(weights_only=True) reads. */
#ifndef TONGS_EXPORT_TORCH_PICKLER_H
#define TONGS_EXPORT_TORCH_PICKLER_H

#include "export/id_map.h"

enum {
    PICKLE_MARK = '(',
    PICKLE_EMPTY_TUPLE = ')',
    PICKLE_STOP = '.',
    PICKLE_NONE = 'N',
    PICKLE_PERSISTENT_ID = 'Q',
    PICKLE_REDUCE = 'R',
    PICKLE_EMPTY_LIST = ']',
    PICKLE_BUILD = 'b',
    PICKLE_APPENDS = 'e',
    PICKLE_TUPLE = 't',
    PICKLE_SETITEMS = 'u',
    PICKLE_EMPTY_DICT = '}',
    PICKLE_LONGEST_INTEGER = 255 /* bytes */
};

/* Start one with the first two fields. Failures go to the workspace, and those of the output to the sink. */
typedef struct pickler {
    sink *out;
    workspace *workspace;
    id_map values, globals; /* to places in the memo, which start at 1 */
    uint32_t memo_count;
} pickler;

void pickler_free(pickler *p);

static inline void pickle_opcode(pickler *p, int opcode) { put_char(p->out, (char)opcode); }

/* Each may stand any number of times: the first at the start, and the second after a value. Both take two bytes. */
void pickle_protocol(pickler *p);
void pickle_filler(pickler *p);

void pickle_bool(pickler *p, bool truth);
void pickle_integer(pickler *p, int64_t number);
void pickle_float(pickler *p, double number);
void pickle_text(pickler *p, tongs_text text);
/* A tuple of sizes or strides. */
void pickle_numbers(pickler *p, const uint64_t *numbers, size_t count);
void pickle_global(pickler *p, const char *module, const char *name);

/* The arguments of a call stand between these. */
void pickle_begin_call(pickler *p, const char *module, const char *name);
void pickle_end_call(pickler *p);

/* Writes None, a bool, a number, text, bytes or a bytearray. An integer that is too long is written as its bytes. */
void pickle_leaf(pickler *p, const tongs_value *value);

/* Notes that what was just written stands for `value`. */
void pickle_remember(pickler *p, const tongs_value *value);
bool pickler_remembers(pickler *p, const tongs_value *value);
/* Refers to what stands for `value`, or returns false if nothing does yet. */
bool pickle_recall(pickler *p, const tongs_value *value);

#endif
