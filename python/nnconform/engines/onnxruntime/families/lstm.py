"""The floating-point LSTMs."""

from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .lstm_cell import read_cell, run
from .sequences import both_directions, linked_inputs, swap_major
from .shared import zeros


def _states(b: Builder, op: OperationView, prefix: str = "") -> list[Value]:
    return [b.raw(state) for state in op.operands(f"{prefix}output_state", f"{prefix}cell_state")]


def _lstm(b: Builder, op: OperationView) -> list[Value]:
    cell = read_cell(b, op)
    outputs, state, memory = run(b, cell, [b.raw(op.input("input")).unsqueeze(0), *_states(b, op)])
    scratch = zeros(b, b.node("Shape", memory) * b.vector([1, 4 if cell.input else 3]), memory)
    return [scratch, state, memory, outputs.squeeze(0)]


def _unidirectional(b: Builder, op: OperationView) -> list[Value]:
    time_major = op.flag("time_major")
    sequence = swap_major(b.raw(op.input("input")), time_major)
    outputs, *states = run(b, read_cell(b, op), [sequence, *_states(b, op)])
    return [swap_major(outputs, time_major), *states]


def _bidirectional(b: Builder, op: OperationView) -> list[Value]:
    time_major = op.flag("time_major")
    ahead, behind = linked_inputs(b, op, op.has("fw_aux_to_forget"), time_major)
    forward = run(b, read_cell(b, op, "fw_"), [ahead, *_states(b, op, "fw_")])
    backward = run(b, read_cell(b, op, "bw_"), [behind, *_states(b, op, "bw_")], backward=True)
    return both_directions(b, forward, backward, op.flag("merge_outputs"), time_major)


TRANSLATIONS: dict[str, Translation] = {
    "BIDIRECTIONAL_SEQUENCE_LSTM": _bidirectional,
    "LSTM": _lstm,
    "UNIDIRECTIONAL_SEQUENCE_LSTM": _unidirectional,
}
