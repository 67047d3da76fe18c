/* The files and folders from which a document was read, as a list. */
#ifndef TONGS_FORMAT_OPENED_INPUT_H
#define TONGS_FORMAT_OPENED_INPUT_H

#include "container/container.h"
#include "pickle/value.h"

/* It has either a file or a folder. */
typedef struct opened_input {
    source *file;
    container *folder; /* a directory */
    const struct opened_input *earlier;
} opened_input;

/* Puts `opened` at the head of `*list`. The heap holds the entry, and a reference to its file or folder. */
bool inputs_add(const opened_input **list, heap *h, opened_input opened, tongs_error *error);
/* Fails with TONGS_E_IO if a file has changed since it was opened or listed. */
bool inputs_are_unchanged(const opened_input *list, tongs_error *error);

#endif
