"""Checks a spec, and gathers what the templates need of it."""

from dataclasses import dataclass
from pathlib import Path

from nnconform.generator import schema
from nnconform.generator.arguments import Arguments, build_arguments
from nnconform.generator.catalog import Listing
from nnconform.generator.checks import Check, build_checks
from nnconform.generator.constraints import Constraints, build_constraints
from nnconform.generator.cpp import check_name
from nnconform.generator.examples import Case, build_cases
from nnconform.generator.expression import Function, compile_expression
from nnconform.generator.expression_types import BOOL
from nnconform.generator.identity import check_identity, domain_of, listing_of
from nnconform.generator.loader import Loader, Source
from nnconform.generator.lone_symbols import check_symbols
from nnconform.generator.mistakes import Mistakes, SpecError, unknown
from nnconform.generator.names import Names
from nnconform.generator.oracle_key import find_oracle
from nnconform.generator.sampling import Sampling, build_sampling
from nnconform.generator.signature import Signature, Slot, build_signature
from nnconform.generator.spec_folder import SpecFile, SpecFolder, read_folder


@dataclass
class Operation:
    source: Source
    listing: Listing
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
        return self.listing.stem

    @property
    def domain(self) -> str:
        return domain_of(self.spec, self.source.op_set)

    @property
    def kernel_namespace(self) -> str:
        """ONNX has names, such as `add`, that NNAPI has too."""
        return "kernels::onnx" if self.listing.set_folder == "onnx" else "kernels"

    def path(self, *inner: str) -> str:
        return self.listing.path(*inner)

    def lines(self) -> dict[str, str]:
        """Where the op, each example's test and each check is written."""
        places = {"": self.spec.at()} | {case.test_name: case.place for case in self.cases}
        places |= {f"{self.spec.op}.{check.name}": check.place for check in self.checks}
        return {subject: f"{place.label}:{place.line}" for subject, place in places.items()}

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


def _check_groups(spec: schema.Spec, arguments: Arguments) -> None:
    """A group, and each name without its group's prefix, becomes a member of a C++ struct."""
    for index, group in enumerate(spec.groups):
        place = spec.at("groups", index)
        check_name(group, place)
        if any(argument.name == group for argument in arguments.fields):
            raise SpecError(place, f"duplicate name '{group}'")
        for member in arguments.groups[group]:
            check_name(member.name, place)


def _check_standard_names(spec: schema.Spec, signature: Signature) -> None:
    if spec.standard_names and spec.vendor:
        cause = "a pack's operation has no standard, so its inputs have no other names"
        raise SpecError(spec.at_key("standard_names"), cause)
    inputs = [name for name, slot in signature.slots.items() if slot.role == "input"]
    for standard, own in spec.standard_names.items():
        if own not in inputs:
            raise unknown(spec.at("standard_names", standard), "input", own, inputs)


def _build(source: Source, listing: Listing, mistakes: Mistakes) -> Operation:
    signature = build_signature(source, mistakes)
    limits = {name: Constraints() for name in signature.slots}
    levels = []
    cases: list[Case] = []
    with mistakes.required():
        with mistakes.recorded():
            cases = build_cases(source.spec, signature, mistakes)
        names = Names(source, signature, mistakes)
        may_be_empty = _may_be_empty(source, names)
        with mistakes.recorded():
            check_symbols(source, names, mistakes)
        with mistakes.recorded():
            find_oracle(source.spec, signature)
        for name, slot in signature.slots.items():
            with mistakes.recorded():
                limits[name] = build_constraints(slot, names, may_be_empty, source.op_set)
        checks = build_checks(source, signature, names, limits, mistakes)
        for level in (level for part in source.parts for level in part.levels):
            with mistakes.recorded():
                levels.append(
                    (level, compile_expression(level.when, level.at("when"), names, BOOL))
                )
    with mistakes.required():
        sampling = build_sampling(source, signature, names, mistakes)
    arguments = build_arguments(source.spec, signature, names)
    _check_groups(source.spec, arguments)
    _check_standard_names(source.spec, signature)
    return Operation(
        source, listing, signature, names, limits, checks, levels, cases, arguments, sampling
    )


def load_operation(
    file: SpecFile, folder: SpecFolder, loader: Loader, mistakes: Mistakes
) -> Operation:
    with mistakes.required():
        source = loader.load(file)
        with mistakes.recorded():
            check_identity(source, file, folder)
        return _build(source, listing_of(source, file, folder), mistakes)


def load_operations(root: Path, mistakes: Mistakes) -> list[Operation]:
    """Every spec in a folder, sorted by name. Incomplete if any mistake was recorded."""
    folder = read_folder(root, mistakes)
    loader = Loader(folder.fragments, mistakes)
    operations = []
    for file in folder.specs:
        with mistakes.recorded():
            operations.append(load_operation(file, folder, loader, mistakes))
    return sorted(operations, key=lambda operation: operation.spec.op)
