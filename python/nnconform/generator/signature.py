"""An operation's operands, type rows and forms."""

import itertools
import math
from dataclasses import dataclass, field
from typing import cast

from nnconform.element_types import Container, OperandType
from nnconform.generator import limits, schema, spelling
from nnconform.generator.loader import Source
from nnconform.generator.mistakes import Mistakes, Place, SpecError, unknown
from nnconform.generator.op_sets import OpSet
from nnconform.generator.operand_types import TYPES
from nnconform.generator.versions import (
    UNVERSIONED,
    Availability,
    availability,
    joined,
    required_availability,
    versions_of,
)

_INPUT_ONLY = ("optional", "default", "constant", "min", "above", "max", "one_of", "fused")
_OUTPUT_ONLY = ("compare", "unordered_within", "counted_by", "drawn_from")
_TENSOR_ONLY = ("shape", "min_rank", "max_rank", "layout", "quantized_like", "scale", "bias_of")
_SCALAR_ONLY = ("default", "one_of", "fused")
_NOT_FOR_ATTRIBUTES = ("form", "trailing", "variadic", "layout", "fused")
_NAMES_AN_OPERAND = ("layout", "quantized_like", "unordered_within", "counted_by", "drawn_from")
_SECOND_PARAMETERS = {"mean": "scale", "low": "high"}


@dataclass(frozen=True)
class TypeUse:
    type: OperandType
    scale: float | None = None
    zero_point: int | None = None


@dataclass
class Slot:
    spec: schema.Operand
    output: bool
    container: Container
    variable: str
    available: Availability
    attribute: bool = False
    column: int = 0
    uses: list[TypeUse] = field(default_factory=list)  # One a type row.

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def domains(self) -> set[str]:
        return {use.type.domain for use in self.uses}

    @property
    def role(self) -> str:
        return "output" if self.output else "attribute" if self.attribute else "input"

    @property
    def optional(self) -> bool:
        return self.spec.optional or (self.attribute and self.spec.default is not None)

    @property
    def has_shape(self) -> bool:
        return self.container in ("tensor", "list")

    @property
    def one_of(self) -> dict[str, int]:
        """A string reads as its place among the legal ones."""
        given = self.spec.one_of or {}
        return given if isinstance(given, dict) else {text: i for i, text in enumerate(given)}

    @property
    def is_free_text(self) -> bool:
        """Such a string reads as the list of its bytes."""
        is_one_string = self.domains == {"text"} and self.container == "scalar"
        return is_one_string and self.spec.one_of is None

    @property
    def may_be_wide(self) -> bool:
        """Whether some row has 64-bit integers that neither int64_t nor double suits in all."""
        names = {use.type.element.name for use in self.uses}
        return "uint64" in names or ("int64" in names and not self.domains <= {"integer", "bool"})

    def in_form(self, form: str) -> bool:
        forms = self.spec.form
        return forms is None or form in ([forms] if isinstance(forms, str) else forms)


@dataclass
class Row:
    label: str
    available: Availability
    variables: dict[str, schema.FixedType]
    place: Place


@dataclass
class Form:
    label: str
    inputs: list[Slot]
    outputs: list[Slot]
    versions: tuple[int, ...]

    @property
    def slots(self) -> list[Slot]:
        return self.inputs + self.outputs

    @property
    def since(self) -> int:
        return max(slot.available.level for slot in self.slots)


@dataclass
class Signature:
    op_set: OpSet
    versions: tuple[int, ...]
    slots: dict[str, Slot]
    rows: list[Row]
    forms: list[Form]
    columns: list[Slot]  # The first slot of each column.

    def slot(self, name: str, place: Place) -> Slot:
        if name not in self.slots:
            raise unknown(place, "operand", name, self.slots)
        return self.slots[name]

    @property
    def attributes(self) -> list[Slot]:
        return [slot for slot in self.slots.values() if slot.attribute]

    def always_present(self, slot: Slot) -> bool:
        listed = all(any(other is slot for other in form.slots) for form in self.forms)
        return listed and not slot.spec.optional


def _choices(row: schema.TypeRow, variable: str, value: object) -> list[schema.FixedType]:
    fixed = value if isinstance(value, schema.FixedType) else None
    written = [fixed.type] if fixed else value if isinstance(value, list) else [value]
    if not written:
        raise SpecError(row.at(variable), f"'{variable}' has no type in this row")
    limits.check(len(written), limits.TYPE_ROWS, "type rows in an op", row.at(variable))
    known = {**TYPES["tensor"], **TYPES["scalar"]}
    names = [spelling.type_name(str(name)) for name in written]
    for name in names:
        if name not in known:
            raise unknown(row.at(variable), "type", name, known)
    scale, zero_point = (fixed.scale, fixed.zero_point) if fixed else (None, None)
    return [schema.FixedType(type=name, scale=scale, zero_point=zero_point) for name in names]


