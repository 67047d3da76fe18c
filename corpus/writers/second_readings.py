"""Scan cases that a list of names misses: known names misused, and bytes that another loader reads differently.

Loading one runs `echo tongs` or creates the file tongs.out. Never give them to a Python loader.
"""

from builders import (
    blob,
    call,
    instance,
    mapping,
    number,
    program,
    raw_tar,
    raw_zip,
    row,
    safetensors,
    script_zip,
    storage,
    symbol,
    tensor,
    text,
    torch_zip,
)
from casebook import DANGEROUS, NOT_SAFE, SAFE, UNKNOWN, case
from ingredients import ECHO, SYSTEM

hidden = program(SYSTEM)


def joblib_array(dtype_flags: int, raw: bytes) -> bytes:
    dtype = call(symbol("numpy", "dtype"), text("u1"), b"\x89", b"\x88")
    dtype += row(number(3), text("|"), b"NNN", number(-1), number(-1), number(dtype_flags)) + b"b"
    state = mapping(
        subclass=symbol("numpy", "ndarray"),
        shape=row(number(len(raw))),
        order=text("C"),
        dtype=dtype,
        allow_mmap=b"\x89",
    )
    return program(instance("joblib.numpy_pickle", "NumpyArrayWrapper") + state + b"b" + raw)


def header_without_magic(name: bytes) -> bytes:
    header = bytearray(name.ljust(512))
    header[124:136], header[156:157] = b"0" * 11 + b" ", b"0"
    header[148:156] = b"%07o " % sum(header)
    return bytes(header)


reaching_system = {
    "array-bytes-as-opcodes.joblib": joblib_array(0, SYSTEM + b"\xff"),
    "storage-as-resource.pt": torch_zip(
        storage("0", len(hidden), "ByteStorage"), hidden, [("m/.data/extern_modules", b"posix\n")]
    ),
    "tar-without-magic.md": header_without_magic(b"# Card") + raw_tar([("storages", hidden)]),
    "safetensors-and-pickle.bin": safetensors(b"\n" + SYSTEM + b".", ord("V")),
}
for name, raw in reaching_system.items():
    case("scan/" + name, raw, verdict=DANGEROUS, imports=["posix.system"])

suspect = {
    "script-constant-calls.pt": script_zip(b'c : Final[int] = torch.numel(torch.from_file("tongs.out", True, 4))'),
    "state-shadows-setstate.pkl": program(
        instance("argparse", "Namespace")
        + mapping(__setstate__=symbol("torch.storage", "_load_from_bytes"))
        + b"b"
        + blob(hidden)
        + b"b"
    ),
    "dtype-flags-lie.joblib": joblib_array(1, hidden),
    "names-another-file.joblib": program(
        instance("joblib.numpy_pickle", "NDArrayWrapper") + mapping(filename=text("../x")) + b"b"
    ),
    "spare-record-sets-an-item.pt": torch_zip(tensor(storage()), more=[("m/notes", b"cacme\nCONFIG\nVk\nVv\ns")]),
}
for name, raw in suspect.items():
    case("scan/" + name, raw, verdict=NOT_SAFE)

case(
    "scan/wildcard-allows-no-call.pkl",
    program(call(symbol("acme.models", "download"), ECHO)),
    verdict=UNKNOWN,
    allow="acme.models.*",
)

# Honest neighbours of a checkpoint whose first bytes pass for PROTO, STOP, zlib or GLOBAL.
case(
    "wild/bundle-with-look-alikes.zip",
    raw_zip(
        [
            ("model.pt", torch_zip(tensor(storage()))),
            ("style.css", b".card { margin: 0 }\n"),
            ("labels.txt", b"cat\ndog\n"),
            *((f"{size}.safetensors", safetensors(b"1234", size)) for size in (640, 8312, 11912)),
        ]
    ),
    verdict=SAFE,
)
