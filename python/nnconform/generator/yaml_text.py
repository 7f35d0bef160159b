"""Turns a file's bytes into text, and the text of a plain scalar into its YAML 1.2 value."""

import json
import math
import re
import unicodedata
from pathlib import Path

from nnconform.generator import limits
from nnconform.generator.mistakes import Place, SpecError

_NUMBER = re.compile(
    r"(?P<decimal>[-+]?\d+)|(?P<based>0[xX][\da-fA-F]+|0o[0-7]+)"
    r"|[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?",
    re.ASCII,
)
_LONGEST_NUMBER = 100
_WORDS: dict[str, object] = {
    "true": True,
    "false": False,
    "null": None,
    "~": None,
    ".nan": math.nan,
    ".inf": math.inf,
    "+.inf": math.inf,
    "-.inf": -math.inf,
}
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def _end_of(text: str, path: Path) -> Place:
    lines = re.split(r"\r\n?|\n", text)
    return Place(path, len(lines), len(lines[-1]) + 1)


def decode(data: bytes, path: Path) -> str:
    limits.check(len(data), limits.FILE_BYTES, "bytes in a file", Place(path))
    # YAML and JSON tell UTF-8, UTF-16 and UTF-32 apart in the same way.
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        place = _end_of(data[: error.start].decode(encoding, "ignore"), path)
        cause = f"this is not {error.encoding.upper()} text"
        raise SpecError(place, cause, "save the file as UTF-8") from error
    if found := _UNPRINTABLE.search(text):
        cause = f"the control character U+{ord(found[0]):04X} is not allowed"
        raise SpecError(_end_of(text[: found.start()], path), cause)
    return unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")


def plain_scalar(text: str, place: Place) -> object:
    number = _NUMBER.fullmatch(text)
    if number is None:
        return _WORDS.get(text.lower(), text)
    if len(text) > _LONGEST_NUMBER:
        raise SpecError(place, "this number has too many digits")
    if number.lastgroup == "decimal":
        digits = text.lstrip("+-")
        if digits[0] == "0" and len(digits) > 1:
            raise SpecError(place, f"'{text}' could be octal or decimal", "drop the leading zero")
        return int(text)
    if number.lastgroup == "based":
        return int(text, 0)
    value = float(text)
    if math.isinf(value):
        raise SpecError(place, f"the number {text} is too large", "infinity is written `.inf`")
    return value
