"""What the library raises."""

from collections.abc import Iterable
from dataclasses import dataclass
from unittest import SkipTest


@dataclass(frozen=True)
class Diagnostic:
    """A rule that is broken. `nnconform describe RULE` explains it."""

    severity: str  # "error" or "warning".
    rule: str  # Its id, such as "Conv.strides.min".
    message: str  # What was found, and what is wanted.

    def __str__(self) -> str:
        return f"{self.severity}: {self.message} [{self.rule}]"


class InvalidCall(ValueError, TypeError):  # noqa: N818
    """The operation cannot be called that way. The text names the operand and the cause."""

    def __init__(self, message: str, broken: Iterable[tuple[str, str, str]] = ()) -> None:
        super().__init__(message)
        self.diagnostics = tuple(Diagnostic(*each) for each in broken)


class Undecided(SkipTest):
    """The outputs differ from the reference's, but the standard gives the inputs no one answer."""


class ModelError(ValueError):
    """A model cannot be read or run, or the driver does not start."""
