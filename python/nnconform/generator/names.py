"""The names that an operation's expressions can use: operands, shape symbols and `let`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from nnconform.generator import limits
from nnconform.generator.cpp import check_name
from nnconform.generator.expression import Function, compile_expression
from nnconform.generator.expression_types import (
    BOOL,
    INT,
    INTS,
    OPERAND,
    OPERANDS,
    REAL,
    Code,
    Type,
    list_of,
)
from nnconform.generator.loader import Source
from nnconform.generator.mistakes import AlreadyReportedError, Mistakes, Place, SpecError, unknown
from nnconform.generator.signature import Signature, Slot

NESTED_DEFINITIONS = "names in a chain, each defined by a later one"
_SYMBOL = re.compile(r"\*?[A-Z]\w*")


@dataclass(frozen=True)
class Site:
    """Where a shape symbol stands in an operand's shape."""

    slot: Slot
    start: int  # From the end if negative.
    stop: int | None = None  # Of a rest symbol, counted from the end.

    @property
    def code(self) -> str:
        extents = f"frame.extents(slot::{self.slot.name})"
        if self.stop is None:
            return f"expr::at({extents}, Int({self.start}))"
        return f"expr::slice({extents}, Int({self.start}), Int({self.stop or 'INT64_MAX'}))"


def pattern(slot: Slot) -> list[str]:
    shape = slot.spec.shape
    return [str(entry).strip() for entry in shape] if isinstance(shape, list) else []


def element_type(slot: Slot) -> Type:
    if slot.domains in ({"integer"}, {"text"}):
        return INT
    return BOOL if slot.domains == {"bool"} else REAL


def numbered(value: object, slot: Slot) -> object:
    """The value with numbers in place of the names of a string's `one_of`."""
    if isinstance(value, list):
        return [numbered(item, slot) for item in value]
    is_name = isinstance(value, str) and slot.domains == {"text"}
    return slot.one_of.get(str(value), value) if is_name else value


