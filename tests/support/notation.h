/* Writes pickles from a notation that reads like Python.
 *
 *   None  True  -3  1.5  'text'  b'bytes'  x'00ff'  [1, 2]  (1, 2)  (1)  {'a': 1}     `(1)` is a tuple too
 *   os.system  torch/os.system   a global; with `/`, what follows is a dotted name, under protocol 4
 *   f(1)  C@(1)                  REDUCE, NEWOBJ
 *   v with state                 BUILD
 *   v add [1]  v add {'a': 1}    APPENDS, SETITEMS
 *   v as 0  $0                   PUT, GET
 *   <v>                          a persistent id
 *   ?                            the bytes that are given beside the notation
 *
 * Quotes have no escapes. */
#ifndef TONGS_SUPPORT_NOTATION_H
#define TONGS_SUPPORT_NOTATION_H

#include "rig.h"

/* Appends the opcodes that push one value. */
void blob_add_notation(blob *to, const char *notation, span inserted);

#endif
