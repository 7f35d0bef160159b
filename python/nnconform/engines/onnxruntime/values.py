"""Arrays as ONNX Runtime's values. Its own conversion knows only NumPy's types."""

import ctypes

import numpy as np
from onnx import helper
from onnxruntime import OrtValue

from nnconform.driver import Array, Unsupported
from nnconform.engines.backend.packing import packed, unpacked


def to_engine(array: Array) -> OrtValue:
    if array.dtype.isbuiltin == 1:
        return OrtValue.ortvalue_from_numpy(array)
    data, data_type = packed(array), helper.np_dtype_to_tensor_dtype(array.dtype)
    value = OrtValue.ortvalue_from_shape_and_type(list(array.shape), data_type)
    if value.tensor_size_in_bytes() != len(data):
        raise Unsupported(f"ONNX Runtime does not store {array.dtype} as ONNX does")
    if data:
        ctypes.memmove(value.data_ptr(), data, len(data))
    return value


def from_engine(value: OrtValue) -> Array:
    if np.dtype(helper.tensor_dtype_to_np_dtype(value.element_type())).isbuiltin == 1:
        return np.array(value.numpy())
    size = value.tensor_size_in_bytes()
    data = ctypes.string_at(value.data_ptr(), size) if size else b""
    return unpacked(data, value.element_type(), value.shape())
