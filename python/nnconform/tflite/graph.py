"""A graph of NNAPI's operations, and its form in messages."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from nnconform.driver import Array
from nnconform.driver.wire import Header
from nnconform.engines.litert.net import INT32, Element

Extents: TypeAlias = tuple[int, ...]

OUT_OF_SCOPE = Element(np.dtype(object))

_TENSOR_TYPES = {
    "bool": "TENSOR_BOOL8",
    "float16": "TENSOR_FLOAT16",
    "float32": "TENSOR_FLOAT32",
    "int8": "TENSOR_QUANT8_ASYMM_SIGNED",
    "int16": "TENSOR_QUANT16_SYMM",
    "int32": "TENSOR_INT32",
    "uint8": "TENSOR_QUANT8_ASYMM",
}


@dataclass(eq=False)
class Value:
    element: Element
    shape: Extents  # As LiteRT has it. For (), NNAPI has [1].
    data: Array | None = None
    name: str = ""
    form: Literal["tensor", "scalar", "omitted", "unshaped"] = "tensor"
    is_guessed: bool = False  # The model may run only with other extents than these.
    symbols: Sequence[str] = ()  # By axis of an input, the name of an open extent, or "".

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_in_scope(self) -> bool:
        return self.element != OUT_OF_SCOPE and self.size > 0


def constant(values: ArrayLike, element: Element = INT32) -> Value:
    data = np.asarray(values, element.dtype)
    return Value(element, data.shape, data)


def scalar(number: float, element: Element = INT32) -> Value:
    return Value(element, (), np.asarray(number, element.dtype), form="scalar")


def omitted(element: Element) -> Value:
    return Value(element, (), form="omitted")


def is_quantized(element: Element) -> bool:
    return bool(element.scales) and element.dtype != np.int32


@dataclass(eq=False)
class Operation:
    op: str
    inputs: Sequence[Value]
    outputs: Sequence[Value]
    name: str = ""
    is_inserted: bool = False
    domain: str = ""


def _number(scale: float) -> float | str:
    return scale if math.isfinite(scale) else str(scale)


def _declaration(value: Value) -> Header:
    element = value.element
    if not value.is_in_scope:
        return {"type": "TENSOR_FLOAT32", "out_of_scope": True}
    if value.form == "scalar":
        return {"type": element.dtype.name.upper()}
    item: Header = {"type": _TENSOR_TYPES[element.dtype.name]}
    if value.form == "tensor":
        item["shape"] = list(value.shape or (1,))
    if element.scales[1:]:
        channels = {"dim": element.channel_axis, "scales": list(map(_number, element.scales))}
        item |= {"type": "TENSOR_QUANT8_SYMM_PER_CHANNEL", "channel_quant": channels}
    elif element.scales:
        item |= {"scale": _number(element.scales[0]), "zero_point": element.zero_point}
    return item


@dataclass
class Graph:
    operations: list[Operation] = field(default_factory=list)
    inputs: list[Value] = field(default_factory=list)
    outputs: list[Value] = field(default_factory=list)

    def serialize(self) -> tuple[Header, bytes]:
        """A model as in the driver protocol, with names."""
        used = [value for each in self.operations for value in (*each.inputs, *each.outputs)]
        indices = {value: i for i, value in enumerate(dict.fromkeys([*self.inputs, *used]))}
        listed = dict.fromkeys(self.inputs, "input") | dict.fromkeys(self.outputs, "output")
        written = {value for each in self.operations for value in each.outputs}
        operands: list[Header] = []
        chunks: list[Any] = []
        offset = 0
        for value in indices:
            item = _declaration(value) | {"name": value.name, "symbols": value.symbols}
            if value in listed or value in written:
                item["lifetime"] = listed.get(value, "temporary")
            elif value.data is None or not value.is_in_scope:
                item["lifetime"] = "omitted"
            else:
                chunks.append(np.ascontiguousarray(value.data).data)
                item |= {"lifetime": "constant", "offset": offset, "size": value.data.nbytes}
                offset += value.data.nbytes
            operands.append(item)
        operations = [
            {
                "op": each.op,
                "domain": each.domain,
                "name": each.name,
                "inserted": each.is_inserted,
                "inputs": [indices[value] for value in each.inputs],
                "outputs": [indices[value] for value in each.outputs],
            }
            for each in self.operations
        ]
        graph = {
            "operands": operands,
            "operations": operations,
            "inputs": [indices[value] for value in self.inputs],
            "outputs": [indices[value] for value in self.outputs],
        }
        return {"graphs": [graph]}, b"".join(chunks)
