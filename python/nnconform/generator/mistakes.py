"""Mistakes in specs: where they are and what is wrong."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

MOST_MESSAGES = 100
_LONGEST_TEXT = 600


class Place(NamedTuple):
    path: Path
    line: int = 1
    column: int = 1
    label: str = ""  # What generated files call the file: the same wherever its folder is.

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


def _shortened(text: str) -> str:
    """Keeps both ends, since a cause names what it quotes and then says what is wrong."""
    half = _LONGEST_TEXT // 2
    return text if len(text) <= _LONGEST_TEXT else f"{text[:half]} ... {text[-half:]}"


class UsageError(Exception):
    """The command cannot be carried out, through no mistake in a spec."""


def _message(place: Place, severity: str, cause: str, hint: str) -> str:
    advice = f"\n  hint: {_shortened(hint)}" if hint else ""
    return f"{place}: {severity}: {_shortened(cause)}{advice}"


class SpecError(Exception):
    def __init__(self, place: Place, cause: str, hint: str = "") -> None:
        super().__init__(_message(place, "error", cause, hint))
        self.place = place


class AlreadyReportedError(Exception):
    """Abandons work that depends on a mistake which has been recorded."""


class Mistakes:
    """Collects mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self._errors: list[tuple[Place, str]] = []
        self.warnings: list[str] = []  # They stop nothing, and do not count as mistakes.

    def __len__(self) -> int:
        return len(self._errors)

    def add(self, error: SpecError) -> None:
        self._errors.append((error.place, str(error)))

    def extend(self, others: "Mistakes") -> None:
        self._errors += others._errors
        self.warnings += others.warnings

    def warn(self, place: Place, cause: str, hint: str) -> None:
        self.warnings.append(_message(place, "warning", cause, hint))

    @contextmanager
    def recorded(self) -> Iterator[None]:
        """Records a mistake raised in the block, and goes on after it."""
        try:
            yield
        except SpecError as error:
            self.add(error)
        except AlreadyReportedError:
            pass

    @contextmanager
    def required(self) -> Iterator[None]:
        """Goes no further than the block if a mistake was recorded in it."""
        before = len(self)
        yield
        if len(self) > before:
            raise AlreadyReportedError

    def messages(self) -> list[str]:
        """In file order. A mistake in a fragment appears once, however many specs use it."""
        ordered = sorted(self._errors, key=lambda error: error[0])
        return list(dict.fromkeys(message for _, message in ordered))


def unknown(place: Place, what: str, name: object, choices: Iterable[str]) -> SpecError:
    names = list(choices)
    by_lower_case = {choice.lower()[:100]: choice for choice in names[:1000]}
    close = difflib.get_close_matches(str(name).lower()[:100], by_lower_case, n=1)
    hint = (
        f"did you mean '{by_lower_case[close[0]]}'?" if close else f"choose from {', '.join(names)}"
    )
    return SpecError(place, f"unknown {what} '{name}'", hint if names else "")
