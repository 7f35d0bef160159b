"""The typed arguments that a kernel receives."""

from dataclasses import dataclass, field, replace

from nnconform.generator import schema
from nnconform.generator.expression_types import BOOL, INT, INTS, REAL, Code
from nnconform.generator.names import Names
from nnconform.generator.signature import Signature, Slot

STORED = "kernels::Stored"


@dataclass
class Argument:
    name: str
    type: str
    value: str
    # A tensor as it is stored, for the fast kernel of an op that is not heavy.
    stored: "Argument | None" = None


@dataclass
class Arguments:
    # What `Real` can stand for besides double. The kernel is a template if there is any.
    in_float: bool
    in_wide: bool
    fields: list[Argument] = field(default_factory=list)
    groups: dict[str, list[Argument]] = field(default_factory=dict)

    @property
    def templated(self) -> bool:
        return self.in_float or self.in_wide


def _element(slot: Slot, real: str) -> str:
    spec = slot.spec
    whole = slot.domains <= {"integer", "bool"} or (
        spec.view == "stored" and "float" not in slot.domains
    )
    if not whole or spec.bias_of or slot.may_be_wide:
        return real
    return "int32_t" if all(use.type.highest < 2**31 for use in slot.uses) else "int64_t"


def _operand_argument(slot: Slot, element: str) -> Argument:
    spec = slot.spec
    plural = "s" if spec.variadic else ""
    if slot.container == "subgraph":
        type_, getter = "Subgraph", "subgraph"
    elif spec.view == "bytes" and element != STORED:
        type_, getter = (
            ("RawOutput", f"raw_output{plural}")
            if slot.output
            else ("RawInput", f"raw_input{plural}")
        )
    else:
        role = "output" if slot.output else "input"
        type_, getter = f"{role.capitalize()}<{element}>", f"{role}{plural}<{element}>"
    type_ = f"std::vector<{type_}>" if spec.variadic else type_
    return Argument(slot.name, type_, f"call.{getter}(slot::{slot.name})")


def _text_or_list(slot: Slot, code: Code) -> Argument:
    if slot.domains != {"text"} or slot.is_free_text:
        type_ = "Extents" if code.type == INTS else "std::vector<double>"
        return Argument(slot.name, type_, f"plain({code.text})")
    type_ = "std::vector<std::string_view>" if slot.has_shape else "std::string_view"
    return Argument(slot.name, type_, f"call.text(slot::{slot.name}, {code.text})")


def is_beyond_float32(slot: Slot) -> bool:
    """As an expression the scalar would be a float32, which cannot hold all its values."""
    return slot.domains > {"integer"} or any(use.type.name == "float64" for use in slot.uses)


def build_arguments(spec: schema.Spec, signature: Signature, names: Names) -> Arguments:
    in_wide = any(slot.may_be_wide for slot in signature.slots.values())
    result = Arguments(spec.heavy, in_wide, groups={group: [] for group in spec.groups})
    real = "Real" if result.templated else "double"
    scalar = "Scalar<Real>" if spec.heavy else "double"
    plain_types = {INT: "Index", REAL: scalar, BOOL: "bool", INTS: "Extents"}
    # The executor deals with these, so no kernel should.
    hidden = {slot.spec.layout for slot in signature.slots.values()}
    hidden |= {slot.name for slot in signature.slots.values() if slot.spec.fused}

    for name in dict.fromkeys([*signature.slots, *names.functions]):
        slot = signature.slots.get(name)
        if name in hidden or names.depends_on_data(name):
            continue
        if slot and (slot.container not in ("scalar", "list") or slot.output):
            argument = _operand_argument(slot, _element(slot, real))
            argument.stored = _operand_argument(slot, STORED)
        elif slot and (slot.container == "list" or slot.domains == {"text"}):
            argument = _text_or_list(slot, names.value(name, spec.at()))
        elif slot and is_beyond_float32(slot):
            argument = Argument(name, "double", f"call.input<double>(slot::{name})[0]")
        elif (code := names.value(name, spec.at())).type in plain_types:
            argument = Argument(name, plain_types[code.type], f"plain({code.text})")
        else:
            continue
        group, _, member = name.partition("_")
        if member and group in result.groups:
            result.groups[group].append(replace(argument, name=member))
        else:
            result.fields.append(argument)
    return result
