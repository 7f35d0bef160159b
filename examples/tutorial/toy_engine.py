"""A small inference engine with an API of its own, and two bugs. docs/tutorial.md finds them."""

import numpy as np
import onnx


class NotSupportedError(Exception):
    """The model needs something that the engine lacks."""


def gemm(a: np.ndarray, b: np.ndarray, c: np.ndarray | float = 0, **options: float) -> np.ndarray:
    a = a.T if options.get("transA") else a
    b = b.T if options.get("transB") else b
    return options.get("alpha", 1) * (a @ b) + c


def softmax(x: np.ndarray, axis: int = -1) -> np.ndarray:
    powers = np.exp(x - x.max(-1, keepdims=True, initial=-np.inf))
    return powers / powers.sum(-1, keepdims=True)


KERNELS = {"Add": np.add, "Gemm": gemm, "Relu": lambda x: np.maximum(x, 0), "Softmax": softmax}


class Session:
    """Runs a float32 model of opset 13 or later, from the bytes of its file."""

    def __init__(self, file: bytes) -> None:
        model = onnx.load_from_string(file)
        self.graph = model.graph
        if model.opset_import[0].version < 13:
            raise NotSupportedError("opsets before 13")
        if any(node.op_type not in KERNELS for node in self.graph.node):
            raise NotSupportedError("an operator that it lacks")
        types = {value.type.tensor_type.elem_type for value in self.graph.input}
        if types | {tensor.data_type for tensor in self.graph.initializer} != {
            onnx.TensorProto.FLOAT
        }:
            raise NotSupportedError("other types than float32")

    def infer(self, feeds: dict[str, np.ndarray]) -> list[np.ndarray]:
        """Takes the inputs by name, and gives the outputs in order."""
        values = {each.name: onnx.numpy_helper.to_array(each) for each in self.graph.initializer}
        values |= feeds
        for node in self.graph.node:
            inputs = [values[name] for name in node.input if name]
            options = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
            with np.errstate(all="ignore"):
                values[node.output[0]] = np.asarray(KERNELS[node.op_type](*inputs, **options))
        return [values[output.name] for output in self.graph.output]
