"""How large a spec may be. docs/reference/limits.md is generated from the comments."""

from nnconform.generator.mistakes import Place, SpecError

FILE_BYTES = 2 * 2**20  # Bytes in a file.
EXPANDED_CHARACTERS = 2 * 2**20  # Characters in a spec, with its aliases or fragments written out.
NESTING = 64  # Levels of YAML nesting.
FRAGMENT_USES = 256  # Uses of fragments in one op.
FRAGMENT_DEPTH = 16  # Fragments within fragments.
NAME_CHARACTERS = 64  # Characters in a name.
ENTRIES = 256  # Entries in one list of a spec, such as its operands, rules, draws or examples.
TYPE_ROWS = 2048  # Type rows of one op.
EXPRESSION_CHARACTERS = 4096  # Characters in an expression.
EXPRESSION_DEPTH = 40  # Levels in an expression, where `a + b + c` has 3.
EXPRESSION_TERMS = 2000  # Terms in an expression.
DEFINITION_DEPTH = 16  # Names in a chain, each defined by a later one.
LIST_DEPTH = 4  # Lists within lists, in an expression.
AXES = 32  # Axes of a tensor.
TENSOR_ELEMENTS = 2**20  # Elements of a tensor in an example.
CASES = 1000  # Cases from one op's examples.
CASE_CHARACTERS = 8 * 2**20  # Characters of data in all cases from one op's examples.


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
