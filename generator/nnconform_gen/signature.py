"""An operation's operands, type rows and forms."""

import itertools
import math
from dataclasses import dataclass, field
from typing import cast

from nnconform_gen import limits, schema, spelling
from nnconform_gen.loader import Source
from nnconform_gen.mistakes import Mistakes, Place, SpecError, unknown
from nnconform_gen.operand_types import TYPES, Container, OperandType

_INPUT_ONLY = ("optional", "default", "constant", "min", "above", "max", "one_of", "fused")
_OUTPUT_ONLY = ("compare", "unordered_within", "counted_by", "drawn_from")
_TENSOR_ONLY = ("shape", "min_rank", "max_rank", "layout", "quantized_like", "scale", "bias_of")
_SCALAR_ONLY = ("default", "one_of", "fused")
_NAMES_AN_OPERAND = ("layout", "quantized_like", "unordered_within", "counted_by", "drawn_from")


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
    column: int = 0
    uses: list[TypeUse] = field(default_factory=list)  # One a type row.

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def domains(self) -> set[str]:
        return {use.type.domain for use in self.uses}

    def in_form(self, form: str) -> bool:
        forms = self.spec.form
        return forms is None or form in ([forms] if isinstance(forms, str) else forms)


@dataclass
class Row:
    label: str
    since: int
    variables: dict[str, schema.FixedType]
    place: Place


@dataclass
class Form:
    label: str
    inputs: list[Slot]
    outputs: list[Slot]

    @property
    def slots(self) -> list[Slot]:
        return self.inputs + self.outputs

    @property
    def since(self) -> int:
        return max(slot.spec.since for slot in self.slots)


@dataclass
class Signature:
    slots: dict[str, Slot]
    rows: list[Row]
    forms: list[Form]
    columns: list[Slot]  # The first slot of each column.

    def slot(self, name: str, place: Place) -> Slot:
        if name not in self.slots:
            raise unknown(place, "operand", name, self.slots)
        return self.slots[name]

    def always_present(self, slot: Slot) -> bool:
        listed = all(any(other is slot for other in form.slots) for form in self.forms)
        return listed and not slot.spec.optional


def _choices(row: schema.TypeRow, variable: str, value: object) -> list[schema.FixedType]:
    fixed = value if isinstance(value, schema.FixedType) else None
    written = [fixed.type] if fixed else value if isinstance(value, list) else [value]
    if not written:
        raise SpecError(row.at(variable), f"'{variable}' has no type in this row")
    limits.check(len(written), limits.ENTRIES, "type rows in an op", row.at(variable))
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
    limits.check(math.prod(map(len, choices)), limits.ENTRIES, "type rows in an op", row.at())
    return [dict(zip(variables, pick, strict=True)) for pick in itertools.product(*choices)]


def _label(variables: dict[str, schema.FixedType], earlier: list[Row]) -> str:
    """The first variable's type, then whatever differs from the first row that shares it."""
    if not variables:
        return "default"
    first = next(iter(earlier[0].variables if earlier else variables))
    label = variables[first].type
    twin = next((row for row in earlier if row.label == label), None)
    if twin is None:
        return label
    differing = [v.type for name, v in variables.items() if v.type != twin.variables[name].type]
    return "-".join([label, *differing])


def _rows(source: Source) -> list[Row]:
    rows: list[Row] = []
    for row in (row for part in source.parts for row in part.types):
        for variables in _expand_row(row):
            if rows and variables.keys() != rows[0].variables.keys():
                wanted = ", ".join(rows[0].variables)
                raise SpecError(row.at(), f"each type row must give the same variables: {wanted}")
            label = _label(variables, rows)
            if any(label == other.label for other in rows):
                raise SpecError(row.at(), f"duplicate type row '{label}'")
            rows.append(Row(label, row.since, variables, row.at()))
            limits.check(len(rows), limits.ENTRIES, "type rows in an op", row.at())
    if not rows:
        raise SpecError(source.spec.at(), "the op has no type row", "add `types`")
    return rows


def _slot(operand: schema.Operand, output: bool, rows: list[Row]) -> Slot:
    given = {"tensor": operand.tensor, "scalar": operand.scalar}
    given["subgraph"] = "subgraph" if operand.subgraph else None
    chosen = [(container, name) for container, name in given.items() if name]
    if len(chosen) != 1:
        raise SpecError(operand.at(), "an operand needs one of `tensor`, `scalar` and `subgraph`")
    slot = Slot(operand, output, cast("Container", chosen[0][0]), chosen[0][1])
    types = TYPES[slot.container]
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


def _check_keys(slot: Slot, signature: Signature, forms: list[str]) -> None:
    operand = slot.spec
    keys, home = (_INPUT_ONLY, "an input") if slot.output else (_OUTPUT_ONLY, "an output")
    misplaced = dict.fromkeys(keys, home)
    if slot.container != "tensor":
        misplaced |= dict.fromkeys(_TENSOR_ONLY, "a tensor")
    if slot.container != "scalar":
        misplaced |= dict.fromkeys(_SCALAR_ONLY, "a scalar")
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


def _forms(slots: list[Slot], names: list[str], place: Place) -> list[Form]:
    forms = []
    for name in names or [""]:
        listed = [slot for slot in slots if slot.in_form(name)]
        for (more_in, inputs), (more_out, outputs) in itertools.product(
            _cuts([slot for slot in listed if not slot.output]),
            _cuts([slot for slot in listed if slot.output]),
        ):
            label = "+".join([name or "basic", *more_in, *more_out])
            forms.append(Form(label, inputs, outputs))
            limits.check(len(forms), limits.ENTRIES, "forms in an op", place)
    return forms


def _check_forms_differ(signature: Signature, place: Place) -> None:
    seen: dict[object, str] = {}
    for form, row in itertools.product(signature.forms, range(len(signature.rows))):
        if not form.outputs:
            raise SpecError(place, f"the form '{form.label}' has no output", "add `outputs`")
        types = (len(form.inputs), *(slot.uses[row].type.nnapi for slot in form.slots))
        if seen.setdefault(types, form.label) != form.label:
            cause = f"the forms '{seen[types]}' and '{form.label}' have the same operand types"
            raise SpecError(place, cause, "forms are told apart by operand count and type")


def build_signature(source: Source, mistakes: Mistakes) -> Signature:
    signature = Signature({}, _rows(source), [], [])
    form_names = [name for part in source.parts for name in part.forms]
    with mistakes.required():
        for operands, output in ((source.inputs, False), (source.outputs, True)):
            for operand in operands:
                with mistakes.recorded():
                    if operand.name in signature.slots:
                        raise SpecError(operand.at("name"), f"duplicate name '{operand.name}'")
                    signature.slots[operand.name] = _slot(operand, output, signature.rows)
    columns: dict[tuple[str, str], int] = {}
    with mistakes.required():
        for slot in signature.slots.values():
            slot.column = columns.setdefault((slot.container, slot.variable), len(columns))
            if slot.column == len(signature.columns):
                signature.columns.append(slot)
            with mistakes.recorded():
                _check_keys(slot, signature, form_names)
    signature.forms = _forms(list(signature.slots.values()), form_names, source.spec.at())
    _check_forms_differ(signature, source.spec.at())
    return signature
