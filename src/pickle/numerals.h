/* Numbers written as text, in Python's grammar and in any locale. */
#ifndef TONGS_PICKLE_NUMERALS_H
#define TONGS_PICKLE_NUMERALS_H

#include "pickle/value.h"

/* As int(text, base), where `base` is 0, 8 or 10. Text that is no integer is TONGS_E_MALFORMED; more decimal digits
 * than CPython takes by default are TONGS_E_UNSUPPORTED. */
value parse_integer(heap *h, span text, unsigned base, tongs_error *error);

/* As float(text). `*plain` says whether it had no spaces or underscores, and did not overflow. */
bool parse_float(span text, double *number, bool *plain);

#endif
