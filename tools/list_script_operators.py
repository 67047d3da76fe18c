"""Prints src/format/torchscript/operator_names.h from the installed PyTorch. Run it to follow a new release.

`torch.jit.load` compiles each function, drops what is unused, and folds constants (ConstantPropagationImmutableTypes,
in runCleanupPasses). That evaluates an operator whose arguments are all constant, unless the compiler takes it to have
side effects, its arguments vary in number, or a tensor, list, dict or object goes in or comes out. The one
exception is the sign in `-x` or `~x`, which is applied to a constant tensor too.

An operator is accepted if each of its overloads only computes, as `only_computes` defines it, or if it is named below.
The compiler's own opinion is not enough: it sees no effect in `aten::_print`, or in those that set up cuFFT.

Before committing the result, read what is new among the operators that loading can evaluate: `--evaluated` lists them.
"""

import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import torch

Schema = Any


def named(namespace: str, names: str) -> set[str]:
    return {f"{namespace}::{name}" for name in names.split()}


# The others hold collectives, profilers, debugging aids and the insides of compilers.
NAMESPACES = {"aten", "prim", "quantized", "_quantized", "sparse", "mkldnn_prepacked"}

# Kinds of type. A stream, a storage, a future, a remote reference and `Any` are not values.
MUTABLE_VALUES = {"TensorType", "ListType", "DictType", "ClassType"}
VALUES = MUTABLE_VALUES | {
    *("BoolType", "IntType", "FloatType", "ComplexType", "NumberType", "SymBoolType", "StringType", "NoneType"),
    *("DeviceObjType", "QSchemeType", "AnyEnumType", "OptionalType", "TupleType", "VarType"),
}

# The names of the text arguments that are known to be no path: choices among modes, and the operands of Python's
# methods of strings, lists and dicts.
PLAIN_TEXTS = {
    *("UPLO", "activation", "algorithm", "approximate", "assert_msg", "driver", "equation", "indexing"),
    *("interpolation", "mode", "norm", "ord", "p", "pad_mode", "padding", "padding_side", "reduce", "rounding_mode"),
    *("side", "type", "a", "b", "chars", "dict", "el", "fillchar", "idx", "input", "inputs", "item", "key", "l", "new"),
    *("old", "s", "self", "separator", "string", "substr", "t", "to_add", "values"),
}

# These have an effect, or may have, when a model runs. Honest models use them, and loading never evaluates them:
# `main` checks that against the rule above, and tests/differential/test_script.py against the loader.
NEVER_EVALUATED = {
    *named("prim", "Print RaiseException tolist"),
    *named("aten", "warn wait backward set_grad_enabled is_grad_enabled _assert_async _assert_tensor_metadata"),
    *named("aten", "is_autocast_enabled is_autocast_cpu_enabled get_autocast_dtype"),
    *named("aten", "format percentFormat einsum has_torch_function set_"),
    *named("profiler", "_record_function_enter _record_function_enter_new _record_function_exit"),
    "profiler::_call_end_callbacks_on_jit_fut",
}

# These only compute, although their names are private or their types are vague.
REVIEWED = {
    *named("aten", "_unwrap_optional _get_tracing_state dequantize len"),
    *named("prim", "TupleIndex TupleUnpack Uninitialized ModuleContainerIndex id"),
}

# These fit the criterion, but do more: the first reads outside a table if a number is no dtype, and the second warns.
REFUSED = named("aten", "promote_types isidentifier")

# The installed PyTorch may lack these. Each takes a tensor, so loading never evaluates it.
EXTENSIONS = {
    *named("torchvision", "nms roi_align roi_pool ps_roi_align ps_roi_pool deform_conv2d"),
    *named("prepacked", "conv2d_clamp_run conv2d_transpose_clamp_run linear_clamp_run"),
    *named("prepacked", "conv2d_clamp_prepack conv2d_transpose_clamp_prepack linear_clamp_prepack"),
}

# The public operators of PyTorch 1.1 and 1.9 that are gone. By their schemas there, each takes a tensor, list or dict,
# or casts a number.
RETIRED = {
    *named("prim", "Bool Float Int DictIndex ImplicitTensorToNum shape is_mlc"),
    *named("aten", "align_as align_tensors align_to refine_names rename rename_ sizes strides list_with_default"),
    *named("aten", "eig symeig gels lstsq solve pstrf matrix_rank fft ifft rfft irfft max_values min_values"),
    *named("aten", "quantize_linear mkldnn_reshape thnn_col2im thnn_im2col"),
}


