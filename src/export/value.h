/* Whole values. docs/command.md describes both forms. */
#ifndef TONGS_EXPORT_VALUE_H
#define TONGS_EXPORT_VALUE_H

#include "export/sink.h"

/* `constants` may be NULL. If it has items and `value` is a module, it is shown as the module's last field. */
void write_value_json(sink *out, const tongs_value *value, const tongs_value *constants);
/* An indented tree that shortens long values. */
void write_value_tree(sink *out, const tongs_value *value, const tongs_value *constants);

#endif
