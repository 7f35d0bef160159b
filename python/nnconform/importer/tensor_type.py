"""An operand's type as a spec states it, and the values that it can hold."""

import math
import operator
import re
import reprlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nnconform.element_types import NNAPI_TYPES, OperandType

from .errors import SpecError

# Flat. A float64 holds every value of every NNAPI type.
Values = NDArray[np.float64]

KINDS = {kind.c_name: kind for kind in NNAPI_TYPES}

_SHAPE_TEXT = re.compile(r"\s*\{([^{}]*)\}\s*(?:,([^,]+)(?:,([^,]+))?)?")


@dataclass
class SymmPerChannelQuantParams:
    """With `hide`, the scales quantize a bias's values, and are left out of the model."""

    channelDim: int
    scales: Sequence[float]
    hide: bool = False

    def __post_init__(self) -> None:
        self.channelDim = operator.index(self.channelDim)
        self.scales = read_values(self.scales, "scales").tolist()
        if not all(map(math.isfinite, self.scales)):
            raise SpecError(f"the scales are {reprlib.repr(self.scales)}, must be finite")


@dataclass(frozen=True)
class TensorType:
    kind: OperandType
    shape: tuple[int, ...] = ()
    scale: float = 0.0
    zero_point: int = 0
    channels: SymmPerChannelQuantParams | None = None

    @property
    def name(self) -> str:
        return self.kind.c_name

    @property
    def is_tensor(self) -> bool:
        return self.kind.container == "tensor"

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def check_count(self, values: Values, owner: str) -> None:
        if values.size != self.size:
            raise SpecError(
                f"'{owner}' has {values.size} values, but its shape {list(self.shape)} holds "
                f"{self.size}"
            )

    def real(self, stored: Values) -> Values:
        return (stored - self.zero_point) * self._scales()

    def stored(self, real: Values) -> Values:
        if self.kind.domain == "float":
            return real
        # Symmetric weights leave the code -128 unused.
        is_symmetric = self.kind.domain in ("symmetric", "per_channel")
        lowest = -127 if is_symmetric and self.kind.element.bits == 8 else self.kind.lowest
        # Android's vectors are quantized in float32, which decides the values near a half.
        scales = np.asarray(self._scales(), np.float32)
        codes = np.round(real.astype(np.float32) / scales + np.float32(self.zero_point))
        return np.asarray(np.clip(codes.astype(np.float64), lowest, self.kind.highest))

    def _scales(self) -> Values | float:
        if self.channels is None:
            return self.scale or 1.0
        axis, scales = self.channels.channelDim, self.channels.scales
        if not 0 <= axis < len(self.shape) or len(scales) != self.shape[axis]:
            raise SpecError(
                f"{len(scales)} scales along axis {axis} do not suit the shape {list(self.shape)}"
            )
        later_axes = [1] * (len(self.shape) - axis - 1)
        return np.broadcast_to(np.reshape(scales, [-1, *later_axes]), self.shape).ravel()


def make_type(
    name: Any, shape: Any = (), scale: Any = 0.0, zero_point: Any = 0, channels: Any = None
) -> TensorType:
    if not isinstance(name, str) or name not in KINDS:
        raise SpecError(f"{name!r} is no operand type; the types are {', '.join(KINDS)}")
    if isinstance(shape, str):
        shape, scale, zero_point = _read_shape_text(shape, scale, zero_point)
    try:
        extents = tuple(map(operator.index, shape))
    except TypeError:
        raise SpecError(f"the shape is {shape!r}, must be a list of whole numbers") from None
    if any(extent < 0 for extent in extents):
        raise SpecError(f"the shape {list(extents)} has a negative extent")
    if extents and KINDS[name].container != "tensor":
        raise SpecError(f"{name} is no tensor type, and cannot have the shape {list(extents)}")
    if not math.isfinite(scale) or zero_point != int(zero_point):
        raise SpecError(
            f"the scale is {scale} and the zero point {zero_point}, must be finite and whole"
        )
    if not isinstance(channels, SymmPerChannelQuantParams | None):
        raise SpecError(f"{channels!r} is given in place of a SymmPerChannelQuantParams")
    return TensorType(KINDS[name], extents, float(scale), int(zero_point), channels)


def _read_shape_text(text: str, scale: Any, zero_point: Any) -> tuple[list[int], Any, Any]:
    """The older way to give a type is a piece of C++: "{2, 3}, 0.5f, 128"."""
    try:
        if found := _SHAPE_TEXT.fullmatch(text):
            return (
                [int(extent) for extent in found[1].split(",") if extent.strip()],
                float(found[2].strip().removesuffix("f")) if found[2] else scale,
                float(found[3]) if found[3] else zero_point,
            )
    except ValueError:
        pass
    raise SpecError(f"cannot read the shape {text!r}; write it as '{{2, 3}}' or '{{2, 3}}, 0.5, 1'")


def read_values(given: Any, owner: str) -> Values:
    try:
        values = np.asarray(given)
        if values.dtype.kind in "biuf":
            return values.astype(np.float64).ravel()
    except ValueError:
        pass
    raise SpecError(f"the values of '{owner}' are {reprlib.repr(given)}, must be numbers")
