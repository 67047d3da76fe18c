/* Writes zips, sound or not, from the layouts in APPNOTE.TXT. Start one as all zeros. */
#ifndef TONGS_SUPPORT_ZIP_WRITER_H
#define TONGS_SUPPORT_ZIP_WRITER_H

#include "rig.h"

typedef struct zip_writer {
    blob file, directory;
    size_t count;
    uint64_t holes;                     /* bytes that `file` leaves out */
    size_t directory_start, end_record; /* set by zip_writer_end */
} zip_writer;

typedef struct zip_member {
    span name, bytes;
    span extra; /* for the central entry; may be all zeros */
    bool deflated;
    bool streamed; /* sizes and CRC follow the data */
    bool wide;     /* sizes and offset are in a zip64 field */
    uint64_t hole; /* this many zeros stand for empty `bytes`, without a CRC, and are left for the caller to insert */
} zip_member;

void zip_writer_add(zip_writer *w, zip_member member);
/* Appends the directory and the end records to `w->file`, which is then the caller's to free. */
void zip_writer_end(zip_writer *w, bool zip64, span comment);

#endif
