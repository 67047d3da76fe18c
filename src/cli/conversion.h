/* What the two writers of `tongs convert` share: the warnings, and the parts of the report. */
#ifndef TONGS_CLI_CONVERSION_H
#define TONGS_CLI_CONVERSION_H

#include "cli/request.h"
#include "export/dense_copy.h"
#include "export/selection.h"
#include "export/unlisted.h"
#include "export/warnings.h"

enum { MOST_WARNINGS = 6, WARNING_BYTES = 512 };

typedef struct kept_warning {
    const char *kind;
    char message[WARNING_BYTES]; /* printable */
} kept_warning;

typedef struct conversion {
    const request *request;
    const char *input, *output;
    tensor_selection selected;
    dtype_choice choice;
    size_t warning_count;
    kept_warning warnings[MOST_WARNINGS]; /* at most one of each kind */
} conversion;

/* Keeps each warning that it is given, with its advice. */
warner warner_of(conversion *c);

/* Gives the warnings that hold for every format, and fails if the output, of `size` bytes, must not be started. */
bool check_before_writing(conversion *c, size_t tensor_count, uint64_t size, tongs_error *error);
/* Fails if the output, which is complete, must not get its name. */
bool check_before_publishing(const conversion *c, tongs_error *error);

/* `infinities` has the number in each row's cast copy. Warns of the rows that had fewer before. */
bool warn_of_overflow(conversion *c, const uint64_t *infinities, tongs_error *error);

/* Says the warnings on standard error, with and without --json. */
void say_warnings(const conversion *c);

/* The JSON object, as far as the fields that every format has; the caller adds its own and closes it. */
void begin_report_json(sink *out, const conversion *c, size_t tensors, uint64_t bytes, const unlisted_arrays *unlisted);
/* "wrote 7 tensors, 4.4 KiB, to PATH", without the end of the line. */
void put_what_was_written(sink *out, const conversion *c, size_t tensors, uint64_t data_size);

#endif
