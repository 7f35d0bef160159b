"""Checks every spec in a folder, and gathers what the templates need of each."""

from dataclasses import dataclass
from pathlib import Path

from nnconform_gen import schema
from nnconform_gen.arguments import Arguments, build_arguments
from nnconform_gen.checks import Check, build_checks
from nnconform_gen.constraints import Constraints, build_constraints
from nnconform_gen.examples import Case, build_cases
from nnconform_gen.expression import Function, compile_expression
from nnconform_gen.expression_types import BOOL
from nnconform_gen.loader import Loader, Source
from nnconform_gen.mistakes import Mistakes, SpecError, unknown
from nnconform_gen.names import Names
from nnconform_gen.sampling import Sampling, build_sampling
from nnconform_gen.signature import Signature, Slot, build_signature


@dataclass
class Operation:
    source: Source
    family: str
    signature: Signature
    names: Names
    limits: dict[str, Constraints]
    checks: list[Check]
    levels: list[tuple[schema.LevelCondition, Function]]
    cases: list[Case]
    arguments: Arguments
    sampling: Sampling

    @property
    def spec(self) -> schema.Spec:
        return self.source.spec

    @property
    def stem(self) -> str:
        return self.spec.op.lower()

    def constrained(self, slot: Slot) -> bool:
        return any(slot.name in check.reads for check in self.checks)

    def comparison(self, slot: Slot) -> str:
        """Integers and booleans always compare exactly, unless the spec relaxes that."""
        return slot.spec.compare or (
            "exact" if slot.domains <= {"integer", "bool"} else "tolerance"
        )


def _may_be_empty(source: Source, names: Names) -> set[str]:
    for part in source.parts:
        for index, symbol in enumerate(part.may_be_empty):
            if symbol not in names.symbols:
                raise unknown(part.at("may_be_empty", index), "shape symbol", symbol, names.symbols)
    return {symbol for part in source.parts for symbol in part.may_be_empty}


def _build(source: Source, family: str, mistakes: Mistakes) -> Operation:
    signature = build_signature(source, mistakes)
    limits = {name: Constraints() for name in signature.slots}
    levels = []
    cases: list[Case] = []
    with mistakes.required():
        with mistakes.recorded():
            cases = build_cases(source.spec, signature, mistakes)
        names = Names(source, signature, mistakes)
        may_be_empty = _may_be_empty(source, names)
        for name, slot in signature.slots.items():
            with mistakes.recorded():
                limits[name] = build_constraints(slot, names, may_be_empty)
        checks = build_checks(source, signature, names, limits, mistakes)
        for level in (level for part in source.parts for level in part.levels):
            with mistakes.recorded():
                levels.append(
                    (level, compile_expression(level.when, level.at("when"), names, BOOL))
                )
    with mistakes.required():
        sampling = build_sampling(source, signature, names, mistakes)
    arguments = build_arguments(source.spec, signature, names)
    return Operation(
        source, family, signature, names, limits, checks, levels, cases, arguments, sampling
    )


def _check_identity(spec: schema.Spec, path: Path, root: Path, earlier: list[schema.Spec]) -> None:
    for other in earlier:
        for key in ("op", "code"):
            if getattr(spec, key) == getattr(other, key):
                cause = f"duplicate {key} {getattr(spec, key)}"
                raise SpecError(spec.at(key), cause, f"it is also at {other.at(key)}")
    # The build finds an op's kernel and generated files by this name.
    family = path.parent.name
    if path != root / family / f"{spec.op.lower()}.yaml" or not family.isidentifier():
        cause = f"the spec of {spec.op} must be <family>/{spec.op.lower()}.yaml"
        raise SpecError(spec.at("op"), cause, "a family is a folder named like `pooling`")


def load_operations(root: Path, mistakes: Mistakes) -> list[Operation]:
    """Sorted by name. Incomplete if any mistake was recorded."""
    loader = Loader(root, mistakes)
    specs: list[schema.Spec] = []
    operations = []
    for path in loader.spec_paths():
        with mistakes.recorded():
            source = loader.load(path)
            with mistakes.recorded():
                _check_identity(source.spec, path, root, specs)
            specs.append(source.spec)
            operations.append(_build(source, path.parent.name, mistakes))
    return sorted(operations, key=lambda operation: operation.spec.op)
