/* `cat --salvage` of a record that a finding names, which may lie at any depth, be damaged, or be one of several of
 * that name. Its bytes are the ones that the scan judged. */
#ifndef TONGS_CLI_CAT_FINDING_H
#define TONGS_CLI_CAT_FINDING_H

#include "cli/request.h"

/* Returns false, having printed nothing, unless the scan read such a record. */
bool cat_record_of_finding(const request *r, sink *out, int *code);

#endif
