"""The operand types by the names that models give them, and their elements in NumPy."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nnconform.element_types import NNAPI_TYPES, OPERAND_TYPES, Element

from .errors import Refused, Unsupported

Array: TypeAlias = NDArray[Any]

TYPES = {name: each for each in OPERAND_TYPES for name in (each.c_name, each.plain_name)}

_IN_NUMPY = {"bool", "float16", "float32", "float64"} | {
    f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)
}


@cache
def dtype_of(element: Element) -> np.dtype[Any]:
    if element.kind == "text":
        return np.dtype(object)
    if element.name in _IN_NUMPY:
        return np.dtype(element.name)
    try:
        import ml_dtypes

        scalar: type[np.generic] = getattr(ml_dtypes, element.numpy or element.name)
    except (ImportError, AttributeError) as error:
        raise Unsupported(f"{element.name} needs a recent ml_dtypes package: {error}") from error
    return np.dtype(scalar)


# Of NNAPI's types. `Operand.dtype` knows all.
DTYPES = {each.c_name: dtype_of(each.element) for each in NNAPI_TYPES if each.element.bits}


def read_elements(data: memoryview, element: Element) -> Array:
    """A flat copy, which is aligned and writable as engines expect."""
    dtype = dtype_of(element)
    if element.kind == "text":
        texts = bytes(data).split(b"\0")[:-1]
        return np.array([text.decode(errors="surrogateescape") for text in texts], dtype)
    if len(data) % dtype.itemsize:
        raise Refused(f"{len(data)} bytes are not a whole number of {dtype} elements")
    codes = np.frombuffer(data, f"<u{dtype.itemsize}")
    if element.kind == "bool":
        # NNAPI takes any non-zero byte for true, and NumPy only 1.
        return codes.astype(np.bool_)
    return codes.astype(f"=u{dtype.itemsize}").view(dtype)


def element_codes(array: Array, element: Element) -> Array:
    """The elements as the protocol stores them. It is no copy if they are stored so already."""
    codes = array.reshape(-1).view(f"=u{array.itemsize}")
    if element.bits < 8:
        codes = codes & ((1 << element.bits) - 1)
    return codes.astype(f"<u{array.itemsize}", copy=False)


def write_elements(array: Array, element: Element) -> bytes:
    return element_codes(array, element).tobytes()
