"""The plain recurrent cells, and SVDF."""

from nnconform.engines.common import Activation, OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .sequences import CLIPS, both_directions, cell_attributes, linked_inputs, swap_major
from .shared import activate


def _run(
    b: Builder,
    op: OperationView,
    sequence: Value,
    first: int,
    activation: Activation,
    aux_weights: int | None = None,
    backward: bool = False,
) -> list[Value]:
    """Each step's output and the last state, for the cell whose weights are input `first`."""
    weights, recurrent, bias, state = map(b.raw, op.inputs[first : first + 4])
    if aux_weights is not None and op.has(aux_weights):
        weights = b.concat([weights, b.raw(op.input(aux_weights))], 1)
    units = op.input(first).extent(0)
    biases = b.node("Pad", bias, [0, units])  # ONNX has a second one, for the state.
    outputs, last = b.multiple(
        "RNN",
        sequence,
        *(each.unsqueeze(0) for each in (weights, recurrent, biases)),
        None,
        state.unsqueeze(0),
        results=[sequence.dtype] * 2,
        clip=CLIPS.get(activation),
        **cell_attributes([activation], units, backward),
    )
    return [outputs.squeeze(1), last.squeeze(0)]


def _rnn(b: Builder, op: OperationView) -> list[Value]:
    outputs, state = _run(b, op, b.raw(op.input(0)).unsqueeze(0), 1, op.input(5).as_activation())
    return [state, outputs.squeeze(0)]


def _unidirectional(b: Builder, op: OperationView) -> list[Value]:
    time_major = op.input(6).as_int() == 1
    sequence = swap_major(b.raw(op.input(0)), time_major)
    outputs, state = _run(b, op, sequence, 1, op.input(5).as_activation())
    return [swap_major(outputs, time_major), state]


def _bidirectional(b: Builder, op: OperationView) -> list[Value]:
    activation, time_major = op.input(12).as_activation(), op.flag(13)
    ahead, behind = linked_inputs(b, op, 9, op.has(10), time_major)
    forward = _run(b, op, ahead, 1, activation, aux_weights=10)
    backward = _run(b, op, behind, 5, activation, aux_weights=11, backward=True)
    return both_directions(b, forward, backward, op.flag(14), time_major)


def _svdf(b: Builder, op: OperationView) -> list[Value]:
    batches = b.extent(op.input(0), 0)
    filters, length = b.extent(op.input(2), 0), b.extent(op.input(2), 1)
    rank = b.integer(op.input(5))
    features = b.node("Gemm", b.wide(op.input(0)), b.wide(op.input(1)), transB=1)
    older = b.wide(op.input(4)).reshape(batches, filters, length).slice(2, 0, -1)
    memory = b.concat([older, features.unsqueeze(2)], 2)
    terms = (memory * b.wide(op.input(2))).reshape(batches, filters // rank, rank * length)
    total = b.node("ReduceSum", terms, [2], keepdims=0)
    if op.has(3):
        total += b.wide(op.input(3))
    state = b.node("Pad", memory, [0, 1], None, [2]).slice(2, 1).reshape(batches, filters * length)
    return [state, activate(total, op.input(6).as_activation())]


TRANSLATIONS: dict[str, Translation] = {
    "BIDIRECTIONAL_SEQUENCE_RNN": _bidirectional,
    "RNN": _rnn,
    "SVDF": _svdf,
    "UNIDIRECTIONAL_SEQUENCE_RNN": _unidirectional,
}
