#include "verify/table.h"

#include "verify/rows/rows.h"

const row *const table_families[] = {torch_rows,  python_rows,      numpy_rows,  stock_layer_rows,
                                     layer_rows,  activation_rows,  script_rows, joblib_rows,
                                     random_rows, distributed_rows, NULL};

static const row *find_in(const row *rows, span module, span name) {
    for (const row *r = rows; r->modules != NULL; r++)
        if (span_among(module, r->modules) && span_among(name, r->names)) return r;
    return NULL;
}

const row *table_find(dialect d, span module, span name) {
    const row *found = d == DIALECT_EARLY_SCRIPT ? find_in(early_script_rows, module, name) : NULL;
    for (const row *const *family = table_families; *family != NULL && found == NULL; family++)
        found = find_in(*family, module, name);
    return found;
}
