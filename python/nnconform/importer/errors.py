import inspect
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FrameType

# A global that only a running spec has, which tells its frames from ours and from a library's.
SPEC_MARK = "__nnconform_spec__"

# Line numbers in a spec: that of a statement, then those of the calls that led to it.
Lines = tuple[int, ...]


class SpecError(Exception):
    """Without `lines`, the place is the statement that was running."""

    def __init__(self, cause: str, lines: Lines = ()) -> None:
        super().__init__(cause)
        self.lines = lines


def spec_lines(frames: Iterable[tuple[FrameType, int]]) -> Lines:
    return tuple(line for frame, line in frames if SPEC_MARK in frame.f_globals)


def current_lines() -> Lines:
    return spec_lines(traceback.walk_stack(inspect.currentframe()))


@contextmanager
def placing_errors(otherwise: Lines = ()) -> Iterator[None]:
    """Makes a SpecError with its place of whatever goes wrong, also of a call of sys.exit()."""
    try:
        yield
    except (Exception, SystemExit) as error:
        lines = spec_lines(traceback.walk_tb(error.__traceback__))[::-1] or otherwise
        if isinstance(error, SpecError):
            raise SpecError(str(error), error.lines or lines) from error
        raise SpecError(traceback.format_exception_only(error)[-1].strip(), lines) from error
