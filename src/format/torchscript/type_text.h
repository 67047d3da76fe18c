/* The texts by which TorchScript's pickles name types. libtorch parses and frees a type by recursion. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_TYPE_TEXT_H
#define TONGS_FORMAT_TORCHSCRIPT_TYPE_TEXT_H

#include "base/text.h"

/* A short text has no room to nest. A long one must be dotted names, each with at most one list of arguments. */
bool is_shallow_type(span text);

/* Whether it names only types for which the mobile loader's own parser gives a type or an error. For others, such as a
 * Union, that parser goes on with a null pointer. */
bool is_mobile_type(span text);

/* To the mobile loader, a text can define named tuples which later types hold by name. All its brackets then count. */
size_t named_type_brackets(span text);
enum { MOST_NAMED_TYPE_BRACKETS = 4000 };

#endif
