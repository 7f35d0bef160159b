"""How large a spec may be. docs/reference/limits.md is generated from the comments."""

from nnconform.generator.mistakes import Place, SpecError

FILE_BYTES = 2 * 2**20
EXPANDED_CHARACTERS = 2 * 2**20
NESTING = 64
FRAGMENT_USES = 256
FRAGMENT_DEPTH = 16
NAME_CHARACTERS = 64
ENTRIES = 256
TYPE_ROWS = 2048
EXPRESSION_CHARACTERS = 4096
EXPRESSION_DEPTH = 40
EXPRESSION_TERMS = 2000
DEFINITION_DEPTH = 16
LIST_DEPTH = 4
AXES = 32
TENSOR_ELEMENTS = 2**20
CASES = 1000
CASE_CHARACTERS = 8 * 2**20


def check(count: int, limit: int, what: str, place: Place) -> None:
    if count > limit:
        raise SpecError(place, f"over the limit of {limit:,} {what}")


class Budget:
    """A limit on a running total, charged before the work that it stands for is done."""

    def __init__(self, limit: int, what: str) -> None:
        self._limit = limit
        self._what = what
        self._spent = 0

    @property
    def exhausted(self) -> bool:
        return self._spent > self._limit

    def charge(self, amount: int, place: Place) -> None:
        self._spent += amount
        check(self._spent, self._limit, self._what, place)
