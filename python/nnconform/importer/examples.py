"""A spec's examples, and the tests that their variations make of them."""

import itertools
import reprlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .errors import SpecError, current_lines
from .graph import Graph, Key, Tensor
from .models import Model, unwrapped
from .operands import Operand
from .recording import recording
from .tensor_type import Values, read_values
from .variations.axes import LAYOUTS, AxisConverter, DataLayoutConverter
from .variations.base import DefaultVariation, RelaxedModeConverter, Variation
from .variations.data_types import ACTIVATIONS, ActivationConverter, DataTypeConverter
from .variations.lifetimes import (
    AllInputsAsInternalCoverter,
    AllTensorsAsInputsConverter,
    ParameterAsInputConverter,
)

# An AxisConverter's target, and the axes that it drops.
_Move = tuple[int, Iterable[int]]


class Example:
    def __init__(self, *values: Any, model: Model | None = None, name: str | None = None) -> None:
        model = model or recording.get().latest_model
        if not isinstance(model, Model):
            raise SpecError("an Example needs a Model, made before it or given as model=")
        if not values:
            raise SpecError("an Example needs the values of its inputs and outputs")
        self.model = model
        self.name = name
        self.lines = current_lines()
        self.expects_failure = False
        self.distribution_tolerance: float | None = None
        self._feeds = [_read_feed(given) for given in values]
        self._groups: list[list[Variation]] = []
        self._varies_lifetimes = True
        recording.get().examples.append(self)

    @staticmethod
    def SetVersion(version: str, *names: str) -> None:
        """Has no effect, since the validator finds each model's feature level."""

    def ExpectFailure(self) -> "Example":
        self.expects_failure = True
        return self

    def WithMultinomialDistributionTolerance(self, tolerance: float) -> "Example":
        if not 0 <= tolerance <= 1:
            raise SpecError(f"the tolerance is {tolerance}, must be from 0 to 1")
        self.distribution_tolerance = float(tolerance)
        return self

    def DisableLifeTimeVariation(self) -> "Example":
        self._varies_lifetimes = False
        return self

    def AddVariations(
        self, *variations: Any, includeDefault: bool = True, defaultName: str | None = None
    ) -> "Example":
        group = [DefaultVariation(defaultName)] * bool(includeDefault)
        if not group and not variations:
            raise SpecError("a group without a variation would leave the example with no test")
        self._groups.append([*group, *map(_read_variation, variations)])
        return self

    def AddRelaxed(self, isRelaxed: bool = True, **options: Any) -> "Example":
        return self.AddVariations(RelaxedModeConverter(isRelaxed), **options)

    def AddNchw(self, *operands: Any, defaultName: str = "nhwc", **options: Any) -> "Example":
        return self.AddVariations(("nchw", unwrapped(operands)), defaultName=defaultName, **options)

    def AddInput(self, *operands: Any, **options: Any) -> "Example":
        return self.AddVariations(ParameterAsInputConverter().Identify(*operands), **options)

    def AddRelu(self, *operands: Any, **options: Any) -> "Example":
        return self.AddVariations(("relu", unwrapped(operands)), **options)

    def AddAllActivations(
        self, *operands: Any, defaultName: str = "none", **options: Any
    ) -> "Example":
        variations = [(name, unwrapped(operands)) for name in ACTIVATIONS]
        return self.AddVariations(*variations, defaultName=defaultName, **options)

    def AddAxis(self, axes: int | Iterable[int], *operands: Any, **options: Any) -> "Example":
        moves = [(axis, ()) for axis in _listed(axes)]
        return self._move_axis(moves, operands, {"includeDefault": True} | options)

    def AddAllPositiveAxis(self, *operands: Any, **options: Any) -> "Example":
        _, rank = _axis_and_rank(operands)
        return self._move_axis([(axis, ()) for axis in range(rank)], operands, options)

    def AddAllAxis(self, *operands: Any, **options: Any) -> "Example":
        _, rank = _axis_and_rank(operands)
        return self._move_axis([(axis, ()) for axis in range(-rank, rank)], operands, options)

    def AddDims(self, ranks: int | Iterable[int], *operands: Any, **options: Any) -> "Example":
        axis, rank = _axis_and_rank(operands)
        if wrong := [new for new in _listed(ranks) if not 1 <= new <= rank]:
            raise SpecError(f"a tensor of rank {rank} cannot be cut down to rank {wrong[0]}")
        others = [other for other in range(rank) if other != axis]
        moves = [(axis, others[: rank - new]) for new in _listed(ranks)]
        return self._move_axis(moves, operands, {"includeDefault": True} | options)

    def AddAllDims(self, *operands: Any, **options: Any) -> "Example":
        _, rank = _axis_and_rank(operands)
        return self.AddDims(range(rank, 0, -1), *operands, **{"includeDefault": False} | options)

    def AddAllDimsAndPositiveAxis(self, *operands: Any, **options: Any) -> "Example":
        _, rank = _axis_and_rank(operands)
        moves = [(axis, range(first)) for first in range(rank) for axis in range(first, rank)]
        return self._move_axis(moves, operands, options)

    def AddAllDimsAndAxis(self, *operands: Any, **options: Any) -> "Example":
        _, rank = _axis_and_rank(operands)
        moves = [
            (target, range(first))
            for first in range(rank)
            for axis in range(first, rank)
            for target in (axis, axis - rank)
        ]
        return self._move_axis(moves, operands, options)

    def _move_axis(
        self, moves: Sequence[_Move], operands: Sequence[Any], options: dict[str, Any]
    ) -> "Example":
        axis, rank = _axis_and_rank(operands)
        converters = [AxisConverter(axis, to, rank, drop).Identify(*operands) for to, drop in moves]
        options.setdefault("includeDefault", False)
        return self.AddVariations(*converters, **options)

    def tests(self) -> Iterator[tuple[list[str], Graph]]:
        """Each comes with the names of its variations."""
        groups = list(self._groups)
        if self._varies_lifetimes:
            groups.append([DefaultVariation(), AllTensorsAsInputsConverter()])
            groups.append([DefaultVariation(), AllInputsAsInternalCoverter()])
        for feed in self._feeds:
            plain = _fed(self.model.graph(), feed)
            for variations in itertools.product(*groups):
                if graph := _varied(plain, variations):
                    yield [variation.name for variation in variations], graph


