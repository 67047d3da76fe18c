#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include "scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int scratch_enter(void **state) {
    char path[] = "/tmp/tongs-test-XXXXXX";
    if (mkdtemp(path) == NULL) return -1;
    *state = strdup(path);
    return chdir(path);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

int scratch_leave(void **state) {
    enum { DEEPEST = 64 }; /* musl goes no deeper than it may keep folders open */
    int result = chdir("/") | nftw(*state, remove_entry, DEEPEST, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

void scratch_write(const char *path, span bytes) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
}
