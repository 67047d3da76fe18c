"""Writes the first inputs of the zip, tar and decompression targets to corpus/fuzz/. Needs lz4 and zstd."""

import bz2
import gzip
import io
import lzma
import subprocess
import tarfile
import zipfile
import zlib
from pathlib import Path

TEXT = b"".join(b"layer.%d.weight\n" % i for i in range(20))


def packed(program: str, *flags: str) -> bytes:
    return subprocess.run([program, "-c", *flags], input=TEXT, capture_output=True, check=True).stdout


def zip_of(method: int) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in ("m/", b""), ("m/data.pkl", TEXT), ("m/DATA.pkl", b""), ("m/../x", b"x"):
            archive.writestr(zipfile.ZipInfo(name), data, method)
        archive.comment = b"comment"
    return out.getvalue()


def zip64_of(method: int) -> bytes:
    usual = vars(zipfile)["ZIP64_LIMIT"]
    vars(zipfile)["ZIP64_LIMIT"] = 0
    try:
        return zip_of(method)
    finally:
        vars(zipfile)["ZIP64_LIMIT"] = usual


def tar_of(style: int) -> bytes:
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w", format=style, pax_headers={"comment": "global"}) as archive:
        member, link = tarfile.TarInfo("folder/" * 15 + "pickle"), tarfile.TarInfo("link")
        member.size, link.type = len(TEXT), tarfile.SYMTYPE
        archive.addfile(member, io.BytesIO(TEXT))
        archive.addfile(link)
        return out.getvalue() + bytes(tarfile.BLOCKSIZE)


def tar_with_hard_links() -> bytes:
    file = tarfile.TarInfo("long" * 30)
    file.size = 4
    out = file.tobuf(tarfile.GNU_FORMAT) + b"data".ljust(tarfile.BLOCKSIZE, b"\0")
    gnu, pax = tarfile.TarInfo("gnu"), tarfile.TarInfo("pax")
    for link in gnu, pax:
        link.type, link.linkname = tarfile.LNKTYPE, file.name
    return out + gnu.tobuf(tarfile.GNU_FORMAT) + pax.tobuf(tarfile.PAX_FORMAT) + bytes(tarfile.BLOCKSIZE)


def seeds() -> dict[str, bytes]:
    return {
        "deflate/text": zlib.compress(TEXT, wbits=-15),
        "zlib/text": zlib.compress(TEXT),
        "zlib/zeros": zlib.compress(bytes(1 << 20)),
        "zfile/text": b"ZF" + hex(len(TEXT)).ljust(19).encode() + zlib.compress(TEXT),
        "gzip/twice": gzip.compress(TEXT, mtime=0) * 2,
        "bzip2/twice": bz2.compress(TEXT, 1) * 2,
        "xz/twice": lzma.compress(TEXT, preset=0) * 2,
        "lzma/twice": lzma.compress(TEXT, lzma.FORMAT_ALONE, preset=0) * 2,
        "lz4/twice": packed("lz4", "-B4", "-BX") + packed("lz4", "-B4", "-BD", "--no-frame-crc"),
        "zstd/twice": packed("zstd", "--zstd=wlog=10") + packed("zstd", "--no-check", f"--stream-size={len(TEXT)}"),
        "zstd/skippable": b"\x50\x2a\x4d\x18\1\0\0\0?" + packed("zstd", "--zstd=wlog=10"),
        "xz/padded": (lzma.compress(TEXT, preset=0) + bytes(8)) * 2,
        "zip/stored": zip_of(zipfile.ZIP_STORED),
        "zip/deflated": zip_of(zipfile.ZIP_DEFLATED),
        "zip/zip64-joined": zip64_of(zipfile.ZIP_STORED) * 2,
        "tar/hard-links": tar_with_hard_links(),
        "tar/honest-ustar": tar_of(tarfile.USTAR_FORMAT),
        "tar/honest-gnu": tar_of(tarfile.GNU_FORMAT),
        "tar/honest-pax": tar_of(tarfile.PAX_FORMAT),
    }


if __name__ == "__main__":
    for seed_name, seed in seeds().items():
        path = Path(__file__).parents[2] / "corpus" / "fuzz" / seed_name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(seed)
