"""The seccomp filter bites, and the command is inside it before it reads."""

import re
import subprocess
from pathlib import Path

from support import ROOT, SAFE_PICKLE, TONGS, CommandTest


def count_filters(process: object) -> int:
    return int(re.findall(r"Seccomp_filters:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0])


class Sandbox(CommandTest):
    def setUp(self) -> None:
        if b"seccomp_load" not in Path(TONGS).read_bytes():
            self.skipTest("built without libseccomp")
        super().setUp()

    def test_the_filter_refuses_sockets_and_programs(self) -> None:
        probe = str(self.folder / "probe")
        sources = [ROOT / "tests/cli/sandbox_probe.c", ROOT / "src/cli/sandbox.c"]
        subprocess.check_call(["cc", "-DTONGS_HAVE_SECCOMP", "-I", ROOT / "src", *sources, "-lseccomp", "-o", probe])
        self.assertEqual(subprocess.check_output([probe]), b"socket opened\nprogram started\n")
        self.assertEqual(subprocess.check_output([probe, "inside"]), b"socket refused\nprogram refused\n")

    def test_the_command_waits_for_input_inside_the_filter(self) -> None:
        call = [TONGS, "scan", "--jobs=1", str(self.write("a.pkl", SAFE_PICKLE)), "-"]
        with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
            assert child.stdout is not None
            child.stdout.readline()
            filters = count_filters(child.pid)
            child.communicate(SAFE_PICKLE)
        self.assertEqual((filters, child.returncode), (count_filters("self") + 1, 0))
