/* JSON that leads to pickles. Its strings are read in turn, so a file of any size is searched in little memory. */
#ifndef TONGS_FORMAT_JSON_SEARCH_H
#define TONGS_FORMAT_JSON_SEARCH_H

#include "format/session.h"

/* Scans the pickles that Stable-Baselines keeps in JSON, follows a shard index, and notes a configuration that
 * names code. */
void read_json_file(session *s, extent bytes, parsed_file *out);

#endif
