/* Written by tools/list_library_classes.py from scipy 1.18.1. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_scipy_sparse_private_base[] =
    "_add_dense _add_sparse _ascontainer _asfptype _broadcast_to _comparison _container _divide _get_index_dtype "
    "_getcol _getmaxprint _getnnz _getrow _imag _matmul_dispatch _matmul_multivector _matmul_sparse _matmul_vector "
    "_maximum_minimum _mul_scalar _process_toarray_args _real _rmatmul_dispatch _rsub_dense _setdiag _sub_dense "
    "_sub_sparse asformat astype conj conjugate copy count_nonzero diagonal dot maximum mean minimum multiply "
    "nonzero power reshape resize setdiag sum toarray tobsr tocoo tocsc tocsr todense todia todok tolil trace "
    "transpose";
static const char in_scipy_sparse_private_bsr[] =
    "_add_dense _binopt _broadcast_to _getnnz _matmul_multivector _matmul_sparse _matmul_vector _with_data "
    "check_format count_nonzero diagonal eliminate_zeros prune sort_indices sum_duplicates toarray tobsr tocoo "
    "tocsc tocsr transpose";
static const char in_scipy_sparse_private_compressed[] =
    "_add_dense _add_sparse _binopt _broadcast_to _divide_sparse _get_arrayXarray _get_columnXarray _get_intXint "
    "_get_sliceXslice _get_submatrix _getnnz _insert_many _major_index_fancy _major_slice _matmul_multivector "
    "_matmul_sparse _matmul_vector _minor_index_fancy _minor_reduce _minor_slice _multiply_2d_with_broadcasting "
    "_prepare_indices _scalar_binopt _set_arrayXarray _set_arrayXarray_sparse _set_intXint _set_many _setdiag "
    "_sub_sparse _with_data _zero_many check_format count_nonzero diagonal eliminate_zeros prune resize "
    "sort_indices sorted_indices sum sum_duplicates toarray tocoo";
static const char in_scipy_sparse_private_coo[] =
    "_add_dense _add_sparse _argminmax_axis_nd _broadcast_to _check _coo_to_compressed _dense_dot _dense_tensordot "
    "_getnnz _matmul_dispatch _matmul_multivector _matmul_sparse _matmul_vector _min_or_max_axis_nd "
    "_rmatmul_dispatch _setdiag _sparse_dot _sparse_tensordot _sub_sparse _sum_duplicates _sum_nd _with_data "
    "_zero_many count_nonzero diagonal dot eliminate_zeros reshape resize sum_duplicates tensordot toarray tocoo "
    "tocsc tocsr todia todok transpose";
static const char in_scipy_sparse_private_csc[] =
    "_get_arrayXint _get_arrayXslice _get_intXarray _get_intXslice _get_sliceXarray _get_sliceXint _getcol _getrow "
    "_swap nonzero tocsc tocsr transpose";
static const char in_scipy_sparse_private_csr[] =
    "_get_array _get_arrayXint _get_arrayXslice _get_int _get_intXarray _get_intXslice _get_slice _get_sliceXarray "
    "_get_sliceXint _getcol _getrow _set_array _set_int _swap tobsr tocoo tocsc tocsr tolil transpose";
static const char in_scipy_sparse_private_data[] =
    "_argminmax _argminmax_axis _deduped_data _imag _min_or_max _min_or_max_axis _mul_scalar _real arcsin arcsinh "
    "arctan arctanh argmax argmin astype ceil conjugate copy deg2rad expm1 floor log1p max min nanmax nanmin power "
    "rad2deg rint sign sin sinh sqrt tan tanh trunc";
static const char in_scipy_sparse_private_dia[] =
    "_add_sparse _data_mask _getnnz _matmul_multivector _matmul_sparse _matmul_vector _mul_scalar _setdiag "
    "_sub_sparse _with_data count_nonzero diagonal multiply resize sum tocsr todia transpose";
static const char in_scipy_sparse_private_index[] =
    "_get_array _get_arrayXarray _get_arrayXint _get_arrayXslice _get_columnXarray _get_int _get_intXarray "
    "_get_intXint _get_intXslice _get_slice _get_sliceXarray _get_sliceXint _get_sliceXslice _getcol _getrow "
    "_set_array _set_arrayXarray _set_arrayXarray_sparse _set_int _set_intXint";
static const char in_scipy_sparse_private_lil[] =
    "_get_arrayXarray _get_arrayXint _get_arrayXslice _get_columnXarray _get_intXarray _get_intXint _get_intXslice "
    "_get_row_ranges _get_sliceXarray _get_sliceXint _get_sliceXslice _getnnz _mul_scalar _set_arrayXarray "
    "_set_arrayXarray_sparse _set_intXint copy count_nonzero getrow getrowview reshape resize toarray tocsr tolil "
    "transpose";
static const char in_scipy_sparse_private_matrix[] =
    "asfptype getH get_shape getcol getformat getmaxprint getnnz getrow set_shape todense";

const row surveyed_scipy_rows[] = {
    {"scipy.sparse._bsr scipy.sparse.bsr",
     "_bsr_base bsr_array bsr_matrix",
     PLAIN(in_scipy_sparse_private_base, in_scipy_sparse_private_bsr, in_scipy_sparse_private_compressed,
           in_scipy_sparse_private_data, in_scipy_sparse_private_index, in_scipy_sparse_private_matrix,
           NULL)},
    {"scipy.sparse._coo scipy.sparse.coo",
     "_coo_base coo_array",
     PLAIN(in_scipy_sparse_private_base, in_scipy_sparse_private_coo, in_scipy_sparse_private_data, NULL)},
    {"scipy.sparse._csc scipy.sparse.csc",
     "_csc_base csc_array csc_matrix",
     PLAIN(in_scipy_sparse_private_base, in_scipy_sparse_private_compressed, in_scipy_sparse_private_csc,
           in_scipy_sparse_private_data, in_scipy_sparse_private_index, in_scipy_sparse_private_matrix,
           NULL)},
    {"scipy.sparse._csr scipy.sparse.csr",
     "_csr_base csr_array csr_matrix",
     PLAIN(in_scipy_sparse_private_base, in_scipy_sparse_private_compressed, in_scipy_sparse_private_csr,
           in_scipy_sparse_private_data, in_scipy_sparse_private_index, in_scipy_sparse_private_matrix,
           NULL)},
    {"scipy.sparse._dia scipy.sparse.dia",
     "_dia_base dia_array dia_matrix",
     PLAIN(in_scipy_sparse_private_base, in_scipy_sparse_private_data, in_scipy_sparse_private_dia,
           in_scipy_sparse_private_matrix, NULL)},
    {"scipy.sparse._lil scipy.sparse.lil",
     "_lil_base lil_array lil_matrix",
     PLAIN(in_scipy_sparse_private_base, in_scipy_sparse_private_index, in_scipy_sparse_private_lil,
           in_scipy_sparse_private_matrix, NULL)},
    LAST_ROW,
};

/* clang-format on */
