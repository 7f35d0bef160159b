"""A model as `prepare` receives it. docs/reference/case-files.md describes the fields."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import numpy as np

from nnconform.element_types import ELEMENTS, Element

from .elements import TYPES, Array, dtype_of, read_elements
from .errors import Refused, Unsupported
from .wire import Header, tensor_bytes

# None is an unknown rank, or an unknown extent.
Shape: TypeAlias = tuple[int | None, ...] | None
Lifetime: TypeAlias = Literal["temporary", "input", "output", "constant", "omitted", "subgraph"]


@dataclass(frozen=True)
class ChannelQuant:
    dim: int
    scales: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class Operand:
    type: str  # Such as "TENSOR_FLOAT32".
    lifetime: Lifetime
    shape: Shape  # () for a scalar.
    scale: float = 0.0
    zero_point: int = 0
    channel_quant: ChannelQuant | None = None
    data: Array | None = None  # Of a constant. Flat if, in an invalid model, it misfits the shape.
    graph: int | None = None  # Of a subgraph: an index into Model.graphs.

    @property
    def element(self) -> Element:
        element = TYPES[self.type].element
        if element.kind == "none":
            raise Refused(f"an operand of type {self.type} holds no data")
        return element

    @property
    def dtype(self) -> np.dtype[Any]:
        """One of ml_dtypes for a type that NumPy lacks, and `object` for strings."""
        return dtype_of(self.element)

    @property
    def is_tensor(self) -> bool:
        return TYPES[self.type].container == "tensor"

    @property
    def is_float(self) -> bool:
        return TYPES[self.type].domain == "float"

    @property
    def is_quantized(self) -> bool:
        """False for TENSOR_INT32, even where it is a bias with a scale."""
        return TYPES[self.type].quantized


@dataclass(frozen=True)
class Operation:
    op: str  # Such as "ADD".
    inputs: tuple[int, ...]  # Indices into Graph.operands.
    outputs: tuple[int, ...]
    # Likewise indices, of constants and subgraphs. One that is left at its default may be missing.
    attributes: Mapping[str, int] = field(default_factory=dict, hash=False)
    captures: tuple[int, ...] = ()  # Each of its subgraphs gets these as its last inputs.
    version: int | None = None  # Of the op set or the domain. None stands for the newest.
    domain: str = ""  # Empty for the op set's own operations.


@dataclass(frozen=True)
class Graph:
    operands: tuple[Operand, ...]
    operations: tuple[Operation, ...]  # In running order.
    inputs: tuple[int, ...]
    outputs: tuple[int, ...]

    def attribute(self, operation: Operation, name: str, default: Any = None) -> Any:
        """A number, a string, a list of them, a tensor's array, or an index into Model.graphs."""
        if name not in operation.attributes:
            return default
        operand = self.operands[operation.attributes[name]]
        if operand.graph is not None:
            return operand.graph
        if operand.data is None:
            raise Refused(f"attribute '{name}' of {operation.op} is not a constant")
        return operand.data if operand.is_tensor else operand.data.tolist()


@dataclass(frozen=True)
class Model:
    graphs: tuple[Graph, ...]
    relaxed: bool = False  # float32 may be computed as float16.
    op_set: str = "nnapi"
    # The bytes of an ONNX model's file, for a driver that sets `onnx_file`.
    onnx_file: bytes | None = field(default=None, repr=False)

    @property
    def main(self) -> Graph:
        return self.graphs[0]


def _single(value: float) -> float:
    """The float32 that a scale's shortest text stands for."""
    return float(np.float32(value))


def _read_shape(item: Header, op_set: str) -> Shape:
    extents = item.get("shape")
    if op_set == "nnapi":  # It writes 0 for an unknown extent, and rank 0 for an unknown rank.
        extents = [extent or -1 for extent in extents] if extents else None
    if extents is None:
        return None if TYPES[item["type"]].container == "tensor" else ()
    return tuple(None if extent < 0 else extent for extent in extents)


def _read_operand(item: Header, payload: bytes, op_set: str) -> Operand:
    if item["type"] not in TYPES:
        raise Unsupported(f"this version of nnconform.driver has no type {item['type']}")
    data = None
    if item["lifetime"] == "constant":
        element = TYPES[item["type"]].element
        element = ELEMENTS["uint8"] if element.kind == "none" else element
        data = read_elements(tensor_bytes(item, payload), element)
        extents = item.get("shape", [])
        if data.size == math.prod(extents) and min(extents, default=0) >= 0:
            data = data.reshape(extents)
    channels = item.get("channel_quant")
    return Operand(
        type=item["type"],
        lifetime=item["lifetime"],
        shape=_read_shape(item, op_set),
        scale=_single(item.get("scale", 0)),
        zero_point=item.get("zero_point", 0),
        channel_quant=channels
        and ChannelQuant(channels["dim"], tuple(map(_single, channels["scales"]))),
        data=data,
        graph=item["data"][0] if item["lifetime"] == "subgraph" else None,
    )


def _read_operation(item: Header) -> Operation:
    return Operation(
        op=item["op"],
        inputs=tuple(item["inputs"]),
        outputs=tuple(item["outputs"]),
        attributes=item.get("attributes", {}),
        captures=tuple(item.get("captures", ())),
        version=item.get("version"),
        domain=item.get("domain", ""),
    )


def _read_graph(item: Header, payload: bytes, op_set: str) -> Graph:
    return Graph(
        operands=tuple(_read_operand(operand, payload, op_set) for operand in item["operands"]),
        operations=tuple(map(_read_operation, item["operations"])),
        inputs=tuple(item["inputs"]),
        outputs=tuple(item["outputs"]),
    )


def read_model(header: Header, payload: bytes) -> Model:
    op_set = header.get("opset", "nnapi")
    graphs = tuple(_read_graph(graph, payload, op_set) for graph in header["graphs"])
    file = bytes(tensor_bytes(header["onnx_file"], payload)) if "onnx_file" in header else None
    return Model(graphs, header.get("relaxed", False), op_set, file)
