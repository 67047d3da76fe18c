/* The kinds of class that tools/list_library_classes.py finds. Each macro ends a row, after its modules and names. */
#ifndef TONGS_VERIFY_ROWS_SURVEYED_H
#define TONGS_VERIFY_ROWS_SURVEYED_H

#include "verify/rows/libraries.h"

/* The constructor of a class that loads plainly was not examined, so the class may be neither called nor kept. */

/* Its next steps are a stock layer's, or have been read. The arguments are lists of its own methods, and then NULL. */
#define HOLDER(...) &allowed_global_type, .instantiation = &holder_instantiation, METHODS(__VA_ARGS__)
/* Some next step is its own code, which nobody has read. */
#define LEAF &allowed_global_type, .instantiation = &leaf_instantiation
/* The same, of a class whose __getnewargs__ gives text, which object.__new__ ignores. */
#define LEAF_WITH_TEXT &allowed_global_type, .instantiation = &leaf_instantiation_with_text
#define METHODS(...) .methods = ((const char *const[]){__VA_ARGS__})

/* A configuration of transformers', whose defaults do not come from its hub. */
#define CONFIGURATION &allowed_global_type, .instantiation = &configuration_instantiation

#define ENUM &keepable_type, .call = &enum_lookup, .outranks_policy = true
#define ENUM_MEMBER &plain_value_type, .outranks_policy = true
#define NAMED_TUPLE &keepable_type, .instantiation = &named_tuple_instantiation

#endif
