/* Some of a document's tensors, in the document's order, each under the name that it is to have. */
#ifndef TONGS_EXPORT_SELECTION_H
#define TONGS_EXPORT_SELECTION_H

#include "export/sink.h"

typedef struct selected_tensor {
    const tongs_tensor *tensor;
    tongs_text name;
} selected_tensor;

typedef struct tensor_selection {
    const tongs_document *document;
    size_t count;
    selected_tensor *rows; /* NULL selects every tensor under its own name */
} tensor_selection;

static inline tensor_selection select_all(const tongs_document *document) {
    return (tensor_selection){document, tongs_tensor_count(document), NULL};
}

static inline const tongs_tensor *selection_tensor(const tensor_selection *s, size_t row) {
    return s->rows != NULL ? s->rows[row].tensor : tongs_tensor_at(s->document, row);
}

static inline tongs_text selection_name(const tensor_selection *s, size_t row) {
    return s->rows != NULL ? s->rows[row].name : tongs_tensor_name(tongs_tensor_at(s->document, row));
}

typedef struct named_row {
    tongs_text name;
    size_t row;
} named_row;

/* By code point, as Python sorts. */
int compare_texts(tongs_text a, tongs_text b);

/* The rows in the order of their names, for the caller to free. NULL after a failure. */
named_row *selection_sorted(const tensor_selection *s, tongs_error *error);

/* A name as it stands in a message. */
typedef struct printable_name {
    char text[200];
} printable_name;

printable_name printable(tongs_text name);

#endif
