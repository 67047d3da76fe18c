"""The `tongs` command, which the package holds: `python -m tongs`, and the script that pip installs."""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

COMMAND = Path(__file__).parent / "bin" / "tongs"


def main() -> NoReturn:
    for ignored_by_python in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execv(COMMAND, ["tongs", *sys.argv[1:]])


if __name__ == "__main__":
    main()
