"""Reads a spec, checks it against the schema, and brings in its fragments."""

import re
import string
import typing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from nnconform_gen import schema
from nnconform_gen.located_yaml import Map, Seq, place_in, read_yaml
from nnconform_gen.mistakes import AlreadyReportedError, Mistakes, Place, SpecError, unknown

FRAGMENTS = "fragments"
ModelT = TypeVar("ModelT", bound=schema.Located)


@dataclass
class Source:
    """A spec with everything that it includes. `parts` ends with the spec itself."""

    spec: schema.Spec
    parts: list[schema.Part] = field(default_factory=list)
    inputs: list[schema.Operand] = field(default_factory=list)
    outputs: list[schema.Operand] = field(default_factory=list)


def _models_in(annotation: Any) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for argument in typing.get_args(annotation) for model in _models_in(argument)]


def _keys_at(model: type[BaseModel], path: tuple[str | int, ...]) -> list[str]:
    models = [model]
    for step in path:
        fields = [m.model_fields[str(step)] for m in models if step in m.model_fields]
        models = [inner for f in fields for inner in _models_in(f.annotation)] or models
    return [info.alias or name for m in models for name, info in m.model_fields.items()]


def _schema_mistake(model: type[BaseModel], node: Map, error: ErrorDetails) -> SpecError:
    path = error["loc"]
    if error["type"] == "extra_forbidden":
        place = place_in(node, path, of_key=True)
        return unknown(place, "key", path[-1], _keys_at(model, path[:-1]))
    if error["type"] == "missing":
        return SpecError(place_in(node, path), f"the key '{path[-1]}' is missing")
    found = error["input"]
    shown = "this value" if isinstance(found, dict | list) else repr(found)
    cause = re.sub(r"^(Input|String|List|Dictionary) ", f"{shown} ", error["msg"])
    return SpecError(place_in(node, path, of_key=path[-1] == "[key]"), cause)


def validate(model: type[ModelT], node: Map, mistakes: Mistakes) -> ModelT:
    if node.get("format", schema.FORMAT) != schema.FORMAT:
        cause = f"spec format {node['format']} is not one that this generator reads"
        raise SpecError(node.places["format"], cause, f"it reads format {schema.FORMAT}")
    try:
        return model.model_validate(node)
    except ValidationError as failure:
        errors = failure.errors()
    # Each alternative of a union complains. Keep the one that got furthest into the value.
    seen: set[Place] = set()
    for error in sorted(errors, key=lambda error: -len(error["loc"])):
        mistake = _schema_mistake(model, node, error)
        if error["type"] == "missing" or mistake.place not in seen:
            mistakes.add(mistake)
        seen.update(place_in(node, error["loc"][:end]) for end in range(1, len(error["loc"]) + 1))
    raise AlreadyReportedError


def _substitute(node: Any, values: dict[str, Any], place: Place) -> Any:
    if isinstance(node, Seq):
        items = (_substitute(item, values, at) for item, at in zip(node, node.places, strict=True))
        return Seq(node.place, items, node.places)
    if isinstance(node, Map):
        result = Map(node.place)
        for key, value in node.items():
            key_place, at = node.key_places[key], node.places[key]
            result.put(
                _substitute(key, values, key_place), _substitute(value, values, at), key_place, at
            )
        return result
    if not isinstance(node, str) or "$" not in node:
        return node
    if node[1:] in values:
        return values[node[1:]]
    try:
        return string.Template(node).substitute(values)
    except (KeyError, ValueError) as error:
        raise unknown(place, "parameter in", node, values) from error


class Loader:
    def __init__(self, root: Path, mistakes: Mistakes) -> None:
        self._root = root
        self._mistakes = mistakes
        self._fragments = {path.stem: path for path in sorted(root.glob(f"{FRAGMENTS}/*.yaml"))}
        self._nodes: dict[str, Map] = {}

    def spec_paths(self) -> list[Path]:
        paths = [*self._root.rglob("*.yaml"), *self._root.rglob("*.yml")]
        return sorted(set(paths) - set(self._fragments.values()))

    def load(self, path: Path) -> Source:
        spec = validate(schema.Spec, read_yaml(path, self._mistakes), self._mistakes)
        source = Source(spec)
        source.inputs, source.outputs = self._gather(spec, source, ())
        return source

    def _gather(
        self, part: schema.Part, source: Source, within: tuple[str, ...]
    ) -> tuple[list[schema.Operand], list[schema.Operand]]:
        """Adds `part` and its fragments to `source`, and returns their inputs and outputs."""
        inputs: list[schema.Operand] = []
        outputs: list[schema.Operand] = []

        def bring_in(entry: str | schema.Use, place: Place) -> None:
            name = entry if isinstance(entry, str) else entry.use
            if name in within:
                raise SpecError(place, f"the fragment '{name}' includes itself")
            more = self._gather(self._fragment(name, entry, place), source, (*within, name))
            inputs.extend(more[0])
            outputs.extend(more[1])

        for index, included in enumerate(part.include):
            bring_in(included, part.at("include", index))
        for entries, operands in ((part.inputs, inputs), (part.outputs, outputs)):
            for entry in entries:
                if isinstance(entry, schema.Use):
                    bring_in(entry, entry.at("use"))
                else:
                    operands.append(entry)
        source.parts.append(part)
        return inputs, outputs

    def _fragment(self, name: str, entry: str | schema.Use, place: Place) -> schema.Fragment:
        if name not in self._fragments:
            raise unknown(place, "fragment", name, self._fragments)
        if name not in self._nodes:
            self._nodes[name] = read_yaml(self._fragments[name], self._mistakes)
        node = self._nodes[name]
        values = dict(node["params"]) if isinstance(node.get("params"), Map) else {}
        if isinstance(entry, schema.Use):
            for key, value in entry.arguments.items():
                if key not in values:
                    raise unknown(entry.at_key("with", key), "parameter", key, values)
                values[key] = value
        return validate(schema.Fragment, _substitute(node, values, node.place), self._mistakes)
