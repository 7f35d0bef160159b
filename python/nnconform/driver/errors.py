"""The exceptions that stand for a reply. Any other is reported as an error, with its traceback."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class Unsupported(Exception):  # noqa: N818
    """The engine cannot express the model. From `execute`, only with `declines_late`."""


class Refused(Exception):  # noqa: N818
    """The model or its inputs are invalid."""


class Insufficient(Exception):  # noqa: N818
    """An output buffer is too small. Only for engines that check `capacities` themselves."""


class StartError(Exception):
    """The driver cannot start, for a reason that its user can put right."""


@contextmanager
def needs_packages(*packages: str) -> Iterator[None]:
    """Turns a failed import into a StartError that gives the pip command for `packages`."""
    try:
        yield
    except ImportError as error:
        command = shlex.join([sys.executable, "-m", "pip", "install", *packages])
        raise StartError(f"{error}. To install the engine, run: {command}") from error
