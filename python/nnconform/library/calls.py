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

    It is computed in float64, and rounded once. An operation that takes a graph, such as If, cannot
    be called. Calls release the GIL, and are safe from any thread. A bad call raises InvalidCall.

    - `opset` is "nnapi", "onnx" or a version such as "onnx:13". Without it the spelling decides:
      `ADD` is NNAPI's, and `Add` is ONNX's.
    - Inputs go by position or by name, and attributes by name, in any letter case. An optional
      input may be left out, or be None.
    - An array keeps its type. bfloat16 and the narrower types are those of the package ml_dtypes.
    - A number or a list takes the type that the arrays leave it, or else int64 or float32.
    - A type such as `np.float16` stands for ONNX's number of that type, as in Cast's `to`.
    - A code of NNAPI may go by its name, as in `padding="same"`. The fused activation is none and
      the layout NHWC, unless they are given.
    - `outputs` is the number of outputs, or a type or an Output for each. It is needed where the
      inputs do not decide those.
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
    for `reference`. `float32_as` and NNAPI's `relaxed` allow a coarser arithmetic. A wrong shape or
    type fails too. Raises Undecided if the outputs differ only where no one answer is right.
    """
    __tracebackhide__ = True
    call = pack_call(op, inputs, named, opset, outputs, relaxed, float32_as)
    Conformance(*native.compare(pack_actual(actual), call)).require()
