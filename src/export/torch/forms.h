/* What each value becomes in a checkpoint for safe mode. */
#ifndef TONGS_EXPORT_TORCH_FORMS_H
#define TONGS_EXPORT_TORCH_FORMS_H

#include "export/id_map.h"
#include "export/selection.h"
#include "export/torch/changes.h"
#include "export/torch/steps.h"

typedef enum form_kind {
    AS_LEAF,     /* `subject` is written in its place */
    AS_CODE,     /* None */
    AS_CONSTANT, /* a dtype or a scheme of quantization, which is `name` in `torch` */
    AS_CALL,     /* `name` in `module`, called with the leaves in `subject` */
    AS_SIZE,
    AS_WORD, /* the text `name` */
    AS_DATE, /* `subject` as ISO 8601 */
    AS_TUPLE,
    AS_LIST,  /* of the items of `subject` */
    AS_TEXTS, /* a list of the elements of a NumPy array of text */
    AS_SET,
    AS_DICT,   /* `name` is its class in `collections`, or NULL */
    AS_OBJECT, /* a dict of its steps */
    AS_MODEL,  /* a flat dict of its tensors */
    AS_DENSE,
    AS_COMPOSITE
} form_kind;

typedef struct form {
    form_kind kind;
    change_kind change;
    const tongs_value *subject;
    const char *module, *name;
} form;

/* Start one with forms_start. It remembers what is costly to find out. */
typedef struct forms {
    workspace *workspace;
    id_map dangerous_classes, verdicts;
} forms;

forms forms_start(workspace *w);
void forms_free(forms *f);

form form_of(forms *f, const tongs_value *value);

/* Whether the file is dangerous for naming the value's class. */
bool has_dangerous_class(forms *f, const tongs_value *value);

/* Whether a key is written as it is, and so stays unlike every other. */
bool is_plain_key(forms *f, const tongs_value *key);

/* Whether an attribute of a dense tensor or of an OrderedDict is kept. One that is cannot lead back to its owner. */
bool keeps_attribute(forms *f, const tongs_value *owner, const step *attribute);

/* The bytes or the tensor in which a value carries a pickle that is not safe, or NULL. Only in a hiding place does a
 * scan look at tensors, and elsewhere only dangerous bytes count. */
const tongs_value *find_hidden_pickle(forms *f, const tongs_value *value, bool is_in_hiding_place);
/* The same of a tensor that is known only by its names. */
bool row_hides_pickle(forms *f, const tensor_selection *selected, size_t row);

#endif
