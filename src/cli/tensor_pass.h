/* One pass over a document's tensors, in the order in which they are cheapest to read. */
#ifndef TONGS_CLI_TENSOR_PASS_H
#define TONGS_CLI_TENSOR_PASS_H

#include "cli/request.h"
#include "export/safetensors.h"
#include "export/statistics.h"

typedef struct pass_entry {
    uint64_t order; /* of its root storage */
    const tongs_tensor *tensor;
    size_t index;        /* its row in the selection */
    uint64_t first_step; /* in tensor_pass_copy */
} pass_entry;

typedef struct tensor_pass {
    const tongs_document *document;
    pass_entry *entries; /* those of one root are neighbours */
    size_t count;
    size_t *runs; /* where each root's entries start */
    size_t root_count;
    uint64_t root_bytes;
    dtype_choice choice;
} tensor_pass;

/* Takes every row that has data, less those whose entry in `offsets` is SAFETENSORS_LEFT_OUT; it may be NULL.
 * Free the pass whether or not this succeeds. */
bool tensor_pass_plan(tensor_pass *pass, const tensor_selection *selected, dtype_choice choice, const uint64_t *offsets,
                      tongs_error *error);
void tensor_pass_free(tensor_pass *pass);

const tongs_storage *tensor_pass_root(const tensor_pass *pass, size_t root);

/* Refuses a pass whose dense copies, singly or together, would expand past the limit. It reads nothing. */
bool tensor_pass_check(const tensor_pass *pass, tongs_error *error);

/* Takes a piece of the dense copy of the tensor in row `index`. Two threads may call it at once. */
typedef bool tensor_taker(void *user, size_t index, uint64_t offset, const void *data, size_t size, tongs_error *error);

typedef enum piece_order {
    PIECES_IN_ORDER, /* those of one tensor come in order, from one thread */
    PIECES_SCATTERED /* which is quicker for a large tensor that is not contiguous */
} piece_order;

/* Copies each tensor to `take`, and checks the CRC of each root. */
bool tensor_pass_copy(tensor_pass *pass, const tongs_options *options, const char *label, piece_order order,
                      tensor_taker *take, void *user, tongs_error *error);

/* Makes such a pass. Returns the statistics of each row, for the caller to free; NULL after a failure. */
statistics *gather_statistics(const tensor_selection *selected, const tongs_options *options, tongs_error *error);

#endif
