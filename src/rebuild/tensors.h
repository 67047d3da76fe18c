/* Storages and tensors as values. Makers give no value, with the error, on failure. */
#ifndef TONGS_REBUILD_TENSORS_H
#define TONGS_REBUILD_TENSORS_H

#include "rebuild/objects.h"

/* The heap takes over the caller's reference to `storage`, which may be NULL from a maker that failed.
 * `device` is text, or no value for "cpu". */
value storage_value(heap *h, tongs_storage *storage, tongs_dtype dtype, value device, tongs_error *error);
/* A new root of all the elements in `bytes`. */
value storage_over(heap *h, extent bytes, tongs_dtype dtype, bool big_endian, tongs_error *error);
/* A root for which the file holds no bytes. Tensors can be made on it, and cannot be read. */
value lost_storage(heap *h, tongs_dtype dtype, uint64_t count, tongs_error *error);
/* A tensor itself, or a storage seen as one dimension. */
NOINLINE const tongs_tensor *view_of(heap *h, value tensor_or_storage, tongs_error *error);

/* `storage` is a storage's value, or None for a meta tensor. */
value tensor_value(heap *h, value storage, const geometry *g, tongs_error *error);
/* One without data. */
value meta_tensor(heap *h, tongs_dtype dtype, value sizes, value strides, tongs_error *error);
/* One of no elements. */
value empty_tensor(heap *h, tongs_dtype dtype, tongs_error *error);
/* A dense one of Python numbers. */
value tensor_of_numbers(heap *h, tongs_dtype dtype, values numbers, const uint64_t *shape, size_t rank,
                        tongs_error *error);
/* A second value with a view of its own, which may then be changed. */
object *tensor_copy(heap *h, value tensor, tongs_error *error);
/* Whether it is a tensor or a Parameter with data, and without attributes. */
bool is_plain_tensor(value v);
/* A copy that needs nothing of the other heap in which such a tensor lives. It takes over the reference to `storage`,
 * which has the same bytes as the tensor's own, or is NULL from a maker that failed. */
value tensor_moved(heap *h, value plain_tensor, tongs_storage *storage, tongs_error *error);

/* A tuple, list or torch.Size of sizes or strides, copied into the heap. */
const uint64_t *read_dimensions(heap *h, value sequence, size_t *rank, tongs_error *error);
/* From (storage, offset, size, stride), with the storage's dtype unless `dtype` is given. */
value tensor_from_arguments(heap *h, const value arguments[4], const tongs_dtype *dtype, tongs_error *error);
/* Before PyTorch 0.4 a tensor without dimensions was empty, and needed no storage. */
value early_tensor_from_arguments(heap *h, const value arguments[4], tongs_dtype fallback, tongs_error *error);

/* torch.float32, and the like. */
bool dtype_of_global(value v, tongs_dtype *dtype);
/* torch.FloatStorage, and the like. PyTorch goes by the name alone, and so does this. */
bool dtype_of_storage_class(span name, tongs_dtype *dtype);

/* torch.FloatTensor, and the like. */
bool dtype_of_tensor_class(span name, tongs_dtype *dtype);

/* Sets `requires_grad` on a tensor that has just been made. Any hooks are kept as its attribute `_backward_hooks`. */
bool tensor_finish(site *at, object *tensor, value requires_grad, value hooks);
/* Marks a tensor that has just been made as a Parameter. */
void tensor_make_parameter(object *tensor);

#endif
