"""Damaged files, and traps for time and memory."""

import pickle
import struct
from typing import Any

from builders import (
    call,
    deflate,
    floats,
    mapping,
    number,
    program,
    raw_tar,
    row,
    storage,
    symbol,
    tar_members,
    tar_ref,
    tensor,
    text,
    torch_stream,
    torch_zip,
)
from casebook import case
from ingredients import EIGHT, IN_STREAM, IN_ZIP, TAR, view


def tar_with(**parts: Any) -> bytes:
    sound: dict[str, Any] = {"storages": EIGHT, "tensors": [(1, 100, "Float", (2,), (1,), 0)]}
    return raw_tar(tar_members(tar_ref(1), **{**sound, **parts}))


bomb = deflate([b"\x80\x02", *[b"N" * 2**20] * 200])

# Each is refused with its cause.
damaged = {
    "stack-underflow.pkl": program(b"R"),
    "no-mark.pkl": program(b"K\1t"),
    "memo-miss.pkl": program(b"h\7"),
    "pop-below-mark.pkl": program(b"K\1(\x85"),
    "odd-setitems.pkl": program(b"}(K\1u"),
    "bad-opcode.pkl": program(b"\xff"),
    "no-stop.pkl": b"\x80\x02K\1",
    "protocol-9.pkl": program(b"N", 9),
    "bad-utf8.pkl": program(b"X\2\0\0\0\xc3\x28"),
    "huge-bytes.pkl": program(b"\x8e" + struct.pack("<Q", 2**62), 4),
    "negative-length.pkl": program(b"T\xff\xff\xff\xff"),
    "huge-frame.pkl": program(b"\x95" + struct.pack("<Q", 2**62) + b"N", 4),
    "append-to-int.pkl": program(b"K\1K\2a"),
    "list-as-key.pkl": program(b"}]K\1s"),
    "octal-int.pkl": program(b"I010\n"),
    "operand-crosses-frame.pkl": program(b"\x95" + struct.pack("<Q", 3) + text("abcdef"), 4),
    "setitem-on-tensor.pt": torch_zip(IN_ZIP + b"K\0K\1s"),
    "build-leaves-storage.pt": torch_zip(IN_ZIP + row(storage(), number(9), row(number(4)), row(number(1))) + b"b"),
    "offset-past-end.pt": torch_zip(tensor(storage(), 2)),
    "negative-offset.pt": torch_zip(tensor(storage(), -1)),
    "shape-past-end.pt": torch_zip(tensor(storage(), 0, (5,))),
    "negative-stride.pt": torch_zip(tensor(storage(), 0, (4,), (-1,))),
    "stride-wraps.pt": torch_zip(tensor(storage(), 0, (5,), (2**62,))),
    "rank-mismatch.pt": torch_zip(tensor(storage(), 0, (2, 2), (1,))),
    "count-wraps.pt": torch_zip(tensor(storage(), 0, (2**32, 2**32), (0, 0))),
    "storage-too-short.pt": torch_zip(IN_ZIP, floats(1, 2)),
    "storage-missing.pt": torch_zip(tensor(storage("9"))),
    "storage-count-wraps.pt": torch_zip(tensor(storage("0", 2**62 + 4))),
    "storage-two-sizes.pt": torch_zip(row(IN_ZIP, tensor(storage("0", 400), 0, (400,)))),
    "storage-key-escapes.pt": torch_zip(tensor(storage("../../version"))),
    "tensor-on-string.pt": torch_zip(tensor(text("abcdefghijklmnop"))),
    "zip-duplicate-storage.pt": torch_zip(IN_ZIP, more=[("m/data/0", floats(5, 6, 7, 8))]),
    "zip-overlap.pt": torch_zip(row(IN_ZIP, tensor(storage("1"))), more=[("m/data/1", floats(1, 2, 3, 4), {"at": 0})]),
    "zip-offset-past-end.pt": torch_zip(IN_ZIP, at=2**31),
    "zip-size-lies.pt": torch_zip(IN_ZIP, method=8, size=5),
    "zip-bomb.pt": torch_zip(IN_ZIP, method=8, packed=bomb, size=2 + 200 * 2**20),
    "stream-cut.pt": torch_stream(IN_STREAM)[:-3],
    "stream-count-lies.pt": torch_stream(IN_STREAM, [("0", 2**40, floats(1, 2, 3, 4))]),
    "stream-storage-unfilled.pt": torch_stream(IN_STREAM, []),
    "stream-version.pt": torch_stream(IN_STREAM, version=program(number(7))),
    "stream-view-past-end.pt": torch_stream(view("a", 3, 2, 4)),
    "stream-view-negative.pt": torch_stream(view("a", -1, 2, 4)),
    "stream-tensor-leaves-view.pt": torch_stream(tensor(view("a", 0, 2, 4))),
    "tar-view-past-end.pth": tar_with(views=[(101, 100, 6, 4)]),
    "tar-view-wraps.pth": tar_with(views=[(101, 100, 2**62, 2**62)]),
    "tar-view-of-itself.pth": tar_with(views=[(101, 101, 0, 1)]),
    "tar-count-lies.pth": tar_with(storages=[(100, "Float", 2**61, b"")]),
    "tar-tensor-past-end.pth": tar_with(tensors=[(1, 100, "Float", (9,), (1,), 0)]),
    "tar-cut.pth": raw_tar(TAR)[:5200],
    "tar-link.pth": raw_tar([*TAR[:3], ("storages", "../outside")]),
    "tar-no-tensors.pth": raw_tar(TAR[:2] + TAR[3:]),
}
for name, raw in damaged.items():
    case("broken/" + name, raw, refused="", verdict=["invalid"])
case("broken/zip-flipped-bit.pt", torch_zip(IN_ZIP).replace(floats(3), floats(-3)), refused="crc")

# Valid to CPython, and a trap for time or memory; any verdict will do, a hang or a crash will not.
doubling = b"]q\0" + b"".join(b"0](h%ch%ceq%c" % (i, i, i + 1) for i in range(60))
traps = {
    "deep-lists.pkl": program(b"]" * 200000 + b"a" * 199999),
    "deep-tuple-key.pkl": program(b"})" + b"\x85" * 200000 + b"Ns"),
    "many-marks.pkl": program(b"(" * 300000 + b"N"),
    "sparse-memo.pkl": program(b"Nr\xff\xff\xff\x7f"),
    "doubling-lists.pkl": program(doubling),
    "doubling-key.pkl": program(b"})" + b"2\x86" * 60 + b"Ns"),
    "long-decimal.pkl": b"L" + b"9" * 400000 + b"L\n.",
    "long-binary.pkl": program(b"\x8b" + struct.pack("<I", 400000) + b"\x71" * 400000),
    "colliding-keys.pkl": pickle.dumps({i << 32: 0 for i in range(40000)}, 2),
    "huge-bytearray.pkl": program(call(symbol("builtins", "bytearray"), number(2**40))),
    "repeated-set.pkl": program(
        symbol("builtins", "set")
        + b"q\0"
        + pickle.dumps(list(range(20000)), 2)[2:-1].replace(b"]q\0", b"]", 1)
        + b"\x85q\1("
        + b"h\0h\1R" * 20000
        + b"l"
    ),
    "stride-zero-terabyte.pt": torch_zip(mapping(w=tensor(storage(), 0, (2**19, 2**19), (0, 0)))),
}
for name, raw in traps.items():
    case("broken/" + name, raw, survive=True)
