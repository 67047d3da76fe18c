/* Fills dicts and sets with keys that a file chose.
 *
 * CPython hashes numbers and tuples without a secret, so a file can make its keys collide, and it hashes a tuple
 * afresh at each use, so 60 tuples that each hold the last one twice take 2^60 steps. Neither can be interrupted.
 * A key's weight is therefore charged before it is hashed. Collisions are charged by the CPU time that they take,
 * since which keys collide depends on table layouts that are private to each CPython. */
#ifndef TONGS_PYTHON_HASHING_H
#define TONGS_PYTHON_HASHING_H

#include "python/memo.h"

/* Puts `count` items in a new set or frozenset, or keys and values by turns in a dict of any class. Sets `*weight`
 * to a bound on the steps that it takes to compare the collection's keys with another's. */
bool fill_hashed(PyObject *collection, const made *items, size_t count, meter *cost, uint64_t *weight);

#endif
