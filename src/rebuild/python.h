/* Python's own data types, and a DataPipe's pickle. */
#ifndef TONGS_REBUILD_PYTHON_H
#define TONGS_REBUILD_PYTHON_H

#include "rebuild/site.h"

maker make_set, make_bytes, make_encoded, make_ordered_dict, make_default_dict, make_counter, make_deque, make_path;
/* (a pickle, whether dill wrote it). The state that is kept holds the pickle's value in place of its bytes. */
builder build_datapipe_wrapper;

/* Bytes from text that has one character for each, as protocols below 3 write them. */
value latin_1_bytes(site *at, value text, tongs_kind kind);

/* Whether it is a string of Python 2 whose characters depend on the encoding that its loader is given. */
bool depends_on_encoding(value v);

#endif
