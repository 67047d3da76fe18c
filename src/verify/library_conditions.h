/* The conditions of the libraries' rows: what their native code takes for granted. */
#ifndef TONGS_VERIFY_LIBRARY_CONDITIONS_H
#define TONGS_VERIFY_LIBRARY_CONDITIONS_H

#include "verify/schema.h"

/* Of the arguments and the state of scikit-learn's Tree. */
extern const condition counted_outputs, counted_nodes;

/* Of the defaults of a metric's states. */
extern const condition publicly_named;

/* Of a text among omegaconf's settings. */
extern const condition plainly_resolved;
uint64_t count_setting_bytes(value text);

/* Of an array that pandas takes for times, durations or text. */
extern const condition holds_times, holds_durations, holds_objects;
/* Of the state of an array with missing values. */
extern const condition masked_in_full;
/* Of the fields of an index. */
extern const condition plainly_labelled;
uint64_t count_labels(value fields);
/* Of the arguments of a block; and of a manager's arguments, or the dict in its state that has `axes` and `blocks`. */
extern const condition placed_in_full, fills_its_axes;

#endif
