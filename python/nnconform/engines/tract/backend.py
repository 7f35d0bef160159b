"""tract behind ONNX's back-end API."""

import os
import tempfile
from collections.abc import Sequence

import onnx
import tract

from nnconform.driver import Array
from nnconform.engines.backend.declining import declining

__version__ = tract.version()

_LACKS = (
    "Unknown DatumType",
    "unknown ONNX TensorProto.DataType",
    r"Applying rule \w+\[\d+\]\.datum_type == [A-Z]",
    "(U32|U64|Bool) is not a number",
    "Unknown scatter reduction: mean",
    "can not be typed|Source node without a determined fact",
    # It takes some operands only as constants.
    "(?i)must be (a )?(const|known)|(expect(ed|s)?|need) .*const|input is variable",
    r"only if \w+ is a const|are not const|Expected dim and value to be determined",
)

# A trace would be the same few frames, many times as long as each error's message.
os.environ["RUST_LIB_BACKTRACE"] = "0"


def _array(tensor: tract.Tensor) -> Array:
    try:
        array: Array = tensor.to_numpy()
    except tract.TractError as error:
        if "TDim" not in str(error):
            raise
        # It keeps an int64 that may be an extent in a type of its own, which Python cannot read.
        array = tensor.convert_to(tract.DatumType.I64).to_numpy()
    return array


class _Runnable:
    def __init__(self, model: onnx.ModelProto) -> None:
        with tempfile.NamedTemporaryFile(suffix=".onnx") as file, declining(*_LACKS):
            file.write(model.SerializeToString())
            file.flush()
            self._runnable = tract.onnx().load(file.name).into_model().into_runnable()

    def run(self, inputs: Sequence[Array]) -> list[Array]:
        with declining(*_LACKS):
            return [_array(output) for output in self._runnable.run(list(inputs))]


def prepare(model: onnx.ModelProto, device: str = "CPU") -> _Runnable:
    return _Runnable(model)


def supports_device(device: str) -> bool:
    return device == "CPU"
