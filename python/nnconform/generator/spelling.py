"""The other ways in which people write a name: NNAPI's own, and any letter case."""

import re
from collections.abc import Collection

from nnconform.element_types import Container
from nnconform.generator.operand_types import TYPES

_PREFIX = re.compile("^ANEURALNETWORKS_")
_TYPE_SPELLINGS = {
    container: {
        spelling: name
        for name, type_ in types.items()
        for spelling in (name.upper(), type_.c_name.upper())
    }
    for container, types in TYPES.items()
}


def op_name(text: str) -> str:
    return _PREFIX.sub("", text.upper()) if text.isascii() else text


def type_name(text: str, container: Container | None = None) -> str:
    """The spec language's name for a type, or else the text itself."""
    spellings = (
        _TYPE_SPELLINGS[container]
        if container
        else _TYPE_SPELLINGS["tensor"] | _TYPE_SPELLINGS["scalar"]
    )
    return spellings.get(op_name(text), text)


def row_label(text: str) -> str:
    return "-".join(type_name(part) for part in text.split("-"))


def value_name(text: str, names: Collection[str]) -> str:
    """The one of a `one_of`'s names that the text can mean, or else the text itself."""
    if text in names:
        return text
    wanted = op_name(text)
    # NNAPI's constants also name their group, as in FUSED_RELU and PADDING_SAME.
    for spelling in (wanted, re.sub("^(FUSED|PADDING)_", "", wanted)):
        found = [name for name in names if name.upper() == spelling]
        if len(found) == 1:
            return found[0]
    return text
