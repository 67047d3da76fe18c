#include "python/memo.h"

typedef struct memo_slot {
    uint64_t identity;
    made entry;
} memo_slot;

/* Identities are addresses, which a file cannot choose, so the hash needs no key. */
static memo_slot *slot_for(const memo *m, uint64_t identity) {
    size_t mask = m->capacity - 1, i = (size_t)(identity * 0x9E3779B97F4A7C15U >> 32) & mask;
    while (m->slots[i].identity != 0 && m->slots[i].identity != identity) i = (i + 1) & mask;
    return &m->slots[i];
}

const made *memo_find(const memo *m, uint64_t identity) {
    const memo_slot *slot = m->capacity > 0 && identity != 0 ? slot_for(m, identity) : NULL;
    return slot != NULL && slot->identity != 0 ? &slot->entry : NULL;
}

static bool grow(memo *m, meter *cost) {
    memo larger = {.count = m->count, .capacity = m->capacity > 0 ? 2 * m->capacity : 256};
    uint64_t added = (uint64_t)(larger.capacity - m->capacity) * sizeof *larger.slots;
    if (!meter_charge(cost, added, larger.capacity) || !meter_borrow(cost, added)) return false;
    larger.slots = PyMem_Calloc(larger.capacity, sizeof *larger.slots);
    if (larger.slots == NULL) {
        PyErr_NoMemory();
        return false;
    }
    for (size_t i = 0; i < m->capacity; i++)
        if (m->slots[i].identity != 0) *slot_for(&larger, m->slots[i].identity) = m->slots[i];
    PyMem_Free(m->slots);
    *m = larger;
    return true;
}

bool memo_put(memo *m, meter *cost, uint64_t identity, made entry) {
    if (m->count >= m->capacity / 4 * 3 && !grow(m, cost)) return false;
    memo_slot *slot = slot_for(m, identity);
    PyObject *old = slot->entry.object;
    m->count += old == NULL;
    Py_INCREF(entry.object);
    *slot = (memo_slot){identity, entry};
    Py_XDECREF(old);
    return true;
}

void memo_free(memo *m) {
    for (size_t i = 0; i < m->capacity; i++) Py_XDECREF(m->slots[i].entry.object);
    PyMem_Free(m->slots);
}
