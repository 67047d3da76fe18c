"""Prints src/verify/rows/torch_names.c from the installed PyTorch. Run it to follow a new release.

Before committing the result, read any new `__setstate__`, `__setattr__` or `__new__` among the layers, and run
`./dev witness`: each layer listed here is vouched for when its state fits the schema in layers.c.
"""

import argparse
import ast
import collections
import importlib
import inspect
import pkgutil
import re
import textwrap
from collections.abc import Iterable, Iterator

import torch

NEXT_STEPS = {"eval", "train", "to", "state_dict", "load_state_dict", "backward"}
# load_state_dict asks its argument for `_metadata`, and that for `get`.
ASKED_OF_STATE_DICTS = {"_metadata", "get"}
# It calls the first on each key, and the hook of spectral_norm calls the second on a value that nothing has checked.
CALLED_ON_ENTRIES = {"startswith", "unsqueeze"}
# That hook calls one of these on the weight before anything else. Parameters and buffers may have such names.
CALLED_ON_WEIGHTS = {"dim", "size"}
# A loss with a distance keeps one of these, as a transformer layer keeps an activation.
DISTANCES = {"pairwise_distance", "cosine_similarity"}
# ReLU6 is written as a Hardtanh, so no layer mentions its function.
UNMENTIONED_ACTIVATIONS = {"relu6"}


def stock_layers() -> list[type]:
    found = []
    for entry in pkgutil.iter_modules(torch.nn.modules.__path__):
        module = importlib.import_module(f"torch.nn.modules.{entry.name}")
        found += [c for c in vars(module).values() if inspect.isclass(c) and c.__module__ == module.__name__]
    return [c for c in found if issubclass(c, torch.nn.Module)]


def attributes_of(classes: Iterable[type]) -> Iterator[tuple[str, object]]:
    for cls in classes:
        yield from ((name, inspect.getattr_static(cls, name)) for name in dir(cls) if not name.startswith("__"))


def is_method(attribute: object) -> bool:
    return inspect.isroutine(attribute) or callable(attribute) or hasattr(attribute, "__get__")


def method_trees(classes: Iterable[type]) -> dict[str, list[ast.AST]]:
    """The source of each method of these classes and their bases, by its name."""
    trees = collections.defaultdict(list)
    for cls in {base for c in classes for base in c.__mro__ if base.__module__.startswith("torch")}:
        for tree in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(cls)))):
            if isinstance(tree, ast.FunctionDef):
                trees[tree.name].append(tree)
    return {name: list(found) for name, found in trees.items()}


def reached_without_forward(trees: dict[str, list[ast.AST]]) -> list[ast.AST]:
    """Every node of the methods that loading, the next steps and the hooks that they call can reach."""
    starts = {name for name in trees if name.startswith("__")} - {"__init__", "__call__"}
    pending, seen, nodes = [*starts, *NEXT_STEPS, "_lazy_load_hook"], set(), []
    while pending:
        name = pending.pop()
        if name not in seen:
            seen.add(name)
            found = [node for tree in trees.get(name, ()) for node in ast.walk(tree)]
            nodes += found
            pending += [node.attr for node in found if isinstance(node, ast.Attribute)]
    return nodes


def own_attribute(node: ast.AST) -> str | None:
    """NAME, if the node is `self.NAME` or `module.NAME`."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in ("self", "module"):
        return node.attr
    return None


def trusted_fields(nodes: Iterable[ast.AST]) -> set[str]:
    """The private attributes that this code mentions, and the others that it indexes or calls a method of."""
    found: set[str | None] = set()
    for node in nodes:
        name = node.value if isinstance(node, ast.Constant) else own_attribute(node)
        if isinstance(name, str) and re.fullmatch(r"_[a-z]\w+", name):
            found.add(name)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            found.add(own_attribute(node.func.value))
        if isinstance(node, ast.Subscript):
            found.add(own_attribute(node.value))
    return {name for name in found if name and not name.startswith("__")}


def activations() -> Iterator[tuple[str, str]]:
    """Each module and name under which the function of a stock activation, or its in-place twin, is pickled."""
    used = set(re.findall(r"return (?:F|torch)\.([a-z]\w*)\(", inspect.getsource(torch.nn.modules.activation)))
    for name in used | {f"{name}_" for name in used} | UNMENTIONED_ACTIVATIONS | DISTANCES:
        for owner in torch.nn.functional, torch:
            function = getattr(owner, name, None)
            if function is None:
                continue
            yield owner.__name__, name
            if function.__qualname__.startswith("_VariableFunctionsClass."):
                yield "torch._C", function.__qualname__
            else:
                yield function.__module__, function.__name__


def print_rows(name: str, entries: Iterable[tuple[str, str]], rest: str) -> None:
    by_module = collections.defaultdict(set)
    for module, member in entries:
        by_module[module].add(member)
    print(f"\nconst row {name}[] = {{")
    for module, members in sorted(by_module.items()):
        lines = ' "\n     "'.join(textwrap.wrap(" ".join(sorted(members)), 108))
        print(f'    {{"{module}",\n     "{lines}",\n     {rest}}},')
    print("    LAST_ROW,\n};")


def print_words(name: str, words: set[str]) -> None:
    lines = textwrap.wrap(" ".join(f'"{word}",' for word in sorted(words)), 116)
    print(f"\nstatic const char *const sorted_{name}[] = {{\n    " + "\n    ".join(lines) + "\n};")
    print(f"const word_list {name} = {{sorted_{name}, COUNT_OF(sorted_{name})}};")


def main() -> None:
    layers = stock_layers()
    classes = [*layers, torch.nn.DataParallel]
    attributes = list(attributes_of([*classes, argparse.Namespace, collections.OrderedDict]))
    methods = {name for name, it in attributes if is_method(it)} | NEXT_STEPS | CALLED_ON_ENTRIES | CALLED_ON_WEIGHTS
    trees = method_trees(classes)
    bookkeeping = {
        name for layer in (torch.nn.Module(), torch.nn.LazyLinear(1)) for name in vars(layer) if name[0] == "_"
    }
    fields = ({name for name, _ in attributes} | bookkeeping | trusted_fields(reached_without_forward(trees))) - methods
    of_tensors = list(attributes_of([torch.nn.Parameter]))

    print(f"/* Written by tools/list_torch_names.py from PyTorch {torch.__version__}. */")
    print('#include "verify/rows/notation.h"\n\n/* clang-format off */')
    layer_names = ((c.__module__, c.__name__) for c in layers)
    print_rows("stock_layer_rows", layer_names, "&keepable_type, .instantiation = &layer_instantiation")
    print_rows("activation_rows", activations(), ".named_as = &activation_type")
    print_words("layer_methods", methods)
    print_words("layer_fields", fields)
    private_methods = {name for name in methods if name[0] == "_"}
    print_words("asked_of_layers", fields | private_methods | ASKED_OF_STATE_DICTS | CALLED_ON_ENTRIES)
    print_words("called_on_weights", CALLED_ON_WEIGHTS)
    print_words("tensor_methods", {name for name, it in of_tensors if is_method(it)})
    print_words("tensor_setters", {name for name, it in of_tensors if hasattr(it, "__set__")})
    print("\n/* clang-format on */")


if __name__ == "__main__":
    main()
