/* A class that a TorchScript archive defines in its own source. */
#ifndef TONGS_REBUILD_SCRIPT_CLASS_H
#define TONGS_REBUILD_SCRIPT_CLASS_H

#include "base/table.h"

typedef struct script_method {
    struct script_method *next;
    span name, signature, source; /* each terminated */
} script_method;

typedef struct script_class {
    bool is_module, is_enum, has_custom_state;
    map roles; /* the tongs_role of each name that is a parameter or a buffer */
    script_method *methods;
    span module_name; /* where the archive names the one instance; terminated, or of size 0 */
} script_class;

#endif
