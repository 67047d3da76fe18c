/* The rows of the table, and the types and schemas that their files share. This folder holds data alone. */
#ifndef TONGS_VERIFY_ROWS_ROWS_H
#define TONGS_VERIFY_ROWS_ROWS_H

#include "verify/types.h"

/* ---- python.c ---- */

extern const row python_rows[];
extern const schema inert_schema, kept_schema, key_schema, none_schema, integer_schema, real_schema, text_schema,
    bytes_schema, inert_attributes_schema;
/* What may hide a method: inert data, or a container, which cannot be called whatever it holds. */
extern const schema uncallable_schema;
/* An inert value that no slot names; a class that defaultdict may call; and OrderedDict's instances. */
extern const type plain_value_type, factory_type, ordered_dict_type;
extern const type slice_type, timedelta_type, timezone_type;

/* ---- torch.c ---- */

extern const row torch_rows[];
extern const schema shape_schema, state_shape_schema, dense_tensor_schema;
extern const type storage_type, quantized_storage_type, composite_type, tensor_type, dense_tensor_type,
    uninitialized_type, allowed_tensor_type, size_type, device_type;

/* ---- layers.c ---- */

extern const row layer_rows[];
extern const schema layer_instantiation, allowed_global_schema, allowed_instance_schema, asked_instance_schema;
extern const type stock_layer_type, allowed_instance_type, library_instance_type, library_holder_type,
    library_leaf_type, activation_type, lazy_load_hook_type, lazy_forward_hook_type;

/* ---- torch_names.c, which tools/list_torch_names.py writes ---- */

extern const row stock_layer_rows[], activation_rows[];
/* The methods of any stock layer, of a dict and of a Namespace, and the next steps. */
extern const word_list layer_methods;
/* The other attributes that stock layers' code trusts to be what it made them. */
extern const word_list layer_fields;
/* What loaders ask of a layer that may lack it, so that a member of that name would answer. */
extern const word_list asked_of_layers;
/* What the hook of spectral_norm first calls on an entry of a state dict. */
extern const word_list called_on_weights;
/* A tensor's methods, and its attributes that are assigned through a setter. */
extern const word_list tensor_methods, tensor_setters;

/* ---- the rest, a file each ---- */

extern const type optimizer_type, reduction_type;
extern const row numpy_rows[], joblib_rows[], random_rows[], distributed_rows[], script_rows[];
extern const type array_type, writable_array_type, allowed_array_type, array_class_type, dtype_type, time_dtype_type,
    script_instance_type;
/* The names of what can be called on a packaged module, as the keys of a dict. */
extern const schema script_members_schema;
/* These apply in the model.json era alone: elsewhere `__main__` is the user's program. */
extern const row early_script_rows[];

#endif
