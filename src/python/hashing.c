#include "python/hashing.h"

#include <time.h>

enum {
    UNTIMED_WEIGHT = 64,  /* of the keys that go in between two readings of the clock */
    FEW_COMPARISONS = 64, /* so many are not worth a reading, and are charged as if they all took place */
    COMPARISONS_PER_STEP = 4,
    NANOSECONDS_PER_STEP = 10 /* keys that collide take no memory, and so could use every step that the file has */
};

static uint64_t nanoseconds_of_this_thread(void) {
    struct timespec used = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (uint64_t)used.tv_sec * 1000000000U + (uint64_t)used.tv_nsec;
}

/* Puts the real cause in the place of the budget's own, if keys have used up the work. */
static bool blame_keys(void) {
    return refuse(TONGS_E_LIMIT, "the keys of a dict or set collide, or are too large to hash; raise --max-work");
}

static bool charge_keys(meter *cost, uint64_t steps) {
    return tongs_document_charge(cost->document, steps, NULL) == TONGS_OK || blame_keys();
}

static bool refuse_key(void) {
    if (!PyErr_ExceptionMatches(PyExc_TypeError) && !PyErr_ExceptionMatches(PyExc_RuntimeError)) return false;
    PyErr_Clear();
    return refuse(TONGS_E_UNSUPPORTED, "a key of a dict or set cannot be hashed or compared in Python");
}

static inline bool insert(PyObject *collection, const made *item, bool is_dict) {
    int status = !is_dict                        ? PySet_Add(collection, item[0].object)
                 : PyDict_CheckExact(collection) ? PyDict_SetItem(collection, item[0].object, item[1].object)
                                                 : PyObject_SetItem(collection, item[0].object, item[1].object);
    return status == 0 || refuse_key();
}

/* Adds the steps that it took to `*weight`. */
static bool fill_timed(PyObject *collection, bool is_dict, const made *items, size_t count, meter *cost,
                       uint64_t *weight) {
    for (size_t i = 0; i < count;) {
        uint64_t start = nanoseconds_of_this_thread();
        for (uint64_t untimed = 0; i < count && untimed < UNTIMED_WEIGHT; i += is_dict ? 2 : 1) {
            if (!insert(collection, &items[i], is_dict)) return false;
            untimed += items[i].weight;
        }
        uint64_t steps = (nanoseconds_of_this_thread() - start) / NANOSECONDS_PER_STEP;
        *weight += steps;
        /* The clock is stopped, since the time of a signal handler or the collector is not the file's doing. */
        if (!charge_keys(cost, steps) || PyErr_CheckSignals() < 0) return false;
    }
    return true;
}

bool fill_hashed(PyObject *collection, const made *items, size_t count, meter *cost, uint64_t *weight) {
    bool is_dict = PyDict_CheckExact(collection) || PyDict_Check(collection);
    size_t width = is_dict ? 2 : 1, keys = count / width;
    /* Two texts are compared only if their hashes are equal, which a file cannot arrange for more than a few. */
    uint64_t total = 0, colliding = 0;
    for (size_t i = 0; i < count; i += width) {
        if (items[i].weight == MOST_WEIGHT) return blame_keys();
        total += items[i].weight;
        colliding += items[i].kind != TONGS_TEXT;
    }
    *weight = total;
    if (total > UNTIMED_WEIGHT || total * colliding > FEW_COMPARISONS)
        return charge_keys(cost, total) && fill_timed(collection, is_dict, items, count, cost, weight);
    *weight += total * colliding;
    if (!meter_charge(cost, 0, total + total * colliding / COMPARISONS_PER_STEP)) return false;
    for (size_t i = 0; i < keys; i++)
        if (!insert(collection, &items[i * width], is_dict)) return false;
    return true;
}
