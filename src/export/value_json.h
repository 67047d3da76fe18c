/* A whole value as JSON, in the form that docs/command.md describes. */
#ifndef TONGS_EXPORT_VALUE_JSON_H
#define TONGS_EXPORT_VALUE_JSON_H

#include "export/sink.h"

/* `constants` may be NULL. If it has items and `value` is a module, it is shown as the module's last field. */
void write_value_json(sink *out, const tongs_value *value, const tongs_value *constants);

#endif
