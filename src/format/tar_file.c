#include "format/tar_file.h"

#include "container/tar.h"
#include "format/archive_reader.h"

void read_tar(session *s, extent bytes, parsed_file *out) {
    tongs_error error;
    container *records = tar_read(bytes, &error);
    if (!session_check(s, records != NULL, &error)) {
        out->format = "tar";
        return;
    }
    bool is_closed = tar_is_closed(records);
    read_archive(s, records, ARCHIVE_TAR, out);
    /* A format knows which members it needs. Of a bundle, only the closing block shows that none is missing. */
    if (strcmp(out->format, "bundle") == 0 && !is_closed)
        report_note(s->report, RULE_MALFORMED, bytes.size, NULL, "truncated: the tar lacks its closing block");
}
