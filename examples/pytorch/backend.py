"""Runs ONNX models on PyTorch's own operators, on the CPU or on a CUDA device.

    nnconform run --driver backend:examples/pytorch/backend.py --op Conv,MatMul \\
        --driver-option python=PYTHON --driver-option device=CUDA --driver-option prepare.tf32=on

PYTHON needs `onnx`, and `torch` 2.9 or later. `pytorch_operators.py` maps the nodes. Whatever it
does not map raises NotImplementedError, which nnconform reports as unsupported.
"""

import inspect
from functools import partial
from typing import Any

import ml_dtypes
import numpy as np
import onnx
import torch
from pytorch_operators import OPERATORS, TYPES, Operator, require

__version__ = torch.__version__
# PyTorch has no notion of a valid ONNX model, so the suite's invalid models are not sent.
validates = False

# nnconform starts one process for each core.
torch.set_num_threads(1)


def supports_device(device: str) -> bool:
    return device == "CPU" or (device == "CUDA" and torch.cuda.is_available())


def prepare(model: onnx.ModelProto, device: str, tf32: str = "off") -> "Program":
    """With tf32 on, CUDA may round the factors of float32 products to 11 bits."""
    if tf32 not in ("on", "off"):
        raise ValueError(f"option 'prepare.tf32' is '{tf32}', must be on or off")
    precision = "tf32" if tf32 == "on" else "ieee"
    torch.backends.cuda.matmul.fp32_precision = precision
    torch.backends.cudnn.conv.fp32_precision = precision
    return Program(model, device.lower())


class Program:
    def __init__(self, model: onnx.ModelProto, device: str) -> None:
        graph = model.graph
        opset = next((each.version for each in model.opset_import if each.domain == ""), 0)
        self.device = device
        self.steps = [(bind(node, opset), node.input, node.output) for node in graph.node]
        self.constants = {
            each.name: to_tensor(onnx.numpy_helper.to_array(each), device)
            for each in graph.initializer
        }
        self.inputs = [each.name for each in graph.input if each.name not in self.constants]
        self.outputs = [each.name for each in graph.output]

    @torch.inference_mode()
    def run(self, inputs: list[np.ndarray]) -> list[np.ndarray]:
        # An optional input that is left out has the empty name.
        values = {"": None} | self.constants
        for name, array in zip(self.inputs, inputs, strict=True):
            values[name] = to_tensor(array, self.device)
        for function, arguments, results in self.steps:
            values[results[0]] = function(*(values[name] for name in arguments))
        return [to_array(values[name]) for name in self.outputs]


def bind(node: onnx.NodeProto, opset: int) -> Operator:
    """The node's function, with the node's attributes as its keyword arguments."""
    require(node.domain == "" and node.op_type in OPERATORS, f"the operator {node.op_type}")
    since, function = OPERATORS[node.op_type]
    require(opset >= since, f"{node.op_type} before opset {since}")
    require(not any(node.output[1:]), "a second output")
    attributes = {each.name: attribute_value(each) for each in node.attribute}
    try:
        if attributes:
            inspect.signature(function).bind_partial(**attributes)
    except (TypeError, ValueError) as error:
        raise NotImplementedError(f"an attribute is not mapped to PyTorch: {error}") from error
    return partial(function, **attributes)


def attribute_value(attribute: onnx.AttributeProto) -> Any:
    value = onnx.helper.get_attribute_value(attribute)
    return value.decode() if isinstance(value, bytes) else value


# PyTorch does not exchange bfloat16 with NumPy, so its bits travel as int16.
def to_tensor(array: np.ndarray, device: str) -> torch.Tensor:
    require(onnx.helper.np_dtype_to_tensor_dtype(array.dtype) in TYPES, f"the type {array.dtype}")
    if array.dtype == ml_dtypes.bfloat16:
        return torch.tensor(array.view(np.int16), device=device).view(torch.bfloat16)
    return torch.tensor(array, device=device)


def to_array(tensor: torch.Tensor) -> np.ndarray:
    if tensor.dtype == torch.bfloat16:
        return tensor.view(torch.int16).cpu().numpy().view(ml_dtypes.bfloat16)
    return tensor.cpu().numpy()
