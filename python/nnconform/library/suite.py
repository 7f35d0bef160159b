"""The built-in suite's cases of an operation, for a user's own tests."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .calls import Precision, require_text
from .errors import InvalidCall
from .extension import native
from .values import Actual, Output, numpy_type, pack_actual, unpack_results, unpack_value
from .verdicts import Conformance

if TYPE_CHECKING:
    import pytest


class Case:
    """One valid call with its expected outputs. Each use of an array gets a copy of its own.

    `name` is the case's name in the suite, and `type` is a name that `cases` takes in `types`.
    """

    def __init__(self, case: native.Case) -> None:
        self._case = case
        self.name = case.name()
        self.type = case.type()

    def __repr__(self) -> str:
        return f"<nnconform.Case {self.name}>"

    @cached_property
    def _call(self) -> native.Call:
        return self._case.call()

    @property
    def _input_count(self) -> int:
        return len(self._call[3]) - self._case.attribute_count()

    @property
    def op(self) -> str:
        """The name of the operation."""
        return self._call[0]

    @property
    def opset(self) -> str:
        """The op set with its version, as in "onnx:22"."""
        return self._call[1]

    @property
    def inputs(self) -> dict[str, Any]:
        """The inputs by name, in order. An omitted one is None, and a variadic one is a list."""
        return {name: unpack_value(value) for name, value in self._call[3][: self._input_count]}

    @property
    def attributes(self) -> dict[str, Any]:
        """The attributes that the case gives. The others have their defaults."""
        return {name: unpack_value(value) for name, value in self._call[3][self._input_count :]}

    @property
    def outputs(self) -> list[Output]:
        """The type and the quantization that each output must have."""
        return [
            Output(name and numpy_type(name), scale, zero_point)
            for name, (scale, zero_point, _) in self._call[4]
        ]

    @property
    def relaxed(self) -> bool:
        """Whether NNAPI allows this case's float32 to be computed as float16."""
        return self._call[5]

    @property
    def expected(self) -> Any:
        """One right result, as `reference` would return it."""
        return unpack_results(self._case.expected())

    def compare(self, actual: Actual) -> Conformance:
        """Like `assert_conforms`, but returns the verdict."""
        return Conformance(*self._case.compare(pack_actual(actual)))

    def assert_conforms(self, actual: Actual) -> None:
        """Holds a kernel's outputs to the bounds that `nnconform run` has for this case."""
        __tracebackhide__ = True
        self.compare(actual).require()


def cases(
    op: str,
    *,
    opset: str = "",
    types: str | Sequence[str] = (),
    filter: str = "",
    seed: int = 0,
    float32_as: Precision = "fp32",
) -> list[Case]:
    """The cases of one version of an operation: that of `opset`, or else the newest.

    `types` keeps to those of some types, such as "float32" or "quant8", and `filter` is a glob on
    their names. Raises InvalidCall if there is none, so that a mistake cannot pass as success.
    Negative cases, and those whose answer the standard leaves open, are left out.
    """
    require_text(op=op, opset=opset, filter=filter, float32_as=float32_as)
    if not isinstance(seed, int) or not 0 <= seed < 2**64:
        raise InvalidCall(f"`seed` is {seed!r}, must be a whole number from 0 to 2^64 - 1")
    wanted = list(types) if isinstance(types, Sequence) and not isinstance(types, str) else [types]
    for each in wanted:
        require_text(types=each)
    return [Case(each) for each in native.cases(op, opset, wanted, filter, seed, float32_as)]


def parametrize(
    op: str,
    *,
    opset: str = "",
    types: str | Sequence[str] = (),
    filter: str = "",
    seed: int = 0,
    float32_as: Precision = "fp32",
    argument: str = "case",
) -> pytest.MarkDecorator:
    """Makes a pytest test of each of `cases`, with the case's name as its id."""
    import pytest

    found = cases(op, opset=opset, types=types, filter=filter, seed=seed, float32_as=float32_as)
    return pytest.mark.parametrize(argument, found, ids=[case.name for case in found])
