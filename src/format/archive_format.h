/* What a format that is made of records provides. registry.c lists them all. */
#ifndef TONGS_FORMAT_ARCHIVE_FORMAT_H
#define TONGS_FORMAT_ARCHIVE_FORMAT_H

#include "format/archive.h"

/* The names in an archive, or in a folder on disk that has not been listed. */
typedef struct record_names {
    archive_kind kind;
    bool (*has)(const void *place, const char *name);
    const void *place;
    bool is_salvaged; /* records may be missing, above all the last */
} record_names;

static inline bool has_record(const record_names *names, const char *name) { return names->has(names->place, name); }

typedef struct archive_format {
    const char *name;
    bool (*fits)(const record_names *names);
    /* Sets the root and the details. Records that it neither examines nor takes for storages are examined after it. */
    void (*read)(session *s, archive *a, parsed_file *out);
    const char *required_ending; /* unless it is NULL, the format fits only if some record's name ends so */
    bool marks_folder;           /* a folder that it fits is one checkpoint, and not a folder of separate files */
} archive_format;

#endif
