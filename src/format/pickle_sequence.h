/* Files without a container: pickles, joblib's pickles, legacy streams and .npy arrays, any number in a row. */
#ifndef TONGS_FORMAT_PICKLE_SEQUENCE_H
#define TONGS_FORMAT_PICKLE_SEQUENCE_H

#include "format/session.h"

/* Reads pickles, streams and arrays one after another, as repeated loads from one open file would. */
void read_pickle_sequence(session *s, extent bytes, expectation expected, parsed_file *out);

#endif
