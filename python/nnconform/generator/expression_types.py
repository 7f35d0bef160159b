"""The types of the expression language, and the signatures of its helpers and attributes."""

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
    "abs": [((INT,), INT), ((REAL,), REAL)],
    "all": [((BOOLS,), BOOL)],
    "all_or_none": [((BOOLS,), BOOL)],
    "any": [((BOOLS,), BOOL)],
    "bit": [((INT, INT), BOOL)],
    "broadcast": [((INTS, INTS), INTS)],
    "broadcastable": [((INTS, INTS), BOOL)],
    "ceil": [((REAL,), INT)],
    "ceil_div": [((INT, INT), INT)],
    "clamp": [((INT, INT, INT), INT), ((REAL, REAL, REAL), REAL)],
    "close": [((REAL, REAL, REAL), BOOL)],
    "common": [((INTS,), INT), ((list_of(INTS),), INTS)],
    "distinct": [((INTS,), BOOL)],
    "flatten": [((list_of(items),), items) for items in (INTS, REALS)],
    "floor": [((REAL,), INT)],
    "len": [((items,), INT) for items in (INTS, REALS, BOOLS, OPERANDS, list_of(INTS))],
    "log2": [((REAL,), REAL)],
    "matches": [((OPERAND, OPERAND), BOOL)],
    "max": _EXTREME,
    "min": _EXTREME,
    "pow": [((REAL, REAL), REAL)],
    "product": [((INTS,), INT)],
    "range": [((INT,), INTS), ((INT, INT), INTS)],
    "replace": [((INTS, INT, INT), INTS), ((REALS, INT, REAL), REALS)],
    "reversed": [((INTS,), INTS), ((REALS,), REALS)],
    "round": [((REAL,), INT)],
    "rows": [((items, INT), list_of(items)) for items in (INTS, REALS)],
    "same_padding": [((INT, INT, INT), INT)],
    "sorted": [((INTS,), INTS), ((REALS,), REALS)],
    "sqrt": [((REAL,), REAL)],
    "sum": [((INTS,), INT)],
    "window": [((INT, INT, INT, INT, INT), INT)],
    "wrap": [((INT, INT), INT)],
    "zip": [((items, items), list_of(items)) for items in (INTS, REALS, OPERANDS)],
}

# Each is a method of Chooser, in suite/sample/. Only a draw can use them.
CHOICES: dict[str, list[Overload]] = {
    "extent": [((INT, INT), INT)],
    "flip": [((), BOOL)],
    "pick": [((INT, INT), INT)],
    "pick_from": [((INTS,), INT), ((REALS,), REAL)],
    "shuffled": [((INTS,), INTS), ((REALS,), REALS)],
    "uniform": [((REAL, REAL), REAL)],
}

# An attribute's type, and the aspect of the operand that it reads.
ATTRIBUTES: dict[str, tuple[Type, str]] = {
    "shape": (INTS, "shape"),
    "rank": (INT, "shape"),
    "size": (INT, "shape"),
    "declared_shape": (INTS, "shape"),
    "present": (BOOL, "present"),
    "type": (TYPE, "type"),
    "type_number": (INT, "type"),
    "is_integer": (BOOL, "type"),
    "bits": (INT, "type"),
    "lowest": (REAL, "type"),
    "highest": (REAL, "type"),
    "scale": (REAL, "scale"),
    "zero_point": (INT, "zero_point"),
    "channel_dim": (INT, "channel_dim"),
    "channel_scales": (REALS, "channel_scales"),
    "real_values": (REALS, "shape"),
    "int_values": (INTS, ""),
    "peak": (REAL, "peak"),
    "roundoff": (REAL, "type"),
    "graph": (INT, "graph"),
    "inputs": (OPERANDS, "graph"),
    "outputs": (OPERANDS, "graph"),
}
