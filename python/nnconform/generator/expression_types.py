"""The types of the expression language, and the signatures of its helpers and attributes.

The comment above each entry is its description in docs/reference/spec-keys.md.
"""

from dataclasses import dataclass, field
from typing import NamedTuple


class Type(NamedTuple):
    name: str
    item: "Type | None" = None

    def __str__(self) -> str:
        return f"list of {self.item}" if self.item else self.name

    @property
    def depth(self) -> int:
        return self.item.depth + 1 if self.item else 0

    @property
    def cpp(self) -> str:
        if self.item:
            return f"List<{self.item.cpp}>"
        return {"int": "Int", "real": "Real", "bool": "Bool", "type": "Int", "operand": "Ref"}[
            self.name
        ]


def list_of(item: Type) -> Type:
    return Type("list", item)


INT, REAL, BOOL, TYPE, OPERAND = map(Type, ("int", "real", "bool", "type", "operand"))
INTS, REALS, BOOLS, OPERANDS = map(list_of, (INT, REAL, BOOL, OPERAND))


@dataclass(frozen=True)
class Code:
    """A C++ expression."""

    text: str
    type: Type
    reads: tuple[str, ...] = ()
    named_values: dict[str, int] = field(default_factory=dict)  # Of an operand with `one_of`.


Overload = tuple[tuple[Type, ...], Type]

_EXTREME: list[Overload] = [
    ((INT, INT), INT),
    ((REAL, REAL), REAL),
    ((INTS,), INT),
    ((REALS,), REAL),
]

# Each is a function of the same name in validator/expr/.
HELPERS: dict[str, list[Overload]] = {
    # The magnitude of a number.
    "abs": [((INT,), INT), ((REAL,), REAL)],
    # Whether every item is true.
    "all": [((BOOLS,), BOOL)],
    # Whether the items are all true or all false.
    "all_or_none": [((BOOLS,), BOOL)],
    # Whether some item is true.
    "any": [((BOOLS,), BOOL)],
    # `bit(mask, i)`: whether bit `i` is set.
    "bit": [((INT, INT), BOOL)],
    # The shape that two shapes broadcast to.
    "broadcast": [((INTS, INTS), INTS)],
    # Whether two shapes broadcast.
    "broadcastable": [((INTS, INTS), BOOL)],
    # Rounds up.
    "ceil": [((REAL,), INT)],
    # Divides, and rounds up.
    "ceil_div": [((INT, INT), INT)],
    # `clamp(x, low, high)`: the nearest number to `x` between those limits.
    "clamp": [((INT, INT, INT), INT), ((REAL, REAL, REAL), REAL)],
    # `close(a, b, slack)`: whether two positive reals differ by at most `slack` times the smaller.
    "close": [((REAL, REAL, REAL), BOOL)],
    # The first known item of a list. For a list of shapes, extent by extent.
    "common": [((INTS,), INT), ((list_of(INTS),), INTS)],
    # Whether no two items are equal.
    "distinct": [((INTS,), BOOL)],
    # Joins a list of lists.
    "flatten": [((list_of(items),), items) for items in (INTS, REALS)],
    # Rounds down.
    "floor": [((REAL,), INT)],
    # The number of items.
    "len": [((items,), INT) for items in (INTS, REALS, BOOLS, OPERANDS, list_of(INTS))],
    # The logarithm to base 2.
    "log2": [((REAL,), REAL)],
    # Whether two operands have one type and quantization, and compatible declared shapes.
    "matches": [((OPERAND, OPERAND), BOOL)],
    # The larger of two numbers, or the largest item.
    "max": _EXTREME,
    # The smaller of two numbers, or the smallest item.
    "min": _EXTREME,
    # `pow(a, b)`: `a` to the power of `b`.
    "pow": [((REAL, REAL), REAL)],
    # The product of the items.
    "product": [((INTS,), INT)],
    # As in Python, without a step.
    "range": [((INT,), INTS), ((INT, INT), INTS)],
    # `replace(a, i, x)`: the list `a` with `x` as item `i`.
    "replace": [((INTS, INT, INT), INTS), ((REALS, INT, REAL), REALS)],
    # The list from its end.
    "reversed": [((INTS,), INTS), ((REALS,), REALS)],
    # Rounds to nearest, with halves away from zero.
    "round": [((REAL,), INT)],
    # `rows(a, n)`: a flat list cut into lists of `n`.
    "rows": [((items, INT), list_of(items)) for items in (INTS, REALS)],
    # `same_padding(size, span, stride)`: the padding that gives `ceil(size / stride)` windows.
    "same_padding": [((INT, INT, INT), INT)],
    # The list in rising order.
    "sorted": [((INTS,), INTS), ((REALS,), REALS)],
    # The square root.
    "sqrt": [((REAL,), REAL)],
    # The sum of the items. In `accuracy.magnitudes` they may be reals.
    "sum": [((INTS,), INT)],
    # `window(size, span, stride, before, after)`: how many windows fit along a padded axis.
    "window": [((INT, INT, INT, INT, INT), INT)],
    # `wrap(axis, rank)`: the axis from 0, where a negative one counts from the end.
    "wrap": [((INT, INT), INT)],
    # Pairs the items of two lists.
    "zip": [((items, items), list_of(items)) for items in (INTS, REALS, OPERANDS)],
}

