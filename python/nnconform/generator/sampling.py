"""How an operation's computed cases are drawn, and how exact their results must be."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from nnconform.generator import limits, schema
from nnconform.generator.cpp import check_name
from nnconform.generator.default_draws import Draws, default_draws
from nnconform.generator.draw_cycles import check_draw_order
from nnconform.generator.expression import Function, compile_expression
from nnconform.generator.expression_types import (
    BOOL,
    BOOLS,
    HELPERS,
    INT,
    INTS,
    REAL,
    REALS,
    Code,
    Type,
)
from nnconform.generator.loader import Source
from nnconform.generator.mistakes import Mistakes, Place, SpecError, unknown
from nnconform.generator.names import NESTED_DEFINITIONS, Names, numbered
from nnconform.generator.signature import Signature, Slot
from nnconform.generator.versions import UNVERSIONED

_ASPECTS: dict[str, Type] = {
    "shape": INTS,
    "present": BOOL,
    "count": INT,
    "range": REALS,
    "scale": REAL,
    "zero_point": INT,
    "channel_dim": INT,
    "constant": BOOL,
}
_ACCURACY = {"terms": INT, "roundoff": REAL, "extra": REAL, "exact_when": BOOL}
_MAGNITUDE_HELPERS = HELPERS | {"sum": [*HELPERS["sum"], ((REALS,), REAL)]}
_PINNING_KEYS = ("cases", "sweeps", "layers")

# By the name of a case and the key of a choice, the values that the choice takes.
Pins = dict[str, dict[str, list[int]]]


@dataclass
class Draw:
    name: str
    target: str
    index: str  # Of the slot or the variable, as C++.
    value: Function | None
    is_symbol: bool = False
    labels: dict[str, int] = field(default_factory=dict)


@dataclass
class Condition:
    says: str
    when: Function


@dataclass
class Sampling:
    skip: str = ""
    draws: list[Draw] = field(default_factory=list)
    requirements: list[Function] = field(default_factory=list)
    cases: Pins = field(default_factory=dict)
    sweeps: Pins = field(default_factory=dict)
    layers: Pins = field(default_factory=dict)
    special_values: list[str] = field(default_factory=list)
    special_inputs: list[Slot] = field(default_factory=list)
    features: dict[str, Function] = field(default_factory=dict)
    accuracy: dict[str, Function] = field(default_factory=dict)
    magnitudes: dict[str, Function] = field(default_factory=dict)  # By operand.
    close_calls: list[Slot] = field(default_factory=list)
    may_truncate: str = ""
    harmless_faults: dict[str, str] = field(default_factory=dict)
    unsettled: dict[str, Condition] = field(default_factory=dict)
    disputed: dict[str, Condition] = field(default_factory=dict)


class _DrawScope:
    """The op's names, and those that its draws add."""

    may_choose = True

    def __init__(self, signature: Signature, names: Names, draws: Draws) -> None:
        self._signature = signature
        self._names = names
        self._draws = draws
        self._locals = [name for name in draws if "." not in name and not names.defines(name)]
        self._variables = [*names.symbols, *self._locals]
        self._compiled: dict[str, Function | None] = {}
        self._depth = 0

    def defines(self, name: str) -> bool:
        return name == "member" or name in self._locals or self._names.defines(name)

    def operand(self, name: str) -> Code | None:
        return self._names.operand(name)

    def value(self, name: str, place: Place) -> Code:
        if name == "member":
            return Code("chooser.member()", INT)
        if name not in self._locals:
            return self._names.value(name, place)
        type_ = self._local(name).type
        return Code(f"frame.drawn<{type_.cpp}>({self._variables.index(name)})", type_)

    def _local(self, name: str) -> Function:
        text, place = self._draws[name]
        if name not in self._compiled:
            check_name(name, place)
            self._compiled[name] = None
            limits.check(self._depth, limits.DEFINITION_DEPTH, NESTED_DEFINITIONS, place)
            self._depth += 1
            try:
                self._compiled[name] = compile_expression(text, place, self)
            finally:
                self._depth -= 1
        function = self._compiled[name]
        if function is None:
            raise SpecError(place, f"the draw '{name}' depends on itself, or on a mistake")
        if function.type not in (INT, REAL, BOOL, INTS, REALS, BOOLS):
            raise SpecError(place, f"the draw '{name}' is {function.type}", "make it a flat list")
        return function

    def draw(self, target: str) -> Draw:
        text, place = self._draws[target]
        if target in self._locals:
            return Draw(target, "variable", str(self._variables.index(target)), self._local(target))
        if target in self._names.symbols:
            value = compile_expression(text, place, self, self.value(target, place).type)
            return Draw(target, "variable", str(self._variables.index(target)), value, True)
        name, _, aspect = target.partition(".")
        slot = self._signature.slot(name, place)
        if aspect and aspect not in _ASPECTS:
            raise unknown(place, "aspect", aspect, _ASPECTS)
        result = Draw(target, aspect or "value", f"slot::{name}", None)
        if not aspect:
            result.labels = slot.one_of
        if text is not None:
            wanted = _ASPECTS[aspect] if aspect else self.value(name, place).type
            # Whole numbers need no conversion, which for a mixed scalar would round them.
            text = text if aspect else numbered(text, slot)
            free = wanted in (REAL, REALS) and not aspect if slot.may_be_wide else wanted == REAL
            result.value = compile_expression(text, place, self, None if free else wanted)
            if wanted == REAL and result.value.type not in (INT, REAL):
                raise SpecError(place, f"'{target}' takes a number, not {result.value.type}")
        return result


