"""The rules that a model or a call breaks."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from .calls import pack_call
from .errors import Diagnostic, InvalidCall
from .extension import native
from .models import Model, run_on_model
from .values import Operand, Outputs


@dataclass(frozen=True, repr=False)
class Validation:
    """True if no rule is broken but for warnings. As text, it is the diagnostics."""

    diagnostics: tuple[Diagnostic, ...]
    unchecked: tuple[str, ...] = ()  # The nodes of a model that no spec covers.

    @property
    def valid(self) -> bool:
        """Whether no diagnostic is an error."""
        return all(each.severity != "error" for each in self.diagnostics)

    def __bool__(self) -> bool:
        return self.valid

    def __repr__(self) -> str:
        notes = [f"note: {len(self.unchecked)} node(s) unchecked"] if self.unchecked else []
        return "\n".join([*map(str, self.diagnostics), *notes]) or "valid"


def validate(
    subject: Model, /, *inputs: Operand, opset: str = "", outputs: Outputs = None, **named: Operand
) -> Validation:
    """Validates a model, or with operands a call as `reference` takes it. No kernel runs.

    A model is a path that `nnconform validate` takes, a file's bytes, or an onnx.ModelProto.
    Raises ModelError if it cannot be read, and InvalidCall if the arguments are no call at all.
    """
    if inputs or named or opset or outputs is not None:
        if not isinstance(subject, str) or os.sep in subject or "." in subject:
            raise InvalidCall("a model is validated alone; operands go with an operation's name")
        broken = native.validate(pack_call(subject, inputs, named, opset, outputs))
        return Validation(tuple(Diagnostic(*each) for each in broken))
    with TemporaryDirectory(prefix="nnconform-") as folder:
        results = run_on_model("validate", subject, [], Path(folder)).report["results"]
    return Validation(
        tuple(
            Diagnostic(each["severity"], each["rule"], each["message"])
            for result in results
            for each in result["diagnostics"]
        ),
        tuple(each["node"] for result in results for each in result.get("unchecked", [])),
    )
