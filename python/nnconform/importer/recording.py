"""What the running spec has made so far. A spec hands nothing back: making an example adds it."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .examples import Example
    from .models import Model


@dataclass
class Recording:
    latest_model: "Model | None" = None
    examples: "list[Example]" = field(default_factory=list)


recording: ContextVar[Recording] = ContextVar("recording")
