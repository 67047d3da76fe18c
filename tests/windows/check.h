/* The programs of this folder run under Wine, where there is no cmocka. */
#ifndef TONGS_TESTS_WINDOWS_CHECK_H
#define TONGS_TESTS_WINDOWS_CHECK_H

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_CHECK_FAILED = 99 };

#define CHECK(holds)                                                                                                   \
    do {                                                                                                               \
        if (!(holds)) {                                                                                                \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #holds);                                                \
            exit(EXIT_CHECK_FAILED);                                                                                   \
        }                                                                                                              \
    } while (0)

#endif
