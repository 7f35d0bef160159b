"""Fills in a fragment's parameters."""

import string
from typing import Any

from nnconform.generator import limits
from nnconform.generator.located_yaml import Map, Seq, depth_of, size_of
from nnconform.generator.mistakes import Place, SpecError, unknown


class Substitution:
    """Charges `budget` for what the parameters add, before that takes any memory."""

    def __init__(self, values: dict[str, Any], budget: limits.Budget) -> None:
        self._values = values
        self._budget = budget

    def apply(self, node: Any, place: Place) -> Any:
        if isinstance(node, Seq):
            items = Seq(node.place)
            for item, at in zip(node, node.places, strict=True):
                items.put(self._within(items, item, at), at)
            return items
        if isinstance(node, Map):
            return self._mapping(node)
        return self._text(node, place) if isinstance(node, str) and "$" in node else node

    def _within(self, parent: Map | Seq, node: Any, place: Place) -> Any:
        value = self.apply(node, place)
        parent.size += size_of(value)
        parent.depth = max(parent.depth, depth_of(value) + 1)
        limits.check(parent.depth, limits.NESTING, "levels of nesting", place)
        return value

    def _mapping(self, node: Map) -> Map:
        result = Map(node.place)
        for written, value in node.items():
            key_place, at = node.key_places[written], node.places[written]
            key = self._within(result, written, key_place)
            if not isinstance(key, str):
                raise SpecError(key_place, f"the key '{written}' must stand for a name")
            if key in result:
                raise SpecError(key_place, f"duplicate key '{key}'", f"'{written}' stands for it")
            result.put(key, self._within(result, value, at), key_place, at)
        return result

    def _text(self, text: str, place: Place) -> Any:
        if text[0] == "$" and text[1:] in self._values:
            self._budget.charge(size_of(self._values[text[1:]]), place)
            return self._values[text[1:]]
        template = string.Template(text)
        for found in template.pattern.finditer(text):
            self._budget.charge(size_of(self._values.get(found["named"] or found["braced"])), place)
        try:
            return template.substitute(self._values)
        except (KeyError, ValueError) as error:
            raise unknown(place, "parameter in", text, self._values) from error
