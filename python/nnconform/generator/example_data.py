"""Turns the data that an example gives for one operand into an operand of the case format."""

import math
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from nnconform.element_types import OperandType
from nnconform.generator import limits
from nnconform.generator.cpp import to_float32
from nnconform.generator.located_yaml import Map, Seq
from nnconform.generator.mistakes import Place, SpecError, unknown
from nnconform.generator.schema_values import whole

TENSOR_KEYS = ("shape", "data", "stored", "type", "declared", "ignored")
_HIGHEST_FLOAT32 = 3.4028235e38  # As it is usually written, which is a little above it.
_OFF_GRID = 1e-3  # Of a step: what writing a real value in decimal may cost.


class Located(NamedTuple):
    value: Any
    place: Place


@dataclass
class Quantization:
    scale: float = 0
    zero_point: int = 0
    scales: list[float] = field(default_factory=list)
    dim: int = 0


@dataclass
class Literal:
    """A tensor or a scalar as it is written."""

    place: Place
    shape: list[int]
    elements: list[Located] | None
    stored: bool = False


def _flatten(given: Located) -> tuple[list[int], list[Located]]:
    if not isinstance(given.value, Seq):
        return [], [given]
    if given.value.depth == 1:
        return [len(given.value)], list(map(Located, given.value, given.value.places))
    shape: list[int] = []
    elements: list[Located] = []
    for index, place in enumerate(given.value.places):
        inner, more = _flatten(Located(given.value[index], place))
        if index > 0 and inner != shape:
            size = "too short" if len(more) < math.prod(shape) else "too long"
            size = size if len(more) != math.prod(shape) else "nested differently"
            cause = f"data {size}: this item has shape {inner}, but the first has {shape}"
            raise SpecError(place, cause)
        shape = inner
        elements += more
    return [len(given.value), *shape], elements


def read_extents(node: Map, key: str, lowest: int = 0) -> list[int]:
    place = node.places[key]
    extents: list[Any] = list(map(whole, node[key])) if isinstance(node[key], list) else [None]
    if any(type(n) is not int or not lowest <= n < 2**32 for n in extents):
        raise SpecError(place, f"`{key}` must be a list of extents")
    limits.check(len(extents), limits.AXES, "axes in a tensor", place)
    return extents


def read_literal(given: Located) -> Literal:
    literal = _literal(given)
    limits.check(len(literal.shape), limits.AXES, "axes in a tensor", given.place)
    elements = math.prod(literal.shape)
    limits.check(elements, limits.TENSOR_ELEMENTS, "elements in an example's tensor", given.place)
    return literal


def _literal(given: Located) -> Literal:
    node = given.value
    if not isinstance(node, Map):
        return Literal(given.place, *_flatten(given))
    for key in node:
        if key not in TENSOR_KEYS:
            raise unknown(node.key_places[key], "key", key, TENSOR_KEYS)
    if type(node.get("ignored", False)) is not bool:
        raise SpecError(node.places["ignored"], "`ignored` must be true or false")
    keys = [key for key in ("data", "stored") if key in node]
    if len(keys) > 1 or not (keys or "shape" in node):
        raise SpecError(given.place, "give `data` or `stored`, but not both")
    if not keys:
        return Literal(given.place, read_extents(node, "shape"), None)
    place = node.places[keys[0]]
    shape, elements = _flatten(Located(node[keys[0]], place))
    if "shape" in node:
        shape = read_extents(node, "shape")
        if len(elements) != (wanted := math.prod(shape)):
            size = "short" if len(elements) < wanted else "long"
            cause = f"data too {size}: {len(elements)} values, but shape {shape} has {wanted}"
            raise SpecError(place, cause)
    return Literal(given.place, shape, elements, stored=keys[0] == "stored")


def check_quantization(given: Quantization, type_: OperandType, place: Place) -> None:
    if (type_.domain == "per_channel") != bool(given.scales):
        raise SpecError(place, f"{type_.name} takes `{'scale' if given.scales else 'scales'}`")
    if not type_.quantized and type_.c_name != "TENSOR_INT32":
        raise SpecError(place, f"{type_.name} has no quantization")
    for scale in given.scales or [given.scale]:
        if not (0 < scale < 3.4e38 and to_float32(scale) > 0):
            raise SpecError(place, f"scale is {scale:g}, must be above zero")
    low, high = (type_.lowest, type_.highest) if type_.domain == "asymmetric" else (0, 0)
    if not low <= given.zero_point <= high:
        cause = f"zero point is {given.zero_point}, must be from {low} to {high} for {type_.name}"
        raise SpecError(place, cause)


def _element_scales(literal: Literal, given: Quantization) -> list[float]:
    count = math.prod(literal.shape)
    if not given.scales:
        return [given.scale] * count
    if not 0 <= given.dim < len(literal.shape) or len(given.scales) != literal.shape[given.dim]:
        cause = f"{len(given.scales)} scales do not fit axis {given.dim} of shape {literal.shape}"
        raise SpecError(literal.place, cause)
    stride = math.prod(literal.shape[given.dim + 1 :])
    return [given.scales[index // stride % len(given.scales)] for index in range(count)]


def _number(element: Located, type_: OperandType, integer: bool) -> float:
    value = whole(element.value) if integer else element.value
    if type_.domain == "bool" and type(value) in (bool, int):
        return int(value)
    if type_.domain == "bool" or type(value) not in ((int,) if integer else (int, float)):
        wanted = "true or false" if type_.domain == "bool" else f"a {'whole ' * integer}number"
        raise SpecError(element.place, f"wrong type: {value!r} must be {wanted} for {type_.name}")
    return int(value) if integer else float(value)


def _text(element: Located) -> str:
    if not isinstance(element.value, str) or not re.fullmatch(r"[ -~]*", element.value):
        cause = f"wrong type: {element.value!r} must be printable ASCII text"
        raise SpecError(element.place, cause)
    return element.value


def stored_values(
    literal: Literal, type_: OperandType, given: Quantization, *, rounded: bool
) -> list[float | str]:
    """The values as the case format holds them. Only expected values may need rounding."""
    values: list[float | str] = []
    if not literal.elements:
        return values
    if type_.domain == "text":
        return [_text(element) for element in literal.elements]
    for element, scale in zip(literal.elements, _element_scales(literal, given), strict=True):
        real = scale > 0 and not literal.stored
        value = _number(element, type_, integer=type_.domain != "float" and not real)
        if type_.domain == "float" and not math.isfinite(value):
            values.append(str(value))
            continue
        low, high = type_.lowest, type_.highest
        if type_.name == "float32":
            low, high = -_HIGHEST_FLOAT32, _HIGHEST_FLOAT32
        if real:
            low, high = ((end - given.zero_point) * scale for end in (low, high))
        slack = scale * (0.499 if rounded else _OFF_GRID) if real else 0
        if not low - slack <= value <= high + slack:
            kind = "quantized range" if type_.quantized else "range"
            cause = f"{value:g} is outside the {kind} of this {type_.name}, {low:g} to {high:g}"
            raise SpecError(element.place, cause)
        if real:
            steps = value / scale
            if not rounded and abs(steps - round(steps)) > _OFF_GRID:
                raise SpecError(
                    element.place, f"{value:g} is not a multiple of the scale {scale:g}"
                )
            value = given.zero_point + math.copysign(math.floor(abs(steps) + 0.5), steps)
        values.append(int(value) if value == int(value) and abs(value) < 2**53 else value)
    return values
