"""One call of an operation. The C++ library does all the work."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from .errors import InvalidCall
from .extension import native
from .values import Actual, Operand, Outputs, pack_actual, pack_outputs, pack_value, unpack_results
from .verdicts import Conformance

Precision: TypeAlias = Literal["fp32", "tf32", "fp16", "bf16"]


def require_text(**given: object) -> None:
    for name, value in given.items():
        if not isinstance(value, str):
            raise InvalidCall(f"`{name}` is of the type {type(value).__name__}, must be a str")


def pack_call(
    op: str,
    inputs: Sequence[Operand],
    named: Mapping[str, Operand],
    opset: str,
    outputs: Outputs,
    relaxed: bool = False,
    float32_as: str = "fp32",
) -> native.Call:
    require_text(op=op, opset=opset, float32_as=float32_as)
    return (
        op,
        opset,
        [pack_value(value, f"{op}, input {position}") for position, value in enumerate(inputs)],
        [(name, pack_value(value, f"{op}, '{name}'")) for name, value in named.items()],
        pack_outputs(outputs, op),
        bool(relaxed),
        float32_as,
    )


def reference(
    op: str, /, *inputs: Operand, opset: str = "", outputs: Outputs = None, **named: Operand
) -> Any:
    """The operation's result: an array, a Quantized, or for several outputs a tuple of them.

    Inputs go by position or by name, and attributes by name. `opset` is "nnapi", "onnx" or a
    version such as "onnx:13". `outputs` says how many outputs there are, or gives a type or an
    Output for each. Raises InvalidCall.
    """
    return unpack_results(native.reference(pack_call(op, inputs, named, opset, outputs)))


def compare(
    actual: Actual,
    op: str,
    /,
    *inputs: Operand,
    opset: str = "",
    outputs: Outputs = None,
    relaxed: bool = False,
    float32_as: Precision = "fp32",
    **named: Operand,
) -> Conformance:
    """Like `assert_conforms`, but returns the verdict."""
    call = pack_call(op, inputs, named, opset, outputs, relaxed, float32_as)
    return Conformance(*native.compare(pack_actual(actual), call))


def assert_conforms(
    actual: Actual,
    op: str,
    /,
    *inputs: Operand,
    opset: str = "",
    outputs: Outputs = None,
    relaxed: bool = False,
    float32_as: Precision = "fp32",
    **named: Operand,
) -> None:
    """Raises AssertionError unless `actual` is within the error that a right kernel may have.

    `actual` is one output, or a tuple or list of them, where None is not compared. The rest is as
    for `reference`. `float32_as` and NNAPI's `relaxed` allow a coarser arithmetic.
    """
    __tracebackhide__ = True
    call = pack_call(op, inputs, named, opset, outputs, relaxed, float32_as)
    Conformance(*native.compare(pack_actual(actual), call)).require()
