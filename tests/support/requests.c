#include "requests.h"

#include "checks.h"

void *requests_allocate(void *user, size_t size) {
    requests *r = user;
    void *block = r->grant(r, ALLOCATION) ? heap_allocator(&r->heap)->allocate(&r->heap, size) : NULL;
    if (r->budget == NULL) {
        assert_int_equal(size, sizeof *r->budget);
        r->budget = block;
    }
    return block;
}

void requests_release(void *user, void *block, size_t size) {
    requests *r = user;
    heap_allocator(&r->heap)->release(&r->heap, block, size);
}

bool requests_read(void *user, uint64_t offset, void *into, size_t size) {
    requests *r = user;
    memcpy(into, r->bytes.data + offset, size);
    return r->grant(r, READ);
}

bool requests_charge(void *user, uint64_t examined) {
    (void)examined;
    requests *r = user;
    r->budget->next_progress = 0;
    return r->grant(r, CHARGE);
}