def _varied(graph: Graph, variations: Iterable[Variation]) -> Graph | None:
    for variation in variations:
        try:
            changed = variation.apply(graph)
        except SpecError as error:
            raise SpecError(f"in the variation {variation.name}: {error}") from error
        if changed is None:
            return None
        graph = changed
    return graph


def _read_feed(given: Any) -> dict[Key, Values]:
    parts = given if isinstance(given, list | tuple) else [given]
    if not all(isinstance(part, dict) for part in parts):
        raise SpecError(
            f"an example is {reprlib.repr(given)}, must be a dictionary from operands to values, "
            "or a pair of them"
        )
    feed = {operand: values for part in parts for operand, values in part.items()}
    for operand in feed:
        if not isinstance(operand, Operand):
            raise SpecError(f"an example has the key {reprlib.repr(operand)}, which is no operand")
    return {operand: read_values(values, operand.name) for operand, values in feed.items()}


def _fed(graph: Graph, feed: dict[Key, Values]) -> Graph:
    for key in graph.keys_where(lambda tensor: tensor.lifetime in ("constant", "omitted")):
        own = graph.tensors[key].values
        if key in feed and not np.array_equal(feed[key], [] if own is None else own):
            raise SpecError(f"the example gives other values to the Parameter {key!r}")
    fed: dict[Key, Tensor] = {}
    for key in (*graph.inputs, *graph.outputs):
        tensor = graph.tensors[key]
        values = np.zeros(tensor.type.size) if tensor.ignored else feed.get(key, tensor.values)
        if values is None:
            raise SpecError(f"the example has no values for the {tensor.lifetime} '{tensor.name}'")
        if values.size or tensor.lifetime == "output":  # An input without values is left out.
            tensor.type.check_count(values, tensor.name)
        fed[key] = replace(tensor, values=values)
    return graph.with_tensors(fed)


def _read_variation(given: Any) -> Variation:
    match given:
        case Variation():
            return given
        case "relaxed":
            return RelaxedModeConverter(True)
        case "float16" | "int32":
            return DataTypeConverter(given)
        case (str(name), *operands) if name in LAYOUTS:
            return DataLayoutConverter(name).Identify(*operands)
        case (str(name), *operands) if name in ACTIVATIONS:
            return ActivationConverter(name).Identify(*operands)
    raise SpecError(
        f"{reprlib.repr(given)} is no variation; give a converter, 'relaxed', 'float16', 'int32', "
        "or a layout or an activation with its operands, as in ('nchw', [x, y, layout])"
    )


def _listed(numbers: int | Iterable[int]) -> list[int]:
    return [numbers] if isinstance(numbers, int) else list(numbers)


def _axis_and_rank(arguments: Sequence[Any]) -> tuple[int, int]:
    """An operation without an axis operand works along the last axis."""
    operands = [given for given in unwrapped(arguments) if isinstance(given, Operand)]
    ranks = {len(operand.type.shape) for operand in operands if operand.type.is_tensor}
    if len(ranks) != 1 or 0 in ranks:
        raise SpecError("a variation of axes needs tensors that all have one known rank")
    rank = ranks.pop()
    axes = [o.values[0] for o in operands if o.type.name == "INT32" and o.values is not None]
    axis = int(axes[0]) if axes else -1
    return axis + rank * (axis < 0), rank
