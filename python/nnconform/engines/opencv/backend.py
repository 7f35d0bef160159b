"""OpenCV's dnn module behind ONNX's back-end API."""

import os
import re
import tempfile
from collections.abc import Sequence

import cv2
import numpy as np
import onnx

from nnconform.driver import Array, Refused
from nnconform.engines.backend.declining import declining

__version__ = cv2.__version__

cv2.setNumThreads(1)
# Otherwise results of these types are widened to float32.
cv2.setUseExactNumpyDtypes(True)
_TYPES_BEYOND_NUMPY = ("bfloat16", "float8_e4m3fn", "float8_e4m3fnuz")

_LACKS = (
    # A layer asserts that it has a type that it knows, or a kernel for it.
    r"Assertion failed\) .*([tT]ype|[dD]epth)\S* == CV_",
    r"'inputs?(\[\w+\])? == CV_[^']*'\s+> where",
    r"Assertion failed\) func != nullptr",
    r"(?i)\bonly\b.*\bsupported\b|\bsupports\b.*\bonly\b",
    'Unknown reduction "mean"',
)

_INFO_LEVEL = 4
_LOGGED_ERROR = re.compile(r"DNN/ONNX: error '(.*?)\s*' occurred", re.DOTALL)


def _read(model: onnx.ModelProto) -> cv2.dnn.Net:
    """The importer raises nothing if a node fails. It tells why only in its log, on stdout."""
    with tempfile.TemporaryFile() as log:
        stdout, level = os.dup(1), cv2.utils.logging.setLogLevel(_INFO_LEVEL)
        os.dup2(log.fileno(), 1)
        try:
            net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
        finally:
            cv2.utils.logging.setLogLevel(level)
            os.dup2(stdout, 1)
            os.close(stdout)
        log.seek(0)
        if error := _LOGGED_ERROR.search(log.read().decode(errors="replace")):
            raise Refused(error[1])
    if net.empty():
        net.setInput(np.zeros(1, np.float32))  # Only this call names the operations that it lacks.
    return net


class _Net:
    def __init__(self, model: onnx.ModelProto) -> None:
        for value in model.graph.output:
            dtype = np.dtype(onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type))
            if dtype.isbuiltin != 1 and dtype.name not in _TYPES_BEYOND_NUMPY:
                raise NotImplementedError(f"OpenCV gives Python no array of {dtype}")
        self._inputs = [value.name for value in model.graph.input]
        self._outputs = [value.name for value in model.graph.output]
        with declining(*_LACKS):
            self._net = _read(model)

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