def _expand_row(row: schema.TypeRow) -> list[dict[str, schema.FixedType]]:
    variables = row.model_extra or {}
    limits.check(len(variables), limits.ENTRIES, "type variables in an op", row.at())
    choices = [_choices(row, variable, value) for variable, value in variables.items()]
    limits.check(math.prod(map(len, choices)), limits.TYPE_ROWS, "type rows in an op", row.at())
    return [dict(zip(variables, pick, strict=True)) for pick in itertools.product(*choices)]


def _label(variables: dict[str, schema.FixedType], earlier: list[Row], op_set: OpSet) -> str:
    """The first variable's type, then whatever differs from the first row that shares it."""
    if not variables:
        return "default"
    order = list(earlier[0].variables if earlier else variables)
    if not op_set.has_quantized_types:
        # There the variables are independent, so a part of them would not tell rows apart.
        return "-".join(variables[name].type for name in order)
    label = variables[order[0]].type
    twin = next((row for row in earlier if row.label == label), None)
    if twin is None:
        return label
    differing = [v.type for name, v in variables.items() if v.type != twin.variables[name].type]
    return "-".join([label, *differing])


def _rows(source: Source, versions: tuple[int, ...]) -> list[Row]:
    rows: list[Row] = []
    for row in (row for part in source.parts for row in part.types):
        available = availability(row, versions)
        # A fragment may list types that came after this op's last version.
        for variables in _expand_row(row) if available.versions else []:
            if rows and variables.keys() != rows[0].variables.keys():
                wanted = ", ".join(rows[0].variables)
                raise SpecError(row.at(), f"each type row must give the same variables: {wanted}")
            label = _label(variables, rows, source.op_set)
            twin = next((other for other in reversed(rows) if other.label == label), None)
            if twin and versions == UNVERSIONED:
                raise SpecError(row.at(), f"duplicate type row '{label}'")
            # A later version may list a row again, among many new ones.
            if twin and (both := joined(twin.available, available, versions)):
                twin.available = both
                continue
            rows.append(Row(label, available, variables, row.at()))
            limits.check(len(rows), limits.TYPE_ROWS, "type rows in an op", row.at())
    for version in versions:
        if not any(version in row.available.versions for row in rows):
            what = f"version {version} of the op" if version else "the op"
            raise SpecError(source.spec.at(), f"{what} has no type row", "add `types`")
    return rows


def _slot(operand: schema.Operand, role: str, signature: Signature) -> Slot:
    rows, op_set = signature.rows, signature.op_set
    given = {"tensor": operand.tensor, "scalar": operand.scalar, "list": operand.list_}
    given["subgraph"] = "subgraph" if operand.subgraph else None
    chosen = [(container, name) for container, name in given.items() if name]
    if len(chosen) != 1:
        keys = "`tensor`, `scalar`" + ", `list`" * (role == "attributes")
        raise SpecError(operand.at(), f"an operand needs one of {keys} and `subgraph`")
    container, variable = cast("Container", chosen[0][0]), chosen[0][1]
    available = required_availability(operand, signature.versions)
    slot = Slot(operand, role == "outputs", container, variable, available, role == "attributes")
    types = {name: t for name, t in TYPES[container].items() if op_set.has_type(t)}
    if slot.variable not in rows[0].variables:
        slot.variable = spelling.type_name(slot.variable, slot.container)
    own = schema.FixedType(type=slot.variable)
    for row in rows:
        fixed = row.variables.get(slot.variable, own)
        if fixed.type not in types:
            place = operand.at(slot.container)
            raise unknown(place, f"{slot.container} type", fixed.type, [*row.variables, *types])
        slot.uses.append(TypeUse(types[fixed.type], fixed.scale, fixed.zero_point))
    return slot


def _check_positional(slot: Slot, op_set: OpSet) -> None:
    kinds = ("tensor", "scalar", "subgraph") if op_set.has_positional_scalars else ("tensor",)
    if slot.container not in kinds:
        cause = f"in {op_set.name} only an attribute can be a {slot.container}"
        raise SpecError(slot.spec.at(), cause, "a tensor of rank 0 has `shape: []`")


def _check_parameters(first: str, signature: Signature, place: Place) -> None:
    """The comparison finds the second by its place, and does not see their defaults."""
    second = _SECOND_PARAMETERS[first]
    pair = list(signature.slots.values())[list(signature.slots).index(first) :][:2]
    if [slot.name for slot in pair] != [first, second] or not all(
        slot.attribute and slot.container == "scalar" and slot.spec.default in (None, default)
        for default, slot in enumerate(pair)
    ):
        cause = f"'{first}' must be a scalar attribute, and '{second}' the next"
        raise SpecError(place, cause, "their defaults can only be 0 and 1")