# Each is a method of Chooser, in suite/sample/. Only a draw can use them.
CHOICES: dict[str, list[Overload]] = {
    # `extent(low, high)`: a size. Some cases take it above `high`, and to 0 if `low` is 1.
    "extent": [((INT, INT), INT)],
    # True or false. The suite covers both.
    "flip": [((), BOOL)],
    # `pick(low, high)`: a whole number. Only large cases take it above `high`.
    "pick": [((INT, INT), INT)],
    # One item of a list. The suite covers each.
    "pick_from": [((INTS,), INT), ((REALS,), REAL)],
    # The list in a random order.
    "shuffled": [((INTS,), INTS), ((REALS,), REALS)],
    # `uniform(low, high)`: a real number.
    "uniform": [((REAL, REAL), REAL)],
}

# An attribute's type, and the aspect of the operand that it reads.
ATTRIBUTES: dict[str, tuple[Type, str]] = {
    # Its extents.
    "shape": (INTS, "shape"),
    # The number of its axes.
    "rank": (INT, "shape"),
    # The number of its elements.
    "size": (INT, "shape"),
    # Its extents as the model writes them, with 0 for an unknown one.
    "declared_shape": (INTS, "shape"),
    # Whether the model gives it a value.
    "present": (BOOL, "present"),
    # Its type, to compare with a name: `input.type == 'quant8'`.
    "type": (TYPE, "type"),
    # The op set's number for its type, as in the attribute of ONNX's Cast.
    "type_number": (INT, "type"),
    # Whether its type holds integers.
    "is_integer": (BOOL, "type"),
    # The width of its type.
    "bits": (INT, "type"),
    # The lowest value of its type.
    "lowest": (REAL, "type"),
    # The highest value of its type.
    "highest": (REAL, "type"),
    # Its scale.
    "scale": (REAL, "scale"),
    # Its zero point.
    "zero_point": (INT, "zero_point"),
    # The axis along which it has a scale for each channel.
    "channel_dim": (INT, "channel_dim"),
    # The scale of each channel.
    "channel_scales": (REALS, "channel_scales"),
    # The values of one member of a variadic operand.
    "real_values": (REALS, "shape"),
    # Its values without their fractions. A 64-bit integer keeps every digit.
    "int_values": (INTS, ""),
    # In `accuracy`, the largest magnitude among its values.
    "peak": (REAL, "peak"),
    # In `accuracy`, the unit roundoff of its type.
    "roundoff": (REAL, "type"),
    # The index of the graph that a subgraph operand refers to.
    "graph": (INT, "graph"),
    # The inputs of a subgraph.
    "inputs": (OPERANDS, "graph"),
    # The outputs of a subgraph.
    "outputs": (OPERANDS, "graph"),
}
