/* The table of flags that both parsing and help are made from. */
#ifndef TONGS_CLI_FLAGS_H
#define TONGS_CLI_FLAGS_H

#include "cli/request.h"

typedef enum flag_kind {
    FLAG_SWITCH,  /* sets a bool */
    FLAG_TEXT,    /* a const char pointer */
    FLAG_NUMBER,  /* a uint64_t */
    FLAG_REAL,    /* a double that is not negative */
    FLAG_SECONDS, /* a uint64_t of milliseconds */
    FLAG_LIST,    /* adds to a flag_values */
    FLAG_CHOICE,  /* an int, to the place of a word among those of `value`, from 1 */
    FLAG_RULE,    /* adds a rule to the policy, whose verb is the flag's name */
    FLAG_POLICY   /* adds the rules of a file */
} flag_kind;

typedef struct flag {
    const char *name;  /* without its dashes */
    const char *value; /* what help calls the value; NULL for a switch */
    flag_kind kind;
    size_t field; /* an offset in a request */
    unsigned commands;
    const char *help;
} flag;

/* Whether it is one of the limits on a file, which help lists apart. */
bool flag_is_limit(const flag *f);

/* NULL past the last. */
const flag *flag_at(size_t index);

#endif
