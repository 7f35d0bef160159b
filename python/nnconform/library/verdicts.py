"""What a comparison with the reference comes to."""

from dataclasses import dataclass
from typing import Literal

from .errors import Undecided


@dataclass(frozen=True)
class Conformance:
    """True if the outputs are within their bounds."""

    status: Literal["pass", "fail", "undecided"]  # "undecided" if no one answer is right.
    message: str  # The worst element, with its bound.

    def __bool__(self) -> bool:
        return self.status == "pass"

    def require(self) -> None:
        """Raises AssertionError or Undecided, unless it is a pass."""
        __tracebackhide__ = True
        if not self:
            raise (AssertionError if self.status == "fail" else Undecided)(self.message)
