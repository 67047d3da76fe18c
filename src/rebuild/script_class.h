/* A class that a TorchScript archive defines in its own source. */
#ifndef TONGS_REBUILD_SCRIPT_CLASS_H
#define TONGS_REBUILD_SCRIPT_CLASS_H

#include "base/table.h"
#include "pickle/value.h"

typedef struct script_method {
    struct script_method *next;
    span name, signature, source; /* each terminated */
} script_method;

typedef struct script_class {
    bool is_module, is_enum, has_custom_state;
    map roles;                    /* the tongs_role of each name that is a parameter or a buffer */
    map enum_texts, enum_numbers; /* the values of an enum's members */
    script_method *methods;
    span module_name; /* where the archive names the one instance; terminated, or of size 0 */
} script_class;

/* Each gives an enum a member with this value. The text must outlive the class. */
bool enum_add_text(script_class *class, arena *a, span text, tongs_error *error);
bool enum_add_integer(script_class *class, arena *a, int64_t integer, tongs_error *error);
bool enum_add_real(script_class *class, arena *a, double real, tongs_error *error);
/* Whether libtorch would find a member for the value. It keeps integers and floats apart. */
bool enum_has_value(const script_class *class, const budget *b, value v);

#endif
