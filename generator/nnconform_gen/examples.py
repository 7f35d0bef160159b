"""Turns a spec's examples into cases, one for each type row that an example lists."""

from dataclasses import dataclass

from nnconform_gen import limits, schema, spelling
from nnconform_gen.example_case import CaseBuilder, Data
from nnconform_gen.example_graphs import Json
from nnconform_gen.located_yaml import size_of
from nnconform_gen.mistakes import Mistakes, Place, SpecError, unknown
from nnconform_gen.signature import Form, Signature


@dataclass
class Case:
    name: str
    example: schema.Example
    form: Form
    row: int
    place: Place
    graphs: list[Json]


def _choose_form(example: schema.Example, data: Data, signature: Signature) -> Form:
    forms = [form for form in signature.forms if example.form in (None, form.label)]
    if not forms:
        raise unknown(example.at("form"), "form", example.form, (f.label for f in signature.forms))

    def misfits(form: Form) -> list[str]:
        names = {slot.name for slot in form.slots}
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
    def __init__(self, op: str, signature: Signature, mistakes: Mistakes) -> None:
        self._op = op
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
            raise SpecError(example.at(), f"the example '{example.name}' has no outputs")
        size = sum(size_of(given.value) for given in data.values.values())
        self._size.charge(size + len(example.doc) + len(example.source), example.at())
        form = _choose_form(example, data, signature)
        builder = CaseBuilder(signature, data, row, self._size, self._mistakes)
        name = f"{self._op.lower()}/{example.name}/{self._labels[row]}"
        return Case(name, example, form, row, example.at(), builder.graphs(self._op, form))


def build_cases(spec: schema.Spec, signature: Signature, mistakes: Mistakes) -> list[Case]:
    if not spec.examples:
        raise SpecError(spec.at("examples"), f"{spec.op} has no example", "add one to `examples`")
    examples = _Examples(spec.op, signature, mistakes)
    for example in spec.examples:
        with mistakes.recorded():
            examples.add(example)
    return examples.cases
