"""How each operand and symbol is drawn when the spec does not say."""

from nnconform.generator.expression import expression_text
from nnconform.generator.expression_types import BOOL, INT
from nnconform.generator.mistakes import Place
from nnconform.generator.names import Names, element_type, pattern
from nnconform.generator.signature import Signature, Slot

# A target's expression, or None for data that the sampler fills in by itself.
Draws = dict[str, tuple[object, Place]]

_USUAL_RANK = 4


def _bounds(slot: Slot, spread: int) -> tuple[str, str]:
    spec = slot.spec
    low = spec.min if spec.min is not None else spec.above
    top = None if spec.max is None else f"({expression_text(spec.max)})"
    if low is None:
        return (f"{top} - {spread}", top) if top else ("0", str(spread))
    low = f"({expression_text(low)})"
    if spec.above is not None:
        low += " + 1" if element_type(slot) == INT else " + 0.25"
    return low, top or f"{low} + {spread}"


def _value(slot: Slot) -> str | None:
    spec = slot.spec
    if slot.is_free_text:
        return "[]"
    if slot.has_shape and spec.one_of:
        return (
            f"[pick_from({list(slot.one_of.values())}) for each_index in range({slot.name}.size)]"
        )
    if slot.has_shape:
        if element_type(slot) != INT or (spec.min is None and spec.max is None):
            return None
        return f"[pick({', '.join(_bounds(slot, 2))}) for each_index in range({slot.name}.size)]"
    if spec.one_of:
        return f"pick_from({list(slot.one_of.values())})"
    if element_type(slot) == BOOL:
        return "flip()"
    return f"{'pick' if element_type(slot) == INT else 'uniform'}({', '.join(_bounds(slot, 2))})"


def _free_extents(name: str, target: str, slot: Slot, lowest_rank: int) -> Draws:
    """The last axis is drawn first, so that its choice has one key at any rank."""
    fixed = max(len(pattern(slot)) - 1, 0)
    lowest = max((slot.spec.min_rank or lowest_rank) - fixed, 0)
    most = _USUAL_RANK + 1 if slot.spec.max_rank is None else slot.spec.max_rank
    highest = min(most, _USUAL_RANK + 1) - fixed
    extents = f"reversed([extent(1, 4) for each_axis in range({name}_rank)])"
    place = slot.spec.at()
    return {f"{name}_rank": (f"pick({lowest}, {highest})", place), target: (extents, place)}


def default_draws(signature: Signature, names: Names, given: Draws) -> Draws:
    inputs = [slot for slot in signature.slots.values() if not slot.output]
    lowest_rank = signature.op_set.lowest_rank
    # Layout flags come first, because an image's extents mean nothing without them.
    flags = {slot.spec.layout for slot in inputs}
    draws: Draws = {
        slot.name: (_value(slot), slot.spec.at()) for slot in inputs if slot.name in flags
    }
    for symbol, sites in names.symbols.items():
        if names.depends_on_data(symbol):
            continue
        if sites[0].stop is None:
            draws[symbol] = ("extent(1, 5)", sites[0].slot.spec.at())
        else:
            draws |= _free_extents(symbol, symbol, sites[0].slot, lowest_rank)
    for slot in signature.slots.values():
        name, place = slot.name, slot.spec.at()
        if slot.spec.variadic:
            draws[f"{name}.count"] = (f"pick({max(slot.spec.min_count, 1)}, 4)", place)
        if slot.output:
            continue
        if slot.optional:
            draws[f"{name}.present"] = ("flip()", place)
        if slot.container == "list" and name in given:
            pass  # It is as long as what is drawn for it.
        elif slot.spec.shape is not None:
            draws[f"{name}.shape"] = (slot.spec.shape, place)
        elif slot.container == "list":
            draws[f"{name}.shape"] = ("[extent(1, 4)]", place)
        elif slot.container == "tensor":
            draws |= _free_extents(name, f"{name}.shape", slot, lowest_rank)
        draws.setdefault(name, (_value(slot), place))
    draws |= given
    # A rank that nothing uses would look like a choice that matters.
    texts = " ".join(expression_text(text) for text, _ in draws.values())
    return {
        target: draw
        for target, draw in draws.items()
        if target in given or target in signature.slots or "_rank" not in target or target in texts
    }
