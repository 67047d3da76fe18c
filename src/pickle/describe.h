/* Short, printable renderings of values, for findings. */
#ifndef TONGS_PICKLE_DESCRIBE_H
#define TONGS_PICKLE_DESCRIBE_H

#include "pickle/value.h"

typedef struct description {
    char text[280];
} description;

/* In Python's notation, shortened. Its cost does not depend on the value's size. */
COLD description describe(value v);
/* As `os.system("echo hello")`. */
COLD description describe_call(value target, value arguments);

#endif
