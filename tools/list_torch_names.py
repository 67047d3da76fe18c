"""Prints src/known/torch_names.h from the installed PyTorch. Run it, then clang-format, to follow a new release.

Before committing the result, read any new `__setstate__`, `__setattr__` or `__new__` among the layers: each layer
listed here is vouched for when it is given plain state.
"""

import importlib
import inspect
import pkgutil
import textwrap
from collections.abc import Iterable

import torch


def layers_by_module() -> dict[str, list[type]]:
    found = {}
    for entry in pkgutil.iter_modules(torch.nn.modules.__path__):
        module = importlib.import_module(f"torch.nn.modules.{entry.name}")
        classes = [c for c in vars(module).values() if inspect.isclass(c) and c.__module__ == module.__name__]
        found[module.__name__] = [c for c in classes if issubclass(c, torch.nn.Module)]
    return {name: layers for name, layers in found.items() if layers}


def methods_and_properties(classes: Iterable[type]) -> set[str]:
    members = ((name, inspect.getattr_static(c, name)) for c in classes for name in dir(c))
    return {name for name, it in members if not name.startswith("__") and (callable(it) or hasattr(it, "__get__"))}


def lines_of(words: Iterable[str], width: int = 108) -> list[str]:
    return textwrap.wrap(" ".join(sorted(set(words))), width)


def print_macro(comment: str, name: str, lines: list[str]) -> None:
    print(f"\n/* {comment} */\n#define {name} \\\n    " + " \\\n    ".join(lines))


def main() -> None:
    layers = layers_by_module()
    print(f"/* Written by tools/list_torch_names.py from PyTorch {torch.__version__}. */")
    print("#ifndef TONGS_KNOWN_TORCH_NAMES_H\n#define TONGS_KNOWN_TORCH_NAMES_H\n\n/* clang-format off */")
    rows = [
        f'X("{module}", "{line}")'
        for module, classes in layers.items()
        for line in lines_of((c.__name__ for c in classes), 70)
    ]
    print_macro("The stock layers.", "EACH_STOCK_LAYER(X)", rows)
    for comment, name, classes in (
        ("The methods and properties of any stock layer.", "LAYER_METHODS", [c for g in layers.values() for c in g]),
        ("Those of a tensor or a parameter.", "TENSOR_METHODS", [torch.nn.Parameter]),
    ):
        print_macro(comment, name, [f'"{line}",' for line in lines_of(methods_and_properties(classes))])
    print("/* clang-format on */\n\n#endif")


if __name__ == "__main__":
    main()
