"""Tensors as the bytes of an ONNX file, which is how engines keep the types that NumPy lacks."""

from collections.abc import Sequence

import numpy as np
from onnx import TensorProto, numpy_helper

from nnconform.driver import Array


def packed(array: Array) -> bytes:
    """Elements narrower than a byte share one, with the first in the low bits."""
    return bytes(numpy_helper.from_array(array).raw_data)


def unpacked(data: bytes, data_type: int, shape: Sequence[int]) -> Array:
    tensor = TensorProto(data_type=data_type, dims=shape, raw_data=data)
    return np.asarray(numpy_helper.to_array(tensor))
