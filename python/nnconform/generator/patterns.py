"""Reads the graph patterns of specs/patterns, with each variant written out in full."""

import math
import re
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from nnconform.element_types import OperandType
from nnconform.generator.mistakes import Mistakes, Place, SpecError, unknown
from nnconform.generator.operand_types import TYPES
from nnconform.generator.schema import Located
from nnconform.generator.schema_errors import validate
from nnconform.generator.schema_values import ExampleName, SpelledOpName, Version
from nnconform.generator.spec_folder import SpecFile
from nnconform.generator.yaml_reader import parse_yaml

_OPERAND_NAME = r"(\d{1,2}|[A-Za-z]\w*(#\d{1,2})?)"
_LINK = re.compile(rf"\$(\w+)(?:\.{_OPERAND_NAME})?")
_Types = Annotated[list[str], Field(min_length=1)]


class _Tensor(Located):
    """A tensor of drawn data, as the operand of a step."""

    input: list[int] | str | None = None
    """It is an input of the model, with this shape or with that of a value such as `$pad`."""
    const: list[int] | str | None = None
    """It is a constant, with this shape or with that of such a value."""
    values: list[float] | float = Field(default=[])
    """Its values, in place of drawn ones."""
    range: Annotated[list[float], Field(min_length=2, max_length=2)] | None = None
    """The lowest and the highest value to draw."""
    type: str | None = None
    """Its element type."""


class _Step(Located):
    """One operation of a pattern. Every other key is an operand, by the spec's name or by position
    from `0`. Its value is a constant, a tensor, `absent`, a step's result such as `$pad`, or a
    step's operand such as `$pad.0` or `$split.pieces#1`. Operand `0` is the result of the step
    before, unless it is given.
    """

    model_config = ConfigDict(extra="allow")  # Its operands.

    op: SpelledOpName | Annotated[list[SpelledOpName], Field(min_length=1)] | None = None
    """An op, a list of ops that are each tried, or `any`."""
    like: str | None = None
    """The op is that of this earlier step."""
    gives: str | None = None
    """The type of its first result."""
    pins: dict[str, int] = Field(default={})
    """Fixed values for some of the spec's draws, such as `pieces.count`."""
    steps_off: Annotated[int, Field(ge=0)] = 0
    """How far its integer results may be off, as for a quantizer after a fixed-point product."""


class _Variant(Located):
    """A changed copy of a pattern. Every other key is a step to change, or to add if the name is
    new.
    """

    model_config = ConfigDict(extra="allow")  # The steps that it changes or adds.

    types: _Types | None = None
    """Replaces the pattern's types."""
    outputs: list[str] | None = None
    """Replaces the pattern's `outputs`."""


class _Pattern(Located):
    """A small graph that optimizers rewrite. Results that no step reads are its outputs."""

    steps: Annotated[dict[ExampleName, _Step], Field(min_length=1)]
    """Its operations by name, in order."""
    variants: dict[ExampleName, _Variant] = Field(default={})
    """Changed copies by name. Most are near misses, in which the rewrite would be wrong."""
    types: _Types | None = None
    """Replaces the file's types."""
    versions: list[Version] = Field(default=[])
    """Replaces the file's versions."""
    outputs: list[str] = Field(default=[])
    """Steps whose results are outputs although another step reads them."""
    under: str | None = None
    """The step whose op the cases are filed under. By default the step of `any` op, or the last."""
    draws: Annotated[int, Field(ge=0, le=16)] = 1
    """How many more cases have the options that it does not mention drawn from the spec."""
    variation: Literal["", "inputs_as_internal"] = ""
    """`inputs_as_internal` makes each input the result of another op."""


class _File(Located):
    """A file in `specs/patterns`."""

    opset: Literal["nnapi", "onnx"]
    """The op set of its patterns."""
    reader: SpelledOpName
    """The op that is added as a second reader of a step's result."""
    versions: list[Version] = Field(default=[])
    """The opset versions at which its cases take turns. A newer op raises the version."""
    types: _Types
    """The types of the first input. The first type gets the most cases."""
    patterns: dict[ExampleName, _Pattern]
    """The patterns, by name."""


@dataclass(frozen=True)
class Link:
    step: int
    operand: str


@dataclass
class Operand:
    name: str
    absent: bool = False
    source: Link | None = None
    shaped_like: Link | None = None
    shape: list[int] | None = None
    values: list[float] = field(default_factory=list)
    choice: str = ""
    range: list[float] | None = None
    constant: bool | None = None
    type: OperandType | None = None


@dataclass
class Step:
    name: str
    place: Place
    ops: list[str] | None = None  # Empty for any op.
    same_op_as: int | None = None
    gives: OperandType | None = None
    steps_off: int = 0
    operands: dict[str, Operand] = field(default_factory=dict)
    pins: dict[str, int] = field(default_factory=dict)


@dataclass
class Pattern:
    file: _File
    written: _Pattern
    name: str
    variant: str
    place: Place
    types: dict[str, OperandType]
    steps: list[Step]
    subject: int
    outputs: list[Link]


def _type(name: str, place: Place) -> OperandType:
    if name not in TYPES["tensor"]:
        raise unknown(place, "type", name, TYPES["tensor"])
    return TYPES["tensor"][name]


def _types(names: list[str], place: Place) -> dict[str, OperandType]:
    return {name: _type("float32" if name == "relaxed" else name, place) for name in names}


def _number_of(name: str, steps: list[str], place: Place) -> int:
    if name not in steps:
        raise unknown(place, "earlier step", name, steps)
    return steps.index(name)


def _link(text: str, steps: list[str], place: Place) -> Link:
    found = _LINK.fullmatch(text)
    if not found:
        raise SpecError(place, f"'{text}' is no link", "write $step or $step.operand")
    return Link(_number_of(found[1], steps, place), found[2] or "")


