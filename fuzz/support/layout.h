/* Turns a multipart input into a file of one format, and checks it. */
#ifndef TONGS_FUZZ_LAYOUT_H
#define TONGS_FUZZ_LAYOUT_H

#include "promises.h"

typedef enum wrapper {
    IN_ZIP,
    IN_DEFLATED_ZIP,
    IN_TAR,
    IN_FOLDER,
    BESIDE_THE_FIRST, /* in a folder, of which the first part is opened */
    ONLY_THE_FIRST,
    IN_A_ROW
} wrapper;

/* The stock parts make any input a file of the format. An input's part takes the place of the stock one of its name,
 * and a first part that is not empty takes that of the first. */
typedef struct layout {
    wrapper wrappers[4]; /* the input's conditions choose one; a quick run takes the first */
    part stock[8];       /* up to the first without a name */
} layout;

#define STOCK(name, bytes)                                                                                             \
    {                                                                                                                  \
        {name, sizeof(name) - 1}, { bytes, sizeof(bytes) - 1 }                                                         \
    }
#define TORCH_WRAPPERS                                                                                                 \
    { IN_ZIP, IN_DEFLATED_ZIP, IN_FOLDER, IN_TAR }
/* The storage `s` of 96 bytes, which the mutator's tensors view. */
#define STOCK_WEIGHTS                                                                                                  \
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ\x80\x81\xfe\xff\0\1\x7f\x7c!#$%&()*+,-./"          \
    ":;<=>?[]^_{|}"

/* A whole fuzz target. */
int fuzz_layout(const layout *l, const uint8_t *data, size_t size);

#endif
