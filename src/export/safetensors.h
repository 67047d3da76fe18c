/* The layout and the header of a safetensors file. The caller copies each tensor's bytes to its place. */
#ifndef TONGS_EXPORT_SAFETENSORS_H
#define TONGS_EXPORT_SAFETENSORS_H

#include "export/sink.h"

/* Which dtype each tensor is read as. Without `is_cast`, it is its own. */
typedef struct dtype_choice {
    bool is_cast;
    tongs_dtype target;
} dtype_choice;

tongs_dtype chosen_dtype(dtype_choice choice, const tongs_tensor *tensor);
/* The bytes of a dense copy in that dtype. */
uint64_t chosen_size(dtype_choice choice, const tongs_tensor *tensor);

#define SAFETENSORS_LEFT_OUT UINT64_MAX

typedef struct safetensors_plan {
    const tongs_document *document;
    dtype_choice choice;
    uint64_t *offsets;    /* for each tensor, from the end of the header; or SAFETENSORS_LEFT_OUT */
    size_t count;         /* of the tensors that are written */
    uint64_t header_size; /* with the length before it and the padding after it */
    uint64_t data_size;
} safetensors_plan;

/* Why the format cannot hold a tensor, as the rest of a sentence; NULL if it can. */
const char *safetensors_obstacle(dtype_choice choice, const tongs_tensor *tensor);

/* Gives each tensor a place that is aligned to its element size, with no gaps. A tensor with an obstacle is an
 * error unless `skip_unwritable`. Free the plan whether or not this succeeds. */
bool safetensors_plan_make(safetensors_plan *plan, const tongs_document *document, dtype_choice choice,
                           bool skip_unwritable, tongs_error *error);
void safetensors_plan_free(safetensors_plan *plan);

void write_safetensors_header(sink *out, const safetensors_plan *plan);

#endif