def _flattened(value: Any, place: Place) -> tuple[list[int], list[float]]:
    if isinstance(value, int | float):
        return [], [float(value)]
    rows = [_flattened(item, place) for item in value] if isinstance(value, list) else []
    if not rows or any(shape != rows[0][0] for shape, _ in rows):
        raise SpecError(place, "these are not numbers in rows of one length")
    return [len(rows), *rows[0][0]], [number for _, row in rows for number in row]


def _tensor(name: str, tensor: _Tensor, steps: list[str]) -> Operand:
    values = tensor.values if isinstance(tensor.values, list) else [tensor.values]
    operand = Operand(name, values=values, range=tensor.range)
    operand.type = _type(tensor.type, tensor.at("type")) if tensor.type else None
    if tensor.input is not None and tensor.const is not None:
        raise SpecError(tensor.at(), "a tensor is an `input` or a `const`, and not both")
    shape = tensor.const if tensor.input is None else tensor.input
    if shape is not None:
        operand.constant = tensor.input is None
    if isinstance(shape, str):
        operand.shaped_like = _link(shape, steps[:-1], tensor.at())
    elif shape is not None:
        operand.shape = shape
        if len(values) > 1 and len(values) != math.prod(shape):
            raise SpecError(tensor.at("values"), f"{len(values)} values do not fill {shape}")
    return operand


def _operand(name: str, step: _Step, steps: list[str], mistakes: Mistakes) -> Operand:
    value, place = step.written(name), step.at(name)
    if not re.fullmatch(_OPERAND_NAME, name):
        raise SpecError(step.at_key(name), f"'{name}' is neither a name nor a position")
    if isinstance(value, dict):
        return _tensor(name, validate(_Tensor, step.written(name), mistakes), steps)
    if value == "absent":
        return Operand(name, absent=True)
    if isinstance(value, str) and value.startswith("$"):
        return Operand(name, source=_link(value, steps, place))
    if isinstance(value, str):
        return Operand(name, choice=value, shape=[], constant=True)
    shape, values = _flattened(value, place)
    return Operand(name, shape=shape, values=values, constant=True)


def _with_step(steps: list[Step], name: str, written: _Step, mistakes: Mistakes) -> list[Step]:
    """Changes the step of that name, or adds one."""
    names = [step.name for step in steps]
    number = names.index(name) if name in names else len(names)
    before = steps[number] if name in names else Step(name, written.at())
    step = replace(before, operands=dict(before.operands), pins=before.pins | written.pins)
    step.steps_off = written.steps_off or before.steps_off
    if written.op is not None:
        ops = written.op if isinstance(written.op, list) else [written.op]
        step.ops, step.same_op_as = [op for op in ops if op != "any"], None
    if written.like is not None:
        step.ops, step.same_op_as = [], _number_of(written.like, names[:number], written.at("like"))
    if step.ops is None:
        raise SpecError(written.at(), f"the step '{name}' has no `op`")
    if written.gives is not None:
        step.gives = _type(written.gives, written.at("gives"))
    for key in written.model_extra or {}:
        step.operands[key] = _operand(key, written, [*names[:number], name], mistakes)
    if number > 0 and "0" not in step.operands:
        step.operands = {"0": Operand("0", source=Link(number - 1, "")), **step.operands}
    return [*steps[:number], step, *steps[number + 1 :]]


def _subject(pattern: _Pattern, steps: list[Step]) -> int:
    free = [n for n, step in enumerate(steps) if not step.ops and step.same_op_as is None]
    if len(free) > 1:
        raise SpecError(steps[free[1]].place, "a second step of any op", "use `like`")
    names = [step.name for step in steps]
    return free[0] if free else _number_of(pattern.under or names[-1], names, pattern.at("under"))


def _written_out(file: _File, name: str, mistakes: Mistakes) -> list[Pattern]:
    written = file.patterns[name]
    steps: list[Step] = []
    for step_name, step in written.steps.items():
        steps = _with_step(steps, step_name, step, mistakes)
    subject = _subject(written, steps)

    def pattern(variant: str, source: _Pattern | _Variant, steps: list[Step]) -> Pattern:
        names = [step.name for step in steps]
        outputs = written.outputs if source.outputs is None else source.outputs
        links = [_link(text, names, source.at("outputs")) for text in outputs]
        types = _types(source.types or written.types or file.types, source.at("types"))
        return Pattern(file, written, name, variant, source.at(), types, steps, subject, links)

    patterns = [pattern("", written, steps)]
    for variant_name, variant in written.variants.items():
        changed = steps
        for step_name in variant.model_extra or {}:
            if not isinstance(variant.written(step_name), dict):
                raise SpecError(variant.at(step_name), "a step holds keys and values")
            step = validate(_Step, variant.written(step_name), mistakes)
            changed = _with_step(changed, step_name, step, mistakes)
        patterns.append(pattern(variant_name, variant, changed))
    return patterns


def read_patterns(files: list[SpecFile], mistakes: Mistakes) -> list[Pattern]:
    """Whether the ops and their operands exist is for `nnconform coverage` to say."""
    patterns: list[Pattern] = []
    places: dict[tuple[str, str], Place] = {}
    for source in files:
        with mistakes.recorded():
            file = validate(_File, parse_yaml(source, mistakes), mistakes)
            for name in file.patterns:
                place = file.at_key("patterns", name)
                if (first := places.setdefault((file.opset, name), place)) != place:
                    raise SpecError(place, f"duplicate pattern '{name}'", f"it is also at {first}")
                with mistakes.recorded():
                    patterns += _written_out(file, name, mistakes)
    return patterns
