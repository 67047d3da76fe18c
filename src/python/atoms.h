/* Text, bytes and big integers, each charged before it is made. */
#ifndef TONGS_PYTHON_ATOMS_H
#define TONGS_PYTHON_ATOMS_H

#include "python/meter.h"

PyObject *atom_text(meter *cost, tongs_text text);
/* For a BYTES, BYTEARRAY or BIG_INT value. */
PyObject *atom_bytes(meter *cost, const tongs_value *value);

#endif
