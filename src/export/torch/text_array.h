/* A NumPy array of dtype U, such as a list of class names, which a document keeps as bytes. */
#ifndef TONGS_EXPORT_TORCH_TEXT_ARRAY_H
#define TONGS_EXPORT_TORCH_TEXT_ARRAY_H

#include "export/torch/names.h"
#include "export/torch/pickler.h"

typedef struct text_array {
    const tongs_value *data;
    uint64_t count;  /* 0 if the value is no such array */
    uint64_t length; /* characters in an element, with the zeros that pad it */
    bool is_big_endian;
} text_array;

text_array text_array_of(const tongs_value *array);

/* Writes a list of its elements. `scrap` is overwritten. */
void pickle_text_array(pickler *p, text_array array, name_buffer *scrap);

#endif
