/* Tensors as safetensors: one file, or shards and their index. */
#ifndef TONGS_EXPORT_SAFETENSORS_H
#define TONGS_EXPORT_SAFETENSORS_H

#include "export/dense_copy.h"
#include "export/selection.h"

typedef struct safetensors_options {
    dtype_choice choice;
    bool skips_unwritable;   /* else a tensor with an obstacle is an error */
    bool ties_once;          /* the header maps each other name of a tied weight to the one that is written */
    bool keeps_values;       /* the first header has the document's root as JSON, under "values" */
    uint64_t max_shard_size; /* bytes of tensors; 0 for one file without an index */
    uint64_t max_scratch;    /* memory for the values */
    /* May be NULL. write_safetensors tells it of each cast tensor whose copy holds infinities. */
    void (*on_infinities)(void *user, const tongs_tensor *tensor, uint64_t count);
    void *user;
} safetensors_options;

typedef struct safetensors_file {
    size_t first, end;    /* its rows of the selection */
    uint64_t header_size; /* with the length before it and the padding after it */
    uint64_t data_size;
} safetensors_file;

#define SAFETENSORS_LEFT_OUT UINT64_MAX
#define SAFETENSORS_UNWRITABLE SIZE_MAX

typedef struct safetensors_plan {
    tensor_selection selected;
    safetensors_options options;
    size_t *kept;      /* for each row: itself, the row that it is tied to, or SAFETENSORS_UNWRITABLE */
    uint64_t *offsets; /* for each row: from the end of its file's header, or SAFETENSORS_LEFT_OUT */
    safetensors_file *files;
    size_t file_count;
    size_t count; /* of the tensors that are written */
    uint64_t data_size, index_size;
    uint64_t size; /* of all files */
    char *values;
    size_t values_size;
} safetensors_plan;

/* Why the format cannot hold a row, as the rest of a sentence; NULL if it can. */
const char *safetensors_obstacle(const safetensors_plan *plan, size_t row);

/* Gives each tensor a file, and a place there that is aligned to its element size, with no gaps. Free the plan whether
 * or not this succeeds. */
bool safetensors_plan_make(safetensors_plan *plan, tensor_selection selected, safetensors_options options,
                           tongs_error *error);
void safetensors_plan_free(safetensors_plan *plan);

size_t safetensors_file_of(const safetensors_plan *plan, size_t row);

/* Writes a file from front to back, and checks the CRCs of what it reads. A caller that can write anywhere in a file
 * may instead take the header alone, and copy each tensor to its place in the order that suits the input. */
void write_safetensors(sink *out, const safetensors_plan *plan, size_t file);
void write_safetensors_header(sink *out, const safetensors_plan *plan, size_t file);

/* The names that transformers looks for. */
#define SHARD_INDEX_NAME "model.safetensors.index.json"
enum { SHARD_NAME_BYTES = 64 };
void name_shard(const safetensors_plan *plan, size_t file, char name[SHARD_NAME_BYTES]);
bool is_shard_name(const char *name);

void write_shard_index(sink *out, const safetensors_plan *plan);

#endif
