#define _POSIX_C_SOURCE 200809L

#include "corpus.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

bool wants_all_tests(void) { return getenv("TONGS_TEST_ALL") != NULL; }

blob blob_of_file(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    blob bytes = {0};
    char piece[4096];
    for (size_t size = sizeof piece; size == sizeof piece;) {
        size = fread(piece, 1, sizeof piece, file);
        blob_add(&bytes, (span){piece, size});
    }
    assert_false(ferror(file));
    fclose(file);
    return bytes;
}

/* GLOB_MARK ends a folder's path with a slash. */
static bool is_input(const char *path) {
    if (span_ends(span_of(path), SPAN("/"))) return tongs_is_checkpoint_folder(path);
    return !span_ends(span_of(path), SPAN("/expected.json"));
}

void corpus_visit(const char *pattern, size_t stride, void (*visit)(const char *path, void *user), void *user) {
    char whole[4096];
    snprintf(whole, sizeof whole, "%s/%s", TONGS_CORPUS, pattern);
    glob_t found;
    assert_int_equal(glob(whole, GLOB_MARK, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i += stride)
        if (is_input(found.gl_pathv[i])) visit(found.gl_pathv[i], user);
    globfree(&found);
}
