/* PyTorch's classes that are only instantiated and given state. */
#include "known/objects.h"
#include "known/torch_names.h"
#include "pickle/collection.h"

static const char *const layer_methods[] = {LAYER_METHODS NULL};

/* A layer's __setstate__, __getattr__ and __setattr__ call methods of these, so each must be the container that
 * PyTorch made it: anything with attributes, even an OrderedDict, could supply a list's `index`. */
static const struct bookkeeping {
    const char *name;
    tongs_kind kind;
} bookkeeping[] = {
    {"_parameters", TONGS_DICT},   {"_buffers", TONGS_DICT},
    {"_modules", TONGS_DICT},      {"_non_persistent_buffers_set", TONGS_SET},
    {"_flat_weights", TONGS_LIST}, {"_flat_weights_names", TONGS_LIST},
    {"_all_weights", TONGS_LIST},
};

/* __getattr__ looks in each of the dicts for whatever the state lacks. */
static bool supplies_bookkeeping(const budget *b, value members) {
    for (size_t i = 0; i < COUNT_OF(bookkeeping) && contents_of(members).count > 0; i++)
        if (exists(dict_find(b, members, span_of(bookkeeping[i].name)))) return true;
    return false;
}

static value build_layer(judge *j, object *target, value state) {
    const budget *b = j->heap->arena.budget;
    for (const struct bookkeeping *k = bookkeeping; k < bookkeeping + COUNT_OF(bookkeeping); k++) {
        value kept = dict_find(b, state, span_of(k->name));
        if (exists(kept) && (shown_kind(kept) != k->kind || supplies_bookkeeping(b, kept))) return UNFIT;
    }
    return object_keep_state(j->heap, target, state, j->error) ? value_of(target) : NO_VALUE;
}

/* (a pickle, whether dill wrote it). The state that is kept holds the pickle's value in place of its bytes. */
static value build_datapipe_wrapper(judge *j, object *target, value state) {
    if (!signature_fits("y i", tuple_items(state))) return UNFIT;
    value parts[2] = {j->scope->open_nested(j, NESTED_PICKLE, tuple_items(state).at[0]), tuple_items(state).at[1]};
    return exists(parts[0]) && exists(target->state = make_tuple(j->heap, (values){parts, 2}, j->error))
               ? value_of(target)
               : NO_VALUE;
}

/* A slice may lie anywhere in a file of any name and format. Any object could stand in for a _StorageInfo, but the
 * loader finds one only under a MetadataIndex. */
static value build_slice_entry(judge *j, object *target, value state) {
    if (!j->scope->follows_slices)
        judge_note(j, RULE_UNJUDGED_FILE, NO_VALUE,
                   "names the slices of a distributed checkpoint, which this scan did not judge");
    return object_keep_state(j->heap, target, state, j->error) ? value_of(target) : NO_VALUE;
}

#define INSTANTIATED (USE_NAMED | USE_NEW)
#define LAYER_ROW(module, names) {module, names, INSTANTIATED, "", NULL, "d", layer_methods, .build = build_layer},

const row layer_rows[] = {
    /* clang-format off */
    EACH_STOCK_LAYER(LAYER_ROW)
    LAYER_ROW("torch.nn.modules.linear", "_LinearWithBias")
    LAYER_ROW("torch.nn.parallel.data_parallel", "DataParallel")
    /* clang-format on */
    /* A transformer layer keeps one of these, to call when it runs. */
    {"torch.nn.functional torch._C._nn", "relu gelu", .uses = USE_NAMED},
    {"torch.distributed.checkpoint.metadata",
     "Metadata StorageMeta TensorStorageMetadata BytesStorageMetadata ChunkStorageMetadata", INSTANTIATED, "",
     .state = "d"},
    {"torch.distributed.checkpoint.metadata", "TensorProperties", INSTANTIATED, "", .state = "t|d"},
    {"torch.distributed.checkpoint.metadata", "_MEM_FORMAT_ENCODING", CLASS, .arguments = "i"},
    {"torch.distributed.checkpoint.filesystem", "_StorageInfo", INSTANTIATED, "", .state = "d",
     .build = build_slice_entry},
    {"torch.distributed.checkpoint.metadata", "MetadataIndex", INSTANTIATED, "", .state = "d",
     .build = build_slice_entry},
    {"torch.utils.data.datapipes.datapipe",
     "_DataPipeSerializationWrapper _IterDataPipeSerializationWrapper _MapDataPipeSerializationWrapper", INSTANTIATED,
     "", .state = "t", .build = build_datapipe_wrapper},
    {0},
};
