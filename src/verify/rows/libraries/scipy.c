/* SciPy's one class of sparse matrices that does not load plainly. */
#include "verify/rows/libraries.h"

/* Loading it joins an older state's `row` and `col`, in the file's own dict. */
static const type coordinates_type = {"a coo_matrix", .state = OWNED_ATTRIBUTES(OTHER_NAMES(INERT))};

const row scipy_rows[] = {
    {"scipy.sparse._coo scipy.sparse.coo", "coo_matrix", &guarded_type, .instantiation = BARE_CALL(&coordinates_type)},
    LAST_ROW,
};
