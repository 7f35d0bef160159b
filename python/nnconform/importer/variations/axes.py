"""Variations that move a tensor's axes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from ..errors import SpecError
from ..graph import Tensor
from .base import OperandVariation, with_value

# For each layout, where its axes are in the other one.
LAYOUTS = {"nchw": (0, 3, 1, 2), "nhwc": (0, 2, 3, 1)}


def _rearranged(tensor: Tensor, order: Sequence[int], dropped: Collection[int] = ()) -> Tensor:
    """Transposes it, and then keeps only the first slice of each dropped axis."""
    old, values = tensor.type, tensor.values
    if len(old.shape) != len(order):
        raise SpecError(f"'{tensor.name}' has rank {len(old.shape)}, must have rank {len(order)}")
    kept = [axis for place, axis in enumerate(order) if place not in dropped]
    if values is not None and values.size and all(old.shape):
        first_slices = tuple(0 if place in dropped else slice(None) for place in range(len(order)))
        values = values.reshape(old.shape).transpose(order)[first_slices].ravel()
    new = replace(old, shape=tuple(old.shape[axis] for axis in kept))
    return replace(tensor, type=new, values=values)


class DataLayoutConverter(OperandVariation):
    def __init__(self, targetLayout: str = "nchw", name: str | None = None) -> None:
        super().__init__(name)
        self._layout = str(targetLayout).lower()
        if self._layout not in LAYOUTS:
            raise SpecError(f"the layout is {targetLayout!r}, must be 'nchw' or 'nhwc'")

    def default_name(self) -> str:
        return self._layout

    def change(self, tensor: Tensor) -> Tensor:
        order = LAYOUTS[self._layout]
        if tensor.type.name == "BOOL":
            return with_value(tensor, self._layout == "nchw")
        if tensor.type.shape == (4,) and tensor.values is not None:  # It holds an image's shape.
            return replace(tensor, values=tensor.values[list(order)])
        return _rearranged(tensor, order)


class AxisConverter(OperandVariation):
    def __init__(
        self,
        origin: int,
        target: int,
        dim: int,
        drop: int | Iterable[int] = (),
        name: str | None = None,
    ) -> None:
        super().__init__(name)
        dropped = [drop] if isinstance(drop, int) else list(drop)
        for axis in (origin, target, *dropped):
            if not -dim <= axis < dim:
                raise SpecError(f"the axis {axis} is outside a tensor of rank {dim}")
        self._dropped = {axis % dim for axis in dropped}
        if target % dim in self._dropped:
            raise SpecError(f"the target axis {target} is among those to drop")
        self._order = [axis for axis in range(dim) if axis != origin % dim]
        self._order.insert(target % dim, origin % dim)
        self._rank = dim - len(self._dropped)
        self._axis = sum(axis not in self._dropped for axis in range(target % dim))
        self._from_end = target < 0

    def default_name(self) -> str:
        return f"dim{self._rank}_axis{self._axis}" + "_neg" * self._from_end

    def change(self, tensor: Tensor) -> Tensor:
        if tensor.type.name == "INT32":
            return with_value(tensor, self._axis - self._rank * self._from_end)
        return _rearranged(tensor, self._order, self._dropped)
