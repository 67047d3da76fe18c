"""What the objects that Python code makes for `load` cost, and the limits that they are charged to."""

from collections.abc import Callable
from typing import NamedTuple

from tongs._types import Error


class Price(NamedTuple):
    """Bytes that stay allocated, and steps at the rate of meter.h. Each was measured, and rounded up."""

    size: int
    steps: int


NAME = Price(96, 32)  # an Object for a class or a function
CONTAINER = Price(160, 48)  # an OrderedDict or its like, while it is empty
ATTRIBUTES = Price(320, 32)
ATTRIBUTE = Price(56, 3)
KEY = Price(256, 24)  # an Object that stands for an array
REBUILT = Price(160, 80)  # whatever is made from its parts
DTYPE = Price(256, 128)
FIELD = Price(160, 40)
ELEMENT = Price(8, 2)  # of an array of objects
ROOT = Price(176, 56)  # the copy of a storage, without its bytes
DECODED = Price(512, 256)  # a root in a form that NumPy has, without its bytes
ARRAY = Price(160, 128)
MASKED_ARRAY = Price(1536, 1000)
TENSOR = Price(512, 256)
PARAMETER = Price(128, 120)
QUANTIZED = Price(512, 600)
DIMENSION = Price(16, 3)
SPARSE = Price(1024, 2000)
NESTED = Price(3072, 10000)

STEPS_PER_BATCH = 1 << 16


class Costs:
    """Keeps the limit on the memory of one `load`, and passes its work on to the document's budget."""

    def __init__(self, allowance: int, charge_work: Callable[[int], None]) -> None:
        self._allowance = self._left = allowance
        self._charge_work = charge_work
        self._unpaid = 0

    def borrow(self, size: int) -> None:
        """Checks that there is room for bytes that will be freed again before the next charge."""
        if size > self._left:
            raise Error("limit", f"loading needs more than {self._allowance} bytes of memory; raise --max-memory")

    def spend(self, size: int) -> None:
        """Charges bytes that are about to be allocated or read through. They cost no work, as weights earn none."""
        self.borrow(size)
        self._left -= size

    def pay(self, price: Price, count: int = 1, content: int = 0) -> None:
        """Charges for `count` things, which together hold `content` more bytes."""
        self._left -= price.size * count + content
        self._unpaid += price.steps * count
        if self._left < 0 or self._unpaid >= STEPS_PER_BATCH:
            self.borrow(0)
            self._charge_work(self._unpaid)
            self._unpaid = 0
