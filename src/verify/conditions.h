/* The conditions that a schema can name, beside the kinds of its parts. */
#ifndef TONGS_VERIFY_CONDITIONS_H
#define TONGS_VERIFY_CONDITIONS_H

#include "verify/schema.h"

/* Of a sequence that is an allowed class's state. */
extern const condition not_pairs_of_attributes;
/* Of the arguments of _rebuild_nested_tensor. */
extern const condition consistent_nested_parts;

/* Of an instance: it has taken entries without being constructed, so it is no layer. */
extern const condition holds_settings;
/* Of an instance: if it is a layer, the file gave it members only through its state. */
extern const condition with_matched_members;
/* Of a dtype that is part of another. */
extern const condition sized_alike_everywhere;
/* Of a dtype's state. */
extern const condition named_alike_everywhere;
/* Of the shape in an array's state. */
extern const condition within_numpys_rank;
/* Of a part of a record. */
extern const condition no_sequence_of_objects;
/* Of text. A TorchVersion compares in its own way, so none may pass for the plain text that tongs would make of it. */
extern const condition spells_a_version;

#endif
