#include "python/hashing.h"

#include <time.h>

enum {
    NANOSECONDS_PER_STEP = 10,  /* as the library counts */
    STEPS_EARNED_PER_KEY = 512, /* far more than an honest key takes on a slow machine */
    UNTIMED_WEIGHT = 64         /* keys that weigh no more than this together are cheap even if they all collide */
};

static uint64_t steps_of_this_thread(void) {
    struct timespec used = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return ((uint64_t)used.tv_sec * 1000000000U + (uint64_t)used.tv_nsec) / NANOSECONDS_PER_STEP;
}

static bool spend_work(uint64_t *work_left, uint64_t steps) {
    if (steps > *work_left)
        return refuse(TONGS_E_LIMIT, "the keys of a dict or set collide, or are too large to hash; raise --max-work");
    *work_left -= steps;
    return true;
}

static bool insert(PyObject *collection, const made *item, bool is_dict) {
    if ((is_dict ? PyDict_SetItem(collection, item[0].object, item[1].object) : PySet_Add(collection, item->object)) ==
        0)
        return true;
    if (!PyErr_ExceptionMatches(PyExc_TypeError) && !PyErr_ExceptionMatches(PyExc_RuntimeError)) return false;
    PyErr_Clear();
    return refuse(TONGS_E_UNSUPPORTED, "a key of a dict or set cannot be hashed or compared in Python");
}

bool fill_hashed(PyObject *collection, const made *items, size_t count, uint64_t *work_left, uint64_t *weight) {
    bool is_dict = PyDict_Check(collection);
    size_t step = is_dict ? 2 : 1;
    uint64_t total = 0, keys = count / step;
    for (size_t i = 0; i < count; i += step) total = weight_sum(total, items[i].weight);
    *work_left = weight_sum(*work_left, keys * STEPS_EARNED_PER_KEY);
    if (!spend_work(work_left, total)) return false;

    bool is_timed = total > UNTIMED_WEIGHT;
    uint64_t start = is_timed ? steps_of_this_thread() : 0, charged = 0, untimed = 0;
    for (size_t i = 0; i < count; i += step) {
        if (!insert(collection, &items[i], is_dict)) return false;
        untimed += items[i].weight;
        if (!is_timed || (untimed <= UNTIMED_WEIGHT && i + step < count)) continue;
        uint64_t taken = steps_of_this_thread() - start;
        if (!spend_work(work_left, taken - charged) || PyErr_CheckSignals() < 0) return false;
        charged = taken;
        untimed = 0;
    }
    *weight = is_timed ? weight_sum(total, charged) : total * keys;
    return true;
}
