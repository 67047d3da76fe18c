#include "roles.h"

#define KNOWN_PREFIXES                                                                                                 \
    "torch. numpy. joblib. sklearn.externals.joblib. __torch__. builtins. collections. copyreg. _codecs. argparse. "   \
    "types. datetime. decimal. fractions. pathlib. uuid. random. array. io. _io."
#define LIBRARY_PREFIXES                                                                                               \
    "sklearn. scipy. pandas. transformers. accelerate. omegaconf. typing. lightning. pytorch_lightning. "              \
    "lightning_fabric. torchmetrics. torchvision. timm. ultralytics. torch_geometric. jax. ml_dtypes. "                \
    "stable_baselines3. gymnasium. gym. dill."
/* TorchScript's first pickles name these. */
#define EARLY_SCRIPT_NAMES "__main__.TensorID __main__.IntList"

static bool starts_with_any(span name, const char *prefixes) {
    for (span rest = span_of(prefixes); rest.size > 0;)
        if (span_starts(name, span_cut(&rest, ' '))) return true;
    return false;
}

static span last_step(span name) {
    size_t start = name.size;
    while (start > 0 && name.data[start - 1] != '.') start--;
    return span_after(name, start);
}

bool is_outside_name(span name) { return !starts_with_any(name, KNOWN_PREFIXES); }

bool is_under_wildcard(span name) {
    span step = last_step(name), module = span_head(name, name.size - step.size);
    if (span_starts(step, SPAN("__")) || span_among(name, EARLY_SCRIPT_NAMES)) return false;
    return span_among(module, "models. __main__.");
}

bool may_be_imported(span name, bool has_policy) {
    if (!is_outside_name(name))
        return !has_policy || !(span_starts(name, SPAN("decimal.")) || span_is(name, "torch.device"));
    if (span_among(name, EARLY_SCRIPT_NAMES) || starts_with_any(name, LIBRARY_PREFIXES)) return true;
    return has_policy && (is_under_wildcard(name) || span_among(name, "m.f m.C"));
}

bool is_maker(span name) {
    span step = last_step(name);
    if (is_outside_name(name) || span_starts(name, SPAN("__torch__."))) return false;
    if (span_ends(step, SPAN("_ctor")) || starts_with_any(step, "_rebuild_ _reconstruct __newobj build_")) return true;
    return span_among(step, "ndarray memmap matrix recarray chararray MaskedArray _mareconstruct _frombuffer scalar "
                            "_array_reconstructor _load_from_bytes getattr type encode");
}

/* A dtype, a scheme of quantization, a memory format or a singleton: a global that cannot be called. */
static bool is_constant(span name) {
    if (!span_starts(name, SPAN("torch."))) return span_among(name, "builtins.Ellipsis builtins.NotImplemented");
    span step = last_step(name);
    return starts_with_any(step, "int uint qint quint float bfloat complex bits per_ channels_last") ||
           span_ends(step, SPAN("_format")) || span_among(step, "bool short long half double chalf cfloat cdouble");
}

span origin_of(const tongs_value *v) {
    const tongs_value *callable = tongs_value_part(v, TONGS_PART_CALLABLE);
    return span_of_text(tongs_value_class(callable != NULL ? callable : v));
}

role role_of(const tongs_value *v) {
    span name = origin_of(v);
    if (name.size == 0) return ROLE_DATA;
    if (tongs_value_kind(v) == TONGS_GLOBAL) return is_constant(name) ? ROLE_DATA : ROLE_CALLABLE;
    if (is_outside_name(name)) return ROLE_OUTSIDER;
    /* The modules of a model.json have no class of their own. */
    if (span_starts(name, SPAN("__torch__.")) || span_is(name, "torch.jit.ScriptModule")) return ROLE_SCRIPTED;
    if (span_is(name, "builtins.type")) return ROLE_CALLABLE;
    if (span_among(name, "argparse.Namespace types.SimpleNamespace")) return ROLE_NAMESPACE;
    if (starts_with_any(name, "torch.nn.utils.weight_norm. torch.nn.utils.spectral_norm. torch.nn.utils.prune. "
                              "torch.utils.hooks. torch.nn.modules.module._WrappedHook builtins.getattr"))
        return ROLE_HOOK;
    if (starts_with_any(name, "torch.nn.modules. torch.nn.parallel.")) return ROLE_LAYER;
    if (starts_with_any(name, "torch.utils.data. joblib. sklearn.")) return ROLE_WRAPPER;
    return ROLE_DATA;
}

bool may_be_a_tensor(const tongs_value *v) {
    tongs_kind kind = tongs_value_kind(v);
    span name = origin_of(v);
    if (kind != TONGS_TENSOR && kind != TONGS_OBJECT) return false;
    if (kind == TONGS_TENSOR) return !span_starts(span_of_text(tongs_value_class(v)), SPAN("numpy."));
    return is_outside_name(name) || starts_with_any(name, "torch._utils._rebuild_ torch.nested. torch.nn.parameter.");
}
