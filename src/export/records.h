/* A document's records, as a table and as JSON. */
#ifndef TONGS_EXPORT_RECORDS_H
#define TONGS_EXPORT_RECORDS_H

#include "export/sink.h"

/* Both add the document's details. */
void write_records_table(sink *out, const tongs_document *document);
void write_records_json(sink *out, const tongs_document *document);

#endif
