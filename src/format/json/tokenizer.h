/* The tokens of JSON, and of the Python literals in .npy headers. It holds one token at a time, so text of any size
 * can pass through it. */
#ifndef TONGS_FORMAT_JSON_TOKENIZER_H
#define TONGS_FORMAT_JSON_TOKENIZER_H

#include "base/vector.h"
#include "source/stream.h"

typedef enum notation { NOTATION_JSON, NOTATION_PYTHON } notation;

typedef struct tokenizer {
    budget *budget;
    stream in;
    notation notation;
    /* A lenient one takes any byte in a string and any ASCII blank between tokens, and keeps only what is ASCII. */
    bool is_lenient;
    buffer text;     /* the last string, decoded, or the last word */
    bool has_failed; /* `error` is set, and the text now seems to have ended */
    tongs_error *error;
} tokenizer;

/* Whether the first bytes of a file could be those of a JSON object. */
bool starts_as_json_object(span head);

/* A strict tokenizer over text in memory, and a lenient one over JSON of any size. Each must be finished. */
tokenizer tokenizer_of_text(budget *b, span text, notation n, tongs_error *error);
tokenizer tokenizer_of_file(budget *b, extent bytes, tongs_error *error);
void tokenizer_finish(tokenizer *t);

/* Passes over blanks, and gives the first byte of the next token, or -1 at the end. */
int token_peek(tokenizer *t);
/* Moves past the next token if it is this mark. */
bool token_accept(tokenizer *t, int mark);
/* Reads the string whose opening quote token_peek has just given, and keeps at most `most` bytes of it. A string
 * without an end is a failure only if the tokenizer is strict, but the result is false either way. */
bool token_read_string(tokenizer *t, size_t most);
/* Reads the number or name that comes next, which may be empty. */
bool token_read_word(tokenizer *t);

/* Fails with a fault of syntax at the present offset, and returns false. */
bool tokenizer_fail(tokenizer *t, const char *cause);

#endif
