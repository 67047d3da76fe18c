/* The pickle machine: all 68 opcodes of protocols 0 to 5, with CPython's meaning. It builds plain data itself, and
 * hands everything that could have an effect to one hook, as it happens. */
#ifndef TONGS_PICKLE_VM_H
#define TONGS_PICKLE_VM_H

#include "pickle/hook.h"

/* Runs one pickle with a memo of its own, and leaves `in` after its STOP. TONGS_E_MALFORMED from the VM itself means
 * that both of CPython's unpicklers stop there too. */
bool vm_run(const vm_setup *setup, stream *in, value *result, tongs_error *error);

#endif
