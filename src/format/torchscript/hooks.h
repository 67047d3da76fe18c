/* The hooks that a TorchScript class lists. libtorch takes it for granted that the class goes on to define each. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_HOOKS_H
#define TONGS_FORMAT_TORCHSCRIPT_HOOKS_H

#include "base/table.h"

typedef enum hook_list { PRE_HOOKS = 1, FORWARD_HOOKS = 2 } hook_list;

/* Start one as all zeros for each class. */
typedef struct script_hooks {
    map awaited; /* the lists in which each name still awaits its method */
    size_t awaited_count;
} script_hooks;

/* The name must outlive `hooks`. */
bool hooks_await(script_hooks *hooks, arena *a, span name, hook_list list, tongs_error *error);
/* Notes a method. It serves only lists that came before it, and only one of the two. */
void hooks_define(script_hooks *hooks, const budget *b, span name);

#endif
