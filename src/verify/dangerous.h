/* Names that are known to run code, or to touch files, processes or the network. The list only raises `unknown` to
 * `dangerous`: nothing is safe for being absent from it. */
#ifndef TONGS_VERIFY_DANGEROUS_H
#define TONGS_VERIFY_DANGEROUS_H

#include "base/text.h"

/* Whether the name, or the tail of a dotted one, is on the list. */
bool name_is_dangerous(span full, size_t module_size);

/* Whether a name that is not on the list becomes dangerous when it is called with this text first. dill and cloudpickle
 * ask one function for any built-in type, be it `dict` or the type of bytecode. */
bool call_is_dangerous(span full, span first_argument);

#endif
