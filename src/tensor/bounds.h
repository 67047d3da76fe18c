/* Where a slice lies in its storage, and a tensor in its slice. These functions only do sums, so that `./dev prove` can
 * hold them to their contracts, which are the comments that start with `@`. */
#ifndef TONGS_TENSOR_BOUNDS_H
#define TONGS_TENSOR_BOUNDS_H

#include <stddef.h>

#include "base/checked.h"

typedef struct byte_range {
    uint64_t offset, size;
} byte_range;

/* Narrows a range to its elements from `start` to `stop`, which are `unit` bytes each. */
/*@ requires \valid(range) && unit > 0 && range->offset + range->size <= UINT64_MAX;
    assigns *range;
    ensures \result <==> start <= stop && stop * unit <= \old(range->size);
    ensures \result ==> range->offset == \old(range->offset) + start * unit && range->size == (stop - start) * unit;
    ensures inside: \old(range->offset) <= range->offset &&
                    range->offset + range->size <= \old(range->offset + range->size); */
static inline bool range_narrow(byte_range *range, uint64_t unit, uint64_t start, uint64_t stop) {
    if (start > stop || stop > range->size / unit) return false;
    /*@ assert start * unit <= stop * unit <= range->size; */
    range->offset += start * unit;
    range->size = (stop - start) * unit;
    return true;
}

/* Nothing is said of `chosen`, so what is proved of the element with that index holds for every element. Each of the
 * others speaks of the dimensions from `i` to `rank`, in integers that cannot wrap. */
/*@ axiomatic any_element { logic integer chosen(integer dimension); }
    predicate has_chosen(uint64_t *shape, integer i, integer rank) =
        \forall integer k; i <= k < rank ==> 0 <= chosen(k) < shape[k];
    logic integer position(uint64_t *strides, integer i, integer rank) =
        i >= rank ? 0 : chosen(i) * strides[i] + position(strides, i + 1, rank);
    logic integer elements(uint64_t *shape, integer i, integer rank) =
        i >= rank ? 1 : shape[i] * elements(shape, i + 1, rank);
    predicate is_filled(uint64_t *shape, integer i, integer rank) =
        \forall integer k; i <= k < rank ==> shape[k] > 0; */

/*@ requires \valid_read(numbers + (0 .. count - 1));
    assigns \nothing;
    ensures \result <==> \forall integer k; 0 <= k < count ==> numbers[k] <= INT64_MAX; */
static inline bool all_fit_int64(const uint64_t *numbers, size_t count) {
    /*@ loop invariant 0 <= i <= count && \forall integer k; 0 <= k < i ==> numbers[k] <= INT64_MAX;
        loop assigns i;
        loop variant count - i; */
    for (size_t i = 0; i < count; i++)
        if (numbers[i] > INT64_MAX) return false;
    return true;
}

/* It saturates. */
/*@ requires \valid_read(shape + (0 .. rank - 1));
    assigns \nothing;
    ensures \result == saturated(elements(shape, 0, rank));
    ensures \result > 0 <==> is_filled(shape, 0, rank); */
static inline uint64_t count_elements(const uint64_t *shape, size_t rank) {
    uint64_t count = 1;
    /*@ loop invariant 0 <= i <= rank && count == saturated(elements(shape, i, rank));
        loop invariant count > 0 <==> is_filled(shape, i, rank);
        loop assigns i, count;
        loop variant i; */
    for (size_t i = rank; i > 0; i--) count = saturating_multiply(count, shape[i - 1]);
    return count;
}

/* How many elements lie from the first to the furthest, both included. It saturates. */
/*@ requires \valid_read(shape + (0 .. rank - 1)) && \valid_read(strides + (0 .. rank - 1));
    requires is_filled(shape, 0, rank);
    assigns \nothing;
    ensures has_chosen(shape, 0, rank) && \result < UINT64_MAX ==> 0 <= position(strides, 0, rank) < \result; */
static inline uint64_t count_spanned(const uint64_t *shape, const uint64_t *strides, size_t rank) {
    uint64_t count = 1; /* the first */
    /*@ loop invariant 0 <= i <= rank;
        loop invariant has_chosen(shape, 0, rank) && count < UINT64_MAX ==> 0 <= position(strides, i, rank) < count;
        loop assigns i, count;
        loop variant i; */
    for (size_t i = rank; i > 0; i--)
        count = saturating_add(count, saturating_multiply(shape[i - 1] - 1, strides[i - 1]));
    return count;
}

