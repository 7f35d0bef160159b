"""The typed arguments that a kernel receives."""

from dataclasses import dataclass, field

from nnconform_gen import schema
from nnconform_gen.expression_types import BOOL, INT, INTS, REAL
from nnconform_gen.names import Names
from nnconform_gen.signature import Signature, Slot


@dataclass
class Argument:
    name: str
    type: str
    value: str


@dataclass
class Arguments:
    fields: list[Argument] = field(default_factory=list)
    groups: dict[str, list[Argument]] = field(default_factory=dict)


def _operand_argument(slot: Slot, real: str) -> Argument:
    spec = slot.spec
    plural = "s" if spec.variadic else ""
    if slot.container == "subgraph":
        type_, getter = "Subgraph", "subgraph"
    elif spec.view == "bytes":
        type_, getter = (
            ("RawOutput", f"raw_output{plural}")
            if slot.output
            else ("RawInput", f"raw_input{plural}")
        )
    else:
        whole = slot.domains <= {"integer", "bool"} or (
            spec.view == "stored" and "float" not in slot.domains
        )
        element = "int32_t" if whole and not spec.bias_of else real
        role = "output" if slot.output else "input"
        type_, getter = f"{role.capitalize()}<{element}>", f"{role}{plural}<{element}>"
    type_ = f"std::vector<{type_}>" if spec.variadic else type_
    return Argument(slot.name, type_, f"call.{getter}(slot::{slot.name})")


def build_arguments(spec: schema.Spec, signature: Signature, names: Names) -> Arguments:
    real = "Real" if spec.heavy else "double"
    scalar = "Scalar<Real>" if spec.heavy else "double"
    plain_types = {INT: "Index", REAL: scalar, BOOL: "bool", INTS: "Extents"}
    # The executor deals with these, so no kernel should.
    hidden = {slot.spec.layout for slot in signature.slots.values()}
    hidden |= {slot.name for slot in signature.slots.values() if slot.spec.fused}

    result = Arguments(groups={group: [] for group in spec.groups})
    for name in dict.fromkeys([*signature.slots, *names.functions]):
        slot = signature.slots.get(name)
        if name in hidden or names.depends_on_data(name):
            continue
        if slot and (slot.container != "scalar" or slot.output):
            argument = _operand_argument(slot, real)
        elif slot and slot.domains > {"integer"}:
            # As an expression it would be a float32, which cannot hold every int32.
            argument = Argument(name, "double", f"call.input<double>(slot::{name})[0]")
        elif (code := names.value(name, spec.at())).type in plain_types:
            argument = Argument(name, plain_types[code.type], f"plain({code.text})")
        else:
            continue
        group, _, member = name.partition("_")
        if member and group in result.groups:
            result.groups[group].append(Argument(member, argument.type, argument.value))
        else:
            result.fields.append(argument)
    return result
