"""Python's and NumPy's values as the extension takes and gives them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from nnconform.driver.elements import dtype_of, read_elements, write_elements
from nnconform.driver.errors import Unsupported
from nnconform.element_types import ELEMENTS, Element

from .errors import InvalidCall
from .extension import native

_BY_NUMPY_NAME = {
    each.numpy or each.name: each for each in ELEMENTS.values() if each.kind not in ("text", "none")
}


@dataclass(frozen=True, eq=False)
class Quantized:
    """A tensor of NNAPI whose stored number q stands for scale * (q - zero_point).

    With `axis`, `scale` has one entry for each channel along that axis.
    """

    values: NDArray[Any]
    scale: float | Sequence[float] | NDArray[Any]
    zero_point: int = 0
    axis: int | None = None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.values.shape

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.values.dtype

    def dequantize(self) -> NDArray[np.float64]:
        """The real numbers that the codes stand for."""
        scale = np.asarray(self.scale, np.float64)
        if self.axis is not None:
            scale = scale.reshape(-1, *[1] * (len(self.shape) - 1 - self.axis % len(self.shape)))
        return (self.values.astype(np.float64) - self.zero_point) * scale

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """The stored numbers."""
        return np.array(self.values, dtype) if copy else np.asarray(self.values, dtype)


@dataclass(frozen=True)
class Output:
    """What the inputs do not decide about an output. A scale of 0 leaves the scale to the spec."""

    dtype: DTypeLike | None = None
    scale: float = 0.0
    zero_point: int = 0


Operand: TypeAlias = "ArrayLike | Quantized | DTypeLike | Sequence[Operand] | None"
OneOutput: TypeAlias = "Output | DTypeLike | None"
Outputs: TypeAlias = "int | OneOutput | Sequence[OneOutput]"
Actual: TypeAlias = "ArrayLike | Quantized | Sequence[ArrayLike | Quantized | None]"

_MOST_OUTPUTS = 1 << 20


def _element(dtype: Any, place: str) -> Element:
    try:
        name = np.dtype(dtype).name
    except TypeError as error:
        raise InvalidCall(f"{place}: {error}") from None
    if name not in _BY_NUMPY_NAME:
        raise InvalidCall(f"{place}: no operand can have the type {name}")
    return _BY_NUMPY_NAME[name]


def _quantization(scale: Any, zero_point: Any, axis: Any, place: str) -> native.Quantization:
    scales, zero = np.asarray(scale), np.asarray(zero_point)
    if zero.ndim or zero.dtype.kind not in "iu" or not -(2**31) <= int(zero) < 2**31:
        raise InvalidCall(f"{place}: the zero point is {zero_point!r}, must be an int32")
    if scales.dtype.kind not in "fiu" or scales.ndim != (axis is not None):
        raise InvalidCall(f"{place}: the scale must be a number, or with `axis` a list of them")
    if axis is None:
        return float(scales), int(zero), None
    return 0.0, int(zero), (axis, scales.astype(float).tolist())


def pack_array(value: Any, place: str) -> native.Array:
    if isinstance(value, Quantized):
        name, shape, data, _ = pack_array(value.values, place)
        axis = value.axis
        if axis is not None and axis not in range(-len(shape), len(shape)):
            raise InvalidCall(f"{place}: the axis is {axis!r}, and the rank is {len(shape)}")
        axis = None if axis is None else int(axis) % len(shape)
        return name, shape, data, _quantization(value.scale, value.zero_point, axis, place)
    if np.ma.is_masked(value):
        raise InvalidCall(f"{place}: has masked elements, which have no value")
    try:
        array = np.asarray(value)
    except (TypeError, ValueError, RuntimeError) as error:
        raise InvalidCall(f"{place}: is no array: {error}") from error
    if array.dtype == object and array is not value:
        raise InvalidCall(f"{place}: is of the type {type(value).__name__}, must be an array")
    element = _element(array.dtype, place)
    # A broadcast view can stand for more than any memory holds.
    if array.size > native.MAX_ELEMENTS:
        raise InvalidCall(
            f"{place}: has {array.size} elements, and the limit is {native.MAX_ELEMENTS}"
        )
    ordered = np.asarray(array, array.dtype.newbyteorder("="), order="C")
    return element.name, array.shape, write_elements(ordered, element), (0.0, 0, None)


def pack_value(value: Any, place: str, depth: int = 0) -> native.Value:
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, int) and value.bit_length() > 1023:
        raise InvalidCall(f"{place}: is too large for any type")
    for plain in (bool, int, float):
        # NumPy's float64 is a float too, but has a type of its own.
        if isinstance(value, plain) and not isinstance(value, np.generic):
            return plain(value)
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, list | tuple | range):
        if depth > native.MAX_RANK:
            raise InvalidCall(f"{place}: has more than {native.MAX_RANK} axes")
        return [pack_value(item, place, depth + 1) for item in value]
    if isinstance(value, np.dtype | type):
        return (_element(value, place).name,)
    return pack_array(value, place)


def pack_outputs(outputs: Any, op: str) -> list[native.Output]:
    place = f"{op}, `outputs`"
    if outputs is None:
        return []
    if isinstance(outputs, int | np.integer):
        if not 1 <= outputs <= _MOST_OUTPUTS:
            raise InvalidCall(f"{place}: is {outputs}, must be from 1 to {_MOST_OUTPUTS}")
        outputs = [None] * int(outputs)
    listed = outputs if isinstance(outputs, list | tuple) else [outputs]
    return [
        (
            None if output.dtype is None else _element(output.dtype, place).name,
            _quantization(output.scale, output.zero_point, None, place),
        )
        for output in (each if isinstance(each, Output) else Output(each) for each in listed)
    ]


def pack_actual(actual: Any) -> list[native.Array | None]:
    several = isinstance(actual, list | tuple) and all(
        each is None or hasattr(each, "__array__") for each in actual
    )
    return [
        None if each is None else pack_array(each, f"the actual output {position}")
        for position, each in enumerate(actual if several else [actual])
    ]


def numpy_type(name: str) -> np.dtype[Any]:
    try:
        return dtype_of(ELEMENTS[name])
    except Unsupported as error:
        raise ImportError(str(error)) from error


def unpack_value(value: Any) -> Any:
    if isinstance(value, list):
        return [unpack_value(item) for item in value]
    if not isinstance(value, tuple):
        return value
    name, shape, data, (scale, zero_point, channels) = value
    numpy_type(name)
    element = ELEMENTS[name]
    if element.bits < 8:
        data = write_elements(np.frombuffer(data, np.uint8), element)
    array = read_elements(memoryview(data), element).reshape(shape)
    if channels:
        return Quantized(array, channels[1], axis=channels[0])
    return Quantized(array, scale, zero_point) if scale else array


def unpack_results(results: native.Results) -> Any:
    arrays, is_run = results
    outputs = tuple(map(unpack_value, arrays))
    return outputs if is_run or len(outputs) > 1 else outputs[0]
