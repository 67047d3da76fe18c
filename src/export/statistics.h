/* The range and the mean of a tensor's values. */
#ifndef TONGS_EXPORT_STATISTICS_H
#define TONGS_EXPORT_STATISTICS_H

#include "export/dense_copy.h"
#include "export/elements.h"

/* Start one as all zeros. The range and the sum are of the finite values, and a complex tensor has neither. */
typedef struct statistics {
    uint64_t count, nans, infinities;
    long double sum;
    double least, greatest;           /* of reals */
    uint64_t least_key, greatest_key; /* of integers, made to rise as the integers do */
} statistics;

/* The dtype in which statistics_add takes each tensor. */
extern const dtype_choice working_choice;

/* Adds whole elements of the tensor's dense copy. Returns what that cost, in a document's steps. */
uint64_t statistics_add(statistics *s, const tongs_tensor *tensor, const void *data, size_t size);

typedef enum statistic { STAT_MIN, STAT_MAX, STAT_MEAN, STAT_NAN, STAT_INF } statistic;

/* For a table, with a few digits, or "-" if there is none. */
void put_statistic(sink *out, const statistics *s, const tongs_tensor *tensor, statistic which);
/* An object, or null for a tensor without data or without numbers. */
void put_statistics_json(sink *out, const statistics *s, const tongs_tensor *tensor);

/* Four significant digits. */
void put_rounded(sink *out, double number);

#endif
