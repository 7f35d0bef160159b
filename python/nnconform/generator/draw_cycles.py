"""Finds draws that wait for each other, so that no case could be drawn.

It follows only what a draw is sure to wait for. What depends on the values drawn is left to
`nnconform coverage`, which counts the draws that got stuck.
"""

import ast
from collections.abc import Iterable

from nnconform.generator.default_draws import Draws
from nnconform.generator.expression import expression_text
from nnconform.generator.loader import Source
from nnconform.generator.mistakes import SpecError
from nnconform.generator.names import Names, numbered
from nnconform.generator.signature import Signature

# The draw that gives each attribute of an operand, as an ending for the operand's name.
_GIVEN_BY = {
    "shape": ".shape",
    "rank": ".shape",
    "size": ".shape",
    "present": ".present",
    "peak": "",
    "real_values": "",
    "int_values": "",
}
# These can have an answer while some items of their lists are unknown.
_NEED_NO_ITEMS = {"len", "all", "any", "all_or_none", "common", "distinct", "broadcastable"}
_ONLY_PASS_ITEMS_ON = {"reversed", "zip", "rows", "replace", "flatten", "broadcast"}

# The names that lead to a draw which has not been made, ending with it. Empty if there is none.
_Wait = tuple[str, ...]


def _first(waits: Iterable[_Wait]) -> _Wait:
    """All are needed."""
    return next(filter(None, waits), ())


def _unless_one_is_free(*waits: _Wait) -> _Wait:
    return waits[0] if all(waits) else ()


def _parse(text: object) -> ast.expr:
    return ast.parse(expression_text(text), mode="eval").body


class _Order:
    def __init__(self, source: Source, signature: Signature, names: Names, draws: Draws) -> None:
        self._slots = signature.slots
        self._symbols = names.symbols
        self._lets = {name: _parse(t) for part in source.parts for name, t in part.let.items()}
        self._defaults = {
            name: _parse(numbered(slot.spec.default, slot))
            for name, slot in self._slots.items()
            if slot.spec.default is not None
        }
        self._draws = {
            target: _parse(numbered(text, self._slots[target]) if target in self._slots else text)
            for target, (text, _) in draws.items()
        }
        self._unmade: set[str] = set()
        self._given = ""
        self._known_waits: dict[tuple[str, bool], _Wait] = {}

    def stuck(self, given: str) -> dict[str, _Wait]:
        """What each draw that cannot be made waits for, in a case that has the operand `given`."""
        self._unmade, self._given = set(self._draws), given
        while True:
            self._known_waits.clear()
            waits = {target: self._of_draw(target) for target in self._unmade}
            if all(waits.values()):
                return waits
            self._unmade = {target for target, wait in waits.items() if wait}

    def _for(self, target: str) -> _Wait:
        return (target,) if target in self._unmade else ()

    def _of_draw(self, target: str) -> _Wait:
        own = self._of(self._draws[target], items=True)
        if target in self._symbols:
            shapes = (self._for(f"{site.slot.name}.shape") for site in self._symbols[target])
            return _unless_one_is_free(own, *shapes)
        name, _, aspect = target.partition(".")
        if name not in self._slots or aspect in ("present", "count"):
            return own
        before = [f"{name}.present"]
        if not aspect:
            before += [other for other in self._draws if other.startswith(f"{name}.")]
        return own or _first(map(self._for, before))

    def _of_name(self, name: str, *, items: bool) -> _Wait:
        if name in self._lets:
            if (name, items) not in self._known_waits:
                wait = self._of(self._lets[name], items=items)
                self._known_waits[name, items] = wait and (name, *wait)
            return self._known_waits[name, items]
        if name in self._slots and self._slots[name].spec.variadic:
            return ()
        if name in self._defaults and name != self._given:
            return self._for(name) and self._of(self._defaults[name], items=items) and (name,)
        if name in self._slots and self._slots[name].has_shape and not items:
            return self._for(f"{name}.shape")
        return self._for(name)

    def _of(self, node: ast.AST, *, items: bool) -> _Wait:
        """Without `items`, a list needs only its length."""
        match node:
            case ast.Name(id=name):
                return self._of_name(name, items=items)
            case ast.Attribute(value=ast.Name(id=name), attr=attribute) if name in self._slots:
                return self._for(name + _GIVEN_BY[attribute]) if attribute in _GIVEN_BY else ()
            case ast.IfExp(test=test, body=body, orelse=other):
                either = (self._of(branch, items=items) for branch in (body, other))
                decision = self._of(test, items=True) if items else ()
                return decision or _unless_one_is_free(*either)
            case ast.BoolOp(values=values):
                return _unless_one_is_free(*(self._of(value, items=True) for value in values))
            case ast.List(elts=elements) if not items:
                starred = (each for each in elements if isinstance(each, ast.Starred))
                return _first(self._of(each, items=False) for each in starred)
            case ast.ListComp() | ast.GeneratorExp():
                over = self._of(node.generators[0].iter, items=False)
                return over or (self._of(node.elt, items=True) if items else ())
            case ast.Subscript(value=whole, slice=index):
                is_operand = isinstance(whole, ast.Name) and whole.id in self._slots
                return self._of(whole, items=items and is_operand) or self._of(index, items=True)
            case ast.Call(func=ast.Name(id=helper), args=arguments):
                items = items if helper in _ONLY_PASS_ITEMS_ON else helper not in _NEED_NO_ITEMS
                waits = (self._of(argument, items=items) for argument in arguments)
                return () if helper in ("common", "matches") else _first(waits)
            case ast.Compare():
                items = False
        return _first(self._of(child, items=items) for child in ast.iter_child_nodes(node))


def _refuse(waits: dict[str, _Wait], start: str, draws: Draws, written: Draws) -> SpecError:
    trail = [start]
    while (following := waits[trail[-1]][-1]) not in trail:
        trail.append(following)
    cycle = trail[trail.index(following) :]
    # The author can only mend a draw that is written down.
    first = next((index for index, target in enumerate(cycle) if target in written), 0)
    cycle = cycle[first:] + cycle[:first]
    path = " -> ".join([cycle[0], *(name for target in cycle for name in waits[target])])
    hint = "draw what they share under a new name, and give both from that"
    if any(f"{target}.shape" in cycle for target in cycle):
        hint = f"an operand's values are drawn after its shape; {hint}"
    return SpecError(draws[cycle[0]][1], f"the draw '{cycle[0]}' depends on itself: {path}", hint)


def check_draw_order(
    source: Source, signature: Signature, names: Names, draws: Draws, written: Draws
) -> None:
    """The draws must have compiled. `written` are those that the spec itself gives."""
    order = _Order(source, signature, names, draws)
    if waits := order.stuck(given=""):
        raise _refuse(waits, next(target for target in draws if target in waits), draws, written)
    # A default hides a cycle only in the cases that lack the operand.
    for name, slot in signature.slots.items():
        may_be_given = draws.get(f"{name}.present", (True,))[0] is not False
        if slot.spec.default is not None and may_be_given and (waits := order.stuck(name)):
            raise _refuse(waits, name, draws, written)
