/* What is expected of some bytes before they are read, and what they turned out to be. */
#ifndef TONGS_FORMAT_PARSED_FILE_H
#define TONGS_FORMAT_PARSED_FILE_H

#include "format/guess.h"
#include "verify/judge.h"

typedef struct archive archive;

typedef struct expectation {
    scope *scope;        /* for its pickles; NULL for plain ones */
    certainty certainty; /* SURELY_A_PICKLE if it has a pickle's role */
    bool is_checkpoint;  /* torch.load gets the bytes from memory, and takes only a zip or a stream */
} expectation;

#define ANYTHING ((expectation){.certainty = PERHAPS_A_PICKLE})

typedef struct parsed_file {
    const char *format; /* NULL if they are nothing that tongs reads */
    value root;         /* no value after a fault, and for safetensors */
    value details;      /* a dict, or no value */
    archive *archive;   /* its records, if it has any */
    uint64_t end;       /* of the bytes that the format accounts for */
    /* A scan needs no tensors of safetensors, so they are left for read_safetensors to add to the root. */
    value safetensors; /* a list of the bytes of each such file, or no value */
    value weight_map;  /* of the index that names them, or no value */
    /* Without a format: */
    const file_guess *guess;
    tongs_error not_a_pickle;
    bool has_bare_import; /* read as a pickle, they import something and then fail */
} parsed_file;

#endif
