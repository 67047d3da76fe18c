/* Tensors that are made of other tensors. A file can give any state to a call of the same name, so each kind is
 * recognised by its parts, and only if PyTorch would take them. */
#ifndef TONGS_EXPORT_TORCH_COMPOSITES_H
#define TONGS_EXPORT_TORCH_COMPOSITES_H

#include "tongs.h"

typedef enum composite_kind {
    COMPOSITE_NONE,
    COMPOSITE_PER_TENSOR,  /* quantized; the parts are the scale and the zero point */
    COMPOSITE_PER_CHANNEL, /* the scales and the zero points */
    COMPOSITE_SPARSE,      /* one or two tensors of indices, and the values */
    COMPOSITE_NESTED       /* the buffer, the sizes, the strides and the offsets */
} composite_kind;

enum { MOST_COMPOSITE_PARTS = 4 };

typedef struct composite {
    composite_kind kind;
    const tongs_value *parts[MOST_COMPOSITE_PARTS];
    size_t part_count;
    const char *name;          /* of the scheme in `torch`, or of the layout */
    const tongs_value *extent; /* the axis of the channels, or the size of a sparse tensor */
    const tongs_value *is_coalesced;
    bool has_attributes; /* its state holds more than all this */
} composite;

/* It takes time in step with the size of the value's state. */
composite composite_of(const tongs_value *value);

#endif
