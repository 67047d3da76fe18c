/* safetensors holds no pickle. It is recognised so that a scan can pass it, and so that the length of its header is
 * not taken for the start of one. */
#ifndef TONGS_FORMAT_SAFETENSORS_H
#define TONGS_FORMAT_SAFETENSORS_H

#include "format/session.h"

/* Whether the framing is sound. `head` is the first bytes. A file that is cut short is reported. */
bool is_safetensors(session *s, extent bytes, span head);

#endif
