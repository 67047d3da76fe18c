"""Mistakes that a row or a rule might have, each of which lets a safe file act. The witness has to notice them all."""

from typing import NamedTuple


class Loosening(NamedTuple):
    """`strict` stands once in the file, which is beneath src/verify/. Its spaces do not matter."""

    name: str
    file: str
    strict: str
    loose: str


LOOSENINGS = [
    Loosening(
        "layer-attributes",
        "rows/layers.c",
        'SLOT("distance_function", FUNCTION), OTHER_NAMES(INERT)',
        'SLOT("distance_function", FUNCTION), OTHER_NAMES(KEPT)',
    ),
    Loosening(
        "layer-hooks",
        "rows/layers.c",
        'SLOT("_state_dict_pre_hooks", HOOKS(ALLOWED_GLOBAL))',
        'SLOT("_state_dict_pre_hooks", HOOKS(ALLOWED_GLOBAL, LAYER))',
    ),
    Loosening("allowed-methods", "rows/layers.c", "AMONG(layer_methods, ONE_OF(SETTINGS, UNCALLABLE)),", ""),
    Loosening(
        "wildcard-hooks",
        "rows/layers.c",
        "{.type = &allowed_global_type, .exact = EXACT_VALUE}",
        "{.type = &allowed_global_type}",
    ),
    Loosening(
        "tensor-attributes",
        "rows/torch.c",
        "{AMONG(tensor_setters, NOTHING), OTHER_NAMES(INERT),",
        "{AMONG(tensor_setters, NOTHING), OTHER_NAMES(KEPT),",
    ),
    Loosening(
        "tensor-hooks",
        "rows/torch.c",
        ".attributes = NO_SLOTS, .claim = CLAIM_AS_HOOKS",
        ".each = KEPT, .claim = CLAIM_AS_HOOKS",
    ),
    Loosening(
        "generator-state",
        "rows/random.c",
        'TUPLE(SLOT("seed", INTEGER), SLOT("offset", ONE_OF(INTEGER, NONE)), SLOT("state", TENSOR))',
        "INERT",
    ),
    Loosening("bit-generator-class", "rows/random.c", "IS(bit_generator_class)", "KEPT"),
    Loosening("namespace-methods", "rows/python.c", "AMONG(layer_methods, UNCALLABLE),", ""),
    Loosening(
        "ordered-dict-state",
        "rows/python.c",
        "&mapping_type, INERT_ATTRIBUTES,",
        "&mapping_type, ATTRIBUTES(OTHER_NAMES(KEPT)),",
    ),
    Loosening("key-depth", "changes.c", ".nests = true}, &key_schema", ".nests = false}, &inert_schema"),
    Loosening("late-changes", "changes.c", "if (is_sealed(target)) note_change(", "if (false) note_change("),
]
