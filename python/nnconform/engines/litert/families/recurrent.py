"""Recurrent operations that run in one direction."""

from dataclasses import replace

import numpy as np
from ai_edge_litert.schema_py_generated import LSTMKernelType

from nnconform.engines.common import Activation

from ..net import INT32, Element, Net, Tensor
from ..node import Node, Table
from ..state import emit_stateful, read_activation, read_clips

_INT16 = np.dtype(np.int16)


def _rnn(net: Net, op: Node) -> list[Tensor]:
    output, state = emit_stateful(net, "RNN", op.tensors(0, 5), [4], **read_activation(op, 5))
    return [state, output]


def _sequence_rnn(net: Net, op: Node) -> list[Tensor]:
    time_major = op.input(6).as_int() == 1
    return emit_stateful(
        net, op.name, op.tensors(0, 5), [4], timeMajor=time_major, **read_activation(op, 5)
    )


def _lstm(net: Net, op: Node) -> list[Tensor]:
    inputs = op.optionals([*range(20), *range(23, 27)])
    output, state, cell = emit_stateful(
        net, "LSTM", inputs, [18, 19], **read_activation(op, 20), **read_clips(op, 21)
    )
    scratch = net.concatenate([cell] * (4 if op.has(1) else 3), 1)  # Only its shape is defined.
    return [scratch, state, cell, output]


def _sequence_lstm(net: Net, op: Node) -> list[Tensor]:
    options = {"timeMajor": op.flag(23), **read_activation(op, 20), **read_clips(op, 21)}
    return emit_stateful(
        net, op.name, op.optionals([*range(20), *range(24, 28)]), [18, 19], **options
    )


def _svdf(net: Net, op: Node) -> list[Tensor]:
    """LiteRT shifts each memory before a step, and NNAPI after it."""
    filters, length = op.input(2).extents
    early = net.slice(net.pad(op.tensor(4), [(0, 0), (1, 0)]), [0, 0], [-1, filters * length])
    early.shape = op.input(4).shape
    inputs = [*op.optionals(range(4)), early]
    output, state = emit_stateful(
        net, "SVDF", inputs, [4], rank=op.input(5).as_int(), **read_activation(op, 6)
    )
    late = net.pad(net.reshape(state, [-1, length]), [(0, 0), (0, 1)])
    return [net.reshape(net.slice(late, [0, 1], [-1, -1]), [-1, filters * length]), output]


def _quantized_lstm(net: Net, op: Node) -> list[Tensor]:
    # A missing gate's scale may be 0, which LiteRT does not load.
    sums = [Element(_INT16, (op.input(place).as_float() or 1,)) for place in range(26, 30)]
    hidden = replace(
        op.element(), scales=(op.input(31).as_float(),), zero_point=op.input(30).as_int()
    )
    output, state, cell = emit_stateful(
        net,
        "LSTM",
        op.optionals(range(24)),
        [18, 19],
        intermediates=[*sums, hidden],
        fusedActivationFunction=Activation.TANH,
        **read_clips(op, 24),
    )
    return [state, cell, output]


def _quantized_16bit_lstm(net: Net, op: Node) -> list[Tensor]:
    """LiteRT's basic kernel has one matrix of weights, and overwrites the states that it reads."""
    gates = (0, 2, 1, 3)  # The candidate comes before the forget gate.
    rows = [net.concatenate([op.tensor(5 + gate), op.tensor(1 + gate)], 1) for gate in gates]
    biases = net.concatenate([op.tensor(9 + gate) for gate in gates], 0)
    bias = net.cast(biases, replace(INT32, scales=(op.input(9).scale,)))
    data, cell, state = op.tensor(0), net.copy(op.tensor(13)), net.copy(op.tensor(14))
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
