"""The bugs that `./dev plant` puts into the library. `sound` must stand once in its file, however it is spaced."""

from typing import NamedTuple


class Bug(NamedTuple):
    name: str
    target: str
    file: str
    sound: str
    broken: str


# fmt: off
BUGS = (
    # Dropped or loosened bounds checks.
    Bug("tensor-past-storage", "torch_zip", "tensor/bounds.h",
        "if (end > room)", "if (end > room + 4)"),
    Bug("tensor-past-slice", "torch_tar", "tensor/tensor.c",
        "? storage->size : 0", "? tongs_storage_root(storage)->size : 0"),
    Bug("slice-past-root", "storage_calls", "tensor/bounds.h",
        "start > stop || stop > range->size / unit", "start > stop"),
    Bug("too-few-strides", "torch_stream", "rebuild/tensors.c",
        "stride_count == g->rank", "true"),
    Bug("list-index", "pickle", "pickle/effects.c",
        "(uint64_t)index >= items.count", "false"),
    Bug("table-index", "model_json", "format/torchscript/model_json.c",
        "(uint64_t)position < contents_of", "(uint64_t)position <= contents_of"),
    Bug("pax-length", "tar", "container/tar_header.c",
        "length > records.size ||", ""),
    # Products that wrap.
    Bug("wrapping-reach", "torch_zip", "tensor/bounds.h",
        "saturating_add(offset, count_bytes(spanned, t.packing, t.unit))", "offset + spanned * t.unit"),
    Bug("wrapping-count", "torch_stream", "tensor/bounds.h",
        "saturating_multiply(count, shape[i - 1])", "count * shape[i - 1]"),
    # Missing references and releases.
    Bug("retyped-storage-unretained", "script", "format/torch/storage_id.c",
        "tongs_storage_retain(known->storage)", "known->storage"),
    Bug("leak-on-a-bad-field", "npy", "format/numpy/npy.c",
        "VECTOR_FREE(h->arena.budget, &pending);", "if (ok) VECTOR_FREE(h->arena.budget, &pending);"),
    Bug("leak-on-a-failed-copy", "torch_zip", "source/source.c",
        "(size_t)bytes.size, error)) return s; source_release(s);", "(size_t)bytes.size, error)) return s;"),
    # Failures that go unheeded.
    Bug("failed-read-under-a-crc", "torch_zip", "container/record.c",
        "return done == s->size;", "return true;"),
    Bug("unchecked-allocation", "npy", "rebuild/arrays.c",
        "if (o == NULL) return NO_VALUE;", ""),
    # Skipped findings.
    Bug("danger-in-a-doubtful-pickle", "pickle", "verify/judge.c",
        "if (g->meaning->is_dangerous) judge_weigh(j, SEEN_EFFECT);", ""),
    Bug("unknown-global-unreported", "pickle", "verify/judge.c",
        "m->row != NULL || m->script_class != NULL ||", "m->row != NULL || offset == 0 || m->script_class != NULL ||"),
    # Loosened rules, which only the check of safe values can see.
    Bug("live-value-as-inert", "pickle", "verify/seal.c",
        "marks == MARK_INERT && !is_inert_itself(v)", "marks == MARK_INERT && !is_inert_itself(v) && false"),
    Bug("dunder-as-attribute", "pickle", "verify/match.c",
        'if (span_starts(name, SPAN("__")) && span_ends(name, SPAN("__"))) return false;', ""),
    Bug("change-after-a-seal", "pickle", "verify/changes.c",
        'if (is_sealed(target)) note_change(j, target, "adds', 'if (false) note_change(j, target, "adds'),
    Bug("members-with-two-owners", "pickle", "verify/seal.c",
        "held == wanted && wanted != CLAIM_OWNED", "held == wanted"),
    # Wrong bytes, without a crash.
    Bug("column-major-as-row-major", "torch_zip", "tensor/tensor.c",
        "shape[i] != 1 && strides[i] != expected", "shape[i] != 1 && strides[i] > expected"),
)
# fmt: on
