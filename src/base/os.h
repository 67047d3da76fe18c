/* Every call to the operating system. A port implements this header in one file. */
#ifndef TONGS_BASE_OS_H
#define TONGS_BASE_OS_H

#include "base/error.h"

/* Fills a hash key with bytes that a file's author cannot guess. */
void os_entropy(uint64_t words[2]);

#endif
