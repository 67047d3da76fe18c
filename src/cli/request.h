/* What the user asked for, and what a command is. */
#ifndef TONGS_CLI_REQUEST_H
#define TONGS_CLI_REQUEST_H

#include "export/sink.h"

enum { EXIT_FINE = 0, EXIT_FLAGGED = 1, EXIT_REFUSED = 2 };

/* The values of flags that take one of a few words, each in the order of its words. 0 means that it was not given. */
enum { COLOUR_AUTO = 1, COLOUR_ALWAYS, COLOUR_NEVER };
enum { FAIL_ON_UNKNOWN = 1, FAIL_ON_DANGEROUS };
enum { CAST_FLOAT32 = 1, CAST_FLOAT16, CAST_BFLOAT16 };
enum { TO_SAFETENSORS = 1, TO_TORCH };
enum { TIED_EACH = 1, TIED_ONCE };

/* The values of a flag that may be repeated, in order. */
typedef struct flag_values {
    const char **words;
    size_t count;
} flag_values;

typedef struct command command;

typedef struct request {
    const command *command;
    char **operands;
    size_t operand_count;
    tongs_options options; /* max_memory is never 0, since the command uses it too */
    tongs_policy *policy;
    char *policy_text; /* the same rules as a policy file, from which to make a wider policy; NULL if there are none */
    size_t policy_size;
    uint64_t max_output, jobs, max_shard_size;
    double atol;
    flag_values includes, excludes, renames;
    const char *files_from, *only;
    int colour, fail_on, cast, to, tied;
    bool help, json, sarif, dot, follow_links, no_libraries, safe_only, state_dict, salvage;
    bool checksum, stats, offsets, details, callables, primitives, force, skip_unwritable, keep_values, strict;
    bool skip_other_formats, print_policy;
} request;

/* Which commands take a flag. */
enum {
    FOR_SCAN = 1,
    FOR_LS = 2,
    FOR_SHOW = 4,
    FOR_GRAPH = 8,
    FOR_RECORDS = 16,
    FOR_CAT = 32,
    FOR_CONVERT = 64,
    FOR_VERIFY = 128,
    FOR_DIFF = 256,
    FOR_DIS = 512,
    FOR_SALVAGING = FOR_LS | FOR_SHOW | FOR_RECORDS | FOR_CAT | FOR_CONVERT,
    FOR_ALL = 1023
};

struct command {
    const char *name;
    unsigned bit;
    const char *operands; /* as the usage line shows them */
    size_t least_operands, most_operands;
    const char *summary, *description, *example;
    /* May be NULL. Says what is wrong with a call that only this command can tell, before any file is opened. */
    bool (*check)(const request *r);
    /* `scan` and `dis` have this; they open their own files. Both return the exit code. */
    int (*run)(const request *r, sink *out);
    /* The others have this, and are given their first operand opened. */
    int (*run_on)(const request *r, const tongs_document *document, sink *out);
    /* May be NULL. Does the work without a document if it can, and then sets the exit code and returns true. */
    bool (*run_unopened)(const request *r, sink *out, int *code);
};

/* The path to open for an operand, where `-` is standard input. */
static inline const char *input_path(const char *operand) { return strcmp(operand, "-") == 0 ? "/dev/stdin" : operand; }

#endif