def _check_keys(slot: Slot, signature: Signature, forms: list[str]) -> None:
    operand = slot.spec
    keys, home = (_INPUT_ONLY, "an input") if slot.output else (_OUTPUT_ONLY, "an output")
    misplaced = dict.fromkeys(keys, home)
    if not slot.has_shape:
        misplaced |= dict.fromkeys(_TENSOR_ONLY, "a tensor")
    if slot.container not in ("scalar", "list"):
        misplaced |= dict.fromkeys(_SCALAR_ONLY, "a scalar")
    if slot.attribute:
        misplaced |= dict.fromkeys(_NOT_FOR_ATTRIBUTES, "an input")
    else:
        misplaced["called"] = "an attribute"
        _check_positional(slot, signature.op_set)
    if not slot.is_free_text and (slot.domains == {"text"}) != isinstance(operand.one_of, list):
        hint = "write `one_of: [first, second]` for a string, and `{first: 0}` for a number"
        raise SpecError(operand.at(), "a string, and only a string, lists its legal values", hint)
    for key, home in misplaced.items():
        if key in operand.model_fields_set:
            raise SpecError(operand.at_key(key), f"`{key}` belongs on {home}")
    for key in _NAMES_AN_OPERAND:
        if (name := getattr(operand, key)) is not None:
            signature.slot(name, operand.at(key))
    for name in operand.bias_of or []:
        signature.slot(name, operand.at("bias_of"))
    if operand.layout and signature.slots[operand.layout].domains != {"bool"}:
        raise SpecError(operand.at("layout"), "`layout` must name a boolean input")
    if (operand.compare == "distribution") != (operand.drawn_from is not None):
        raise SpecError(operand.at(), "`compare: distribution` and `drawn_from` go together")
    if operand.drawn_from in _SECOND_PARAMETERS:
        _check_parameters(operand.drawn_from, signature, operand.at("drawn_from"))
    for form in [operand.form] if isinstance(operand.form, str) else operand.form or []:
        if form not in forms:
            raise unknown(operand.at("form"), "form", form, forms)


def _cuts(slots: list[Slot]) -> list[tuple[list[str], list[Slot]]]:
    """Each legal length of a list, with the trailing operands that it reaches."""
    variadic = [slot for slot in slots if slot.spec.variadic]
    if len(variadic) > 1 or (variadic and any(slot.spec.trailing for slot in slots)):
        cause = "a list with a variadic operand can have no other variadic or trailing one"
        raise SpecError(variadic[-1].spec.at("variadic"), cause)
    ends = [index for index, slot in enumerate(slots) if slot.spec.trailing] + [len(slots)]
    return [([s.name for s in slots[:end] if s.spec.trailing], slots[:end]) for end in ends]


def _forms(signature: Signature, names: list[str], place: Place) -> list[Form]:
    forms: dict[tuple[str, ...], Form] = {}
    positional = [slot for slot in signature.slots.values() if not slot.attribute]
    for version, name in itertools.product(signature.versions, names or [""]):
        listed = [s for s in positional if s.in_form(name) and version in s.available.versions]
        for (more_in, inputs), (more_out, outputs) in itertools.product(
            _cuts([slot for slot in listed if not slot.output]),
            _cuts([slot for slot in listed if slot.output]),
        ):
            label = "+".join([name or "basic", *more_in, *more_out])
            key = (label, *(slot.name for slot in inputs + outputs))
            forms.setdefault(key, Form(label, inputs, outputs, ())).versions += (version,)
            limits.check(len(forms), limits.ENTRIES, "forms in an op", place)
    return list(forms.values())


def _check_forms_differ(signature: Signature, place: Place) -> None:
    seen: dict[object, str] = {}
    for form, row in itertools.product(signature.forms, range(len(signature.rows))):
        if not form.outputs:
            raise SpecError(place, f"the form '{form.label}' has no output", "add `outputs`")
        types = (
            form.versions[-1],
            len(form.inputs),
            *(slot.uses[row].type.c_name for slot in form.slots),
        )
        if seen.setdefault(types, form.label) != form.label:
            cause = f"the forms '{seen[types]}' and '{form.label}' have the same operand types"
            raise SpecError(place, cause, "forms are told apart by operand count and type")


def build_signature(source: Source, mistakes: Mistakes) -> Signature:
    versions = versions_of(source.spec)
    signature = Signature(source.op_set, versions, {}, _rows(source, versions), [], [])
    form_names = [name for part in source.parts for name in part.forms]
    with mistakes.required():
        for role in ("inputs", "attributes", "outputs"):
            for operand in getattr(source, role):
                with mistakes.recorded():
                    if operand.name in signature.slots:
                        raise SpecError(operand.at("name"), f"duplicate name '{operand.name}'")
                    signature.slots[operand.name] = _slot(operand, role, signature)
    columns: dict[tuple[str, str], int] = {}
    with mistakes.required():
        for slot in signature.slots.values():
            slot.column = columns.setdefault((slot.container, slot.variable), len(columns))
            if slot.column == len(signature.columns):
                signature.columns.append(slot)
            with mistakes.recorded():
                _check_keys(slot, signature, form_names)
    signature.forms = _forms(signature, form_names, source.spec.at())
    _check_forms_differ(signature, source.spec.at())
    return signature
