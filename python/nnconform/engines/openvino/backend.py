"""OpenVINO behind ONNX's back-end API."""

from collections.abc import Sequence

import numpy as np
import onnx
import openvino
from onnx import TensorProto

from nnconform.driver import Array
from nnconform.engines.backend.declining import declining
from nnconform.engines.backend.packing import packed, unpacked

__version__ = openvino.__version__
concurrent = True

_CORE = openvino.Core()
# Without the first, a processor that has bfloat16 computes float32 in it.
_CPU_PROPERTIES = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": "1"}
_NARROW = {
    "bf16": TensorProto.BFLOAT16,
    "f8e4m3": TensorProto.FLOAT8E4M3FN,
    "f8e5m2": TensorProto.FLOAT8E5M2,
    "f8e8m0": TensorProto.FLOAT8E8M0,
    "f4e2m1": TensorProto.FLOAT4E2M1,
    "i4": TensorProto.INT4,
    "u4": TensorProto.UINT4,
    "u2": TensorProto.UINT2,
}
_LACKS = (
    "No conversion rule found",
    "Check 'is_supported_type' failed",
    "[Ii]nput element type must be f32",
    "Unknown activation function",
)


def _to_engine(array: Array, element: openvino.Type) -> openvino.Tensor:
    if array.dtype.isbuiltin == 1:
        return openvino.Tensor(array)
    tensor = openvino.Tensor(element, openvino.Shape(array.shape))
    tensor.data.reshape(-1).view(np.uint8)[:] = np.frombuffer(packed(array), np.uint8)
    return tensor


def _from_engine(tensor: openvino.Tensor) -> Array:
    if data_type := _NARROW.get(tensor.element_type.get_type_name()):
        return unpacked(tensor.data.tobytes(), data_type, list(tensor.shape))
    return np.array(tensor.data)


def _input_positions(model: onnx.ModelProto, compiled: openvino.CompiledModel) -> Sequence[int]:
    """Where each of the engine's inputs stands among the model's."""
    names = [value.name for value in model.graph.input]
    # An input that is passed on unchanged loses its name to the output.
    if len(compiled.inputs) == len(names):
        return range(len(names))
    # The engine may drop an input that nothing reads.
    return [names.index(*port.names.intersection(names)) for port in compiled.inputs]


class _Compiled:
    def __init__(self, model: onnx.ModelProto, device: str, properties: dict[str, str]) -> None:
        with declining(*_LACKS):
            read = _CORE.read_model(model.SerializeToString())
            self._compiled = _CORE.compile_model(read, device, properties)
        self._positions = _input_positions(model, self._compiled)

    def run(self, inputs: Sequence[Array]) -> list[Array]:
        request = self._compiled.create_infer_request()
        for port, position in zip(self._compiled.inputs, self._positions, strict=True):
            request.set_tensor(port, _to_engine(inputs[position], port.element_type))
        with declining(*_LACKS):
            request.infer()
        return [_from_engine(tensor) for tensor in request.output_tensors]


def prepare(model: onnx.ModelProto, device: str = "CPU", **properties: str) -> _Compiled:
    defaults = _CPU_PROPERTIES if device == "CPU" else {"EXECUTION_MODE_HINT": "ACCURACY"}
    return _Compiled(model, device, defaults | properties)


def supports_device(device: str) -> bool:
    """Only a device by its own name: AUTO and HETERO would fall back to the CPU."""
    return any(device in (name, name.partition(".")[0]) for name in _CORE.available_devices)
