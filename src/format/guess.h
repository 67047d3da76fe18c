/* Says what a file is when it is nothing that tongs reads. A guess only words the refusal; it hides no finding. */
#ifndef TONGS_FORMAT_GUESS_H
#define TONGS_FORMAT_GUESS_H

#include "report/report.h"

typedef enum guess_kind {
    GUESS_NO_MODEL,
    GUESS_OTHER_MODEL,  /* a model of another kind, or a stand-in for one */
    GUESS_MAY_HOLD_CODE /* it could hold a pickle or TorchScript */
} guess_kind;

typedef struct file_guess {
    guess_kind kind;
    excuse excuse;
    const char *what, *advice; /* without advice, the refusal says why it is no pickle */
} file_guess;

/* What a loose object of git is called, unless it holds something that tongs judges or that may hold code. */
extern const file_guess git_object_guess;

/* Each of these takes the first bytes of the file. */

/* Like torch.jit.load, it looks at nothing but bytes 4 to 7. */
bool is_flatbuffer(span head);
/* The result is never NULL. */
const file_guess *guess_file_type(span head);

#endif
