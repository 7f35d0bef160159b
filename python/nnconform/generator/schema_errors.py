"""Checks YAML against the schema, and says what is wrong in a spec writer's terms."""

import re
import typing
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from nnconform.generator import schema
from nnconform.generator.located_yaml import Map, place_in
from nnconform.generator.mistakes import (
    MOST_MESSAGES,
    AlreadyReportedError,
    Mistakes,
    Place,
    SpecError,
    unknown,
)

ModelT = TypeVar("ModelT", bound=schema.Located)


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


def _hint(error: ErrorDetails) -> str:
    kind, found = error["type"], error["input"]
    if kind == "bool_type":
        return "write true or false, without quotes"
    if kind == "string_type" and not isinstance(found, dict | list):
        return "put it in quotes"
    if kind == "string_pattern_mismatch":
        return "a name has ASCII letters and digits, with single `_` between them"
    if kind in ("int_type", "float_type") and isinstance(found, str):
        return "write a number without quotes, such as 3, 0x10 or 1e-3"
    return ""


def _schema_mistake(model: type[BaseModel], node: Map, error: ErrorDetails) -> SpecError:
    path = error["loc"]
    if error["type"] == "extra_forbidden":
        place = place_in(node, path, of_key=True)
        return unknown(place, "key", path[-1], _keys_at(model, path[:-1]))
    if error["type"] == "missing":
        return SpecError(place_in(node, path), f"the key '{path[-1]}' is missing")
    found = error["input"]
    shown = "this value" if isinstance(found, dict | list) else repr(found)
    cause = re.sub(r"^(Input|String|List|Dictionary) ", lambda _: f"{shown} ", error["msg"])
    return SpecError(place_in(node, path, of_key=path[-1] == "[key]"), cause, _hint(error))


def check_format(node: Map) -> None:
    """Comes before all else, since a later format may have any keys."""
    version = node.get("format", schema.FORMAT)
    if version != schema.FORMAT or version is True:
        cause = f"spec format {version!r} is not one that this generator reads"
        hint = f"it reads format {schema.FORMAT}; a later one needs a later nnconform"
        raise SpecError(node.places["format"], cause, hint)


def validate(model: type[ModelT], node: Map, mistakes: Mistakes) -> ModelT:
    try:
        return model.model_validate(node)
    except ValidationError as failure:
        if failure.error_count() > 100 * MOST_MESSAGES:
            cause = f"thousands of values here do not fit a {model.__name__.lower()}"
            raise SpecError(node.place, cause) from None
        errors = failure.errors(include_url=False)
    # Each alternative of a union complains. Keep the one that got furthest into the value.
    seen: set[Place] = set()
    for error in sorted(errors, key=lambda error: -len(error["loc"]))[: 10 * MOST_MESSAGES]:
        mistake = _schema_mistake(model, node, error)
        if error["type"] == "missing" or mistake.place not in seen:
            mistakes.add(mistake)
        seen.update(place_in(node, error["loc"][:end]) for end in range(1, len(error["loc"]) + 1))
    raise AlreadyReportedError
