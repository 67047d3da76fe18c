/* The warnings of a conversion, for the command and for the library's writers alike. */
#ifndef TONGS_EXPORT_WARNINGS_H
#define TONGS_EXPORT_WARNINGS_H

#include "export/safetensors.h"
#include "export/workspace.h"

typedef struct warning {
    const char *kind;
    const char *message; /* printable, and valid during the callback alone */
    const char *advice;  /* in the words of the command, or NULL */
} warning;

/* Each function below gives `take` at most one warning of each kind. */
typedef struct warner {
    const tensor_selection *selected;
    void (*take)(void *user, const warning *w);
    void *user;
} warner;

/* The warnings that hold for both formats. */
void warn_of_selection(const warner *to, workspace *w, size_t tensors_to_write, bool wants_state_dict);

/* Safetensors has no place where a scan looks for a pickle, so the output is safe whatever these bytes are. */
void warn_of_hidden_pickles(const warner *to, workspace *w, const safetensors_plan *plan);

/* The finite values that a cast made infinite. */
typedef struct overflows {
    uint64_t values;
    size_t tensors;
    tongs_text first; /* the name of a tensor */
} overflows;

/* `before` and `after` count the tensor's infinities. */
void overflows_add(overflows *o, tongs_text name, uint64_t before, uint64_t after);
void warn_of_overflows(const warner *to, const overflows *o, tongs_dtype target);

#endif