def _features(signature: Signature, names: Names, place: Place) -> dict[str, Function]:
    """The whole numbers and flags by which a failure's condition can be told."""
    texts = [
        name for name, s in signature.slots.items() if s.container == "scalar" and not s.output
    ]
    texts += ["version"] if signature.versions != UNVERSIONED else []
    texts += [name for name in names.symbols if not names.depends_on_data(name)]
    texts += [f"{name}.present" for name, slot in signature.slots.items() if slot.optional]
    functions = {text: compile_expression(text, place, names) for text in texts}
    return {text: function for text, function in functions.items() if function.type in (INT, BOOL)}


def _magnitude(
    accuracy: schema.Accuracy, name: str, signature: Signature, names: Names
) -> Function:
    key, place = accuracy.at_key("magnitudes", name), accuracy.at("magnitudes", name)
    slot = signature.slot(name, key)
    sums = [each.name for each in signature.slots.values() if each.spec.compare == "sum"]
    if not sums or (slot.output and name not in sums):
        raise SpecError(key, "`magnitudes` size only an output that has `compare: sum`")
    is_numbers = slot.container == "tensor" and not slot.domains & {"bool", "other"}
    if not is_numbers or slot.spec.variadic or slot.spec.bias_of or slot.spec.view == "bytes":
        cause = f"'{name}' is not a plain tensor of numbers"
        raise SpecError(key, cause, f"state the magnitudes of the output '{sums[0]}' instead")
    value = compile_expression(accuracy.magnitudes[name], place, names, None, _MAGNITUDE_HELPERS)
    if value.type not in (INT, REAL, INTS, REALS):
        cause = f"the magnitudes of '{name}' are {value.type}, must be a number or a flat list"
        raise SpecError(place, cause)
    return value


def _add_accuracy(result: Sampling, source: Source, signature: Signature, names: Names) -> None:
    for accuracy in (part.accuracy for part in source.parts if part.accuracy):
        for key, type_ in _ACCURACY.items():
            if (text := getattr(accuracy, key)) is not None:
                result.accuracy[key] = compile_expression(text, accuracy.at(key), names, type_)
        for name in accuracy.magnitudes:
            result.magnitudes[name] = _magnitude(accuracy, name, signature, names)
        place = accuracy.at("close_calls")
        result.close_calls += [signature.slot(name, place) for name in accuracy.close_calls]
        result.may_truncate = accuracy.may_truncate or result.may_truncate


