/* The one file that stands for a folder of separate files. */
#ifndef TONGS_DOCUMENT_FOLDER_H
#define TONGS_DOCUMENT_FOLDER_H

#include "base/vector.h"

/* Finds the folder's one index of shards, or else its one checkpoint, by how each file starts. `path` gets the path of
 * that file, terminated, and the caller frees it in any case. If there is none, or there are several, the error is
 * TONGS_E_NOT_FOUND. */
bool choose_file_of_folder(budget *b, const char *folder, buffer *path, tongs_error *error);

#endif