def kinds_in(type_: Any) -> Iterator[str]:
    # A generator is a value where it may be left out, which is in the operators that draw random tensors.
    if str(type_) == "Optional[Generator]":
        return
    yield type_.kind()
    if type_.kind() != "ClassType":
        for part in type_.containedTypes():
            yield from kinds_in(part)


def kinds_of(schema: Schema) -> set[str]:
    return {kind for slot in schema.arguments + schema.returns for kind in kinds_in(slot.type)}


def is_variadic(schema: Schema) -> bool:
    return "...)" in str(schema).partition(" -> ")[0]


def has_immutable_types(schema: Schema) -> bool:
    return not kinds_of(schema) & MUTABLE_VALUES


def compiler_sees_effects(schema: Schema) -> bool:
    """Python cannot call Node::hasSideEffects, but that is what keeps an unused node from being removed."""
    graph = torch._C.Graph()
    inputs = [graph.addInput().setType(argument.type) for argument in schema.arguments]
    node = graph.insertNode(graph.create(schema.name, inputs, len(schema.returns)))
    for output, result in zip(node.outputs(), schema.returns, strict=True):
        output.setType(result.type)
    torch._C._jit_pass_dce(graph)
    return any(True for _ in graph.nodes())


def may_be_evaluated(schema: Schema) -> bool:
    return has_immutable_types(schema) and not is_variadic(schema) and not compiler_sees_effects(schema)


def only_computes(schema: Schema) -> bool:
    """Whether values go in, and a value comes out.

    An operator on tensors or lists may also write to its arguments or draw random numbers, since loading evaluates none
    of those. One on plain numbers and text must be public, and free of effects in the compiler's eyes too.
    """
    namespace, _, name = schema.name.partition("::")
    texts = {argument.name for argument in schema.arguments if "StringType" in kinds_in(argument.type)}
    if namespace not in NAMESPACES or is_variadic(schema) or not kinds_of(schema) <= VALUES or not texts <= PLAIN_TEXTS:
        return False
    if not has_immutable_types(schema):
        return bool(schema.returns or schema.is_mutable)
    is_private = name.startswith("_") and not name.startswith("__")
    return bool(schema.returns) and not is_private and not compiler_sees_effects(schema)


def has_no_constant_receiver(schema: Schema) -> bool:
    """Whether it is a method of a generator or a remote reference, of which no accepted operator makes a constant."""
    return any(a.name == "self" and a.type.kind() in ("GeneratorType", "RRefType") for a in schema.arguments)


def print_table(comment: str, name: str, words: Iterable[str]) -> None:
    lines = textwrap.wrap(" ".join(f'"{word}",' for word in sorted(words)), 116, break_long_words=False)
    print(f"\n/* {comment} */\nstatic const char *const {name}[] = {{\n    " + "\n    ".join(lines) + "\n};")


def print_header(accepted: set[str], others: set[str]) -> None:
    guard = "TONGS_FORMAT_TORCHSCRIPT_OPERATOR_NAMES_H"
    print(f"/* Written by tools/list_script_operators.py from PyTorch {torch.__version__}. Each table is sorted. */")
    print(f"#ifndef {guard}\n#define {guard}\n\n/* clang-format off */")
    aten = {name for name in accepted if name.startswith("aten::")}
    print_table("The accepted operators of `aten`.", "accepted_in_aten", (n.removeprefix("aten::") for n in aten))
    print_table("Those of other namespaces.", "accepted_elsewhere", accepted - aten)
    rest = (name.removeprefix("aten::") for name in others if name.startswith("aten::"))
    print_table("The rest of `aten`, by which a method is told from an attribute.", "rest_of_aten", rest)
    print("/* clang-format on */\n\n#endif")


def main() -> None:
    overloads = defaultdict(list)
    for schema in torch._C._jit_get_all_schemas():
        overloads[schema.name].append(schema)
    accepted = {name for name, schemas in overloads.items() if all(map(only_computes, schemas))}
    accepted = (accepted - REFUSED) | NEVER_EVALUATED | REVIEWED | EXTENSIONS | (RETIRED - overloads.keys())
    evaluated = {name for name in accepted if any(map(may_be_evaluated, overloads.get(name, ())))}
    if wrong := evaluated & (NEVER_EVALUATED | EXTENSIONS):
        sys.exit(f"loading can now evaluate {', '.join(sorted(wrong))}")
    if sys.argv[1:] == ["--evaluated"]:
        print(*sorted(evaluated), sep="\n")
    else:
        # Attributes may keep such names as `seed` and `owner`, since loading never evaluates those methods.
        spared = {name for name, schemas in overloads.items() if all(map(has_no_constant_receiver, schemas))}
        print_header(accepted, overloads.keys() - accepted - spared)


if __name__ == "__main__":
    main()