def _conditions(
    entries: Mapping[str, schema.Unsettled | schema.Dispute], names: Names, mistakes: Mistakes
) -> dict[str, Condition]:
    conditions = {}
    for name, entry in entries.items():
        with mistakes.recorded():
            when = compile_expression(entry.when, entry.at("when"), names, BOOL)
            conditions[name] = Condition(entry.says, when)
    return conditions


def _add_pins(result: Sampling, sample: schema.Sample, draws: Draws, mistakes: Mistakes) -> None:
    for kind in _PINNING_KEYS:
        for name, pins in getattr(sample, kind).items():
            for key in pins:
                if key.partition("#")[0].partition("@")[0] not in draws:
                    mistakes.add(unknown(sample.at_key(kind, name, key), "draw", key, draws))
            listed = {
                k: list(dict.fromkeys(v)) if isinstance(v, list) else [v] for k, v in pins.items()
            }
            with mistakes.recorded():
                count = math.prod(map(len, listed.values()))
                limits.check(count, limits.ENTRIES, "cases in a sweep", sample.at_key(kind, name))
            getattr(result, kind)[name] = listed


def _add_special_values(
    result: Sampling, samples: list[schema.Sample], signature: Signature
) -> None:
    eligible = [
        slot
        for slot in signature.slots.values()
        if slot.container == "tensor" and "float" in slot.domains and not slot.output
    ]
    result.special_inputs = [
        slot for slot in eligible if not (slot.spec.constant or slot.attribute)
    ]
    stated_at = None
    for sample in samples:
        if sample.special_values is not None:
            result.special_values = list(dict.fromkeys(sample.special_values))
            stated_at = sample.at_key("special_values")
        if sample.special_inputs is not None:
            place = sample.at("special_inputs")
            result.special_inputs = [signature.slot(name, place) for name in sample.special_inputs]
            for slot in result.special_inputs:
                if slot not in eligible:
                    raise SpecError(place, f"'{slot.name}' is not an input tensor of floats")
    if not result.special_values:
        result.special_inputs = []
    elif stated_at and not result.special_inputs:
        raise SpecError(
            stated_at, "no input gets these values", "name a tensor of floats in `special_inputs`"
        )


def build_sampling(
    source: Source, signature: Signature, names: Names, mistakes: Mistakes
) -> Sampling:
    result = Sampling(features=_features(signature, names, source.spec.at()))
    with mistakes.recorded():
        _add_accuracy(result, source, signature, names)
    given: Draws = {}
    samples = [part.sample for part in source.parts if part.sample]
    for sample in samples:
        given |= {key: (text, sample.at("draw", key)) for key, text in sample.draw.items()}
        result.skip = sample.skip or result.skip
    for part in source.parts:
        result.harmless_faults |= part.harmless_faults
        result.unsettled |= _conditions(part.unsettled, names, mistakes)
        result.disputed |= _conditions(part.disputed, names, mistakes)
    if any("other" in slot.domains for slot in signature.slots.values()):
        result.skip = result.skip or "its operands can be graphs, or of any type."
    if result.skip:
        return result

    draws = default_draws(signature, names, given)
    scope = _DrawScope(signature, names, draws)
    for target in draws:
        with mistakes.recorded():
            result.draws.append(scope.draw(target))
    if len(result.draws) == len(draws):
        with mistakes.recorded():
            check_draw_order(source, signature, names, draws, given)
    scope.may_choose = False
    for sample in samples:
        for index, text in enumerate(sample.require):
            with mistakes.recorded():
                place = sample.at("require", index)
                result.requirements.append(compile_expression(text, place, scope, BOOL))
        _add_pins(result, sample, draws, mistakes)
    with mistakes.recorded():
        _add_special_values(result, samples, signature)
    return result
