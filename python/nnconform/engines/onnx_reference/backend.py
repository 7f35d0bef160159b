"""The evaluator of the onnx package, behind ONNX's back-end API."""

from collections.abc import Sequence

import onnx
from onnx.reference import ReferenceEvaluator

from nnconform.driver import Array

__version__ = onnx.__version__


class _Evaluator:
    def __init__(self, model: onnx.ModelProto) -> None:
        self._evaluator = ReferenceEvaluator(model)
        self._names = [value.name for value in model.graph.input]

    def run(self, inputs: Sequence[Array]) -> list[Array]:
        return list(self._evaluator.run(None, dict(zip(self._names, inputs, strict=True))))


def prepare(model: onnx.ModelProto, device: str = "CPU") -> _Evaluator:
    return _Evaluator(model)


def supports_device(device: str) -> bool:
    return device == "CPU"
