"""A LiteRT subgraph under construction."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from ai_edge_litert.schema_py_generated import TensorType
from numpy.typing import ArrayLike

from nnconform.driver import Array, Operand, Shape


@dataclass(frozen=True)
class Element:
    """A tensor's element type, with its quantization."""

    dtype: np.dtype[Any]
    scales: tuple[float, ...] = ()
    zero_point: int = 0
    channel_axis: int = 0

    @classmethod
    def of(cls, operand: Operand) -> "Element":
        if channels := operand.channel_quant:
            return cls(operand.dtype, channels.scales, 0, channels.dim)
        if operand.is_quantized:
            return cls(operand.dtype, (operand.scale,), operand.zero_point)
        return cls(operand.dtype)

    @property
    def is_float(self) -> bool:
        return self.dtype.kind == "f"

    def with_sign(self, signed: bool) -> "Element":
        """The 8-bit type of that sign which holds the same real numbers."""
        if signed and self.dtype == np.uint8:
            return replace(self, dtype=np.dtype(np.int8), zero_point=self.zero_point - 128)
        if not signed and self.dtype == np.int8:
            return replace(self, dtype=np.dtype(np.uint8), zero_point=self.zero_point + 128)
        return self


BOOL = Element(np.dtype(np.bool_))
FLOAT16 = Element(np.dtype(np.float16))
FLOAT32 = Element(np.dtype(np.float32))
INT32 = Element(np.dtype(np.int32))


@dataclass(eq=False)
class Tensor:
    index: int
    element: Element
    shape: Shape  # LiteRT infers what this leaves unknown.
    data: Array | None = None
    is_variable: bool = False
    inferred_shape: list[int] | None = None


@dataclass
class Operator:
    name: str  # A BuiltinOperator of the schema, or else a custom operator.
    inputs: Sequence[Tensor | None]
    outputs: Sequence[Tensor]
    options: dict[str, Any]  # Named as in the schema's object API.
    intermediates: Sequence[Tensor] = ()


@dataclass
class Net:
    tensors: list[Tensor] = field(default_factory=list)
    operators: list[Operator] = field(default_factory=list)
    inputs: list[Tensor] = field(default_factory=list)
    outputs: list[Tensor] = field(default_factory=list)

    def tensor(self, element: Element, shape: Shape, data: Array | None = None) -> Tensor:
        self.tensors.append(Tensor(len(self.tensors), element, shape, data))
        return self.tensors[-1]

    def constant(self, values: ArrayLike, element: Element = INT32) -> Tensor:
        data = np.asarray(values, element.dtype)
        return self.tensor(element, data.shape, data)

    def emit_many(
        self, name: str, inputs: Sequence[Tensor | None], gives: Sequence[Element], **options: Any
    ) -> list[Tensor]:
        # The rank is a guess, which counts only for XNNPACK after a shape that depends on data.
        rank = max((len(tensor.shape or ()) for tensor in inputs if tensor), default=0)
        shape = (None,) * rank if rank else None
        outputs = [self.tensor(element, shape) for element in gives]
        self.operators.append(Operator(name, inputs, outputs, options))
        return outputs

    def emit(
        self,
        name: str,
        first: Tensor,
        *others: Tensor | None,
        gives: Element | None = None,
        **options: Any,
    ) -> Tensor:
        """Adds an operator with one result, by default of its first input's element type."""
        return self.emit_many(name, [first, *others], [gives or first.element], **options)[0]

    def _retype(self, name: str, tensor: Tensor, element: Element) -> Tensor:
        result = self.emit(name, tensor, gives=element)
        result.shape = tensor.shape
        return result

    def cast(self, tensor: Tensor, element: Element) -> Tensor:
        """A new tensor with the same stored numbers."""
        return self._retype("CAST", tensor, element)

    def copy(self, tensor: Tensor) -> Tensor:
        # RESHAPE would not do, as LiteRT lets its result share the input's memory.
        return self.cast(tensor, tensor.element)

    def convert(self, tensor: Tensor, element: Element) -> Tensor:
        """The same real numbers in another element type."""
        source = tensor.element
        if source == element:
            return tensor
        if source.is_float and element.is_float:
            # DEQUANTIZE is how LiteRT's models hold float16 weights, and what XNNPACK looks for.
            is_weight = source == FLOAT16 and tensor.data is not None
            return self._retype("DEQUANTIZE" if is_weight else "CAST", tensor, element)
        if element.is_float:
            return self.convert(self._retype("DEQUANTIZE", tensor, FLOAT32), element)
        if source.is_float:
            return self._retype("QUANTIZE", self.convert(tensor, FLOAT32), element)
        if tensor.data is not None and element == source.with_sign(element.dtype == np.int8):
            shift = element.zero_point - source.zero_point
            return self.constant(tensor.data.astype(np.int32) + shift, element)
        return self._retype("QUANTIZE", tensor, element)

    def with_sign(self, tensor: Tensor, signed: bool) -> Tensor:
        return self.convert(tensor, tensor.element.with_sign(signed))

    def shape(self, tensor: Tensor) -> Tensor:
        return self.emit("SHAPE", tensor, gives=INT32, outType=TensorType.INT32)

    def reshape(self, tensor: Tensor, extents: Sequence[int]) -> Tensor:
        return self.emit("RESHAPE", tensor, self.constant(extents))

    def transpose(self, tensor: Tensor, order: Sequence[int]) -> Tensor:
        if list(order) == sorted(order):
            return tensor
        result = self.emit("TRANSPOSE", tensor, self.constant(order))
        if tensor.shape and len(tensor.shape) == len(order):
            result.shape = tuple(tensor.shape[axis] for axis in order)
        return result

    def pad(self, tensor: Tensor, amounts: Sequence[tuple[int, int]]) -> Tensor:
        result = self.emit("PAD", tensor, self.constant(amounts))
        if tensor.shape and len(tensor.shape) == len(amounts):
            result.shape = tuple(
                None if extent is None else extent + sum(added)
                for extent, added in zip(tensor.shape, amounts, strict=True)
            )
        return result

    def slice(self, tensor: Tensor, begin: Sequence[int], sizes: Sequence[int]) -> Tensor:
        """A size of -1 is the rest of the axis."""
        # With SLICE, LiteRT would infer no further shapes until it runs.
        ends = [start + size for start, size in zip(begin, sizes, strict=True)]
        bounds = map(self.constant, (begin, ends, [1] * len(begin)))
        open_ended = sum(1 << axis for axis, size in enumerate(sizes) if size == -1)
        return self.emit("STRIDED_SLICE", tensor, *bounds, endMask=open_ended)

    def concatenate(self, tensors: Sequence[Tensor], axis: int) -> Tensor:
        return self.emit("CONCATENATION", *tensors, axis=axis) if tensors[1:] else tensors[0]

    def to_nhwc(self, image: Tensor, nchw: bool) -> Tensor:
        return self.transpose(image, (0, 2, 3, 1)) if nchw else image

    def from_nhwc(self, image: Tensor, nchw: bool) -> Tensor:
        return self.transpose(image, (0, 3, 1, 2)) if nchw else image
