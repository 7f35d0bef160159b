"""Tells what an engine lacks from what it gets wrong, if it has one exception for both."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from nnconform.driver import Unsupported

_IN_PLAIN_WORDS = (
    r"(?i)\b(un|not (yet |currently )?)(supported|implemented)\b",
    r"(?i)\b(does not|doesn't|only) support",
)


@contextmanager
def declining(*patterns: str) -> Iterator[None]:
    """An error is Unsupported if its message says so, or matches one of the engine's patterns."""
    try:
        yield
    except Exception as error:
        if any(re.search(pattern, str(error)) for pattern in (*_IN_PLAIN_WORDS, *patterns)):
            raise Unsupported(str(error).strip()) from error
        raise
