/* Written by tools/list_library_classes.py from scipy 1.18.1. */
#include "verify/rows/surveyed.h"

/* clang-format off */


const row surveyed_scipy_rows[] = {
    {"scipy.sparse._bsr scipy.sparse.bsr",
     "_bsr_base bsr_array bsr_matrix", LEAF},
    {"scipy.sparse._coo scipy.sparse.coo",
     "_coo_base coo_array", LEAF},
    {"scipy.sparse._csc scipy.sparse.csc",
     "_csc_base csc_array csc_matrix", LEAF},
    {"scipy.sparse._csr scipy.sparse.csr",
     "_csr_base csr_array csr_matrix", LEAF},
    {"scipy.sparse._dia scipy.sparse.dia",
     "_dia_base dia_array dia_matrix", LEAF},
    {"scipy.sparse._lil scipy.sparse.lil",
     "_lil_base lil_array lil_matrix", LEAF},
    LAST_ROW,
};

/* clang-format on */
