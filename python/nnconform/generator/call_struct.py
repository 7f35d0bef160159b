"""The struct that a user's own kernel receives: operands as they are stored, and plain values."""

from collections.abc import Iterable
from dataclasses import dataclass

from nnconform.element_types import Element
from nnconform.generator import cpp, schema
from nnconform.generator.arguments import is_beyond_float32
from nnconform.generator.expression import expression_text
from nnconform.generator.expression_types import BOOL, INT, INTS, REAL, REALS
from nnconform.generator.names import Names
from nnconform.generator.operand_types import ANY
from nnconform.generator.operation import Operation
from nnconform.generator.signature import Signature, Slot

_VALUE_TYPES = {
    INT: "int64_t",
    REAL: "float",
    BOOL: "bool",
    INTS: "std::vector<int64_t>",
    REALS: "std::vector<float>",
}
_MOST_ROWS_LISTED = 8


@dataclass
class Member:
    name: str
    type: str
    value: str
    doc: str


@dataclass
class Parameter:
    """A template parameter, for the tensors whose element is the same in every type row."""

    slots: list[Slot]
    default: str = ""

    @property
    def name(self) -> str:
        return f"{cpp.camel_case(self.slots[0].name)}Type"

    @property
    def elements(self) -> list[str]:
        return _elements(self.slots[0])


@dataclass
class CallStruct:
    parameters: list[Parameter]
    operands: list[Member]
    derived: list[Member]

    @property
    def types_in_words(self) -> list[str]:
        rows = list(dict.fromkeys(zip(*(each.elements for each in self.parameters), strict=True)))
        if len(rows) <= _MOST_ROWS_LISTED:
            return [f"Types: {_listed(f'<{_listed(row)}>' for row in rows)}"] if rows else []
        return [f"{each.name}: {_listed(dict.fromkeys(each.elements))}" for each in self.parameters]


def _listed(items: Iterable[str]) -> str:
    return ", ".join(items)


def _standard_type(element: Element) -> str:
    if element.kind in ("signed", "unsigned") and element.bits >= 8:
        return f"{element.name}_t"
    return {"float32": "float", "float64": "double", "bool": "bool"}.get(element.name, "")


def _elements(slot: Slot) -> list[str]:
    """One for each type row: its C++ type, if the language has one."""
    return [
        "any" if use.type is ANY else _standard_type(use.type.element) or use.type.element.name
        for use in slot.uses
    ]


def _is_tensor(slot: Slot) -> bool:
    return slot.container == "tensor" or slot.output


def _parameters(signature: Signature) -> list[Parameter]:
    by_elements: dict[tuple[str, ...], Parameter] = {}
    for slot in filter(_is_tensor, signature.slots.values()):
        elements = _elements(slot)
        if len(set(elements)) > 1 or not _standard_type(slot.uses[0].type.element):
            key = (*elements, slot.name if "any" in elements else "")
            by_elements.setdefault(key, Parameter([])).slots.append(slot)
    parameters = list(by_elements.values())
    # The defaults complete the first row in which the first parameter is float.
    for other in parameters[1:]:
        first = parameters[0]
        row = first.elements.index("float") if "float" in first.elements else 0
        own = _standard_type(other.slots[0].uses[row].type.element)
        other.default = own if own and other.elements[row] != first.elements[row] else first.name
    return parameters


def _tensor(slot: Slot, signature: Signature, parameters: list[Parameter]) -> tuple[str, str]:
    named = (each.name for each in parameters if any(other is slot for other in each.slots))
    element = ("" if slot.output else "const ") + next(named, _elements(slot)[0])
    type_, getter = f"TensorView<{element}>", "tensor"
    if slot.spec.variadic:
        type_, getter = f"std::vector<{type_}>", "tensors"
    elif slot.optional or not (slot.attribute or signature.always_present(slot)):
        type_, getter = f"std::optional<{type_}>", "optional_tensor"
    return type_, f"reader.{getter}<{element}>(slot::{slot.name})"


def _value(name: str, slot: Slot | None, names: Names, spec: schema.Spec) -> tuple[str, str] | None:
    if slot and slot.container == "scalar" and is_beyond_float32(slot):
        return "double", f"reader.number(slot::{name})"
    code = names.value(name, spec.at())
    if slot and slot.domains == {"text"} and not slot.is_free_text:
        type_ = "std::vector<std::string_view>" if slot.has_shape else "std::string_view"
        return type_, f"reader.text(slot::{name}, {code.text})"
    if code.type not in _VALUE_TYPES:
        return None
    return _VALUE_TYPES[code.type], f"CallReader::value({code.text})"


def _operand_doc(slot: Slot) -> str:
    shape = slot.spec.shape
    facts = [f"[{_listed(map(str, shape))}]" if isinstance(shape, list) else "", slot.spec.doc]
    if isinstance(slot.spec.one_of, dict):
        facts.append(f"({_listed(f'{code}: {name}' for name, code in slot.one_of.items())})")
    if slot.spec.layout:
        facts.append(f"It is stored as NCHW if `{slot.spec.layout}` is set.")
    return " ".join(filter(None, facts))


def call_struct(op: Operation) -> CallStruct | None:
    """None for an op that runs subgraphs, which no single function can."""
    signature, names = op.signature, op.names
    if any(slot.container == "subgraph" for slot in signature.slots.values()):
        return None
    result = CallStruct(_parameters(signature), [], [])
    for name, slot in signature.slots.items():
        is_tensor = _is_tensor(slot)
        typed = _tensor(slot, signature, result.parameters) if is_tensor else None
        if typed := typed or _value(name, slot, names, op.spec):
            result.operands.append(Member(name, *typed, _operand_doc(slot)))
    formulas = {name: text for part in op.source.parts for name, text in part.let.items()}
    for name in sorted(names.functions.keys() - signature.slots.keys()):
        if not names.depends_on_data(name) and (typed := _value(name, None, names, op.spec)):
            doc = expression_text(formulas[name]) if name in formulas else ""
            result.derived.append(Member(name, *typed, doc))
    return result
