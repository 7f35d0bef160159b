"""Reads a YAML file from the parser's events, so that limits apply before memory is spent."""

from typing import Any

import yaml

from nnconform.generator import limits
from nnconform.generator.located_yaml import Map, Seq, depth_of
from nnconform.generator.mistakes import Mistakes, Place, SpecError
from nnconform.generator.spec_folder import SpecFile
from nnconform.generator.yaml_text import decode, plain_scalar

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_EXPANSION = "characters in a file, with its aliases written out"


class _Reader:
    def __init__(self, text: str, file: SpecFile, mistakes: Mistakes) -> None:
        self._next = _PARSER(text).get_event
        self._path = file.path
        self._label = file.label
        self._mistakes = mistakes
        self._anchors: dict[str, tuple[object, int]] = {}  # Each one's value and size.
        self._size = 0

    def place(self, mark: Any) -> Place:
        return (
            Place(self._path, mark.line + 1, mark.column + 1, self._label)
            if mark
            else Place(self._path)
        )

    def document(self) -> Map:
        documents: list[Map] = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and not _is_blank(event):
                place = self.place(event.start_mark)
                if documents:
                    raise SpecError(place, "a second YAML document", "a file holds one spec")
                if not isinstance(event, yaml.MappingStartEvent):
                    raise SpecError(place, "the file must hold keys and values")
                documents.append(self._value(event, place, 1))
        if not documents:
            raise SpecError(Place(self._path), "the file is empty")
        return documents[0]

    def _value(self, event: Any, place: Place, level: int) -> Any:
        kind, start = type(event), self._size
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, place, level)
        if event.tag:
            raise SpecError(place, "YAML tags are not read", "quote text that starts with `!`")
        self._anchors.pop(event.anchor, None)
        if kind is yaml.ScalarEvent:
            self._size += len(event.value) + 1
            value = _scalar(event, place)
        else:
            limits.check(level, limits.NESTING, "levels of nesting", place)
            self._size += 1
            node = (self._sequence if kind is yaml.SequenceStartEvent else self._mapping)(
                place, level + 1
            )
            node.size = self._size - start
            value = node
        if event.anchor:
            self._anchors[event.anchor] = (value, self._size - start)
        return value

    def _alias(self, anchor: str, place: Place, level: int) -> object:
        if anchor not in self._anchors:
            cause = f"the alias '*{anchor}' follows no complete anchor of that name"
            raise SpecError(place, cause, f'a rest symbol needs quotes: "*{anchor}"')
        value, size = self._anchors[anchor]
        self._size += size
        limits.check(self._size, limits.EXPANDED_CHARACTERS, _EXPANSION, place)
        limits.check(level - 1 + depth_of(value), limits.NESTING, "levels of nesting", place)
        return value

    def _sequence(self, place: Place, level: int) -> Seq:
        items = Seq(place)
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            at = self.place(event.start_mark)
            items.put(self._value(event, at, level), at)
            if type(event) is not yaml.ScalarEvent:
                items.depth = max(items.depth, depth_of(items[-1]) + 1)
        return items

    def _mapping(self, place: Place, level: int) -> Map:
        mapping = Map(place)
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key_place = self.place(event.start_mark)
            key = self._key(event, key_place)
            event = self._next()
            if _is_blank(event):
                hint = "give it one or remove it; inside `{...}`, quote text that holds a comma"
                raise SpecError(key_place, f"the key '{key}' has no value", hint)
            at = self.place(event.start_mark)
            value = self._value(event, at, level)
            mapping.depth = max(mapping.depth, depth_of(value) + 1)
            if key in mapping:
                first = f"it first appears on line {mapping.key_places[key].line}"
                self._mistakes.add(SpecError(key_place, f"duplicate key '{key}'", first))
            else:
                mapping.put(key, value, key_place, at)
        return mapping

    def _key(self, event: Any, place: Place) -> str:
        if type(event) is not yaml.ScalarEvent or event.tag or event.anchor:
            raise SpecError(place, "a key must be a name")
        if event.value == "<<":
            raise SpecError(place, "YAML 1.2 has no merge key", "use a fragment, or `like`")
        self._size += len(event.value) + 1
        return str(event.value)


def _is_blank(event: Any) -> bool:
    return type(event) is yaml.ScalarEvent and not (event.value or event.style or event.tag)


def _scalar(event: Any, place: Place) -> object:
    if event.style:
        return event.value
    if not event.value:
        raise SpecError(place, "this item has no value")
    return plain_scalar(event.value, place)


def _likely_cause(text: str, place: Place) -> str:
    """What the parser's own words leave out."""
    line = "".join(text.splitlines()[place.line - 1 : place.line])
    if line.lstrip().startswith("```"):
        return "remove the Markdown code fence"
    return "indent with spaces, not tabs" if line.lstrip(" ").startswith("\t") else ""


def parse_yaml(file: SpecFile, mistakes: Mistakes) -> Map:
    text = decode(file.data, file.path)
    reader = _Reader(text, file, mistakes)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        place = reader.place(error.problem_mark)
        if "nesting depth" in str(error.problem):  # The parser looks ahead, to its own limit.
            limits.check(limits.NESTING + 1, limits.NESTING, "levels of nesting", place)
        within = f"{error.context} from {reader.place(error.context_mark)}" if error.context else ""
        hint = _likely_cause(text, place) or within
        raise SpecError(place, f"not YAML: {error.problem}", hint) from error
    except yaml.YAMLError as error:
        raise SpecError(Place(file.path), f"not YAML: {error}") from error
