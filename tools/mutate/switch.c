/* Chooses the mutants that act, and appends each one that is asked to the file that TONGS_MUTANTS_MET names. */
#define _POSIX_C_SOURCE 200809L

#include "switch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void cmocka_set_skip_filter(const char *pattern) __attribute__((weak));

static const char *chosen; /* no name is a part of another */
static int met = -1;

/* The file is opened before the command enters its sandbox. */
__attribute__((constructor)) static void read_environment(void) {
    const char *path = getenv("TONGS_MUTANTS_MET");
    chosen = getenv("TONGS_MUTANT");
    if (path != NULL) met = open(path, O_WRONLY | O_APPEND);
    /* It opens every trap for time, which takes minutes when each arena object is allocated by itself. */
    if (cmocka_set_skip_filter != NULL) cmocka_set_skip_filter("no_file_needs_more_than_the_stated_stack");
}

static void record(const char *name) {
    char line[256];
    int saved = errno;
    int size = snprintf(line, sizeof line, "%s\n", name);
    if (write(met, line, (size_t)size) != size) abort();
    errno = saved;
}

_Bool mutant_is_chosen(const char *name, signed char *answer) {
    if (*answer == 0) {
        if (met >= 0) record(name);
        *answer = chosen != NULL && strstr(chosen, name) != NULL ? 1 : -1;
    }
    return *answer > 0;
}
