/* Cuts a pickle into opcodes with their operands. */
#ifndef TONGS_FUZZ_TOKENS_H
#define TONGS_FUZZ_TOKENS_H

#include "base/text.h"
#include "pickle/opcodes.h"

typedef enum token_class { TOKEN_OTHER, TOKEN_INTEGER, TOKEN_TEXT, TOKEN_BYTES, TOKEN_GLOBAL } token_class;

typedef struct token {
    opcode code;
    token_class class;
    span whole;
    span operand; /* without its length or its last newline */
} token;

/* Takes one token from `rest`. Returns false, and moves nothing, if none starts there. */
bool token_next(span *rest, token *t);

#endif
