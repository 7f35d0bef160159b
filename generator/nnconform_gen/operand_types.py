"""NNAPI's operand types, under the names that specs use."""

from dataclasses import dataclass
from typing import Literal

Domain = Literal["float", "integer", "bool", "asymmetric", "symmetric", "per_channel", "other"]
Container = Literal["tensor", "scalar", "subgraph"]


@dataclass(frozen=True)
class OperandType:
    name: str
    nnapi: str
    cpp: str
    domain: Domain
    lowest: float = 0
    highest: float = 0

    @property
    def scaled(self) -> bool:
        return self.domain in ("asymmetric", "symmetric")

    @property
    def quantized(self) -> bool:
        return self.scaled or self.domain == "per_channel"


_FLOAT32 = (-3.4028235e38, 3.4028235e38)
_FLOAT16 = (-65504, 65504)
_INT32 = (-(2**31), 2**31 - 1)
_INT8 = (-128, 127)


def _by_name(*types: OperandType) -> dict[str, OperandType]:
    return {type_.name: type_ for type_ in types}


ANY = OperandType("any", "any", "", "other")
TYPES: dict[Container, dict[str, OperandType]] = {
    "tensor": _by_name(
        OperandType("float32", "TENSOR_FLOAT32", "TensorFloat32", "float", *_FLOAT32),
        OperandType("float16", "TENSOR_FLOAT16", "TensorFloat16", "float", *_FLOAT16),
        OperandType("int32", "TENSOR_INT32", "TensorInt32", "integer", *_INT32),
        OperandType("bool", "TENSOR_BOOL8", "TensorBool", "bool", 0, 255),
        OperandType("quant8", "TENSOR_QUANT8_ASYMM", "TensorQuant8", "asymmetric", 0, 255),
        OperandType(
            "quant8_signed",
            "TENSOR_QUANT8_ASYMM_SIGNED",
            "TensorQuant8Signed",
            "asymmetric",
            *_INT8,
        ),
        OperandType("quant8_symm", "TENSOR_QUANT8_SYMM", "TensorQuant8Symm", "symmetric", *_INT8),
        OperandType(
            "quant8_per_channel",
            "TENSOR_QUANT8_SYMM_PER_CHANNEL",
            "TensorQuant8PerChannel",
            "per_channel",
            *_INT8,
        ),
        OperandType("quant16", "TENSOR_QUANT16_ASYMM", "TensorQuant16", "asymmetric", 0, 65535),
        OperandType(
            "quant16_symm", "TENSOR_QUANT16_SYMM", "TensorQuant16Symm", "symmetric", -32768, 32767
        ),
        ANY,
    ),
    "scalar": _by_name(
        OperandType("float32", "FLOAT32", "Float32", "float", *_FLOAT32),
        OperandType("float16", "FLOAT16", "Float16", "float", *_FLOAT16),
        OperandType("int32", "INT32", "Int32", "integer", *_INT32),
        OperandType("uint32", "UINT32", "Uint32", "integer", 0, 2**32 - 1),
        OperandType("bool", "BOOL", "Bool", "bool", 0, 255),
    ),
    "subgraph": _by_name(OperandType("subgraph", "SUBGRAPH", "Subgraph", "other")),
}
