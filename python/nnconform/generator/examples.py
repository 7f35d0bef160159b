"""Turns a spec's examples into cases, one for each type row that an example lists."""

from dataclasses import dataclass

from nnconform.generator import limits, schema, spelling
from nnconform.generator.example_case import CaseBuilder, Data
from nnconform.generator.example_graphs import Json
from nnconform.generator.located_yaml import size_of
from nnconform.generator.mistakes import Mistakes, Place, SpecError, unknown
from nnconform.generator.signature import Form, Signature
from nnconform.generator.versions import Availability, required_availability


@dataclass
class Case:
    name: str
    example: schema.Example
    form: Form
    row: int
    place: Place
    graphs: list[Json]
    available: Availability

    @property
    def test_name(self) -> str:
        return self.name.partition("/")[2]


def _versions(example: schema.Example, data: Data, row: int, signature: Signature) -> Availability:
    """Where the example, its row, and every operand that it gives or must give, all are."""
    own = required_availability(example, signature.versions)
    versions = set(own.versions) & set(signature.rows[row].available.versions)
    for slot in signature.slots.values():
        if slot.name in data.values:
            versions &= set(slot.available.versions)
        elif slot.attribute and not slot.optional:
            versions -= set(slot.available.versions)
    if not versions:
        cause = f"no version has the row '{signature.rows[row].label}' with just these operands"
        raise SpecError(example.at(), cause, "check `since`, `until` and the required attributes")
    return Availability(tuple(sorted(versions)), own.level)


def _choose_form(example: schema.Example, data: Data, version: int, signature: Signature) -> Form:
    forms = [
        f for f in signature.forms if example.form in (None, f.label) and version in f.versions
    ]
    if not forms:
        raise unknown(example.at("form"), "form", example.form, (f.label for f in signature.forms))

    def misfits(form: Form) -> list[str]:
        names = {slot.name for slot in form.slots + signature.attributes}
        needed = [s for s in form.slots if not s.spec.optional and s.spec.min_count > 0]
        return [f"'{s.name}' is missing" for s in needed if s.name not in data.values] + [
            f"'{name}' does not belong" for name in data.values if name not in names
        ]

    closest = min(forms, key=lambda form: len(misfits(form)))
    if misfits(closest):
        cause = f"wrong operand count for the form '{closest.label}': {', '.join(misfits(closest))}"
        raise SpecError(example.at(), cause)
    return closest


class _Examples:
    def __init__(self, spec: schema.Spec, signature: Signature, mistakes: Mistakes) -> None:
        self._op = spec.op
        self._signature = signature
        self._mistakes = mistakes
        self._labels = [row.label for row in signature.rows]
        self._earlier: dict[str, Data] = {}
        self._count = limits.Budget(limits.CASES, "cases from an op's examples")
        self._size = limits.Budget(limits.CASE_CHARACTERS, "characters of data in an op's cases")
        self.cases: list[Case] = []

    def add(self, example: schema.Example) -> None:
        if example.name in self._earlier:
            raise SpecError(example.at("name"), f"duplicate example name '{example.name}'")
        if example.like and example.like not in self._earlier:
            raise unknown(example.at("like"), "earlier example", example.like, self._earlier)
        data = self._earlier[example.name] = self._earlier[example.like] if example.like else Data()
        self._earlier[example.name] = data.overlaid(example, self._signature)
        rows: set[int] = set()
        for index, entry in enumerate(example.types or self._labels[:1]):
            if self._count.exhausted or self._size.exhausted:
                return
            with self._mistakes.recorded():
                row = self._row(entry, example.at("types", index), rows)
                self.cases.append(self._case(example, entry, row))

    def _row(self, entry: str | schema.TypedData, place: Place, taken: set[int]) -> int:
        self._count.charge(1, place)
        label = spelling.row_label(entry if isinstance(entry, str) else entry.row)
        if label not in self._labels:
            raise unknown(place, "type row", label, self._labels)
        row = self._labels.index(label)
        if row in taken:
            raise SpecError(place, f"duplicate type row '{label}'")
        taken.add(row)
        return row

    def _case(self, example: schema.Example, entry: str | schema.TypedData, row: int) -> Case:
        signature, data = self._signature, self._earlier[example.name]
        if not isinstance(entry, str):
            data = data.overlaid(entry, signature)
        if not any(signature.slots[name].output for name in data.values):
            hint = "if the spec has an `oracle`, write `outputs: {}` and run `nnconform-gen fill`"
            raise SpecError(example.at(), f"the example '{example.name}' has no outputs", hint)
        size = sum(size_of(given.value) for given in data.values.values())
        self._size.charge(size + len(example.doc) + len(example.source), example.at())
        available = _versions(example, data, row, signature)
        form = _choose_form(example, data, available.versions[-1], signature)
        versions = tuple(version for version in available.versions if version in form.versions)
        builder = CaseBuilder(signature, data, row, self._size, self._mistakes)
        name = f"{self._op.lower()}/{example.name}/{self._labels[row]}"
        graphs = builder.graphs(form)
        available = Availability(versions, available.level)
        return Case(name, example, form, row, example.at(), graphs, available)


def build_cases(spec: schema.Spec, signature: Signature, mistakes: Mistakes) -> list[Case]:
    if not spec.examples:
        raise SpecError(spec.at("examples"), f"{spec.op} has no example", "add one to `examples`")
    examples = _Examples(spec, signature, mistakes)
    for example in spec.examples:
        with mistakes.recorded():
            examples.add(example)
    for version in signature.versions if not mistakes else ():
        if not any(version in case.available.versions for case in examples.cases):
            raise SpecError(spec.at("examples"), f"version {version} of {spec.op} has no example")
    return examples.cases
