"""Variations that change types or values, and leave each element in its place."""

import functools
import math
from dataclasses import replace
from typing import Any

import numpy as np

from ..errors import SpecError
from ..graph import Graph, Key, Tensor
from ..tensor_type import TensorType, make_type
from .base import OperandVariation, with_value

# What a converter that identifies no operands makes of TENSOR_FLOAT32 and of FLOAT32.
WHOLE_MODEL_TYPES = {
    "float16": ("TENSOR_FLOAT16", "FLOAT16"),
    "int32": ("TENSOR_INT32", "INT32"),
    "quant8": ("TENSOR_QUANT8_ASYMM", "FLOAT32"),
    "quant8_signed": ("TENSOR_QUANT8_ASYMM_SIGNED", "FLOAT32"),
}

# A converter without a name takes it from the first of these among its targets.
_NAMES = {
    "TENSOR_QUANT8_SYMM_PER_CHANNEL": "channelQuant8",
    "TENSOR_QUANT8_ASYMM": "quant8",
    "TENSOR_QUANT8_ASYMM_SIGNED": "quant8_signed",
    "TENSOR_INT32": "int32",
    "TENSOR_FLOAT16": "float16",
}

# The fused activation's code, and the range that it keeps.
ACTIVATIONS = {"relu": (1, 0.0, math.inf), "relu1": (2, -1.0, 1.0), "relu6": (3, 0.0, 6.0)}


class DataTypeConverter(OperandVariation):
    def __init__(
        self,
        targetType: str | None = None,
        name: str | None = None,
        scale: float | None = None,
        zeroPoint: int | None = None,
    ) -> None:
        super().__init__(name)
        self._whole_model = targetType and targetType.lower()
        self._targets: dict[Key, TensorType | DataTypeConverter] = {}
        self._by_type: dict[str, TensorType] = {}
        # A subgraph that is referred to twice stays one graph.
        self.apply_to_subgraph = functools.cache(self.apply)
        if not self._whole_model:
            return
        if self._whole_model not in WHOLE_MODEL_TYPES:
            raise SpecError(
                f"cannot convert to {targetType!r}; the types are {', '.join(WHOLE_MODEL_TYPES)}"
            )
        tensor, scalar = WHOLE_MODEL_TYPES[self._whole_model]
        self._by_type = {
            "TENSOR_FLOAT32": make_type(tensor, (), scale or 0.0, zeroPoint or 0),
            "FLOAT32": make_type(scalar),
        }
        if self._by_type["TENSOR_FLOAT32"].kind.quantized and not scale:
            raise SpecError(f"a conversion to {targetType} needs scale= and zeroPoint=")

    def Identify(self, *targets: Any) -> "DataTypeConverter":
        if len(targets) != 1 or not isinstance(targets[0], dict):
            raise SpecError("Identify() needs a dictionary from operands to their new types")
        self._targets = {operand: _read_target(given) for operand, given in targets[0].items()}
        return super().Identify(list(self._targets))

    def default_name(self) -> str:
        if self._whole_model:
            return self._whole_model
        types = {target.name for target in self._targets.values() if isinstance(target, TensorType)}
        return next((name for type, name in _NAMES.items() if type in types), "float32")

    def apply(self, graph: Graph) -> Graph:
        targets: dict[Key, TensorType | DataTypeConverter | None]
        if self._whole_model and not self._targets:
            targets = {
                key: self if tensor.subgraph else self._by_type.get(tensor.type.name)
                for key, tensor in graph.tensors.items()
            }
        else:
            targets = {key: self._targets[key] for key, _ in self.identified(graph)}
        return graph.with_tensors(
            {key: _converted(graph.tensors[key], to) for key, to in targets.items() if to}
        )


def _read_target(given: Any) -> TensorType | DataTypeConverter:
    if isinstance(given, DataTypeConverter):
        return given
    name, *quantization = given if isinstance(given, list | tuple) and given else [given]
    if len(quantization) > 3:
        raise SpecError(f"a new type is {given!r}, must be (type, scale, zero point)")
    return make_type(name, (), *quantization)


def _converted(tensor: Tensor, target: TensorType | DataTypeConverter) -> Tensor:
    if isinstance(target, DataTypeConverter) and tensor.subgraph:
        return replace(tensor, subgraph=target.apply_to_subgraph(tensor.subgraph))
    if isinstance(target, DataTypeConverter) or tensor.subgraph:
        raise SpecError(f"'{tensor.name}': a subgraph, and nothing else, takes a DataTypeConverter")
    new = replace(target, shape=tensor.type.shape)
    if tensor.values is None or not tensor.values.size:
        return replace(tensor, type=new)
    return replace(tensor, type=new, values=new.stored(tensor.type.real(tensor.values)))


class ActivationConverter(OperandVariation):
    def __init__(self, act: str | None = None, name: str | None = None) -> None:
        super().__init__(name)
        self._activation = str(act or name).lower()
        if self._activation not in ACTIVATIONS:
            raise SpecError(f"the activation is {act!r}, must be one of {', '.join(ACTIVATIONS)}")

    def default_name(self) -> str:
        return self._activation

    def change(self, tensor: Tensor) -> Tensor:
        code, *limits = ACTIVATIONS[self._activation]
        if tensor.type.name == "INT32":
            return with_value(tensor, code)
        if tensor.lifetime != "output":
            raise SpecError(f"'{tensor.name}' is neither an output nor an INT32 activation")
        if tensor.values is None:
            return tensor
        lowest, highest = tensor.type.stored(np.array(limits))
        return replace(tensor, values=np.clip(tensor.values, lowest, highest))
