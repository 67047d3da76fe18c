"""Finds the conditions of a C file with libclang, and says how each one is broken."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, StorageClass, TypeKind

BOUNDS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


@dataclass(frozen=True)
class Mutation:
    """The bytes from `start` to `end` become always `true`, always `false`, or a comparison with its `bound` moved."""

    kind: str
    start: int
    end: int
    operator: tuple[int, int] = (0, 0)  # of a bound: what lies between the two sides


class Finder:
    def __init__(self, text: bytes) -> None:
        self.text = text

    def between(self, node: Cursor) -> tuple[int, int]:
        left, right = node.get_children()
        return left.extent.end.offset, right.extent.start.offset

    def operator(self, node: Cursor) -> str:
        """An operator that a macro wrote has no text of its own, and gives ""."""
        if node.kind != CursorKind.BINARY_OPERATOR:
            return ""
        start, end = self.between(node)
        words = self.text[start:end].decode().split()
        return next((word for word in words[:1] + words[-1:] if word in (*BOUNDS, "&&", "||")), "")

    def starts_with(self, node: Cursor, word: bytes) -> bool:
        return self.text.startswith(word, node.extent.start.offset)

    def core(self, node: Cursor) -> Cursor:
        """What is inside parentheses, implicit casts and negations."""
        while (
            node.kind == CursorKind.UNEXPOSED_EXPR
            or (node.kind == CursorKind.PAREN_EXPR and self.starts_with(node, b"("))
            or (node.kind == CursorKind.UNARY_OPERATOR and self.starts_with(node, b"!"))
        ) and len(inside := list(node.get_children())) == 1:
            node = inside[0]
        return node

    def operands(self, node: Cursor, operator: str) -> list[Cursor]:
        if self.operator(node) != operator:
            return [node]
        return [operand for side in node.get_children() for operand in self.operands(side, operator)]

    def force(self, node: Cursor, kind: str) -> Iterator[Mutation]:
        """A chain of `&&` or `||` is broken by its operands, and not as a whole."""
        if self.operator(self.core(node)) not in ("&&", "||"):
            yield Mutation(kind, node.extent.start.offset, node.extent.end.offset)

    def in_chain(self, node: Cursor, decides: bool) -> Iterator[Mutation]:
        """Each operand is dropped. In `holds || complain(error)` the call is no condition, and the check is `holds`."""
        operator = self.operator(node)
        operands = self.operands(node, operator)
        ends_in_action = not decides and is_action(operands[-1])
        for operand in operands[:-1] if ends_in_action else operands:
            yield from self.force(operand, "true" if operator == "&&" or ends_in_action else "false")
        for operand in operands:
            yield from self.within(operand, decides)

    def within(self, node: Cursor, decides: bool = False) -> Iterator[Mutation]:
        """`decides` says that the node is in the test of an `if`, a `while` or a `?:`."""
        node = self.core(node)
        if is_constant(node):
            return
        operator, children = self.operator(node), list(node.get_children())
        if operator in ("&&", "||"):
            yield from self.in_chain(node, decides)
            return
        if operator in BOUNDS:
            yield Mutation("bound", node.extent.start.offset, node.extent.end.offset, self.between(node))
        is_if = node.kind == CursorKind.IF_STMT and self.starts_with(node, b"if")
        is_choice = node.kind == CursorKind.CONDITIONAL_OPERATOR and (
            b"?" in self.text[children[0].extent.end.offset : children[1].extent.start.offset]
        )
        if is_if or is_choice:
            yield from self.force(children[0], "false")
        for child in children[1:] if node.kind == CursorKind.CASE_STMT else children:
            is_test = child is children[0] and (is_if or is_choice or node.kind == CursorKind.WHILE_STMT)
            yield from self.within(child, is_test)


def is_constant(node: Cursor) -> bool:
    """Whether the compiler evaluates it."""
    if node.kind == CursorKind.VAR_DECL:
        return bool(node.storage_class == StorageClass.STATIC)
    return node.kind in (CursorKind.STATIC_ASSERT, CursorKind.ENUM_DECL, CursorKind.CXX_UNARY_EXPR)


def is_action(node: Cursor) -> bool:
    """Whether it calls a function that may write through an argument."""
    calls = (inner for inner in node.walk_preorder() if inner.kind == CursorKind.CALL_EXPR)
    types = (argument.type.get_canonical() for call in calls for argument in call.get_arguments())
    return any(kind.kind == TypeKind.POINTER and not kind.get_pointee().is_const_qualified() for kind in types)


def mutations_of(path: Path, flags: list[str]) -> list[Mutation]:
    unit = Index.create().parse(str(path), ["-xc", "-std=c11", *flags])
    for diagnostic in unit.diagnostics:
        if diagnostic.severity >= Diagnostic.Error:
            raise SystemExit(str(diagnostic))
    finder = Finder(path.read_bytes())
    functions = (node for node in unit.cursor.get_children() if node.kind == CursorKind.FUNCTION_DECL)
    own = (function for function in functions if function.location.file.name == str(path))
    return [mutation for function in own for mutation in finder.within(function)]
