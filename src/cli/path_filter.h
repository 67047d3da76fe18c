/* --include and --exclude of `tongs scan`. */
#ifndef TONGS_CLI_PATH_FILTER_H
#define TONGS_CLI_PATH_FILTER_H

#include "cli/request.h"

/* Says why a file is left out, or gives NULL. `beneath` is the end of `path` that lies under the folder that the user
 * named, or all of it. A folder is only asked about exclusion, since files in it may be included. */
const char *filter_file(const request *r, const char *path, const char *beneath);
const char *filter_folder(const request *r, const char *path, const char *beneath);

#endif
