"""YAML values that remember where they were written."""

from collections.abc import Iterable
from typing import Any

from nnconform.generator.mistakes import Place


class Map(dict[str, Any]):
    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}
        self.key_places: dict[str, Place] = {}
        self.size = 1  # In characters, with every alias written out.
        self.depth = 1

    def put(self, key: str, value: object, key_place: Place, place: Place) -> None:
        self[key] = value
        self.key_places[key] = key_place
        self.places[key] = place


class Seq(list[Any]):
    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []
        self.size = 1
        self.depth = 1

    def put(self, value: object, place: Place) -> None:
        self.append(value)
        self.places.append(place)


def size_of(value: object) -> int:
    return value.size if isinstance(value, Map | Seq) else len(str(value)) + 1


def depth_of(value: object) -> int:
    return value.depth if isinstance(value, Map | Seq) else 0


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
