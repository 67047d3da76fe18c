/* Scans under a policy, and what their reports say. The results live as those of checks.h do. */
#ifndef TONGS_SUPPORT_JUDGING_H
#define TONGS_SUPPORT_JUDGING_H

#include "checks.h"

/* As pickled_around, but '~text' is a string of Python 2, and '`opcodes' stands for those very bytes. */
span pickled_with_marks(const char *notation, span inserted);

/* `lines` is the text of a policy. */
const tongs_report *scanned_under(const char *lines, span file);
/* The rule of each finding in turn, with spaces between them. */
const char *rules_of(const tongs_report *report);

/* Each example is put into a zip_checkpoint, and may have marks. Its `?` is a pickle of PAYLOAD. */
span checkpoint_of(const char *notation);
/* `wanted` is as for check_report_at. */
void check_under(const char *lines, const example *examples, size_t count);

#define check_all_under(policy, ...) check_under(policy, ARRAY_AND_COUNT(example, __VA_ARGS__))

#endif
