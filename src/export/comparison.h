/* How the tensors of two documents differ. */
#ifndef TONGS_EXPORT_COMPARISON_H
#define TONGS_EXPORT_COMPARISON_H

#include "export/selection.h"

/* The tensors of one name. Either may be NULL. */
typedef struct tensor_pair {
    tongs_text name;
    const tongs_tensor *tensors[2];
    uint64_t differing;  /* elements beyond the tolerance; bytes, for a dtype that holds no numbers */
    uint64_t not_finite; /* those of them whose difference is NaN or infinite */
    double largest;      /* of the finite differences, within the tolerance or not */
} tensor_pair;

typedef struct comparison {
    const char *paths[2];
    tensor_pair *pairs; /* those of the first document in its order, and then the rest of the second's */
    size_t count;
} comparison;

/* Pairs the tensors by name. Free the pairs with free(). */
bool comparison_pair_up(comparison *c, const tensor_selection sides[2], tongs_error *error);

/* Whether there are values to compare: both have data of one shape, in dtypes that are equal or both hold numbers. */
bool pair_has_values(const tensor_pair *pair);
/* Compares the next `count` elements of each, which were read as working_dtype says. NaN is equal to NaN.
 * Returns what that cost, in a document's steps. */
uint64_t pair_compare(tensor_pair *pair, const void *const pieces[2], size_t count, double tolerance);

size_t count_different(const comparison *c);

void write_comparison_text(sink *out, const comparison *c);
void write_comparison_json(sink *out, const comparison *c);

#endif
