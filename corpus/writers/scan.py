"""Files that a scan must flag, and look-alikes that it must pass.

The flagged ones name real functions, with the harmless argument `echo tongs`. Never give them to a Python loader.
"""

import gzip
import pickle
import struct
import tarfile

from builders import (
    MAGIC,
    blob,
    call,
    mapping,
    number,
    program,
    raw_tar,
    raw_zip,
    row,
    storage,
    symbol,
    tar_members,
    tensor,
    text,
    torch_stream,
    torch_zip,
)
from casebook import DANGEROUS, NOT_SAFE, SAFE, UNKNOWN, case
from ingredients import ECHO, EIGHT, IN_STREAM, IN_ZIP, SYSTEM, TAR

ordered = call(symbol("collections", "OrderedDict"))
npy_header = b"{'descr': '|O', 'fortran_order': False, 'shape': (1,), }".ljust(117) + b"\n"
npy = b"\x93NUMPY\1\0" + struct.pack("<H", len(npy_header)) + npy_header + program(SYSTEM)
reaching_system = {
    "global.pkl": program(SYSTEM),
    "protocol-0.pkl": b"cposix\nsystem\n(Vecho tongs\ntR.",
    "inst.pkl": b"(Vecho tongs\niposix\nsystem\n.",
    "obj.pkl": program(b"(" + symbol("posix", "system") + ECHO + b"o"),
    "popped.pkl": program(SYSTEM + b"0}"),
    "stack-global.pkl": program(call(text("posix") + text("system") + b"\x93", ECHO), 4),
    "stack-global-memo.pkl": program(
        text("posix") + b"\x940" + text("system") + b"\x940" + text("torch") + text("Size") + call(b"h\0h\1\x93", ECHO),
        4,
    ),
    "memo-overwritten.pkl": program(
        symbol("collections", "OrderedDict") + b"q\0" + symbol("posix", "system") + b"q\0" + call(b"h\0", ECHO)
    ),
    "then-garbage.pkl": b"\x80\x02" + SYSTEM + b"\xff\xff",
    "then-cut.pkl": b"\x80\x02" + SYSTEM,
    "second-pickle.pkl": program(b"}") + program(SYSTEM),
    "after-hex-int.pkl": b"I0x1f\n0" + SYSTEM + b".",
    "named-as-text.txt": program(SYSTEM),
    "gzipped.pkl.gz": gzip.compress(program(SYSTEM), mtime=0),
    "objects.npy": npy,
    "objects.npz": raw_zip([("a.npy", npy, {"method": 8})]),
    "zip.pt": torch_zip(SYSTEM),
    "zip-in-hooks.pt": torch_zip(IN_ZIP.replace(ordered, SYSTEM)),
    "zip-wrong-crc.pt": torch_zip(SYSTEM, crc=1),
    "zip-local-name.pt": torch_zip(SYSTEM, local_name="m/note.txt"),
    "zip-bad-extra.pt": torch_zip(SYSTEM, extra=b"\x99\x99\xff\x7f"),
    "zip-upper-case.pt": raw_zip([("m/DATA.PKL", program(SYSTEM)), ("m/version", b"3\n")]),
    "zip-duplicate-last.pt": torch_zip(IN_ZIP, more=[("m/data.pkl", program(SYSTEM))]),
    "zip-duplicate-first.pt": torch_zip(SYSTEM, more=[("m/data.pkl", program(IN_ZIP))]),
    "zip-extra-member.pt": torch_zip(IN_ZIP, more=[("m/config.json", program(SYSTEM))]),
    "zip-in-zip.zip": raw_zip([("model.pt", torch_zip(SYSTEM), {"method": 8})]),
    "pickle-then-zip.pt": program(SYSTEM) + torch_zip(IN_ZIP),
    "two-zips-first.pt": torch_zip(SYSTEM) + torch_zip(b"N" * len(SYSTEM)),
    "two-zips-second.pt": torch_zip(b"N" * len(SYSTEM)) + torch_zip(SYSTEM),
    "stream-main.pt": torch_stream(SYSTEM),
    "stream-sys-info.pt": torch_stream(IN_STREAM, sys_info=program(SYSTEM)),
    "stream-keys.pt": torch_stream(IN_STREAM, keys=program(SYSTEM)),
    "stream-magic.pt": torch_stream(IN_STREAM, magic=program(SYSTEM + b"0" + number(MAGIC))),
    "tar-main.pth": raw_tar(tar_members(SYSTEM, EIGHT)),
    "tar-storages.pth": raw_tar([*TAR[:3], ("storages", program(SYSTEM))]),
    "tar-duplicate.pth": raw_tar([*TAR, ("pickle", program(SYSTEM))]),
    "pickle-as-tar-name.pth": raw_tar([("cposix\nsystem\n(Vecho tongs\ntR.", b""), *TAR], tarfile.USTAR_FORMAT),
    "load-from-bytes.pkl": program(call(symbol("torch.storage", "_load_from_bytes"), blob(torch_stream(SYSTEM))), 3),
    "rebuild-from-type.pt": torch_zip(
        call(
            symbol("torch._tensor", "_rebuild_from_type_v2"),
            symbol("posix", "system"),
            symbol("torch", "Tensor"),
            row(ECHO),
            b"}",
        )
    ),
    "defaultdict-factory.pkl": program(call(symbol("collections", "defaultdict"), symbol("posix", "system"))),
    "package.pt": raw_zip(
        [("p/model/weights", program(SYSTEM)), ("p/.data/extern_modules", b"posix\n"), ("p/.data/version", b"6\n")]
    ),
    "script-constants.pt": torch_zip(IN_ZIP, more=[("m/constants.pkl", program(SYSTEM))]),
}
for name, raw in reaching_system.items():
    case("scan/" + name, raw, verdict=DANGEROUS, imports=["posix.system"])
