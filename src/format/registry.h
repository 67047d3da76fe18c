/* The one list of the formats that are made of records, and which of them fit an archive or a folder. */
#ifndef TONGS_FORMAT_REGISTRY_H
#define TONGS_FORMAT_REGISTRY_H

#include "format/archive_format.h"

/* Sets the archive's top folder to one under which some format fits, and returns whether there is one. */
bool choose_top(archive *a);
/* The next format that fits under the top folder, or NULL. `*position` starts at 0. */
const archive_format *next_fitting_format(const archive *a, size_t *position);

/* Whether a folder on disk is one checkpoint. It asks for a few names, and lists at most the folder itself. */
bool some_format_fits_folder(const char *path);

#endif
