/* How a value divides into branches when it is shown. The division is that of the JSON; other writers follow it. */
#ifndef TONGS_EXPORT_OUTLINE_H
#define TONGS_EXPORT_OUTLINE_H

#include "tongs.h"

typedef enum branch_form {
    BRANCH_VALUE,   /* a value that outline_resolve has not yet given one of the next four forms */
    BRANCH_LEAF,    /* a value without parts */
    BRANCH_ARRAY,   /* the items of a list, tuple or set */
    BRANCH_MAP,     /* a dict whose keys are all text, and not "$" */
    BRANCH_TAGGED,  /* anything else: its children are fields */
    BRANCH_PAIRS,   /* the entries of a dict */
    BRANCH_PAIR,    /* entry `at`: its key, then its item */
    BRANCH_MEMBERS, /* a module's members of one kind, of which member `at` is the first */
    BRANCH_METHOD,  /* member `at` of a module */
    BRANCH_STRINGS  /* the elements of a NumPy array of text or bytes */
} branch_form;

typedef struct branch {
    const tongs_value *value;
    size_t at;
    branch_form form;
    /* Whether omegaconf's nodes are the objects that they are, here and beneath. If not, each is what it holds. */
    bool keeps_nodes;
} branch;

/* The positions of a tagged branch's children. */
typedef enum branch_field {
    FIELD_PARAMETERS,
    FIELD_BUFFERS,
    FIELD_ATTRIBUTES,
    FIELD_SUBMODULES,
    FIELD_METHODS,
    FIELD_CALLABLE,
    FIELD_ARGUMENTS,
    FIELD_KEYWORDS,
    FIELD_STRINGS,
    FIELD_STATE,
    FIELD_ITEMS,
    FIELD_ENTRIES,
    FIELD_CONSTANTS,
    FIELD_SETTINGS, /* of a node that is kept: what it holds, without nodes */
    FIELD_COUNT
} branch_field;

branch outline_root(const tongs_value *value, bool keeps_nodes);

/* The form of a BRANCH_VALUE. For a dict, it takes time in step with the size. */
branch_form outline_resolve(const tongs_value *value);

/* Finds the first child at `*position` or after, and moves `*position` to it. `constants` may be NULL; a module
 * shows them as a last field. */
bool outline_child(branch parent, const tongs_value *constants, size_t *position, branch *child);

/* Whether children have names, and the name of one. Other children are known by their positions. */
bool outline_has_names(branch parent);
tongs_text outline_name(branch parent, size_t position);

/* Whether a child is an attribute that PyTorch gives every module, and that says nothing: the training flag, which
 * the module itself has, or a private one that is empty. */
bool outline_is_bookkeeping(branch parent, size_t position);

/* The member behind a BRANCH_METHOD. */
const tongs_member *outline_method(branch method);

#endif