class Names:
    may_choose = False

    def __init__(self, source: Source, signature: Signature, mistakes: Mistakes) -> None:
        self._signature = signature
        self._pending: dict[str, Callable[[], Function]] = {}
        self._started: list[str] = []
        self._broken: set[str] = set()
        self.symbols: dict[str, list[Site]] = {}
        self.functions: dict[str, Function] = {}  # Each after those that it calls.

        if source.spec.versions:
            self._pending["version"] = partial(Function, {}, "frame.version()", INT, ())
        for slot in signature.slots.values():
            with mistakes.recorded():
                check_name(slot.name, slot.spec.at("name"))
                if slot.name in self._pending:
                    raise SpecError(slot.spec.at("name"), f"duplicate name '{slot.name}'")
            if slot.spec.default is not None:
                self._pending[slot.name] = partial(self._with_default, slot)
        for part in source.parts:
            for name, text in part.let.items():
                with mistakes.recorded():
                    check_name(name, part.at_key("let", name))
                    if self.defines(name):
                        raise SpecError(part.at_key("let", name), f"duplicate name '{name}'")
                    place = part.at("let", name)
                    self._pending[name] = partial(compile_expression, text, place, self)
        self._find_symbols(mistakes)
        for name in self._pending:
            with mistakes.recorded():
                self._function(name, source.spec.at())

    def defines(self, name: str) -> bool:
        return name in self._signature.slots or name in self._pending

    def operand(self, name: str) -> Code | None:
        slot = self._signature.slots.get(name)
        if slot is None or slot.spec.variadic:
            return None
        return Code(f"frame.operand(slot::{name})", OPERAND)

    def value(self, name: str, place: Place) -> Code:
        if not self.defines(name):
            raise unknown(place, "name", name, [*self._signature.slots, *self._pending])
        slot = self._signature.slots.get(name)
        if slot and name not in self._pending:
            return self._listed_value(slot, place)
        function = self._function(name, place)
        named_values = slot.one_of if slot else {}
        return Code(f"let_{name}(frame)", function.type, function.reads, named_values)

    def depends_on_data(self, symbol: str) -> bool:
        """Whether only outputs have this symbol, so that the kernel decides it."""
        return symbol in self.symbols and self.symbols[symbol][0].slot.output

    def _listed_value(self, slot: Slot, place: Place) -> Code:
        name = slot.name
        if slot.spec.variadic:
            reads = (f"{name}.count", f"{name}.shape")
            return Code(f"frame.operands(slot::{name})", OPERANDS, reads)
        operand = f"frame.operand(slot::{name})"
        if slot.container == "subgraph" or "other" in slot.domains:
            return Code(operand, OPERAND, (f"{name}.graph",))
        if slot.output:
            hint = f"use an attribute, such as `{name}.scale`"
            raise SpecError(place, f"the values of the output '{name}' are not known", hint)
        type_, is_text = element_type(slot), slot.domains == {"text"}
        if slot.is_free_text:
            return Code(f"frame.choices(slot::{name})", INTS, (name,))
        if slot.container == "scalar":
            value = f"frame.choice(slot::{name})" if is_text else f"expr::{type_}_value({operand})"
            return Code(value, type_, (name,), slot.one_of)
        values = f"frame.choices(slot::{name})" if is_text else f"expr::{type_}_values({operand})"
        return Code(values, list_of(type_), (name, f"{name}.shape"), slot.one_of)

    def _function(self, name: str, place: Place) -> Function:
        if name in self._broken:
            raise AlreadyReportedError
        if name not in self.functions:
            if name in self._started:
                cycle = " -> ".join([*self._started[self._started.index(name) :], name])
                raise SpecError(place, f"'{name}' depends on itself: {cycle}")
            limits.check(len(self._started), limits.DEFINITION_DEPTH, NESTED_DEFINITIONS, place)
            self._started.append(name)
            try:
                self.functions[name] = self._pending[name]()
            except (SpecError, AlreadyReportedError):
                self._broken.add(name)
                raise
            finally:
                self._started.pop()
        return self.functions[name]

    def _with_default(self, slot: Slot) -> Function:
        place = slot.spec.at("default")
        listed = self._listed_value(slot, place)
        default = compile_expression(numbered(slot.spec.default, slot), place, self, listed.type)
        present = f"frame.operand(slot::{slot.name}).present"
        result = f"expr::choose({present}, {listed.text}, {default.result})"
        return Function(default.fetches, result, listed.type, listed.reads + default.reads)

    def _find_symbols(self, mistakes: Mistakes) -> None:
        # An operand that is always there binds first, so that a mismatch is blamed on the other.
        def order(slot: Slot) -> tuple[bool, bool]:
            return slot.output, not self._signature.always_present(slot)

        for slot in sorted(self._signature.slots.values(), key=order):
            with mistakes.recorded():
                self._add_sites(slot)
        for variable, (name, sites) in enumerate(self.symbols.items()):
            self._pending[name] = partial(_symbol_function, sites, variable)

    def _add_sites(self, slot: Slot) -> None:
        entries = pattern(slot)
        stars = [index for index, entry in enumerate(entries) if entry.startswith("*")]
        if len(stars) > 1:
            return
        for index, entry in enumerate(entries):
            name = entry.lstrip("*")
            if not _SYMBOL.fullmatch(entry) or self.defines(name):
                continue
            place = slot.spec.at("shape", index)
            check_name(name, place)
            if index in stars:
                site = Site(slot, index, index + 1 - len(entries))
            else:
                site = Site(slot, index - len(entries) if stars and index > stars[0] else index)
            sites = self.symbols.setdefault(name, [])
            if sites and (sites[0].stop is None) != (site.stop is None):
                raise SpecError(place, f"'{name}' is one extent in one shape and a list in another")
            if not sites or sites[0].slot.output == slot.output:
                sites.append(site)


def _symbol_function(sites: list[Site], variable: int) -> Function:
    type_ = INT if sites[0].stop is None else INTS
    sources = [*(site.code for site in sites), f"frame.drawn<{type_.cpp}>({variable})"]
    result = "expr::first_known(" + ",".join(f"\n      {source}" for source in sources) + ")"
    return Function({}, result, type_, (f"{sites[0].slot.name}.shape",))
