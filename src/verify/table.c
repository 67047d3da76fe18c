#include "verify/table.h"

#include "verify/rows/libraries.h"

const row *const table_families[] = {torch_rows,  python_rows,      numpy_rows,  stock_layer_rows,
                                     layer_rows,  activation_rows,  script_rows, joblib_rows,
                                     random_rows, distributed_rows, NULL};

enum { STEPS_PER_ROW = 2 };

/* Gives the list's last, empty row if no other is the global's. */
static const row *search(const row *rows, span module, span name) {
    const char *lacking = NULL; /* neighbours mostly have the same modules, which need be searched only once */
    for (; rows->modules != NULL; rows++) {
        if (rows->modules == lacking || !span_among(module, rows->modules))
            lacking = rows->modules;
        else if (span_among(name, rows->names))
            break;
    }
    return rows;
}

static const row *find_in(const row *rows, span module, span name) {
    const row *r = search(rows, module, name);
    return r->modules != NULL ? r : NULL;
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
        if (lists[i] == NULL) continue;
        const row *r = search(lists[i], module, name);
        *steps += (uint64_t)(r - lists[i]) * STEPS_PER_ROW;
        if (r->modules == NULL) continue;
        *owner = l;
        return r;
    }
    return NULL;
}
