/* Values as text, read through tongs.h, in the notation of notation.h. The results live until forget_files.
 *
 * A big integer is big'hex', a tensor is float32[2, 1](1, 2), and a value inside itself is `...`. */
#ifndef TONGS_SUPPORT_RENDER_H
#define TONGS_SUPPORT_RENDER_H

#include "tongs.h"

const char *rendered(const tongs_value *value);
const char *rendered_tensor(const tongs_tensor *tensor);
/* The tensors' names, with spaces between them. A parameter's ends in `:p`, and a buffer's in `:b`. */
const char *rendered_names(const tongs_document *document);

#endif
