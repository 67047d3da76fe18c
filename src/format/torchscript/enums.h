/* The members of an enum in TorchScript source. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_ENUMS_H
#define TONGS_FORMAT_TORCHSCRIPT_ENUMS_H

#include "format/torchscript/lexer.h"
#include "rebuild/script_class.h"

/* Gives the class the value in `RED = 1`, `LOW = -0.5` or `NAME = "text"`. One in any other form is left out, so a
 * pickle that asks for it is not safe. */
bool read_enum_member(script_class *class, arena *a, tokens line, tongs_error *error);

#endif
