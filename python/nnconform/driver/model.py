"""A model as `prepare` receives it. docs/case-format.md describes the fields."""

import math
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .errors import Refused
from .wire import Header, tensor_bytes

Array: TypeAlias = NDArray[Any]
# None is an unknown rank, or an unknown extent.
Shape: TypeAlias = tuple[int | None, ...] | None
Lifetime: TypeAlias = Literal["temporary", "input", "output", "constant", "omitted", "subgraph"]

DTYPES: dict[str, np.dtype[Any]] = {
    "BOOL": np.dtype(np.bool_),
    "FLOAT16": np.dtype(np.float16),
    "FLOAT32": np.dtype(np.float32),
    "INT32": np.dtype(np.int32),
    "UINT32": np.dtype(np.uint32),
    "TENSOR_BOOL8": np.dtype(np.bool_),
    "TENSOR_FLOAT16": np.dtype(np.float16),
    "TENSOR_FLOAT32": np.dtype(np.float32),
    "TENSOR_INT32": np.dtype(np.int32),
    "TENSOR_QUANT8_ASYMM": np.dtype(np.uint8),
    "TENSOR_QUANT8_ASYMM_SIGNED": np.dtype(np.int8),
    "TENSOR_QUANT8_SYMM": np.dtype(np.int8),
    "TENSOR_QUANT8_SYMM_PER_CHANNEL": np.dtype(np.int8),
    "TENSOR_QUANT16_ASYMM": np.dtype(np.uint16),
    "TENSOR_QUANT16_SYMM": np.dtype(np.int16),
}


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
    def dtype(self) -> np.dtype[Any]:
        if self.type not in DTYPES:
            raise Refused(f"an operand of type {self.type} holds no data")
        return DTYPES[self.type]

    @property
    def is_tensor(self) -> bool:
        return self.type.startswith("TENSOR_")

    @property
    def is_float(self) -> bool:
        return "FLOAT" in self.type

    @property
    def is_quantized(self) -> bool:
        """False for TENSOR_INT32, even where it is a bias with a scale."""
        return "QUANT" in self.type


@dataclass(frozen=True)
class Operation:
    op: str  # Such as "ADD".
    inputs: tuple[int, ...]  # Indices into Graph.operands.
    outputs: tuple[int, ...]


@dataclass(frozen=True)
class Graph:
    operands: tuple[Operand, ...]
    operations: tuple[Operation, ...]  # In running order.
    inputs: tuple[int, ...]
    outputs: tuple[int, ...]


@dataclass(frozen=True)
class Model:
    graphs: tuple[Graph, ...]
    relaxed: bool = False  # float32 may be computed as float16.

    @property
    def main(self) -> Graph:
        return self.graphs[0]


def read_elements(data: memoryview, dtype: np.dtype[Any]) -> Array:
    """A flat copy, which is aligned and writable as engines expect."""
    if len(data) % dtype.itemsize:
        raise Refused(f"{len(data)} bytes are not a whole number of {dtype} elements")
    if dtype == np.bool_:
        # NNAPI takes any non-zero byte for true, and NumPy only 1.
        return np.frombuffer(data, np.uint8).astype(np.bool_)
    return np.frombuffer(data, dtype.newbyteorder("<")).astype(dtype)


def _single(value: float) -> float:
    """The float32 that a scale's shortest text stands for."""
    return float(np.float32(value))


def _read_operand(item: Header, payload: bytes) -> Operand:
    extents = item.get("shape", [])
    unknown_rank = not extents and item["type"].startswith("TENSOR_")
    data = None
    if item["lifetime"] == "constant":
        dtype = DTYPES.get(item["type"], np.dtype(np.uint8))
        data = read_elements(tensor_bytes(item, payload), dtype)
        if data.size == math.prod(extents):
            data = data.reshape(extents)
    channels = item.get("channel_quant")
    return Operand(
        type=item["type"],
        lifetime=item["lifetime"],
        shape=None if unknown_rank else tuple(extent or None for extent in extents),
        scale=_single(item.get("scale", 0)),
        zero_point=item.get("zero_point", 0),
        channel_quant=channels
        and ChannelQuant(channels["dim"], tuple(map(_single, channels["scales"]))),
        data=data,
        graph=item["data"][0] if item["lifetime"] == "subgraph" else None,
    )


def _read_graph(item: Header, payload: bytes) -> Graph:
    return Graph(
        operands=tuple(_read_operand(operand, payload) for operand in item["operands"]),
        operations=tuple(
            Operation(operation["op"], tuple(operation["inputs"]), tuple(operation["outputs"]))
            for operation in item["operations"]
        ),
        inputs=tuple(item["inputs"]),
        outputs=tuple(item["outputs"]),
    )


def read_model(header: Header, payload: bytes) -> Model:
    graphs = tuple(_read_graph(graph, payload) for graph in header["graphs"])
    return Model(graphs, header.get("relaxed", False))
