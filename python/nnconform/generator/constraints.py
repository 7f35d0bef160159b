"""What a spec demands of one operand's rank, shape and quantization."""

from dataclasses import dataclass, replace

from nnconform.generator.expression import Function, compile_expression, expression_text
from nnconform.generator.expression_types import INT, INTS, REAL, list_of
from nnconform.generator.mistakes import SpecError
from nnconform.generator.names import Names, pattern
from nnconform.generator.op_sets import OpSet
from nnconform.generator.signature import Slot

ALL_AXES = 2**32 - 1


@dataclass
class Constraints:
    min_rank: int = 0
    max_rank: int | None = None
    empty_axes: int = 0
    shape_text: str = ""
    shape: Function | None = None
    sized_by_kernel: bool = False
    scale: Function | None = None
    scale_says: str = ""
    zero_point: Function | None = None
    zero_point_says: str = ""


def _only_binds(slot: Slot, names: Names) -> bool:
    """Whether the shape is nothing but new symbols, which no operand of its rank can miss."""
    entries = [entry.lstrip("*") for entry in pattern(slot)]
    return (
        isinstance(slot.spec.shape, list)
        and not slot.output
        and not slot.spec.variadic
        and len(set(entries)) == len(entries)
        and all(e in names.symbols and names.symbols[e][0].slot is slot for e in entries)
    )


def _shape_function(slot: Slot, names: Names) -> Function:
    """For a variadic output it gives the shapes of all the members, end to end."""
    text, place = expression_text(slot.spec.shape), slot.spec.at("shape")
    if slot.output and slot.spec.variadic:
        one_each = compile_expression(text, place, names).type == list_of(INTS)
        if one_each:
            return compile_expression(f"flatten({text})", place, names, INTS)
        shared = compile_expression(text, place, names, INTS)
        members = f"expr::len(frame.operands(slot::{slot.name}))"
        return replace(shared, result=f"({shared.result} * {members})")
    return compile_expression(text, place, names, INTS)


def _add_shape(
    result: Constraints, slot: Slot, names: Names, may_be_empty: set[str], op_set: OpSet
) -> None:
    spec, entries = slot.spec, pattern(slot)
    fixed = [entry for entry in entries if not entry.startswith("*")]
    exact = isinstance(spec.shape, list) and len(fixed) == len(entries) >= op_set.lowest_rank
    result.min_rank = max(spec.min_rank or 0, len(fixed))
    result.max_rank = len(fixed) if exact else spec.max_rank
    if spec.max_rank is not None and spec.max_rank < op_set.lowest_rank:
        raise SpecError(spec.at("max_rank"), f"{op_set.name} has no tensors of rank 0")
    if exact and (spec.min_rank or spec.max_rank):
        raise SpecError(spec.at("shape"), "this shape fixes the rank", "drop the rank limits")
    if spec.layout and not (exact and (len(entries) == 4 or entries == ["4"])):
        raise SpecError(spec.at("layout"), "`layout` needs a shape of four extents, or [4]")

    always = spec.may_be_empty or slot.container == "list" or not op_set.zero_is_unknown
    if always or (entries and all(e.lstrip("*") in may_be_empty for e in entries)):
        result.empty_axes = ALL_AXES
    else:
        leading = entries[: next((i for i, e in enumerate(entries) if e[:1] == "*"), len(entries))]
        result.empty_axes = sum(1 << i for i, entry in enumerate(leading) if entry in may_be_empty)

    if spec.shape is not None:
        result.shape_text = expression_text(spec.shape)
        if not _only_binds(slot, names):
            result.shape = _shape_function(slot, names)
    if slot.output and slot.container == "tensor":
        if spec.shape is None and "other" not in slot.domains:
            raise SpecError(spec.at(), f"the output '{slot.name}' needs a `shape`")
        result.sized_by_kernel = spec.shape is None or any(
            names.depends_on_data(entry.lstrip("*")) for entry in entries
        )


def _add_quantization(result: Constraints, slot: Slot, names: Names) -> None:
    spec = slot.spec
    keys = [key for key in ("quantized_like", "bias_of", "scale") if getattr(spec, key) is not None]
    if len(keys) > 1:
        raise SpecError(spec.at_key(keys[1]), f"`{keys[0]}` already gives the scale")
    scale, zero_point = spec.scale, spec.zero_point
    result.scale_says = f"its scale is {expression_text(scale)}"
    result.zero_point_says = f"its zero point is {expression_text(zero_point)}"
    if spec.quantized_like:
        like = spec.quantized_like
        like += "" if names.operand(like) else "[0]"
        scale, zero_point = f"{like}.scale", f"{like}.zero_point"
        result.scale_says = result.zero_point_says = f"it is quantized like '{like}'"
    elif spec.bias_of:
        first, second = spec.bias_of
        scale = f"{first}.scale * {second}.scale"
        result.scale_says = f"its scale is that of '{first}' times that of '{second}'"
    if scale is not None:
        result.scale = compile_expression(scale, spec.at(keys[0]), names, REAL)
    if zero_point is not None:
        result.zero_point = compile_expression(zero_point, spec.at("zero_point"), names, INT)
    for use in slot.uses:
        if use.scale is not None:
            result.scale_says = f"as {use.type.c_name} its scale is {use.scale}"
        if use.zero_point is not None:
            result.zero_point_says = f"as {use.type.c_name} its zero point is {use.zero_point}"


def build_constraints(
    slot: Slot, names: Names, may_be_empty: set[str], op_set: OpSet
) -> Constraints:
    result = Constraints()
    _add_shape(result, slot, names, may_be_empty, op_set)
    _add_quantization(result, slot, names)
    return result
