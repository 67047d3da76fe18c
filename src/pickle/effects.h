/* The opcodes whose meaning lies with the hook. */
#ifndef TONGS_PICKLE_EFFECTS_H
#define TONGS_PICKLE_EFFECTS_H

#include "pickle/machine.h"

/* GLOBAL and INST, whose two lines follow. */
NOINLINE value import_from_lines(machine *m);
NOINLINE value import_from_stack(machine *m, value module, value name);
NOINLINE value import_extension(machine *m, int64_t code);
NOINLINE value invoke(machine *m, action_kind kind, value target, value arguments, value keywords);
NOINLINE value build(machine *m, value target, value state);
/* `id` is no value for PERSID, whose line follows. */
NOINLINE value load_persistent(machine *m, value id);
/* ACTION_APPEND, ACTION_ADD or ACTION_ASSIGN, into any target. */
NOINLINE bool insert_items(machine *m, action_kind kind, value target, values items);
/* Tells the hook of the keys among items that go into this kind of container, if they have parts or are watched. */
NOINLINE bool announce_keys(machine *m, tongs_kind container, values items);

#endif
