/* The table of understood globals. */
#ifndef TONGS_VERIFY_TABLE_H
#define TONGS_VERIFY_TABLE_H

#include "verify/schema.h"

/* Each list of rows, and then NULL. */
extern const row *const table_families[];

/* The row of a global, or NULL. */
const row *table_find(dialect d, span module, span name);

#endif
