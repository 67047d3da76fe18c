/* Sorting in place. qsort may allocate outside the budget, or take quadratic time on an order that a file chose. */
#ifndef TONGS_CONTAINER_HEAPSORT_H
#define TONGS_CONTAINER_HEAPSORT_H

#include <stdbool.h>
#include <stddef.h>

typedef bool precedes(const void *a, const void *b);

void sort_pointers(void **items, size_t count, precedes *before);

#endif