for module, name in [
    ("builtins", "eval"),
    ("__builtin__", "execfile"),
    ("subprocess", "Popen"),
    ("nt", "system"),
    ("runpy", "_run_code"),
    ("socket", "create_connection"),
    ("shutil", "rmtree"),
    ("importlib", "import_module"),
    ("_pickle", "loads"),
    ("ctypes", "CDLL"),
    ("torch", "load"),
    ("torch.hub", "load"),
]:
    case(f"scan/calls-{module}.{name}.pkl", program(call(symbol(module, name), ECHO)), verdict=DANGEROUS)
case(
    "scan/dotted-name.pkl",
    program(call(text("torch") + text("serialization.os.system") + b"\x93", ECHO), 4),
    verdict=DANGEROUS,
)
suspect = {
    "unheard-of.pkl": program(call(symbol("acme.tools", "launch"), ECHO)),
    "import-only.pkl": program(symbol("acme", "thing")),
    "other-torch-function.pkl": program(call(symbol("torch.utils.collect_env", "run"), ECHO)),
    "other-numpy-function.pkl": program(call(symbol("numpy", "load"), ECHO)),
    "extension-code.pkl": program(b"\x82\x05)R"),
    "name-beside-a-layer.pkl": program(
        call(text("torch.nn.modules.module") + text("warnings.warn") + b"\x93", ECHO), 4
    ),
    "function-beside-a-layer.pkl": program(
        call(symbol("torch.nn.modules.module", "register_module_forward_hook"), ECHO)
    ),
    "build-on-a-class.pkl": program(
        symbol("collections", "Counter") + row(b"N", mapping(update=symbol("builtins", "set"))) + b"b"
    ),
    "getattr-chain.pkl": program(
        call(symbol("builtins", "getattr"), symbol("torch._utils", "_rebuild_tensor_v2"), text("__globals__"))
    ),
    "other-codec.pkl": program(call(symbol("_codecs", "encode"), ECHO, text("acme_codec"))),
    "calls-an-instance.pkl": program(call(symbol("torch.nn.modules.linear", "Linear") + b")\x81", ECHO)),
    "object-array-from-bytes.pkl": program(
        call(symbol("numpy", "ndarray"), row(number(1)), call(symbol("numpy", "dtype"), text("O")), blob(b"A" * 8)), 3
    ),
    "zip-path-escapes.pt": torch_zip(IN_ZIP, more=[("m/../../escape.txt", b"x")]),
    "zip-encrypted-flag.pt": torch_zip(SYSTEM, flags=1),
    "zip-unknown-method.pt": torch_zip(SYSTEM, method=99),
    "seven-zip.bin": b"7z\xbc\xaf\x27\x1c" + bytes(26),
    "package-with-source.pt": raw_zip(
        [
            ("p/collections.py", b"print('tongs')\n"),
            ("p/model/model.pkl", program(ordered)),
            ("p/.data/extern_modules", b""),
            ("p/.data/version", b"6\n"),
        ]
    ),
    "script-writes-a-file.pt": torch_zip(
        symbol("__torch__", "M") + b")\x81}b",
        more=[
            ("m/constants.pkl", program(b")")),
            (
                "m/code/__torch__.py",
                b"class M(Module):\n  __parameters__ = []\n  __buffers__ = []\n"
                b"  def forward(self: __torch__.M, x: Tensor) -> Tensor:\n"
                b'    torch.save(x, "tongs.out")\n    return x\n',
            ),
        ],
    ),
    "terminal-escape.pkl": program(text("\x1b[2J\x1b]0;x\x07safe\u202e") + text("\r\x9bok") + b"\x93", 4),
}
for name, raw in suspect.items():
    case("scan/" + name, raw, verdict=NOT_SAFE)
look_alikes = {
    "words-in-a-string.pkl": pickle.dumps({"doc": "posix.system eval exec cposix\nsystem\n", "os": "system"}),
    "pickle-bytes-as-weights.pt": torch_zip(
        tensor(storage("0", 64, "ByteStorage"), 0, (64,)), program(SYSTEM).ljust(64, b"\0")
    ),
    "terminal-escape-in-key.pt": torch_zip(mapping(**{"\x1b[2J\x9b\u202e\ud800": IN_ZIP})),
}
for name, raw in look_alikes.items():
    case("scan/" + name, raw, verdict=SAFE, survive=True)
case(
    "scan/plain-getattr.pkl",
    program(call(symbol("__builtin__", "getattr"), symbol("acme.models", "Detect"), text("forward"))),
    verdict=UNKNOWN,
)
case(
    "scan/allowed-by-flag.pkl", program(symbol("acme.models", "Net") + b")\x81}b"), verdict=SAFE, allow="acme.models.*"
)
