"""OpenCV's dnn module behind ONNX's back-end API."""

from collections.abc import Sequence

import cv2
import numpy as np
import onnx

from nnconform.driver import Array
from nnconform.engines.backend.declining import declining

__version__ = cv2.__version__

cv2.setNumThreads(1)

# A layer asserts that it has a type that it knows.
_LACKS = (r"Assertion failed\) \S*([tT]ype|[dD]epth)\S* == CV_",)


class _Net:
    def __init__(self, model: onnx.ModelProto) -> None:
        for value in model.graph.output:
            dtype = np.dtype(onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type))
            if dtype.isbuiltin != 1:
                raise NotImplementedError(f"OpenCV gives Python no array of {dtype}")
        self._inputs = [value.name for value in model.graph.input]
        self._outputs = [value.name for value in model.graph.output]
        with declining(*_LACKS):
            self._net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))

    def run(self, inputs: Sequence[Array]) -> list[Array]:
        with declining(*_LACKS):
            for name, array in zip(self._inputs, inputs, strict=True):
                # Otherwise the last of three axes is taken for an image's channels.
                self._net.setInput(cv2.Mat(array, wrap_channels=False), name)
            return list(self._net.forward(self._outputs))


def prepare(model: onnx.ModelProto, device: str = "CPU") -> _Net:
    return _Net(model)


def supports_device(device: str) -> bool:
    return device == "CPU"
