"""The checks of an operation: those derived from its operands, and its free-form rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from nnconform.generator import schema
from nnconform.generator.constraints import ALL_AXES, Constraints
from nnconform.generator.expression import Function, compile_expression, expression_text
from nnconform.generator.expression_types import BOOL, INT, INTS, REAL, Type
from nnconform.generator.loader import Source
from nnconform.generator.mistakes import Mistakes, Place, SpecError, unknown
from nnconform.generator.names import Names, numbered
from nnconform.generator.schema_values import DerivedCheck, Enforced
from nnconform.generator.signature import Signature, Slot
from nnconform.generator.versions import required_availability

_EDITABLE: dict[str, Type] = {
    "shape": INTS,
    "scale": REAL,
    "zero_point": INT,
    "channel_dim": INT,
    "present": BOOL,
    "count": INT,
    "graph": INT,
}

# What suite/cases/mutations.cpp does to break each kind of check.
_DERIVED_EDITS = {
    "input_count": "add or remove inputs",
    "output_count": "add or remove outputs",
    "type": "give {} a type that no row has",
    "required": "leave out {}",
    "rank": "give {} an axis too many or too few",
    "empty": "set an extent of {} to 0",
    "shape": "lengthen an axis of {}, or add one",
    "scale": "double {}.scale",
    "zero_point": "move {}.zero_point by 1",
}


@dataclass
class Edit:
    slot: Slot
    target: str
    value: Function
    text: str


@dataclass
class Check:
    name: str  # The id, without the op.
    kind: str
    says: str
    place: Place
    slot: Slot | None = None
    enforced: Enforced = "validation"
    severity: str = "error"
    reads: tuple[str, ...] = ()
    blames: tuple[str, ...] = ()
    holds: Function | None = None
    violate: list[Edit] = field(default_factory=list)
    versions: tuple[int, ...] = ()  # Those of its slot, or else all, unless given.

    @property
    def is_own_limit(self) -> bool:
        return self.kind == "rule" and not self.violate

    @property
    def identifier(self) -> str:
        """For C++ names. It holds no number, so that a new rule renames no other."""
        slot, _, derived = self.name.partition(".")
        return f"{derived}_of_{slot}" if derived else f"rule_{self.name.replace('-', '_')}"

    @property
    def edits_in_words(self) -> list[str]:
        if self.kind == "rule":
            return [edit.text for edit in self.violate]
        return [_DERIVED_EDITS[self.kind].format(self.slot and self.slot.name)]


def _derived(slot: Slot, name: DerivedCheck, says: str, aspect: str = "") -> Check:
    warning = name in slot.spec.warn
    subject = (f"{slot.name}.{aspect}" if aspect else slot.name,)
    return Check(
        name=f"{slot.name}.{name}",
        kind="rule" if name in ("min", "max", "value") else name,
        says=says,
        place=slot.spec.at(),
        slot=slot,
        enforced="never" if warning else slot.spec.enforced.get(name, "run"),
        severity="warning" if warning else "error",
        reads=subject,
        blames=subject,
    )


def _reading(check: Check, function: Function | None) -> Check:
    check.reads = tuple(dict.fromkeys(check.reads + (function.reads if function else ())))
    return check


def _rank_text(limits: Constraints, lowest: int) -> str:
    if limits.min_rank == limits.max_rank:
        return str(limits.min_rank)
    if limits.max_rank is None:
        return f"at least {limits.min_rank}"
    return f"from {max(limits.min_rank, lowest)} to {limits.max_rank}"


def _beside(limit: str, sign: str) -> str:
    return f"{limit} {sign} 1" if limit.isalnum() else f"({limit}) {sign} 1"


class _Builder:
    def __init__(self, signature: Signature, names: Names, limits: dict[str, Constraints]) -> None:
        self._signature = signature
        self._names = names
        self._limits = limits

    def type_(self, slot: Slot) -> Iterator[Check]:
        op_set = self._signature.op_set
        names = (op_set.type_name(use.type) for use in slot.uses)
        says = f"it is {' or '.join(dict.fromkeys(names))}"
        yield Check(f"{slot.name}.type", "type", says, slot.spec.at(), slot, op_set.wrong_type)

    def required(self, slot: Slot) -> Iterator[Check]:
        may_lack_value = slot.attribute or slot.container != "subgraph"
        if not slot.output and not slot.optional and may_lack_value:
            check = _derived(slot, "required", "it has a value")
            check.reads = ()
            check.blames = (slot.name, f"{slot.name}.shape", f"{slot.name}.present")
            yield check

    def rank(self, slot: Slot) -> Iterator[Check]:
        limits = self._limits[slot.name]
        lowest = self._signature.op_set.lowest_rank
        limited = limits.min_rank > lowest or limits.max_rank is not None
        if not slot.output and slot.container == "tensor" and limited:
            yield _derived(slot, "rank", f"its rank is {_rank_text(limits, lowest)}", "shape")

    def empty(self, slot: Slot) -> Iterator[Check]:
        axes = self._limits[slot.name].empty_axes
        if not slot.output and slot.container == "tensor" and axes != ALL_AXES:
            says = "it is empty only along an axis that may be" if axes else "it is not empty"
            yield _derived(slot, "empty", says, "shape")

    def values(self, slot: Slot) -> Iterator[Check]:
        spec = slot.spec
        if spec.min is not None and spec.above is not None:
            raise SpecError(spec.at_key("above"), "`min` already gives the lower bound")
        if spec.min is not None:
            low = expression_text(spec.min)
            yield self._bound(
                slot, "min", "min", f"at least {low}", f">= ({low})", _beside(low, "-")
            )
        if spec.above is not None:
            low = expression_text(spec.above)
            yield self._bound(slot, "min", "above", f"above {low}", f"> ({low})", low)
        if spec.max is not None:
            top = expression_text(spec.max)
            yield self._bound(
                slot, "max", "max", f"at most {top}", f"<= ({top})", _beside(top, "+")
            )
        if spec.one_of:
            codes = list(slot.one_of.values())
            numbers = (f"{code} ({name})" for name, code in slot.one_of.items())
            says = " or ".join(spec.one_of if isinstance(spec.one_of, list) else numbers)
            yield self._bound(slot, "value", "one_of", says, f"in {codes}", str(max(codes) + 1))

    def _bound(
        self, slot: Slot, name: DerivedCheck, key: str, says: str, test: str, outside: str
    ) -> Check:
        place = slot.spec.at(key)
        if slot.has_shape:
            check = _derived(slot, name, f"each of its values is {says}")
            require = f"all(each_value {test} for each_value in {slot.name})"
            outside = f"replace({slot.name}, -1, {outside})"
        else:
            check = _derived(slot, name, f"it is {says}")
            require = f"{slot.name} {test}"
        check.holds = compile_expression(require, place, self._names, BOOL)
        check.violate = [self._edit(slot.name, outside, place, place)]
        return _reading(check, check.holds)

    def input_shape(self, slot: Slot) -> Iterator[Check]:
        if not slot.output and self._limits[slot.name].shape:
            yield self._shape(slot)

    def output_shape(self, slot: Slot) -> Iterator[Check]:
        if slot.output and slot.container == "tensor":
            check = self._shape(slot)
            if check.enforced == "run" and "shape" not in slot.spec.enforced:
                check.enforced = self._signature.op_set.wrong_output_shape
            yield check

    def _shape(self, slot: Slot) -> Check:
        limits = self._limits[slot.name]
        says = f"its shape is {limits.shape_text or 'that of the result'}"
        return _reading(_derived(slot, "shape", says, "shape"), limits.shape)

    def quantization(self, slot: Slot) -> Iterator[Check]:
        limits = self._limits[slot.name]
        scalable = [
            use for use in slot.uses if use.type.scaled or use.type.c_name == "TENSOR_INT32"
        ]
        if any(limits.scale or use.scale is not None for use in scalable):
            yield _reading(_derived(slot, "scale", limits.scale_says, "scale"), limits.scale)
        shiftable = [use for use in slot.uses if use.type.domain == "asymmetric"]
        if any(limits.zero_point or use.zero_point is not None for use in shiftable):
            check = _derived(slot, "zero_point", limits.zero_point_says, "zero_point")
            yield _reading(check, limits.zero_point)

    def rule(self, name: str, rule: schema.Rule) -> Check:
        require = expression_text(rule.require)
        holds = compile_expression(require, rule.at("require"), self._names, BOOL)
        if rule.when:
            compile_expression(rule.when, rule.at("when"), self._names, BOOL)
            guarded = f"not ({expression_text(rule.when)}) or ({require})"
            holds = compile_expression(guarded, rule.at("require"), self._names, BOOL)
        edits = [
            self._edit(target, value, rule.at_key("violate", target), rule.at("violate", target))
            for target, value in rule.violate.items()
        ]
        return Check(
            name=name,
            kind="rule",
            says=rule.says,
            place=rule.at(),
            enforced="never" if rule.severity == "warning" else rule.enforced,
            severity=rule.severity,
            reads=holds.reads,
            blames=tuple(rule.violate),
            holds=holds,
            violate=edits,
            versions=required_availability(rule, self._signature.versions).versions,
        )

    def own_limit(self, name: str, limit: schema.OwnLimit) -> Check:
        holds = compile_expression(limit.require, limit.at("require"), self._names, BOOL)
        return Check(
            name=name,
            kind="rule",
            says=limit.says,
            place=limit.at(),
            enforced="never",
            reads=holds.reads,
            holds=holds,
        )

    def _edit(self, target: str, value: object, key_place: Place, place: Place) -> Edit:
        name, _, aspect = target.partition(".")
        slot = self._signature.slot(name, key_place)
        if aspect and aspect not in _EDITABLE:
            raise unknown(key_place, "aspect", aspect, _EDITABLE)
        if aspect == "present" and value is not False:
            raise SpecError(place, "an edit can only take an operand away", "write `false`")
        if not aspect and (slot.spec.variadic or slot.container == "subgraph"):
            raise SpecError(key_place, f"'{name}' has no value to edit", "edit an aspect of it")
        wanted = _EDITABLE[aspect] if aspect else self._names.value(name, key_place).type
        text = f"{target} = {expression_text(value)}"
        value = value if aspect else numbered(value, slot)
        function = compile_expression(value, place, self._names, wanted)
        return Edit(slot, aspect or "value", function, text)


def _count_check(side: str, operands: list[schema.Operand], source: Source) -> Check:
    says = f"it has the {side}s of a form"
    check = Check(f"{side}-count", f"{side}_count", says, source.spec.at())
    check.enforced = source.op_set.wrong_count
    for operand in operands:
        check.enforced = operand.enforced.get("count", check.enforced)
    return check


def _require_new(name: str, checks: list[Check], place: Place) -> None:
    # A test's name has `_` for `-`.
    if any(check.name.replace("-", "_") == name.replace("-", "_") for check in checks):
        raise SpecError(place, f"duplicate rule '{name}'")


def build_checks(
    source: Source,
    signature: Signature,
    names: Names,
    limits: dict[str, Constraints],
    mistakes: Mistakes,
) -> list[Check]:
    """In running order: each check comes after those that make it meaningful."""
    builder = _Builder(signature, names, limits)
    checks = [
        _count_check("input", source.inputs, source),
        _count_check("output", source.outputs, source),
    ]

    def derive(*stages: Callable[[Slot], Iterator[Check]]) -> None:
        for stage in stages:
            for slot in signature.slots.values():
                with mistakes.recorded():
                    checks.extend(stage(slot))

    derive(builder.type_, builder.required, builder.rank, builder.empty, builder.values)
    derive(builder.input_shape, builder.quantization)
    for part in source.parts:
        for name, rule in part.rules.items():
            with mistakes.recorded():
                _require_new(name, checks, part.at_key("rules", name))
                checks.append(builder.rule(name, rule))
    for part in source.parts:
        for name, limit in part.own_limits.items():
            with mistakes.recorded():
                _require_new(name, checks, part.at_key("own_limits", name))
                checks.append(builder.own_limit(name, limit))
    derive(builder.output_shape)
    for check in checks:
        own = check.slot.available.versions if check.slot else signature.versions
        check.versions = check.versions or own
    return checks
