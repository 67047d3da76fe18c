#include "verify/table.h"

#include "verify/rows/libraries.h"

const row *const table_families[] = {torch_rows,  python_rows,      numpy_rows,  stock_layer_rows,
                                     layer_rows,  activation_rows,  script_rows, joblib_rows,
                                     random_rows, distributed_rows, NULL};

enum { STEPS_PER_ROW = 2 };

static bool is_row_of(const row *r, span module, span name) {
    return span_among(module, r->modules) && span_among(name, r->names);
}

static const row *find_in(const row *rows, span module, span name) {
    for (const row *r = rows; r->modules != NULL; r++)
        if (is_row_of(r, module, name)) return r;
    return NULL;
}

const row *table_find(dialect d, span module, span name) {
    const row *found = d == DIALECT_EARLY_SCRIPT ? find_in(early_script_rows, module, name) : NULL;
    for (const row *const *family = table_families; *family != NULL && found == NULL; family++)
        found = find_in(*family, module, name);
    return found;
}

const row *table_find_in_libraries(span module, span name, const library **owner, uint64_t *steps) {
    span rest = module, package = span_cut(&rest, '.');
    const library *l = libraries;
    while (l->name != NULL && !span_among(package, l->packages)) l++;
    const row *const lists[] = {l->reviewed, l->surveyed};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const row *r = lists[i]; r != NULL && r->modules != NULL; r++) {
            *steps += STEPS_PER_ROW;
            if (!is_row_of(r, module, name)) continue;
            *owner = l;
            return r;
        }
    }
    return NULL;
}
