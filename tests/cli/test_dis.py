"""`dis`, and `cat --salvage` of the records that findings name."""

import datetime
import decimal
import io
import json
import pickle
import pickletools
import warnings
import zipfile

from support import CASES, DANGEROUS_PICKLE, HOSTILE, SAFE_PICKLE, CommandTest, opcodes

SHARED = ["twice"]
VALUE = [
    *(None, True, False, 0, -1, 255, 256, 65536, -(2**31), 2**63, -(10**700), 1.5, float("inf"), -0.0),
    *("", HOSTILE, "é€😀\udc80" * 400, b"", b"\xff\n'", bytes(range(256)) * 300, bytearray(b"ab")),
    *((), (1,), (1, 2), (1, 2, 3), (1, 2, 3, 4), {1: 2}, {1: 2, 3: 4}, {1}, frozenset({2}), SHARED, SHARED),
    *([str(i) for i in range(300)] * 2, datetime.date(2020, 1, 2), decimal.Decimal("1.5")),
]
# What no pickler of Python 3 writes for that value.
RARE = (
    b"\x80\x05S'a\\n'\n0U\x01b0T\x01\x00\x00\x00c0(K\x01im\nC\n0(cm\nC\no2}b00Pid\n0K\x01Q0(1cm\nC\n)\x810cm\nC\n)}\x920"
    b"\x82\xf00\x83\xf0\xf00\x84\x01\x00\x01\x000\x8d\x01" + bytes(7) + b"d0\x8e\x01" + bytes(7) + b"e\x980\x97."
)


def zipped(*members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive, warnings.catch_warnings(action="ignore"):
        for name, content in members:
            archive.writestr(name, content)
    return buffer.getvalue()


def as_python(operand):
    if not isinstance(operand, dict):
        return operand
    return float(operand["value"]) if operand["$"] == "float" else operand["latin1"].encode("latin-1")


def by_pickletools(content):
    return [
        (offset, opcode.name, repr(bytes(operand) if isinstance(operand, bytearray) else operand))
        for opcode, operand, offset in pickletools.genops(content)
    ]


class Dis(CommandTest):
    def listing(self, content, record="", status=0):
        listed = self.answer("dis", self.write("file", content), status=status)["opcodes"]
        return [(o["offset"], o["name"], repr(as_python(o["operand"]))) for o in listed if o["record"] == record]

    def test_every_opcode_agrees_with_pickletools(self):
        met = set()
        for content, status in [*((pickle.dumps(VALUE, protocol), 0) for protocol in range(6)), (RARE, 2)]:
            wanted = by_pickletools(content)
            self.assertEqual(self.listing(content, status=status), wanted)
            met |= {name for _, name, _ in wanted}
        self.assertEqual(met, {opcode.name for opcode in pickletools.opcodes})

    def test_the_pickle_of_a_real_checkpoint_agrees_too(self):
        with zipfile.ZipFile(CASES / "core/training.pt") as archive:
            (content,) = [archive.read(name) for name in archive.namelist() if name.endswith("/data.pkl")]
        self.assertEqual(self.listing((CASES / "core/training.pt").read_bytes(), "data.pkl"), by_pickletools(content))

    def test_nested_pickles_are_listed_under_their_records(self):
        outer = b"\x80\x03}" + opcodes("_extra_state") + pickle.dumps(DANGEROUS_PICKLE, 3)[2:-1] + b"s."
        file = zipped(("inner.zip", zipped(("a.pkl", outer))))
        self.assertEqual(self.listing(file, "inner.zip/a.pkl"), by_pickletools(outer))
        nested = f"inner.zip/a.pkl/(_extra_state at {len(outer) - 2})"
        self.assertEqual(self.listing(file, nested), by_pickletools(DANGEROUS_PICKLE))
        self.assertEqual(self.run_raw("cat", "--salvage", "file", nested).stdout, DANGEROUS_PICKLE)

    def test_a_payload_is_whole_and_escaped_and_its_finding_follows(self):
        payload = "x" * 5000 + HOSTILE
        path = self.write("a.pkl", b"cos\nsystem\n(" + opcodes(payload)[:-2] + b"tR.")
        lines = [line.split(maxsplit=2) for line in self.output("dis", path).splitlines()]
        self.assertEqual(
            [line[1] for line in lines[:8]], ["GLOBAL", "!", "MARK", "BINUNICODE", "TUPLE", "REDUCE", "!", "STOP"]
        )
        self.assertEqual(lines[3][2].encode().decode("unicode_escape"), f'"{payload}"')
        self.assertEqual(lines[6][0], lines[5][0])

    def test_it_goes_on_to_the_fault(self):
        for protocol in 0, 2:
            content = pickle.dumps(["a", 1], protocol)
            self.assertEqual(self.listing(content[:-1] + b"\xff", status=2), by_pickletools(content)[:-1])
            self.assertRegex(self.output("dis", "file", status=2), rf"\n +{len(content) - 1}  ! .*0xff is not a pickle")

    def test_no_dangerous_case_is_refused(self):
        lines = map(json.loads, self.output("scan", "--json", CASES / "scan", status=1).splitlines())
        for report in [line for line in lines if line["verdict"] == "dangerous"]:
            with self.subTest(report["path"]):
                self.assertEqual(self.answer("dis", report["path"])["findings"], report["findings"])

    def test_the_limit_on_output_ends_it(self):
        path = self.write("a.pkl", pickle.dumps(list(range(10000))))
        self.assertIn("--max-output", self.refusal("dis", "--json", "--max-output=1K", path))
        printed, said = self.run_both("dis", "--max-output=1K", path, status=2)
        self.assertRegex(printed, r"(?s)^ +0  PROTO.{500,1100}\n$")
        self.assertIn("--max-output", said)

    def test_cat_gives_the_twin_that_has_the_finding(self):
        for twins in (SAFE_PICKLE, DANGEROUS_PICKLE), (DANGEROUS_PICKLE, SAFE_PICKLE):
            path = self.write("file", zipped(*(("a.pkl", content) for content in twins)))
            self.assertEqual(self.run_raw("cat", "--salvage", path, "a.pkl", status=1).stdout, DANGEROUS_PICKLE)

    def test_cat_takes_every_record_that_a_dangerous_case_names(self):
        for report in map(json.loads, self.output("scan", "--json", CASES / "scan", status=1).splitlines()):
            named = {finding["record"] for finding in report["findings"]} - {""}
            for record in named if report["verdict"] == "dangerous" else ():
                with self.subTest(report["path"], record=record):
                    status = int(any(finding["verdict"] == "invalid" for finding in report["findings"]))
                    self.assertTrue(self.run_raw("cat", "--salvage", report["path"], record, status=status).stdout)
