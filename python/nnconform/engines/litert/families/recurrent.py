"""Recurrent operations that run in one direction."""

from dataclasses import replace

import numpy as np
from ai_edge_litert.schema_py_generated import LSTMKernelType

from nnconform.engines.common import Activation

from ..net import INT32, Element, Net, Tensor
from ..node import Node, Table
from ..state import LSTM_CELL, RNN_CELL, emit_stateful, read_activation, read_clips

_INT16 = np.dtype(np.int16)
# As the specs of the quantized LSTMs name them, in the order of LiteRT's operator.
_GATES = ("ingate", "forget", "candidate", "outgate")
_QUANTIZED_CELL = (
    *(f"{gate}_{part}" for part in ("weights", "recurrent_weights") for gate in _GATES),
    *("ingate_peephole", "forget_peephole", "outgate_peephole"),
    *(f"{gate}_bias" for gate in _GATES),
    *("projection_weights", "projection_bias", "state", "cell"),
    *(f"{gate}_norm_weights" for gate in _GATES),
)


def _rnn(net: Net, op: Node) -> list[Tensor]:
    output, state = emit_stateful(
        net, "RNN", op.tensors("input", *RNN_CELL), [4], **read_activation(op)
    )
    return [state, output]


def _sequence_rnn(net: Net, op: Node) -> list[Tensor]:
    time_major = op.integer("time_major") == 1
    return emit_stateful(
        net,
        op.name,
        op.tensors("input", *RNN_CELL),
        [4],
        timeMajor=time_major,
        **read_activation(op),
    )


def _lstm(net: Net, op: Node) -> list[Tensor]:
    inputs = op.optionals(["input", *LSTM_CELL])
    output, state, cell = emit_stateful(
        net, "LSTM", inputs, [18, 19], **read_activation(op), **read_clips(op)
    )
    gates = 4 if op.has("input_to_input") else 3
    scratch = net.concatenate([cell] * gates, 1)  # Only its shape is defined.
    return [scratch, state, cell, output]


def _sequence_lstm(net: Net, op: Node) -> list[Tensor]:
    options = {"timeMajor": op.flag("time_major"), **read_activation(op), **read_clips(op)}
    return emit_stateful(net, op.name, op.optionals(["input", *LSTM_CELL]), [18, 19], **options)


def _svdf(net: Net, op: Node) -> list[Tensor]:
    """LiteRT shifts each memory before a step, and NNAPI after it."""
    filters, length = op.input("time_weights").extents
    early = net.slice(net.pad(op.tensor("state"), [(0, 0), (1, 0)]), [0, 0], [-1, filters * length])
    early.shape = op.input("state").shape
    inputs = [*op.optionals(["input", "feature_weights", "time_weights", "bias"]), early]
    output, state = emit_stateful(
        net, "SVDF", inputs, [4], rank=op.integer("rank"), **read_activation(op)
    )
    late = net.pad(net.reshape(state, [-1, length]), [(0, 0), (0, 1)])
    return [net.reshape(net.slice(late, [0, 1], [-1, -1]), [-1, filters * length]), output]


def _quantized_lstm(net: Net, op: Node) -> list[Tensor]:
    # A missing gate's scale may be 0, which LiteRT does not load.
    sums = [Element(_INT16, (op.real(f"{gate}_sum_scale") or 1,)) for gate in _GATES]
    hidden = replace(
        op.element(), scales=(op.real("hidden_scale"),), zero_point=op.integer("hidden_zero_point")
    )
    output, state, cell = emit_stateful(
        net,
        "LSTM",
        op.optionals(["input", *_QUANTIZED_CELL]),
        [18, 19],
        intermediates=[*sums, hidden],
        fusedActivationFunction=Activation.TANH,
        **read_clips(op),
    )
    return [state, cell, output]


def _quantized_16bit_lstm(net: Net, op: Node) -> list[Tensor]:
    """LiteRT's basic kernel has one matrix of weights, and overwrites the states that it reads."""
    gates = ("ingate", "candidate", "forget", "outgate")
    rows = [
        net.concatenate(op.tensors(f"{gate}_recurrent_weights", f"{gate}_weights"), 1)
        for gate in gates
    ]
    biases = net.concatenate([op.tensor(f"{gate}_bias") for gate in gates], 0)
    bias = net.cast(biases, replace(INT32, scales=(op.input("ingate_bias").scale,)))
    data, cell, state = (
        op.tensor("input"),
        net.copy(op.tensor("cell")),
        net.copy(op.tensor("state")),
    )
    next_state, next_cell, *_ = net.emit_many(
        "LSTM",
        [data, state, net.concatenate(rows, 0), bias, cell],
        [state.element, cell.element, data.element, cell.element],
        fusedActivationFunction=Activation.TANH,
        kernelType=LSTMKernelType.BASIC,
    )
    return [next_cell, next_state]


TABLE: Table = {
    "LSTM": _lstm,
    "QUANTIZED_16BIT_LSTM": _quantized_16bit_lstm,
    "QUANTIZED_LSTM": _quantized_lstm,
    "RNN": _rnn,
    "SVDF": _svdf,
    "UNIDIRECTIONAL_SEQUENCE_LSTM": _sequence_lstm,
    "UNIDIRECTIONAL_SEQUENCE_RNN": _sequence_rnn,
}
