/* A whole value as an indented tree that shortens long values. docs/command.md describes the form. */
#ifndef TONGS_EXPORT_VALUE_TREE_H
#define TONGS_EXPORT_VALUE_TREE_H

#include "export/sink.h"

/* `constants` may be NULL. If it has items and `value` is a module, it is shown as the module's last field. */
void write_value_tree(sink *out, const tongs_value *value, const tongs_value *constants);

#endif
