"""Builds the graphs of one case from an example's data in one type row."""

import math
from dataclasses import dataclass, field

from nnconform.element_types import OperandType
from nnconform.generator import limits, schema, spelling
from nnconform.generator.example_data import (
    Literal,
    Located,
    Quantization,
    check_quantization,
    read_extents,
    read_literal,
    stored_values,
)
from nnconform.generator.example_graphs import Json, add_graph, declaration
from nnconform.generator.located_yaml import Map, Seq
from nnconform.generator.mistakes import Mistakes, Place, SpecError, unknown
from nnconform.generator.names import pattern
from nnconform.generator.operand_types import ANY, TYPES
from nnconform.generator.schema_errors import validate
from nnconform.generator.signature import Form, Signature, Slot


@dataclass
class Data:
    """What an example gives, after `like` and a type row's own data have been laid over it."""

    values: dict[str, Located] = field(default_factory=dict)
    quantization: dict[str, list[schema.Quantization]] = field(default_factory=dict)
    captures: list[Located] = field(default_factory=list)

    def overlaid(self, layer: schema.ExampleData, signature: Signature) -> "Data":
        result = Data(dict(self.values), dict(self.quantization), self.captures)
        if layer.captures is not None:
            written = layer.written("captures")
            result.captures = list(map(Located, written, written.places))
        sides = {"input": layer.inputs, "attribute": layer.attributes, "output": layer.outputs}
        for side, given in sides.items():
            names = [name for name, slot in signature.slots.items() if slot.role == side]
            for name, value in given.items():
                if name not in names:
                    raise unknown(layer.at_key(f"{side}s", name), side, name, names)
                result.values[name] = Located(value, layer.at(f"{side}s", name))
                if value is None:
                    del result.values[name]
        for name, each in layer.quantization.items():
            signature.slot(name, layer.at_key("quantization", name))
            result.quantization[name] = each if isinstance(each, list) else [each]
        return result


