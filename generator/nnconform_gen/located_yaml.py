"""Reads YAML into values that remember where they were written.

Plain scalars follow YAML 1.2, so `no` is a string and `1e3` is a number.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from nnconform_gen.mistakes import Mistakes, Place, SpecError

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INTEGER = re.compile(r"[-+]?\d+")
_FLOAT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_WORDS: dict[str, object] = {
    "true": True,
    "false": False,
    "null": None,
    "~": None,
    "": None,
    ".nan": float("nan"),
    ".inf": float("inf"),
    "-.inf": float("-inf"),
}


class Map(dict[str, Any]):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}
        self.key_places: dict[str, Place] = {}

    def put(self, key: str, value: object, key_place: Place, place: Place) -> None:
        self[key] = value
        self.key_places[key] = key_place
        self.places[key] = place


class Seq(list[Any]):
    def __init__(self, place: Place, items: Iterable[Any], places: list[Place]) -> None:
        super().__init__(items)
        self.place = place
        self.places = places


def place_in(root: Map, path: Iterable[str | int], *, of_key: bool = False) -> Place:
    """The place of the value at `path`, passing over steps that lead nowhere."""
    node: object = root
    place = key_place = root.place
    for step in path:
        if isinstance(node, Map) and isinstance(step, str) and step in node:
            place, key_place, node = node.places[step], node.key_places[step], node[step]
        elif isinstance(node, Seq) and isinstance(step, int) and step < len(node):
            place = key_place = node.places[step]
            node = node[step]
    return key_place if of_key else place


def _plain_scalar(text: str, place: Place) -> object:
    if _INTEGER.fullmatch(text):
        if re.match(r"[-+]?0\d", text):
            raise SpecError(place, f"'{text}' could be octal or decimal", "drop the leading zero")
        return int(text)
    if _FLOAT.fullmatch(text):
        return float(text)
    return _WORDS.get(text.lower(), text)


class _Reader:
    def __init__(self, path: Path, mistakes: Mistakes) -> None:
        self._path = path
        self._mistakes = mistakes

    def place(self, mark: Any) -> Place:
        return Place(self._path, mark.line + 1, mark.column + 1) if mark else Place(self._path)

    def value(self, node: yaml.Node) -> object:
        place = self.place(node.start_mark)
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.style else _plain_scalar(node.value, place)
        if isinstance(node, yaml.SequenceNode):
            places = [self.place(item.start_mark) for item in node.value]
            return Seq(place, map(self.value, node.value), places)
        mapping = Map(place)
        for key, value in node.value:
            key_place = self.place(key.start_mark)
            if not isinstance(key, yaml.ScalarNode):
                raise SpecError(key_place, "a key must be a name")
            if key.value in mapping:
                first = f"it first appears on line {mapping.key_places[key.value].line}"
                self._mistakes.add(SpecError(key_place, f"duplicate key '{key.value}'", first))
            else:
                mapping.put(key.value, self.value(value), key_place, self.place(value.start_mark))
        return mapping


def read_yaml(path: Path, mistakes: Mistakes) -> Map:
    reader = _Reader(path, mistakes)
    try:
        node = yaml.compose(path.read_bytes(), Loader=_LOADER)
        document = reader.value(node) if node else None
    except yaml.MarkedYAMLError as error:
        hint = f"{error.context} from {reader.place(error.context_mark)}" if error.context else ""
        place = reader.place(error.problem_mark)
        raise SpecError(place, f"not YAML: {error.problem}", hint) from error
    except yaml.YAMLError as error:
        raise SpecError(Place(path), f"not YAML: {error}") from error
    except RecursionError as error:
        raise SpecError(Place(path), "nested too deeply, or an alias holds itself") from error
    if not isinstance(document, Map):
        raise SpecError(Place(path), "the file must hold keys and values")
    return document
