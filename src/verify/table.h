/* The table of understood globals. */
#ifndef TONGS_VERIFY_TABLE_H
#define TONGS_VERIFY_TABLE_H

#include "verify/rows/libraries.h"

/* Each list of rows, and then NULL. */
extern const row *const table_families[];

/* The row of a global, or NULL. */
const row *table_find(dialect d, span module, span name);

/* The row that a library has for a global, or NULL. Sets `owner` if there is one, and adds the steps that the
 * search took. */
const row *table_find_in_libraries(span module, span name, const library **owner, uint64_t *steps);

#endif
