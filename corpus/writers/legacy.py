"""The oldest formats, which no installable PyTorch writes, and Python 2's pickles. Usage: legacy.py PYTHON_2"""

import subprocess
import sys
import tarfile

from builders import floats, mapping, raw_tar, row, tar_members, tar_ref, tensor, torch_stream
from casebook import SAFE, UNKNOWN, case
from ingredients import EIGHT, TAR, view


def python_2(protocol: str, kind: str) -> bytes:
    return subprocess.check_output([sys.argv[1], "python_2.py", protocol, kind])


for name, style in (("pax", tarfile.PAX_FORMAT), ("ustar", tarfile.USTAR_FORMAT), ("gnu", tarfile.GNU_FORMAT)):
    case(
        f"core/tar-{name}.pth",
        raw_tar(TAR, style),
        format="torch-tar",
        oracle=True,
        exact=True,
        convert=True,
        verdict=SAFE,
        share=[["whole", "part", "turned", "raw"]],
        also={"part": {"byte_offset": 12}, "raw": {"byte_offset": 8}},
    )
case(
    "core/tar-view-of-view.pth",
    raw_tar(tar_members(row(tar_ref(100), tar_ref(102)), EIGHT, [(101, 100, 2, 5), (102, 101, 1, 2)])),
    format="torch-tar",
    oracle=True,
    exact=True,
    verdict=SAFE,
    share=[["0", "1"]],
    also={"1": {"byte_offset": 12}},
)
case(
    "core/stream-storage-slices.pt",
    torch_stream(row(view("a", 0, 1), view("b", 1, 1)), [("0", 2, floats(1.5, 2.5))]),
    format="torch-stream",
    oracle=True,
    exact=True,
    verdict=SAFE,
    share=[["0", "1"]],
    also={"0": {"byte_offset": 0}, "1": {"byte_offset": 4}},
)
case(
    "core/stream-tensor-on-view.pt",
    torch_stream(mapping(w=tensor(view("a", 1, 3, 4), 1, (2,)))),
    oracle=True,
    exact=True,
    convert=True,
    verdict=SAFE,
    also={"w": {"byte_offset": 8}},
)

for protocol in "012":
    case(
        f"core/python2-{protocol}.pkl",
        python_2(protocol, "plain"),
        format="pickle",
        verdict=SAFE,
        values=[[["name"], "plain str"], [["title"], "café"], [["big"], 2**70], [["ordered", "a"], 1], [["yes"], True]],
    )
    case(
        f"wild/python2-numpy-{protocol}.pkl",
        python_2(protocol, "numpy"),
        oracle=True,
        exact=True,
        verdict=UNKNOWN,
        imports=["__main__.OldStyle"],
    )
