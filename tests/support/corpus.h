/* The files of corpus/. */
#ifndef TONGS_SUPPORT_CORPUS_H
#define TONGS_SUPPORT_CORPUS_H

#include "rig.h"

/* Whether TONGS_TEST_ALL is set, which asks for the whole of each slow test. */
bool wants_all_tests(void);

blob blob_of_file(const char *path);

/* Visits every `stride`th file or checkpoint folder that matches a shell pattern under corpus/, in sorted order. */
void corpus_visit(const char *pattern, size_t stride, void (*visit)(const char *path, void *user), void *user);

#endif
