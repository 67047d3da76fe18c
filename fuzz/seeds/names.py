"""Writes to corpus/fuzz/ the first inputs of the targets `pattern` and `windows_text`."""

from pathlib import Path

CORPUS = Path(__file__).parents[2] / "corpus" / "fuzz"

PATTERNS = {
    "sets": b"layer[0-9].[!b]*.?\nlayer3.weight.0",
    "odd-sets": b"[]a][^]-a][a-][[\n]z-[[",
    "many-stars": b"*a" * 40 + b"b\n" + b"a" * 160,
}
WINDOWS_TEXTS = {
    "each-length": "a\xe9\u6a21\U0010ffff\udc00\ud800.pt".encode("utf-8", "surrogatepass"),
    "units": "a\xe9\u6a21\U00010000\udc00\ud800".encode("utf-16-be", "surrogatepass"),
    "marks": b"Az09 !#$%&'()+,-.;=@[]^_`{}~",
    "stream": b"a.pt:b",
    "share": rb"\\server\share\a.pt",
    "device": rb"\\.\C:",
    "verbatim": rb"\\?\C:\a\/b./",
}

if __name__ == "__main__":
    for target, inputs in (("pattern", PATTERNS), ("windows_text", WINDOWS_TEXTS)):
        for name, data in inputs.items():
            (CORPUS / target / name).write_bytes(data)
