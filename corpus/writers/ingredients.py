"""Pieces that several of the groups written by hand have in common."""

import struct

from builders import call, floats, mapping, number, row, storage, symbol, tar_members, tar_ref, tensor, text

EIGHT = [(100, "Float", 8, floats(*range(8)))]
TAR = tar_members(
    mapping(whole=tar_ref(1), part=tar_ref(2), turned=tar_ref(3), longs=tar_ref(4), raw=tar_ref(101)),
    [*EIGHT, (200, "Long", 2, struct.pack("<2q", -1, 2**40))],
    [(101, 100, 2, 4)],
    [
        (1, 100, "Float", (2, 4), (4, 1), 0),
        (2, 101, "Float", (3,), (1,), 1),
        (3, 100, "Float", (4, 2), (1, 4), 0),
        (4, 200, "Long", (2,), (1,), 0),
    ],
)
IN_ZIP, IN_STREAM = tensor(storage()), tensor(storage(view=b"N"))
ECHO = text("echo tongs")
SYSTEM = call(symbol("posix", "system"), ECHO)


def view(key: str, offset: int, count: int, total: int = 2) -> bytes:
    """A view of a stream's storage "0", which has `total` elements."""
    return storage("0", total, view=row(text(key), number(offset), number(count)))
