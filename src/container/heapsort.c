#include "container/heapsort.h"

/* Puts `item` into the heap, whose place `at` is vacant. */
static void sift_down(void **heap, size_t count, size_t at, void *item, precedes *before) {
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count && before(heap[child], heap[child + 1])) child++;
        if (!before(item, heap[child])) break;
        heap[at] = heap[child];
    }
    heap[at] = item;
}

void sort_pointers(void **items, size_t count, precedes *before) {
    for (size_t i = count / 2; i-- > 0;) sift_down(items, count, i, items[i], before);
    while (count-- > 1) {
        void *last = items[count];
        items[count] = items[0];
        sift_down(items, count, 0, last, before);
    }
}
