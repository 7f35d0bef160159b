"""The floating-point LSTMs."""

from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .lstm_cell import Cell, read_cell, run
from .sequences import both_directions, linked_inputs, swap_major
from .shared import zeros


def _cell(
    b: Builder, op: OperationView, first: int, options: int, norms: int, aux: int | None = None
) -> Cell:
    cell = read_cell(b, op, lambda position: b.raw(op.input(position)), first, norms, aux)
    cell.activation = op.input(options).as_activation()
    cell.cell_clip = op.input(options + 1).as_float()
    cell.projection_clip = op.input(options + 2).as_float()
    return cell


def _states(b: Builder, op: OperationView, first: int) -> list[Value]:
    return [b.raw(operand) for operand in op.inputs[first : first + 2]]


def _lstm(b: Builder, op: OperationView) -> list[Value]:
    cell = _cell(b, op, first=1, options=20, norms=23)
    outputs, state, memory = run(b, cell, [b.raw(op.input(0)).unsqueeze(0), *_states(b, op, 18)])
    scratch = zeros(b, b.node("Shape", memory) * b.vector([1, 4 if cell.input else 3]), memory)
    return [scratch, state, memory, outputs.squeeze(0)]


def _unidirectional(b: Builder, op: OperationView) -> list[Value]:
    time_major = op.flag(23)
    sequence = swap_major(b.raw(op.input(0)), time_major)
    cell = _cell(b, op, first=1, options=20, norms=24)
    outputs, *states = run(b, cell, [sequence, *_states(b, op, 18)])
    return [swap_major(outputs, time_major), *states]


def _bidirectional(b: Builder, op: OperationView) -> list[Value]:
    time_major = op.flag(52)
    ahead, behind = linked_inputs(b, op, 39, op.has(41), time_major)
    cell = _cell(b, op, first=1, options=48, norms=53, aux=40)
    forward = run(b, cell, [ahead, *_states(b, op, 35)])
    cell = _cell(b, op, first=18, options=48, norms=57, aux=44)
    backward = run(b, cell, [behind, *_states(b, op, 37)], backward=True)
    return both_directions(b, forward, backward, op.flag(51), time_major)


TRANSLATIONS: dict[str, Translation] = {
    "BIDIRECTIONAL_SEQUENCE_LSTM": _bidirectional,
    "LSTM": _lstm,
    "UNIDIRECTIONAL_SEQUENCE_LSTM": _unidirectional,
}
