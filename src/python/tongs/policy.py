"""Prints a policy for the classes of your own package: `python -m tongs.policy PACKAGE...`.

It imports the package, so give it only code that you trust.
"""

import argparse
import sys
from collections.abc import Iterator

from tongs._survey import full_name, survey, why_not_plain


def policy_lines(package: str) -> Iterator[str]:
    found = survey(package)
    if package in found.omitted:
        raise ImportError(f"{package} was not examined: {found.omitted[package]}")
    reasons = {full_name(cls): why_not_plain(cls) for cls in found.classes}
    yield f"# The classes of {package} that load plainly: none of their code runs."
    yield from (f"instantiate {name}" for name, reason in reasons.items() if reason is None)
    if any(reasons.values()):
        yield "\n# Loading these runs their own code. Read it, and then write `allow NAME` for those that you trust."
        yield from (f"# {name}: {reason}" for name, reason in reasons.items() if reason is not None)
    if found.omitted:
        yield "\n# These modules were not examined."
        yield from (f"# {name}: {reason}" for name, reason in found.omitted.items())


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tongs.policy", description=__doc__)
    parser.add_argument("packages", metavar="PACKAGE", nargs="+", help="a package or module that can be imported")
    try:
        parts = ["\n".join(policy_lines(package)) for package in parser.parse_args().packages]
    except ImportError as error:
        parser.error(str(error))
    print(*parts, sep="\n\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
