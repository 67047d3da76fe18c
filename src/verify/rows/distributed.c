/* The metadata of torch.distributed.checkpoint. Its loader works on all of it, so all of it is inert. */
#include "verify/rows/notation.h"

static const type metadata_type = {"a distributed checkpoint's metadata", TRAIT_INERT, .state = INERT_ATTRIBUTES};
static const type properties_type = {
    "a TensorProperties", TRAIT_INERT,
    .state = ONE_OF(INERT_ATTRIBUTES, TUPLE(SLOT("dtype", INERT), SLOT("layout", INERT), SLOT("requires_grad", INTEGER),
                                            SLOT("memory_format", IS(plain_value_type)), SLOT("pin_memory", INTEGER)))};

/* A slice may lie anywhere in a file of any name and format. Any object could stand in for a _StorageInfo, but the
 * loader finds one only under a MetadataIndex, which it hashes. */
static const type slice_place_type = {"a _StorageInfo", TRAIT_INERT | TRAIT_NAMES_A_SLICE, .state = INERT_ATTRIBUTES};
static const type slice_index_type = {
    "a MetadataIndex", TRAIT_INERT | TRAIT_NAMES_A_SLICE,
    .state = ATTRIBUTES(SLOT("fqn", TEXT), SLOT("offset", ONE_OF(SHAPE, NONE)), SLOT("index", ONE_OF(INTEGER, NONE)))};

#define METADATA "torch.distributed.checkpoint.metadata"

const row distributed_rows[] = {
    {METADATA, "Metadata StorageMeta TensorStorageMetadata BytesStorageMetadata ChunkStorageMetadata", &keepable_type,
     .instantiation = BARE_CALL(&metadata_type)},
    {METADATA, "TensorProperties", &keepable_type, .instantiation = BARE_CALL(&properties_type)},
    {METADATA, "_MEM_FORMAT_ENCODING", &keepable_type, .call = CALL(&plain_value_type, SLOT("value", INTEGER))},
    {METADATA, "MetadataIndex", &keepable_type, .instantiation = BARE_CALL(&slice_index_type)},
    {"torch.distributed.checkpoint.filesystem", "_StorageInfo", &keepable_type,
     .instantiation = BARE_CALL(&slice_place_type)},
    LAST_ROW,
};
