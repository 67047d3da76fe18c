/* The numbers that the parts of the zip reader share, from PKWARE's APPNOTE.TXT. */
#ifndef TONGS_CONTAINER_ZIP_H
#define TONGS_CONTAINER_ZIP_H

enum { ZIP_LOCAL_SIZE = 30, ZIP_CENTRAL_SIZE = 46 };
enum { ZIP_HAS_DESCRIPTOR = 1 << 3, ZIP_EXTRA_ZIP64 = 0x0001 };
enum { ZIP_STORED = 0, ZIP_DEFLATED = 8, ZIP_BZIP2 = 12 };

#endif
