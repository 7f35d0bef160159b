"""The plain recurrent cells, and SVDF."""

from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .sequences import CLIPS, both_directions, cell_attributes, linked_inputs, swap_major
from .shared import activate


def _run(
    b: Builder, op: OperationView, sequence: Value, prefix: str = "", backward: bool = False
) -> list[Value]:
    """Each step's output and the last state, for the cell whose inputs' names have `prefix`."""
    activation = op.input("activation").as_activation()
    names = (prefix + name for name in ("weights", "recurrent_weights", "bias", "state"))
    weights, recurrent, bias, state = map(b.raw, op.operands(*names))
    if op.takes("aux_input") and op.has(f"{prefix}aux_weights"):
        weights = b.concat([weights, b.raw(op.input(f"{prefix}aux_weights"))], 1)
    units = op.input(f"{prefix}weights").extent(0)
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
    outputs, state = _run(b, op, b.raw(op.input("input")).unsqueeze(0))
    return [state, outputs.squeeze(0)]


def _unidirectional(b: Builder, op: OperationView) -> list[Value]:
    time_major = op.integer("time_major") == 1
    sequence = swap_major(b.raw(op.input("input")), time_major)
    outputs, state = _run(b, op, sequence)
    return [swap_major(outputs, time_major), state]


def _bidirectional(b: Builder, op: OperationView) -> list[Value]:
    time_major = op.flag("time_major")
    ahead, behind = linked_inputs(b, op, op.has("fw_aux_weights"), time_major)
    forward = _run(b, op, ahead, "fw_")
    backward = _run(b, op, behind, "bw_", backward=True)
    return both_directions(b, forward, backward, op.flag("merge_outputs"), time_major)


def _svdf(b: Builder, op: OperationView) -> list[Value]:
    batches = b.extent(op.input("input"), 0)
    filters, length = b.extent(op.input("time_weights"), 0), b.extent(op.input("time_weights"), 1)
    rank = b.integer(op.input("rank"))
    features = b.node(
        "Gemm", b.wide(op.input("input")), b.wide(op.input("feature_weights")), transB=1
    )
    older = b.wide(op.input("state")).reshape(batches, filters, length).slice(2, 0, -1)
    memory = b.concat([older, features.unsqueeze(2)], 2)
    terms = (memory * b.wide(op.input("time_weights"))).reshape(
        batches, filters // rank, rank * length
    )
    total = b.node("ReduceSum", terms, [2], keepdims=0)
    if op.has("bias"):
        total += b.wide(op.input("bias"))
    state = b.node("Pad", memory, [0, 1], None, [2]).slice(2, 1).reshape(batches, filters * length)
    return [state, activate(total, op.input("activation").as_activation())]


TRANSLATIONS: dict[str, Translation] = {
    "BIDIRECTIONAL_SEQUENCE_RNN": _bidirectional,
    "RNN": _rnn,
    "SVDF": _svdf,
    "UNIDIRECTIONAL_SEQUENCE_RNN": _unidirectional,
}
