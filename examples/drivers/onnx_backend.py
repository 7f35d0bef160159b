from types import SimpleNamespace

from onnx import ModelProto
from onnx.reference import ReferenceEvaluator  # It stands for your engine.


def prepare(model: ModelProto, device: str) -> SimpleNamespace:
    engine, names = ReferenceEvaluator(model), [value.name for value in model.graph.input]
    return SimpleNamespace(run=lambda data: engine.run(None, dict(zip(names, data, strict=True))))