/* Where `packing` elements share each `unit` bytes: how many bytes hold the first `count` elements. */
/*@ logic integer bytes_for(integer count, integer packing, integer unit) = (count + packing - 1) / packing * unit;
    lemma fewer_units: \forall integer a, b, packing; 0 <= a <= b && packing > 0 ==> a / packing <= b / packing; */

/* It saturates. */
/*@ requires count <= INT64_MAX && packing > 0;
    assigns \nothing;
    ensures \result == saturated(bytes_for(count, packing, unit));
    ensures \forall integer n; 0 <= n <= count ==> bytes_for(n, packing, unit) <= bytes_for(count, packing, unit); */
static inline uint64_t count_bytes(uint64_t count, unsigned packing, uint64_t unit) {
    return saturating_multiply(packing == 1 ? count : (count + packing - 1) / packing, unit);
}

/* A tensor's numbers. `first` counts units, and the strides count elements. */
typedef struct tensor_layout {
    const uint64_t *shape, *strides;
    size_t rank;
    uint64_t first, unit;
    unsigned packing;
} tensor_layout;

typedef enum bounds_fault {
    BOUNDS_HOLD,
    DIMENSION_OVERFLOWS,
    COUNT_OVERFLOWS,
    OFFSET_OVERFLOWS,
    END_OVERFLOWS,
    END_OUTSIDE
} bounds_fault;

/* In bytes: where the first element starts, the size of a dense copy, and where the furthest element ends. */
typedef struct tensor_bounds {
    bounds_fault fault;
    uint64_t offset, size, end;
} tensor_bounds;

/* Measures a tensor and, if it `is_stored`, holds it to a slice of `room` bytes. */
/*@ requires \valid_read(t.shape + (0 .. t.rank - 1)) && \valid_read(t.strides + (0 .. t.rank - 1)) && t.packing > 0;
    assigns \nothing;
    ensures exact: \result.fault == BOUNDS_HOLD ==>
        \result.offset == t.first * t.unit &&
        \result.size == bytes_for(elements(t.shape, 0, t.rank), t.packing, t.unit);
    ensures small: \result.fault == BOUNDS_HOLD ==>
        \result.offset <= INT64_MAX && \result.size <= INT64_MAX && \result.end <= INT64_MAX &&
        elements(t.shape, 0, t.rank) <= INT64_MAX &&
        \forall integer k; 0 <= k < t.rank ==> t.shape[k] <= INT64_MAX && t.strides[k] <= INT64_MAX;
    ensures inside: \result.fault == BOUNDS_HOLD && is_stored && has_chosen(t.shape, 0, t.rank) ==>
        0 <= position(t.strides, 0, t.rank) &&
        \result.offset + bytes_for(position(t.strides, 0, t.rank) + 1, t.packing, t.unit) <= \result.end <= room; */
static inline tensor_bounds bounds_of_tensor(tensor_layout t, bool is_stored, uint64_t room) {
    if (!all_fit_int64(t.shape, t.rank) || !all_fit_int64(t.strides, t.rank))
        return (tensor_bounds){.fault = DIMENSION_OVERFLOWS};
    uint64_t count = count_elements(t.shape, t.rank);
    if (count > INT64_MAX) return (tensor_bounds){.fault = COUNT_OVERFLOWS};
    uint64_t size = count_bytes(count, t.packing, t.unit);
    if (size > INT64_MAX) return (tensor_bounds){.fault = COUNT_OVERFLOWS};
    uint64_t offset = saturating_multiply(t.first, t.unit);
    if (offset > INT64_MAX) return (tensor_bounds){.fault = OFFSET_OVERFLOWS};
    if (!is_stored || count == 0) return (tensor_bounds){BOUNDS_HOLD, offset, size, offset};

    uint64_t spanned = count_spanned(t.shape, t.strides, t.rank);
    if (spanned > INT64_MAX) return (tensor_bounds){.fault = END_OVERFLOWS};
    uint64_t end = saturating_add(offset, count_bytes(spanned, t.packing, t.unit));
    if (end > INT64_MAX) return (tensor_bounds){.fault = END_OVERFLOWS};
    if (end > room) return (tensor_bounds){END_OUTSIDE, offset, size, end};
    return (tensor_bounds){BOUNDS_HOLD, offset, size, end};
}

#endif
