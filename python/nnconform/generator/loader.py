"""Reads a spec, checks it against the schema, and brings in its fragments."""

from dataclasses import dataclass, field

from nnconform.generator import limits, schema, spelling
from nnconform.generator.fragments import Substitution
from nnconform.generator.located_yaml import Map
from nnconform.generator.mistakes import Mistakes, Place, SpecError, unknown
from nnconform.generator.op_sets import NNAPI, OP_SETS, OpSet
from nnconform.generator.schema_errors import check_format, validate
from nnconform.generator.spec_folder import SpecFile
from nnconform.generator.yaml_reader import parse_yaml

_Operands = dict[str, list[schema.Operand]]
_ROLES = ("inputs", "attributes", "outputs")


@dataclass
class Source:
    """A spec with everything that it includes. `parts` ends with the spec itself."""

    spec: schema.Spec
    op_set: OpSet
    parts: list[schema.Part] = field(default_factory=list)
    inputs: list[schema.Operand] = field(default_factory=list)
    attributes: list[schema.Operand] = field(default_factory=list)
    outputs: list[schema.Operand] = field(default_factory=list)


def _check_counts(source: Source) -> None:
    parts = source.parts
    samples = [part.sample for part in parts if part.sample]
    counts = {
        "operands": len(source.inputs) + len(source.attributes) + len(source.outputs),
        "forms": sum(len(part.forms) for part in parts),
        "`let` names": sum(len(part.let) for part in parts),
        "rules": sum(len(part.rules) + len(part.own_limits) for part in parts),
        "levels": sum(len(part.levels) for part in parts),
        "unsettled conditions": sum(len(part.unsettled) for part in parts),
        "disputed conditions": sum(len(part.disputed) for part in parts),
        "draws": sum(len(sample.draw) for sample in samples),
        "sample requirements": sum(len(sample.require) for sample in samples),
        "examples": len(source.spec.examples),
    }
    for what, count in counts.items():
        limits.check(count, limits.ENTRIES, f"{what} in an op", source.spec.at())


class Loader:
    def __init__(self, fragments: dict[str, SpecFile], mistakes: Mistakes) -> None:
        self._fragments = fragments
        self._mistakes = mistakes
        self._nodes: dict[str, Map] = {}
        self._unparameterized: dict[str, schema.Fragment] = {}

    def load(self, file: SpecFile) -> Source:
        node = self._parse(file)
        spec = validate(schema.Spec, node, self._mistakes)
        source = Source(spec, OP_SETS.get(spec.opset or file.set_folder, NNAPI))
        if source.op_set.has_codes or spec.vendor:
            spec.op = spelling.op_name(spec.op)
        self._uses = limits.Budget(limits.FRAGMENT_USES, "uses of fragments in an op")
        self._size = limits.Budget(limits.EXPANDED_CHARACTERS, "characters of fragments in an op")
        source.inputs, source.attributes, source.outputs = self._gather(spec, source, ()).values()
        _check_counts(source)
        return source

    def _parse(self, file: SpecFile) -> Map:
        node = parse_yaml(file, self._mistakes)
        check_format(node)
        return node

    def _gather(self, part: schema.Part, source: Source, within: tuple[str, ...]) -> _Operands:
        """Adds `part` and its fragments to `source`, and returns their operands."""
        operands: _Operands = {role: [] for role in _ROLES}

        def bring_in(entry: str | schema.Use, place: Place) -> None:
            name = entry if isinstance(entry, str) else entry.use
            if name in within:
                raise SpecError(place, f"the fragment '{name}' includes itself")
            limits.check(len(within) + 1, limits.FRAGMENT_DEPTH, "nested fragments", place)
            self._uses.charge(1, place)
            more = self._gather(self._fragment(name, entry, place), source, (*within, name))
            for role in _ROLES:
                operands[role] += more[role]

        for index, included in enumerate(part.include):
            bring_in(included, part.at("include", index))
        for role in _ROLES:
            for entry in getattr(part, role):
                if isinstance(entry, schema.Use):
                    bring_in(entry, entry.at("use"))
                else:
                    operands[role].append(entry)
        source.parts.append(part)
        return operands

    def _fragment(self, name: str, entry: str | schema.Use, place: Place) -> schema.Fragment:
        if name not in self._fragments:
            raise unknown(place, "fragment", name, self._fragments)
        if name not in self._nodes:
            self._nodes[name] = self._parse(self._fragments[name])
        node = self._nodes[name]
        self._size.charge(node.size, place)
        values = dict(node["params"]) if isinstance(node.get("params"), Map) else {}
        if isinstance(entry, schema.Use):
            for key, value in entry.arguments.items():
                if key not in values:
                    raise unknown(entry.at_key("with", key), "parameter", key, values)
                values[key] = value
        if name in self._unparameterized:
            return self._unparameterized[name]
        filled = Substitution(values, self._size).apply(node, node.place)
        fragment = validate(schema.Fragment, filled, self._mistakes)
        if not values:
            self._unparameterized[name] = fragment
        return fragment
