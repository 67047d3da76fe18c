#include "source/path.h"

#include "source/file.h"
#include "source/spool.h"

static source *source_of_opened(budget *b, os_file file, const os_facts *facts, tongs_error *error) {
    if (facts->kind == OS_FILE) return source_of_file(b, file, facts, error);
    source *s = NULL;
    if (facts->is_pipe) {
        s = source_of_pipe(b, file, error);
    } else {
        error_set(error, TONGS_E_IO, 0, "cannot read: it is a %s, not a regular file or a pipe",
                  facts->kind == OS_FOLDER ? "folder" : "device");
    }
    os_close(file);
    return s;
}

source *source_of_path(budget *b, const char *path, tongs_error *error) {
    os_file file;
    os_facts facts;
    return os_open(path, &file, &facts, error) ? source_of_opened(b, file, &facts, error) : NULL;
}

source *source_of_descriptor(budget *b, int descriptor, tongs_error *error) {
    os_file file;
    os_facts facts;
    return os_open_descriptor(descriptor, &file, &facts, error) ? source_of_opened(b, file, &facts, error) : NULL;
}
