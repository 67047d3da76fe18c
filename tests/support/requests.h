/* Puts each allocation, read and charge of a call to a test, which may refuse it. */
#ifndef TONGS_TESTS_REQUESTS_H
#define TONGS_TESTS_REQUESTS_H

#include "base/budget.h"
#include "heap.h"

typedef enum request { ALLOCATION, READ, CHARGE } request;

/* Make it the first member of the test's own struct, and that the `user` of the allocator, reader and options. */
typedef struct requests {
    bool (*grant)(void *user, request kind);
    span bytes; /* what requests_read gives */
    test_heap heap;
    budget *budget; /* the first block of a call */
} requests;

void *requests_allocate(void *user, size_t size);
void requests_release(void *user, void *block, size_t size);
bool requests_read(void *user, uint64_t offset, void *into, size_t size);
/* For on_progress. It makes the budget ask again at its very next charge. */
bool requests_charge(void *user, uint64_t examined);

#endif