class CaseBuilder:
    def __init__(
        self, signature: Signature, data: Data, row: int, size: limits.Budget, mistakes: Mistakes
    ) -> None:
        self._size = size
        self._signature = signature
        self._op_set = signature.op_set
        self._data = data
        self._row = row
        self._mistakes = mistakes
        self._symbols: dict[str, tuple[int, str]] = {}  # Each one's extent, and where it is from.
        self._graphs: list[Json] = [{}]  # The main graph comes first, and is made last.

    def graphs(self, form: Form) -> list[Json]:
        operands: list[Json] = []
        operation: Json = {"inputs": [], "outputs": []}

        def add(more: list[Json]) -> list[int]:
            operands.extend(more)
            return list(range(len(operands) - len(more), len(operands)))

        with self._mistakes.required():
            for slot in form.slots:
                with self._mistakes.recorded():
                    operation[f"{slot.role}s"] += add(self._named_operands(slot))
            for slot in self._signature.attributes:
                if slot.name in self._data.values:
                    with self._mistakes.recorded():
                        named = operation.setdefault("attributes", {})
                        named[slot.spec.called or slot.name] = add(self._named_operands(slot))[0]
            if self._data.captures:
                operation["captures"] = add(list(map(self._captured, self._data.captures)))
        self._graphs[0] = {"operands": operands, "operations": [operation]}
        return self._graphs

    def _named_operands(self, slot: Slot) -> list[Json]:
        operands = [operand | {"name": slot.name} for operand in self._operands(slot)]
        for name, code in slot.one_of.items():
            if operands and operands[0].get("data") == [code]:
                operands[0]["means"] = name
        return operands

    def _operands(self, slot: Slot) -> list[Json]:
        given = self._data.values.get(slot.name)
        if given is None:
            return [] if slot.spec.variadic else [self._omitted(slot)]
        if slot.container == "subgraph":
            if not isinstance(given.value, Map):
                raise SpecError(given.place, f"wrong type: '{slot.name}' takes a graph")
            graph = validate(schema.Graph, given.value, self._mistakes)
            return [add_graph(graph, self._graphs, self._op_set)]
        if not slot.spec.variadic:
            return [self._operand(slot, given, 0)]
        if not isinstance(given.value, Seq) or len(given.value) < slot.spec.min_count:
            cause = f"wrong operand count: '{slot.name}' is a list of {slot.spec.min_count} or more"
            raise SpecError(given.place, cause)
        limits.check(len(given.value), limits.ENTRIES, "operands in a variadic run", given.place)
        members = map(Located, given.value, given.value.places)
        return [self._operand(slot, member, index) for index, member in enumerate(members)]

    def _omitted(self, slot: Slot) -> Json:
        type_ = slot.uses[self._row].type
        shape = [-1] * max(len(pattern(slot)), 1) if slot.container == "tensor" else []
        operand = declaration(self._op_set, type_, shape) | {"lifetime": "omitted"}
        return operand | ({"scale": 1} if type_.scaled else {})

    def _captured(self, given: Located) -> Json:
        type_, literal = self._type("a captured value", ANY, given), read_literal(given)
        data = stored_values(literal, type_, Quantization(), rounded=False)
        return declaration(self._op_set, type_, literal.shape) | {"lifetime": "input", "data": data}

    def _type(self, what: str, type_: OperandType, given: Located) -> OperandType:
        stated = given.value.get("type") if isinstance(given.value, Map) else None
        if isinstance(stated, str):
            stated = spelling.type_name(stated)
        if type_ is not ANY:
            if stated not in (None, type_.name):
                cause = f"wrong type: {what} is {type_.name} in this row, not {stated}"
                raise SpecError(given.value.places["type"], cause)
            return type_
        names = [n for n, t in TYPES["tensor"].items() if t is not ANY and self._op_set.has_type(t)]
        if stated not in names:
            raise unknown(given.place, f"`type` of {what}:", stated, names)
        return TYPES["tensor"][stated]

    def _quantization(self, slot: Slot, type_: OperandType, member: int, at: Place) -> Quantization:
        use = slot.uses[self._row]
        stated = self._data.quantization.get(slot.name)
        if stated:
            one = stated[min(member, len(stated) - 1)]
            result = Quantization(one.scale or 0, one.zero_point, one.scales or [], one.dim)
            check_quantization(result, type_, one.at())
            return result
        if use.scale is not None:
            return Quantization(use.scale, use.zero_point or 0)
        like = self._signature.slots.get(slot.spec.quantized_like or "")
        if type_.quantized and like and like is not slot and not like.spec.quantized_like:
            return self._quantization(like, type_, 0, at)
        if type_.quantized:
            hint = f"add `quantization: {{{slot.name}: {{scale: ...}}}}` to this type row"
            raise SpecError(at, f"'{slot.name}' is {type_.name} here, and has no scale", hint)
        return Quantization()

    def _real_unit(self, slot: Slot, own: Quantization, at: Place) -> Quantization:
        """A bias is written in real numbers, whose unit follows from two other operands."""
        if not slot.spec.bias_of or slot.uses[self._row].type.domain != "integer":
            return own
        factors = (self._signature.slots[name] for name in slot.spec.bias_of)
        first, second = (self._quantization(s, s.uses[self._row].type, 0, at) for s in factors)
        scale = own.scale or first.scale * second.scale
        return Quantization(scale, scales=[first.scale * each for each in second.scales])

    def _check_extents(self, slot: Slot, literal: Literal) -> None:
        """Holds an input to the plain numbers and symbols of its shape."""
        entries, extents = pattern(slot), literal.shape
        if not entries or any(entry.startswith("*") for entry in entries):
            return
        if len(extents) != len(entries):
            cause = f"'{slot.name}' has rank {len(extents)}, must have {len(entries)}"
            raise SpecError(literal.place, f"wrong shape: {cause}")
        flag = self._data.values.get(slot.spec.layout or "")
        if flag and flag.value and len(extents) == 4:
            extents = [extents[0], extents[2], extents[3], extents[1]]
        for entry, extent in zip(entries, extents, strict=True):
            if entry.isascii() and entry.isdigit() and len(entry) < 20:
                wanted, reason = int(entry), f"an extent of {extent}, which must be {entry}"
            elif entry.isidentifier():
                wanted, owner = self._symbols.setdefault(entry, (extent, slot.name))
                reason = f"{entry} = {extent}, but '{owner}' has {entry} = {wanted}"
            else:
                continue
            if extent != wanted:
                size = "short" if extent < wanted else "long"
                raise SpecError(literal.place, f"data too {size}: '{slot.name}' has {reason}")

    def _operand(self, slot: Slot, given: Located, member: int) -> Json:
        names, is_text = slot.one_of, slot.domains == {"text"}
        if names and not is_text and isinstance(given.value, str):
            if (name := spelling.value_name(given.value, names)) not in names:
                raise unknown(given.place, f"value of '{slot.name}':", given.value, names)
            given = Located(names[name], given.place)
        literal = read_literal(given)
        for element in literal.elements or [] if is_text and names else []:
            if element.value not in slot.one_of:
                raise unknown(element.place, f"value of '{slot.name}':", element.value, names)
        may_have_rank_0 = slot.container == "tensor" and not self._op_set.zero_is_unknown
        if bool(literal.shape) != slot.has_shape and not may_have_rank_0:
            wanted = "a list" if slot.has_shape else "a single value"
            cause = f"wrong type: '{slot.name}' is a {slot.container}, so it takes {wanted}"
            raise SpecError(given.place, cause)
        if not slot.output:
            self._check_extents(slot, literal)
        type_ = self._type(f"'{slot.name}'", slot.uses[self._row].type, given)
        own = self._quantization(slot, type_, member, given.place)
        unit = self._real_unit(slot, own, given.place)
        self._size.charge(len(own.scales) + len(unit.scales), given.place)
        operand = self._declaration(slot, type_, literal, given) | _quantization_keys(own, unit)
        ignored = slot.output and isinstance(given.value, Map) and given.value.get("ignored")
        if ignored or slot.spec.compare == "unspecified":
            return operand | {"ignored": True}
        if slot.spec.compare == "distribution" and literal.elements is None:
            # The draws are judged against their distribution, so these only fill the shape.
            self._size.charge(2 * math.prod(literal.shape), given.place)
            return operand | {"data": [0] * math.prod(literal.shape)}
        if literal.elements is None and math.prod(literal.shape) > 0:
            raise SpecError(given.place, f"data too short: '{slot.name}' has none")
        return operand | {"data": stored_values(literal, type_, unit, rounded=slot.output)}

    def _declaration(
        self, slot: Slot, type_: OperandType, literal: Literal, given: Located
    ) -> Json:
        operand = declaration(self._op_set, type_, literal.shape)
        constant = slot.container == "scalar" or slot.spec.constant
        if isinstance(given.value, Map) and "declared" in given.value:
            declared = read_extents(given.value, "declared", lowest=-1)
            operand = declaration(self._op_set, type_, declared) | {"actual_shape": literal.shape}
            constant = False
        if 0 in literal.shape and self._op_set.zero_is_unknown:
            constant = False
        lifetime = (
            "output" if slot.output else "constant" if constant or slot.attribute else "input"
        )
        return operand | {"lifetime": lifetime}


def _quantization_keys(own: Quantization, unit: Quantization) -> Json:
    keys: Json = {"scale": unit.scale, "zero_point": own.zero_point}
    if own.scales:
        keys["channel_quant"] = {"dim": own.dim, "scales": own.scales}
    return {key: value for key, value in keys.items() if value}
