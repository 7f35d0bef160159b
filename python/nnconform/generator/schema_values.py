"""The kinds of plain value in a spec, each with the other spellings that mean the same."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from nnconform.generator import limits, spelling


def whole(value: Any) -> Any:
    """3.0 and 3e0 are 3."""
    is_whole = type(value) is float and value.is_integer() and abs(value) < 2**32
    return int(value) if is_whole and str(value) != "-0.0" else value


def _name(pattern: str) -> Any:
    return Field(pattern=pattern, max_length=limits.NAME_CHARACTERS)


WHOLE = BeforeValidator(whole)
ANY_CASE = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
_AS_OP = BeforeValidator(lambda value: spelling.op_name(value) if isinstance(value, str) else value)

Name = Annotated[str, _name(r"^[A-Za-z]([A-Za-z0-9]|_[A-Za-z0-9])*$")]
# One of the legal values of a string, such as `gguf:q4_0`.
ChoiceName = Annotated[str, _name(r"^[A-Za-z]([_:]?[A-Za-z0-9])*$")]
OpName = Annotated[str, _name(r"^[A-Z][A-Z0-9]*(_[A-Z0-9]+)*$"), _AS_OP]
# As its op set writes it, which in NNAPI is in upper case.
SpelledOpName = Annotated[str, _name(r"^[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*$")]
Domain = Annotated[str, _name(r"^[a-z][a-z0-9_]*(\.[a-z0-9_]+)*$")]
RuleName = Annotated[str, _name(r"^[a-z0-9]+([-_][a-z0-9]+)*$")]
ExampleName = Annotated[str, _name(r"^[a-z0-9]+(_[a-z0-9]+)*$"), ANY_CASE]

Whole = Annotated[int, WHOLE]
Int32 = Annotated[int, Field(ge=-(2**31), lt=2**31 - 1), WHOLE]
Level = Annotated[int, Field(ge=1, le=8), WHOLE]
Version = Annotated[int, Field(ge=1, le=9999), WHOLE]
Rank = Annotated[int, Field(ge=0, le=limits.AXES), WHOLE]

Expression = str | bool | int | float
# An expression whose type its place decides, so that 3.0 can stand for an integer.
Number = Annotated[Expression, WHOLE]

Enforced = Annotated[Literal["validation", "run", "never"], ANY_CASE]
SpecialValue = Annotated[
    Literal["nan", "infinity", "negative_infinity", "zeros", "signed_zeros"], ANY_CASE
]
DerivedCheck = Annotated[
    Literal[
        "count", "required", "rank", "empty", "min", "max", "value", "shape", "scale", "zero_point"
    ],
    ANY_CASE,
]
Variation = Annotated[
    Literal["float16", "relaxed", "quant8", "quant8_signed", "inputs_as_internal"], ANY_CASE
]
Comparison = Annotated[
    Literal["tolerance", "sum", "exact", "moved", "nonzero", "distribution", "unspecified"],
    ANY_CASE,
]
