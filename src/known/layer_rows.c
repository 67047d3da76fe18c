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

static const struct bookkeeping *bookkeeping_named(span name) {
    for (size_t i = 0; i < COUNT_OF(bookkeeping) && span_starts(name, SPAN("_")); i++)
        if (span_is(name, bookkeeping[i].name)) return &bookkeeping[i];
    return NULL;
}

/* __getattr__ looks in each of the dicts for whatever the state lacks, such as the dunders that NumPy asks for. */
bool member_name_fits(value key) { return !is_dunder(text_of(key)) && bookkeeping_named(text_of(key)) == NULL; }

static bool take_members(value members) {
    values entries = contents_of(members);
    for (size_t i = 0; i < entries.count; i += 2)
        if (!member_name_fits(entries.at[i])) return false;
    return dict_take(members, DICT_AS_MEMBERS);
}

/* If loading sets an attribute that is among these names, an RNN writes it into the file's own list of weights. */
static bool weight_names_fit(values names) {
    for (size_t i = 0; i < names.count; i++)
        if (kind_of(names.at[i]) != TONGS_TEXT || span_starts(text_of(names.at[i]), SPAN("_")) ||
            is_text(names.at[i], "proj_size"))
            return false;
    return true;
}

value take_layer_state(judge *j, value state, bool is_stock) {
    for (values entries = contents_of(state); entries.count > 0; entries = values_after(entries, 2)) {
        const struct bookkeeping *k = bookkeeping_named(text_of(entries.at[0]));
        if (k == NULL) continue;
        value kept = entries.at[1];
        bool is_usual = shown_kind(kept) == k->kind;
        if (!budget_work(j->heap->arena.budget, 2 * (uint64_t)contents_of(kept).count, j->error)) return NO_VALUE;
        bool fits = is_text(entries.at[0], "_flat_weights_names") ? is_usual && weight_names_fit(contents_of(kept))
                    : is_usual                                    ? k->kind != TONGS_DICT || take_members(kept)
                                                                  : !is_stock;
        if (!fits) return UNFIT;
    }
    return dict_take(state, DICT_AS_SCRATCH) ? state : UNFIT;
}

static value build_layer(judge *j, object *target, value state) {
    state = take_layer_state(j, state, true);
    if (is_unfit(state) || !exists(state)) return state;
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
