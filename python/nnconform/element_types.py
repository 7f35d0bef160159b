"""The one table of element types, and the operand types that are made of them.

The C++ tables are generated from it, and the driver helper reads it as it is.
"""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["float", "signed", "unsigned", "bool", "text", "none"]
# Where a float keeps what is not a number. `top_nan`: all bits set is NaN, and there is no
# infinity. `zero_nan`: the code of -0 is NaN, and there is no infinity.
Specials = Literal["ieee", "top_nan", "zero_nan", "none"]
Domain = Literal[
    "float", "integer", "bool", "asymmetric", "symmetric", "per_channel", "text", "other"
]
Container = Literal["tensor", "scalar", "list", "subgraph"]


@dataclass(frozen=True)
class Element:
    """One narrower than a byte is stored in the low bits of a byte of its own."""

    name: str  # Also its name in NumPy, or else in ml_dtypes, unless `numpy` gives that.
    kind: Kind
    bits: int
    exponent_bits: int = 0
    mantissa_bits: int = 0
    specials: Specials = "none"
    numpy: str = ""

    @property
    def bias(self) -> int:
        return int(2 ** (self.exponent_bits - 1)) - (self.specials != "zero_nan")

    @property
    def highest(self) -> float:
        if self.kind != "float":
            return int(2 ** (self.bits - (self.kind == "signed"))) - 1
        codes = 2 ** (self.exponent_bits + self.mantissa_bits)
        reserved = {"ieee": 2**self.mantissa_bits, "top_nan": 1}.get(self.specials, 0)
        exponent, mantissa = divmod(codes - 1 - reserved, 2**self.mantissa_bits)
        return float((1 + mantissa / 2**self.mantissa_bits) * 2.0 ** (exponent - self.bias))

    @property
    def lowest(self) -> float:
        if self.kind != "float":
            return -self.highest - 1 if self.kind == "signed" else 0
        has_sign = self.bits > self.exponent_bits + self.mantissa_bits
        return -self.highest if has_sign else float(2.0**-self.bias)


# New rows go at the end: the order gives the codes of the plug-in header.
ELEMENTS = {
    element.name: element
    for element in (
        Element("float32", "float", 32, 8, 23, "ieee"),
        Element("float16", "float", 16, 5, 10, "ieee"),
        Element("int32", "signed", 32),
        Element("bool", "bool", 8),
        Element("float64", "float", 64, 11, 52, "ieee"),
        Element("bfloat16", "float", 16, 8, 7, "ieee"),
        Element("float8e4m3fn", "float", 8, 4, 3, "top_nan", "float8_e4m3fn"),
        Element("float8e4m3fnuz", "float", 8, 4, 3, "zero_nan", "float8_e4m3fnuz"),
        Element("float8e5m2", "float", 8, 5, 2, "ieee", "float8_e5m2"),
        Element("float8e5m2fnuz", "float", 8, 5, 2, "zero_nan", "float8_e5m2fnuz"),
        Element("float8e8m0", "float", 8, 8, 0, "top_nan", "float8_e8m0fnu"),
        Element("float6e2m3", "float", 6, 2, 3, "none", "float6_e2m3fn"),
        Element("float6e3m2", "float", 6, 3, 2, "none", "float6_e3m2fn"),
        Element("float4e2m1", "float", 4, 2, 1, "none", "float4_e2m1fn"),
        Element("int64", "signed", 64),
        Element("int16", "signed", 16),
        Element("int8", "signed", 8),
        Element("int4", "signed", 4),
        Element("int2", "signed", 2),
        Element("uint64", "unsigned", 64),
        Element("uint32", "unsigned", 32),
        Element("uint16", "unsigned", 16),
        Element("uint8", "unsigned", 8),
        Element("uint4", "unsigned", 4),
        Element("uint2", "unsigned", 2),
        Element("string", "text", 8),
        Element("graph", "none", 0),
        Element("tfloat32", "float", 19, 8, 10, "ieee"),
    )
}


@dataclass(frozen=True)
class OperandType:
    container: Container
    name: str  # In a spec, where the container is said beside it.
    c_name: str  # After `NNC_`. It is also the name in NNAPI's case files.
    cpp: str
    element: Element
    domain: Domain

    @property
    def plain_name(self) -> str:
        """The name in the case files of an op set that has none of its own."""
        return {"scalar": "{}_scalar", "list": "{}_list"}.get(self.container, "{}").format(
            self.name
        )

    @property
    def lowest(self) -> float:
        return self.element.lowest

    @property
    def highest(self) -> float:
        return self.element.highest

    @property
    def scaled(self) -> bool:
        return self.domain in ("asymmetric", "symmetric")

    @property
    def quantized(self) -> bool:
        return self.scaled or self.domain == "per_channel"


def _plain(container: Container, name: str, c_name: str = "") -> OperandType:
    element = ELEMENTS[name]
    domains: dict[Kind, Domain] = {"float": "float", "bool": "bool", "text": "text"}
    words = [name] if container == "scalar" else [container, name]
    cpp = "".join(word.capitalize() for word in words)
    c_name = c_name or "_".join(words).upper()
    return OperandType(container, name, c_name, cpp, element, domains.get(element.kind, "integer"))


def _quantized(name: str, c_name: str, element: str, domain: Domain) -> OperandType:
    cpp = "Tensor" + "".join(word.capitalize() for word in name.split("_"))
    return OperandType("tensor", name, f"TENSOR_{c_name}", cpp, ELEMENTS[element], domain)


NNAPI_TYPES = (
    _plain("scalar", "float32"),
    _plain("scalar", "int32"),
    _plain("scalar", "uint32"),
    _plain("tensor", "float32"),
    _plain("tensor", "int32"),
    _quantized("quant8", "QUANT8_ASYMM", "uint8", "asymmetric"),
    _plain("scalar", "bool"),
    _quantized("quant16_symm", "QUANT16_SYMM", "int16", "symmetric"),
    _plain("tensor", "float16"),
    _plain("tensor", "bool", "TENSOR_BOOL8"),
    _plain("scalar", "float16"),
    _quantized("quant8_per_channel", "QUANT8_SYMM_PER_CHANNEL", "int8", "per_channel"),
    _quantized("quant16", "QUANT16_ASYMM", "uint16", "asymmetric"),
    _quantized("quant8_symm", "QUANT8_SYMM", "int8", "symmetric"),
    _quantized("quant8_signed", "QUANT8_ASYMM_SIGNED", "int8", "asymmetric"),
    OperandType("subgraph", "subgraph", "SUBGRAPH", "Subgraph", ELEMENTS["graph"], "other"),
)

# A type's position is its code in the plug-in header, so the order never changes.
OPERAND_TYPES = (
    *NNAPI_TYPES,
    *(_plain("scalar", name) for name in ("int64", "float64", "bfloat16", "string")),
    *(_plain("list", name) for name in ("int64", "float32", "string")),
    *(
        _plain("tensor", name)
        for name, element in ELEMENTS.items()
        if element.kind not in ("text", "none")
        and name != "tfloat32"  # Engines compute in it, but no tensor holds it.
        and not any((t.container, t.name) == ("tensor", name) for t in NNAPI_TYPES)
    ),
)
