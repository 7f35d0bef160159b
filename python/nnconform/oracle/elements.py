"""Between an operand's stored elements, and the numbers that a kernel and an oracle work on."""

from typing import Any, NamedTuple

import numpy as np

from nnconform.driver import Array, Operand
from nnconform.generator.signature import Slot


class Given(NamedTuple):
    operand: Operand
    stored: Array


def _scale_of(operand: Operand, rank: int) -> Any:
    channels = operand.channel_quant
    if channels is None:
        return operand.scale
    return np.reshape(channels.scales, [-1 if axis == channels.dim else 1 for axis in range(rank)])


def decode(slot: Slot, given: dict[str, list[Given]], member: int, real: type[Any]) -> Array:
    """Real numbers come as `real`, and whole numbers in 64 bits."""
    operand, stored = given[slot.name][member]
    is_real = slot.spec.view == "real"
    if slot.spec.view == "bytes" or operand.element.kind in ("bool", "text"):
        return np.array(stored, order="C")
    if operand.is_float:
        return stored.astype(real)
    if is_real and slot.spec.bias_of:
        first, second = (given[name][0].operand for name in slot.spec.bias_of)
        return np.asarray(stored * first.scale * _scale_of(second, 1), real)
    whole = stored.astype(np.uint64 if operand.element.name == "uint64" else np.int64)
    if is_real and operand.is_quantized:
        return np.asarray((whole - operand.zero_point) * _scale_of(operand, whole.ndim), real)
    return whole


def encode(slot: Slot, operand: Operand, result: Array) -> Array:
    """Halves round away from zero, and an integer saturates."""
    if operand.is_float or operand.element.kind == "bool":
        with np.errstate(over="ignore"):
            return result.astype(operand.dtype)
    zero_point = 0
    if operand.is_quantized and slot.spec.view == "real":
        result = result.astype(np.float64) / _scale_of(operand, result.ndim)
        zero_point = operand.zero_point
    if result.dtype.kind == "f":
        if np.isnan(result).any():
            raise ValueError(f"the oracle gave '{slot.name}' a NaN, which it cannot hold")
        wide = np.clip(result.astype(np.float64), -1e30, 1e30)
        result = np.trunc(wide + np.copysign(0.5, wide))
    low, high = operand.element.lowest, operand.element.highest
    if operand.element.bits < 64:
        whole = np.clip(result.astype(np.float64) + zero_point, low, high).astype(np.int64)
        return np.asarray(whole).astype(operand.dtype)
    # Python's integers, since no type of NumPy holds both int64 and uint64.
    codes = [min(max(int(value), low), high) for value in result.flat]
    widest = np.uint64 if low == 0 else np.int64
    return np.array(codes, widest).astype(operand.dtype).reshape(result.shape)
