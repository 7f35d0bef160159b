"""The operands that a spec declares."""

import numbers
import reprlib
from typing import Any, ClassVar

import numpy as np

from .errors import SpecError
from .graph import Lifetime, Tensor
from .tensor_type import make_type, read_values


class Operand:
    """Takes (name, (type, shape, scale, zero point), values), or (name, type, shape, values)."""

    lifetime: ClassVar[Lifetime]
    ignored: ClassVar[bool] = False
    may_be_input: ClassVar[bool] = True

    def __init__(
        self, name: str, type: Any, *rest: Any, value: Any = None, extraParams: Any = None
    ) -> None:
        if isinstance(type, str):
            has_shape = bool(rest) and isinstance(rest[0], str)
            if type.startswith("TENSOR") and not has_shape:
                raise SpecError(f"'{name}' is {type}, and needs a shape: ('{type}', [2, 3])")
            type, rest = ((type, rest[0]), rest[1:]) if has_shape else ((type,), rest)
        if not isinstance(type, list | tuple) or not 1 <= len(type) <= 5 or len(rest) > 1:
            raise SpecError(
                f"'{name}' must be declared with a name, then (type, shape, scale, zero point), "
                "and then any values"
            )
        self.name = name
        self.type = make_type(*type, **({"channels": extraParams} if extraParams else {}))
        value = rest[0] if rest else value
        self.values = None if value is None else read_values(value, name)
        if self.lifetime == "constant" and self.values is not None:
            self.type.check_count(self.values, name)
        self.may_be_internal = True

    def ShouldNeverBeInternal(self) -> "Operand":
        self.may_be_internal = False
        return self

    def tensor(self) -> Tensor:
        is_omitted = self.lifetime == "constant" and self.values is None
        return Tensor(
            self.name,
            self.type,
            "omitted" if is_omitted else self.lifetime,
            self.values,
            ignored=self.ignored,
            may_be_input=self.may_be_input,
            may_be_internal=self.may_be_internal,
        )

    def __deepcopy__(self, memo: Any) -> "Operand":
        """Specs copy dictionaries of values, whose keys must still be the model's operands."""
        return self

    def __repr__(self) -> str:
        return f"'{self.name}'"


class Input(Operand):
    lifetime = "input"


class Output(Operand):
    lifetime = "output"


class IgnoredOutput(Output):
    ignored = True


class Internal(Operand):
    lifetime = "temporary"


class Parameter(Operand):
    lifetime = "constant"


class _Scalar(Parameter):
    type_name: ClassVar[str]

    def __init__(self, name: str, value: Any) -> None:
        super().__init__(name, (self.type_name,), value=value)


class Int32Scalar(_Scalar):
    type_name = "INT32"


class Float32Scalar(_Scalar):
    type_name = "FLOAT32"


class Float16Scalar(_Scalar):
    type_name = "FLOAT16"


class BoolScalar(_Scalar):
    type_name = "BOOL"


class _Vector(Parameter):
    type_name: ClassVar[str]
    may_be_input = False  # In Android's tests, only a Parameter that is declared as one is fed.

    def __init__(self, name: str, value: Any) -> None:
        super().__init__(name, (self.type_name, [len(value)]), value=value)


class Int32Vector(_Vector):
    type_name = "TENSOR_INT32"


class Float32Vector(_Vector):
    type_name = "TENSOR_FLOAT32"


def implicit_parameter(name: str, value: Any) -> Parameter:
    """For a number or a list that is passed straight to an operation."""
    if isinstance(value, bool | np.bool_):
        return BoolScalar(name, value)
    if isinstance(value, numbers.Real):
        return (Int32Scalar if isinstance(value, numbers.Integral) else Float32Scalar)(name, value)
    if isinstance(value, list | tuple | np.ndarray):
        if all(isinstance(item, numbers.Integral) for item in value):
            return Int32Vector(name, value)
        if all(isinstance(item, numbers.Real) for item in value):
            return Float32Vector(name, value)
    raise SpecError(
        f"{name} is {reprlib.repr(value)}, must be an operand, a model, a number or a list of "
        "numbers"
    )
